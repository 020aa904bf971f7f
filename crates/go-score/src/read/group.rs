//! The fate of a group, from several readings that check one another.

use go_core::{Point, PointSet, Position, Rules};

use super::life::region::{Bounds, Regions};
use super::life::setting::Setting;
use super::life::terms::Side;
use super::life::{self, weights};
use super::reading::Reading;
use super::subject::Subject;
use crate::shape::benson::Proof;
use crate::tactics::attempt::{Attempt, Basis, Outcome};
use crate::tactics::budget::Budget;

#[derive(Clone, Copy)]
pub(super) struct GroupReader<'a> {
    pub(super) position: &'a Position,
    pub(super) rules: Rules,
    /// The caller's choice, if any.
    pub(super) region: Option<&'a PointSet>,
    pub(super) setting: &'a Setting,
    pub(super) budget: &'a Budget<'a>,
}

impl GroupReader<'_> {
    /// `None` if there is no stone.
    pub(super) fn read(&self, stone: Point) -> Option<Reading> {
        let _span = tracing::debug_span!("read group").entered();
        let subject = Subject::group(self.position.board(), stone)?;
        Some(self.proved(&subject, stone).unwrap_or_else(|| self.searched(&subject)))
    }

    /// By Benson's test.
    fn proved(&self, subject: &Subject, stone: Point) -> Option<Reading> {
        let board = self.position.board();
        let Proof { alive, territory } = Proof::new(board, self.rules.allows_suicide());
        let (settled, outcomes) = match (alive.contains(stone), territory.contains(stone)) {
            (true, _) => (alive, [Outcome::Fail, Outcome::Success]),
            (_, true) => (territory, [Outcome::Success, Outcome::Fail]),
            _ => return None,
        };
        let attempts = outcomes.map(|outcome| Attempt::bare(outcome, Basis::Proved));
        let subject = Subject::new(board, subject.color, stone, |_| &subject.stones & &settled);
        Some(subject.reading(board.size().points(), attempts))
    }

    fn searched(&self, subject: &Subject) -> Reading {
        let usual = self.regions(subject, subject.target);
        let [attack, defence] =
            life::read(self.position, self.rules, &usual, weights::network(), self.budget);
        let reading = subject.reading(usual.full.points, [attack, defence]);
        self.with_target_given_up(subject, &reading)
            .or_else(|| self.with_more_room(subject, &reading))
            .unwrap_or(reading)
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
            let mut next = self.position.clone().with_suicide(self.rules.allows_suicide());
            next.play_as(subject.color.opponent(), attack.key_move?).ok()?;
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

    /// A region that is too small errs toward death, as the defender may not leave it. If a wider
    /// one disagrees with the `first` reading, neither is to be trusted.
    fn with_more_room(&self, subject: &Subject, first: &Reading) -> Option<Reading> {
        let is_dead = first.defence.outcome == Outcome::Fail && first.defence.is_read();
        if !is_dead || self.region.is_some() {
            return None;
        }
        let Subject { color, target, .. } = *subject;
        let wide = Regions::find(self.position, color, target, self.setting, Bounds::Wide);
        if wide.full.points == first.region {
            return None;
        }
        let defence =
            self.budget.lend(self.budget.left() / 2, || self.attempt(&wide, Side::Defender));
        (defence.outcome != Outcome::Fail && defence.is_read()).then(|| {
            let attempts = [self.attempt(&wide, Side::Attacker), defence];
            subject.reading(wide.full.points, attempts.map(Attempt::into_guess))
        })
    }

    fn regions(&self, subject: &Subject, target: Point) -> Regions {
        let bounds = self.region.map_or(Bounds::Usual, Bounds::Given);
        Regions::find(self.position, subject.color, target, self.setting, bounds)
    }

    fn attempt(&self, regions: &Regions, side: Side) -> Attempt {
        life::attempt(self.position, self.rules, regions, side, self.budget)
    }
}
