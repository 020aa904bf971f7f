mod iter;
mod operators;

use core::fmt;
use core::hash::{Hash, Hasher};

pub use iter::PointSetIter;

use crate::point::{MAX_SIDE, Point};

/// A set of points, on no particular board. It never allocates, and iterates in reading order.
///
/// `|`, `&` and `-` give the union, the intersection and the difference. Two sets are equal when
/// they hold the same points.
///
/// ```
/// use go_core::{Point, PointSet, Size};
///
/// let size = Size::new(3, 1)?;
/// let middle = PointSet::from_iter([Point::new(1, 0)?]);
/// let ends = size.points() - &middle;
/// assert_eq!(ends, size.surroundings(&middle));
/// assert_eq!(ends.regions().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct PointSet {
    rows: [u64; MAX_SIDE],
    /// A bit for each row that may hold points, so that small sets are quick.
    rows_in_use: u64,
}

impl PointSet {
    /// The empty set.
    #[inline]
    pub const fn new() -> Self {
        Self { rows: [0; MAX_SIDE], rows_in_use: 0 }
    }

    /// The number of points.
    #[inline]
    pub fn len(&self) -> usize {
        self.used_rows().iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether there are no points.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.used_rows().iter().all(|&row| row == 0)
    }

    /// Whether the point is in the set.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.row(point.row()) >> point.column() & 1 == 1
    }

    /// Adds a point, and says whether it was new.
    #[inline]
    pub fn insert(&mut self, point: Point) -> bool {
        let is_new = !self.contains(point);
        self.rows[point.row()] |= 1 << point.column();
        self.rows_in_use |= 1 << point.row();
        is_new
    }

    /// Takes a point out, and says whether it was there.
    #[inline]
    pub fn remove(&mut self, point: Point) -> bool {
        let was_there = self.contains(point);
        self.rows[point.row()] &= !(1 << point.column());
        was_there
    }

    /// The first point in reading order.
    #[inline]
    pub fn first(&self) -> Option<Point> {
        self.iter().next()
    }

    /// Whether the sets have no point in common.
    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.used_rows().iter().zip(&other.rows).all(|(ours, theirs)| ours & theirs == 0)
    }

    /// Whether every point of this set is in `other`.
    pub fn is_subset(&self, other: &Self) -> bool {
        self.used_rows().iter().zip(&other.rows).all(|(ours, theirs)| ours & !theirs == 0)
    }

    /// The points of the set that `point` reaches along the lines without leaving the set. Empty
    /// if `point` is not in the set.
    #[must_use]
    pub fn region_at(&self, point: Point) -> Self {
        let mut region = Self::new();
        if !self.contains(point) {
            return region;
        }
        region.insert(point);
        let mut rows_to_visit: u64 = 0b111 << point.row() >> 1;
        while rows_to_visit & self.rows_in_use != 0 {
            let row = (rows_to_visit & self.rows_in_use).trailing_zeros() as usize;
            let reached = region.neighbors_in_row(row) & self.rows[row] & !region.rows[row];
            if reached == 0 {
                rows_to_visit &= !(1 << row);
            } else {
                region.rows[row] |= reached;
                region.rows_in_use |= 1 << row;
                rows_to_visit |= 0b111 << row >> 1;
            }
        }
        region
    }

    /// The connected parts of the set, in the reading order of their first points.
    pub fn regions(&self) -> impl Iterator<Item = Self> + use<> {
        let mut rest = self.clone();
        core::iter::from_fn(move || {
            let region = rest.region_at(rest.first()?);
            rest -= &region;
            Some(region)
        })
    }

    /// Builds the first `height` rows from words with a bit for each column.
    #[inline]
    pub(crate) fn from_rows(height: usize, mut row_bits: impl FnMut(usize) -> u64) -> Self {
        let mut set = Self { rows: [0; MAX_SIDE], rows_in_use: (1 << height) - 1 };
        for (row, bits) in set.rows[..height].iter_mut().enumerate() {
            *bits = row_bits(row);
        }
        set
    }

    /// The bits of a row; none for a row past either edge.
    #[inline]
    pub(crate) fn row(&self, row: usize) -> u64 {
        self.rows.get(row).copied().unwrap_or(0)
    }

    /// The columns of `row` that are next to a point of the set.
    #[inline]
    pub(crate) fn neighbors_in_row(&self, row: usize) -> u64 {
        let bits = self.row(row);
        bits << 1 | bits >> 1 | self.row(row.wrapping_sub(1)) | self.row(row + 1)
    }

    #[inline]
    fn row_limit(&self) -> usize {
        (u64::BITS - self.rows_in_use.leading_zeros()) as usize
    }

    #[inline]
    fn used_rows(&self) -> &[u64] {
        &self.rows[..self.row_limit()]
    }
}

impl Default for PointSet {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for PointSet {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

impl Eq for PointSet {}

impl Hash for PointSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rows.hash(state);
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self).finish()
    }
}

impl Extend<Point> for PointSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        for point in points {
            self.insert(point);
        }
    }
}

impl FromIterator<Point> for PointSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::new();
        set.extend(points);
        set
    }
}
