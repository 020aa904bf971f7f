//! AdamW and Muon, on rows of weights.

use go_score::training::vector::{Vector, WIDTH};

use super::matrix::orthogonalize;

/// The share of a run over which the rate climbs to its peak.
const WARM_UP: f32 = 0.01;
const WEIGHT_DECAY: f32 = 0.05;
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.99;
/// Gives Muon's steps about twice the size of Adam's.
const MUON_SCALE: f32 = 2.5;

pub struct Adam {
    /// For each weight, running means of its derivative and of the square of that.
    moments: Vec<(f32, f32)>,
    usual_norm: f32,
    peak_rate: f32,
    /// The first row of each matrix that Muon updates.
    muon_matrices: Vec<usize>,
}

impl Adam {
    pub fn new(rows: &[Vector], peak_rate: f32) -> Self {
        Self {
            moments: vec![(0.0, 0.0); rows.len() * WIDTH],
            usual_norm: 100.0,
            peak_rate,
            muon_matrices: Vec::new(),
        }
    }

    /// Updates the square matrices that start at these rows by Muon: with their momentum, made
    /// orthogonal.
    pub fn with_muon(self, muon_matrices: Vec<usize>) -> Self {
        Self { muon_matrices, ..self }
    }

    /// `progress` runs from 0 to 1 over a run.
    pub fn step(&mut self, rows: &mut [Vector], gradient: &[Vector], progress: f32) {
        let rate = self.peak_rate * (progress / WARM_UP).min(1.0 - progress);
        let derivatives = gradient.iter().flat_map(|row| row.0);
        // One wrongly marked game must not undo what many others taught.
        let norm =
            derivatives.clone().map(|derivative| derivative * derivative).sum::<f32>().sqrt();
        let clip = (1.5 * self.usual_norm / norm).min(1.0);
        self.usual_norm += 0.02 * (norm * clip - self.usual_norm);

        let mut directions = vec![Vector::ZERO; gradient.len()];
        let (moments, _) = self.moments.as_chunks_mut::<WIDTH>();
        for ((direction, row), moments) in directions.iter_mut().zip(gradient).zip(&mut *moments) {
            for ((direction, derivative), (mean, square)) in
                direction.iter_mut().zip(row.0).zip(moments)
            {
                let derivative = derivative * clip;
                *mean += (1.0 - MOMENTUM) * (derivative - *mean);
                *square += (1.0 - SQUARE_MOMENTUM) * (derivative * derivative - *square);
                *direction = *mean / (square.sqrt() + 1e-6);
            }
        }
        for &start in &self.muon_matrices {
            let momentum =
                std::array::from_fn(|row| Vector(moments[start + row].map(|(mean, _)| mean)));
            for (direction, row) in directions[start..].iter_mut().zip(orthogonalize(&momentum)) {
                *direction = Vector(row.map(|term| term * MUON_SCALE));
            }
        }
        for (row, direction) in rows.iter_mut().zip(directions) {
            for (weight, direction) in row.iter_mut().zip(direction.0) {
                *weight -= rate * (direction + WEIGHT_DECAY * *weight);
            }
        }
    }
}
