//! Whether a chain can be captured: ladders, nets, throw-ins and short capturing races.
//!
//! | File | Does |
//! |---|---|
//! | `grid` | a board whose moves can be taken back |
//! | `ladder` | the quick reader, of ataris alone |
//! | `zone`, `search` | the points that a proof depends on; ko threats and the table |
//! | `candidates` | the moves worth trying |
//! | `capture`, `escape` | the two proofs |
//! | `chain` | both in turn, for each side moving first |
//! | `threat` | a quick look for a capture alone |

pub(crate) mod attempt;
pub(crate) mod budget;
mod candidates;
mod capture;
pub(crate) mod chain;
mod escape;
mod grid;
pub(crate) mod hash;
pub(crate) mod ladder;
mod search;
pub(crate) mod threat;
mod zone;
