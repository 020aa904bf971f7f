//! Makes the chains' fates agree with each other. The network judges each chain by itself, but
//! players only take a stone off if that leaves the other side's territory.

use go_core::{Board, Color, PointSet};

use super::odds::Odds;
use super::point_map::PointMap;

/// How much evidence it takes to believe in dead stones behind a border that is still open.
const OPEN_BORDER: Odds = 250;

/// The dead stones: those that the odds are against, but for the cheapest changes that end every
/// contradiction. Equally cheap changes are made together, which keeps the board's symmetries.
pub(super) fn dead_stones(board: &Board, odds: &PointMap<Odds>) -> PointSet {
    let chains: Vec<PointSet> = board.chains().map(|chain| chain.stones()).collect();
    let mut chain_at = PointMap::new(board.size(), 0);
    for (index, stones) in chains.iter().enumerate() {
        chain_at.fill(stones, index);
    }
    let around = |points: &PointSet, color: Color| -> Vec<usize> {
        let stones = board.size().surroundings(points) & board.stones(color);
        let mut chains: Vec<usize> = stones.iter().map(|stone| chain_at[stone]).collect();
        chains.sort_unstable();
        chains.dedup();
        chains
    };
    let spaces = board.empty_points().regions();
    let friends: Vec<Vec<usize>> =
        spaces.flat_map(|space| Color::ALL.map(|color| around(&space, color))).collect();
    let mut foes = Vec::new();
    for (index, chain) in board.chains().enumerate() {
        let others = around(&chains[index], chain.color().opponent());
        foes.extend(others.into_iter().map(|other| (index, other)));
    }

    let odds: Vec<Odds> = chains.iter().filter_map(PointSet::first).map(|at| odds[at]).collect();
    let mut fates = Fates { dead: odds.iter().map(|&odds| odds > 0).collect(), odds };
    while fates.join(&friends) || fates.part(&foes) {}
    chains.iter().zip(fates.dead).filter(|&(_, dead)| dead).flat_map(|(stones, _)| stones).collect()
}

/// By chain.
struct Fates {
    odds: Vec<Odds>,
    dead: Vec<bool>,
}

impl Fates {
    /// Chains of one colour around one empty space should share a fate.
    fn join(&mut self, friends: &[Vec<usize>]) -> bool {
        let mut changes = Vec::new();
        for chains in friends {
            if chains.iter().any(|&chain| self.dead[chain] != self.dead[chains[0]]) {
                let (dead, alive) = chains.iter().partition(|&&chain| self.dead[chain]);
                changes.extend::<[Vec<usize>; 2]>([dead, alive]);
            }
        }
        // No chain changes twice, so this ends.
        changes.retain(|chains| {
            self.cost(chains) < OPEN_BORDER && chains.iter().all(|&chain| self.is_unchanged(chain))
        });
        self.make_cheapest(&changes)
    }

    /// Of two chains in contact, at most one is dead.
    fn part(&mut self, foes: &[(usize, usize)]) -> bool {
        let both_dead = foes.iter().filter(|&&(chain, other)| self.dead[chain] && self.dead[other]);
        self.make_cheapest(&both_dead.map(|&(chain, _)| vec![chain]).collect::<Vec<_>>())
    }

    /// Says whether there was a change to make.
    fn make_cheapest(&mut self, changes: &[Vec<usize>]) -> bool {
        let Some(least) = changes.iter().map(|chains| self.cost(chains)).min() else {
            return false;
        };
        let before = self.dead.clone();
        for chains in changes {
            if self.cost(chains) == least {
                chains.iter().for_each(|&chain| self.dead[chain] = !before[chain]);
            }
        }
        true
    }

    fn cost(&self, chains: &[usize]) -> Odds {
        chains.iter().map(|&chain| self.odds[chain].abs()).sum()
    }

    fn is_unchanged(&self, chain: usize) -> bool {
        self.dead[chain] == (self.odds[chain] > 0)
    }
}
