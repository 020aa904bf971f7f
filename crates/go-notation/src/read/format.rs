use std::fmt;

use super::{Fault, ReadErrorKind, board, gib, moves, ngf, sensei, sgf, ugf};

/// A kind of input that [`read`](crate::read()) understands. It prints as a short name: `sgf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, versions 1 to 4.
    Sgf,
    /// Tygem's records.
    Gib,
    /// WBaduk's and Cyberoro's records.
    Ngf,
    /// Pandanet's records, UGF and UGI.
    Ugf,
    /// Diagrams in the markup of Sensei's Library, whose lines start with `$$`.
    Sensei,
    /// Rows of `X`, `O` and `.`, bare or with coordinates as GNU Go prints them.
    Board,
    /// Points such as `Q16`, `pd` or `16の四`, `pass` and a closing `resign`, in any case, with or
    /// without commas, move numbers and colours.
    Moves,
}

impl Format {
    /// Formats with a clear opening come first, as any of them may quote another in a comment.
    pub(super) fn of(text: &str) -> Result<Self, Fault> {
        type Test = fn(&str) -> bool;
        const TESTS: [(Test, Format); 8] = [
            (sgf::opens, Format::Sgf),
            (gib::recognizes, Format::Gib),
            (ugf::recognizes, Format::Ugf),
            (ngf::recognizes, Format::Ngf),
            (sgf::recognizes, Format::Sgf),
            (sensei::recognizes, Format::Sensei),
            (board::recognizes, Format::Board),
            (moves::recognizes, Format::Moves),
        ];
        let found = TESTS.iter().find(|(test, _)| test(text));
        found.map(|&(_, format)| format).ok_or_else(|| {
            let message = match text.trim() {
                "" => "the input is empty",
                _ => "this is not a Go record (SGF, GIB, NGF, UGF), a diagram or a list of moves",
            };
            Fault::new(ReadErrorKind::UnknownFormat, None, message)
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Sgf => "sgf",
            Self::Gib => "gib",
            Self::Ngf => "ngf",
            Self::Ugf => "ugf",
            Self::Sensei => "sensei",
            Self::Board => "board",
            Self::Moves => "moves",
        })
    }
}
