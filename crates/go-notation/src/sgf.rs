//! Single values as SGF spells them: points, komi and results.
//!
//! Whole files are read by [`read`](crate::read()) and written by
//! [`Record::to_sgf`](crate::Record::to_sgf).

pub(crate) mod kind;
pub(crate) mod komi;
pub(crate) mod mend;
pub(crate) mod point;
pub(crate) mod property;
pub(crate) mod result;

pub use komi::parse_komi;
pub use point::{format_point, parse_point};
pub use result::{format_result, parse_result};
