//! The size of the board, as every format gives it.

use go_core::Size;

use crate::text::{Excerpt, Fault, ReadErrorKind, narrow};

/// The size of a board whose sides the input gives at `offset`.
pub(crate) fn board_size(width: usize, height: usize, offset: usize) -> Result<Size, Fault> {
    Size::new(width, height).map_err(|error| {
        let is_too_large = width.max(height) > Size::MAX_SIDE;
        let kind = if is_too_large { ReadErrorKind::Limit } else { ReadErrorKind::BadSize };
        Fault::new(kind, offset, error)
    })
}

/// Reads a size written as `19`, `9:13` or `19x19`.
pub(crate) fn parse_size(text: &str, offset: usize) -> Result<Size, Fault> {
    if let Ok(side) = text.parse() {
        return board_size(side, side, offset);
    }
    let narrow: String = text.chars().map(narrow).collect();
    let side = |digits: &str| {
        let digits =
            digits.trim().trim_start_matches('+').trim_end_matches('路').trim_end_matches(".0");
        let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let (width, height) =
        narrow.split_once([':', 'x', 'X', '×', '*']).unwrap_or((&narrow, &narrow));
    let (width, height) = side(width).zip(side(height)).ok_or_else(|| {
        let message = format!("{} is not a board size", Excerpt(text));
        Fault::new(ReadErrorKind::BadSize, offset, message)
    })?;
    board_size(width, height, offset)
}
