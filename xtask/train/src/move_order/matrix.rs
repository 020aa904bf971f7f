//! Square matrices, as the rows that a network stores.

use go_score::training::vector::{Vector, WIDTH};

pub type Matrix = [Vector; WIDTH];

pub fn transpose(matrix: &Matrix) -> Matrix {
    std::array::from_fn(|row| Vector(matrix.each_ref().map(|column| column[row])))
}

/// Adds the outer product of each pair. A few rows at a time stay in registers.
#[inline(never)]
pub fn add_outer_products(matrix: &mut [Vector], pairs: &[[Vector; 2]]) {
    const ROWS: usize = 4;
    for (block, rows) in matrix[..WIDTH].as_chunks_mut::<ROWS>().0.iter_mut().enumerate() {
        let [mut first, mut second, mut third, mut fourth] = *rows;
        for [left, right] in pairs {
            let factors = &left[block * ROWS..][..ROWS];
            first.add_scaled(right, factors[0]);
            second.add_scaled(right, factors[1]);
            third.add_scaled(right, factors[2]);
            fourth.add_scaled(right, factors[3]);
        }
        *rows = [first, second, third, fourth];
    }
}

/// The matrix with all its singular values brought near to 1, by Muon's Newton-Schulz iteration.
pub fn orthogonalize(matrix: &Matrix) -> Matrix {
    let norm = matrix.iter().flat_map(|row| row.0).map(|term| term * term).sum::<f32>().sqrt();
    let mut matrix = matrix.map(|row| Vector(row.map(|term| term / (norm + 1e-12))));
    for _ in 0..5 {
        let square = product(&matrix, &transpose(&matrix));
        let cubic = product(&square, &matrix);
        let quintic = product(&square, &cubic);
        for (row, (cubic, quintic)) in matrix.iter_mut().zip(cubic.iter().zip(&quintic)) {
            *row = Vector(row.map(|term| 3.4445 * term));
            row.add_scaled(cubic, -4.775);
            row.add_scaled(quintic, 2.0315);
        }
    }
    matrix
}

fn product(left: &Matrix, right: &Matrix) -> Matrix {
    // Left to itself, the compiler vectorises across the rows, which is much slower.
    left.each_ref().map(|row| std::hint::black_box(row).times(right))
}
