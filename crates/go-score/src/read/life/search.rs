//! Depth-first proof-number search (df-pn), with first numbers from the network.
//!
//! A line that repeats a position is a stalemate. A win that rests on one holds only on the path
//! that it was found on, until the search returns to the position that was repeated.

use std::collections::HashMap;

use super::fight::{Fight, State};
use super::moves::Describer;
use super::network::{Network, Readout};
use super::table::{Edge, Node, NodeId, Numbers, Table};
use super::terms::{Side, TermSet, Terms};

use crate::model::vector::Vector;
use crate::tactics::budget::Budget;
use crate::tactics::hash::mix;

/// Depths on the path, one bit each.
type Depths = u128;

const DEEPEST: usize = Depths::BITS as usize - 1;
/// Sums of estimates stay below this, so that only a proof gives infinity.
const HOPELESS: f32 = 1e30;
/// Every point is compared with every chain, which shows from about this many cells.
const CELLS_AT_DOUBLE_COST: usize = 400;
/// A position of this many cells costs one of the budget. Going back to a known one costs a cell or
/// two, and everything costs more on a wide bitboard.
const CELLS_PER_POSITION: usize = 32;

/// Going this far past the runner-up saves much switching between the two best moves.
const OVERSHOOT: f32 = 1.5;
/// The network's odds and sizes are raised to these powers, as it is too sure of itself.
const VALUE_POWER: f32 = 0.8;
const SIZE_POWER: f32 = 0.85;
/// No move is so unlikely that it is never tried.
const LEAST_PRIOR: f32 = 0.002;
/// The work of refuting all the moves that nobody expects to win, as a share of a whole proof.
const ROUTINE: f32 = 1.5;
/// What is left of the other moves' priors where the guide has a winning move.
const BESIDE_A_HINT: f32 = 0.1;

pub(crate) struct Search<'a, const N: usize> {
    pub(crate) fight: &'a Fight<N>,
    pub(crate) table: Table,
    /// The table of a search of the same fight on fewer points, whose winning moves are tried first.
    pub(crate) guide: Table,
    network: &'a Network,
    budget: &'a Budget<'a>,
    describer: Describer<N>,
    states: Vec<Vector>,
    logits: Vec<f32>,
    /// For each depth, a hash of the path down to it.
    path: Vec<u64>,
    /// Wins by repetition: the depths that are repeated, and the hash of the path to the deepest.
    cycles: HashMap<(NodeId, Terms), (Depths, u64)>,
    unpaid_cells: usize,
}

/// What the moves of a node add up to.
struct Summary {
    numbers: Numbers,
    /// The move with the least proof number, with its numbers, and the next least proof number.
    best: usize,
    best_numbers: Numbers,
    runner_up: f32,
    /// The depths whose repetition a win or a loss rests on.
    repeated: Depths,
}

impl<'a, const N: usize> Search<'a, N> {
    pub(crate) fn new(fight: &'a Fight<N>, network: &'a Network, budget: &'a Budget<'a>) -> Self {
        Self {
            fight,
            table: Table::default(),
            guide: Table::default(),
            network,
            budget,
            describer: Describer::new(fight),
            states: Vec::new(),
            logits: Vec::new(),
            path: Vec::new(),
            cycles: HashMap::new(),
            unpaid_cells: 0,
        }
    }

