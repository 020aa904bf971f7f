//! The decisions that lead to a score.

use std::cell::Cell;
use std::ops::ControlFlow;

use go_core::{Color, Game, Move, Outcome, PointSet, Status, WinBy};

use super::report::{Scoring, Standing};
use crate::count::Count;
use crate::estimate::Estimate;
use crate::finish::Finishing;
use crate::mark::{MarkError, Marks};
use crate::shape::borders::{has_untouched_room, is_one_sided, is_problem, is_wide_open};
use crate::shape::survey::Survey;
use crate::tactics::budget::Watcher;

/// Scores a game as `go-cli score` does. The `with_*` methods add what a record says of the game,
/// or overrule a decision.
///
/// | Decision | Unless told otherwise |
/// |---|---|
/// | Dead stones | the record's [territory](Self::with_territory) if it has any, else [`Marks::automatic`] |
/// | [`Finishing`] | only where there are neither two closing passes nor territory marks, and the game may be over |
/// | Result or estimate | as [`Standing`] says |
///
/// ```
/// use go_core::{Color, Game, Position, Rules};
/// use go_score::{Scorer, Standing};
///
/// let board = ". . . X O . .
///              . . . X O . .
///              . . . X O . X
///              . . . X O . .
///              . . . X O . .".parse()?;
/// let game = Game::from_position(Position::from_board(board, Color::White), Rules::JAPANESE);
/// let scoring = Scorer::new(&game).score()?;
/// assert_eq!(scoring.standing(), Standing::Result);
/// assert_eq!(scoring.outcome().to_string(), "White wins by 2.5 points");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Scorer<'a> {
    game: &'a Game,
    territory: Option<[PointSet; 2]>,
    recorded: Option<Outcome>,
    has_later_moves: bool,
    marks: Option<Marks>,
    finishes: Option<bool>,
    progress: Watcher<'a>,
}

impl<'a> Scorer<'a> {
    /// A scorer for the game as it stands. If the game has an outcome, that is its recorded result.
    pub fn new(game: &'a Game) -> Self {
        let recorded = match game.status() {
            Status::Finished(outcome) => Some(outcome),
            _ => None,
        };
        Self {
            game,
            territory: None,
            recorded,
            has_later_moves: false,
            marks: None,
            finishes: None,
            progress: Watcher::NONE,
        }
    }

    /// Black's and White's territory as the players marked it (`TB` and `TW` in SGF), if they did.
    pub fn with_territory(self, territory: Option<[PointSet; 2]>) -> Self {
        Self { territory, ..self }
    }

    /// The result that the record gives for this very position, if any.
    pub fn with_recorded_result(self, recorded: Option<Outcome>) -> Self {
        Self { recorded, ..self }
    }

    /// Whether the record plays on from here. The game was not over then, however the board looks.
    pub fn with_later_moves(self, has_later_moves: bool) -> Self {
        Self { has_later_moves, ..self }
    }

    /// Counts with these marks, such as [`Scorer::marks`] with a player's corrections.
    pub fn with_marks(self, marks: Marks) -> Self {
        Self { marks: Some(marks), ..self }
    }

    /// Plays the dame and the protective moves before the count, or does not. Without them, a game
    /// that ends in passes is counted as it stands even if a wall has a gap.
    pub fn with_finishing(self, finishes: bool) -> Self {
        Self { finishes: Some(finishes), ..self }
    }

    /// Calls `progress` before each step, with 0, and now and then during the marking, with the
    /// positions read so far. If it breaks, scoring ends with [`MarkError::Cancelled`].
    pub fn with_progress(
        self,
        progress: impl Fn(usize) -> ControlFlow<()> + Send + Sync + 'a,
    ) -> Self {
        Self { progress: Watcher::new(progress), ..self }
    }

    /// Whether the players got as far as a count: they passed, marked territory or noted a margin.
    pub fn reached_count(&self) -> bool {
        self.was_closed() || self.has_recorded_margin()
    }

    /// Whether the stones lie together in one part of the board, with nothing to say that they are a
    /// whole game. Such a board has no result, and its estimate means little.
    pub fn is_problem(&self) -> bool {
        !ends_in_passes(self.game) && !self.has_recorded_margin() && is_problem(self.game.board())
    }

    /// The marks that would be counted with.
    ///
    /// # Errors
    /// If a point of the territory is off the board.
    pub fn marks(&self) -> Result<Marks, MarkError> {
        match (&self.marks, &self.territory) {
            (Some(marks), _) => Ok(marks.clone()),
            (None, Some([black, white])) => Marks::from_territory(self.game, black, white),
            (None, None) => {
                let outcome = Cell::new(self.go_on(0));
                let report = |spent| {
                    outcome.set(outcome.get().and_then(|()| self.go_on(spent)));
                    outcome.get().map_or(ControlFlow::Break(()), ControlFlow::Continue)
                };
                let marks = outcome.get().map(|()| Marks::watched(self.game, Some(&report)));
                outcome.get().and(marks)
            }
        }
    }

