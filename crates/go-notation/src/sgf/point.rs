use go_core::{Point, Size};

const LETTERS: &[u8; Size::MAX_SIDE] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A point as two letters, column then row, from `aa` at the upper left.
///
/// ```
/// let star = go_core::Point::new(15, 3)?;
/// assert_eq!(go_notation::sgf::format_point(star), "pd");
/// assert_eq!(go_notation::sgf::parse_point("pd"), Some(star));
/// # Ok::<(), go_core::PointError>(())
/// ```
pub fn format_point(point: Point) -> String {
    [point.column(), point.row()].into_iter().map(|line| char::from(LETTERS[line])).collect()
}

/// Reads two letters: `a` to `z` are the first 26 lines and `A` to `Z` the rest.
#[inline]
pub fn parse_point(text: &str) -> Option<Point> {
    let &[column, row] = text.as_bytes() else { return None };
    Point::new(line_of(column)?, line_of(row)?).ok()
}

#[inline]
fn line_of(letter: u8) -> Option<usize> {
    match letter {
        b'a'..=b'z' => Some(usize::from(letter - b'a')),
        b'A'..=b'Z' => Some(usize::from(letter - b'A') + 26),
        _ => None,
    }
}
