//! The parts of the crate that the trainer in `xtask/train` needs.
//!
//! **Unstable:** any release may change or remove all of this. It exists only with the feature
//! `unstable-training`.

use go_core::{Board, Chain, Color, Point, PointSet, Position, Size};

pub use crate::model::{architecture, fingerprint, graph, network, parts, vector, weights};
use crate::shape::{connection, nakade};
use crate::tactics::ladder;

/// The most points that a dead shape has.
pub const LARGEST_NAKADE: usize = nakade::LARGEST;

/// Whether an eye of this shape stays one eye if the attacker plays first.
pub fn is_dead_shape(size: Size, eye: &PointSet) -> bool {
    nakade::is_dead_shape(size, eye)
}

/// The points that touch one of `points` diagonally.
pub fn corners(size: Size, points: &PointSet) -> PointSet {
    connection::corners(size, points)
}

/// Whether a stone on `point` would capture nothing and leave its chain under two liberties.
pub fn is_self_atari(board: &Board, point: Point, color: Color) -> bool {
    ladder::is_self_atari(board, point, color)
}

/// The points that capture a neighbour of the chain.
pub fn counter_captures(position: &Position, chain: Chain<'_>) -> PointSet {
    ladder::counter_captures(position, chain)
}

/// The network that orders the life-and-death search.
pub mod reading {
    pub use crate::read::training::*;
}
