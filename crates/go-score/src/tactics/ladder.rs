//! Ladders: captures that go from atari to atari.

use go_core::{Board, Chain, Color, Point, PointSet, Position};

use super::grid::{Cell, Grid};

/// A chain is chased from atari to atari until it is taken off the board.
///
/// The attacker tries both liberties. The defender runs, or captures a neighbour, and has escaped
/// on reaching three liberties. Nobody has a ko threat. Reading copies the board once, and not at
/// all for a chain with liberties to spare, so it suits a call for every chain after every move.
/// For nets and ko, ask [`Reader::chain`](crate::read::Reader::chain).
///
/// ```
/// use go_core::{Board, Color, Point, Position, Size};
/// use go_score::read::Ladder;
///
/// // . X . .
/// // X O . .    Black chases the stone to the lower right corner.
/// // X . . .
/// let stone = Point::new(1, 1)?;
/// let mut board = Board::from_stones(Size::STANDARD, [(stone, Color::White)])?;
/// for (column, row) in [(1, 0), (0, 1), (0, 2)] {
///     board.set(Point::new(column, row)?, Some(Color::Black))?;
/// }
/// let position = Position::from_board(board.clone(), Color::Black);
/// let ladder = Ladder::read(&position, stone, Color::Black).ok_or("it escapes")?;
/// assert_eq!(ladder.moves()[0], Point::new(2, 1)?);
///
/// board.set(Point::new(15, 15)?, Some(Color::White))?; // A ladder breaker.
/// let position = Position::from_board(board, Color::Black);
/// assert_eq!(Ladder::read(&position, stone, Color::Black), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    moves: Vec<Point>,
}

impl Ladder {
    /// The ladder that captures the chain at `stone` when `first` moves first, on turn or not.
    ///
    /// `None` if the chain escapes, if there is no stone, or if the chase has not ended within
    /// some two moves for each point of the board, as in a triple ko.
    pub fn read(position: &Position, stone: Point, first: Color) -> Option<Self> {
        Self::within(100 + 2 * position.board().size().area(), position, stone, first)
    }

    /// The moves of both sides in turn, with the defender's longest resistance. The last one takes
    /// the chain off, unless the defender is left with no legal way out of atari.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    fn within(moves: usize, position: &Position, stone: Point, first: Color) -> Option<Self> {
        let chain = position.board().chain_at(stone)?;
        let defender = chain.color();
        if first == defender {
            chain.atari_point()?;
        } else if chain.liberties().len() > 2 {
            return None;
        }
        let grid = Grid::new(position);
        let mut chase = Chase { stone: grid.cell(stone), grid, defender, moves_left: moves };
        let line = chase.line(first)?;
        Some(Self { moves: line.iter().rev().filter_map(|&cell| chase.grid.point(cell)).collect() })
    }
}

/// Whether the chain at `stone` is lost in a short ladder, with the turn as in `position`. The
/// board network was trained with this limit on the moves.
pub(crate) fn is_caught(position: &Position, stone: Point) -> bool {
    Ladder::within(100, position, stone, position.to_move()).is_some()
}

/// The points that capture a neighbour of the chain.
pub(crate) fn counter_captures(position: &Position, chain: Chain<'_>) -> PointSet {
    let board = position.board();
    let attackers = board.size().surroundings(&chain.stones());
    attackers.iter().filter_map(|attacker| board.chain_at(attacker)?.atari_point()).collect()
}

/// Whether a stone on `point` would capture nothing and leave its chain under two liberties.
pub(crate) fn is_self_atari(board: &Board, point: Point, color: Color) -> bool {
    let neighbors = board.size().neighbors(point);
    let mut empty = neighbors.clone().filter(|&next| board.get(next).is_none());
    let mut liberty = empty.next();
    if empty.next().is_some() {
        return false;
    }
    for chain in neighbors.filter_map(|next| board.chain_at(next)) {
        if chain.color() != color {
            if chain.atari_point().is_some() {
                return false;
            }
            continue;
        }
        for other in chain.liberties().iter().filter(|&other| other != point) {
            if *liberty.get_or_insert(other) != other {
                return false;
            }
        }
    }
    true
}

struct Chase {
    grid: Grid,
    stone: Cell,
    defender: Color,
    moves_left: usize,
}

impl Chase {
    /// The moves that catch the chain, last first.
    fn line(&mut self, mover: Color) -> Option<Vec<Cell>> {
        if self.grid.is_empty(self.stone) {
            return Some(Vec::new());
        }
        let liberties = self.grid.liberties(self.stone, 3);
        match (mover == self.defender, &*liberties) {
            (true, &[liberty]) => self.run(liberty),
            (false, &[last]) => self.chase(&[last]),
            (false, &[one, other]) => self.chase(&[one.min(other), one.max(other)]),
            _ => None,
        }
    }

    fn chase(&mut self, ataris: &[Cell]) -> Option<Vec<Cell>> {
        let attacker = self.defender.opponent();
        for &atari in ataris {
            if self.play(atari, attacker)?
                && let Some(line) = self.follow(atari, self.defender)
            {
                return Some(line);
            }
        }
        None
    }

    fn run(&mut self, liberty: Cell) -> Option<Vec<Cell>> {
        let mut longest = Vec::new();
        for escape in self.grid.escapes(self.stone, liberty) {
            if self.play(escape, self.defender)? {
                let line = self.follow(escape, self.defender.opponent())?;
                if line.len() > longest.len() {
                    longest = line;
                }
            }
        }
        Some(longest)
    }

    /// Whether the move was legal; `None` if there are no moves left to read.
    fn play(&mut self, cell: Cell, color: Color) -> Option<bool> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        Some(self.grid.ko_against(color) != Some(cell) && self.grid.play(cell, color))
    }

    /// Reads on from the move just `played`, and takes it back.
    fn follow(&mut self, played: Cell, mover: Color) -> Option<Vec<Cell>> {
        let line = self.line(mover);
        self.grid.undo();
        let mut line = line?;
        line.push(played);
        Some(line)
    }
}
