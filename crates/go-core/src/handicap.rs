use alloc::vec::Vec;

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
        self.require_handicap(stones, self.most_fixed_stones())?;
        let side = self.width();
        let near = if side < 13 { 2 } else { 3 };
        let (middle, far) = (side / 2, side - 1 - near);
        let corners = [(near, far), (far, near), (near, near), (far, far)];
        let sides = [(near, middle), (far, middle), (middle, far), (middle, near)];
        let center = (stones > 4 && stones % 2 == 1).then_some((middle, middle));
        let places = center.into_iter().chain(corners).chain(sides).take(stones);
        Ok(places.map(|(column, row)| Point::at(column, row)).collect())
    }

    /// Points for a handicap of any size on any board, as a bot needs for GTP's
    /// `place_free_handicap`: the fixed ones as far as they go, and then always the point with the
    /// most room. Later releases may choose better points.
    ///
    /// ```
    /// use go_core::{Game, Rules, Size};
    ///
    /// let size = Size::new(9, 13)?;
    /// let game = Game::with_handicap(size, Rules::CHINESE, &size.free_handicap(11)?)?;
    /// assert_eq!(game.board().chains().count(), 11);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are under two stones, or they would fill the board.
    pub fn free_handicap(self, stones: usize) -> Result<PointSet, HandicapError> {
        self.require_handicap(stones, self.area() - 1)?;
        let fixed = self.fixed_handicap(stones.min(self.most_fixed_stones()));
        let mut fixed = fixed.unwrap_or_default().into_iter();
        // Room is the square of the distance to the nearest stone, or to the point's own image in
        // the nearest edge.
        let room_at_edge = |point: Point| {
            let (left, top) = (point.column(), point.row());
            let line = left.min(top).min(self.width() - 1 - left).min(self.height() - 1 - top);
            (point, (2 * line + 1).pow(2))
        };
        let mut rooms: Vec<(Point, usize)> = self.points().iter().map(room_at_edge).collect();
        let place = || {
            let roomiest = || rooms.iter().max_by_key(|(_, room)| room).map(|&(point, _)| point);
            let stone = fixed.next().or_else(roomiest)?;
            for (point, room) in &mut rooms {
                let across = point.column().abs_diff(stone.column());
                *room = (across.pow(2) + point.row().abs_diff(stone.row()).pow(2)).min(*room);
            }
            Some(stone)
        };
        Ok(core::iter::from_fn(place).take(stones).collect())
    }

    fn most_fixed_stones(self) -> usize {
        match self.width() {
            side if side != self.height() || side < 7 => 0,
            side if side == 7 || side.is_multiple_of(2) => 4,
            _ => 9,
        }
    }

    pub(crate) fn require_handicap(self, stones: usize, most: usize) -> Result<(), HandicapError> {
        match stones {
            ..2 => Err(HandicapError::TooFew { stones }),
            _ if stones > most => Err(HandicapError::TooMany { stones, most, size: self }),
            _ => Ok(()),
        }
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
    /// A handicap stone is there already.
    #[error("there is a stone at {point} already")]
    #[non_exhaustive]
    Occupied {
        /// The point.
        point: Point,
    },
    /// The game has begun.
    #[error("handicap stones go down before anything else")]
    #[non_exhaustive]
    TooLate {},
    /// A stone is off the board.
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
}
