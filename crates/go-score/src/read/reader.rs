//! The questions that a caller can ask.

use std::ops::ControlFlow;

use go_core::{Board, Color, Move, Point, PointSet, Position, Rules};

use super::at_stake;
use super::certify::Certifier;
use super::group::GroupReader;
use super::guess;
use super::life::setting::Setting;
use super::memory::Memory;
use super::reading::{ReadError, Reading};
use super::removal;
use super::solution::Solution;
use super::subject::Subject;
use crate::proof::{Certificate, Claim, Proof, Reply};
use crate::shape::benson::Benson;
use crate::shape::borders::is_problem;
use crate::tactics::attempt::{Attempt, Basis, Outcome};
use crate::tactics::budget::{Budget, Watcher};
use crate::tactics::chain;

/// A position of the chain reader takes this many times less work than one of the group reader.
const CHAIN_POSITIONS_PER_EFFORT: usize = 12;

/// Reads groups and chains under some rules.
///
/// It keeps what it has read of the last fight, so a question that follows on from it starts from
/// there. The same questions, in the same order, get the same answers on every machine.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    rules: Rules,
    effort: usize,
    region: Option<PointSet>,
    progress: Watcher<'a>,
    memory: Memory,
}

impl<'a> Reader<'a> {
    /// The effort of a new reader: at most two or three seconds for a question.
    pub const DEFAULT_EFFORT: usize = 150_000;

