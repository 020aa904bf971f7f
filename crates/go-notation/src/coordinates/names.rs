//! Points as books and GTP name them: `Q16`.

use go_core::{Color, Move, Point, Size};

use super::letters::to_letters;

const LETTERS: &[u8; 25] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// The letters of a column, counted from 0 at the left.
pub(crate) fn column_label(column: usize) -> String {
    let mut letters = Vec::new();
    let mut rest = Some(column);
    while let Some(number) = rest {
        letters.push(char::from(LETTERS[number % LETTERS.len()]));
        rest = (number / LETTERS.len()).checked_sub(1);
    }
    letters.into_iter().rev().collect()
}

/// The name of a point. One below the board has no row number, and is given as in SGF: `[ss]`.
pub fn format_point(point: Point, size: Size) -> String {
    match size.height().saturating_sub(point.row()) {
        0 => format!("[{}]", to_letters(point)),
        row => format!("{}{row}", column_label(point.column())),
    }
}

/// The name of a move's point, or `pass`.
pub fn format_move(play: Move, size: Size) -> String {
    play.point().map_or_else(|| "pass".to_owned(), |point| format_point(point, size))
}

/// Reads the name of a point, in any case.
///
/// # Errors
/// If the text is not letters and then a number, or the board has no such point.
pub fn parse_point(text: &str, size: Size) -> Result<Point, ParsePointError> {
    let name = text.trim();
    let digits = name.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let letters = &name[..name.len() - digits.len()];
    if !matches!((letters.len(), digits.len()), (1..=2, 1..=3))
        || !digits.bytes().all(|digit| digit.is_ascii_digit())
    {
        return Err(ParsePointError::Malformed { text: name.to_owned() });
    }
    let column =
        parse_column(letters).ok_or_else(|| ParsePointError::ColumnI { text: name.to_owned() })?;
    let row = digits.parse().ok().and_then(|number| size.height().checked_sub(number));
    row.and_then(|row| size.point(column, row))
        .ok_or_else(|| ParsePointError::OffBoard { text: name.to_owned(), size })
}

/// Reads the name of a point, or `pass`, in any case.
///
/// # Errors
/// As for [`parse_point`].
pub fn parse_move(text: &str, size: Size) -> Result<Move, ParsePointError> {
    if text.trim().eq_ignore_ascii_case("pass") {
        return Ok(Move::Pass);
    }
    parse_point(text, size).map(Move::Place)
}

/// Black's word of a pair, or White's.
pub(crate) const fn by_color(color: Color, pair: [&'static str; 2]) -> &'static str {
    pair[color as usize]
}

/// `black` or `white`.
pub const fn format_color(color: Color) -> &'static str {
    by_color(color, ["black", "white"])
}

/// Reads `b`, `black`, `w` or `white`, in any case.
pub fn parse_color(text: &str) -> Option<Color> {
    let is =
        |name: &str| [name, &name[..1]].iter().any(|word| word.eq_ignore_ascii_case(text.trim()));
    Color::ALL.into_iter().find(|&color| is(format_color(color)))
}

fn parse_column(letters: &str) -> Option<usize> {
    let from_one = letters.bytes().try_fold(0, |sum, letter| {
        let digit = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter))?;
        Some(sum * LETTERS.len() + digit + 1)
    })?;
    from_one.checked_sub(1)
}

fn last_point(size: Size) -> String {
    format!("{}{}", column_label(size.width() - 1), size.height())
}

/// Why a text names no point of the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePointError {
    /// It is not a column and a row.
    #[error("{text:?} is not a point: write a column letter and a row number, such as D4")]
    #[non_exhaustive]
    Malformed {
        /// The text.
        text: String,
    },
    /// It uses the letter that boards leave out.
    #[error("{text} is not a point: there is no column I, so J follows H")]
    #[non_exhaustive]
    ColumnI {
        /// The text.
        text: String,
    },
    /// The board is too small for it.
    #[error("{text} is off the {size} board, which runs from A1 to {}", last_point(*size))]
    #[non_exhaustive]
    OffBoard {
        /// The text.
        text: String,
        /// The board.
        size: Size,
    },
}
