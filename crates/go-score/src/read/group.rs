//! The fate of a group, from several readings that check one another.

use std::cmp::Reverse;

use go_core::{Board, Color, Move, Point, PointSet, Position, Rules};

use super::life::region::{Bounds, Regions};
use super::life::setting::Setting;
use super::life::study::Study;
use super::life::terms::Side;
use super::memory::Memory;
use super::reading::Reading;
use super::subject::Subject;
use crate::model::forecast::Forecast;
use crate::shape::benson::Benson;
use crate::shape::borders::is_problem;
use crate::tactics::attempt::{Attempt, Basis, Outcome};
use crate::tactics::budget::Budget;

/// A wall with so many liberties is not worth attacking.
const SAFE_LIBERTIES: usize = 5;
/// Each takes a reading.
const MOST_WALL_MOVES: usize = 4;
/// A board of fewer points holds a composed position.
const SMALLEST_GAME: usize = 81;
/// An open group is not read if the network gives it such prospects, out of 100, although it is attacked first.
const ROOM_TO_RUN: i32 = 70;
/// Reading any other open group can only suggest a move, and gets this share of the effort.
const OPEN_SHARE: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct GroupReader<'a> {
    pub(super) position: &'a Position,
    pub(super) rules: Rules,
    /// The caller's choice, if any.
    pub(super) region: Option<&'a PointSet>,
    pub(super) setting: &'a Setting,
    pub(super) budget: &'a Budget<'a>,
    pub(super) memory: &'a Memory,
}

