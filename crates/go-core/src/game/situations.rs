//! Finds the last time that a board stood with a given player to move, in constant time.

use alloc::vec;
use alloc::vec::Vec;

use super::history::{History, Stones};
use crate::Color;

const NONE: u32 = u32::MAX;

/// A hash table of history entries. It is written here because `alloc` has none, and because
/// entries leave in the reverse order of their coming, which makes removal trivial.
#[derive(Clone)]
pub(super) struct Situations {
    /// Linear probing, at most half full. A slot holds the latest entry of one situation.
    slots: Vec<u32>,
    /// For each entry, the one before it with the same situation.
    earlier: Vec<u32>,
}

impl Situations {
    pub(super) fn new(history: &History, capacity: usize) -> Self {
        let slots = vec![NONE; (2 * capacity).next_power_of_two()];
        let mut situations = Self { slots, earlier: Vec::with_capacity(capacity) };
        situations.add_last(history);
        situations
    }

    /// The first slot, from where `hash` belongs, that is free or whose entry is accepted.
    #[inline]
    fn probe(&self, hash: u64, mut accept: impl FnMut(usize) -> bool) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash as usize & mask;
        while self.slots[slot] != NONE && !accept(self.slots[slot] as usize) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    /// A hash can mislead, so a hit is confirmed against the stones, which are built only then.
    #[inline]
    fn slot_of(
        &self,
        history: &History,
        hash: u64,
        to_move: Color,
        stones: impl Fn() -> Stones,
    ) -> usize {
        self.probe(hash, |index| {
            let entry = &history.entries()[index];
            entry.board_hash == hash
                && entry.to_move == to_move
                && history.stones_at(index) == stones()
        })
    }

    #[inline]
    pub(super) fn latest(
        &self,
        history: &History,
        hash: u64,
        to_move: Color,
        stones: impl Fn() -> Stones,
    ) -> Option<usize> {
        entry_index(self.slots[self.slot_of(history, hash, to_move, stones)])
    }

    pub(super) fn earlier(&self, index: usize) -> Option<usize> {
        entry_index(self.earlier[index])
    }

    /// Takes in the entry that the history has just gained.
    #[inline]
    pub(super) fn add_last(&mut self, history: &History) {
        let (index, entry) = (history.last_index(), history.last());
        if 2 * index >= self.slots.len() {
            self.grow(history);
        }
        let stones = || history.stones_at(index);
        let slot = self.slot_of(history, entry.board_hash, entry.to_move, stones);
        self.earlier.push(core::mem::replace(&mut self.slots[slot], index as u32));
    }

    /// Forgets the entry that the history is about to lose.
    pub(super) fn remove_last(&mut self, history: &History) {
        let slot = self.probe(history.last().board_hash, |index| index == history.last_index());
        self.slots[slot] = self.earlier.pop().unwrap_or(NONE);
    }

    /// Adds the entries again in their first order, on which `remove_last` relies.
    #[cold]
    fn grow(&mut self, history: &History) {
        self.slots = vec![NONE; 2 * self.slots.len()];
        for (index, (entry, &earlier)) in history.entries().iter().zip(&self.earlier).enumerate() {
            let slot = self.probe(entry.board_hash, |other| other as u32 == earlier);
            self.slots[slot] = index as u32;
        }
    }
}

#[inline]
fn entry_index(stored: u32) -> Option<usize> {
    (stored != NONE).then_some(stored as usize)
}
