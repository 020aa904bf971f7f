//! The questions that a caller can ask.

use std::fmt;
use std::ops::ControlFlow;

use go_core::{Board, Point, PointSet, Position, Rules};

use super::at_stake;

use super::life::region::{Bounds, Regions};
use super::life::setting::Setting;
use super::life::{self, weights};
use super::reading::{ReadError, Reading};
use super::subject::Subject;
use crate::shape::benson::Proof;
use crate::tactics::attempt::{Attempt, Basis, Outcome};
use crate::tactics::budget::{Budget, Progress};
use crate::tactics::chain;

/// A position of the chain reader takes this many times less work than one of the group reader.
const CHAIN_POSITIONS_PER_EFFORT: usize = 12;

/// Reads groups and chains under some rules.
///
/// The same question gets the same answer on every machine.
#[derive(Clone)]
pub struct Reader<'a> {
    rules: Rules,
    effort: usize,
    region: Option<PointSet>,
    progress: Option<Progress<'a>>,
}

impl<'a> Reader<'a> {
    /// The effort of a new reader: at most two or three seconds for a question.
    pub const DEFAULT_EFFORT: usize = 160_000;

    /// The rules say whether suicide is allowed, and whether bent four in the corner is dead.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, effort: Self::DEFAULT_EFFORT, region: None, progress: None }
    }

    /// Reads about so many positions for each question, and then guesses. Time and memory grow in
    /// step with it, by some 15 microseconds and 400 bytes a position.
    #[must_use]
    pub const fn with_effort(mut self, positions: usize) -> Self {
        self.effort = positions;
        self
    }

    /// Reads groups on these points, in place of a region of the reader's own choice. The defender
    /// plays only there, and cannot escape.
    #[must_use]
    pub fn with_region(mut self, region: PointSet) -> Self {
        self.region = Some(region);
        self
    }

    /// Calls `progress` now and then with the effort spent so far. If it breaks, the reader answers
    /// at once with its best guess.
    #[must_use]
    pub fn with_progress(mut self, progress: &'a dyn Fn(usize) -> ControlFlow<()>) -> Self {
        self.progress = Some(progress);
        self
    }

    /// Whether the group with this stone lives. The side on turn gets most of the effort, and is
    /// bound by a ko in the position.
    ///
    /// # Errors
    /// If there is no stone at the point.
    pub fn group(&self, position: &Position, stone: Point) -> Result<Reading, ReadError> {
        self.group_in(position, stone, &Setting::new(position, self.rules), &self.budget())
    }

    /// Whether the chain with this stone can be captured outright: by a ladder, a net, a snapback
    /// or a short capturing race. It is read on the whole board.
    ///
    /// # Errors
    /// If there is no stone at the point.
    pub fn chain(&self, position: &Position, stone: Point) -> Result<Reading, ReadError> {
        let _span = tracing::debug_span!("read chain").entered();
        let no_stone = ReadError::NoStone { point: stone };
        let subject = Subject::chain(position.board(), stone).ok_or(no_stone)?;
        let position = position.clone().with_suicide(self.rules.allows_suicide());
        let report = |spent: usize| match self.progress {
            Some(progress) => progress(spent / CHAIN_POSITIONS_PER_EFFORT),
            None => ControlFlow::Continue(()),
        };
        let positions = self.effort.saturating_mul(CHAIN_POSITIONS_PER_EFFORT);
        let budget = Budget::with_progress(positions, Some(&report));
        let attempts = chain::read(&position, stone, &budget).ok_or(no_stone)?;
        Ok(subject.reading(position.board().size().points(), attempts.into()))
    }

    /// In a problem, the one group that it is about, whatever its status. In a game, the groups
    /// that are hemmed in and not shown to be alive or dead, the largest first. They share one
    /// effort.
    pub fn groups_at_stake(&self, position: &Position) -> Vec<Reading> {
        let budget = self.budget();
        let setting = Setting::new(position, self.rules);
        let read = |stone| self.group_in(position, stone, &setting, &budget).ok();
        at_stake::read(position.board(), &setting, &budget, read)
    }

    fn group_in(
        &self,
        position: &Position,
        stone: Point,
        setting: &Setting,
        budget: &Budget,
    ) -> Result<Reading, ReadError> {
        let _span = tracing::debug_span!("read group").entered();
        let subject =
            Subject::group(position.board(), stone).ok_or(ReadError::NoStone { point: stone })?;
        let find = |bounds| Regions::find(position, subject.color, subject.target, setting, bounds);
        let read = |regions: &Regions| {
            life::read(position, self.rules, regions, weights::network(), budget)
        };
        let regions = find(self.region.as_ref().map_or(Bounds::Usual, Bounds::Given));
        let mut attempts = read(&regions);

        // A region that is too small errs toward death, as the defender may not leave it.
        let is_dead = |[_, defence]: &[Attempt; 2]| defence.outcome == Outcome::Fail;
        if is_dead(&attempts) && attempts[1].is_read() && self.region.is_none() {
            let wide = find(Bounds::Wide);
            if wide.full.points != regions.full.points {
                let second_look = read(&wide);
                if !is_dead(&second_look) && second_look[1].is_read() {
                    return Ok(subject.reading(wide.full.points, second_look));
                }
                if !second_look[1].is_read() {
                    attempts.iter_mut().for_each(|attempt| attempt.basis = Basis::Guess);
                }
            }
        }
        Ok(subject.reading(regions.full.points, attempts))
    }

    const fn budget(&self) -> Budget<'a> {
        Budget::with_progress(self.effort, self.progress)
    }
}

/// The stones of both colours that cannot be captured even if their owner always passes, by
/// Benson's algorithm. It takes microseconds, and reads no move.
pub fn pass_alive(board: &Board, rules: Rules) -> PointSet {
    Proof::new(board, rules.allows_suicide()).alive
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Reader");
        fields.field("rules", &self.rules).field("effort", &self.effort);
        fields.field("region", &self.region).finish_non_exhaustive()
    }
}
