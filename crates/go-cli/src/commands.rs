//! One module for each command.

pub(crate) mod check;
pub(crate) mod convert;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod score;
pub(crate) mod show;
