//! Pictures of a board: plain text, colour for a terminal, Sensei's Library markup, SVG and HTML.
//!
//! Make a [`Figure`], add [`Mark`]s, then choose a format. A [`Handout`] lays out a whole record,
//! with its comments and variations.
//!
//! ```
//! use go_core::{Game, Rules, Size};
//! use go_notation::draw::Figure;
//! use go_notation::gtp;
//!
//! let mut game = Game::new(Size::new(4, 2)?, Rules::CLASSIC);
//! for name in ["B2", "A2", "A1"] {
//!     game.play(gtp::parse_move(name, game.size())?)?;
//! }
//! let text = Figure::of_game(&game).to_text();
//! let expected = [
//!     "   A B C D",
//!     " 2 ~ X . . 2", // White's stone has just been captured.
//!     " 1(X). . . 1",
//!     "   A B C D",
//! ];
//! assert!(text.lines().eq(expected));
//! assert!(Figure::numbered(&game, 1).to_svg().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod figure;
mod graph;
mod handout;
mod layout;
mod mark;
mod markup;
mod naming;
mod refusal;
mod sensei;
mod star_points;
mod svg;
mod text;
mod window;

pub use crate::text::printable;
pub use figure::Figure;
pub use graph::LeadGraph;
pub use handout::{Handout, TooManyFigures, page};
pub use mark::Mark;
pub use refusal::explain;
