//! Which chains are dead: the steps of marking, in order.

mod benson;
mod canonical;
mod playout;
mod policy;
mod random;
mod shape;

use go_core::{Board, Rules};

use crate::verdict::{Certainty, Life, Reason, Verdict};
use benson::Proof;

/// A verdict for each of `board.chains()`.
pub(crate) fn judge(board: &Board, rules: Rules) -> Vec<Verdict> {
    let proof = Proof::new(board, rules.allows_suicide());
    let losses = canonical::symmetric(board, |form| {
        playout::losses(form, &Proof::new(form, false).territory, 100)
    });
    let verdict = |(chain, losses): (go_core::Chain<'_>, i32)| {
        let certainty =
            if (30..70).contains(&losses) { Certainty::Unsure } else { Certainty::Sure };
        if chain.stones().is_subset(&proof.alive) {
            Verdict::new(Life::Alive, Reason::TwoEyes, Certainty::Proved)
        } else if chain.stones().is_subset(&proof.territory) {
            Verdict::new(Life::Dead, Reason::NoRoomForTwoEyes, Certainty::Proved)
        } else if losses > 66 {
            Verdict::new(Life::Dead, Reason::CannotEscape, certainty)
        } else {
            Verdict::new(Life::Alive, Reason::CannotBeCaptured, certainty)
        }
    };
    board.chains().zip(losses).map(verdict).collect()
}
