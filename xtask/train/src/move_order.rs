//! Trains the network that orders the life-and-death search, on the search's own proofs.
//!
//! In each generation the reader solves problems with the network as it is, and the network then
//! learns the positions that were solved on the way. The answers of books and the moves of games are
//! mixed in, for the positions that are too hard to solve. A run goes on from the weights that are built
//! in, unless the network has changed its size.

mod gradient;
mod matrix;
mod optimizer;
mod problems;
pub mod proofs;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use go_score::training::reading::{Example, Network, ROWS, fingerprint, network};
use go_score::training::vector::Vector;
use go_score::training::weights::encode;

use crate::both;
use crate::random::Random;
use crate::weights::save;
use gradient::{Gradient, Losses};
use optimizer::Adam;
use problems::Problems;

struct Generation {
    /// How many problems from books are read, and with what effort.
    books: (usize, usize),
    /// The same for groups from games.
    games: (usize, usize),
    steps: usize,
}

const GENERATIONS: [Generation; 4] = [
    Generation { books: (2_000, 6_000), games: (1_000, 2_000), steps: 9_000 },
    Generation { books: (2_000, 14_000), games: (1_200, 3_000), steps: 15_000 },
    Generation { books: (2_000, 24_000), games: (1_200, 4_000), steps: 18_000 },
    Generation { books: (2_000, 32_000), games: (1_200, 4_000), steps: 72_000 },
];

/// The positions of games whose moves are learnt.
const GAME_POSITIONS: usize = 30_000;
/// What a batch takes from proofs, from games and from books.
const BATCH: [usize; 3] = [224, 31, 1];
/// The share of examples that is kept for the next generation.
const KEPT_PERCENT: usize = 50;
const PEAK_RATE: f32 = 0.003;

/// Each folder holds problems with a `truth.jsonl`, or finished games with their marks.
pub fn train(folders: &[PathBuf]) -> Result<()> {
    let mut random = Random::new(1);
    let problems = Problems::read(folders)?;
    ensure!(problems.has_games(), "give folders of finished games too");
    let (played, booked) =
        (problems.game_moves(GAME_POSITIONS, &mut random), problems.book_moves());
    println!("{} examples from games, and {} from books", played.len(), booked.len());

    let mut network = Network { rows: network().rows.clone() };
    if network.rows.len() != ROWS {
        let mut noise = || (random.below(2001) as f32 - 1000.0) / 10_000.0;
        network.rows = (0..ROWS).map(|_| Vector(std::array::from_fn(|_| noise()))).collect();
    }
    let mut solved: Vec<Example> = Vec::new();
    for (number, generation) in (1..).zip(&GENERATIONS) {
        solved.retain(|_| random.percent(KEPT_PERCENT));
        let half = |half: usize| {
            solve(&problems, &network, generation, Random::new(2 * number + half as u64))
        };
        solved.extend(both([0, 1], half).into_iter().flatten());
        println!("{} solved positions", solved.len());
        learn(&mut network, [&solved, &played, &booked], generation.steps, &mut random);
        save(
            "read/life/weights.bin",
            &encode(fingerprint(), network.rows.iter().flat_map(|row| row.0)),
        )?;
    }
    Ok(())
}

/// Half of a generation's problems.
fn solve(
    problems: &Problems,
    network: &Network,
    generation: &Generation,
    mut random: Random,
) -> Vec<Example> {
    let mut solved = Vec::new();
    for (is_book, (count, effort)) in [(true, generation.books), (false, generation.games)] {
        for _ in 0..count / 2 {
            let problem = if is_book {
                problems.varied(&mut random)
            } else {
                problems.weak_group(&mut random)
            };
            // Most positions are near the end of a line, and teach little.
            let keep = |size: f32| (random.below(1000) as f32) < 20.0 * libm::powf(size, 0.7);
            problem.map(|(source, stone)| source.solve(stone, network, effort, keep, &mut solved));
        }
    }
    solved
}

fn learn(network: &mut Network, sets: [&[Example]; 3], steps: usize, random: &mut Random) {
    let mut adam = Adam::new(&network.rows, PEAK_RATE).with_muon(gradient::matrices().collect());
    let mut losses = [Losses::default(); 3];
    for step in 1..=steps {
        let mut draw = |(set, count): (&[Example], usize)| -> Vec<usize> {
            (0..count).filter(|_| !set.is_empty()).map(|_| random.below(set.len())).collect()
        };
        let batch: Vec<Vec<usize>> = sets.into_iter().zip(BATCH).map(&mut draw).collect();
        let halves = both([0, 1], |half| {
            let (mut gradient, mut losses) = (Gradient::new(network), [Losses::default(); 3]);
            for ((set, drawn), losses) in sets.iter().zip(&batch).zip(&mut losses) {
                drawn.iter().skip(half).step_by(2).for_each(|&at| gradient.add(&set[at], losses));
            }
            (gradient.rows, losses)
        });
        let [(mut rows, sampled), (others, _)] = halves;
        rows.iter_mut().zip(&others).for_each(|(row, other)| row.add_scaled(other, 1.0));
        losses.iter_mut().zip(sampled).for_each(|(sum, more)| sum.add(more));
        adam.step(&mut network.rows, &rows, step as f32 / steps as f32);
        if step % (steps / 3) == 0 {
            let named = ["proofs", "games", "books"].iter().zip(std::mem::take(&mut losses));
            let named = named.zip(sets).filter(|(_, set)| !set.is_empty());
            let losses: Vec<_> =
                named.map(|((name, losses), _)| format!("{name} {losses}")).collect();
            println!("  step {step}: {}", losses.join("; "));
        }
    }
}
