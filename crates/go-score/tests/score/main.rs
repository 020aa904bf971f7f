//! Reading, marking and counting, through the public API.

mod basis;
mod borders;
mod common;
mod count;
mod estimate;
mod exhaustive;
mod explanations;
mod finishing;
mod goal;
mod in_games;
mod life;
mod life_invariants;
mod marks;
mod player;
mod properties;
mod races;
mod reader;
mod review;
mod scoring;
#[cfg(feature = "serde")]
mod serde;
mod tactics;
mod tactics_proofs;
mod territory;
