use core::fmt;

use crate::{Point, PointSet};

/// The width and height of a board, each from 1 to 52, and the geometry that follows from them.
///
/// ```
/// use go_core::{Point, Size};
///
/// let size = Size::new(13, 9)?;
/// assert_eq!((size.area(), size.to_string()), (117, "13x9".to_owned()));
/// assert_eq!(size.neighbors(Point::new(12, 8)?).count(), 2); // The lower right corner.
/// assert!(Size::square(53).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The longest side of any board, which is also the limit of SGF.
    pub const MAX_SIDE: usize = crate::point::MAX_SIDE;

    /// 19 × 19.
    pub const STANDARD: Self = Self { width: 19, height: 19 };

    pub(crate) const PATTERN: Self = Self { width: 3, height: 3 };

    /// A board of `width` columns and `height` rows.
    ///
    /// # Errors
    /// If a side is 0 or over [`Size::MAX_SIDE`].
    pub const fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        match (width, height) {
            (1..=Self::MAX_SIDE, 1..=Self::MAX_SIDE) => {
                Ok(Self { width: width as u8, height: height as u8 })
            }
            _ => Err(SizeError { width, height }),
        }
    }

    /// A square board.
    ///
    /// # Errors
    /// If `side` is 0 or over [`Size::MAX_SIDE`].
    pub const fn square(side: usize) -> Result<Self, SizeError> {
        Self::new(side, side)
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of points.
    #[inline]
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether the point is on this board.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.width() && point.row() < self.height()
    }

    /// The point in the given column and row, if it is on this board.
    #[inline]
    pub const fn point(self, column: usize, row: usize) -> Option<Point> {
        if column < self.width() && row < self.height() {
            Some(Point::at(column, row))
        } else {
            None
        }
    }

    /// A point's place in reading order, from 0 to [`Size::area`] less one, for indexing an array.
    /// `None` if it is off this board.
    ///
    /// ```
    /// use go_core::{Point, Size};
    ///
    /// let (size, point) = (Size::square(9)?, Point::new(2, 1)?);
    /// assert_eq!(size.index_of(point), Some(11));
    /// assert_eq!(size.point_at(11), Some(point));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn index_of(self, point: Point) -> Option<usize> {
        if self.contains(point) { Some(point.row() * self.width() + point.column()) } else { None }
    }

    /// The point with the given [index](Size::index_of), if the board has so many.
    #[inline]
    pub const fn point_at(self, index: usize) -> Option<Point> {
        self.point(index % self.width(), index / self.width())
    }

    /// The point so many columns to the right and rows down from `point`, if it is on this board.
    ///
    /// ```
    /// use go_core::{Point, Size};
    ///
    /// let star = Point::new(3, 3)?;
    /// assert_eq!(Size::STANDARD.offset(star, 2, -1), Some(Point::new(5, 2)?)); // A knight's move.
    /// assert_eq!(Size::STANDARD.offset(star, -4, 0), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn offset(self, point: Point, right: isize, down: isize) -> Option<Point> {
        self.point(point.column().wrapping_add_signed(right), point.row().wrapping_add_signed(down))
    }

    /// Every point of the board.
    pub fn points(self) -> PointSet {
        PointSet::from_rows(self.height(), |_| self.full_row())
    }

    /// The points of this board next to `point` along the lines, in reading order.
    #[inline]
    pub fn neighbors(self, point: Point) -> impl Iterator<Item = Point> + Clone {
        self.around(point, &[(0, -1), (-1, 0), (1, 0), (0, 1)])
    }

    /// The points of this board that touch `point` diagonally, in reading order.
    #[inline]
    pub fn diagonals(self, point: Point) -> impl Iterator<Item = Point> + Clone {
        self.around(point, &[(-1, -1), (1, -1), (-1, 1), (1, 1)])
    }

    /// The points of this board that are next to one of `points` and not among them.
    pub fn surroundings(self, points: &PointSet) -> PointSet {
        PointSet::from_rows(self.height(), |row| {
            points.neighbors_in_row(row) & !points.row(row) & self.full_row()
        })
    }

    #[inline]
    fn around(
        self,
        point: Point,
        offsets: &'static [(isize, isize); 4],
    ) -> impl Iterator<Item = Point> + Clone {
        offsets.iter().filter_map(move |&(right, down)| self.offset(point, right, down))
    }

    /// One bit for each column.
    #[inline]
    pub(crate) const fn full_row(self) -> u64 {
        (1 << self.width) - 1
    }

    pub(crate) const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    pub(crate) const fn require(self, point: Point) -> Result<(), OffBoard> {
        if self.contains(point) { Ok(()) } else { Err(OffBoard { point, size: self }) }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

/// A width or height that no board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {width}x{height} board: sides run from 1 to {}", Size::MAX_SIDE)]
#[non_exhaustive]
pub struct SizeError {
    /// The width asked for.
    pub width: usize,
    /// The height asked for.
    pub height: usize,
}

/// A point that lies outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{point} is off the {size} board")]
#[non_exhaustive]
pub struct OffBoard {
    /// The point asked for.
    pub point: Point,
    /// The board that lacks it.
    pub size: Size,
}
