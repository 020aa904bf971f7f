//! The networks' arithmetic. Sums are taken in a fixed order, so every machine gets the same bits.

use std::borrow::Borrow;
use std::ops::{Deref, DerefMut};

/// That of the network that orders the searches.
pub const WIDTH: usize = 32;

/// What a node knows, or one row of weights.
#[derive(Clone, Copy)]
#[repr(align(64))] // No load straddles two cache lines.
pub struct Vector<const N: usize = WIDTH>(pub [f32; N]);

impl<const N: usize> Vector<N> {
    pub const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    pub fn add_scaled(&mut self, term: &Self, factor: f32) {
        for (sum, term) in self.0.iter_mut().zip(&term.0) {
            *sum += term * factor;
        }
    }

    /// The product with a square matrix.
    #[inline(always)]
    pub fn times(&self, matrix: &[Self]) -> Self {
        let mut sum = Self::ZERO;
        for (row, &factor) in matrix[..N].iter().zip(&self.0) {
            sum.add_scaled(row, factor);
        }
        sum
    }
}

impl<const N: usize> Borrow<[f32; N]> for Vector<N> {
    #[inline(always)]
    fn borrow(&self) -> &[f32; N] {
        &self.0
    }
}

impl<const N: usize> Deref for Vector<N> {
    type Target = [f32; N];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<const N: usize> DerefMut for Vector<N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
