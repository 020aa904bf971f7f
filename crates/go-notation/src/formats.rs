//! The formats of records and diagrams, a file or folder each. `read` tells them apart.

mod board;
mod caption;
mod draft;
mod gib;
mod handicap;
mod inventory;
mod moves;
mod ngf;
mod options;
mod read;
mod sensei;
mod sgf;
mod ugf;

pub use inventory::Inventory;
pub use options::ReadOptions;
pub use read::{Games, read};
