//! Small sets of points: a few liberties, a sacrifice, or the inside of an eye.

use std::ops::Deref;

use go_core::{Point, Size};

/// The most points that a big eye can have and still be only one eye.
pub(crate) const LARGEST_DEAD_SHAPE: usize = 6;

/// Up to [`LARGEST_DEAD_SHAPE`] points. Playouts make several for each move, where clearing a
/// `PointSet` would cost more than the move.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    points: [Point; LARGEST_DEAD_SHAPE],
    len: usize,
}

impl Shape {
    /// The points that `start` reaches through those that are `inside`, unless there are too many.
    #[inline]
    pub(crate) fn flood(size: Size, start: Point, inside: impl Fn(Point) -> bool) -> Option<Self> {
        let mut shape = Self { points: [start; LARGEST_DEAD_SHAPE], len: 1 };
        let mut visited = 0;
        while let Some(&point) = shape.get(visited) {
            for next in size.neighbors(point) {
                if inside(next) && !shape.contains(&next) {
                    *shape.points.get_mut(shape.len)? = next;
                    shape.len += 1;
                }
            }
            visited += 1;
        }
        Some(shape)
    }

    /// How many points of the shape are next to `point`.
    pub(crate) fn degree(&self, point: Point) -> usize {
        let distance = |other: &Point| {
            point.column().abs_diff(other.column()) + point.row().abs_diff(other.row())
        };
        self.iter().filter(|other| distance(other) == 1).count()
    }

    /// Whether an eye of this shape stays one eye if the attacker plays first (nakade).
    pub(crate) fn is_dead(&self) -> bool {
        let degrees = self.iter().map(|&point| self.degree(point));
        let (most, links) = (degrees.clone().max().unwrap_or(0), degrees.sum::<usize>() / 2);
        let has_square = links >= self.len;
        // One point touches all the others, but for the far corner of a square.
        most + 1 + usize::from(has_square) >= self.len
    }
}

impl Deref for Shape {
    type Target = [Point];

    fn deref(&self) -> &[Point] {
        &self.points[..self.len]
    }
}
