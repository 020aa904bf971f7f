use std::fmt;

use super::limits::MAX_LINE_NODES;
use super::location::Location;
use super::warning::{Warning, WarningKind};

/// Why an input, or one game in it, could not be read. `Display` gives the cause without the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    kind: ReadErrorKind,
    message: String,
    location: Option<Location>,
    move_number: Option<usize>,
}

impl ReadError {
    pub(crate) fn strict(warning: &Warning) -> Self {
        Self {
            kind: ReadErrorKind::Strict(warning.kind()),
            message: format!("strict reading allows no repair ({warning})"),
            location: Some(warning.location()),
            move_number: warning.move_number(),
        }
    }

    /// What sort of fault it is.
    pub const fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The kind's name for programs, such as `limit`. It is the same in every release.
    pub fn code(&self) -> &'static str {
        match self.kind {
            ReadErrorKind::Strict(kind) => kind.into(),
            kind => kind.into(),
        }
    }

    /// Where the fault is, unless it is the input as a whole.
    pub const fn location(&self) -> Option<Location> {
        self.location
    }

    /// Which move of a list is at fault, from 1.
    pub const fn move_number(&self) -> Option<usize> {
        self.move_number
    }
}

/// The sorts of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input, a game, a line of play or the board is larger than this crate takes.
    Limit,
    /// The input is empty, or is no record, diagram or list of moves.
    UnknownFormat,
    /// The record is of another game.
    NotGo,
    /// The size of the board cannot be read.
    BadSize,
    /// The board has no fixed points for the handicap.
    BadHandicap,
    /// A word in a list of moves is not a move, or could be several.
    BadMove,
    /// A point in a list of moves is off the board.
    OffBoard,
    /// A list of moves goes on after a resignation or a result.
    GameOver,
    /// The rows of a diagram do not make a board.
    BadDiagram,
    /// The game needs a repair, and [`ReadOptions::with_strict`](crate::ReadOptions::with_strict)
    /// forbids it.
    Strict(WarningKind),
}

/// An error that still has an offset in the decoded text for its place.
#[derive(Debug)]
pub(crate) struct Fault {
    pub(crate) error: ReadError,
    offset: Option<usize>,
}

impl Fault {
    #[cold]
    pub(crate) fn new(
        kind: ReadErrorKind,
        offset: impl Into<Option<usize>>,
        message: impl fmt::Display,
    ) -> Self {
        let message = message.to_string();
        let error = ReadError { kind, message, location: None, move_number: None };
        Self { error, offset: offset.into() }
    }

    pub(crate) fn line_too_long(offset: usize) -> Self {
        let message = format!("a line of play is over the limit of {MAX_LINE_NODES} nodes");
        Self::new(ReadErrorKind::Limit, offset, message)
    }

    pub(crate) fn bad_diagram(offset: usize, message: impl fmt::Display) -> Self {
        Self::new(ReadErrorKind::BadDiagram, offset, message)
    }

    pub(crate) fn uneven_row(offset: usize, width: usize, first: usize) -> Self {
        Self::bad_diagram(
            offset,
            format_args!("this row is {width} wide, but the first is {first}"),
        )
    }

    pub(crate) fn at_move(mut self, number: usize) -> Self {
        self.error.message.insert_str(0, &format!("move {number}: "));
        self.error.move_number = Some(number);
        self
    }

    pub(crate) fn locate(self, text: &str, start: Location) -> ReadError {
        let location = self.offset.map(|offset| start.after(text, 0..offset));
        ReadError { location, ..self.error }
    }
}
