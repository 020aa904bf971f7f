//! The pieces into which a board is cut for a network, and the ways in which they touch.

use go_core::{Board, Chain, Color, Point, PointSet, Size};

use super::nearness::Nearness;
use crate::shape::connection::units;

/// A network updates the kinds in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// One empty point, as the player to move sees it.
    Point,
    /// Connected points that hold no stone of a colour: an eye, a territory or the outside.
    Enclosure,
    /// Stones, with the empty points that are nearer to them than to the opponent's.
    Sphere,
    /// Chains that cannot simply be cut apart.
    Unit,
    Chain,
}

impl Kind {
    pub const ALL: [Self; 5] =
        [Self::Point, Self::Enclosure, Self::Sphere, Self::Unit, Self::Chain];
}

/// A piece of the board, as one colour sees it.
pub struct Part {
    pub kind: Kind,
    pub color: Color,
    pub points: PointSet,
}

/// The parts of a board by kind, with the chains in the order of `board.chains()`.
pub(super) fn cut(board: &Board, to_move: Color, nearness: &Nearness) -> Vec<Part> {
    let alone = board.empty_points().into_iter().map(|point| PointSet::from_iter([point]));
    let mut parts: Vec<Part> =
        alone.map(|points| Part { kind: Kind::Point, color: to_move, points }).collect();
    let mut add = |kind, pieces: &dyn Fn(Color) -> Vec<PointSet>| {
        for color in Color::ALL {
            parts.extend(pieces(color).into_iter().map(|points| Part { kind, color, points }));
        }
    };
    add(Kind::Enclosure, &|color| {
        (board.size().points() - board.stones(color)).regions().collect()
    });
    add(Kind::Sphere, &|color| nearness.sphere(color).regions().collect());
    add(Kind::Unit, &|color| units(board, color).collect());
    let part =
        |chain: Chain<'_>| Part { kind: Kind::Chain, color: chain.color(), points: chain.stones() };
    parts.extend(board.chains().map(part));
    parts
}

/// The parts of one side and kind that touch a part in one way.
#[derive(Clone, Copy)]
pub struct Relation(pub(super) Side, pub(super) Kind, pub(super) Touch);

#[derive(Clone, Copy)]
pub(super) enum Side {
    Own,
    Opponent,
    Either,
}

/// ```text
/// . . n . .
/// . d b d .     For the point o: b is beside it and d diagonal to it.
/// n b o b n     Both d and n are nearby.
/// . d b d .
/// . . n . .
/// ```
#[derive(Clone, Copy)]
pub(super) enum Touch {
    Overlapping,
    Beside,
    Diagonal,
    Nearby,
}

impl Touch {
    /// Columns and rows from a point.
    pub(super) const fn offsets(self) -> &'static [(isize, isize)] {
        match self {
            Self::Overlapping => &[(0, 0)],
            Self::Beside => &[(0, -1), (-1, 0), (1, 0), (0, 1)],
            Self::Diagonal => &[(-1, -1), (1, -1), (-1, 1), (1, 1)],
            Self::Nearby => &[(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -2), (-2, 0), (2, 0), (0, 2)],
        }
    }
}

/// The points of the board at these offsets from `point`.
pub(super) fn points_at(
    size: Size,
    point: Point,
    offsets: &[(isize, isize)],
) -> impl Iterator<Item = Point> {
    offsets.iter().filter_map(move |&(right, down)| size.offset(point, right, down))
}
