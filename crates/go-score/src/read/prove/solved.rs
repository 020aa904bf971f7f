//! The zones that have been solved, sorted so that those that stand in a position are soon found.

use super::steps::{Pattern, StepId};
use crate::read::life::fight::State;
use crate::shape::bitboard::{Bit, Bitboard};

/// A leaf is split when it has a multiple of this many patterns.
const LEAF: usize = 24;
/// The branch of the patterns that do not know a point. Before it come the two sides, and empty.
const UNKNOWN: usize = 3;

/// A decision tree. Each fork asks what is on one point.
pub(super) enum Solved<const N: usize> {
    Leaf(Vec<(Pattern<N>, StepId)>),
    Fork(Bit, Box<[Self; 4]>),
}

impl<const N: usize> Solved<N> {
    pub(super) const NONE: Self = Self::Leaf(Vec::new());

    pub(super) fn insert(&mut self, pattern: Pattern<N>, id: StepId) {
        match self {
            Self::Fork(point, branches) => branches[branch(&pattern, *point)].insert(pattern, id),
            Self::Leaf(entries) => {
                entries.push((pattern, id));
                if entries.len().is_multiple_of(LEAF)
                    && let Some(point) = most_telling(entries)
                {
                    let mut parts: [Vec<_>; 4] = Default::default();
                    entries.drain(..).for_each(|entry| parts[branch(&entry.0, point)].push(entry));
                    *self = Self::Fork(point, Box::new(parts.map(Self::Leaf)));
                }
            }
        }
    }

    /// Hands over each pattern that stands in the position, and says how many it looked at.
    pub(super) fn matches(&self, state: &State<N>, found: &mut impl FnMut(StepId)) -> usize {
        match self {
            Self::Leaf(entries) => {
                entries
                    .iter()
                    .filter(|entry| entry.0.matches(state))
                    .for_each(|entry| found(entry.1));
                entries.len()
            }
            Self::Fork(point, branches) => {
                branches[content(state.stones, *point)].matches(state, found)
                    + branches[UNKNOWN].matches(state, found)
            }
        }
    }
}

fn content<const N: usize>(stones: [Bitboard<N>; 2], point: Bit) -> usize {
    stones.iter().position(|stones| stones.contains(point)).unwrap_or(stones.len())
}

fn branch<const N: usize>(pattern: &Pattern<N>, point: Bit) -> usize {
    if pattern.zone.contains(point) { content(pattern.stones, point) } else { UNKNOWN }
}

/// The point that tells the most pairs of patterns apart.
fn most_telling<const N: usize>(entries: &[(Pattern<N>, StepId)]) -> Option<Bit> {
    let known = entries.iter().fold(Bitboard::EMPTY, |all, entry| all | entry.0.zone);
    let pairs = |point: Bit| {
        let mut counts = [0; 4];
        entries.iter().for_each(|entry| counts[branch(&entry.0, point)] += 1);
        let [first, second, empty, _] = counts;
        first * second + (first + second) * empty
    };
    known
        .bits()
        .map(|point| (pairs(point), point))
        .max()
        .filter(|best| best.0 > 0)
        .map(|best| best.1)
}
