//! The trained weights of the network that orders the searches: one set to read, and one to prove.

use std::sync::LazyLock;

use super::network::Network;
use crate::model::weights::decode;

/// Written by `cargo xtask train move-order`.
const READING: &[u8] = include_bytes!("weights.bin");
/// Written by `cargo xtask train proof-order`.
const PROVING: &[u8] = include_bytes!("../prove/weights.bin");

/// The weights that order reading.
#[allow(unreachable_pub)] // It leaves the crate only through `training`.
pub fn network() -> &'static Network {
    static NETWORK: LazyLock<Network> = LazyLock::new(|| load(READING));
    &NETWORK
}

/// The weights that order the search for certificates.
pub(crate) fn proof_network() -> &'static Network {
    static NETWORK: LazyLock<Network> = LazyLock::new(|| load(PROVING));
    &NETWORK
}

fn load(weights: &[u8]) -> Network {
    Network { rows: decode(weights) }
}

/// The fingerprint that the weights must carry: the layout of the rows, and what the network is
/// told of some fixed fights.
#[cfg(any(test, feature = "unstable-training"))]
#[allow(unreachable_pub)] // It leaves the crate only through `training`.
pub fn fingerprint() -> u64 {
    use go_core::{PointSet, Rules};

    use super::fight::Fight;
    use super::moves::Describer;
    use super::network::{LAYERS, ROWS};
    use super::region::{Bounds, Regions};
    use super::setting::Setting;
    use crate::model::fingerprint::{of, probe_positions};
    use crate::shape::point_map::PointMap;

    let mut numbers = vec![LAYERS as u64, ROWS as u64];
    for position in probe_positions() {
        let (board, size) = (position.board(), position.board().size());
        let setting = Setting::with(PointSet::new(), PointMap::new(size, 0), PointSet::new());
        let region: PointSet =
            size.points().iter().filter(|at| at.row() < 6 && at.column() < 7).collect();
        for (target, color) in region.iter().filter_map(|point| Some((point, board.get(point)?))) {
            let regions = Regions::find(&position, color, target, &setting, Bounds::Given(&region));
            let [fight, _] = Fight::<6>::both(board, Rules::CLASSIC, &regions);
            let state = fight.start(&position, regions.full.side_of(position.to_move()), true);
            let Ok(front) = fight.judge(&state) else { continue };
            let mut describer = Describer::new(&fight);
            describer.describe(&fight, &state, &front);
            let graph = &describer.graph;
            let lists = |cell| [graph.features(cell), graph.links(cell, 0), graph.links(cell, 1)];
            numbers
                .extend((0..graph.cell_count()).flat_map(lists).flatten().copied().map(u64::from));
        }
    }
    of(numbers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::weights::stored_fingerprint;
    use crate::read::life::network::ROWS;

    #[test]
    fn the_weights_were_trained_for_these_features_and_this_architecture() {
        for (weights, job) in [(READING, "move-order"), (PROVING, "proof-order")] {
            let advice = format!("run `cargo xtask train {job}`");
            assert_eq!(stored_fingerprint(weights), Some(fingerprint()), "{advice}");
            assert_eq!(load(weights).rows.len(), ROWS);
        }
    }
}
