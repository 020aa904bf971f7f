//! Benson's proof of life: chains that cannot be captured even if their owner always passes.
//!
//! ```text
//! . X . X O     Each chain needs two enclosures in which every empty point is its liberty. Chains
//! X X X X O     that lack them are struck out, with the enclosures that they wall, until none is.
//! ```

use go_core::{Board, Color, PointSet};

use super::bitboard::{Bitboard, Rectangle, Window, with_words_for};

/// The stones whose fate needs no reading.
#[derive(Default)]
pub(crate) struct Benson {
    /// Stones that cannot be captured.
    pub(crate) alive: PointSet,
    /// Spaces that those stones enclose, too small for the opponent to live in. Any stone here is
    /// dead.
    pub(crate) territory: PointSet,
}

impl Benson {
    pub(crate) fn new(board: &Board, allows_suicide: bool) -> Self {
        let rectangle = Rectangle::whole(board.size());
        with_words_for!(rectangle, N => Self::on(&Window::<N>::new(rectangle), board, allows_suicide))
    }

    fn on<const N: usize>(window: &Window<N>, board: &Board, allows_suicide: bool) -> Self {
        let mut proof = Self::default();
        let empty = window.pack(&board.empty_points());
        for owner in Color::ALL {
            let stones = window.pack(board.stones(owner));
            let alive = pass_alive(window, stones, empty, allows_suicide);
            for enclosure in window.parts(window.around(alive), window.all - stones) {
                // An eye of the opponent's needs a point that touches no wall.
                let inner = enclosure - window.grow(alive);
                if (window.around(enclosure) - alive).is_empty() && inner.len() < 2 {
                    proof.territory |= window.unpack(enclosure);
                }
            }
            proof.alive |= window.unpack(alive);
        }
        proof
    }
}

/// Those of one player's `stones` that live by eyes wholly inside the window.
pub(crate) fn pass_alive<const N: usize>(
    window: &Window<N>,
    stones: Bitboard<N>,
    empty: Bitboard<N>,
    allows_suicide: bool,
) -> Bitboard<N> {
    let space = window.all - stones;
    // By suicide the opponent can empty any point again.
    let open = if allows_suicide { space } else { empty };
    let mut eyes = space - window.flood((open - window.grow(stones)) | window.rim, space);
    loop {
        if window.parts(eyes, eyes).nth(1).is_none() {
            return Bitboard::EMPTY;
        }
        let mut alive = Bitboard::EMPTY;
        for chain in window.parts(window.around(eyes), stones) {
            let own_eyes = eyes - window.flood(open - window.grow(chain), eyes);
            if window.parts(empty, own_eyes).nth(1).is_some() {
                alive |= chain;
            }
        }
        let spoilt = window.flood(window.grow(stones - alive), eyes);
        if spoilt.is_empty() {
            return alive;
        }
        eyes -= spoilt;
    }
}