    /// The winner on `terms`, if the budget is enough to prove one.
    pub(crate) fn solve(&mut self, state: &State<N>, terms: Terms) -> Option<Side> {
        let id = self.node(state);
        while self.table[id].winner(terms).is_none() && self.pay(1) {
            self.visit(id, state, terms, Numbers { proof: HOPELESS, disproof: HOPELESS });
        }
        self.table[id].winner(terms)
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
                self.describer.describe(self.fight, state, &front);
                node.numbers = [self.add_edges(hash); Terms::COUNT];
                node.edges.end = self.table.edges.len() as u32;
                let cells = self.describer.graph.cell_count();
                self.unpaid_cells += (cells + cells * cells / CELLS_AT_DOUBLE_COST) * (1 + N / 8);
            }
        }
        self.unpaid_cells += self.fight.flood_cost();
        self.table.insert(hash, node)
    }

    /// Adds the moves that were just listed, each with the network's guess at its numbers.
    fn add_edges(&mut self, hash: u64) -> Numbers {
        let hint = self.guide.find(hash).and_then(|id| self.guide[id].winning_move);
        let Describer { graph, candidates, .. } = &self.describer;
        self.network.run(graph, &mut self.states);
        let whole = graph.cell_count() - 1;
        let read = |cell, readout| self.network.read(graph, &self.states, cell, readout);
        self.logits.clear();
        self.logits.extend(candidates.iter().map(|candidate| match candidate.point {
            Some(_) => read(usize::from(candidate.cell), Readout::Move),
            None => read(whole, Readout::Pass),
        }));
        let most = self.logits.iter().copied().fold(f32::MIN, f32::max);
        self.logits.iter_mut().for_each(|logit| *logit = libm::expf(*logit - most));
        let total: f32 = self.logits.iter().sum();
        let odds = libm::expf(read(whole, Readout::Value).clamp(-8.0, 8.0) * VALUE_POWER);
        let size = libm::expf(read(whole, Readout::Size).clamp(0.0, 16.0) * SIZE_POWER);

        let mut numbers = Numbers { proof: HOPELESS, disproof: 0.0 };
        let even_share = ROUTINE / candidates.len() as f32;
        for (candidate, weight) in candidates.iter().zip(&self.logits) {
            let mut prior = weight / total + LEAST_PRIOR;
            if hint.is_some() {
                prior = if candidate.point == hint { 1.0 } else { prior * BESIDE_A_HINT };
            }
            let guess = Numbers {
                proof: size * (1.0 + 1.0 / odds) / prior,
                disproof: size * (prior * (1.0 + odds) + even_share),
            };
            numbers.proof = numbers.proof.min(guess.proof);
            numbers.disproof += guess.disproof;
            let (point, kind) = (candidate.point, candidate.kind);
            self.table.edges.push(Edge { point, kind, guess, child: None, work: 0 });
        }
        numbers
    }

    /// Says whether the search may go on.
    fn pay(&mut self, cells: usize) -> bool {
        self.unpaid_cells += cells;
        let positions = self.unpaid_cells / CELLS_PER_POSITION;
        self.unpaid_cells %= CELLS_PER_POSITION;
        self.budget.spend_many(positions) && !self.table.is_full()
    }

    /// Searches below a node until it is solved, or one of its numbers reaches its threshold.
    fn visit(&mut self, id: NodeId, state: &State<N>, terms: Terms, thresholds: Numbers) {
        if self.path.len() >= DEEPEST {
            self.table[id].numbers[terms.index()] = Numbers { proof: HOPELESS, disproof: HOPELESS };
            return;
        }
        let above = self.path.last().copied().unwrap_or(0);
        self.path.push(mix(above ^ terms.index() as u64, state.hash()));
        self.table[id].depth[terms.index()] = self.path.len() as u8;
        let mut is_first = true;
        loop {
            let summary = self.summarize(id, terms);
            let Numbers { proof, disproof } = summary.numbers;
            if proof == 0.0 || disproof == 0.0 {
                self.record_win(id, terms, &summary);
                break;
            }
            self.table[id].numbers[terms.index()] = summary.numbers;
            // One step is always taken, or rounding could hold parent and child in a standoff.
            let is_over = proof >= thresholds.proof || disproof >= thresholds.disproof;
            if (is_over && !is_first) || !self.pay(1 + N / 3) {
                break;
            }
            is_first = false;
            let edge = self.table.edges[summary.best];
            let next = self.fight.play(state, edge.point);
            let known = self.table.len();
            match (edge.child, edge.kind.after(terms)) {
                (Some(child), Some(next_terms)) => {
                    let proof = thresholds.proof.min(summary.runner_up * OVERSHOOT);
                    let disproof = thresholds.disproof - disproof + summary.best_numbers.disproof;
                    self.visit(
                        child,
                        &next,
                        next_terms,
                        Numbers { proof, disproof }.for_opponent(),
                    );
                }
                _ => self.table.edges[summary.best].child = Some(self.node(&next)),
            }
            self.table.edges[summary.best].work += (self.table.len() - known) as u32;
        }
        self.table[id].depth[terms.index()] = 0;
        self.path.pop();
    }

    fn summarize(&self, id: NodeId, terms: Terms) -> Summary {
        let mover = self.table[id].to_move;
        let mut summary = Summary {
            numbers: Numbers::LOST,
            best: 0,
            best_numbers: Numbers::LOST,
            runner_up: f32::INFINITY,
            repeated: 0,
        };
        let mut losses_repeat = 0;
        let mut win_repeats: Option<Depths> = None;
        for index in self.table.edge_range(id) {
            let (numbers, repeated) = self.numbers_of(&self.table.edges[index], mover, terms);
            if numbers.proof == 0.0 {
                win_repeats = Some(win_repeats.map_or(repeated, |other| other.min(repeated)));
            }
            losses_repeat |= repeated;
            summary.numbers.disproof += numbers.disproof;

            summary.runner_up = summary.runner_up.min(numbers.proof.max(summary.numbers.proof));
            if numbers.proof < summary.numbers.proof {
                (summary.best, summary.best_numbers) = (index, numbers);
                summary.numbers.proof = numbers.proof;
            }
        }
        summary.repeated = win_repeats.unwrap_or(losses_repeat);
        if win_repeats.is_none() {
            summary.numbers.disproof = summary.numbers.disproof.min(HOPELESS);
        }
        summary
    }

    /// The numbers of a move for the `mover`, and the depths whose repetition they rest on.
    #[inline]
    pub(crate) fn numbers_of(&self, edge: &Edge, mover: Side, terms: Terms) -> (Numbers, Depths) {
        let Some(terms) = edge.kind.after(terms) else { return (Numbers::LOST, 0) };
        let Some(id) = edge.child else { return (edge.guess, 0) };
        let child = &self.table[id];
        let won_by = |winner: Side| if winner == mover { Numbers::WON } else { Numbers::LOST };
        if let Some(winner) = child.winner(terms) {
            return (won_by(winner), 0);
        }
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
    fn record_win(&mut self, id: NodeId, terms: Terms, summary: &Summary) {
        let mover = self.table[id].to_move;
        let winner = if summary.numbers.proof == 0.0 { mover } else { mover.other() };
        let repeated = summary.repeated & !(1 << (self.path.len() - 1));
        if repeated != 0 {
            self.cycles.insert((id, terms), (repeated, self.path[repeated.ilog2() as usize]));
            self.table[id].has_cycle = true;
            return;
        }
        let (mut won, mut lost) = (TermSet::NONE, TermSet::ALL);
        let (mut smallest_win, mut winning_move, mut all_losses) = (HOPELESS, None, 0.0);
        for edge in self.table.edges_of(id) {
            let child = edge.child.map(|child| &self.table[child]);
            let wins = |side: Side| child.map_or(TermSet::NONE, |child| child.wins[side as usize]);
            won = won | edge.kind.before(wins(mover), false);
            lost = lost & edge.kind.before(wins(mover.other()), true);
            let size = child.map_or(0.0, |child| child.proof_size);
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
