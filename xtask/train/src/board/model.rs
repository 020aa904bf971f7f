//! go-score's board network as tensors, so that candle can find its gradient.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use candle_core::{CustomOp1, Device, Tensor, Var};
use go_score::training::architecture::{
    FEATURES, Layer, Readout, WIDTH, feature_rows, layers, steps,
};
use go_score::training::graph::Graph;
use go_score::training::network::fingerprint;
use go_score::training::parts::Kind;
use go_score::training::weights::encode;

use super::pooling::Pooling;
use crate::random::Random;

/// The weights, in the order of a weights file.
pub struct Model {
    /// Each kind's features, and then each readout.
    pub tables: Vec<Var>,
    /// For each layer, its bias with its inputs, and then its output.
    pub matrices: Vec<Var>,
}

impl Model {
    /// Small random weights. The layers' outputs are smaller still, so that rounds start out gentle.
    pub fn untrained(random: &mut Random) -> Result<Self> {
        let mut noise = |(rows, scale): (usize, f32)| {
            let weights =
                (0..rows * WIDTH).map(|_| scale * (random.below(2001) as f32 / 1000.0 - 1.0));
            Ok(Var::from_vec(weights.collect(), (rows, WIDTH), &Device::Cpu)?)
        };
        let tables =
            Kind::ALL.map(|_| (FEATURES, 0.15)).into_iter().chain(Readout::ALL.map(|_| (1, 0.02)));
        let matrices = layers().flat_map(|layer| [(inputs(layer).len(), 0.09), (WIDTH, 0.03)]);
        Ok(Self {
            tables: tables.map(&mut noise).collect::<Result<_>>()?,
            matrices: matrices.map(&mut noise).collect::<Result<_>>()?,
        })
    }

    /// Each readout's log-odds for the points or chains of all the graphs, as a column.
    pub fn run(&self, graphs: &[&Graph]) -> Result<[Tensor; 3]> {
        let boxed = |pooling| Arc::new(Box::new(pooling) as Box<dyn CustomOp1 + Send + Sync>);
        let poolings: Vec<_> = Pooling::all(graphs)?.into_iter().map(boxed).collect();
        let embed = |kind| Ok(features(graphs, kind)?.matmul(&self.tables[kind as usize])?);
        let mut states = Kind::ALL.into_iter().map(embed).collect::<Result<Vec<_>>>()?;
        for (layer, matrices) in steps().zip(self.matrices.chunks(2).cycle()) {
            let kind = layer.kind as usize;
            let inputs = Tensor::cat(&states, 0)?.apply_op1_arc(poolings[kind].clone())?;
            let change = inputs.matmul(&matrices[0])?.relu()?.matmul(&matrices[1])?;
            states[kind] = (&states[kind] + change)?;
        }
        let read = |kind: Kind, readout: Readout| {
            states[kind as usize].matmul(&self.tables[Kind::ALL.len() + readout as usize].t()?)
        };
        Ok([
            read(Kind::Point, Readout::PointLost)?,
            read(Kind::Chain, Readout::ChainLost)?,
            read(Kind::Point, Readout::Move)?,
        ])
    }

    pub fn to_file(&self) -> Result<Vec<u8>> {
        let rows: Vec<&Tensor> =
            self.tables.iter().chain(&self.matrices).map(Var::as_tensor).collect();
        Ok(encode(fingerprint(), Tensor::cat(&rows, 0)?.flatten_all()?.to_vec1()?))
    }
}

fn inputs(layer: Layer) -> Range<usize> {
    layer.bias_row..layer.output().start
}

/// A row for each node of a kind, with a 1 for each feature that holds.
fn features(graphs: &[&Graph], kind: Kind) -> Result<Tensor> {
    let mut rows = Vec::new();
    for graph in graphs {
        for node in graph.nodes(kind) {
            let mut row = [0_f32; FEATURES];
            for &feature in graph.features(node) {
                row[usize::from(feature) - feature_rows(kind).start] = 1.0;
            }
            rows.push(row);
        }
    }
    let shape = (rows.len(), FEATURES);
    Ok(Tensor::from_vec(rows.into_flattened(), shape, &Device::Cpu)?)
}

#[cfg(test)]
mod tests {
    use go_core::{Board, Color, Position, Size};
    use go_score::training::graph::Stage;
    use go_score::training::network::Network;

    use super::*;

    fn random_graph(side: usize, random: &mut Random) -> Graph {
        let size = Size::square(side).unwrap();
        let stone = |point| Some((point, *Color::ALL.get(random.below(4))?));
        let board = Board::from_stones(size, size.points().iter().filter_map(stone)).unwrap();
        Graph::new(&Position::from_board(board, Color::White), Stage::InPlay)
    }

    #[test]
    fn go_score_reads_the_same_off_the_saved_weights() -> Result<()> {
        let random = &mut Random::new(7);
        let (model, graphs) =
            (Model::untrained(random)?, [5, 7].map(|side| random_graph(side, random)));
        let network = Network::from_file(&model.to_file()?);
        let columns = model.run(&graphs.each_ref())?;
        for ((readout, kind), column) in
            Readout::ALL.into_iter().zip([Kind::Point, Kind::Chain, Kind::Point]).zip(columns)
        {
            let states =
                graphs.iter().flat_map(|graph| network.run(graph)[graph.nodes(kind)].to_vec());
            let expected: Vec<f32> = states.map(|state| network.read(readout, &state)).collect();
            let found: Vec<f32> = column.flatten_all()?.to_vec1()?;
            assert_eq!(found.len(), expected.len());
            assert!(found.iter().zip(&expected).all(|(one, other)| (one - other).abs() < 0.005));
        }
        Ok(())
    }

    #[test]
    fn the_output_changes_as_the_gradient_foretells() -> Result<()> {
        let random = &mut Random::new(7);
        let (model, graph) = (Model::untrained(random)?, random_graph(6, random));
        let total = || Ok::<_, anyhow::Error>(model.run(&[&graph])?[1].sum_all()?);
        let (before, expected) = (total()?, 0.01);
        // A change to the points' features reaches the chains through pooling alone.
        let (table, gradients) = (&model.tables[Kind::Point as usize], before.backward()?);
        let gradient = gradients.get(table).unwrap();
        let squared_norm: f32 = gradient.sqr()?.sum_all()?.to_scalar()?;
        table.set(&(table.as_tensor() + (gradient * f64::from(expected / squared_norm))?)?)?;
        let change: f32 = (total()? - before)?.to_scalar()?;
        assert!((change / expected - 1.0).abs() < 0.05, "it changed by {change}");
        Ok(())
    }
}