    /// The rules say whether suicide is allowed, and whether bent four in the corner is dead.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            effort: Self::DEFAULT_EFFORT,
            region: None,
            progress: Watcher::NONE,
            memory: Memory::new(),
        }
    }

    /// Searches about so many positions for each question, proofs included, and then guesses. Each takes
    /// some 20 microseconds. Memory grows with the effort, but stays under 512 MB.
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
    pub fn with_progress(
        mut self,
        progress: impl Fn(usize) -> ControlFlow<()> + Send + Sync + 'a,
    ) -> Self {
        self.progress = Watcher::new(progress);
        self
    }

    /// Whether the group with this stone lives. The side on turn gets most of the effort, and is
    /// bound by a ko in the position.
    ///
    /// # Errors
    /// If there is no stone at the point.
    pub fn group(&self, position: &Position, stone: Point) -> Result<Reading, ReadError> {
        let read = |reader: &GroupReader<'_>| {
            Vec::from_iter(reader.read(stone).map(|reading| Reading { target: stone, ..reading }))
        };
        self.answers(position, self.effort, read).pop().ok_or(ReadError::NoStone { point: stone })
    }

    /// As [`Reader::group`], with no search for proofs.
    pub(crate) fn read(&self, position: &Position, stone: Point) -> Option<Reading> {
        self.with_groups(position, |reader| reader.read(stone))
    }

    /// Every first move that works for a group that was read in this position, and a tree of answers.
    /// It takes as much effort again as the reading. It is empty for a reading of another position.
    pub fn solve(&self, position: &Position, reading: &Reading) -> Solution {
        self.with_groups(position, |reader| Solution::find(reader, reading)).unwrap_or_default()
    }

    /// For stones that are dead: moves that would take the chain with this stone off, to show a
    /// beginner. Its owner does no more than capture when in atari, and those passes are left out, so the
    /// line proves nothing. `None` if the chain does not come off so simply.
    pub fn removal(&self, position: &Position, stone: Point) -> Option<Vec<(Color, Move)>> {
        removal::line(self, position, stone)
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
        let report = |spent: usize| self.progress.hear(spent / CHAIN_POSITIONS_PER_EFFORT);
        let positions = self.effort.saturating_mul(CHAIN_POSITIONS_PER_EFFORT);
        let budget = Budget::with_progress(positions, Some(&report));
        let attempts = match proof_of_eyes(&position, self.rules, stone) {
            Some(proof) => [Outcome::Fail, Outcome::Success].map(|outcome| {
                let mut attempt = Attempt::bare(outcome, Basis::Read);
                attempt.rest_on(proof.clone());
                attempt
            }),
            None => chain::read(&position, stone, &budget).ok_or(no_stone)?.into(),
        };
        Ok(subject.reading(position.board().size().points(), attempts))
    }

    /// Where the stones lie together as a problem's do, [the group that it is about](Self::problem).
    /// In a game, the groups whose fate the next move or a ko decides, the largest first. They share
    /// half of the effort, so [`Reader::group`] may find out more about each.
    pub fn groups_at_stake(&self, position: &Position) -> Vec<Reading> {
        if is_problem(position.board()) {
            return Vec::from_iter(self.problem(position, None));
        }
        let mut readings = self.answers(position, self.effort / 2, at_stake::in_game);
        readings.retain(Reading::is_undecided);
        readings
    }

    /// The group that a position is about, if it is known to be a problem: of those that are shut in,
    /// one whose fate the next move decides, or else the largest. `owner` is whose it is, if known.
    pub fn problem(&self, position: &Position, owner: Option<Color>) -> Option<Reading> {
        let read = |reader: &GroupReader<'_>| Vec::from_iter(at_stake::in_problem(reader, owner));
        self.answers(position, self.effort, read).pop()
    }

    /// Reads with most of the effort, and shares out the rest for proofs and, in a game, for guesses.
    fn answers(
        &self,
        position: &Position,
        effort: usize,
        read: impl FnOnce(&GroupReader<'_>) -> Vec<Reading>,
    ) -> Vec<Reading> {
        self.with_groups(position, |reader| {
            let budget = reader.budget;
            let for_guesses = if reader.is_game() { effort / 3 } else { 0 };
            let readings = budget.lend(effort - for_guesses, || {
                let readings = budget.lend(budget.left() / 4 * 3, || read(reader));
                let certify = |(left, reading): (usize, Reading)| {
                    let certifier = Certifier::new(reader, &reading)?;
                    // A proof that is not found early is seldom found at all.
                    let most = effort / if reading.has_room_to_run { 100 } else { 3 };
                    Some(budget.lend(most.min(budget.left() / left), || certifier.certify(reading)))
                };
                Vec::from_iter((1..=readings.len()).rev().zip(readings).filter_map(certify))
            });
            let is_guess =
                |reading: &Reading| reading.basis() == Basis::Guess && !reading.has_room_to_run;
            let share = for_guesses / readings.iter().filter(|it| is_guess(it)).count().max(1);
            let improve = |reading| match is_guess(&reading) && share > 0 {
                true => budget.lend(share, || guess::improve(reader, reading)),
                false => reading,
            };
            readings.into_iter().map(improve).collect()
        })
    }

    fn with_groups<T>(&self, position: &Position, read: impl FnOnce(&GroupReader<'_>) -> T) -> T {
        let (rules, region) = (self.rules, self.region.as_ref());
        let setting = &Setting::new(position, rules);
        let report = |spent: usize| self.progress.hear(spent);
        let budget = &Budget::with_progress(self.effort, Some(&report));
        read(&GroupReader { position, rules, region, setting, budget, memory: &self.memory })
    }
}

/// The proof that needs no move: the stone passes Benson's test.
fn proof_of_eyes(position: &Position, rules: Rules, target: Point) -> Option<Proof> {
    let (start, walls, nodes) =
        (Reply { play: Move::Pass, next: None }, PointSet::new(), Vec::new());
    let certificate =
        Certificate { claim: Claim::Lives, target, walls, moves_first: false, start, nodes };
    certificate.check(position, rules).ok()
}

/// The stones of both colours that cannot be captured even if their owner always passes, by
/// Benson's algorithm. It takes microseconds, and reads no move.
pub fn pass_alive(board: &Board, rules: Rules) -> PointSet {
    Benson::new(board, rules.allows_suicide()).alive
}
