//! Trains the same network to order the search for certificates, starting from the weights for reading.

use std::path::PathBuf;

use anyhow::Result;
use go_score::training::reading::{Example, Network, fingerprint, network};
use go_score::training::weights::encode;

use super::learn;
use super::problems::Problems;
use crate::both;
use crate::random::Random;
use crate::weights::save;

/// For each generation: how many problems are drawn, with what effort, and the steps of learning.
const GENERATIONS: [(usize, usize, usize); 9] = [
    (2_000, 1_500, 1_200),
    (2_400, 2_500, 2_100),
    (2_400, 4_000, 3_000),
    (2_400, 6_000, 4_200),
    (2_400, 8_000, 6_000),
    (2_400, 10_000, 6_000),
    (2_400, 14_000, 9_000),
    (2_400, 18_000, 9_000),
    (2_400, 22_000, 24_000),
];
/// The share of examples that is kept for the next generation.
const KEPT_PERCENT: usize = 55;
/// The share of kills in which the walls may be relied on.
const WALLS_PERCENT: usize = 75;

/// Each folder holds problems with a `truth.jsonl`.
pub fn train(folders: &[PathBuf]) -> Result<()> {
    let (problems, mut random) = (Problems::read(folders)?, Random::new(1));
    let mut network = Network { rows: network().rows.clone() };
    let mut solved: Vec<Example> = Vec::new();
    for (generation, (count, effort, steps)) in (1..).zip(GENERATIONS) {
        solved.retain(|_| random.percent(KEPT_PERCENT));
        let halves = both([0, 1], |half: u64| {
            let mut random = Random::new(2 * generation + half);
            let (mut examples, mut proofs) = (Vec::new(), Vec::new());
            for _ in 0..count / 2 {
                let Some((source, stone)) = problems.to_prove(&mut random) else { continue };
                let task = (stone, random.percent(WALLS_PERCENT));
                // Most positions are near the end of a line, and teach little.
                let keep = |size: f32| (random.below(1000) as f32) < 40.0 * libm::powf(size, 0.5);
                proofs.extend(source.prove(task, &network, effort, keep, &mut examples));
            }
            (examples, proofs)
        });
        let tries: Vec<bool> = halves.iter().flat_map(|half| half.1.clone()).collect();
        let proofs = tries.iter().filter(|&&is_proved| is_proved).count();
        solved.extend(halves.into_iter().flat_map(|half| half.0));
        println!("{proofs} proofs in {} tries; {} examples", tries.len(), solved.len());
        learn(&mut network, [&solved, &[], &[]], steps, &mut random);
        let weights = network.rows.iter().flat_map(|row| row.0);
        save("read/prove/weights.bin", &encode(fingerprint(), weights))?;
    }
    Ok(())
}
