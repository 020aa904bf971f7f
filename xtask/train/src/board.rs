//! Trains the board network: on KataGo's labels for games in play, and on the players' marks and
//! made-up fights for games that have stopped.

mod batches;
mod examples;
mod loss;
mod model;
mod optimizer;
mod pooling;

use std::path::PathBuf;

use anyhow::{Result, bail};
use candle_core::backprop::GradStore;

use crate::random::Random;
use crate::{both, games, labels, weights};
use batches::{Batches, Lessons};
use loss::{Miss, loss};
use model::Model;
use optimizer::Optimizer;

const STEPS: usize = 20_000;
/// Each core takes so many batches for a step. Small ones stay in the cache.
const BATCHES_PER_CORE: usize = 2;
const REPORTS: usize = 10;
const HELD_OUT_GAMES_EVERY: usize = 12;
const HELD_OUT_LABELS: usize = 600;

pub fn train(arguments: &[PathBuf]) -> Result<()> {
    let [labels, folders @ ..] = arguments else {
        bail!("usage: cargo xtask train board LABELS GAMES...");
    };
    let games::Split { training, held_out } = games::split(folders, HELD_OUT_GAMES_EVERY)?;
    let (opinions, fights) =
        (labels::read(labels, labels::OPINIONS)?, labels::read(labels, labels::FIGHTS)?);
    let (unseen, opinions) = opinions.split_at(HELD_OUT_LABELS);
    let lessons = Lessons::new(opinions, &fights, &training);

    let model = Model::untrained(&mut Random::new(0))?;
    let mut optimizer = Optimizer::new(&model)?;
    let mut batches = [1, 2].map(|seed| Batches::new(&lessons, Random::new(seed)));
    for step in 1..=STEPS {
        let [first, second] = both(batches.each_mut(), |batches| gradients(&model, batches));
        optimizer.step(first?.into_iter().chain(second?).collect(), step as f64 / STEPS as f64)?;
        if step % (STEPS / REPORTS) == 0 {
            print!("step {step} of {STEPS}, held out: ");
            let misses = unseen.chunks(8).map(|labels| {
                Ok(loss(&model, &Vec::from_iter(labels.iter().map(examples::Example::from_label)))?
                    .1)
            });
            print!(
                "{}; ends with a chain wrong",
                Miss::mean(&misses.collect::<Result<Vec<_>>>()?.concat())
            );
            for games in &held_out {
                let mut wrong = 0;
                for game in games {
                    let end = examples::Example::from_game(game, 0, go_core::Color::Black);
                    wrong += usize::from(loss(&model, &[end])?.1[0].worst_chain > 0.5);
                }
                print!(" {wrong}/{}", games.len());
            }
            println!();
            weights::save("model/weights.bin", &model.to_file()?)?;
        }
    }
    Ok(())
}

fn gradients(model: &Model, batches: &mut Batches<'_>) -> Result<Vec<GradStore>> {
    let gradient = |_| {
        let (total, misses) = loss(model, &batches.next())?;
        batches.note(&misses);
        Ok(total.backward()?)
    };
    (0..BATCHES_PER_CORE).map(gradient).collect()
}
