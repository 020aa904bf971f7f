//! The last kos of a game, and who has the threats to win them.

use go_core::{Color, Point, PointSet};

use super::marked::{Marked, chains_at};
use crate::tactics::attempt::Outcome;
use crate::tactics::budget::Budget;
use crate::tactics::chain;

/// A chain with more liberties is seldom threatened by one move.
const FEW_LIBERTIES: usize = 3;
/// For each threat.
const EFFORT: usize = 300;

/// The stones that one side could take in a ko between living groups.
pub(super) fn open(marked: &Marked) -> PointSet {
    let board = marked.board();
    let is_in_ko = |&stone: &Point| {
        let lone = board.chain_at(stone).filter(|chain| chain.stone_count() == 1);
        let taker =
            lone.and_then(|lone| board.prospect(lone.color().opponent(), lone.atari_point()?));
        taker.is_some_and(|taker| {
            (taker.stone_count(), taker.capture_count()) == (1, 1) && taker.is_self_atari()
        })
    };
    Color::ALL.into_iter().flat_map(|color| marked.front(color)).filter(is_in_ko).collect()
}

/// The stone of the only open ko, if the player on turn can take it and its holder has no threat. Where
/// both have threats, professionals stop only once the ko is decided, and mostly for its holder.
pub(super) fn lost(marked: &Marked) -> Option<Point> {
    let (open, taker) = (open(marked) - &marked.seki, marked.position.to_move());
    let stone = open.first().filter(|_| open.len() == 1)?;
    if marked.board().get(stone) == Some(taker) {
        return None;
    }
    let may_take = marked.position.ko().is_none() || has_threat(marked, taker, stone);
    (may_take && !has_threat(marked, taker.opponent(), stone)).then_some(stone)
}

/// Whether `color` could capture a living chain, away from the ko, with two moves in a row.
fn has_threat(marked: &Marked, color: Color, ko: Point) -> bool {
    let ko = marked.around(&marked.liberties(ko));
    let chains = chains_at(marked.board(), marked.living(color.opponent()).clone());
    let mut weak =
        chains.filter(|it| it.liberty_count() <= FEW_LIBERTIES && it.stones().is_disjoint(&ko));
    let is_threat = |stone: Point, point: Point| {
        let mut next = marked.clone();
        next.position.play_as(color, point).ok()?;
        next.give_turn_to(color);
        let (attack, _) = chain::read(&next.position, stone, &Budget::new(EFFORT))?;
        Some(attack.outcome == Outcome::Success)
    };
    weak.any(|chain| {
        let stone = chain.stones().first();
        chain
            .liberties()
            .iter()
            .any(|point| stone.and_then(|it| is_threat(it, point)) == Some(true))
    })
}
