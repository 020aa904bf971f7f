//! What both networks' features need to know about the whole board.

use go_core::{Board, Color, Point, PointSet, Position, Size};

use crate::shape::benson::Benson;
use crate::shape::per_color::PerColor;
use crate::shape::point_map::PointMap;
use crate::tactics::ladder;

/// Sizes are told exactly where one more can decide life, and roughly above that.
pub(super) const SIZES: &[usize] = &[1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 18, 30, 60];

pub(super) struct Facts {
    pub(super) empty: PointSet,
    pub(super) proof: Benson,
    /// For each empty point, how many are connected to it.
    pub(super) space: PointMap<usize>,
    /// The points next to each colour's stones.
    pub(super) beside: PerColor<PointSet>,
    /// The empty points where a stone would be in atari, or worse.
    pub(super) self_ataris: PerColor<PointSet>,
    /// The board with each colour to move.
    pub(super) turns: PerColor<Position>,
}

impl Facts {
    pub(super) fn new(board: &Board) -> Self {
        let empty = board.empty_points();
        let mut space = PointMap::new(board.size(), 0);
        for region in empty.regions() {
            space.fill(&region, region.len());
        }
        Self {
            proof: Benson::new(board, false),
            space,
            beside: PerColor::from_fn(|color| board.size().surroundings(board.stones(color))),
            self_ataris: PerColor::from_fn(|color| {
                empty.iter().filter(|&point| ladder::is_self_atari(board, point, color)).collect()
            }),
            turns: PerColor::from_fn(|color| Position::from_board(board.clone(), color)),
            empty,
        }
    }

    /// Whether the chain at `stone` is lost in a ladder or the like, if `mover` plays first.
    pub(super) fn is_caught(&self, stone: Point, mover: Color) -> bool {
        ladder::is_caught(&self.turns[mover], stone)
    }
}

/// How many lines lie between a point and the nearest edge, and the nearest edge across that.
pub(super) fn lines_from_edges(size: Size, point: Point) -> [usize; 2] {
    let across = point.column().min(size.width() - 1 - point.column());
    let down = point.row().min(size.height() - 1 - point.row());
    [across.min(down), across.max(down)]
}
