//! A record under the rules.

pub(crate) mod answer;
pub(crate) mod captures;
mod choices;
pub(crate) mod cursor;
mod lenient;
pub(crate) mod navigator;
pub(crate) mod options;
mod overrides;
mod swap;
mod terms;
mod to_game;
pub(crate) mod violation;
pub(crate) mod walk;
mod way;
