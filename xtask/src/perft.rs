//! Counts the legal move sequences from a position, to compare with other programs' counts.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use go_core::{Board, Color, Game, KoRule, Move, Position, Rules, Status};
use go_notation::gtp;
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    #[serde(default)]
    name: String,
    board: Board,
    to_move: Color,
    #[serde(default)]
    moves: Vec<String>,
    ko: KoRule,
    suicide: bool,
    depth: usize,
    nodes: Option<u64>,
}

pub(crate) fn run_file(path: &Path) -> Result<()> {
    let text = std::fs::read_to_string(path).with_context(|| format!("{}", path.display()))?;
    let mut mismatches: usize = 0;
    let lines = (1_usize..).zip(text.trim_start_matches('\u{feff}').lines());
    for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
        let place = format!("{}:{number}", path.display());
        let case: Case = serde_json::from_str(line).context(place.clone())?;
        let nodes = count(&mut case.game().context(place.clone())?, case.depth)?;
        println!("{nodes}");
        if let Some(expected) = case.nodes.filter(|&expected| expected != nodes) {
            eprintln!("{place}: {}: counted {nodes}, expected {expected}", case.name);
            mismatches += 1;
        }
    }
    ensure!(mismatches == 0, "{mismatches} of the counts differ");
    Ok(())
}

impl Case {
    fn game(&self) -> Result<Game> {
        let rules = Rules::CLASSIC.with_ko_rule(self.ko).with_suicide(self.suicide);
        let mut game =
            Game::from_position(Position::from_board(self.board.clone(), self.to_move), rules);
        for name in &self.moves {
            game.play(gtp::parse_move(name, game.size())?)?;
        }
        Ok(game)
    }
}

fn count(game: &mut Game, depth: usize) -> Result<u64> {
    match depth {
        0 => return Ok(1),
        _ if game.status() != Status::Playing => return Ok(0),
        1 => return Ok(game.legal_points().len() as u64 + 1),
        _ => {}
    }
    let mut nodes = 0;
    for play in game.legal_points().into_iter().map(Move::Place).chain([Move::Pass]) {
        game.play(play)?;
        nodes += count(game, depth - 1)?;
        game.undo();
    }
    Ok(nodes)
}
