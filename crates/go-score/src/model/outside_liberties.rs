//! What is left of some stones once the attacker has filled every liberty that it safely can.
//!
//! Players leave outside liberties open, so this shows a seki, a nakade or a false eye as it would
//! look when nothing else is left to play.

use go_core::{Color, Point, PointSet, Position};

use crate::tactics::ladder::is_self_atari;

/// Stones with more liberties than this are left alone, and filling stops after twice as many moves.
const MOST_LIBERTIES: usize = 10;

pub(super) struct Filled {
    position: Position,
    attacker: Color,
    /// The attacked stones that are still on the board.
    pub(super) survivors: PointSet,
}

impl Filled {
    /// The player to move attacks, and the owner of `stones` always passes.
    pub(super) fn new(position: &Position, stones: &PointSet) -> Option<Self> {
        let attacker = position.to_move();
        let mut filled = Self { position: position.clone(), attacker, survivors: stones.clone() };
        if filled.liberties().len() > MOST_LIBERTIES {
            return None;
        }
        for _ in 0..2 * MOST_LIBERTIES {
            let Some(point) = filled.next_move() else { break };
            filled.survivors -= filled.position.play_as(attacker, point).ok()?.captured();
        }
        Some(filled)
    }

    pub(super) fn liberties(&self) -> PointSet {
        self.liberties_of(&self.survivors)
    }

    /// For each liberty that the attacker may still fill, the stones that it would give up.
    pub(super) fn sacrifices(&self) -> impl Iterator<Item = PointSet> {
        let chains = self.liberties().into_iter().map(|liberty| self.chain_after(liberty));
        chains.filter(|chain| !self.liberties_of(chain).is_empty())
    }

    /// The safest move on a liberty, or else a connection that prepares one.
    fn next_move(&self) -> Option<Point> {
        let board = self.position.board();
        let liberties = self.liberties();
        let is_safe = |&point: &Point| !is_self_atari(board, point, self.attacker);
        let liberties_after = |point| self.liberties_of(&self.chain_after(point)).len();
        liberties.iter().filter(is_safe).max_by_key(|&point| liberties_after(point)).or_else(|| {
            let mut approaches = self.sacrifices().flat_map(|chain| self.liberties_of(&chain));
            approaches.find(|&point| liberties_after(point) > 2)
        })
    }

    fn chain_after(&self, point: Point) -> PointSet {
        let mut stones = self.position.board().stones(self.attacker).clone();
        stones.insert(point);
        stones.region_at(point)
    }

    fn liberties_of(&self, stones: &PointSet) -> PointSet {
        let board = self.position.board();
        board.size().surroundings(stones) & board.empty_points()
    }
}
