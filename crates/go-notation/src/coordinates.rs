//! Points, colours and sizes by name.

mod letters;
mod names;
mod size;

pub(crate) use letters::{format_size, has_old_pass, move_letters, parse_rectangle, points_within};
pub use letters::{from_letters, to_letters};
pub use names::{
    ParsePointError, format_color, format_move, format_point, parse_color, parse_move, parse_point,
};
pub(crate) use names::{by_color, column_label};
pub(crate) use size::{board_size, parse_size};
