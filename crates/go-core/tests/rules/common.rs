//! Diagrams and random games for the tests.

pub(crate) mod naive;
pub(crate) mod random;

use go_core::{Board, Color, Game, Point, PointSet, Position, Rules, Size};

pub(crate) fn at(column: usize, row: usize) -> Point {
    Point::new(column, row).unwrap()
}

pub(crate) fn set(points: &[(usize, usize)]) -> PointSet {
    points.iter().map(|&(column, row)| at(column, row)).collect()
}

pub(crate) fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

/// Reads rows of `X`, `O` and `.`, as the board's `Debug` writes them.
pub(crate) fn board(diagram: &str) -> Board {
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
pub(crate) fn game(diagram: &str, rules: Rules) -> Game {
    Game::from_position(Position::from_board(board(diagram), Color::Black), rules)
}
