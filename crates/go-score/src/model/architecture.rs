//! The shape of the board network, and where each of its weights lies.
//!
//! The weights are rows of [`WIDTH`] numbers: those of the features, then the readouts, then the layers.

use std::ops::Range;

use super::parts::{Kind, Relation, Side::*, Touch::*};

/// The numbers that a node holds.
pub const WIDTH: usize = 48;
/// How many features one kind of node may use.
pub const FEATURES: usize = 128;
/// How often every node is updated. Later rounds use the layers of earlier ones again.
const ROUNDS: usize = 8;
const DISTINCT_ROUNDS: usize = 4;

/// The nodes that a node of this kind takes input from.
pub const fn relations(kind: Kind) -> &'static [Relation] {
    match kind {
        Kind::Point => &[
            Relation(Own, Kind::Point, Beside),
            Relation(Own, Kind::Point, Nearby),
            Relation(Own, Kind::Chain, Beside),
            Relation(Opponent, Kind::Chain, Beside),
            Relation(Either, Kind::Chain, Diagonal),
            Relation(Either, Kind::Sphere, Overlapping),
        ],
        Kind::Enclosure => &[
            Relation(Own, Kind::Point, Overlapping),
            Relation(Opponent, Kind::Point, Overlapping),
            Relation(Own, Kind::Chain, Beside),
            Relation(Opponent, Kind::Chain, Overlapping),
        ],
        Kind::Sphere => &[
            Relation(Own, Kind::Point, Overlapping),
            Relation(Opponent, Kind::Point, Overlapping),
            Relation(Own, Kind::Unit, Overlapping),
            Relation(Opponent, Kind::Sphere, Beside),
        ],
        Kind::Unit => &[
            Relation(Own, Kind::Chain, Overlapping),
            Relation(Opponent, Kind::Unit, Beside),
            Relation(Own, Kind::Sphere, Overlapping),
            Relation(Own, Kind::Enclosure, Beside),
        ],
        Kind::Chain => &[
            Relation(Own, Kind::Point, Beside),
            Relation(Opponent, Kind::Point, Beside),
            Relation(Opponent, Kind::Chain, Beside),
            Relation(Own, Kind::Chain, Diagonal),
            Relation(Own, Kind::Unit, Overlapping),
            Relation(Own, Kind::Enclosure, Beside),
            Relation(Opponent, Kind::Enclosure, Overlapping),
        ],
    }
}

/// What is read off a node in the end, as log-odds.
#[derive(Clone, Copy)]
pub enum Readout {
    /// That the player not on turn ends up with an empty point.
    PointLost,
    /// That the opponent ends up with the points of a chain.
    ChainLost,
    /// That an empty point is the best move, against a pass.
    Move,
}

impl Readout {
    #[cfg(feature = "unstable-training")]
    pub const ALL: [Self; 3] = [Self::PointLost, Self::ChainLost, Self::Move];

    pub const fn row(self) -> usize {
        FEATURES * Kind::ALL.len() + self as usize
    }
}

/// The rows of the features of one kind of node.
pub const fn feature_rows(kind: Kind) -> Range<usize> {
    let start = FEATURES * kind as usize;
    start..start + FEATURES
}

/// Every layer, in the order of its rows.
pub fn layers() -> impl Iterator<Item = Layer> + Clone {
    let kinds = std::iter::repeat_n(Kind::ALL, DISTINCT_ROUNDS).flatten();
    kinds.scan(Readout::Move.row() + 1, |next_row, kind| {
        let layer = Layer { kind, bias_row: *next_row };
        *next_row = layer.output().end;
        Some(layer)
    })
}

/// The layers in the order in which they are applied.
pub fn steps() -> impl Iterator<Item = Layer> {
    layers().cycle().take(ROUNDS * Kind::ALL.len())
}

/// The weights that update one kind of node.
#[derive(Clone, Copy)]
pub struct Layer {
    pub kind: Kind,
    pub bias_row: usize,
}

impl Layer {
    /// The matrix for the node's own vector (0) or for one of its relations (from 1).
    pub const fn input(self, index: usize) -> Range<usize> {
        let start = self.bias_row + 1 + index * WIDTH;
        start..start + WIDTH
    }

    /// The matrix from the hidden units to the change.
    pub const fn output(self) -> Range<usize> {
        self.input(relations(self.kind).len() + 1)
    }
}
