//! Go as text: coordinates, game records and diagrams, in and out. The rules are in `go-core`, and
//! counting is in `go-score`.
//!
//! Reading, the tree and replay are separate steps, so a record with an illegal move still opens:
//!
//! | Step | Gives | Knows |
//! |---|---|---|
//! | [`read()`] | a [`Record`] for each game, with its [`Warning`]s | character sets, and every [`Format`] |
//! | [`Record`] | nodes, variations, typed properties, editing, SGF | no rules |
//! | [`Replay`] | the [`Game`](go_core::Game) at any node, or a [`Violation`] | the rules |
//!
//! # Opening a record
//!
//! The format and the character set are told from the bytes. Real files are full of small faults;
//! each is mended, and reported with a code and a place.
//!
//! ```
//! use go_core::Color;
//! use go_notation::{ReadOptions, read};
//!
//! let bytes = b"(;SZ[9]KM[650]PB[Black [2k]];B[ba];W[aa];B[ab])";
//! for record in read(bytes, &ReadOptions::new())? {
//!     let record = record?;
//!     assert_eq!(record.komi(), Some("6.5".parse()?));
//!     assert_eq!(record.player_name(Color::Black).as_deref(), Some("Black [2k]"));
//!     assert_eq!(record.to_game()?.prisoners_taken_by(Color::Black), 1);
//!
//!     let codes: Vec<_> = record.warnings().iter().map(|warning| warning.code()).collect();
//!     assert_eq!(codes, ["komi", "unbalanced-bracket"]);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Stepping through a variation
//!
//! ```
//! use go_notation::{Record, Replay, ReplayOptions, gtp};
//!
//! let record: Record = "(;B[pd](;W[dd])(;W[qf];B[nc]))".parse()?;
//! let mut replay = Replay::new(&record, &ReplayOptions::new());
//! let mut moves = Vec::new();
//! for &node in record.line(&["2:2".parse()?])?.nodes() {
//!     replay.go_to(node)?;
//!     moves.extend(node.play().map(|(_, play)| gtp::format_move(play, record.size())));
//! }
//! assert_eq!(moves, ["Q16", "R14", "O17"]);
//! assert_eq!(replay.game().move_count(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Saving a game
//!
//! ```
//! use go_core::{Color, Game, Rules, Size};
//! use go_notation::{Record, gtp};
//!
//! let mut game = Game::new(Size::square(9)?, Rules::CHINESE);
//! game.play(gtp::parse_move("E5", game.size())?)?;
//! game.resign(Color::White)?;
//!
//! let mut record = Record::from(&game);
//! record.root_mut().set_comment("Short.");
//! let sgf = "(;GM[1]FF[4]CA[UTF-8]SZ[9]RU[Chinese]KM[7.5]RE[B+R]C[Short.]\n;B[ee])\n";
//! assert_eq!(record.to_sgf(), sgf);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Also here
//!
//! - Points by name, and playing against an engine or being one, in [`gtp`].
//! - SGF's points, komi and results, in [`sgf`]; rules by name, in [`RuleSet`].
//! - Typed lists of moves: [`Record::from_moves`].
//! - The players, rules and result of any line: [`GameInfo`].
//! - Editing nodes, properties and the shape of the tree: [`NodeMut`]. [`Node::to_game`] gives the
//!   game at a node and keeps no borrow.
//! - Whole records: [`Record::transformed`], [`Record::colors_swapped`], [`Record::merge`] and
//!   [`Line::to_record`].
//! - A viewer's ways through the variations: [`Navigator`], or a [`Viewer`] that owns its record. Its captions: [`describe`].
//! - Problems: [`Record::problem_start`], [`Replay::answer`] and [`Node::is_right`].
//! - The record of a game in play: [`LiveRecord`].
//! - Whether saving over a file would lose anything: [`Inventory`].
//! - Every illegal move in every variation: [`Record::violations`].
//! - Finding duplicates, however rotated: [`Record::signature`].
//! - Pictures of a board: [`draw`].
//!
//! # Limits
//!
//! An input may have [`MAX_INPUT_BYTES`], a line of play [`MAX_LINE_NODES`], and a game 16 million
//! nodes. Below these, reading and writing take time and memory that are linear in the input,
//! whatever its shape. Nothing recurses, and no input panics.

#![warn(clippy::print_stdout, clippy::print_stderr, clippy::unwrap_used, clippy::expect_used)]

pub mod describe;
pub mod draw;
pub mod gtp;
pub mod sgf;

mod coordinates;
mod formats;
mod property;
mod record;
mod replay;
mod text;
mod values;

pub use formats::{Games, Inventory, ReadOptions, read};
pub use property::Property;
pub use record::{
    Branch, BranchError, EditError, GameInfo, Line, LiveRecord, Markup, Node, NodeId, NodeMut,
    ParseBranchError, Record, Signature,
};
pub use replay::{
    Answer, Motion, Navigator, Provenance, Replay, ReplayOptions, Viewer, Violation, Violations,
};
pub use text::{
    Encoding, Format, Location, MAX_INPUT_BYTES, MAX_LINE_NODES, ParseEncodingError, ReadError,
    ReadErrorKind, Warning, WarningKind,
};
pub use values::{ParseRuleSetError, RuleSet, StatedRules};
