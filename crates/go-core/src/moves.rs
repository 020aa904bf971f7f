use crate::{Color, Point, PointSet};

/// What a player does on their turn. Resigning is no move: see [`Game::resign`](crate::Game::resign).
///
/// Methods that take a move also take a bare [`Point`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Move {
    /// Put a stone on a point.
    Place(Point),
    /// Leave the board as it is.
    Pass,
}

impl Move {
    /// The point, unless this is a pass.
    #[inline]
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    #[inline]
    fn from(point: Point) -> Self {
        Self::Place(point)
    }
}

/// What a move did, or would do, besides placing its stone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveEffect {
    /// Absent after most moves, which saves them the work of clearing a set.
    pub(crate) removed: Option<PointSet>,
    pub(crate) is_suicide: bool,
    pub(crate) ko: Option<Point>,
}

static NO_STONES: PointSet = PointSet::new();

impl MoveEffect {
    /// The opponent's stones that come off.
    #[inline]
    pub fn captured(&self) -> &PointSet {
        self.removed.as_ref().filter(|_| !self.is_suicide).unwrap_or(&NO_STONES)
    }

    /// The player's own stones that come off in a suicide, the new one among them.
    #[inline]
    pub fn self_captured(&self) -> &PointSet {
        self.removed.as_ref().filter(|_| self.is_suicide).unwrap_or(&NO_STONES)
    }

    /// The point where the opponent may not retake at once, if the move takes a ko.
    #[inline]
    pub const fn ko(&self) -> Option<Point> {
        self.ko
    }
}

/// Why a move was refused. The position or game is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board has no such point.
    #[error("{color} may not play at {point}: it is off the board")]
    #[non_exhaustive]
    OffBoard {
        /// Who tried to play.
        color: Color,
        /// Where.
        point: Point,
    },
    /// A stone is there already.
    #[error("{color} may not play at {point}: it is occupied")]
    #[non_exhaustive]
    Occupied {
        /// Who tried to play.
        color: Color,
        /// Where.
        point: Point,
    },
    /// The stone would capture nothing and have no liberty.
    #[error("{color} may not play at {point}: it would be suicide")]
    #[non_exhaustive]
    Suicide {
        /// Who tried to play.
        color: Color,
        /// Where.
        point: Point,
    },
    /// The stone would retake a ko at once. This is the error under superko too.
    #[error("{color} may not retake the ko at {point} yet")]
    #[non_exhaustive]
    Ko {
        /// Who tried to play.
        color: Color,
        /// Where.
        point: Point,
    },
    /// The stone would close a longer cycle.
    #[error("{color} may not play at {point}: the board after move {repeats_move} would come back")]
    #[non_exhaustive]
    Superko {
        /// Who tried to play.
        color: Color,
        /// Where.
        point: Point,
        /// How many moves had been played when that board last stood; 0 is the start.
        repeats_move: usize,
    },
    /// Play has ended, by passes or with an outcome.
    #[error("the game is over")]
    #[non_exhaustive]
    GameOver {},
}

impl IllegalMove {
    /// The point of the refused stone, where the point is at fault.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::OffBoard { point, .. }
            | Self::Occupied { point, .. }
            | Self::Suicide { point, .. }
            | Self::Ko { point, .. }
            | Self::Superko { point, .. } => Some(point),
            Self::GameOver {} => None,
        }
    }
}
