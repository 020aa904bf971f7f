//! A record under the rules.

mod answer;
mod captures;
mod choices;
mod cursor;
mod lenient;
mod navigator;
mod options;
mod swap;
mod terms;
mod to_game;
mod viewer;
mod violation;
mod walk;
mod way;

pub use answer::Answer;
pub(crate) use captures::removed_by_last_move;
pub use cursor::Replay;
pub use navigator::{Motion, Navigator};
pub use options::{Provenance, ReplayOptions};
pub use viewer::Viewer;
pub use violation::Violation;
pub use walk::Violations;
