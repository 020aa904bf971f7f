//! Back-propagation through the network of go-score.

use std::ops::Range;

use crate::examples::Example;
use crate::model::graph::Graph;
use crate::model::network::{Layer, MAX_CHANNELS, Network, pool, readout_row, sum_scale};
use crate::model::vector::{Vector, WIDTH};

/// Most of a board is plain, and teaches too little to be worth following back.
const NEGLIGIBLE_SLOPE: f32 = 1e-4;

/// The slope of the log loss along each weight, summed over the examples added so far.
pub struct Gradient<'a> {
    network: &'a Network,
    /// The network's rows with each matrix transposed.
    transposed: Vec<Vector>,
    rows: Vec<Vector>,
}

/// One step of the forward pass.
struct Step {
    layer: Layer,
    /// The vectors that it changed, as they were before.
    before: Vec<Vector>,
    hidden: Vec<Vector>,
}

impl<'a> Gradient<'a> {
    pub fn new(network: &'a Network) -> Self {
        let mut transposed = network.rows.clone();
        for layer in Layer::all() {
            let matrices = layer.input(0).start..layer.output().end;
            for matrix in transposed[matrices].as_chunks_mut::<WIDTH>().0 {
                *matrix =
                    std::array::from_fn(|row| Vector(matrix.each_ref().map(|column| column[row])));
            }
        }
        Self { network, transposed, rows: vec![Vector::ZERO; network.rows.len()] }
    }

    pub fn into_rows(self) -> Vec<Vector> {
        self.rows
    }

    /// Adds an example, and returns how far off the network is, summed over its targets.
    pub fn add(&mut self, Example { graph, targets }: &Example) -> f32 {
        let mut steps = Vec::new();
        let mut states = self.network.run(graph, |layer, states, hidden| {
            let before = states[graph.nodes(layer.kind)].to_vec();
            steps.push(Step { layer, before, hidden: hidden.to_vec() });
        });
        let mut slopes = vec![Vector::ZERO; states.len()];
        let mut total_error = 0.0;
        for target in targets {
            let (state, row) = (&states[target.node], readout_row(target.kind));
            let chance = logistic(self.network.log_odds(target.kind, state));
            let error = target.weight * (chance - f32::from(target.is_lost));
            total_error += error.abs();
            self.rows[row].add_scaled(state, error);
            slopes[target.node].add_scaled(&self.network.rows[row], error);
        }
        for step in steps.iter().rev() {
            states[graph.nodes(step.layer.kind)].copy_from_slice(&step.before);
            self.undo(step, graph, &states, &mut slopes);
        }
        for (node, slope) in slopes.iter().enumerate() {
            for &feature in graph.features(node) {
                self.rows[usize::from(feature)].add_scaled(slope, 1.0);
            }
        }
        total_error
    }

    /// Turns the slopes along the nodes' vectors after a step into those before it.
    fn undo(&mut self, step: &Step, graph: &Graph, states: &[Vector], slopes: &mut [Vector]) {
        let layer = step.layer;
        let nodes = graph.nodes(layer.kind);
        let after = slopes[nodes.clone()].to_vec();
        for ((node, after), hidden) in nodes.zip(&after).zip(&step.hidden) {
            if after.iter().all(|slope| slope.abs() < NEGLIGIBLE_SLOPE) {
                continue;
            }
            let mut slope = self.through(layer.output(), hidden, after);
            for (slope, unit) in slope.iter_mut().zip(**hidden) {
                *slope = if unit > 0.0 { *slope } else { 0.0 };
            }
            self.rows[layer.bias_row].add_scaled(&slope, 1.0);
            let own = self.through(layer.input(0), &states[node], &slope);
            slopes[node].add_scaled(&own, 1.0);
            for (input, linked) in (1..).zip(graph.links(layer.kind, node)) {
                if let Some(pooled) = pool(states, linked) {
                    let slope = self.through(layer.input(input), &pooled, &slope);
                    unpool(states, linked, &pooled, slope, slopes);
                }
            }
        }
    }

    /// Given the slope along a matrix's product, notes the matrix's own and returns its input's.
    #[inline(always)]
    fn through(&mut self, matrix: Range<usize>, input: &Vector, slope: &Vector) -> Vector {
        let slope = *slope;
        for (row, factor) in self.rows[matrix.clone()].iter_mut().zip(**input) {
            // Left to itself, the compiler vectorises across the rows, which is ten times slower.
            std::hint::black_box(row).add_scaled(&slope, factor);
        }
        slope.times(&self.transposed[matrix])
    }
}

fn unpool(
    states: &[Vector],
    linked: &[u16],
    pooled: &Vector,
    mut left: Vector,
    slopes: &mut [Vector],
) {
    let scale = sum_scale(linked.len());
    for node in linked.iter().map(|&node| usize::from(node)) {
        let (state, mut slope) = (states[node], slopes[node]);
        for channel in 0..MAX_CHANNELS {
            // Of equal maxima, the first takes it all.
            let share = if state[channel] == pooled[channel] { left[channel] } else { 0.0 };
            slope[channel] += share;
            left[channel] -= share;
        }
        for channel in MAX_CHANNELS..WIDTH {
            slope[channel] += left[channel] * scale;
        }
        slopes[node] = slope;
    }
}

/// Takes the exponential by repeated squaring, since `exp` differs from one machine to another.
fn logistic(log_odds: f32) -> f32 {
    let root = 1.0 + f64::from(log_odds.clamp(-20.0, 20.0)) / 65536.0;
    let odds = (0..16).fold(root, |power, _| power * power);
    (odds / (1.0 + odds)) as f32
}

#[cfg(test)]
mod tests {
    use go_core::{Board, Color, Size};

    use super::*;
    use crate::fights::Fight;
    use crate::optimizer::untrained;
    use crate::random::Random;

    fn loss(network: &Network, example: &Example) -> f32 {
        let states = network.run(&example.graph, |_, _, _| {});
        let losses = example.targets.iter().map(|target| {
            let chance = logistic(network.log_odds(target.kind, &states[target.node]));
            -target.weight * if target.is_lost { chance } else { 1.0 - chance }.ln()
        });
        losses.sum()
    }

    #[test]
    fn the_loss_changes_as_the_gradient_foretells() {
        let mut random = Random::new(7);
        let size = Size::square(6).unwrap();
        let stone = |point| Some((point, *Color::ALL.get(random.below(4))?));
        let board = Board::from_stones(size, size.points().iter().filter_map(stone)).unwrap();
        let [lost, kept] = Color::ALL.map(|color| board.stones(color).clone());
        let example = Example::from_fight(&Fight { board, lost, kept });
        let network = untrained(&mut random);
        let mut gradient = Gradient::new(&network);
        gradient.add(&example);
        let slopes = gradient.into_rows();

        let steepness: f32 = slopes.iter().flat_map(|row| row.0).map(|slope| slope * slope).sum();
        let expected = 0.01;
        let mut moved = Network { rows: network.rows.clone() };
        for (row, slope) in moved.rows.iter_mut().zip(&slopes) {
            row.add_scaled(slope, expected / steepness);
        }
        let change = loss(&moved, &example) - loss(&network, &example);
        assert!((change / expected - 1.0).abs() < 0.03, "the loss changed by {change}");
    }
}
