//! The moves of a new position, each with the network's guess at its proof numbers.

use super::fight::{Fight, Front, State};
use super::moves::{Candidate, Describer};
use super::network::{Network, Readout};
use super::proof_numbers::Numbers;
use crate::model::vector::Vector;
use crate::tactics::budget::Budget;

/// Every point is compared with every chain, which shows from about this many cells.
const CELLS_AT_DOUBLE_COST: usize = 400;
/// A position of this many cells costs one of the budget. Going back to a known one costs a cell or
/// two, and everything costs more on a wide bitboard.
const CELLS_PER_POSITION: usize = 32;
/// The network's odds and sizes are raised to these powers, as it is too sure of itself.
const VALUE_POWER: f32 = 0.8;
const SIZE_POWER: f32 = 0.85;
/// No move is so unlikely that it is never tried.
const LEAST_PRIOR: f32 = 0.002;
/// The work of refuting all the moves that nobody expects to win, as a share of a whole proof.
const ROUTINE: f32 = 1.5;

/// Runs the network, and charges a search for its work.
pub(crate) struct Guide<'a, const N: usize> {
    network: &'a Network,
    budget: &'a Budget<'a>,
    describer: Describer<N>,
    states: Vec<Vector>,
    weights: Vec<f32>,
    unpaid_cells: usize,
}

/// What the network expects of a position.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    /// That the side to move wins.
    odds: f32,
    /// Of a proof.
    size: f32,
    even_share: f32,
}

impl Outlook {
    /// For a move with this chance of being the best.
    pub(crate) fn numbers(self, prior: f32) -> Numbers {
        Numbers {
            proof: self.size * (1.0 + 1.0 / self.odds) / prior,
            disproof: self.size * (prior * (1.0 + self.odds) + self.even_share),
        }
    }
}

impl<'a, const N: usize> Guide<'a, N> {
    pub(crate) fn new(fight: &Fight<N>, network: &'a Network, budget: &'a Budget<'a>) -> Self {
        let (describer, states, weights) = (Describer::new(fight), Vec::new(), Vec::new());
        Self { network, budget, describer, states, weights, unpaid_cells: 0 }
    }

    /// The outlook, and each move with its prior.
    pub(crate) fn moves(
        &mut self,
        fight: &Fight<N>,
        state: &State<N>,
        front: &Front<N>,
    ) -> (Outlook, impl Iterator<Item = (Candidate, f32)>) {
        self.describer.describe(fight, state, front);
        let Describer { graph, candidates, .. } = &self.describer;
        let cells = graph.cell_count();
        self.unpaid_cells += (cells + cells * cells / CELLS_AT_DOUBLE_COST) * (1 + N / 8);
        self.network.run(graph, &mut self.states);
        let read = |cell, readout| self.network.read(graph, &self.states, cell, readout);
        self.weights.clear();
        self.weights.extend(candidates.iter().map(|candidate| match candidate.point {
            Some(_) => read(usize::from(candidate.cell), Readout::Move),
            None => read(cells - 1, Readout::Pass),
        }));
        let most = self.weights.iter().copied().fold(f32::MIN, f32::max);
        self.weights.iter_mut().for_each(|logit| *logit = libm::expf(*logit - most));
        let total: f32 = self.weights.iter().sum();
        let outlook = Outlook {
            odds: libm::expf(read(cells - 1, Readout::Value).clamp(-8.0, 8.0) * VALUE_POWER),
            size: libm::expf(read(cells - 1, Readout::Size).clamp(0.0, 16.0) * SIZE_POWER),
            even_share: ROUTINE / candidates.len() as f32,
        };
        let priors = self.weights.iter().map(move |weight| weight / total + LEAST_PRIOR);
        (outlook, candidates.iter().copied().zip(priors))
    }

    /// Notes work that is worth so many cells of the network.
    pub(crate) const fn charge(&mut self, cells: usize) {
        self.unpaid_cells += cells;
    }

    /// Pays for that much more, and for all that was noted. Says whether the search may go on.
    pub(crate) fn pay(&mut self, cells: usize) -> bool {
        self.unpaid_cells += cells;
        let positions = self.unpaid_cells / CELLS_PER_POSITION;
        self.unpaid_cells %= CELLS_PER_POSITION;
        self.budget.spend_many(positions)
    }
}
