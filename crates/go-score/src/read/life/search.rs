//! The tree that reading searches.
//!
//! A line that repeats a position is a stalemate. A win that rests on one holds only on the path
//! that it was found on, until the search returns to the position that was repeated.

use std::collections::HashMap;

use super::fight::{Fight, Front, State};
use super::guide::Guide;
use super::network::Network;
use super::proof_numbers::{DEEPEST, Depths, HOPELESS, Numbers, Sum, Tree, visit};
use super::table::{Edge, Node, NodeId, Table};
use super::terms::{MoveKind, Side, TermSet, Terms};
use crate::shape::bitboard::Bit;
use crate::tactics::budget::Budget;
use crate::tactics::hash::mix;

/// What is left of the other moves' priors where there is a hint.
const BESIDE_A_HINT: f32 = 0.1;

pub(crate) struct Search<'a, const N: usize> {
    pub(crate) fight: &'a Fight<N>,
    pub(crate) table: Table,
    /// The table of a search of the same fight on fewer points, whose winning moves are tried first.
    pub(crate) hints: Table,
    guide: Guide<'a, N>,
    /// For each depth, a hash of the path down to it.
    path: Vec<u64>,
    /// Wins by repetition: the depths that are repeated, and the hash of the path to the deepest.
    cycles: HashMap<(NodeId, Terms), (Depths, u64)>,
}

pub(crate) struct Place<const N: usize> {
    id: NodeId,
    state: State<N>,
    terms: Terms,
}

impl<'a, const N: usize> Search<'a, N> {
    pub(crate) fn new(fight: &'a Fight<N>, network: &'a Network, budget: &'a Budget<'a>) -> Self {
        Self {
            fight,
            table: Table::default(),
            hints: Table::default(),
            guide: Guide::new(fight, network, budget),
            path: Vec::new(),
            cycles: HashMap::new(),
        }
    }

    /// The winner on `terms`, if the budget is enough to prove one.
    pub(crate) fn solve(&mut self, state: &State<N>, terms: Terms) -> Option<Side> {
        loop {
            if self.table.is_full() {
                self.table.make_room(terms);
                self.cycles.clear();
            }
            let id = self.node(state);
            if self.table[id].winner(terms).is_some() || !self.guide.pay(1) {
                return self.table[id].winner(terms);
            }
            visit(self, &Place { id, state: *state, terms }, Numbers::HOPELESS);
        }
    }

    /// Takes it as known that a first move loses, whatever has been read.
    pub(crate) fn strike_out(&mut self, state: &State<N>, point: Option<Bit>) {
        let (id, mover) = (self.node(state), state.to_move as usize);
        for index in self.table.edge_range(id) {
            if self.table.edges[index].point == point {
                self.table.edges[index].kind = MoveKind::Refuted;
                self.table[id].wins[mover] = TermSet::NONE;
            }
        }
    }

    /// The node of a position, which is judged and given its moves if it is new.
    pub(crate) fn node(&mut self, state: &State<N>) -> NodeId {
        let hash = state.hash();
        if let Some(id) = self.table.find(hash) {
            return id;
        }
        let first_edge = self.table.edges.len() as u32;
        let mut node = Node {
            to_move: state.to_move,

            wins: [TermSet::NONE; 2],
            has_cycle: false,
            depth: [0; Terms::COUNT],
            proof_size: 1.0,
            winning_move: None,
            edges: first_edge..first_edge,
            numbers: [Numbers::WON; Terms::COUNT],
        };
        match self.fight.judge(state) {
            Err(winner) => node.wins[winner as usize] = TermSet::ALL,
            Ok(front) => {
                node.numbers = [self.add_edges(hash, state, &front); Terms::COUNT];
                node.edges.end = self.table.edges.len() as u32;
            }
        }
        self.guide.charge(self.fight.flood_cost());
        self.table.insert(hash, node)
    }

    fn add_edges(&mut self, hash: u64, state: &State<N>, front: &Front<N>) -> Numbers {
        let hint = self.hints.find(hash).and_then(|id| self.hints[id].winning_move);
        let (outlook, moves) = self.guide.moves(self.fight, state, front);
        let mut sum = Sum::NO_MOVES;
        for (candidate, prior) in moves {
            let (point, kind) = (candidate.point, candidate.kind);
            let guess = outlook.numbers(match hint {
                Some(_) if point == hint => 1.0,
                Some(_) => prior * BESIDE_A_HINT,
                None => prior,
            });
            sum.add(self.table.edges.len(), guess);
            self.table.edges.push(Edge {
                point,
                kind,
                guess,
                child: None,
                wins: [TermSet::NONE; 2],
                work: 0,
            });
        }
        sum.numbers
    }

