//! The best outcome for each side moving first, from searches on one set of terms after another.

use super::fight::State;
use super::proof_numbers::Numbers;
use super::search::Search;
use super::table::{Edge, NodeId};
use super::terms::{MoveKind, Side, Terms};

use crate::shape::bitboard::Bit;
use crate::tactics::attempt::Outcome;
use crate::tactics::budget::Budget;

/// No line that a person would follow is longer.
pub(crate) const LONGEST_LINE: usize = 24;

/// An unfinished search is guessed to succeed unless the proof looks this much longer than the
/// disproof. One good move is soon found, but its many answers keep the proof number high.
const BENEFIT_OF_DOUBT: f32 = 8.0;

/// What one side gets by moving first.
#[derive(Clone, Copy)]
pub(crate) struct Finding {
    pub(crate) outcome: Outcome,
    pub(crate) is_read: bool,
    pub(crate) is_seki: bool,
    /// Whether the group lives, but it was not read whether by two eyes or in seki.
    pub(crate) may_be_seki: bool,
    pub(crate) first_move: Option<Bit>,
    /// The terms on which the line is shown.
    pub(crate) terms: Terms,
}

/// The terms on which a side has a success, and then those on which it has a ko, the best first.
pub(super) const fn goals(side: Side) -> (Terms, [Terms; 4]) {
    match side {
        Side::Attacker => (
            Terms::DEFENDER_WINS_KOS,
            [
                Terms::ONE_DEFENDER_THREAT,
                Terms::NO_THREATS,
                Terms::ONE_ATTACKER_THREAT,
                Terms::ATTACKER_WINS_KOS,
            ],
        ),
        Side::Defender => (
            Terms::ATTACKER_WINS_KOS,
            [
                Terms::ONE_ATTACKER_THREAT,
                Terms::NO_THREATS,
                Terms::ONE_DEFENDER_THREAT,
                Terms::DEFENDER_WINS_KOS,
            ],
        ),
    }
}

impl<const N: usize> Search<'_, N> {
    /// Whether the side to move gets a success, a ko or nothing, and by which move.
    pub(crate) fn find(&mut self, state: &State<N>, budget: &Budget) -> Finding {
        let mover = state.to_move;
        let (success, kos) = goals(mover);
        let any_ko = kos[kos.len() - 1];
        let share = budget.left() / 10 * 7;
        if budget.lend(share, || self.solve(state, success)) != Some(mover) {
            self.solve(state, any_ko);
            self.solve(state, success);
        }
        let root = self.node(state);
        let (outcome, terms) = match [success, any_ko].map(|terms| self.likely_winner(root, terms))
        {
            [winner, _] if winner == mover => (Outcome::Success, success),
            [_, winner] if winner == mover => (Outcome::Ko, any_ko),
            _ => (Outcome::Fail, any_ko),
        };
        let terms = budget.lend(budget.left() / 2, || self.refine(state, outcome, terms, budget));
        let root = self.node(state);
        let winner = |terms| self.table[root].winner(terms);
        let lives = winner(Terms::ATTACKER_WINS_KOS) == Some(Side::Defender);
        Finding {
            outcome,
            is_read: winner(success).is_some() && winner(any_ko).is_some(),
            is_seki: lives && winner(Terms::TWO_EYES) == Some(Side::Attacker),
            may_be_seki: lives && winner(Terms::TWO_EYES).is_none(),
            terms,
            first_move: self.best_edge(root, terms).and_then(|edge| edge.point),
        }
    }

    /// Harder terms with the same outcome: two eyes come before seki, and a direct ko before others.
    fn refine(
        &mut self,
        state: &State<N>,
        outcome: Outcome,
        terms: Terms,
        budget: &Budget,
    ) -> Terms {
        let mover = state.to_move;
        if outcome == Outcome::Ko {
            let harder = goals(mover).1.into_iter().rev().skip(1);
            let wins = |&terms: &Terms| {
                budget.lend(budget.left() / 2, || self.solve(state, terms)) == Some(mover)
            };
            harder.take_while(wins).last().unwrap_or(terms)
        } else if terms == Terms::ATTACKER_WINS_KOS {
            // The attacker's best failure is a seki, and the defender's best success is not.
            match self.solve(state, Terms::TWO_EYES) {
                Some(winner) if winner == mover || mover == Side::Attacker => Terms::TWO_EYES,
                _ => terms,
            }
        } else {
            terms
        }
    }

    /// Whether a move that another search found to work still stands after this one.
    pub(crate) fn bears_out(&mut self, state: &State<N>, finding: Finding) -> bool {
        let (success, kos) = goals(state.to_move);
        let terms = if finding.outcome == Outcome::Success { success } else { kos[kos.len() - 1] };
        let root = self.node(state);
        let edge = self.table.edges_of(root).iter().find(|edge| edge.point == finding.first_move);
        let stands = |edge: &Edge| self.numbers_of(edge, state.to_move, terms).0 != Numbers::LOST;
        finding.outcome != Outcome::Fail && edge.is_some_and(stands)
    }

    fn likely_winner(&self, id: NodeId, terms: Terms) -> Side {
        let node = &self.table[id];
        let Numbers { proof, disproof } = node.numbers[terms.index()];
        let guess =
            if proof < disproof * BENEFIT_OF_DOUBT { node.to_move } else { node.to_move.other() };
        node.winner(terms).unwrap_or(guess)
    }

    /// Good play from a position, as far as it was read.
    pub(crate) fn line(&mut self, state: &State<N>, mut terms: Terms) -> Vec<Option<Bit>> {
        let (mut state, mut line) = (*state, Vec::new());
        let mut id = self.node(&state);
        let mut seen = vec![id];
        while line.len() < LONGEST_LINE && !line.ends_with(&[None, None]) {
            let Some(edge) = self.best_edge(id, terms) else { break };
            let Some(next_terms) = edge.kind.after(terms) else { break };
            let is_read =
                self.table[id].winner(terms).is_some() || edge.work > 8 || line.is_empty();
            if matches!(edge.kind, MoveKind::Retake(_)) || !is_read {
                break;
            }
            line.push(edge.point);
            (state, terms) = (self.fight.play(&state, edge.point), next_terms);
            id = self.node(&state);
            if seen.contains(&id) {
                break;
            }
            seen.push(id);
        }
        line
    }

    /// The shortest win, the most natural try in a lost position, or else the likeliest move.
    pub(crate) fn best_edge(&self, id: NodeId, terms: Terms) -> Option<Edge> {
        let node = &self.table[id];
        let cost = |edge: &Edge| {
            let numbers = self.numbers_of(edge, node.to_move, terms).0;
            let size = edge.child.map_or(1.0, |child| self.table[child].proof_size);
            if numbers == Numbers::WON {
                (0, size * edge.guess.proof)
            } else if numbers == Numbers::LOST {
                (2, edge.guess.proof / size)
            } else {
                let ratio = numbers.proof / numbers.disproof;
                (1, libm::powf(ratio, 0.3) / (1.0 + edge.work as f32))
            }
        };
        let allowed =
            self.table.edges_of(id).iter().filter(|edge| edge.kind.after(terms).is_some());
        let costs = allowed.map(|edge| (cost(edge), *edge));
        costs.min_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(_, edge)| edge)
    }
}
