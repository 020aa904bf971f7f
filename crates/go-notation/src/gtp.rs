//! The Go Text Protocol: points, [`Command`]s and [`Response`]s, and an [`Engine`] to play against.
//! Starting a process is left to the caller.
//!
//! Points are named as in books: `Q16`. Columns are letters from the left, with no `I`; `AA` follows `Z`.
//! Rows count from 1 at the bottom, so a name depends on the board.
//!
//! ```
//! use go_core::{Move, Point, Size};
//! use go_notation::gtp;
//!
//! let star = gtp::parse_point("q16", Size::STANDARD)?;
//! assert_eq!(star, Point::new(15, 3)?);
//! assert_eq!(gtp::format_point(star, Size::STANDARD), "Q16");
//! assert_eq!(gtp::parse_move("PASS", Size::STANDARD)?, Move::Pass);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod briefing;
mod command;
mod connection;
mod engine;
mod response;

pub use crate::coordinates::{
    ParsePointError, format_color, format_move, format_point, parse_color, parse_move, parse_point,
};
pub use command::Command;
pub use connection::Connection;
pub use engine::{Engine, EngineError};
pub use response::{Response, ResponseError};
