//! Every first move that works, and the tree of a problem's answers.

use go_core::{Color, Move};

use super::attempts::goals;
use super::fight::State;
use super::proof_numbers::Numbers;
use super::terms::{MoveKind, Side, Terms};
use super::{Searches, legal_line};
use crate::shape::bitboard::{Bit, Bitboard};
use crate::tactics::attempt::{Attempt, Outcome};

/// The opponent's tries that are shown after the solver's first move, and after each later one.
const TRIES: [usize; 6] = [4, 2, 1, 1, 1, 1];
const MOST_RIGHT_MOVES: usize = 6;
const MOST_WRONG_MOVES: usize = 4;
/// The positions read to see whether a try needs an answer.
const THREAT_EFFORT: usize = 1_500;

/// A move of a [`Solution`](crate::read::Solution), with what follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// The move, and who makes it.
    pub play: (Color, Move),
    /// Whether the solver gets the best there is, on every line through it.
    pub is_right: bool,
    /// The answers to it, the main one first.
    pub next: Vec<Variation>,
}

impl Variation {
    /// `None` for an empty line.
    fn of_line(line: &[(Color, Move)], is_right: bool) -> Option<Self> {
        let (&play, rest) = line.split_first().filter(|(first, _)| first.1 != Move::Pass)?;
        Some(Self { play, is_right, next: Self::of_line(rest, is_right).into_iter().collect() })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FirstMoves {
    pub(crate) working: Vec<Move>,
    /// Those for which the effort ran out.
    pub(crate) unread: Vec<Move>,
}

/// The terms on which a move does as well as `best`: two eyes before seki, and seki before a ko.
fn terms_of(side: Side, best: &Attempt) -> Terms {
    let (success, [.., any_ko]) = goals(side);
    match best.outcome {
        Outcome::Success if side == Side::Defender && !best.is_seki => Terms::TWO_EYES,
        Outcome::Success => success,
        _ => any_ko,
    }
}

impl<const N: usize> Searches<'_, N> {
    pub(super) fn first_moves(&mut self, side: Side, best: &Attempt) -> FirstMoves {
        let (fight, state, budget) = (self.full.fight, self.start(side), self.budget);
        let (color, terms) = (fight.colors[side as usize], terms_of(side, best));
        // The search leaves out moves that are no better than others, but those may work too.
        let (root, mut points) = (self.full.node(&state), fight.region & fight.empty(&state));
        let listed = self.full.table.edges_of(root).to_vec();
        points = listed
            .iter()
            .filter_map(|edge| edge.point)
            .fold(points, |all, at| all | Bitboard::of(at));
        let is_legal = |&at: &Bit| !legal_line(fight, self.position, color, &[Some(at)]).is_empty();
        let mut open: Vec<_> = points.bits().filter(is_legal).map(Some).chain([None]).collect();
        let mut working = Vec::new();
        std::mem::swap(&mut self.full.hints, &mut self.inner.table);
        // The easy moves first, so that the hard ones share what those leave.
        for shares in [8, 1] {
            let mut left = open.len();
            open.retain(|&point| {
                let kind = listed.iter().find(|edge| edge.point.is_some() && edge.point == point);
                let terms = kind.map_or(Some(terms), |edge| edge.kind.after(terms));
                let (next, share) = (fight.play(&state, point), budget.left() / (shares * left));
                left -= 1;
                let solve = |terms| budget.lend(share, || self.full.solve(&next, terms));
                let winner = terms.map_or(Some(side.other()), solve);
                working.extend((winner == Some(side)).then_some(point));
                winner.is_none()
            });
        }
        std::mem::swap(&mut self.full.hints, &mut self.inner.table);
        let [working, unread] = [working, open].map(|mut points| {
            points.sort_by_key(|point| (point.is_none(), *point));
            points.into_iter().map(|point| fight.window.play(point)).collect()
        });
        FirstMoves { working, unread }
    }

    pub(super) fn variations(&mut self, best: &Attempt, moves: &FirstMoves) -> Vec<Variation> {
        let (fight, color) = (self.full.fight, self.position.to_move());
        let side = self.regions.full.side_of(color);
        let (state, terms) = (self.start(side), terms_of(side, best));
        let mut right: Vec<Move> = moves.working.iter().copied().take(MOST_RIGHT_MOVES).collect();
        right.sort_by_key(|play| play.point() != best.key_move);
        let mut variations = Vec::new();
        for point in right.iter().filter_map(|play| fight.window.bit(play.point()?)) {
            let (play, next) =
                ((color, fight.window.play(Some(point))), fight.play(&state, Some(point)));
            let tree = Variation { play, is_right: true, next: self.tries(&next, terms, &TRIES) };
            // A ko has no end to read to, and a proof may have found what the table lacks.
            let is_bare = tree.next.is_empty() && best.line.first() == Some(&play);
            let is_unread =
                best.outcome == Outcome::Ko || self.full.solve(&next, terms) != Some(side);
            variations.extend(if is_bare && is_unread {
                Variation::of_line(&best.line, true)
            } else {
                Some(tree)
            });
        }
        let is_wrong = |play: Move| !moves.working.contains(&play) && !moves.unread.contains(&play);
        let tempting = self.hardest_to_refute(&state, terms).into_iter();
        for point in
            tempting.filter(|&at| is_wrong(fight.window.play(Some(at)))).take(MOST_WRONG_MOVES)
        {
            let refutation = self.full.line(&fight.play(&state, Some(point)), terms);
            let line = [&[Some(point)], &refutation[..]].concat();
            variations
                .extend(Variation::of_line(&legal_line(fight, self.position, color, &line), false));
        }
        variations
    }

    /// The losing side's moves that must be answered, each with its answer and the tries after that.
    fn tries(&mut self, state: &State<N>, terms: Terms, widths: &[usize]) -> Vec<Variation> {
        let Some((&width, later)) = widths.split_first() else { return Vec::new() };
        let (fight, solver, budget) = (self.full.fight, state.to_move.other(), self.budget);
        let step = |side: Side, point, next| {
            let play = (fight.colors[side as usize], fight.window.play(Some(point)));
            Variation { play, is_right: true, next }
        };
        let mut tries = Vec::new();
        for point in self.hardest_to_refute(state, terms) {
            let tried = fight.play(state, Some(point));
            let ignored =
                budget.lend(THREAT_EFFORT, || self.full.solve(&fight.play(&tried, None), terms));
            if ignored == Some(solver) || self.full.solve(&tried, terms) != Some(solver) {
                continue;
            }
            let id = self.full.node(&tried);
            let edge = self
                .full
                .best_edge(id, terms)
                .filter(|edge| !matches!(edge.kind, MoveKind::Retake(_)));
            if let Some(answer) = edge.and_then(|edge| edge.point) {
                let next = self.tries(&fight.play(&tried, Some(answer)), terms, later);
                tries.push(step(state.to_move, point, vec![step(solver, answer, next)]));
            }
            if tries.len() == width {
                break;
            }
        }
        tries
    }

    /// The moves that are read to lose, the likeliest and the longest to refute first.
    fn hardest_to_refute(&mut self, state: &State<N>, terms: Terms) -> Vec<Bit> {
        let (id, search) = (self.full.node(state), &self.full);
        let mut moves = Vec::new();
        for edge in search.table.edges_of(id).iter().filter(|edge| edge.kind == MoveKind::Plain) {
            let child = search.table.find(search.fight.play(state, edge.point).hash());
            let child = child.map(|child| &search.table[child]);
            let is_lost = child
                .is_some_and(|child| child.winner(terms) == Some(state.to_move.other()))
                || search.numbers_of(edge, state.to_move, terms).0 == Numbers::LOST;
            let cost = edge.guess.proof / child.map_or(1.0, |child| child.proof_size);
            moves.extend(edge.point.filter(|_| is_lost).map(|point| (cost, point)));
        }
        moves.sort_by(|one, other| one.0.total_cmp(&other.0));
        moves.into_iter().map(|(_, point)| point).collect()
    }
}
