//! Puts into words why a chain lives or dies, once it is settled which do.
//!
//! A reason is given only if it can be seen on the board, or if the fate was read out and the
//! shape that is named is there. Anything else is the network's guess, and says so.

use go_core::{Board, PointSet, Position, Rules};

use super::bent_four::is_bent_four;
use super::readings::ReadGroup;
use super::verdict::Reason;
use crate::read::life::fate::Fate;
use crate::read::life::fight::has_japanese_rulings;
use crate::shape::benson::Benson;
use crate::shape::eyes::{EyeCounter, Eyes};
use crate::shape::group::{Group, dead_groups, groups};
use crate::shape::nakade::{self, is_dead_shape};
use crate::shape::point_map::PointMap;
use crate::shape::race::rivals;
use crate::shape::survey::Survey;
use crate::tactics::attempt::Outcome;
use crate::tactics::budget::Budget;
use crate::tactics::chain;

/// Dead stones with no more liberties than this are read for a plain capture, with this effort.
const FEW_LIBERTIES: usize = 2;
const CAPTURE_EFFORT: usize = 150;
/// So few stones, or stones with so little room, plainly cannot enclose two eyes.
const CRAMPED: usize = 3;

/// The reason of each stone.
pub(super) fn explain(
    board: &Board,
    dead: &PointSet,
    read: &[ReadGroup],
    proof: &Benson,
    rules: Rules,
) -> PointMap<Reason> {
    let mut reasons = PointMap::new(board.size(), Reason::Guessed);
    let fate =
        |group: &Group| read.iter().find(|read| read.stones == group.stones).map(|read| read.fate);

    let survey = Survey::new(board, dead);
    let counter = EyeCounter::new(&survey);
    for group in groups(&survey) {
        reasons.fill(&group.stones, why_alive(&survey, &counter, &group, fate(&group)));
    }
    // Its group's eyes do not speak for a chain that can be taken first.
    for chain in board.chains().filter(|chain| chain.atari_point().is_some()) {
        let stones = chain.stones() - dead;
        if stones.first().is_some_and(|stone| reasons[stone] != Reason::SharesLiberties) {
            reasons.fill(&stones, Reason::NotSurrounded);
        }
    }
    reasons.fill(&proof.alive, Reason::TwoEyes);

    let (survey, dead_groups) = dead_groups(board, dead);
    let standing =
        Standing { board, rules, dead, counter: EyeCounter::new(&survey), survey: &survey };
    for group in dead_groups {
        if fate(&group) == Some(Fate::Dies) && !group.stones.is_subset(&proof.territory) {
            reasons.fill(&group.stones, standing.why_dead(&group));
            continue;
        }
        for stones in group.stones.regions() {
            if stones.is_subset(&proof.territory) {
                reasons.fill(&stones, Reason::NoRoomForTwoEyes);
            } else if cannot_escape(board, &stones) {
                reasons.fill(&stones, Reason::CannotEscape);
            }
        }
    }
    reasons
}

fn why_alive(survey: &Survey, counter: &EyeCounter, group: &Group, fate: Option<Fate>) -> Reason {
    let is_wide = |eye: PointSet| (eye - &survey.dead).len() > nakade::LARGEST + 2;
    match (fate, counter.eyes(group)) {
        (Some(Fate::Lives { is_seki: true }), _) => Reason::SharesLiberties,
        (None, _) if counter.has_two_solid_eyes(group) => Reason::TwoEyes,
        (Some(Fate::Lives { .. }), Eyes::Two) => Reason::TwoEyes,
        (Some(Fate::Lives { .. }), Eyes::RoomForTwo) => Reason::RoomForTwoEyes,
        (Some(Fate::Lives { .. }), _) => Reason::CannotBeCaptured,
        (None, Eyes::Two | Eyes::RoomForTwo) if group.eye_space.regions().any(is_wide) => {
            Reason::RoomForTwoEyes
        }
        _ if group.is_shut_in(survey) => Reason::Guessed,
        _ => Reason::NotSurrounded,
    }
}

/// Whether reading shows that a chain is captured even if its owner moves first.
fn cannot_escape(board: &Board, stones: &PointSet) -> bool {
    let read = || {
        let stone = stones.first()?;
        let chain = board.chain_at(stone).filter(|chain| chain.liberty_count() <= FEW_LIBERTIES)?;
        let position = Position::from_board(board.clone(), chain.color());
        chain::read(&position, stone, &Budget::new(CAPTURE_EFFORT))
    };
    read().is_some_and(|(_, defence)| defence.outcome == Outcome::Fail && defence.is_read())
}

/// The board with its dead groups still on it.
struct Standing<'a> {
    board: &'a Board,
    rules: Rules,
    survey: &'a Survey,
    dead: &'a PointSet,
    counter: EyeCounter<'a>,
}

impl Standing<'_> {
    /// What can be seen of a group that was read out as dead.
    fn why_dead(&self, group: &Group) -> Reason {
        let size = self.board.size();
        let false_eyes = &group.eye_space & &self.counter.false_eyes[group.color];
        let real_space = &group.eye_space - &false_eyes;
        let is_one_eye = real_space.regions().count() == 1;
        if has_japanese_rulings(self.rules) && is_bent_four(self.board, group.color, &real_space) {
            Reason::BentFour
        } else if self.is_behind_in_race(group) {
            Reason::LosesCapturingRace
        } else if is_one_eye && real_space.len() > 2 && is_dead_shape(size, &real_space) {
            Reason::DeadShape
        } else if is_one_eye && !false_eyes.is_empty() {
            Reason::FalseEye
        } else if group.is_shut_in(self.survey)
            && real_space.len() <= 2
            && real_space.regions().count() < 2
            && (self.room(group) <= CRAMPED || group.stones.len() < CRAMPED)
        {
            Reason::NoRoomForTwoEyes
        } else {
            Reason::CannotMakeTwoEyes
        }
    }

    /// The empty points that it reaches, whether or not it encloses them alone.
    fn room(&self, group: &Group) -> usize {
        let (empty, beside) = (self.board.empty_points(), self.survey.around(&group.stones));
        empty.regions().filter(|space| !space.is_disjoint(&beside)).map(|space| space.len()).sum()
    }

    /// Whether a group has a rival with at least as many liberties, or with the larger eye.
    fn is_behind_in_race(&self, group: &Group) -> bool {
        let liberties =
            |stones: &PointSet| (self.survey.around(stones) & self.board.empty_points()).len();
        let mut rivals = rivals(self.board, self.dead, group);
        // Stones inside the group's own eye are a nakade.
        rivals.retain(|rival| !rival.stones.is_subset(&group.eye_space));
        rivals.iter().any(|rival| {
            liberties(&rival.stones) >= liberties(&group.stones)
                || rival.eye_space.len() > group.eye_space.len()
        })
    }
}