impl GroupReader<'_> {
    /// By reading alone. `None` if there is no stone.
    pub(super) fn read(&self, stone: Point) -> Option<Reading> {
        let _span = tracing::debug_span!("read group").entered();
        let subject = Subject::group(self.position.board(), stone)?;
        if let Some(reading) = self.settled(&subject, stone) {
            return Some(reading);
        }
        if !self.is_game() {
            return Some(self.searched(&subject));
        }
        let region = self.regions(&subject, subject.target).full;
        if !region.is_open {
            return Some(self.searched(&subject));
        }
        let attacked = Forecast::new(&self.with_turn(subject.color.opponent()));
        if attacked.prospects(subject.color, subject.target) < ROOM_TO_RUN {
            return Some(
                self.budget.lend(self.budget.left() / OPEN_SHARE, || self.searched(&subject)),
            );
        }
        let attempts = [Outcome::Fail, Outcome::Success].map(|it| Attempt::bare(it, Basis::Guess));
        Some(Reading { has_room_to_run: true, ..subject.reading(region.points, attempts) })
    }

    /// Whether the position is like those that the board network learnt from.
    pub(super) fn is_game(&self) -> bool {
        let board = self.position.board();
        self.region.is_none() && board.size().area() >= SMALLEST_GAME && !is_problem(board)
    }

    /// The position with this player on turn, after a pass if need be.
    pub(super) fn with_turn(&self, mover: Color) -> Position {
        let mut position = self.position.clone().with_suicide(self.rules.allows_suicide());
        if position.to_move() != mover {
            // A pass is always legal.
            _ = position.play(Move::Pass);
        }
        position
    }

    /// By Benson's test.
    fn settled(&self, subject: &Subject, stone: Point) -> Option<Reading> {
        let board = self.position.board();
        let Benson { alive, territory } = Benson::new(board, self.rules.allows_suicide());
        let (settled, outcomes) = match (alive.contains(stone), territory.contains(stone)) {
            (true, _) => (alive, [Outcome::Fail, Outcome::Success]),
            (_, true) => (territory, [Outcome::Success, Outcome::Fail]),
            _ => return None,
        };
        let attempts = outcomes.map(|outcome| Attempt::bare(outcome, Basis::Read));
        let subject = Subject::new(board, subject.color, stone, |_| &subject.stones & &settled);
        Some(subject.reading(board.size().points(), attempts))
    }

    fn searched(&self, subject: &Subject) -> Reading {
        let reading = self.studying(subject, |study| {
            let attempts = study.attempts(self.position, self.budget);
            subject.reading(study.regions.full.points.clone(), attempts)
        });
        self.with_target_given_up(subject, &reading)
            .or_else(|| self.with_wall_attacked(subject, &reading))
            .unwrap_or(reading)
    }

    /// Hands over the study of the subject's fight: the last one, if that knows the position.
    pub(super) fn studying<T>(&self, subject: &Subject, work: impl FnOnce(&mut Study) -> T) -> T {
        let known = self.memory.take().filter(|study| study.knows(self.position, subject.target));
        let mut study = known.unwrap_or_else(|| self.study(self.regions(subject, subject.target)));
        let result = work(&mut study);
        self.memory.keep(study);
        result
    }

    /// A better fate than the `first` reading's, if the group has one by another of its chains.
    fn with_target_given_up(&self, subject: &Subject, first: &Reading) -> Option<Reading> {
        let (attack, defence) = (&first.attack, &first.defence);
        let (regions, attempts) = if defence.outcome != Outcome::Success && defence.is_read() {
            let (stone, defence) = self.surviving_chain(subject, defence.outcome)?;
            let regions = self.regions(subject, stone).shut_in(self.position)?;
            let other = self.attempt(&regions, Side::Attacker);
            (
                regions,
                [if other.outcome <= attack.outcome { other } else { attack.clone() }, defence],
            )
        } else if attack.outcome == Outcome::Success && attack.is_read() {
            let next = self.after(subject.color.opponent(), attack.key_move?.into())?;
            let later = GroupReader { position: &next, ..*self };
            let (stone, _) = later.surviving_chain(subject, Outcome::Fail)?;
            let regions = self.regions(subject, stone).shut_in(self.position)?;
            // A move that kills this chain need not kill the target too.
            let other = self.attempt(&regions, Side::Attacker);
            let other = if other.outcome == Outcome::Fail { other } else { other.into_guess() };
            (regions, [other, defence.clone()])
        } else {
            return None;
        };
        let reading = subject.reading(regions.full.points | &first.region, attempts);
        Some(Reading { given_up: Some(subject.target), ..reading })
    }

    /// A chain other than the target whose defence does better than `to_beat`, by eyes.
    fn surviving_chain(&self, subject: &Subject, to_beat: Outcome) -> Option<(Point, Attempt)> {
        let stands = |&stone: &Point| self.position.board().get(stone) == Some(subject.color);
        subject.other_chains.iter().copied().filter(stands).find_map(|stone| {
            let regions = self.regions(subject, stone).shut_in(self.position)?;
            let share = self.budget.left() / 4;
            let defence = self.budget.lend(share, || self.attempt(&regions, Side::Defender));
            (defence.outcome > to_beat && defence.is_read()).then_some((stone, defence))
        })
    }

    /// A region leaves out what lies behind its walls, but one that is found after a move against
    /// them takes it in. If that disagrees with the `first` reading, neither is to be trusted.
    fn with_wall_attacked(&self, subject: &Subject, first: &Reading) -> Option<Reading> {
        let is_dead = first.defence.outcome == Outcome::Fail && first.defence.is_read();
        if !is_dead || self.region.is_some() {
            return None;
        }
        let (color, budget) = (subject.color, self.budget);
        let moves = moves_against_walls(self.position.board(), subject);
        moves.into_iter().take(MOST_WALL_MOVES).find_map(|point| {
            let next = self.after(color, point.into())?;
            let later = GroupReader { position: &next, ..*self };
            let mut study = later.study(later.regions(subject, subject.target));
            budget.lend(budget.left() / 3, || study.resists(&next, budget)).then_some(())?;
            let reply = study.attempt(&next, Side::Attacker, budget);
            let outcome =
                if reply.outcome == Outcome::Fail { Outcome::Success } else { Outcome::Ko };
            let line = [&[(color, point.into())], reply.line()].concat();
            let attempts = [first.attack.clone(), Attempt { outcome, line, ..reply }];
            let attempts = attempts.map(|attempt| attempt.with_key_move().into_guess());
            Some(subject.reading(study.regions.full.points | &first.region, attempts))
        })
    }

    /// The position after a move, if it is legal.
    pub(super) fn after(&self, color: Color, play: Move) -> Option<Position> {
        let mut next = self.position.clone().with_suicide(self.rules.allows_suicide());
        next.play_as(color, play).ok().map(|_| next)
    }

    pub(super) fn regions(&self, subject: &Subject, target: Point) -> Regions {
        let bounds = self.region.map_or(Bounds::Usual, Bounds::Given);
        Regions::find(self.position, subject.color, target, self.setting, bounds)
    }

    fn study(&self, regions: Regions) -> Study {
        Study::new(self.position.board(), self.rules, regions)
    }

    fn attempt(&self, regions: &Regions, side: Side) -> Attempt {
        self.study(regions.clone()).attempt(self.position, side, self.budget)
    }
}

/// The points beyond a group's liberties that take one from a wall with few, the most threatening first.
fn moves_against_walls(board: &Board, subject: &Subject) -> Vec<Point> {
    let size = board.size();
    let beside = size.surroundings(&subject.stones);
    let beyond = (size.surroundings(&beside) & board.empty_points()) - beside;
    let threat = |point: Point| -> usize {
        let chains = size.neighbors(point).filter_map(|next| board.chain_at(next));
        let walls = chains.filter(|chain| chain.color() != subject.color);
        walls.map(|wall| SAFE_LIBERTIES.saturating_sub(wall.liberty_count())).sum()
    };
    let mut moves: Vec<Point> = beyond.iter().filter(|&point| threat(point) > 0).collect();
    moves.sort_by_key(|&point| Reverse(threat(point)));
    moves
}
