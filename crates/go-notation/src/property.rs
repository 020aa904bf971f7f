//! The properties that nodes hold: one table of their kinds, and one normaliser of their values.

mod entries;
mod normalise;
mod table;
mod view;

pub(crate) use entries::{Entry, join_texts, merged, node_text};
pub(crate) use normalise::{Form, normalise};
pub(crate) use table::{
    KO_POINT, Kind, MOVE, NAME, PRISONERS, RANK, RULE_CHOICES, Role, SETUP, Shape, TERRITORY,
    WHITE_HANDICAP, aside_name, is_for_root, is_game_info, is_stones, original_name,
};
pub use view::Property;
pub(crate) use view::{
    closing_bracket, compose, escape, is_space, properties, properties_from, push_raw, simple_text,
    skip_space, skip_while, unescape,
};
