//! Puts the network's proposal to the reader, group by group.
//!
//! A group with two solid eyes or a wide territory needs no reading. The others get as much as the
//! network's doubt calls for.

use go_core::{Board, Color, Point, PointSet, Position, Rules};

use super::living::{LARGEST_EYE_SPACE, Living};
use crate::model::odds::{Odds, SURE};
use crate::read::life::fate::{self, Fate};
use crate::read::life::fight::has_japanese_rulings;
use crate::shape::borders::{is_problem, is_wide_open};
use crate::shape::connection::largest_chain;
use crate::shape::group::{Group, dead_groups};
use crate::shape::point_map::PointMap;
use crate::shape::survey::Survey;
use crate::tactics::attempt::Outcome;
use crate::tactics::budget::Budget;
use crate::tactics::chain;

/// The positions of a first look at a group: if the network is sure of it, if it is less than firm or
/// liberties decide, and if it is in doubt.
const GLANCE: usize = 30;
const LOOK: usize = 900;
const LONG_LOOK: usize = 9_000;
/// The same for dead stones, once the dame around them are filled.
const REVIVAL_LOOK: usize = 150;
/// A first look that finds a flaw may lead to so many times as much reading.
const FOLLOW_UP: usize = 30;
/// The most positions for one group, and in a game in play.
const EFFORT: usize = 12_000;
const IN_PLAY_EFFORT: usize = 500;
/// From these odds on, the network is seldom wrong.
const FIRM: Odds = 400;
/// In a race it is, up to these.
const FIRM_IN_RACE: Odds = 700;

/// Stones are worth reading if they are this many, enclose a point, or are in doubt.
const SMALLEST_GROUP: usize = 4;
/// Other dead stones get a glance if they are shut in on no more points than this.
const SMALL_SPACE: usize = 14;
/// Finding a fight costs as much as one position for so many points of the board.
const POINTS_PER_POSITION: usize = 8;

pub(super) struct ReadGroup {
    pub(super) color: Color,
    pub(super) stones: PointSet,
    pub(super) fate: Fate,
}

/// The network's proposal for a board.
pub(super) struct Proposal<'a> {
    pub(super) board: &'a Board,
    pub(super) rules: Rules,
    pub(super) dead: &'a PointSet,
    pub(super) odds: &'a PointMap<Odds>,
    pub(super) pass_alive: &'a PointSet,
}

/// Reads the groups that are shut in or in doubt, taking the proposal as right for all others.
pub(super) fn read_groups(proposal: &Proposal, budget: &Budget) -> Vec<ReadGroup> {
    let Proposal { board, dead, pass_alive, .. } = *proposal;
    let survey = Survey::new(board, dead);
    let living = &Living::new(board, &survey, pass_alive);
    let is_problem = is_problem(board);
    let is_in_play = !is_problem && is_wide_open(&survey);
    let examiner = Examiner { proposal, living, budget, is_problem, is_in_play };

    let is_weak = |group: &&Group| !living.is_secure(group) && group.stones.is_disjoint(pass_alive);
    let (_, dead_groups) = dead_groups(board, dead);
    let mut doubted: Vec<&Group> =
        living.groups.iter().filter(is_weak).chain(&dead_groups).collect();
    doubted.sort_by_key(|group| std::cmp::Reverse(group.stones.len()));

    let mut read: Vec<ReadGroup> = Vec::new();
    for group in doubted {
        let mut doomed = read.iter().filter(|larger| larger.fate == Fate::Dies);
        // Stones that kill from inside can be captured, but their capture saves nothing.
        if doomed.clone().any(|larger| group.stones.is_subset(&larger.stones_inside(board))) {
            continue;
        }
        let Some(found) = examiner.read(group) else { continue };
        let beside = board.size().surroundings(&group.stones);
        let is_sacrifice =
            found.fate == Fate::Dies && doomed.any(|larger| !larger.stones.is_disjoint(&beside));
        read.extend((!is_sacrifice).then_some(found));
    }
    read
}

/// Whether reading shows that a chain of the `dead` stones lives without a ko if it moves first,
/// the other marks being right.
pub(crate) fn can_come_to_life(
    board: &Board,
    rules: Rules,
    dead: &PointSet,
    stone: Point,
    budget: &Budget,
) -> bool {
    let Some(chain) = board.chain_at(stone) else { return false };
    let group = Group { color: chain.color(), stones: chain.stones(), eye_space: PointSet::new() };
    let position = Position::from_board(board.clone(), group.color);
    let (survey, pass_alive) = (Survey::new(board, dead), PointSet::new());
    let regions = Living::new(board, &survey, &pass_alive).fight(&position, &group, stone);
    let fate = fate::read(&position, rules, &regions, REVIVAL_LOOK, budget);
    matches!(fate, Some(Fate::Lives { .. } | Fate::Unsettled { is_ko: false, .. }))
}

struct Examiner<'a> {
    proposal: &'a Proposal<'a>,
    living: &'a Living<'a>,
    budget: &'a Budget<'a>,
    is_problem: bool,
    is_in_play: bool,
}

