//! Certificates of life and death, and the checker that alone can make a [`Proof`].
//!
//! The checker uses `go-core` and nothing of any search, so it is all that has to be trusted.
//!
//! | [`Claim`] | On the whole board, under simple ko |
//! |---|---|
//! | `Lives` | Wherever the attacker plays, and even if he retakes every ko at once, the target is never captured. Seki counts |
//! | `Dies` | Wherever its owner plays, with any finite number of ko threats, the target is captured |
//! | `Dies`, with walls | The same, provided that the walls always keep a liberty |
//!
//! A certificate is a strategy over [`Zone`]s. A point outside a zone is unknown: it may hold anything
//! at any time. Every chain of a zone has a liberty in it, so no move outside can change it, and one
//! pass stands for all such moves.
//!
//! ```
//! use go_core::{Color, Point, Position, Rules};
//! use go_score::proof::Claim;
//! use go_score::read::Reader;
//!
//! let board = ". . . X O . .
//!              X X X X O . .
//!              O O O O O . .".parse()?;
//! let position = Position::from_board(board, Color::Black);
//! let reading = Reader::new(Rules::JAPANESE).group(&position, Point::new(3, 0)?)?;
//!
//! // Whoever is sent the certificate can check it, without reading.
//! let mut certificate = reading.defence().certificate().unwrap().clone();
//! assert_eq!(certificate.claim, Claim::Lives);
//! assert!(certificate.clone().check(&position, Rules::JAPANESE).is_ok());
//!
//! certificate.start.play = Point::new(0, 0)?.into();
//! assert!(certificate.check(&position, Rules::JAPANESE).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod certificate;
mod check;
mod ends;
mod zone;

pub use certificate::{Certificate, Claim, Node, Reply};
pub use check::{Proof, Refusal};
pub use zone::Zone;
