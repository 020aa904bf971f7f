//! A board that is known only in part, and what is still known after a move.

use go_core::{Board, Color, Point, PointSet, Size};

/// The points whose contents are known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Zone {
    /// Those that are empty.
    pub empty: PointSet,
    /// Those with a black stone.
    pub black: PointSet,
    /// Those with a white stone.
    pub white: PointSet,
}

impl Zone {
    pub(super) fn of(board: &Board) -> Self {
        let [black, white] = Color::ALL.map(|color| board.stones(color).clone());
        Self { empty: board.empty_points(), black, white }
    }

    pub(super) const fn stones(&self, color: Color) -> &PointSet {
        match color {
            Color::Black => &self.black,
            Color::White => &self.white,
        }
    }

    const fn stones_mut(&mut self, color: Color) -> &mut PointSet {
        match color {
            Color::Black => &mut self.black,
            Color::White => &mut self.white,
        }
    }

    pub(super) fn known(&self) -> PointSet {
        &self.empty | &self.black | &self.white
    }

    pub(super) fn is_part_of(&self, other: &Self) -> bool {
        self.empty.is_subset(&other.empty)
            && self.black.is_subset(&other.black)
            && self.white.is_subset(&other.white)
    }

    /// Whether the chain has a known liberty, or is a wall and so is granted one.
    pub(super) fn breathes(&self, chain: &PointSet, size: Size, walls: &PointSet) -> bool {
        !chain.is_disjoint(walls) || !size.surroundings(chain).is_disjoint(&self.empty)
    }

    /// Puts a stone on a known empty point, and gives the stones that this certainly takes off: the
    /// opponent's, or its own in a suicide.
    ///
    /// A chain that loses its last known liberty is captured if all its neighbours are known.
    /// Otherwise it may have a liberty that nobody sees, and becomes unknown.
    pub(super) fn play(
        &mut self,
        color: Color,
        point: Point,
        size: Size,
        walls: &PointSet,
    ) -> PointSet {
        self.empty.remove(point);
        self.stones_mut(color).insert(point);
        let mut taken = PointSet::new();
        let neighbors = size.neighbors(point).map(|next| (color.opponent(), next));
        for (side, stone) in neighbors.chain([(color, point)]) {
            if !self.stones(side).contains(stone) {
                continue;
            }
            let chain = self.stones(side).region_at(stone);
            if !self.breathes(&chain, size, walls) {
                *self.stones_mut(side) -= &chain;
                if size.surroundings(&chain).is_subset(&self.known()) {
                    self.empty |= &chain;
                    taken |= chain;
                }
            }
        }
        taken
    }
}
