use core::fmt;

/// How many columns there can be, and how many rows.
pub(crate) const MAX_SIDE: usize = 52;

/// An intersection: a column and a row, both from 0 at the upper left, whatever the board.
///
/// Points sort in reading order. They print as `(column, row)`; names such as `Q16` depend on the
/// board, and belong to `go-notation`.
///
/// ```
/// use go_core::Point;
///
/// let star = Point::new(15, 3)?; // Q16, on 19 × 19.
/// assert_eq!((star.column(), star.row()), (15, 3));
/// assert!(star < Point::new(0, 4)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    /// The point in the given column and row.
    ///
    /// # Errors
    /// If either is [`Size::MAX_SIDE`](crate::Size::MAX_SIDE) or more.
    /// [`Size::point`](crate::Size::point) checks against one board instead.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Result<Self, PointError> {
        if column < MAX_SIDE && row < MAX_SIDE {
            Ok(Self::at(column, row))
        } else {
            Err(PointError { column, row })
        }
    }

    /// For coordinates that are known to be in range.
    #[inline]
    pub(crate) const fn at(column: usize, row: usize) -> Self {
        Self((row << 6 | column) as u16)
    }

    #[inline]
    pub(crate) const fn moved_right(self, columns: u16) -> Self {
        Self(self.0 + columns)
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        (self.0 & 63) as usize
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        (self.0 >> 6) as usize
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.column(), self.row())
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// Coordinates that lie on no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("({column}, {row}) is on no board: columns and rows run from 0 to {}", MAX_SIDE - 1)]
#[non_exhaustive]
pub struct PointError {
    /// The column asked for.
    pub column: usize,
    /// The row asked for.
    pub row: usize,
}
