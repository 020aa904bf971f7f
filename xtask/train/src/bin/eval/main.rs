//! Prints go-score's accuracy on folders of records that have a `truth.jsonl`.

mod floors;
mod games;
mod problems;
mod shares;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use go_core::Game;
use go_notation::{Replay, ReplayOptions};
use go_train::games::read_records;
use go_train::truth::{self, Truth};

use shares::Shares;

const CORPUS: [&str; 4] = ["composed", "gnugo", "groups", "problems"];

/// With no folders, takes those of the repository's own corpus. Fails if a folder misses its floors.
fn main() -> Result<()> {
    let folders: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let corpus = CORPUS.map(|name| Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(name));
    let mut misses = Vec::new();
    for folder in if folders.is_empty() { &corpus[..] } else { &folders } {
        let Some(truths) = truth::read(folder)? else {
            bail!("{} has no truth.jsonl", folder.display());
        };
        let mut shares = Shares::default();
        for truth in &truths {
            let path = folder.join(&truth.file);
            grade(&path, truth, &mut shares).with_context(|| format!("in {}", path.display()))?;
        }
        print!("{}\n{shares}", folder.file_name().unwrap_or(folder.as_os_str()).display());
        misses.extend(floors::misses(folder, &shares)?);
    }
    ensure!(misses.is_empty(), "accuracy has fallen:\n{}", misses.join("\n"));
    Ok(())
}

fn grade(path: &Path, truth: &Truth, shares: &mut Shares) -> Result<()> {
    let records = read_records(path)?;
    let record = records.get(truth.game.map_or(0, |number| number.get() - 1));
    let record = record.context("there is no such game")?;
    let mut replay = Replay::new(record, &ReplayOptions::new().with_force(true));
    replay.go_to(record.line(&[])?.up_to_move(truth.at.unwrap_or(usize::MAX)).end())?;
    let game: Game = replay.into_game();
    match truth.goal {
        Some(goal) => problems::grade(&game, goal, truth, shares),
        None => games::grade_end(&game, truth, shares)
            .and_then(|()| games::grade_estimate(game, truth, shares)),
    }
}
