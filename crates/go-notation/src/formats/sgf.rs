//! Single values as SGF spells them: points, komi and results.
//!
//! Whole files are read by [`read`](crate::read()) and written by
//! [`Record::to_sgf`](crate::Record::to_sgf).

// The syntax of a property and its values know no record, which stores its nodes in them. Reading,
// the dialects and writing stand above the record.
mod conform;
mod dialects;
mod game_nodes;
pub(crate) mod read;
pub(crate) mod repairs;
pub(crate) mod syntax;
pub(crate) mod values;
mod write;

pub use values::komi::parse_komi;
pub use values::point::{format_point, parse_point};
pub use values::result::{format_result, parse_result};
