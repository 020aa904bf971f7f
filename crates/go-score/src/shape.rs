//! What can be seen on a board without playing a move: groups, eyes, regions and Benson's proof.

pub(crate) mod benson;
pub(crate) mod bitboard;
pub(crate) mod borders;
pub(crate) mod canonical;
pub(crate) mod connection;
pub(crate) mod eyes;
pub(crate) mod false_eyes;
pub(crate) mod group;
pub(crate) mod nakade;
pub(crate) mod per_color;
pub(crate) mod point_map;
pub(crate) mod race;
pub(crate) mod seki;
pub(crate) mod survey;
