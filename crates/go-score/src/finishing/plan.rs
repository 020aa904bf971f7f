//! Which moves are left, and in what order.

use go_core::{Game, Move};

use crate::Marks;
use crate::false_eyes::false_eyes;
use crate::survey::Survey;

/// The moves in turn, with a pass where only the other player has one left.
pub(super) fn last_moves(game: &Game, marks: &Marks) -> Vec<Move> {
    let mut position = game.position().clone();
    let mut moves = Vec::new();
    while !moves.ends_with(&[Move::Pass; 2]) {
        let survey = Survey::new(position.board(), marks.dead());
        let wanted = (&survey.neutral | false_eyes(&survey, position.to_move())) - marks.dead();
        let is_safe = |&point: &_| {
            let mut next = position.clone();
            next.play(point).is_ok_and(|effect| effect.captured().is_empty())
                && next.board().chain_at(point).is_some_and(|chain| chain.atari_point().is_none())
        };
        let play = wanted.iter().find(is_safe).map_or(Move::Pass, Move::Place);
        if position.play(play).is_err() {
            break;
        }
        moves.push(play);
    }
    while moves.pop_if(|play| *play == Move::Pass).is_some() {}
    moves
}
