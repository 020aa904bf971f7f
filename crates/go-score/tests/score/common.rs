//! Diagrams for the tests.
//!
//! `X` and `O` are stones, and `x` and `o` are dead stones. Any other symbol is an empty point, which
//! a test may use as a label. Spaces are ignored.

// Each test file is a crate of its own, and uses only a part of this module.

use go_core::{Board, Color, Game, Point, PointSet, Position, Rules, Size};
use go_score::{Count, Life, Marks};

pub(crate) struct Diagram {
    size: Size,
    symbols: Vec<(Point, char)>,
}

impl Diagram {
    pub(crate) fn new(text: &str) -> Self {
        let rows: Vec<Vec<char>> = text
            .lines()
            .map(|line| line.chars().filter(|symbol| !symbol.is_whitespace()).collect())
            .filter(|row: &Vec<char>| !row.is_empty())
            .collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "ragged diagram:\n{text}");
        let size = Size::new(rows[0].len(), rows.len()).unwrap();
        Self { size, symbols: size.points().into_iter().zip(rows.concat()).collect() }
    }

    /// The points that show any of the symbols.
    pub(crate) fn points(&self, symbols: &str) -> PointSet {
        let shown = self.symbols.iter().filter(|&&(_, symbol)| symbols.contains(symbol));
        shown.map(|&(point, _)| point).collect()
    }

    /// The first point that shows the symbol.
    pub(crate) fn point(&self, symbol: char) -> Point {
        self.points(&symbol.to_string()).first().expect("the symbol is in the diagram")
    }

    pub(crate) fn dead(&self) -> PointSet {
        self.points("xo")
    }

    pub(crate) fn board(&self) -> Board {
        let black = self.points("Xx").into_iter().map(|point| (point, Color::Black));
        let white = self.points("Oo").into_iter().map(|point| (point, Color::White));
        Board::from_stones(self.size, black.chain(white)).unwrap()
    }

    /// A game that starts from the diagram, with Black to move.
    pub(crate) fn game(&self, rules: Rules) -> Game {
        Game::from_position(Position::from_board(self.board(), Color::Black), rules)
    }

    /// The diagram's dead stones, marked in a game on its board.
    pub(crate) fn marks(&self, game: &Game) -> Marks {
        let mut marks = Marks::all_alive(game);
        self.dead().iter().for_each(|stone| marks.set(stone, Life::Dead).unwrap());
        marks
    }

    pub(crate) fn count(&self, rules: Rules) -> Count {
        let game = self.game(rules);
        Count::new(&game, &self.marks(&game)).unwrap()
    }
}
