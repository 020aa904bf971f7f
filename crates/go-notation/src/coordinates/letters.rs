//! Points as SGF spells them: `pd`.

use go_core::{Move, Point, Size};

const LETTERS: &[u8; Size::MAX_SIDE] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A point as two letters, column then row, from `aa` at the upper left.
///
/// ```
/// let star = go_core::Point::new(15, 3)?;
/// assert_eq!(go_notation::sgf::format_point(star), "pd");
/// assert_eq!(go_notation::sgf::parse_point("pd"), Some(star));
/// # Ok::<(), go_core::PointError>(())
/// ```
pub fn to_letters(point: Point) -> String {
    [point.column(), point.row()].into_iter().map(|line| char::from(LETTERS[line])).collect()
}

/// Reads two letters: `a` to `z` are the first 26 lines and `A` to `Z` the rest.
#[inline]
pub fn from_letters(text: &str) -> Option<Point> {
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

/// The upper left and lower right corners of `aa:cc`, or twice the one point of `aa`.
pub(crate) fn parse_rectangle(text: &str) -> Option<(Point, Point)> {
    let (first, second) = text.split_once(':').unwrap_or((text, text));
    let (first, second) = (from_letters(first)?, from_letters(second)?);
    let corner = |pick: fn(usize, usize) -> usize| {
        Point::new(pick(first.column(), second.column()), pick(first.row(), second.row())).ok()
    };
    Some((corner(usize::min)?, corner(usize::max)?))
}

/// The points from one corner to the other, in reading order.
pub(crate) fn points_within((first, last): (Point, Point)) -> impl Iterator<Item = Point> {
    (first.row()..=last.row()).flat_map(move |row| {
        (first.column()..=last.column()).filter_map(move |column| Point::new(column, row).ok())
    })
}

/// The value of a move: its point, or nothing for a pass.
pub(crate) fn move_letters(play: Move) -> String {
    play.point().map(to_letters).unwrap_or_default()
}

/// The value of `SZ`.
pub(crate) fn format_size(size: Size) -> String {
    match (size.width(), size.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    }
}

/// Whether `tt` is a pass, and no point.
pub(crate) fn has_old_pass(size: Size) -> bool {
    size.width().max(size.height()) <= 19
}
