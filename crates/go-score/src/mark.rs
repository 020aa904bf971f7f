//! Which chains are dead or in seki: the scorer's verdicts, and a player's corrections.

mod automatic;
mod bent_four;
mod consistency;
mod held_seki;
mod living;
mod marks;
pub(crate) mod readings;
mod reasons;
mod triple_ko;
mod verdict;

pub use marks::{MarkError, Marks};
pub use verdict::{Certainty, Life, Reason, Verdict};
