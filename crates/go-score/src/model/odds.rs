//! How likely each chain is to be dead, once play has stopped.

use go_core::Board;

use super::architecture::Readout;
use super::graph::{Graph, Stage};
use super::network::NETWORK;
use super::parts::Kind;
use crate::shape::canonical::Canonical;
use crate::shape::point_map::PointMap;

/// The natural logarithm of the odds that a stone is dead, in hundredths. Whole numbers add up the
/// same in any order, so what is done with them can keep every symmetry.
pub(crate) type Odds = i32;

/// Weaker odds than these leave a chain unsure.
pub(crate) const SURE: Odds = 200;

/// As good as certain.
pub(crate) const OVERWHELMING: Odds = 2000;

/// The odds of each stone. They are the same however the board is turned, mirrored or recoloured,
/// because the network only sees the one form that all those boards share.
pub(crate) fn estimate(board: &Board) -> PointMap<Odds> {
    let canonical = Canonical::of_board(board);
    let graph = Graph::new(&canonical.form, Stage::Stopped);
    let mut odds = PointMap::new(canonical.form.board().size(), 0);
    for (part, state) in graph.parts.iter().zip(NETWORK.run(&graph)) {
        if part.kind == Kind::Chain {
            let hundredths = (100.0 * NETWORK.read(Readout::ChainLost, &state)) as Odds;
            odds.fill(&part.points, hundredths.clamp(-OVERWHELMING, OVERWHELMING));
        }
    }
    canonical.values_on_original(&odds)
}
