//! Who surrounds what, once the dead stones are off the board.

use go_core::{Board, Color, PointSet};

use crate::per_color::PerColor;

/// A board without its dead stones, and its empty points sorted by who surrounds them.
pub(crate) struct Survey {
    /// The living stones.
    pub(crate) board: Board,
    /// Where the dead stones were.
    pub(crate) dead: PointSet,
    /// The empty points that reach stones of one colour only.
    pub(crate) enclosed: PerColor<PointSet>,
    /// The other empty points.
    pub(crate) neutral: PointSet,
}

impl Survey {
    pub(crate) fn new(board: &Board, dead: &PointSet) -> Self {
        let mut board = board.clone();
        let dead = dead.iter().filter(|&point| board.set(point, None).is_ok()).collect();
        let mut enclosed = PerColor::<PointSet>::default();
        let mut neutral = PointSet::new();
        for region in board.empty_points().regions() {
            let walls = board.size().surroundings(&region);
            match Color::ALL.map(|color| !walls.is_disjoint(board.stones(color))) {
                [true, false] => enclosed[Color::Black] |= region,
                [false, true] => enclosed[Color::White] |= region,
                _ => neutral |= region,
            }
        }
        Self { board, dead, enclosed, neutral }
    }

    /// The points next to `points` and not among them.
    pub(crate) fn around(&self, points: &PointSet) -> PointSet {
        self.board.size().surroundings(points)
    }

    /// The neutral points where a stone of `color` would join two of its chains, and not be in atari.
    pub(crate) fn links(&self, color: Color) -> PointSet {
        let size = self.board.size();
        let empty = self.board.empty_points();
        let beside = self.around(self.board.stones(color)) & &self.neutral;
        let joins = |&point: &_| {
            let chains = size.neighbors(point).filter_map(|next| self.board.chain_at(next));
            let mut joined = PointSet::from_iter([point]);
            let mut count = 0;
            for chain in chains.filter(|chain| chain.color() == color) {
                let stones = chain.stones();
                count += usize::from(joined.is_disjoint(&stones));
                joined |= stones;
            }
            count > 1 && (self.around(&joined) & &empty).len() > 1
        };
        beside.iter().filter(joins).collect()
    }
}
