//! What a network can learn from a search for a proof.

use super::{Edge, Node, Prover};
use crate::read::life::fight::State;
use crate::shape::bitboard::Bit;

/// A search that is cut off sooner than this says little of a position.
const LEAST_WORK: u32 = 20;

/// How the search of a position ended.
#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Proved { steps: f32 },
    Refuted,
    Unfinished { work: f32 },
}

pub(crate) struct Lesson<const N: usize> {
    pub(crate) state: State<N>,
    pub(crate) ending: Ending,
    /// The move that wins for the side to move, if one does.
    pub(crate) answer: Option<Option<Bit>>,
}

impl<const N: usize> Prover<'_, N> {
    /// For each position that was searched, if `keep` says so, given the size of its search.
    pub(crate) fn lessons(&mut self, mut keep: impl FnMut(f32) -> bool) -> Vec<Lesson<N>> {
        (0..self.nodes.len()).filter_map(|id| self.lesson(id, &mut keep)).collect()
    }

    fn lesson(&mut self, id: usize, keep: impl FnOnce(f32) -> bool) -> Option<Lesson<N>> {
        let Node { state, numbers, won, ref edges, work, .. } = self.nodes[id];
        let mut size = won.map(|step| self.step(step).size);
        if edges.is_empty() || !keep(size.unwrap_or(work as f32)) {
            return None;
        }
        if !numbers.is_solved() {
            let ending = Ending::Unfinished { work: work as f32 };
            return (work > LEAST_WORK).then_some(Lesson { state, ending, answer: None });
        }
        let edges = self.edges[edges.clone()].to_vec();
        let is_lost = |child: u32| self.nodes[child as usize].numbers.disproof == 0.0;
        let wins = |edge: &&Edge| edge.child.is_some_and(is_lost);
        let mut answer = edges.iter().find(wins).map(|edge| edge.point);
        // What was solved later may show a shorter way.
        let has_won = state.to_move == self.prover && won.is_some();
        for edge in edges.iter().filter(|_| has_won) {
            let next = self.fight.play(&state, edge.point);
            let found = self.known_win(&next).or_else(|| self.end(&next));
            let found = found.map(|step| self.step(step).size + 1.0);
            if found.is_some() && (answer.is_none() || found < size) {
                (size, answer) = (found, Some(edge.point));
            }
        }
        let ending = size.map_or(Ending::Refuted, |steps| Ending::Proved { steps });
        Some(Lesson { state, ending, answer })
    }
}
