//! From rows of bits to points.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::iter::FusedIterator;

use super::PointSet;
use crate::Point;

/// The points of an owned or borrowed [`PointSet`], in reading order. `nth` skips whole rows, so it
/// is a quick way to draw a point at random.
#[derive(Clone, Debug)]
pub struct PointSetIter<Set> {
    set: Set,
    row: usize,
    columns_left: u64,
    rows_left: u64,
}

impl<Set: Borrow<PointSet>> PointSetIter<Set> {
    #[inline]
    fn new(set: Set) -> Self {
        Self { row: 0, columns_left: 0, rows_left: set.borrow().rows_in_use, set }
    }

    #[inline]
    fn next_row(&mut self) -> Option<()> {
        self.columns_left = 0;
        if self.rows_left == 0 {
            return None;
        }
        self.row = self.rows_left.trailing_zeros() as usize;
        self.rows_left &= self.rows_left - 1;
        self.columns_left = self.set.borrow().row(self.row);
        Some(())
    }
}

impl<Set: Borrow<PointSet>> Iterator for PointSetIter<Set> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        while self.columns_left == 0 {
            self.next_row()?;
        }
        let column = self.columns_left.trailing_zeros() as usize;
        self.columns_left &= self.columns_left - 1;
        Some(Point::at(column, self.row))
    }

    #[inline]
    fn nth(&mut self, mut to_skip: usize) -> Option<Point> {
        while let Some(rest) = to_skip.checked_sub(self.columns_left.count_ones() as usize) {
            to_skip = rest;
            self.next_row()?;
        }
        for _ in 0..to_skip {
            self.columns_left &= self.columns_left - 1;
        }
        self.next()
    }
}

impl<Set: Borrow<PointSet>> FusedIterator for PointSetIter<Set> {}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = PointSetIter<Self>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        PointSetIter::new(self)
    }
}

impl IntoIterator for &PointSet {
    type Item = Point;
    type IntoIter = PointSetIter<Self>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        PointSetIter::new(self)
    }
}

/// For each byte, the places of its set bits and their number.
static BITS_OF_BYTE: ([[u16; 8]; 256], [u8; 256]) = {
    let (mut places, mut counts) = ([[0; 8]; 256], [0; 256]);
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        if byte >> bit & 1 == 1 {
            places[byte][counts[byte] as usize] = bit as u16;
            counts[byte] += 1;
        }
        index += 1;
    }
    (places, counts)
};

impl PointSet {
    /// The points in reading order.
    #[inline]
    pub fn iter(&self) -> PointSetIter<&Self> {
        self.into_iter()
    }

    /// Appends the points to a list, in reading order. For a large set, such as the legal points of
    /// a position, this is several times as fast as `extend`.
    pub fn append_to(&self, list: &mut Vec<Point>) {
        let (places, counts) = &BITS_OF_BYTE;
        let all_columns = self.used_rows().iter().fold(0, |all, row| all | row);
        let bytes = (u64::BITS - all_columns.leading_zeros()).div_ceil(8) as usize;
        // Eight points are written for each byte, and the next byte overwrites those not wanted.
        let mut end = list.len();
        list.resize(end + 8 * bytes * self.row_limit(), Point::at(0, 0));
        let room = list.as_mut_slice();
        for (row, bits) in self.used_rows().iter().enumerate() {
            for (index, &byte) in bits.to_le_bytes().iter().enumerate().take(bytes) {
                let first = Point::at(8 * index, row);
                let points = places[usize::from(byte)].map(|place| first.moved_right(place));
                room[end..end + 8].copy_from_slice(&points);
                end += usize::from(counts[usize::from(byte)]);
            }
        }
        list.truncate(end);
    }
}
