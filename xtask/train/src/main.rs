//! Trains the network that go-score marks dead stones with, and writes its weights.
//!
//! The arguments are folders of SGF records with territory marks. The same folders, in the same
//! order, give the same weights on every machine.

mod big_eyes;
mod course;
mod examples;
mod fights;
mod games;
mod gradient;
mod lessons;
mod optimizer;
mod playout;
mod random;
mod walls;

/// The scorer's own code, which it does not export.
#[path = "../../../crates/go-score/src/life"]
mod model {
    pub mod benson;
    pub mod features;
    pub mod graph;
    pub mod ladder;
    pub mod nakade;
    pub mod network;
    pub mod parts;
    pub mod point_map;
    pub mod siege;
    pub mod vector;
}

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use course::COURSES;
use examples::Example;
use gradient::Gradient;
use lessons::Lessons;
use model::network::{Network, STORED_SCALE};
use optimizer::Adam;
use random::Random;

const WEIGHTS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/go-score/src/life/weights.bin");

const STEPS_PER_REPORT: usize = 6000;

/// The first game of each so many in a folder is kept out of training.
const HELD_OUT_EVERY: usize = 5;

fn main() -> Result<()> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for folder in std::env::args_os().skip(1).map(PathBuf::from) {
        let mut examples = Vec::new();
        for (index, game) in games::read_folder(&folder)?.into_iter().enumerate() {
            if index % HELD_OUT_EVERY == 0 {
                examples.push(Example::from_game(&game, 0));
            } else {
                training.push(game);
            }
        }
        held_out.push((folder, examples));
    }
    ensure!(!training.is_empty(), "give folders of SGF records with territory marks (TB, TW)");

    let mut weights: Option<Vec<u8>> = None;
    for course in &COURSES {
        let mut random = Random::new(course.seed);
        let mut network = match &weights {
            Some(weights) => Network::from_bytes(weights),
            None => optimizer::untrained(&mut random),
        };
        let mut adam = Adam::new(&network, course.peak_rate);
        let mut lessons = Lessons::new(&training, course, random)?;
        for step in 1..=course.steps {
            let mut gradient = Gradient::new(&network);
            lessons.teach(&mut gradient);
            let slopes = gradient.into_rows();
            adam.step(&mut network, &slopes, step as f32 / course.steps as f32);
            if step % STEPS_PER_REPORT == 0 {
                println!("step {step} of {}: held-out games with a chain wrong", course.steps);
                report(&network, &held_out);
            }
        }
        weights = Some(to_bytes(&network));
    }
    fs::write(WEIGHTS, weights.unwrap_or_default())
        .with_context(|| format!("cannot write {WEIGHTS}"))
}

fn report(network: &Network, held_out: &[(PathBuf, Vec<Example>)]) {
    for (folder, examples) in held_out {
        let wrong = examples.iter().filter(|example| !example.is_solved_by(network)).count();
        println!("  {wrong} of {} in {}", examples.len(), folder.display());
    }
}

fn to_bytes(network: &Network) -> Vec<u8> {
    let weights = network.rows.iter().flat_map(|row| row.0);
    weights.flat_map(|weight| ((weight * STORED_SCALE).round() as i16).to_le_bytes()).collect()
}
