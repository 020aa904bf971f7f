//! The board network and what it is told. It gives guesses, never verdicts.
//!
//! A board is cut into `parts`, whose `features` and links make a `graph`. The `network` runs on that,
//! and gives a `forecast` for a game in play, or the `odds` that a chain is dead once play has stopped.
//! A `lookahead` searches with the forecast, for the `lead` or for the life of a group.

// What is `pub` here leaves the crate only through `training`.
#![allow(unreachable_pub, missing_docs, missing_debug_implementations)]

pub mod architecture;
mod features;
#[cfg(any(test, feature = "unstable-training"))]
pub mod fingerprint;
pub(crate) mod forecast;
pub mod graph;
pub(crate) mod lead;
pub(crate) mod lookahead;
mod nearness;
pub mod network;
pub(crate) mod odds;
mod outside_liberties;
pub mod parts;
pub mod vector;
pub mod weights;
