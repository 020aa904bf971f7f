//! Lines of English about a game, for a caption or a status bar. All of them are
//! [safe to print](crate::draw::printable), and their wording may change.
//!
//! ```
//! use go_notation::{Record, Replay, ReplayOptions, describe};
//!
//! let record: Record = "(;SZ[9]KM[7]PB[Ann]BR[2k];B[ba];W[aa];B[ab])".parse()?;
//! let mut replay = Replay::new(&record, &ReplayOptions::new());
//! replay.go_to_end()?;
//! assert_eq!(describe::players(replay.node()).as_deref(), Some("Black: Ann 2k"));
//! assert_eq!(describe::conditions(&replay), "Rules: classic (assumed), komi 7");
//! assert_eq!(describe::step(&replay), "Move 3: Black A8, capturing A9");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use go_core::{Color, Game, Move, Size};

use crate::coordinates::format_point;
use crate::record::Node;
use crate::replay::{Provenance, Replay, removed_by_last_move};
use crate::text::{non_blank, printable};

/// More captured stones than this are counted, but not named.
const MOST_NAMED: usize = 6;

/// The game's name (`GN`), if a node up to this one gives it.
pub fn title(node: Node<'_>) -> Option<String> {
    node.upward().filter_map(|node| non_blank(&node.property("GN")?.value())).last()
}

/// A player's name and rank, as far as they are known.
pub fn player(node: Node<'_>, color: Color) -> Option<String> {
    let info = node.info();
    let name = info.player_name(color).unwrap_or_default();
    let rank = info.player_rank(color).unwrap_or_default();
    non_blank(&format!("{name} {rank}"))
}

/// Both players, as in "Black: Ann 2k, White: Bo 1d".
pub fn players(node: Node<'_>) -> Option<String> {
    let named = |color: Color| Some(format!("{color}: {}", player(node, color)?));
    let players: Vec<String> = Color::ALL.into_iter().filter_map(named).collect();
    non_blank(&players.join(", "))
}

/// The rules, komi and handicap in use, and which of them were assumed.
pub fn conditions(replay: &Replay<'_>) -> String {
    let note = |provenance| if provenance == Provenance::Assumed { " (assumed)" } else { "" };
    let game = replay.game();
    let rules = format!("Rules: {}{}", replay.rule_set(), note(replay.rules_provenance()));
    let komi = format!("komi {}{}", game.komi(), note(replay.komi_provenance()));
    match game.handicap() {
        0 => format!("{rules}, {komi}"),
        stones => format!("{rules}, {komi}, handicap {stones}"),
    }
}

/// What happened at the cursor's node: its [move](last_move), or else "After move 12".
pub fn step(replay: &Replay<'_>) -> String {
    match (replay.node().play(), replay.game().move_count()) {
        (None, number @ 1..) => format!("After move {number}"),
        _ => last_move(replay.game()),
    }
}

/// As in "Move 12: White G3, capturing F3 F4", or "Start".
pub fn last_move(game: &Game) -> String {
    let Some((color, play)) = game.last_move() else { return "Start".to_owned() };
    let words = format!("Move {}: {}", game.move_count(), played(color, play, game.size()));
    let Move::Place(point) = play else { return words };
    let removed = removed_by_last_move(game);
    let deed = if removed.contains(point) { "giving up" } else { "capturing" };
    match removed.len() {
        0 => words,
        1..=MOST_NAMED => {
            let names = removed.iter().map(|stone| format_point(stone, game.size()));
            format!("{words}, {deed} {}", Vec::from_iter(names).join(" "))
        }
        stones => format!("{words}, {deed} {stones} stones"),
    }
}

/// How many stones each player has taken.
pub fn prisoners(game: &Game) -> String {
    let [black, white] = Color::ALL.map(|captor| game.prisoners_taken_by(captor));
    format!("Prisoners: Black has taken {black}, White {white}")
}

/// A node's comment, line by line.
pub fn comment(node: Node<'_>) -> Vec<String> {
    node.shown_comment().unwrap_or_default().trim().lines().map(printable).collect()
}

/// "White G3", or "White passes".
pub(crate) fn played(color: Color, play: Move, size: Size) -> String {
    match play {
        Move::Place(point) => format!("{color} {}", format_point(point, size)),
        Move::Pass => format!("{color} passes"),
    }
}
