//! Diagrams and random games for the tests.
#![allow(dead_code, unreachable_pub)] // Each test file uses a part.

pub mod naive;
pub mod random;

use go_core::{Board, Color, Game, Point, PointSet, Position, Rules, Size};

pub fn at(column: usize, row: usize) -> Point {
    Point::new(column, row).unwrap()
}

pub fn set(points: &[(usize, usize)]) -> PointSet {
    points.iter().map(|&(column, row)| at(column, row)).collect()
}

pub fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

/// Reads rows of `X`, `O` and `.`, as the board's `Debug` writes them.
pub fn board(diagram: &str) -> Board {
    let rows: Vec<Vec<&str>> =
        diagram.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    let size = size(rows[0].len(), rows.len());
    let stones =
        size.points().into_iter().filter_map(|point| match rows[point.row()][point.column()] {
            "X" => Some((point, Color::Black)),
            "O" => Some((point, Color::White)),
            _ => None,
        });
    Board::from_stones(size, stones).unwrap()
}

/// A game from a diagram, with Black to move.
pub fn game(diagram: &str, rules: Rules) -> Game {
    Game::from_position(Position::from_board(board(diagram), Color::Black), rules)
}
