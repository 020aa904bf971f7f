//! What the board network learns from, besides the players' marks: KataGo's opinion of positions, and
//! made-up [fights](crate::fights).

mod katago;
mod questions;

use std::fs;
use std::io::Write;
use std::iter::repeat_with;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use go_core::{Move, Position};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::fights;
use crate::games::{files_in, read_games};
use crate::random::Random;
use katago::KataGo;
use questions::Questions;

/// The endings of the files' names. Each file has a JSON object to a line.
pub const OPINIONS: &str = "jsonl";
pub const FIGHTS: &str = "fights";

const ROUNDS: u64 = 18;
const FIGHTS_PER_ROUND: usize = 4_500;
/// For each round: the longest side of a board, and how many such are asked about. A small board
/// shows as many fights for less work.
const ROUND: [(usize, usize); 3] = [(19, 3_600), (13, 1_500), (9, 1_500)];

#[derive(Serialize, Deserialize)]
pub struct Label {
    pub position: Position,
    /// What the ownership should add up to: Black's lead by territory, with no komi or prisoners,
    /// and with a point for each stone on the board.
    pub lead: f32,
    /// In reading order, from 100 for Black to -100.
    pub ownership: Vec<i8>,
    /// The likeliest moves, with their chances.
    pub moves: Vec<(Move, f32)>,
}

/// Writes two files for each round. Those that are there already are kept.
pub fn make(arguments: &[PathBuf]) -> Result<()> {
    let [program, network, output, folders @ ..] = arguments else {
        bail!("usage: cargo xtask train labels KATAGO NETWORK LABELS GAMES...");
    };
    let games = folders.iter().map(|folder| read_games(folder)).collect::<Result<Vec<_>>>()?;
    let questions = Questions::new(games.into_iter().flatten())?;
    fs::create_dir_all(output).with_context(|| format!("cannot make {}", output.display()))?;
    write_rounds(output, FIGHTS, |random| {
        let fights = repeat_with(|| fights::make_up(questions.any_game(random), random));
        Ok(fights.flatten().take(FIGHTS_PER_ROUND).collect())
    })?;
    write_rounds(output, OPINIONS, |random| {
        let mut labels = Vec::new();
        for (side, count) in ROUND {
            let asked = repeat_with(|| questions.draw(side, random));
            let asked: Vec<_> = asked.flatten().take(count).collect();
            labels.extend((KataGo { program, network, side }).answer(&asked)?);
        }
        Ok(labels)
    })
}

fn write_rounds<T: Serialize>(
    folder: &Path,
    kind: &str,
    make: impl Fn(&mut Random) -> Result<Vec<T>>,
) -> Result<()> {
    for round in 1..=ROUNDS {
        let path = folder.join(format!("{round:02}.{kind}"));
        if !path.exists() {
            let mut draft = tempfile::NamedTempFile::new_in(folder)?;
            let items = make(&mut Random::new(round))?;
            let lines = items.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
            writeln!(draft, "{}", lines.join("\n"))?;
            draft.persist(&path)?;
            println!("wrote {}", path.display());
        }
    }
    Ok(())
}

/// The labels of one kind in a folder, in the order of their rounds.
pub fn read<T: DeserializeOwned>(folder: &Path, kind: &str) -> Result<Vec<T>> {
    let mut labels = Vec::new();
    for path in files_in(folder, kind)? {
        for line in fs::read_to_string(&path)?.lines() {
            let label = serde_json::from_str(line);
            labels.push(label.with_context(|| format!("in {}", path.display()))?);
        }
    }
    ensure!(
        !labels.is_empty(),
        "{} has no labels: run `cargo xtask train labels`",
        folder.display()
    );
    Ok(labels)
}
