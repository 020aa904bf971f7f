//! candle's AdamW for the tables, and Muon for the matrices, which learns more from each position.

use anyhow::{Context, Result};
use candle_core::backprop::GradStore;
use candle_core::{Tensor, Var};
use candle_nn::{AdamW, Optimizer as _, ParamsAdamW};

use super::model::Model;
use crate::both;

const ADAM_RATE: f64 = 0.003;
const MUON_RATE: f64 = 0.006;
const WEIGHT_DECAY: f64 = 0.02;
const MOMENTUM: f64 = 0.9;
/// The share of a run over which the rate climbs to its peak. It then falls to 0 in a straight line.
const WARM_UP: f64 = 0.01;

pub struct Optimizer<'a> {
    model: &'a Model,
    adam: AdamW,
    /// For each matrix.
    momenta: Vec<Tensor>,
    usual_norm: f64,
}

impl<'a> Optimizer<'a> {
    pub fn new(model: &'a Model) -> Result<Self> {
        let settings =
            ParamsAdamW { beta2: 0.99, weight_decay: WEIGHT_DECAY, ..Default::default() };
        let momenta =
            model.matrices.iter().map(|matrix| matrix.zeros_like()).collect::<Result<_, _>>()?;
        Ok(Self {
            model,
            adam: AdamW::new(model.tables.clone(), settings)?,
            momenta,
            usual_norm: 1000.0,
        })
    }

    /// Follows the sum of the `gradients`. `progress` runs from 0 to 1 over a run.
    pub fn step(&mut self, mut gradients: Vec<GradStore>, progress: f64) -> Result<()> {
        let rate = (progress / WARM_UP).min(1.0 - progress);
        // One wrongly marked game must not undo what many others taught.
        let mut shares = Vec::new();
        for gradient in &gradients {
            let norm = norm(&of(gradient, &self.model.tables[0])?)?;
            let share = (2.0 * self.usual_norm / norm).min(1.0);
            self.usual_norm += 0.01 * (norm * share - self.usual_norm);
            shares.push(share);
        }
        let sum = |weights: &Var| {
            let mut sum = weights.zeros_like()?;
            for (gradient, &share) in gradients.iter().zip(&shares) {
                sum = (sum + (of(gradient, weights)? * share)?)?;
            }
            Ok::<_, anyhow::Error>(sum)
        };

        let mut matrices: Vec<_> = self.model.matrices.iter().zip(&mut self.momenta).collect();
        let halves = matrices.split_at_mut(self.model.matrices.len() / 2);
        let [first, second] = both(halves.into(), |half| {
            half.iter_mut()
                .try_for_each(|(matrix, momentum)| muon(matrix, momentum, sum(matrix)?, rate))
        });
        first.and(second)?;

        let sums = self.model.tables.iter().map(sum).collect::<Result<Vec<_>>>()?;
        let mut total = gradients.pop().context("no gradient")?;
        self.model.tables.iter().zip(sums).for_each(|(table, sum)| _ = total.insert(table, sum));
        self.adam.set_learning_rate(ADAM_RATE * rate);
        Ok(self.adam.step(&total)?)
    }
}

fn of(gradient: &GradStore, weights: &Var) -> Result<Tensor> {
    Ok(gradient.get(weights).context("some weights play no part in the loss")?.detach())
}

fn norm(tensor: &Tensor) -> Result<f64> {
    Ok(f64::from(tensor.sqr()?.sum_all()?.to_scalar::<f32>()?).sqrt())
}

/// Steps along the momentum, with all its singular values brought near to 1 by Newton-Schulz iteration.
fn muon(matrix: &Var, momentum: &mut Tensor, gradient: Tensor, rate: f64) -> Result<()> {
    *momentum = ((&*momentum * MOMENTUM)? + &gradient)?;
    let ahead = ((&*momentum * MOMENTUM)? + gradient)?;
    let mut direction = (&ahead / (norm(&ahead)? + 1e-12))?;
    for _ in 0..5 {
        let square = direction.t()?.matmul(&direction)?;
        let factor = ((square.matmul(&square)? * 2.0315)? - (square * 4.775)?)?;
        direction = ((&direction * 3.4445)? + direction.matmul(&factor)?)?;
    }
    let rate = MUON_RATE * rate;
    let decayed = (matrix.as_tensor().detach() * (1.0 - rate * WEIGHT_DECAY))?;
    Ok(matrix.set(&(decayed - (direction * rate)?)?)?)
}
