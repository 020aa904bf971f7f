//! A board whose moves can be taken back, so that a search copies nothing.
//!
//! Chains are found by flood fill when they are asked for. Those in a fight are short of liberties,
//! and a fill stops as soon as it has found enough.

use std::ops::Deref;

use go_core::{Color, Point, Position, Size};

const STONES_PER_POSITION: usize = 96;

/// A place on the grid, which has a border. Cells are numbered in reading order.
pub(super) type Cell = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Empty,
    Stone(Color),
    Border,
}

/// The first few liberties of a chain.
#[derive(Clone, Copy, Default)]
pub(super) struct Liberties {
    cells: [Cell; Self::MOST],
    len: usize,
}

impl Liberties {
    pub(super) const MOST: usize = 6;
}

impl Deref for Liberties {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells[..self.len]
    }
}

/// What is needed to take a move back.
struct Played {
    cell: Option<Cell>,
    color: Color,
    /// Where its part of `Grid::removed` starts.
    first_removed: usize,
    is_suicide: bool,
    ko: Option<(Cell, Color)>,
    hash: u64,
}

pub(super) struct Grid {
    size: Size,
    stride: usize,
    contents: Vec<Content>,
    allows_suicide: bool,
    /// The point of a ko, and who may not retake it.
    ko: Option<(Cell, Color)>,
    /// Of the changes since the start.
    hash: u64,
    played: Vec<Played>,
    removed: Vec<Cell>,
    /// The stones that the last flood fill reached.
    filled: Vec<Cell>,
    /// The number of the flood fill that last reached each cell.
    seen: Vec<u32>,
    fills: u32,
    stones_filled: usize,
}

impl Grid {
    pub(super) fn new(position: &Position) -> Self {
        let size = position.board().size();
        // One border column serves both the end of a row and the start of the next.
        let stride = size.width() + 1;
        let mut contents = vec![Content::Border; stride * (size.height() + 2) + 1];
        for row in contents[stride..].chunks_exact_mut(stride).take(size.height()) {
            row[1..].fill(Content::Empty);
        }
        let mut grid = Self {
            size,
            stride,
            seen: vec![0; contents.len()],
            contents,
            allows_suicide: position.allows_suicide(),
            ko: None,
            hash: 0,
            played: Vec::with_capacity(16),
            removed: Vec::new(),
            filled: Vec::with_capacity(32),
            fills: 0,
            stones_filled: 0,
        };
        for color in Color::ALL {
            for point in position.board().stones(color) {
                let cell = grid.cell(point);
                grid.contents[cell] = Content::Stone(color);
            }
        }
        grid.ko = position.ko().map(|point| (grid.cell(point), position.to_move()));
        grid
    }

    pub(super) fn cell_count(&self) -> usize {
        self.contents.len()
    }

    pub(super) const fn cell(&self, point: Point) -> Cell {
        (point.row() + 1) * self.stride + point.column() + 1
    }

    pub(super) fn point(&self, cell: Cell) -> Option<Point> {
        self.size.point((cell % self.stride).checked_sub(1)?, (cell / self.stride).checked_sub(1)?)
    }

    /// Border cells included.
    pub(super) const fn neighbors(&self, cell: Cell) -> [Cell; 4] {
        [cell - self.stride, cell - 1, cell + 1, cell + self.stride]
    }

    pub(super) const fn diagonals(&self, cell: Cell) -> [Cell; 4] {
        let (above, below) = (cell - self.stride, cell + self.stride);
        [above - 1, above + 1, below - 1, below + 1]
    }

    pub(super) fn is_empty(&self, cell: Cell) -> bool {
        self.contents[cell] == Content::Empty
    }

    pub(super) fn has(&self, cell: Cell, color: Color) -> bool {
        self.contents[cell] == Content::Stone(color)
    }

    pub(super) fn empty_neighbors(&self, cell: Cell) -> usize {
        self.neighbors(cell).into_iter().filter(|&near| self.is_empty(near)).count()
    }

    pub(super) const fn allows_suicide(&self) -> bool {
        self.allows_suicide
    }

    /// The point where `color` may not retake a ko.
    pub(super) fn ko_against(&self, color: Color) -> Option<Cell> {
        self.ko.filter(|&(_, barred)| barred == color).map(|(cell, _)| cell)
    }

    /// Tells apart the positions of one search: the stones, and the ko.
    pub(super) fn hash(&self) -> u64 {
        self.hash ^ self.ko.map_or(0, |(cell, _)| scramble(cell * 3 + 2))
    }

    /// The flood fills since the last call, as so many positions' worth of work. Left uncounted,
    /// huge chains would make a search slow.
    pub(super) const fn take_fill_work(&mut self) -> usize {
        let positions = self.stones_filled / STONES_PER_POSITION;
        self.stones_filled %= STONES_PER_POSITION;
        positions
    }

    /// The number of moves on the grid, passes included.
    pub(super) fn depth(&self) -> usize {
        self.played.len()
    }

    pub(super) fn last_move(&self) -> Option<Cell> {
        self.played.last()?.cell
    }

    /// The stones that the last move took off.
    pub(super) fn last_removed(&self) -> &[Cell] {
        self.played.last().map_or(&[], |last| &self.removed[last.first_removed..])
    }

    /// Up to `most` liberties of the chain at `stone`.
    pub(super) fn liberties(&mut self, stone: Cell, most: usize) -> Liberties {
        let mut found = Liberties::default();
        self.fill(stone, |liberty| {
            found.cells[found.len] = liberty;
            found.len += 1;
            found.len < most.min(Liberties::MOST)
        });
        found
    }

