//! What a certificate holds. It is plain data, and means nothing until it is checked.

use go_core::{Move, Point, PointSet};

use super::zone::Zone;

/// What becomes of the target. The side that wants this is the prover, and the other the foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Claim {
    /// It is never captured.
    Lives,
    /// It is captured.
    Dies,
}

/// A strategy that is said to decide the fate of one stone. See [`Certificate::check`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Certificate {
    /// What it is to show.
    pub claim: Claim,
    /// The stone that it is about.
    pub target: Point,
    /// For a death, the attacker's stones that are taken always to keep a liberty.
    pub walls: PointSet,
    /// Whether the prover has the first move. If not, `start` is a pass.
    pub moves_first: bool,
    /// The prover's first move.
    pub start: Reply,
    /// The positions in which the foe is to move.
    pub nodes: Vec<Node>,
}

/// A zone with the foe to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Node {
    /// What is known of the board.
    pub zone: Zone,
    /// Where the prover has just taken a ko, so that it costs the foe a threat to play there.
    pub ko: Option<Point>,
    /// The answer to a pass, and to a stone on each empty point of the zone.
    pub replies: Vec<(Move, Reply)>,
}

/// A move of the prover's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reply {
    /// The move.
    pub play: Move,
    /// The index of the node that it leads to. With none, the claim is then plain to see.
    pub next: Option<usize>,
}
