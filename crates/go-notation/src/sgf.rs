//! Single values as SGF spells them: points, komi and results.

mod komi;
mod point;
mod result;

pub use komi::parse_komi;
pub use point::{format_point, parse_point};
pub use result::{format_result, parse_result};
