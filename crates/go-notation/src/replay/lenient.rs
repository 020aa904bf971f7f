//! What a record may do that strict play may not.

use go_core::{Color, Game, IllegalMove, Move};

use crate::record::Node;
use crate::values::RuleSet;

/// Plays a refused move after all if records may hold it; otherwise gives the rule it breaks.
#[cold]
pub(super) fn unexcused(
    game: &mut Game,
    node: Node<'_>,
    (color, play): (Color, Move),
    rule: IllegalMove,
) -> Option<IllegalMove> {
    let rule = match rule {
        IllegalMove::GameOver { .. } => {
            game.resume();
            game.play_as(color, play).err()?
        }
        _ => rule,
    };
    let is_excused = match rule {
        IllegalMove::OffBoard { .. } => false,
        _ if node.property("KO").is_some() => true,
        // Tournaments under Chinese rules allow the cycles that servers forbid.
        IllegalMove::Superko { .. } => RuleSet::origin_of(game.rules()) == RuleSet::Chinese,
        _ => false,
    };
    if is_excused {
        game.force(color, play);
        return None;
    }
    Some(rule)
}

/// Applies the setup of a node, and the turn that it gives.
#[cold]
pub(super) fn set_up(game: &mut Game, node: Node<'_>) {
    let changes = node.setup();
    let places_handicap = game.handicap() > 0
        && game.move_count() == 0
        && changes.iter().any(|change| change.1 == Some(Color::Black));
    let usual = if places_handicap { Color::White } else { game.to_move() };
    let turn = node.play().map(|(color, _)| color).or_else(|| turn_at(node)).unwrap_or(usual);
    // Restating the turn, as some editors do in every node, must not lift a ko ban.
    if !changes.is_empty() || turn != game.to_move() {
        let outcome = game.setup(changes, turn);
        debug_assert!(outcome.is_ok(), "a record keeps no setup off the board");
    }
}

/// Whose turn it is at a node without a move: as it says, or else as the next move shows.
pub(super) fn turn_at(node: Node<'_>) -> Option<Color> {
    let named = if node.has_setup() { node.to_move() } else { None };
    named.or_else(|| node.first_child()?.first_move()?.play().map(|(color, _)| color))
}
