//! Coordinates, records and diagrams.

#![warn(clippy::print_stdout, clippy::print_stderr, clippy::unwrap_used, clippy::expect_used)]

pub mod draw;
pub mod gtp;
pub mod sgf;

mod numerals;
mod rule_set;

pub use rule_set::{ParseRuleSetError, RuleSet};
