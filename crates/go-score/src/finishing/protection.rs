//! The fewest moves that keep a player's walls from being captured.

use go_core::{Color, Point, PointSet};

use super::budget::Budget;
use super::reading::Reader;
use super::stage::Stage;
use super::tactics::{chains_at, escapes, foes, is_in_atari, is_snapback};
use crate::survey::Survey;

/// The most moves spent on one threat, as when dead stones must be taken off after all.
const LONGEST_CURE: usize = 4;
/// The most liberties of a wall whose race against dead stones is read out.
const LONGEST_RACE: usize = 5;
/// Threats further apart than this have no cure in common.
const REACH: usize = 5;

/// A protective move, and a stone of the chain that needs it.
#[derive(Clone, Copy)]
pub(super) struct Protection {
    pub(super) point: Point,
    pub(super) target: Point,
}

/// The move that gets a wall of `color` out of atari: on a dame if it can, and with most liberties.
pub(super) fn answer_atari(stage: &Stage, survey: &Survey, color: Color) -> Option<Protection> {
    stage.front(color).into_iter().find_map(|target| {
        let chain = stage.board().chain_at(target)?;
        let capture = chain.atari_point()?;
        let mut taken = stage.clone();
        taken.give_turn_to(color.opponent());
        let effect = taken.position.play(capture).ok()?;
        if is_snapback(taken.board(), capture, &effect) {
            return None;
        }
        let rated = escapes(stage.board(), chain).into_iter().filter_map(|point| {
            let liberties = stage.after(color, point)?.liberties(target).len();
            (liberties > 1).then_some((survey.neutral.contains(point), liberties, point))
        });
        rated.max().map(|(.., point)| Protection { point, target })
    })
}

/// Moves that leave no wall of `color` open to capture, but for those that nothing can save.
pub(super) fn protect(
    stage: &Stage,
    survey: &Survey,
    color: Color,
    budget: &Budget,
) -> Vec<Protection> {
    let walls = stage.walls(color);
    let targets: Vec<Point> =
        chains_at(stage.board(), walls.clone()).filter_map(|wall| wall.stones().first()).collect();
    let mut guard = Guard { reader: Reader { defender: color, walls, budget }, survey };
    let mut stage = stage.clone();
    let mut threats = guard.threats(&stage, targets);
    let mut protections = Vec::new();
    while let Some(threat) = threats.pop() {
        let target = threat.target;
        match (1..=LONGEST_CURE).find_map(|moves| guard.cure(&stage, threat, &threats, moves)) {
            Some(cure) => {
                protections
                    .extend(cure.points.into_iter().map(|point| Protection { point, target }));
                (stage, threats) = (cure.stage, cure.threats_left);
            }
            None => {
                guard.reader.walls -= stage.living(color).region_at(target);
                threats = guard.threats(&stage, threats.iter().map(|other| other.target));
            }
        }
    }
    protections
}

#[derive(Clone, Copy)]
struct Threat {
    target: Point,
    attack: Point,
}

struct Cure {
    points: Vec<Point>,
    stage: Stage,
    threats_left: Vec<Threat>,
}

struct Guard<'a> {
    reader: Reader<'a>,
    survey: &'a Survey,
}

impl Guard<'_> {
    fn threats(&self, stage: &Stage, targets: impl IntoIterator<Item = Point>) -> Vec<Threat> {
        targets.into_iter().filter_map(|target| self.threat(stage, target)).collect()
    }

    fn threat(&self, stage: &Stage, target: Point) -> Option<Threat> {
        let wall = stage.board().chain_at(target)?;
        let liberties = wall.liberties().len();
        let is_in_race = (4..=LONGEST_RACE).contains(&liberties)
            && foes(stage.board(), &wall.stones()).any(|foe| {
                foe.stones().is_subset(&stage.dead) && foe.liberties().len() + 1 >= liberties
            });
        let quiet_moves = if is_in_race { liberties - 2 } else { 1 };
        let attack = self.reader.attack_on(&stage.position, target, quiet_moves)?;
        Some(Threat { target, attack })
    }

    /// At most so many moves that end `threat`, and as many of the `others` as can be.
    fn cure(&self, stage: &Stage, threat: Threat, others: &[Threat], moves: usize) -> Option<Cure> {
        let mut best: Option<Cure> = None;
        for point in self.candidates(stage, threat, moves == 1) {
            let Some(cure) = self.cure_from(point, stage, threat, others, moves) else { continue };
            let is_complete =
                cure.threats_left.iter().all(|other| distance(other.attack, point) > REACH);
            if best.as_ref().is_none_or(|best| self.cost(&cure) < self.cost(best)) {
                best = Some(cure);
            }
            if is_complete {
                break;
            }
        }
        best
    }

    fn cure_from(
        &self,
        point: Point,
        stage: &Stage,
        threat: Threat,
        others: &[Threat],
        moves: usize,
    ) -> Option<Cure> {
        let stage =
            stage.after(self.reader.defender, point).filter(|_| self.reader.budget.spend())?;
        match self.threat(&stage, threat.target) {
            None if !is_in_atari(stage.board(), point) => {
                let threats_left = self.threats(&stage, others.iter().map(|other| other.target));
                Some(Cure { points: vec![point], stage, threats_left })
            }
            Some(threat) if moves > 1 => {
                let mut cure = self.cure(&stage, threat, others, moves - 1)?;
                cure.points.insert(0, point);
                Some(cure)
            }
            _ => None,
        }
    }

    /// Dame come first, as they cost nothing. The last move of a cure may stand a little way off.
    fn candidates(&self, stage: &Stage, threat: Threat, is_last: bool) -> Vec<Point> {
        let mut points = self.reader.defences(stage.board(), threat.target, threat.attack);
        if is_last {
            let close: PointSet = points.iter().copied().collect();
            points.extend(stage.around(&close) & stage.board().empty_points());
        }
        points.retain(|&point| {
            !self.survey.enclosed[self.reader.defender.opponent()].contains(point)
        });
        points.sort_by_key(|&point| !self.survey.neutral.contains(point));
        points
    }

    /// In points, if each threat that is left takes one.
    fn cost(&self, cure: &Cure) -> usize {
        let inside = cure.points.iter().filter(|&&point| !self.survey.neutral.contains(point));
        inside.count() + cure.threats_left.len()
    }
}

fn distance(from: Point, to: Point) -> usize {
    from.row().abs_diff(to.row()) + from.column().abs_diff(to.column())
}
