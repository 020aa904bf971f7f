//! Dead stones that would come to life once the dame are filled, so that a move must be spent on them.
//!
//! ```text
//! O O O O O X .     Black's five stones inside are dead while White's lower chain has the liberty
//! x x x x O X .     at a. Once that is filled, White cannot play at b or c without being in
//! b c x O X X .     atari. So White must take the stones off in time, at the cost of two points.
//! O O O O a X .
//! X X X X X X .
//! ```

use go_core::{Chain, Color, Point, PointSet, Rules};

use super::marked::{Marked, chains_at};
use super::protection::{Protection, Repairs};
use crate::mark::readings::can_come_to_life;
use crate::tactics::budget::Budget;

/// A wall with more liberties has time to take the stones off.
const MOST_WALL_LIBERTIES: usize = 3;
/// Dead stones with more liberties are not read.
const MOST_LIBERTIES: usize = 4;
/// The positions for one reading, and for all of one player's.
const EFFORT: usize = 1_000;
const TOTAL_EFFORT: usize = 4_000;
/// Setting a reading up costs as much as this many of its positions.
const POSITIONS_PER_READING: usize = 20;

/// The moves that keep dead the stones in the territory of `color`. A guess is not heeded.
pub(super) fn keep_dead(marked: &Marked, color: Color, rules: Rules) -> Repairs {
    let (walls, budget) = (marked.walls(color), Budget::new(TOTAL_EFFORT));
    let territory = &marked.survey.enclosed[color];
    let (mut repairs, mut after) = (Repairs::default(), marked.clone());
    for chain in chains_at(marked.board(), marked.around(&walls) & &marked.dead & territory) {
        let Some((stone, wall)) = chain.stones().first().zip(short_wall(chain, &walls)) else {
            continue;
        };
        let can_live = |marked: &Marked| {
            let read = || can_come_to_life(marked.board(), rules, &marked.dead, stone, &budget);
            marked.dead.contains(stone)
                && budget.spend_many(POSITIONS_PER_READING)
                && budget.lend(EFFORT, read)
        };
        if !can_live(&after) {
            continue;
        }
        let liberties = chain.liberties() | wall.liberties();
        let near = (marked.around(&liberties) | liberties) & territory;
        let is_enough = |&point: &Point| {
            after.after(color, point).is_some_and(|next| !can_live(&next) && budget.left() > 0)
        };
        let moves = match (near & after.board().empty_points()).iter().find(is_enough) {
            Some(point) => PointSet::from_iter([point]),
            None => after.liberties(stone),
        };
        for point in moves {
            match wall.stones().first().filter(|_| after.play(color, point)) {
                Some(target) => repairs.moves.push(Protection { point, target }),
                None => repairs.lost |= wall.stones(),
            }
        }
    }
    repairs
}

/// The largest of the `walls` that has few liberties, and shares some with the `dead` chain.
fn short_wall<'a>(dead: Chain<'a>, walls: &PointSet) -> Option<Chain<'a>> {
    let liberties = Some(dead.liberties()).filter(|liberties| liberties.len() <= MOST_LIBERTIES)?;
    let is_short = |wall: &Chain<'_>| {
        wall.liberty_count() <= MOST_WALL_LIBERTIES
            && wall.stones().is_subset(walls)
            && !wall.liberties().is_disjoint(&liberties)
    };
    dead.neighbors().filter(is_short).max_by_key(|wall| wall.stone_count())
}
