//! From a game to its result in one call: whose marks count, whether to finish the game off, and
//! whether the answer is a result or only an estimate.

mod alternative;
mod explanation;
mod report;
mod scorer;

pub use alternative::Alternative;
pub use explanation::Explanation;
pub use report::{Scoring, Standing};
pub use scorer::Scorer;
