//! Who will own each point after good play, and where that play starts.

use go_core::{Color, Point, Position};

use super::architecture::Readout;
use super::graph::{Graph, Stage};
use super::network::{NETWORK, logistic};
use super::parts::Kind;
use crate::shape::canonical::Canonical;
use crate::shape::point_map::PointMap;

/// It is the same however the board is turned, mirrored or recoloured.
pub(crate) struct Forecast {
    /// The chance that Black gets a point less the chance that White does, in hundredths. The network
    /// is also taught to make these add up to the lead.
    pub(crate) ownership: PointMap<i32>,
    /// The log-odds, in hundredths, that an empty point is a better move than a pass.
    pub(crate) urgency: PointMap<i32>,
}

impl Forecast {
    pub(crate) fn new(position: &Position) -> Self {
        let canonical = Canonical::of_position(position);
        let graph = Graph::new(&canonical.form, Stage::InPlay);
        let [mut ownership, mut urgency] =
            [(); 2].map(|()| PointMap::new(canonical.form.board().size(), 0));
        for (part, state) in graph.parts.iter().zip(NETWORK.run(&graph)) {
            let lost = match part.kind {
                Kind::Point => {
                    urgency
                        .fill(&part.points, (100.0 * NETWORK.read(Readout::Move, &state)) as i32);
                    Readout::PointLost
                }
                Kind::Chain => Readout::ChainLost,
                _ => continue,
            };
            let kept = 100.0 - 200.0 * logistic(NETWORK.read(lost, &state));
            // On the form, the player to move is Black.
            let is_blacks = (part.color == Color::Black) == (position.to_move() == Color::Black);
            ownership.fill(&part.points, if is_blacks { kept } else { -kept }.round() as i32);
        }
        let [ownership, urgency] =
            [ownership, urgency].map(|map| canonical.values_on_original(&map));
        Self { ownership, urgency }
    }

    /// From -100 to 100, how likely `color` is to end up with a point.
    pub(crate) fn prospects(&self, color: Color, point: Point) -> i32 {
        if color == Color::Black { self.ownership[point] } else { -self.ownership[point] }
    }
}