    /// The numbers of a move for the `mover`, and the depths whose repetition they rest on.
    #[inline]
    pub(crate) fn numbers_of(&self, edge: &Edge, mover: Side, terms: Terms) -> (Numbers, Depths) {
        let Some(terms) = edge.kind.after(terms) else { return (Numbers::LOST, 0) };
        let won_by = |winner: Side| if winner == mover { Numbers::WON } else { Numbers::LOST };
        if let Some(winner) = terms.winner(self.table.wins_after(edge)) {
            return (won_by(winner), 0);
        }
        let Some(id) = edge.child else { return (edge.guess, 0) };
        let child = &self.table[id];
        let repeated = match child.depth[terms.index()] {
            0 if child.has_cycle => self.cycle_on_this_path(id, terms),
            0 => None,
            depth => Some(1 << (depth - 1)),
        };
        match repeated {
            Some(depths) => (won_by(terms.winner_of_stalemate()), depths),
            None => (child.numbers[terms.index()].for_opponent(), 0),
        }
    }

    fn cycle_on_this_path(&self, id: NodeId, terms: Terms) -> Option<Depths> {
        let &(depths, path) = self.cycles.get(&(id, terms))?;
        (self.path.get(depths.ilog2() as usize) == Some(&path)).then_some(depths)
    }

    /// Notes the result of the node at the end of the path, on all the terms that its moves show.
    fn record_win(&mut self, id: NodeId, terms: Terms, winner: Side, repeated: Depths) {
        let mover = self.table[id].to_move;
        let repeated = repeated & !(1 << (self.path.len() - 1));
        if repeated != 0 {
            self.cycles.insert((id, terms), (repeated, self.path[repeated.ilog2() as usize]));
            self.table[id].has_cycle = true;
            return;
        }
        let (mut won, mut lost) = (TermSet::NONE, TermSet::ALL);
        let (mut smallest_win, mut winning_move, mut all_losses) = (HOPELESS, None, 0.0);
        for edge in self.table.edges_of(id) {
            let wins = |side: Side| self.table.wins_after(edge)[side as usize];
            won = won | edge.kind.before(wins(mover), false);
            lost = lost & edge.kind.before(wins(mover.other()), true);
            let size = edge.child.map_or(0.0, |child| self.table[child].proof_size);
            all_losses += size;
            if self.numbers_of(edge, mover, terms).0 == Numbers::WON && size < smallest_win {
                (smallest_win, winning_move) = (size, edge.point);
            }
        }
        let node = &mut self.table[id];
        node.proof_size =
            (1.0 + if winner == mover { smallest_win } else { all_losses }).min(HOPELESS);
        node.winning_move = winning_move.or(node.winning_move);
        let found = [(mover, won), (mover.other(), lost), (winner, TermSet::from(terms, winner))];
        for (side, set) in found {
            node.wins[side as usize] = node.wins[side as usize] | set;
        }
    }
}

impl<const N: usize> Tree for Search<'_, N> {
    type Place = Place<N>;

    fn enter(&mut self, &Place { id, ref state, terms }: &Place<N>) -> bool {
        if self.path.len() >= DEEPEST {
            self.table[id].numbers[terms.index()] = Numbers::HOPELESS;
            return false;
        }
        let above = self.path.last().copied().unwrap_or(0);
        self.path.push(mix(above ^ terms.index() as u64, state.hash()));
        self.table[id].depth[terms.index()] = self.path.len() as u8;
        true
    }

    fn weigh(&mut self, &Place { id, terms, .. }: &Place<N>) -> Sum {
        let (mover, mut sum) = (self.table[id].to_move, Sum::NO_MOVES);
        // The depths whose repetition a loss, or the best win, rests on.
        let (mut losses_repeat, mut win_repeats) = (0, None::<Depths>);
        for index in self.table.edge_range(id) {
            let (numbers, repeated) = self.numbers_of(&self.table.edges[index], mover, terms);
            if numbers.proof == 0.0 {
                win_repeats = Some(win_repeats.map_or(repeated, |other| other.min(repeated)));
            }
            losses_repeat |= repeated;
            sum.add(index, numbers);
        }
        match win_repeats {
            Some(repeated) => self.record_win(id, terms, mover, repeated),
            None if sum.numbers.is_solved() => {
                self.record_win(id, terms, mover.other(), losses_repeat)
            }
            None => self.table[id].numbers[terms.index()] = sum.numbers,
        }
        sum
    }

    fn pay(&mut self) -> bool {
        self.guide.pay(1 + N / 3) && !self.table.is_full()
    }

    fn follow(&mut self, place: &Place<N>, index: usize, thresholds: Numbers) {
        let (edge, known) = (self.table.edges[index], self.table.len());
        let state = self.fight.play(&place.state, edge.point);
        match (edge.child, edge.kind.after(place.terms)) {
            (Some(id), Some(terms)) => visit(self, &Place { id, state, terms }, thresholds),
            _ => {
                let child = self.node(&state);
                let known = self.table[child].wins;
                self.table[child].wins = [0, 1].map(|side| known[side] | edge.wins[side]);
                self.table.edges[index].child = Some(child);
            }
        }
        self.table.edges[index].work = edge.work.saturating_add((self.table.len() - known) as u32);
    }

    fn leave(&mut self, place: &Place<N>) {
        self.table[place.id].depth[place.terms.index()] = 0;
        self.path.pop();
    }
}
