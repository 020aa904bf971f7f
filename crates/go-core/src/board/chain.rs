use core::fmt;

use super::Board;
use crate::{Color, Point, PointSet};

/// Stones of one colour that are joined along the lines, and so share their liberties.
///
/// It is a view into a [`Board`], from [`Board::chain_at`] or [`Board::chains`].
#[derive(Clone, Copy)]
pub struct Chain<'board> {
    pub(super) board: &'board Board,
    pub(super) index: usize,
    pub(super) color: Color,
}

impl Chain<'_> {
    /// Whose stones they are.
    #[inline]
    pub const fn color(self) -> Color {
        self.color
    }

    /// The stones.
    #[inline]
    pub fn stones(self) -> PointSet {
        self.board.ring_points(self.index).collect()
    }

    /// How many stones there are, in constant time.
    #[inline]
    pub fn stone_count(self) -> usize {
        self.board.grid.stone_count(self.index)
    }

    /// Whether one of the stones is on the point, in constant time.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        let grid = &self.board.grid;
        self.board.size.contains(point) && grid.same_chain(self.index, grid.index(point))
    }

    /// The empty points next to the stones. Only setup can leave a chain with none.
    #[inline]
    pub fn liberties(self) -> PointSet {
        let grid = &self.board.grid;
        grid.liberties(self.index).map(|index| grid.point(index)).collect()
    }

    /// The last liberty, if the chain is in atari. Much quicker than [`Chain::liberties`].
    #[inline]
    pub fn atari_point(self) -> Option<Point> {
        self.board.grid.only_liberty(self.index).map(|index| self.board.grid.point(index))
    }
}

impl fmt::Debug for Chain<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut chain = formatter.debug_struct("Chain");
        chain.field("color", &self.color).field("stones", &self.stones()).finish()
    }
}
