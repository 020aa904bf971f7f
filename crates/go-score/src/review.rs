//! Where a game was won and lost.
//!
//! The estimate after each move gives a graph of the lead. Its largest drops are only candidates: each is
//! checked by playing on from the move and from a better one. The readers then say what was at stake.
//!
//! ```
//! use go_core::{Color, Game, Move, Point, Position, Rules};
//! use go_score::read::Basis;
//! use go_score::review::{Kind, Reviewer};
//!
//! let board = ". . . X O . . . .
//!              X X X X O . . . .
//!              O O O O O O O O O
//!              X X X X X X X X X
//!              . . . . . . . . .
//!              . . . . . . . . .
//!              . . . . . . . . .".parse()?;
//! let mut game = Game::from_position(Position::from_board(board, Color::Black), Rules::JAPANESE);
//! game.play(Point::new(0, 0)?)?; // The middle of the three points would have made two eyes.
//! game.play(Move::Pass)?;
//!
//! let review = Reviewer::new().review(&game)?;
//! assert_eq!(review.leads().len(), 3);
//! let moment = &review.moments()[0];
//! assert_eq!((moment.number(), moment.kind()), (1, Kind::GroupLost));
//! assert_eq!(moment.better(), Point::new(1, 0)?.into());
//! assert_eq!(moment.basis(), Basis::Proved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cause;
mod crew;
mod mistake;
mod moment;
mod words;

use std::cmp::Reverse;
use std::ops::ControlFlow;

use go_core::{Color, Game, Score};

use crate::estimate::Estimate;
use crate::tactics::budget::Watcher;
use crew::Crew;
use mistake::Mistake;
pub use moment::{Kind, Moment};

/// So many of the largest drops are checked, if they are of this many points.
const CANDIDATES: usize = 36;
const LEAST_DROP: Score = Score::from_points(2);
const MOST_MOMENTS: usize = 5;

/// Reviews games. One game gets one review, on every machine and with any number of threads.
#[derive(Clone, Debug)]
#[must_use]
pub struct Reviewer<'a> {
    threads: usize,
    progress: Watcher<'a>,
}

/// The course of a game, and the few moments that decided it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    leads: Vec<Score>,
    moments: Vec<Moment>,
}

/// Why a game got no review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// It has more than [`Reviewer::MAX_MOVES`].
    #[error("the game is over the limit of {} moves for a review", Reviewer::MAX_MOVES)]
    TooLong,
    /// The caller's `progress` broke.
    #[error("the review was cancelled")]
    Cancelled,
}

impl<'a> Reviewer<'a> {
    /// The longest game that is reviewed.
    pub const MAX_MOVES: usize = 3_000;

    /// One that works on the caller's thread alone.
    pub const fn new() -> Self {
        Self { threads: 1, progress: Watcher::NONE }
    }

    /// Works on up to so many threads, the caller's included.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Calls `progress` now and then with how much is done, out of 100. If it breaks, the review ends
    /// with [`ReviewError::Cancelled`].
    pub fn with_progress(
        self,
        progress: impl Fn(usize) -> ControlFlow<()> + Send + Sync + 'a,
    ) -> Self {
        Self { progress: Watcher::new(progress), ..self }
    }

    /// Reviews all the moves of a game, under its rules and komi.
    ///
    /// # Errors
    /// If the game is too long, or the review is cancelled.
    pub fn review(&self, game: &Game) -> Result<Review, ReviewError> {
        let _span = tracing::debug_span!("review").entered();
        if game.move_count() > Self::MAX_MOVES {
            return Err(ReviewError::TooLong);
        }
        let crew = Crew { threads: self.threads, progress: &self.progress };
        let counts: Vec<usize> = (0..=game.move_count()).collect();
        let leads =
            crew.map(&counts, 0..10, |&moves| Estimate::new(&after(game, moves)).margin())?;
        let checked = crew.map(&largest_drops(game, &leads), 10..70, |&(number, drop)| {
            Mistake::check(game, number, drop)
        })?;
        let mut mistakes = mistake::merged(checked.into_iter().flatten().collect());
        mistakes.truncate(MOST_MOMENTS);
        let moments = crew.map(&mistakes, 70..100, |mistake| cause::find(game, mistake))?;
        Ok(Review { leads, moments: moments.into_iter().flatten().collect() })
    }
}

impl Default for Reviewer<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl Review {
    /// Black's [estimated](Estimate) lead, komi included: before the first move, and after each.
    pub fn leads(&self) -> &[Score] {
        &self.leads
    }

    /// Up to five, the costliest first. A clean game has fewer.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }
}

/// The game as it stood after so many moves.
fn after(game: &Game, moves: usize) -> Game {
    let mut earlier = game.clone();
    while earlier.move_count() > moves && earlier.undo_move().is_some() {}
    earlier
}

/// The numbers of the moves, each with the lead that its player lost by it.
fn largest_drops(game: &Game, leads: &[Score]) -> Vec<(usize, Score)> {
    let drop = |((color, _), leads): (_, &[Score])| match color {
        Color::Black => leads[0] - leads[1],
        Color::White => leads[1] - leads[0],
    };
    let drops = (1..).zip(game.moves().zip(leads.windows(2)).map(drop));
    let mut drops: Vec<(usize, Score)> = drops.filter(|&(_, drop)| drop >= LEAST_DROP).collect();
    drops.sort_by_key(|&(_, drop)| Reverse(drop));
    drops.truncate(CANDIDATES);
    drops
}
