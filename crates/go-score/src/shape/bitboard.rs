//! Sets of points as a few machine words, on a rectangle cut from the board. A search that visits
//! a million positions cannot afford a `PointSet`, which has room for the largest board.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use go_core::{Move, Point, PointSet, Size};

/// Enough words for the largest board.
pub(crate) const MOST_WORDS: usize = (53 * 52usize).div_ceil(64);

/// The number of a point's bit in a [`Window`].
pub(crate) type Bit = u16;

/// Points of one [`Window`], in `N` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bitboard<const N: usize>(pub(crate) [u64; N]);

impl<const N: usize> Bitboard<N> {
    pub(crate) const EMPTY: Self = Self([0; N]);

    #[inline]
    pub(crate) fn of(bit: Bit) -> Self {
        let (word, mask) = (usize::from(bit / 64), 1 << (bit % 64));
        Self(std::array::from_fn(|index| if index == word { mask } else { 0 }))
    }

    #[inline]
    pub(crate) fn contains(self, bit: Bit) -> bool {
        self.0.get(usize::from(bit / 64)).is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The points that are in just one of the two.
    #[inline]
    pub(crate) fn differences(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] ^ other.0[index]))
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Bit> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(64 * index as Bit + self.0[index].trailing_zeros() as Bit)
    }

    #[inline]
    pub(crate) fn bits(mut self) -> impl Iterator<Item = Bit> {
        std::iter::from_fn(move || self.first().inspect(|&bit| self -= Self::of(bit)))
    }

    /// Each bit moved up by 1 to 63 places.
    #[inline]
    fn up(self, by: u32) -> Self {
        let carry = |index: usize| if index > 0 { self.0[index - 1] >> (64 - by) } else { 0 };
        Self(std::array::from_fn(|index| self.0[index] << by | carry(index)))
    }

    #[inline]
    fn down(self, by: u32) -> Self {
        let carry = |index: usize| if index + 1 < N { self.0[index + 1] << (64 - by) } else { 0 };
        Self(std::array::from_fn(|index| self.0[index] >> by | carry(index)))
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $word:expr) => {
        impl<const N: usize> $trait for Bitboard<N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| $word(self.0[index], other.0[index])))
            }
        }

        impl<const N: usize> $assign_trait for Bitboard<N> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a: u64, b: u64| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a: u64, b: u64| a | b);
operator!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);

/// The columns and rows that a [`Window`] covers.
#[derive(Clone, Copy)]
pub(crate) struct Rectangle {
    size: Size,
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Rectangle {
    pub(crate) const fn whole(size: Size) -> Self {
        Self { size, left: 0, top: 0, width: size.width(), height: size.height() }
    }

    /// The smallest that holds `points` with `margin` lines to spare, as far as the board goes.
    pub(crate) fn around(size: Size, points: &PointSet, margin: usize) -> Self {
        let span = |coordinate: fn(Point) -> usize, length: usize| {
            let first = points.iter().map(coordinate).min().unwrap_or(0).saturating_sub(margin);
            let last = points.iter().map(coordinate).max().unwrap_or(0) + margin;
            (first, (last + 1).min(length) - first)
        };
        let (left, width) = span(Point::column, size.width());
        let (top, height) = span(Point::row, size.height());
        Self { size, left, top, width, height }
    }

    /// The words that a set of its points takes.
    pub(crate) const fn words(self) -> usize {
        (self.stride() * self.height - 1).div_ceil(64)
    }

    /// A spare bit after each row keeps a shift from wrapping into the next.
    const fn stride(self) -> usize {
        self.width + 1
    }
}

/// The geometry of a rectangle whose points fit in `N` words.
#[derive(Clone, Copy)]
pub(crate) struct Window<const N: usize> {
    rectangle: Rectangle,
    stride: u32,
    pub(crate) all: Bitboard<N>,
    /// The points on the board's first line.
    pub(crate) edge: Bitboard<N>,
    /// The points that have a neighbour on the board but outside the window.
    pub(crate) rim: Bitboard<N>,
}

impl<const N: usize> Window<N> {
    pub(crate) fn new(rectangle: Rectangle) -> Self {
        let Rectangle { size, left, top, width, height } = rectangle;
        let [all, edge, rim] = [Bitboard::EMPTY; 3];
        let mut window = Self { rectangle, stride: rectangle.stride() as u32, all, edge, rim };
        for (column, row) in (0..height).flat_map(|row| (0..width).map(move |x| (x, row))) {
            let bit = Bitboard::of((row * rectangle.stride() + column) as Bit);
            let sides = [
                (column == 0, left == 0),
                (row == 0, top == 0),
                (column + 1 == width, left + width == size.width()),
                (row + 1 == height, top + height == size.height()),
            ];
            window.all |= bit;
            for (_, is_edge) in sides.into_iter().filter(|&(is_on_side, _)| is_on_side) {
                *(if is_edge { &mut window.edge } else { &mut window.rim }) |= bit;
            }
        }
        window
    }

