use crate::{OffBoard, Point, PointSet, Size};

impl Size {
    /// The star points for a fixed handicap of so many stones, as the Go Text Protocol places them.
    ///
    /// ```
    /// use go_core::{Color, Game, Rules, Size};
    ///
    /// let stones = Size::STANDARD.fixed_handicap(4)?;
    /// let game = Game::with_handicap(Size::STANDARD, Rules::JAPANESE, &stones)?;
    /// assert_eq!(game.to_move(), Color::White);
    /// # Ok::<(), go_core::HandicapError>(())
    /// ```
    ///
    /// # Errors
    /// If there are under two stones, or more than the board takes. Odd square boards from 9 up take
    /// nine, other square boards from 7 up take four, and the rest none.
    pub fn fixed_handicap(self, stones: usize) -> Result<PointSet, HandicapError> {
        let side = self.width();
        let most = match side {
            _ if side != self.height() || side < 7 => 0,
            _ if side == 7 || side.is_multiple_of(2) => 4,
            _ => 9,
        };
        if stones < 2 {
            return Err(HandicapError::TooFew { stones });
        }
        if stones > most {
            return Err(HandicapError::TooMany { stones, most, size: self });
        }
        let near = if side < 13 { 2 } else { 3 };
        let (middle, far) = (side / 2, side - 1 - near);
        let corners = [(near, far), (far, near), (near, near), (far, far)];
        let sides = [(near, middle), (far, middle), (middle, far), (middle, near)];
        let center = (stones > 4 && stones % 2 == 1).then_some((middle, middle));
        let places = center.into_iter().chain(corners).chain(sides).take(stones);
        Ok(places.map(|(column, row)| Point::at(column, row)).collect())
    }
}

/// Why a handicap cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandicapError {
    /// A handicap of 1 places no stone: Black just moves first.
    #[error("a handicap places at least 2 stones, not {stones}")]
    #[non_exhaustive]
    TooFew {
        /// The number asked for.
        stones: usize,
    },
    /// The board has too few star points, or would have no empty point left.
    #[error("a {size} board has places for {most} handicap stones, not {stones}")]
    #[non_exhaustive]
    TooMany {
        /// The number asked for.
        stones: usize,
        /// The number that fits.
        most: usize,
        /// The board.
        size: Size,
    },
    /// A stone is off the board.
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
}
