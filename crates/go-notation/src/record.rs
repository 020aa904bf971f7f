//! The tree of a game, and its editing.

pub(crate) mod answer_key;
mod count;
pub(crate) mod data;
pub(crate) mod edit;
pub(crate) mod error;
mod from_game;
pub(crate) mod id;
pub(crate) mod info;
pub(crate) mod line;
pub(crate) mod live;
pub(crate) mod markup;
mod merge;
pub(crate) mod node;
mod passes;
mod problem;
mod properties;
pub(crate) mod prose;
mod reshape;
mod set_info;
pub(crate) mod signature;
pub(crate) mod start;
pub(crate) mod summary;
pub(crate) mod texts;
mod transform;
pub(crate) mod tree;
mod verdict;
