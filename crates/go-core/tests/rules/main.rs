//! The board and the rules, through the public API.

mod bots;
mod common;
mod cycles;
mod game;
mod memory;
mod properties;
mod published_counts;
#[cfg(feature = "serde")]
mod serde;
mod values;
