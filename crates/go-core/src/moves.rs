use crate::{Color, Point, PointSet};

/// What a player does on their turn. Resigning is no move: see [`Game::resign`](crate::Game::resign).
///
/// Methods that take a move also take a bare [`Point`].
///
/// ```
/// use go_core::{Move, Point, Position};
///
/// let (mut position, star) = (Position::default(), Point::new(3, 3)?);
/// position.play(star)?;
/// position.play(Move::Pass)?;
/// assert_eq!(Move::from(star).point(), Some(star));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
///
/// ```
/// use go_core::{Color, Point, Position};
///
/// let board = "
///     . X O .
///     X O . O
///     . X O ."
///     .parse()?;
/// let effect = Position::from_board(board, Color::Black).play(Point::new(2, 1)?)?;
/// let taken = Point::new(1, 1)?;
/// assert!(effect.captured().iter().eq([taken]));
/// assert_eq!(effect.ko(), Some(taken));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    #[doc(alias = "captives")]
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
///
/// ```
/// use go_core::{Color, IllegalMove, Point, Position};
///
/// let board = "
///     . X .
///     X . ."
///     .parse()?;
/// let refusal = Position::from_board(board, Color::White).play(Point::new(0, 0)?).unwrap_err();
/// assert!(matches!(refusal, IllegalMove::Suicide { .. }));
/// assert_eq!(refusal.code(), "suicide");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    #[doc(alias("kamikaze", "kamikaze move"))]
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
    /// The outcome given to [`Game::finish`](crate::Game::finish) is a win by less than nothing.
    #[error("a winner's lead cannot be negative")]
    #[non_exhaustive]
    NegativeLead {},
}

impl IllegalMove {
    /// The rule's name for programs, which no release will change: `off-board`, `occupied`,
    /// `suicide`, `ko`, `superko`, `game-over` or `negative-lead`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::OffBoard { .. } => "off-board",
            Self::Occupied { .. } => "occupied",
            Self::Suicide { .. } => "suicide",
            Self::Ko { .. } => "ko",
            Self::Superko { .. } => "superko",
            Self::GameOver {} => "game-over",
            Self::NegativeLead {} => "negative-lead",
        }
    }

    /// The point of the refused stone, where the point is at fault.
    pub const fn point(self) -> Option<Point> {
        match self.stone() {
            Some((_, point)) => Some(point),
            None => None,
        }
    }

    pub(crate) const fn stone(self) -> Option<(Color, Point)> {
        match self {
            Self::OffBoard { color, point }
            | Self::Occupied { color, point }
            | Self::Suicide { color, point }
            | Self::Ko { color, point }
            | Self::Superko { color, point, .. } => Some((color, point)),
            Self::GameOver {} | Self::NegativeLead {} => None,
        }
    }
}
