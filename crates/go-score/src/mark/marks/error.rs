//! Marks that do not fit a board.

use go_core::{Board, Color, Point};

pub(super) fn require_on(board: &Board, point: Point) -> Result<(), MarkError> {
    match board.size().contains(point) {
        true => Ok(()),
        false => Err(MarkError::OffBoard { point }),
    }
}

pub(super) fn require_stone(board: &Board, point: Point) -> Result<Color, MarkError> {
    require_on(board, point)?;
    board.get(point).ok_or(MarkError::NoStone { point })
}

/// Why marks do not fit a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MarkError {
    /// The board has no such point.
    #[error("{point} is off the board")]
    #[non_exhaustive]
    OffBoard {
        /// The point that was marked.
        point: Point,
    },
    /// Only stones can be dead, alive or in seki.
    #[error("there is no stone at {point}")]
    #[non_exhaustive]
    NoStone {
        /// The point that was marked.
        point: Point,
    },
    /// Stored marks contradict each other.
    #[error("the chain at {point} cannot be both dead and in seki")]
    #[non_exhaustive]
    DeadAndSeki {
        /// A stone of the chain.
        point: Point,
    },
    /// The marks were made for another game, or stones have been played or taken back since.
    #[error("the marks were made for another board")]
    #[non_exhaustive]
    OtherBoard {},
    /// The caller [stopped](crate::Scorer::with_progress) the scorer.
    #[error("scoring was cancelled")]
    #[non_exhaustive]
    Cancelled {},
}
