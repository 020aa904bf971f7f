//! The board network: a small graph network, whose nodes are the parts of a board.
//!
//! Each node holds a vector, which starts as the sum of its features' rows. In each round, every
//! node pools the vectors of the nodes that it is linked to, and changes its own by a two-layer
//! perceptron. Only `+`, `*`, `/` and comparisons are used, in a fixed order, so every machine
//! gets the same bits.

use std::borrow::Borrow;
use std::sync::LazyLock;

use super::architecture::{Layer, Readout, WIDTH, relations, steps};
use super::graph::Graph;
use super::vector::Vector;
use super::weights;

/// Written by `cargo xtask train board`.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

pub(super) static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_file(WEIGHTS));

/// Pooling takes the maximum of the channels below this, and the sum of the others.
pub const MAX_CHANNELS: usize = WIDTH / 2;

/// What a node knows, or one row of weights.
pub type Row = Vector<WIDTH>;

pub struct Network {
    rows: Vec<Row>,
}

impl Network {
    pub fn from_file(file: &[u8]) -> Self {
        Self { rows: weights::decode(file) }
    }

    /// The last vector of each node.
    pub fn run(&self, graph: &Graph) -> Vec<Row> {
        run(&self.rows, graph)
    }

    pub fn read(&self, readout: Readout, state: &Row) -> f32 {
        state.iter().zip(*self.rows[readout.row()]).map(|(value, weight)| value * weight).sum()
    }
}

/// Wider registers only do more of the same operations at once, so the bits stay the same.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn run(rows: &[Row], graph: &Graph) -> Vec<Row> {
    let mut states = vec![Row::ZERO; graph.parts.len()];
    for (node, state) in states.iter_mut().enumerate() {
        for &feature in graph.features(node) {
            state.add_scaled(&rows[usize::from(feature)], 1.0);
        }
    }
    let mut hidden = Vec::new();
    for layer in steps() {
        find_hidden(rows, layer, graph, &states, &mut hidden);
        for (state, hidden) in states[graph.nodes(layer.kind)].iter_mut().zip(&hidden) {
            state.add_scaled(&hidden.times(&rows[layer.output()]), 1.0);
        }
    }
    states
}

/// The hidden units of each node of the layer's kind.
#[inline(always)]
fn find_hidden(rows: &[Row], layer: Layer, graph: &Graph, states: &[Row], hidden: &mut Vec<Row>) {
    let nodes = graph.nodes(layer.kind);
    hidden.clear();
    for state in &states[nodes.clone()] {
        let mut sum = state.times(&rows[layer.input(0)]);
        sum.add_scaled(&rows[layer.bias_row], 1.0);
        hidden.push(sum);
    }
    // One matrix at a time, so that it stays in the cache.
    for relation in 0..relations(layer.kind).len() {
        let matrix = &rows[layer.input(1 + relation)];
        for (node, sum) in nodes.clone().zip(hidden.iter_mut()) {
            if let Some(pooled) = pool(states, graph.links(layer.kind, node, relation)) {
                sum.add_scaled(&pooled.times(matrix), 1.0);
            }
        }
    }
    for sum in hidden {
        sum.iter_mut().for_each(|unit| *unit = larger(*unit, 0.0));
    }
}

/// The chance that log-odds stand for. It takes the exponential by repeated squaring, since `exp`
/// differs from one machine to another.
pub fn logistic(log_odds: f32) -> f32 {
    let root = 1.0 + f64::from(log_odds.clamp(-20.0, 20.0)) / 65536.0;
    let odds = (0..16).fold(root, |power, _| power * power);
    (odds / (1.0 + odds)) as f32
}

/// The maximum tells whether any neighbour lives; the sum counts eyes and liberties.
#[inline(always)]
pub fn pool(states: &[impl Borrow<[f32; WIDTH]>], linked: &[u16]) -> Option<Row> {
    let (&first, others) = linked.split_first()?;
    let mut pooled = Vector(*states[usize::from(first)].borrow());
    for &other in others {
        let other = states[usize::from(other)].borrow();
        for channel in 0..MAX_CHANNELS {
            pooled[channel] = larger(pooled[channel], other[channel]);
        }
        for channel in MAX_CHANNELS..WIDTH {
            pooled[channel] += other[channel];
        }
    }
    let scale = sum_scale(linked.len());
    pooled[MAX_CHANNELS..].iter_mut().for_each(|sum| *sum *= scale);
    Some(pooled)
}

/// Turns a long sum into a mean, so that nothing grows with the board.
#[inline]
pub fn sum_scale(terms: usize) -> f32 {
    2.0 / terms.max(6) as f32
}

/// Unlike `f32::max`, this is one instruction, and picks the same zero on every machine.
#[inline]
fn larger(first: f32, second: f32) -> f32 {
    if first > second { first } else { second }
}

/// The fingerprint that the weights must carry.
#[cfg(any(test, feature = "unstable-training"))]
pub fn fingerprint() -> u64 {
    use super::fingerprint::{of, probe_positions};
    use super::graph::Stage;
    let numbers = |position| {
        [Stage::InPlay, Stage::Stopped].map(|stage| Graph::new(position, stage).numbers())
    };
    of(probe_positions().iter().flat_map(numbers).flatten())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::weights::stored_fingerprint;

    #[test]
    fn the_weights_were_trained_for_these_features_and_this_architecture() {
        let advice = "run `cargo xtask train board`";
        assert_eq!(stored_fingerprint(WEIGHTS), Some(fingerprint()), "{advice}");
        assert_eq!(Some(NETWORK.rows.len()), steps().map(|layer| layer.output().end).max());
    }
}