    fn go_on(&self, spent: usize) -> Result<(), MarkError> {
        self.progress.hear(spent).continue_value().ok_or(MarkError::Cancelled {})
    }

    /// Marks, finishes and counts, and estimates if the count is no result.
    ///
    /// # Errors
    /// If the territory or the marks that were given do not fit the board.
    pub fn score(&self) -> Result<Scoring, MarkError> {
        let marks = self.marks()?;
        let has_passed = ends_in_passes(self.game);
        let was_played_on = !has_passed && self.has_later_moves;
        let may_be_over = !self.is_problem() && !was_played_on;
        let is_thin = is_thin(&marks.survey(self.game)?, has_passed);
        let needs_finishing = may_be_over && !is_thin && !self.was_closed();
        self.go_on(0)?;
        let finishing = match self.finishes.unwrap_or(needs_finishing) {
            true => Some(Finishing::new(self.game, &marks)?),
            false => None,
        };
        let unread = finishing.iter().flat_map(Finishing::unread).collect();
        let added = finishing.iter().flat_map(Finishing::moves).copied().collect();
        let (game, marks) =
            finishing.map_or_else(|| (self.game.clone(), marks), Finishing::into_parts);
        self.go_on(0)?;
        let count = Count::new(&game, &marks)?;

        let is_as_it_stands = self.is_counted_as_it_stands(&count);
        let is_closed = may_be_over && count.looks_finished() && (!is_thin || is_as_it_stands);
        let has_gap = has_passed && !count.looks_finished() && !is_wide_open(&marks.survey(&game)?);
        let standing = match self.recorded {
            Some(outcome) if needs_no_count(outcome) => Standing::Decided(outcome),
            _ if is_closed || (has_gap && is_as_it_stands) => Standing::Result,
            _ if has_passed && is_conceded(&game, &count) => Standing::Result,
            _ => Standing::Unfinished,
        };
        let estimate = match standing {
            Standing::Result => None,
            _ if is_closed => Some(Estimate::from_count(game.size(), &count)),
            _ if has_gap => Some(with_gap_closed(&game, &marks)?),
            _ => Some(Estimate::respecting(&game, &marks)),
        };
        Ok(Scoring {
            game,
            marks,
            count,
            added,
            unread,
            standing,
            estimate,
            recorded: self.recorded,
            marked_territory: self.territory.iter().flatten().flatten().collect(),
        })
    }

    /// Whether this count holds however unfinished the board looks: the players made the same one,
    /// or they passed and the caller or the rules allow nothing to be added.
    fn is_counted_as_it_stands(&self, count: &Count) -> bool {
        let leaves_borders_open = |[black, white]: &[PointSet; 2]| {
            count.open_borders().all(|open| open.is_disjoint(black) && open.is_disjoint(white))
        };
        let is_final = self.finishes == Some(false) || !self.game.rules().removes_dead_stones();
        self.recorded.and_then(Outcome::margin) == Some(count.margin())
            || self.territory.as_ref().is_some_and(leaves_borders_open)
            || (is_final && ends_in_passes(self.game))
    }

    fn has_recorded_margin(&self) -> bool {
        self.recorded.and_then(Outcome::margin).is_some()
    }

    fn was_closed(&self) -> bool {
        ends_in_passes(self.game) || self.territory.is_some()
    }
}

fn ends_in_passes(game: &Game) -> bool {
    game.moves().rev().take_while(|&(_, play)| play == Move::Pass).take(2).count() == 2
}

/// Whether the stones are too few for closed borders to show that the game is over. Players who
/// passed are believed more readily.
fn is_thin(survey: &Survey, has_passed: bool) -> bool {
    match has_passed {
        true => is_one_sided(survey) && has_untouched_room(survey),
        false => is_one_sided(survey) || has_untouched_room(survey),
    }
}

/// What the players would have counted, had they seen the gap in the wall before they passed.
fn with_gap_closed(game: &Game, marks: &Marks) -> Result<Estimate, MarkError> {
    let finishing = Finishing::new(game, marks)?;
    Ok(match finishing.count().looks_finished() {
        true => Estimate::from_count(game.size(), finishing.count()),
        false => Estimate::respecting(game, marks),
    })
}

/// Whether one player is alone on a board so small that the other could hardly live on it.
fn is_conceded(game: &Game, count: &Count) -> bool {
    Color::ALL.into_iter().zip([1.0, -1.0]).any(|(color, sign)| {
        let points = game.size().points();
        points.iter().all(|point| count.owner(point) == Some(color)) && {
            let estimate = Estimate::new(game);
            points
                .iter()
                .all(|point| estimate.ownership(point).is_some_and(|lean| sign * lean > 0.5))
        }
    })
}

const fn needs_no_count(outcome: Outcome) -> bool {
    matches!(
        outcome,
        Outcome::Win(_, WinBy::Resignation | WinBy::Time | WinBy::Forfeit) | Outcome::Void
    )
}
