//! Dead stones, seki and the count of a game of Go. The rules of play are in `go-core`, and records
//! and diagrams in `go-notation`.
//!
//! Counting takes two steps, so that players can correct the first:
//!
//! | Type | Says |
//! |---|---|
//! | [`Marks`] | which chains are dead or in seki, each with a [`Verdict`] |
//! | [`Count`] | which points score, each player's sum line by line, and who wins |
//! | [`Finishing`] | in between, if a record stops early: the dame and the protective moves |

#![warn(clippy::print_stdout, clippy::print_stderr, clippy::unwrap_used, clippy::expect_used)]

mod borders;
mod count;
mod false_eyes;
mod finishing;
mod life;
mod marks;
mod per_color;
mod seki;
mod survey;
mod territory;
mod verdict;

pub use count::{Count, Term};
pub use finishing::Finishing;
pub use marks::{MarkError, Marks};
pub use verdict::{Certainty, Life, Reason, Verdict};
