//! The lines of text that describe a game and its moves. All of them are safe to print.

use go_core::{Color, Game, Move, Outcome, PointSet, Size};
use go_notation::draw::{Figure, Mark, printable};
use go_notation::{Node, Provenance, Record, Replay, RuleSet, gtp};

/// Running text is wrapped to this many columns.
pub(crate) const WIDTH: usize = 78;

/// "1 stone", "2 stones".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn point_list(points: &PointSet, size: Size) -> String {
    crate::json::points(points, size).join(" ")
}

/// The name and rank, as far as they are known.
pub(crate) fn player(record: &Record, color: Color) -> Option<String> {
    let parts: Vec<_> =
        record.player_name(color).into_iter().chain(record.player_rank(color)).collect();
    Some(printable(&parts.join(" "))).filter(|text| !text.is_empty())
}

pub(crate) fn players(record: &Record) -> Option<String> {
    let named =
        Color::ALL.iter().filter_map(|&color| Some(format!("{color}: {}", player(record, color)?)));
    Some(named.collect::<Vec<String>>().join(", ")).filter(|text| !text.is_empty())
}

/// The rules, komi and handicap in use.
pub(crate) fn conditions(rule_set: RuleSet, replay: &Replay<'_>) -> String {
    let assumed =
        |provenance: Provenance| if provenance == Provenance::Assumed { " (assumed)" } else { "" };
    let (rules_note, komi_note) =
        (assumed(replay.rules_provenance()), assumed(replay.komi_provenance()));
    let handicap = match replay.game().handicap() {
        0 => String::new(),
        stones => format!(", handicap {stones}"),
    };
    format!("Rules: {rule_set}{rules_note}, komi {}{komi_note}{handicap}", replay.game().komi())
}

/// What happened at the replay's node, as in "Move 12: White G3, capturing F3 F4".
pub(crate) fn step(replay: &Replay<'_>) -> String {
    let (game, size) = (replay.game(), replay.game().size());
    let number = game.move_count();
    match replay.node().play().and(game.last_move()) {
        None if number == 0 => "Start".to_owned(),
        None => format!("After move {number}"),
        Some((color, Move::Pass)) => format!("Move {number}: {color} passes"),
        Some((color, Move::Place(point))) => {
            let removed = replay.captured();
            let deed = if removed.contains(point) { "giving up" } else { "capturing" };
            let captures = match removed.len() {
                0 => String::new(),
                1..=6 => format!(", {deed} {}", point_list(&removed, size)),
                stones => format!(", {deed} {stones} stones"),
            };
            format!("Move {number}: {color} {}{captures}", gtp::format_point(point, size))
        }
    }
}

pub(crate) fn prisoners(game: &Game) -> String {
    let [black, white] = Color::ALL.map(|captor| game.prisoners_taken_by(captor));
    format!("Prisoners: Black has taken {black}, White {white}")
}

/// The record's own result, if the node is the end of its main line.
pub(crate) fn result_at(record: &Record, node: Node<'_>) -> Option<Outcome> {
    record.result().filter(|_| record.main_line().last() == Some(node))
}

/// A node's comment, line by line.
pub(crate) fn comment(node: Node<'_>) -> Vec<String> {
    node.comment().iter().flat_map(|comment| comment.trim().lines().map(printable)).collect()
}

pub(crate) fn add_markup(figure: &mut Figure, node: Node<'_>) {
    for (point, markup) in node.markup() {
        figure.mark([point], Mark::from(markup));
    }
}

/// The board at the replay's node, with the last move and the record's own marks.
pub(crate) fn figure(replay: &Replay<'_>) -> Figure {
    let mut figure = Figure::of_game(replay.game());
    add_markup(&mut figure, replay.node());
    figure
}
