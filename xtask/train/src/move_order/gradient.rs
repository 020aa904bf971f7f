//! The loss of the move-order network, and its derivative by each weight.

use go_score::training::reading::{
    Block, CellKind, Example, Graph, LAYERS, Network, Readout, heard, link_scale, pooled,
};
use go_score::training::vector::{Vector, WIDTH};

use super::matrix::{add_outer_products, transpose};

const KINDS: [CellKind; 3] = [CellKind::Point, CellKind::Chain, CellKind::Whole];
/// The weight of the error in the logarithm of a proof's size, beside the other losses.
const SIZE_WEIGHT: f32 = 0.15;

/// The first row of each square matrix.
pub fn matrices() -> impl Iterator<Item = usize> {
    let blocks = (0..LAYERS).flat_map(|layer| KINDS.map(|kind| Block::new(layer, kind)));
    blocks.flat_map(|block| (0..4).map(move |input| block.matrix(input).start))
}

/// Sums over some examples.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    examples: f32,
    answers: f32,
    move_loss: f32,
    value_loss: f32,
    size_loss: f32,
}

impl Losses {
    pub fn add(&mut self, more: Self) {
        self.examples += more.examples;
        self.answers += more.answers;
        self.move_loss += more.move_loss;
        self.value_loss += more.value_loss;
        self.size_loss += more.size_loss;
    }
}

/// The gradient over a batch of examples.
pub struct Gradient<'a> {
    network: &'a Network,
    /// The network's rows with each matrix transposed.
    transposed: Vec<Vector>,
    pub rows: Vec<Vector>,
    states: Vec<Vector>,
    /// The derivative by each of the `states`.
    errors: Vec<Vector>,
    /// By input of a block: each cell's input, with the derivative by its output.
    pairs: [Vec<[Vector; 2]>; 3],
}

impl<'a> Gradient<'a> {
    pub fn new(network: &'a Network) -> Self {
        let mut transposed = network.rows.clone();
        for start in matrices() {
            if let Some(matrix) = transposed[start..].first_chunk_mut() {
                *matrix = transpose(matrix);
            }
        }
        let rows = vec![Vector::ZERO; network.rows.len()];
        let (states, errors, pairs) = Default::default();
        Self { network, transposed, rows, states, errors, pairs }
    }

    pub fn add(&mut self, example: &Example, losses: &mut Losses) {
        let graph = &example.graph;
        self.network.run(graph, &mut self.states);
        self.errors.clear();
        self.errors.resize(self.states.len(), Vector::ZERO);
        self.add_losses(example, losses);
        for layer in (0..LAYERS).rev() {
            for kind in KINDS.into_iter().rev() {
                self.back_through(graph, layer, kind);
            }
        }
        for cell in 0..graph.cell_count() {
            for &row in graph.features(cell) {
                self.rows[usize::from(row)].add_scaled(&self.errors[cell], 1.0);
            }
        }
    }

