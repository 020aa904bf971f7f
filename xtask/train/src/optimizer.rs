//! The first weights, and AdamW to improve them.

use crate::model::network::{Layer, Network};
use crate::model::vector::{Vector, WIDTH};
use crate::random::Random;

/// The share of a course over which the rate climbs to its peak.
const WARM_UP: f32 = 0.01;
const WEIGHT_DECAY: f32 = 0.05;
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.99;

/// Small random weights. The layers' outputs are smaller still, so that rounds start out gentle.
pub fn untrained(random: &mut Random) -> Network {
    let row_count = Layer::all().last().map_or(0, |layer| layer.output().end);
    let mut noise = || (random.below(2001) as f32 - 1000.0) / 8000.0;
    let mut rows: Vec<Vector> =
        (0..row_count).map(|_| Vector(std::array::from_fn(|_| noise()))).collect();
    for layer in Layer::all() {
        rows[layer.output()]
            .iter_mut()
            .flat_map(|row| &mut row.0)
            .for_each(|weight| *weight *= 0.3);
    }
    Network { rows }
}

pub struct Adam {
    /// For each weight, running means of its slope and of the square of that.
    moments: Vec<(f32, f32)>,
    usual_norm: f32,
    peak_rate: f32,
}

impl Adam {
    pub fn new(network: &Network, peak_rate: f32) -> Self {
        Self { moments: vec![(0.0, 0.0); network.rows.len() * WIDTH], usual_norm: 100.0, peak_rate }
    }

    /// `progress` runs from 0 to 1 over a course.
    pub fn step(&mut self, network: &mut Network, gradient: &[Vector], progress: f32) {
        let rate = self.peak_rate * (progress / WARM_UP).min(1.0 - progress);
        let slopes = gradient.iter().flat_map(|row| row.0);
        // One wrongly marked game must not undo what many others taught.
        let norm = slopes.clone().map(|slope| slope * slope).sum::<f32>().sqrt();
        let clip = (1.5 * self.usual_norm / norm).min(1.0);
        self.usual_norm += 0.02 * (norm * clip - self.usual_norm);

        let weights = network.rows.iter_mut().flat_map(|row| &mut row.0);
        for ((weight, slope), (mean, square)) in weights.zip(slopes).zip(&mut self.moments) {
            let slope = slope * clip;
            *mean += (1.0 - MOMENTUM) * (slope - *mean);
            *square += (1.0 - SQUARE_MOMENTUM) * (slope * slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + WEIGHT_DECAY * *weight);
        }
    }
}
