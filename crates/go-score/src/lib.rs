//! Life and death, the count and the estimate of a game of Go. The rules of play are in `go-core`,
//! and records and diagrams in `go-notation`.
//!
//! [`Scorer`] takes a game to its result, or to an estimate, in one call. Its steps are types of
//! their own, so that players can correct the first:
//!
//! | Type | Says |
//! |---|---|
//! | [`Marks`] | which chains are dead or in seki, each with a [`Verdict`] |
//! | [`Finishing`] | if a record stops early, the dame and the protective moves |
//! | [`Count`] | which points score, each player's sum line by line, and who wins |
//! | [`Estimate`] | in the middle of a game, who is likely to own each point, and who is ahead |
//!
//! The module [`read`] reads ladders and the life and death of a group, and [`proof`] checks the
//! certificates of its answers. [`review`] finds where a game was won and lost, and a [`Player`] plays one.
//!
//! The same input gives the same answer on every machine, and the same margin however the board is
//! turned. Small networks make the guesses; they are built in, so there is nothing to download.
//!
//! # Counting a game
//!
//! ```
//! use go_core::{Color, Game, Point, Rules, Size};
//! use go_score::{Count, Marks, Term};
//!
//! // . . . X O . .    Each side builds a wall.
//! // . . . X O . .    Then Black tries a stone behind White's.
//! // . . . X O . x
//! let mut game = Game::new(Size::square(7)?, Rules::CLASSIC);
//! for row in 0..7 {
//!     game.play(Point::new(3, row)?)?;
//!     game.play(Point::new(4, row)?)?;
//! }
//! let invader = Point::new(6, 2)?;
//! game.play(invader)?;
//!
//! let marks = Marks::automatic(&game);
//! assert!(marks.dead().contains(invader));
//!
//! let count = Count::new(&game, &marks)?;
//! let sum = count.lines(Color::White).map(|(term, points)| format!("{term}: {points}"));
//! assert!(sum.eq(["territory: 14", "prisoners: 0", "dead stones: 1", "komi: 6.5"]));
//! assert_eq!(count.points(Color::Black, Term::Territory).to_string(), "21");
//! assert_eq!(count.outcome().to_string(), "White wins by 0.5 points");
//! assert!(count.looks_finished()); // Or else ask for an `Estimate`.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A server's scoring phase
//!
//! Players click on groups until they agree. A list of dead stones from a client or an engine goes
//! to [`Marks::from_dead`], which works out seki. To store marks, keep [`Marks::dead`] and
//! [`Marks::seki`] for [`Marks::restore`], or turn on the `serde` feature.
//!
//! ```
//! # use go_core::{Game, Point, Rules, Size};
//! use go_score::{Count, Marks};
//!
//! # let mut game = Game::new(Size::square(7)?, Rules::CLASSIC);
//! # for row in 0..7 {
//! #     game.play(Point::new(3, row)?)?;
//! #     game.play(Point::new(4, row)?)?;
//! # }
//! # let invader = Point::new(6, 2)?;
//! # game.play(invader)?;
//! let mut marks = Marks::all_alive(&game);
//! marks.toggle_group(invader)?;
//! assert_eq!(marks.dead(), Marks::from_dead(&game, &[invader].into_iter().collect())?.dead());
//!
//! let outcome = Count::new(&game, &marks)?.outcome();
//! game.finish(outcome)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A record that stops early
//!
//! ```
//! use go_core::{Game, Point, Rules, Size};
//! use go_score::{Finishing, Marks};
//!
//! // . . X . O . .    A row of dame is left between the walls.
//! let mut game = Game::new(Size::square(7)?, Rules::CHINESE);
//! for row in 0..7 {
//!     game.play(Point::new(2, row)?)?;
//!     game.play(Point::new(4, row)?)?;
//! }
//!
//! let finishing = Finishing::new(&game, &Marks::automatic(&game))?;
//! assert_eq!(finishing.moves().len(), 7);
//! // By area the odd dame is a point for Black, whose turn it was.
//! assert_eq!(finishing.count().outcome().to_string(), "White wins by 6.5 points");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Also here
//!
//! - The players' own marks in a record: [`Marks::from_territory`].
//! - Why a chain lives or dies, and how sure that is: [`Marks::verdict`], [`Marks::unsure`].
//! - The whole count in words, for a beginner to check: [`Scoring::explain`].
//! - Whose a point is: [`Count::owner`].
//! - Points that score for nobody: [`Count::dame`], [`Count::seki_eyes`], [`Count::false_eyes`].
//! - Where an unfinished game is still undecided: [`Count::open_borders`].
//!
//! Marking, finishing, counting and estimating each open a `tracing` span at the debug level.
//!
//! # Features
//!
//! - `serde`: stored forms of [`Marks`] and [`Count`], which every later release can load.
//! - `unstable-training`: opens the networks to this repository's trainer. Any release may change it.

#![warn(clippy::print_stdout, clippy::print_stderr, clippy::unwrap_used, clippy::expect_used)]

// Each step uses only those before it: proof, shape, tactics, model, read, mark, count, finish,
// estimate, scoring, player, review.
mod count;
mod estimate;
mod finish;
mod mark;
mod model;
mod player;
pub mod proof;
pub mod read;
pub mod review;
mod scoring;
mod shape;
mod tactics;
#[cfg(feature = "unstable-training")]
#[doc(hidden)]
pub mod training;
mod words;

pub use count::Count;
pub use count::sum::Term;
pub use estimate::Estimate;
pub use finish::Finishing;
pub use mark::{Certainty, Life, MarkError, Marks, Reason, Verdict};
pub use player::Player;
pub use scoring::{Alternative, Explanation, Scorer, Scoring, Standing};