    /// The stones of the chain at `stone`. Each liberty is shown to `visit`.
    pub(super) fn chain(&mut self, stone: Cell, mut visit: impl FnMut(Cell)) -> &[Cell] {
        self.fill(stone, |liberty| {
            visit(liberty);
            true
        });
        &self.filled
    }

    /// Whether [`Grid::chain`] last returned this stone.
    pub(super) fn is_in_last_chain(&self, stone: Cell) -> bool {
        self.seen[stone] == self.fills
    }

    /// The opponent's chains that touch the chain at `stone` and have at most `most` liberties:
    /// a stone of each, and its liberties.
    pub(super) fn weak_neighbors(&mut self, stone: Cell, most: usize) -> Vec<(Cell, Liberties)> {
        let Content::Stone(color) = self.contents[stone] else { return Vec::new() };
        self.fill(stone, |_| true);
        let around = self.filled.iter().flat_map(|&own| self.neighbors(own));
        let mut touching: Vec<Cell> =
            around.filter(|&near| self.has(near, color.opponent())).collect();
        // A stone that a later fill has reached belongs to a chain that has been looked at.
        let first_fill = self.fills;
        let mut weak = Vec::new();
        while let Some(near) = touching.pop() {
            if self.seen[near] <= first_fill {
                let liberties = self.liberties(near, most + 1);
                if liberties.len() <= most {
                    weak.push((near, liberties));
                }
            }
        }
        weak
    }

    /// The moves that may get the chain at `stone` out of atari: the captures of its neighbours in
    /// reading order, then its last `liberty`.
    pub(super) fn escapes(&mut self, stone: Cell, liberty: Cell) -> Vec<Cell> {
        let in_atari = self.weak_neighbors(stone, 1);
        let mut moves: Vec<Cell> =
            in_atari.iter().filter_map(|(_, liberties)| liberties.first().copied()).collect();
        moves.sort_unstable();
        moves.dedup();
        moves.push(liberty);
        moves
    }

    /// Visits the chain at `stone` until `wants_more`, which is shown each liberty, says no.
    fn fill(&mut self, stone: Cell, mut wants_more: impl FnMut(Cell) -> bool) {
        if self.fills == u32::MAX {
            self.seen.fill(0);
            self.fills = 0;
        }
        self.fills += 1;
        let own = self.contents[stone];
        self.filled.clear();
        self.filled.push(stone);
        self.seen[stone] = self.fills;
        let mut next = 0;
        'fill: while let Some(&cell) = self.filled.get(next) {
            next += 1;
            for near in self.neighbors(cell) {
                let content = self.contents[near];
                if (content == own || content == Content::Empty) && self.seen[near] != self.fills {
                    self.seen[near] = self.fills;
                    if content == own {
                        self.filled.push(near);
                    } else if !wants_more(near) {
                        break 'fill;
                    }
                }
            }
        }
        self.stones_filled += next;
    }

    /// Plays on an empty cell, unless that is a forbidden suicide. A ko is the caller's to respect.
    pub(super) fn play(&mut self, cell: Cell, color: Color) -> bool {
        let first_removed = self.removed.len();
        let (ko, hash) = (self.ko.take(), self.hash);
        self.contents[cell] = Content::Stone(color);
        self.hash ^= stone_hash(cell, color);
        for near in self.neighbors(cell) {
            if self.has(near, color.opponent()) && self.is_smothered(near) {
                self.remove_filled(color.opponent());
            }
        }
        let is_alone = || self.neighbors(cell).iter().all(|&near| !self.has(near, color));
        if let [taken] = self.removed[first_removed..]
            && self.empty_neighbors(cell) == 1
            && is_alone()
        {
            self.ko = Some((taken, color.opponent()));
        }
        let is_suicide = self.is_smothered(cell);
        self.played.push(Played { cell: Some(cell), color, first_removed, is_suicide, ko, hash });
        if is_suicide {
            if !self.allows_suicide || self.filled.len() == 1 {
                self.undo();
                return false;
            }
            self.remove_filled(color);
        }
        true
    }

    pub(super) fn pass(&mut self, color: Color) {
        let (first_removed, ko, hash) = (self.removed.len(), self.ko.take(), self.hash);
        self.played.push(Played { cell: None, color, first_removed, is_suicide: false, ko, hash });
    }

    pub(super) fn undo(&mut self) {
        let Some(last) = self.played.pop() else { return };
        let victim = if last.is_suicide { last.color } else { last.color.opponent() };
        for stone in self.removed.drain(last.first_removed..) {
            self.contents[stone] = Content::Stone(victim);
        }
        if let Some(cell) = last.cell {
            self.contents[cell] = Content::Empty;
        }
        (self.ko, self.hash) = (last.ko, last.hash);
    }

    /// Whether the chain has no liberty. If so, `filled` holds all of it.
    fn is_smothered(&mut self, stone: Cell) -> bool {
        self.empty_neighbors(stone) == 0 && self.liberties(stone, 1).is_empty()
    }

    fn remove_filled(&mut self, color: Color) {
        for &stone in &self.filled {
            self.contents[stone] = Content::Empty;
            self.hash ^= stone_hash(stone, color);
        }
        self.removed.extend(&self.filled);
    }
}

const fn stone_hash(cell: Cell, color: Color) -> u64 {
    scramble(cell * 3 + color as usize)
}

/// SplitMix64's mixing step, which saves a table of random numbers.
pub(super) const fn scramble(number: usize) -> u64 {
    super::hash::mix((number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15), 0)
}