    pub(crate) const fn stride(&self) -> Bit {
        self.stride as Bit
    }

    pub(crate) fn bit(&self, point: Point) -> Option<Bit> {
        let Rectangle { left, top, width, height, .. } = self.rectangle;
        let column = point.column().checked_sub(left).filter(|&column| column < width)?;
        let row = point.row().checked_sub(top).filter(|&row| row < height)?;
        Some((row * self.rectangle.stride() + column) as Bit)
    }

    pub(crate) fn point(&self, bit: Bit) -> Option<Point> {
        let Rectangle { size, left, top, .. } = self.rectangle;
        size.point(left + usize::from(bit % self.stride()), top + usize::from(bit / self.stride()))
    }

    /// A stone on that bit, or else a pass.
    pub(crate) fn play(&self, bit: Option<Bit>) -> Move {
        bit.and_then(|bit| self.point(bit)).map_or(Move::Pass, Move::Place)
    }

    /// Those of `points` that lie in the window.
    pub(crate) fn pack(&self, points: &PointSet) -> Bitboard<N> {
        let mut packed = Bitboard::EMPTY;
        for bit in points.iter().filter_map(|point| self.bit(point)) {
            packed.0[usize::from(bit / 64)] |= 1 << (bit % 64);
        }
        packed
    }

    pub(crate) fn unpack(&self, points: Bitboard<N>) -> PointSet {
        points.bits().filter_map(|bit| self.point(bit)).collect()
    }

    /// The points with one of `points` as a neighbour.
    #[inline]
    pub(crate) fn beside(&self, points: Bitboard<N>) -> Bitboard<N> {
        let across = points.up(1) | points.down(1);
        (across | points.up(self.stride) | points.down(self.stride)) & self.all
    }

    /// `points` and their neighbours.
    #[inline]
    pub(crate) fn grow(&self, points: Bitboard<N>) -> Bitboard<N> {
        self.beside(points) | points
    }

    /// The neighbours of `points` that are not among them.
    #[inline]
    pub(crate) fn around(&self, points: Bitboard<N>) -> Bitboard<N> {
        self.grow(points) - points
    }

    /// The points with at least one of `points` on a diagonal, and those with at least two.
    #[inline]
    pub(crate) fn diagonal_to(&self, points: Bitboard<N>) -> [Bitboard<N>; 2] {
        let [left, right] = [points.up(1) & self.all, points.down(1) & self.all];
        let (one, both) = (left | right, left & right);
        let [above, below] = [one.up(self.stride), one.down(self.stride)];
        let two = (above & below) | both.up(self.stride) | both.down(self.stride);
        [(above | below) & self.all, two & self.all]
    }

    /// The points with at least two of `points` as neighbours.
    #[inline]
    pub(crate) fn twice_beside(&self, points: Bitboard<N>) -> Bitboard<N> {
        let [left, right] = [points.up(1), points.down(1)];
        let [above, below] = [points.up(self.stride), points.down(self.stride)];
        ((left & right) | (above & below) | ((left | right) & (above | below))) & self.all
    }

    /// All of `within` that is connected to a point of `seeds`.
    #[inline]
    pub(crate) fn flood(&self, seeds: Bitboard<N>, within: Bitboard<N>) -> Bitboard<N> {
        let mut reached = seeds & within;
        loop {
            let grown = self.grow(reached) & within;
            // Not `==`, which calls `memcmp` on the wider bitboards.
            if (grown - reached).is_empty() {
                return reached;
            }
            reached = grown;
        }
    }

    /// The connected parts of `within` that hold a point of `seeds`.
    #[inline]
    pub(crate) fn parts(
        &self,
        seeds: Bitboard<N>,
        within: Bitboard<N>,
    ) -> impl Iterator<Item = Bitboard<N>> {
        let mut left = seeds & within;
        std::iter::from_fn(move || {
            let part = self.flood(Bitboard::of(left.first()?), within);
            left -= part;
            Some(part)
        })
    }
}

/// Evaluates `$work` with `$n` as a constant number of words that is enough for a [`Rectangle`].
macro_rules! with_words_for {
    ($rectangle:expr, $n:ident => $work:expr) => {
        match $rectangle.words() {
            ..=2 => {
                const $n: usize = 2;
                $work
            }
            3 => {
                const $n: usize = 3;
                $work
            }
            4..=6 => {
                const $n: usize = 6;
                $work
            }
            _ => {
                const $n: usize = $crate::shape::bitboard::MOST_WORDS;
                $work
            }
        }
    };
}
pub(crate) use with_words_for;