impl Examiner<'_> {
    fn read(&self, group: &Group) -> Option<ReadGroup> {
        let main_chain = largest_chain(&group.stones)?;
        let fate = self.read_chain(group, main_chain.first()?)?;
        let mut stones = group.stones.clone();

        // A group may give up its largest chain and live on, as when that is short of liberties.
        if fate == Fate::Dies
            && stones.is_disjoint(self.proposal.dead)
            && let Some(next) = largest_chain(&(&stones - &main_chain))
            && next.len() >= SMALLEST_GROUP
            && self.read_chain(group, next.first()?) != Some(Fate::Dies)
        {
            stones = main_chain;
        }
        Some(ReadGroup { color: group.color, stones, fate })
    }

    /// The fate of the group's chain at `target`.
    fn read_chain(&self, group: &Group, target: Point) -> Option<Fate> {
        let Proposal { board, rules, dead, .. } = *self.proposal;
        // In the middle of a game, most groups are too open to read out.
        if self.is_in_play && !self.living.is_hemmed_in(group) {
            return None;
        }
        self.budget.spend_many(board.size().area() / POINTS_PER_POSITION).then_some(())?;
        let is_dead = dead.contains(target);
        if is_dead
            && has_japanese_rulings(rules)
            && enables_new_stone(board, target, self.budget) == Some(true)
        {
            return Some(Fate::Lives { is_seki: true });
        }
        let challenger = if is_dead { group.color } else { group.color.opponent() };
        let position = Position::from_board(board.clone(), challenger);
        let (first_look, is_slight) = (
            self.first_look(group, target),
            group.stones.len() < SMALLEST_GROUP && group.eye_space.is_empty(),
        );
        let regions = match is_slight && first_look < LONG_LOOK && !self.living.is_in_race(group) {
            true => is_dead.then(|| self.living.enclosure(&position, target, SMALL_SPACE))??,
            false => self.living.fight(&position, group, target),
        };
        let effort =
            if self.is_in_play { IN_PLAY_EFFORT } else { EFFORT.min(first_look * FOLLOW_UP) };
        self.budget.lend(effort, || fate::read(&position, rules, &regions, first_look, self.budget))
    }

    /// The less sure the network is of a group, the longer is the search for a flaw in its proposal.
    fn first_look(&self, group: &Group, target: Point) -> usize {
        let Proposal { dead, odds, .. } = *self.proposal;
        let odds = if dead.contains(target) { odds[target] } else { -odds[target] };
        // A beginner will want to know why such a group is dead.
        let has_big_eye = dead.contains(target) && group.eye_space.len() > 2;
        if self.is_problem || odds < SURE {
            LONG_LOOK
        } else if odds < FIRM
            || has_big_eye
            || (odds < FIRM_IN_RACE && self.living.is_in_race(group))
        {
            LOOK
        } else {
            GLANCE
        }
    }
}

/// Whether a chain shares its last liberty with an enemy chain, and its capture would let its owner
/// take the captors in turn. The Japanese rules call such stones alive.
///
/// ```text
/// a X X O     If White takes four stones at a, Black plays where they stood and captures.
/// O X X O     If Black takes one, White captures five. So neither plays, and both stay.
/// X O O O
/// ```
fn enables_new_stone(board: &Board, stone: Point, budget: &Budget) -> Option<bool> {
    let chain = board.chain_at(stone).filter(|chain| chain.stone_count() > 1)?;
    let last = chain.atari_point()?;
    chain.neighbors().find(|foe| foe.atari_point() == Some(last))?;
    let mut position = Position::from_board(board.clone(), chain.color().opponent());
    position.play(last).ok()?;
    let (attack, _) = budget.lend(IN_PLAY_EFFORT, || chain::read(&position, last, budget))?;
    Some(attack.outcome == Outcome::Success && attack.is_read())
}

impl ReadGroup {
    /// The opponent's stones in the small eyes of the group.
    pub(super) fn stones_inside(&self, board: &Board) -> PointSet {
        let size = board.size();
        let is_eye = |space: &PointSet| {
            space.len() <= LARGEST_EYE_SPACE && size.surroundings(space).is_subset(&self.stones)
        };
        let inside = (size.points() - board.stones(self.color)).regions().filter(is_eye);
        inside.flatten().collect::<PointSet>() - board.empty_points()
    }
}

#[cfg(test)]
mod tests {
    use std::error::Error;

    use super::*;

    #[test]
    fn a_group_does_not_die_with_a_chain_that_it_can_give_up() -> Result<(), Box<dyn Error>> {
        // White's eleven stones on the left cannot connect out of atari. The rest has five in a row.
        let board: Board = "
            X O O O O O . O . O . . . . . O X
            X O O O O O O X X O O O O O O O X
            X X X X X X X X X X X X X X X X X
            . . . . . . . . . . . . . . . . ."
            .parse()?;
        let (none, odds) = (&PointSet::new(), &PointMap::new(board.size(), -SURE));
        let proposal =
            Proposal { board: &board, rules: Rules::JAPANESE, dead: none, odds, pass_alive: none };
        let read = read_groups(&proposal, &Budget::new(EFFORT));
        let dying = read.iter().filter(|group| group.fate == Fate::Dies);
        assert_eq!(dying.map(|group| group.stones.len()).collect::<Vec<usize>>(), [11]);
        Ok(())
    }
}
