//! The stones that a question is about, with their liberties and eyes.

use std::cmp::Reverse;

use go_core::{Board, Color, Point, PointSet};

use super::reading::Reading;
use crate::shape::connection::units;
use crate::shape::eyes::EyeCounter;
use crate::shape::group::dead_groups;
use crate::tactics::attempt::Attempt;

/// Each takes a search of its own.
const MOST_OTHER_CHAINS: usize = 2;

#[derive(Clone)]
pub(crate) struct Subject {
    pub(crate) color: Color,
    /// A stone of the chain that is read first.
    pub(crate) target: Point,
    /// A stone each of the chains by which a group may live if it gives up the target's.
    pub(crate) other_chains: Vec<Point>,
    pub(crate) stones: PointSet,
    liberties: PointSet,
    eyes: PointSet,
    false_eyes: PointSet,
}

impl Subject {
    pub(crate) fn chain(board: &Board, stone: Point) -> Option<Self> {
        let chain = board.chain_at(stone)?;
        Some(Self::new(board, chain.color(), stone, |_| chain.stones()))
    }

    /// The target is the largest chain that is firmly joined to `stone`.
    /// Stones that can be cut off from a larger chain are a group of their own.
    pub(crate) fn group(board: &Board, stone: Point) -> Option<Self> {
        let color = board.get(stone)?;
        let unit = units(board, color).find(|unit| unit.contains(stone))?;
        let chain = unit.regions().max_by_key(|chain| (chain.len(), chain.contains(stone)))?;
        let target = if chain.contains(stone) { stone } else { chain.first()? };
        let subject = Self::new(board, color, target, |group| {
            let is_main = group.regions().all(|other| other.len() <= chain.len());
            if is_main { group | &unit } else { unit.clone() }
        });
        let mut others: Vec<PointSet> = (&subject.stones - &chain).regions().collect();
        others.sort_by_key(|other| Reverse((other.contains(stone), other.len())));
        let other_chains = others.iter().filter_map(PointSet::first).take(MOST_OTHER_CHAINS);
        Some(Self { other_chains: other_chains.collect(), ..subject })
    }

    /// `choose` picks the stones, given those of the target's group.
    pub(super) fn new(
        board: &Board,
        color: Color,
        target: Point,
        choose: impl FnOnce(&PointSet) -> PointSet,
    ) -> Self {
        let (survey, groups) = dead_groups(board, board.stones(color));
        let group = groups.into_iter().find(|group| group.stones.contains(target));
        let (stones, space) =
            group.map(|group| (group.stones, group.eye_space)).unwrap_or_default();
        let stones = choose(&stones);
        let beside = board.size().surroundings(&stones);
        let space: PointSet =
            space.regions().filter(|eye| !eye.is_disjoint(&beside)).flatten().collect();
        let false_eyes = &EyeCounter::new(&survey).false_eyes[color] & &space;
        let liberties = beside & board.empty_points();
        let (eyes, other_chains) = (space - &false_eyes, Vec::new());
        Self { color, target, other_chains, stones, liberties, eyes, false_eyes }
    }

    pub(crate) fn reading(&self, region: PointSet, [attack, defence]: [Attempt; 2]) -> Reading {
        let Self { color, target, stones, liberties, eyes, false_eyes, .. } = self.clone();
        Reading {
            color,
            target,
            stones,
            liberties,
            eyes,
            false_eyes,
            region,
            attack,
            defence,
            given_up: None,
            has_room_to_run: false,
        }
    }
}
