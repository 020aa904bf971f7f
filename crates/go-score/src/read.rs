//! Reading: what happens if moves are played.
//!
//! | To learn | Ask |
//! |---|---|
//! | whether a group lives, and by which move | [`Reader::group`] |
//! | whether a chain can be netted, snapped back or otherwise taken | [`Reader::chain`] |
//! | whether a chain is caught in a ladder, after every move of a game | [`Ladder`] |
//! | which stones need no further move to live | [`pass_alive`] |
//! | every move that works, and a tree of answers | [`Reader::solve`] |
//! | whether a move solves a problem | [`Goal`] |
//! | how to tell a beginner | [`Reading::explain`] |
//!
//! ```
//! use go_core::{Color, Point, Position, Rules};
//! use go_score::read::{Basis, Reader, Status};
//!
//! let board = ". . . X O . .
//!              X X X X O . .
//!              O O O O O . .
//!              . . . . . . .
//!              . . . . . . .".parse()?;
//! let position = Position::from_board(board, Color::White);
//! let reading = Reader::new(Rules::JAPANESE).group(&position, Point::new(3, 0)?)?;
//! assert_eq!(reading.status(), Status::Unsettled);
//! assert_eq!(reading.attack().key_move(), Some(Point::new(1, 0)?));
//! assert_eq!(reading.basis(), Basis::Proved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each answer has a [`Basis`]. It is *proved* only by a [certificate](crate::proof) that has been
//! checked, and a kill may hold only if some [walls](Reading::walls) stand. A finished search with no
//! certificate is *read*: it holds for the [region](Reading::region), with the stones around it taken to
//! be alive, and a group that runs into the open taken to live. Anything else is a guess.

mod at_stake;
mod certify;
mod explanation;
mod goal;
mod group;
mod guess;
pub(crate) mod life;
mod memory;
pub(crate) mod prove;
mod reader;
pub(crate) mod reading;
mod removal;
mod solution;
pub(crate) mod subject;
#[cfg(feature = "unstable-training")]
pub(crate) mod training;

pub use crate::tactics::attempt::{Attempt, Basis, Outcome};
pub use crate::tactics::ladder::Ladder;
pub use explanation::{Explanation, Question};
pub use goal::{Goal, Judgement};
pub use life::variations::Variation;
pub use reader::{Reader, pass_alive};
pub use reading::{ReadError, Reading, Status};
pub use solution::Solution;