    fn add_losses(&mut self, example: &Example, losses: &mut Losses) {
        let graph = &example.graph;
        let whole = graph.cell_count() - 1;
        let read = |cell, readout| self.network.read(graph, &self.states, cell, readout);
        let mut derivatives = Vec::new();
        losses.examples += 1.0;

        if let Some(value) = example.value {
            let chance = 1.0 / (1.0 + libm::expf(-read(whole, Readout::Value)));
            losses.value_loss += (chance - value) * (chance - value);
            derivatives.push((whole, Readout::Value, chance - value));
        }
        if let Some(size) = example.proof_size {
            let miss = read(whole, Readout::Size) - libm::logf(size);
            let miss = if example.value.is_some() { miss } else { miss.min(0.0) };
            losses.size_loss += miss * miss;
            derivatives.push((whole, Readout::Size, SIZE_WEIGHT * miss));
        }
        if example.moves.iter().any(|&(_, is_answer)| is_answer) {
            let readout = |cell| if cell == whole { Readout::Pass } else { Readout::Move };
            let cells = example.moves.iter().map(|&(cell, _)| usize::from(cell));
            let logits: Vec<f32> = cells.clone().map(|cell| read(cell, readout(cell))).collect();
            let most = logits.iter().copied().fold(f32::MIN, f32::max);
            let weights = logits.iter().map(|logit| libm::expf((logit - most).max(-60.0)));
            let moves: Vec<(f32, bool)> =
                weights.zip(example.moves.iter().map(|play| play.1)).collect();
            let total: f32 = moves.iter().map(|play| play.0).sum();
            let right: f32 = moves.iter().filter(|play| play.1).map(|play| play.0).sum();
            losses.answers += 1.0;
            losses.move_loss += libm::logf(total / right);
            for (cell, (weight, is_answer)) in cells.zip(moves) {
                let wanted = if is_answer { weight / right } else { 0.0 };
                derivatives.push((cell, readout(cell), weight / total - wanted));
            }
        }
        for (cell, readout, derivative) in derivatives {
            let (at, row) = (LAYERS * graph.cell_count() + cell, graph.readout_row(readout));
            self.rows[row].add_scaled(&self.states[at], derivative);
            self.errors[at].add_scaled(&self.network.rows[row], derivative);
        }
    }

    /// Carries the derivatives of one kind of cell back through one layer.
    fn back_through(&mut self, graph: &Graph, layer: usize, kind: CellKind) {
        let (count, block) = (graph.cell_count(), Block::new(layer, kind));
        let whole = count - 1;
        let (old, new) = self.states[layer * count..].split_at(count);
        let (old_errors, new_errors) = self.errors[layer * count..].split_at_mut(count);
        let mut total = Vector::ZERO;
        self.pairs.iter_mut().for_each(Vec::clear);
        for cell in graph.cells(kind) {
            let is_on =
                |unit: usize| if new[cell][unit] > 0.0 { new_errors[cell][unit] } else { 0.0 };
            let error = Vector(std::array::from_fn(is_on));
            total.add_scaled(&error, 1.0);
            let back =
                |input| std::hint::black_box(&error).times(&self.transposed[block.matrix(input)]);
            old_errors[cell].add_scaled(&error, 1.0);
            old_errors[cell].add_scaled(&back(0), 1.0);
            let inputs = if kind == CellKind::Whole {
                let [most, mean] = pooled(&new[..whole]);
                let (by_most, by_mean) = (back(1), back(2));
                for (state, error) in new[..whole].iter().zip(new_errors.iter_mut()) {
                    error.add_scaled(&by_mean, 1.0 / whole as f32);
                    for unit in 0..WIDTH {
                        error[unit] += if state[unit] == most[unit] { by_most[unit] } else { 0.0 };
                    }
                }
                [most, mean]
            } else {
                [0, 1].map(|which| {
                    let (links, error) = (graph.links(cell, which), back(1 + which));
                    for &other in links {
                        old_errors[usize::from(other)].add_scaled(&error, link_scale(links.len()));
                    }
                    heard(old, links)
                })
            };
            for (pairs, input) in self.pairs.iter_mut().zip([old[cell], inputs[0], inputs[1]]) {
                pairs.push([input, error]);
            }
        }
        for (input, pairs) in self.pairs.iter().enumerate() {
            add_outer_products(&mut self.rows[block.matrix(input)], pairs);
        }
        self.rows[block.bias].add_scaled(&total, 1.0);
        if kind != CellKind::Whole {
            add_outer_products(&mut self.rows[block.matrix(3)], &[[old[whole], total]]);
            old_errors[whole].add_scaled(&total.times(&self.transposed[block.matrix(3)]), 1.0);
        }
    }
}

impl std::fmt::Display for Losses {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (moves, values) = (self.move_loss / self.answers, self.value_loss / self.examples);
        write!(
            formatter,
            "move {moves:.3} value {values:.3} size {:.2}",
            self.size_loss / self.examples
        )
    }
}
