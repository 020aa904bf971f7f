//! The input as text, and what can be said of a place in it: locations, warnings, errors and limits.

mod encoding;
mod error;
mod format;
mod limits;
mod lines;
mod location;
mod numerals;
mod printable;
mod warning;

pub(crate) use encoding::{Decoded, decode};
pub use encoding::{Encoding, ParseEncodingError};
pub(crate) use error::Fault;
pub use error::{ReadError, ReadErrorKind};
pub use format::Format;
pub(crate) use limits::{MAX_GAME_NODES, MAX_RECTANGLE_POINTS};
pub use limits::{MAX_INPUT_BYTES, MAX_LINE_NODES};
pub(crate) use lines::{TextLine, first_game_length, lines, lines_from};
pub use location::Location;
pub(crate) use location::Locator;
pub(crate) use numerals::{has_odd_quarter, narrow, points_in, whole_number};
pub(crate) use printable::non_blank;
pub use printable::printable;
pub(crate) use warning::{Excerpt, Findings, Flaw};
pub use warning::{Warning, WarningKind};
