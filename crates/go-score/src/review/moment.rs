//! One move that mattered, and why.

use std::fmt;

use go_core::{Color, Move, PointSet, Score};

use crate::tactics::attempt::Basis;

/// What went wrong. It prints as a word for programs, such as `group-lost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// The player's group could have lived, and can now be killed.
    GroupLost,
    /// The opponent's group could have been killed, and can now live.
    KillMissed,
    /// The player's chain could have escaped, and can now be captured.
    StonesLost,
    /// The opponent's chain could have been captured, and can now escape.
    CaptureMissed,
    /// The player runs in a ladder that captures the stones.
    RanInLadder,
    /// The player chases stones in a ladder from which they escape.
    BrokenLadder,
    /// There was more to gain in another part of the board.
    SmallMove,
    /// There was a better move close by.
    WrongPoint,
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::GroupLost => "group-lost",
            Self::KillMissed => "kill-missed",
            Self::StonesLost => "stones-lost",
            Self::CaptureMissed => "capture-missed",
            Self::RanInLadder => "ran-in-ladder",
            Self::BrokenLadder => "broken-ladder",
            Self::SmallMove => "small-move",
            Self::WrongPoint => "wrong-point",
        })
    }
}

/// A move that cost its player points. [`Moment::explain`] tells it as a teacher would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub(super) number: usize,
    pub(super) color: Color,
    pub(super) played: Move,
    pub(super) better: Move,
    pub(super) cost: Score,
    pub(super) kind: Kind,
    pub(super) basis: Basis,
    pub(super) stones: PointSet,
    /// Whose they are.
    pub(super) owner: Color,
    pub(super) line: Vec<(Color, Move)>,
    pub(super) refutation: Vec<(Color, Move)>,
    pub(super) repeats: Vec<usize>,
    /// The move of the game that took the largest chain of the stones off.
    pub(super) captured_at: Option<usize>,
}

impl Moment {
    /// The number of the move, from 1.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// Who played what.
    pub const fn played(&self) -> (Color, Move) {
        (self.color, self.played)
    }

    /// What should have been played.
    pub const fn better(&self) -> Move {
        self.better
    }

    /// In whole points. It is always an estimate.
    pub const fn cost(&self) -> Score {
        self.cost
    }

    /// What went wrong.
    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// What the claim of its [kind](Self::kind) rests on. It is never [`Basis::IfWallsStand`]: such
    /// a kill counts as read.
    pub const fn basis(&self) -> Basis {
        self.basis
    }

    /// The stones at stake, if any, on the board before the move.
    pub const fn stones(&self) -> &PointSet {
        &self.stones
    }

    /// The better move, and how play might go on. It is legal in the game.
    pub fn line(&self) -> &[(Color, Move)] {
        &self.line
    }

    /// How the opponent can answer the move that was played. It is legal in the game.
    pub fn refutation(&self) -> &[(Color, Move)] {
        &self.refutation
    }

    /// The other moves, by either player, that lost points in the same place or over the same stones.
    pub fn repeats(&self) -> &[usize] {
        &self.repeats
    }
}
