//! Single values as SGF spells them: points, komi and results.
//!
//! Whole files are read by [`read`](crate::read()) and written by
//! [`Record::to_sgf`](crate::Record::to_sgf).

pub use crate::coordinates::{from_letters as parse_point, to_letters as format_point};
pub use crate::values::{format_result, parse_komi, parse_result};
