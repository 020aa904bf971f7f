//! What one side can do by moving first.

use go_core::{Color, Move, Point};

/// How an attempt ends for the side that moves first. A better outcome compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Outcome {
    /// It fails, even if that side wins every ko.
    Fail,
    /// It hangs on a ko.
    Ko,
    /// It works, even if the opponent wins every ko. For the owner, seki is a success.
    Success,
}

/// What an answer rests on. A firmer basis compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Basis {
    /// The search did not finish, or two readings disagreed.
    Guess,
    /// A search finished, but on assumptions that can be false, such as that a wall will stand.
    Read,
    /// Benson's test shows it, whatever is played anywhere on the board.
    Proved,
}

impl Basis {
    pub(crate) const fn of_search(is_finished: bool) -> Self {
        if is_finished { Self::Read } else { Self::Guess }
    }
}

/// The best that one side can do by moving first.
///
/// Two attempts are equal when all that their methods return is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Attempt {
    pub(crate) outcome: Outcome,
    pub(crate) key_move: Option<Point>,
    pub(crate) line: Vec<(Color, Move)>,
    pub(crate) basis: Basis,
    pub(crate) is_seki: bool,
}

impl Attempt {
    /// One with no line, as when no move is needed or none works.
    pub(crate) const fn bare(outcome: Outcome, basis: Basis) -> Self {
        Self { outcome, key_move: None, line: Vec::new(), basis, is_seki: false }
    }

    pub(crate) fn into_guess(self) -> Self {
        Self { basis: Basis::Guess, ..self }
    }

    /// How it ends for the side that moves.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The move that gets this outcome. There is none if no move works, or if none is needed.
    pub const fn key_move(&self) -> Option<Point> {
        self.key_move
    }

    /// Good play by both sides, in turn. For a failure it is the best try and its refutation. It is
    /// legal on the board, and so stops where a ko has been taken and a threat is due.
    pub fn line(&self) -> &[(Color, Move)] {
        &self.line
    }

    /// How far the outcome can be trusted.
    pub const fn basis(&self) -> Basis {
        self.basis
    }

    /// Whether the basis is [`Basis::Proved`]. A finished search is only [`Basis::Read`].
    pub const fn is_proved(&self) -> bool {
        matches!(self.basis, Basis::Proved)
    }

    /// Whether it is more than a guess.
    pub(crate) const fn is_read(&self) -> bool {
        !matches!(self.basis, Basis::Guess)
    }

    /// Whether the stones live, but cannot make two eyes.
    pub const fn is_seki(&self) -> bool {
        self.is_seki
    }
}
