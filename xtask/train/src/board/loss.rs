//! How far the network is from the answers: log losses for ownership and the move, and a smooth
//! absolute loss for the lead.

use std::fmt;

use anyhow::Result;
use candle_core::{Device, Tensor};
use go_score::training::network::logistic;
use go_score::training::parts::Kind;

use super::examples::{Example, Target};
use super::model::Model;

/// The weights of the other losses, beside that of one point's owner.
const LEAD_WEIGHT: f64 = 0.4;
const MOVE_WEIGHT: f64 = 6.0;
/// The error in points from which the loss on the lead grows in a straight line.
const LEAD_SCALE: f64 = 3.0;

/// How one example was missed.
#[derive(Clone, Copy, Default)]
pub struct Miss {
    /// In the chance that it is lost.
    pub worst_chain: f32,
    lead: f32,
    move_loss: f32,
}

/// The loss of a batch, and each example's miss.
pub fn loss(model: &Model, batch: &[Example]) -> Result<(Tensor, Vec<Miss>)> {
    let [points_lost, chains_lost, moves] =
        model.run(&Vec::from_iter(batch.iter().map(|example| &example.graph)))?;
    let [points, chains] = [Kind::Point, Kind::Chain].map(|kind| Nodes::new(batch, kind));
    let each = |value: fn(&Example) -> f32| column(batch.iter().map(value));
    let is_in_play = each(|example| f32::from(example.lead.is_some()))?;

    let sums = (points.lead(&points_lost)? + chains.lead(&chains_lost)?)?;
    let lead_errors = ((sums - each(|example| example.lead.unwrap_or(0.0))?)? * &is_in_play)?;
    let lead_losses = (lead_errors.sqr()? + LEAD_SCALE * LEAD_SCALE)?.sqrt()?;

    // A pass has log-odds of 0.
    let totals = (points.by_example(|_| 1.0)?.matmul(&moves.minimum(40.0)?.exp()?)? + 1.0)?;
    let best = points.by_example(|target| target.best)?;
    let known = (best.sum_keepdim(1)? + each(|example| example.pass)?)?;
    let move_losses = ((totals.log()? * known)? - best.matmul(&moves)?)?;

    let others = ((&lead_losses * LEAD_WEIGHT)? + (&move_losses * MOVE_WEIGHT)?)?.sum_all()?;
    let total = (points.log_loss(&points_lost)? + chains.log_loss(&chains_lost)? + others)?;

    let values = |column: &Tensor| column.flatten_all()?.to_vec1::<f32>();
    let misses = values(&lead_errors)?.into_iter().zip(values(&move_losses)?);
    let mut misses: Vec<Miss> = misses
        .map(|(lead, move_loss)| Miss { worst_chain: 0.0, lead: lead.abs(), move_loss })
        .collect();
    for ((example, target), log_odds) in chains.targets.iter().zip(values(&chains_lost)?) {
        let miss = if target.weight > 0.0 { (logistic(log_odds) - target.lost).abs() } else { 0.0 };
        misses[*example].worst_chain = misses[*example].worst_chain.max(miss);
    }
    Ok((total, misses))
}

fn column(values: impl Iterator<Item = f32>) -> Result<Tensor> {
    Ok(Tensor::from_iter(values, &Device::Cpu)?.unsqueeze(1)?)
}

/// The nodes of one kind in a batch.
struct Nodes {
    examples: usize,
    /// Each with the number of its example.
    targets: Vec<(usize, Target)>,
}

impl Nodes {
    fn new(batch: &[Example], kind: Kind) -> Self {
        let targets =
            batch.iter().enumerate().flat_map(|(number, Example { graph, targets, .. })| {
                targets[graph.nodes(kind)].iter().map(move |&target| (number, target))
            });
        Self { examples: batch.len(), targets: targets.collect() }
    }

    /// The matrix that sums a column over each example's nodes, with these factors.
    fn by_example(&self, factor: fn(&Target) -> f32) -> Result<Tensor> {
        let mut rows = vec![0.0; self.examples * self.targets.len()];
        for (node, (example, target)) in self.targets.iter().enumerate() {
            rows[example * self.targets.len() + node] = factor(target);
        }
        Ok(Tensor::from_vec(rows, (self.examples, self.targets.len()), &Device::Cpu)?)
    }

    /// What these nodes add to each example's lead.
    fn lead(&self, lost: &Tensor) -> Result<Tensor> {
        Ok(self.by_example(|target| target.worth)?.matmul(&(lost * -0.5)?.tanh()?)?)
    }

    fn log_loss(&self, lost: &Tensor) -> Result<Tensor> {
        let of = |value: fn(&Target) -> f32| column(self.targets.iter().map(|node| value(&node.1)));
        let softplus = (lost.relu()? + (lost.abs()?.neg()?.exp()? + 1.0)?.log()?)?;
        Ok(((softplus - (lost * of(|target| target.lost)?)?)? * of(|target| target.weight)?)?
            .sum_all()?)
    }
}

impl Miss {
    pub fn mean(misses: &[Self]) -> Self {
        let mean =
            |value: fn(&Self) -> f32| misses.iter().map(value).sum::<f32>() / misses.len() as f32;
        Self {
            worst_chain: mean(|miss| miss.worst_chain),
            lead: mean(|miss| miss.lead),
            move_loss: mean(|miss| miss.move_loss),
        }
    }
}

impl fmt::Display for Miss {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { worst_chain, lead, move_loss } = self;
        write!(
            formatter,
            "lead off by {lead:.2}, worst chain by {worst_chain:.3}, move loss {move_loss:.3}"
        )
    }
}
