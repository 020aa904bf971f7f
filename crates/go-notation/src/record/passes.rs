//! A pass that was written as a point.

use go_core::{Color, Move, Point};

use super::data::Record;
use super::edit::NodeMut;
use super::id::NodeId;
use super::node::Node;
use crate::location::Location;

impl Record {
    /// Makes a pass of each move on the point diagonally beyond the last corner. Some programs write
    /// a pass so, which other readers choke on. Returns [where each stood](Node::location).
    ///
    /// ```
    /// let mut record: go_notation::Record = "(;SZ[9];B[jj];W[ii])".parse()?;
    /// assert_eq!(record.mend_passes().len(), 1);
    /// assert!(record.to_sgf().ends_with(";B[];W[ii])\n"));
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    pub fn mend_passes(&mut self) -> Vec<Option<Location>> {
        let Ok(beyond) = Point::new(self.size.width(), self.size.height()) else {
            return Vec::new();
        };
        let stand_in = |node: Node<'_>| {
            let (color, play) = node.play()?;
            (play == Move::Place(beyond)).then(|| (node.id(), color, node.location()))
        };
        let found: Vec<(NodeId, Color, Option<Location>)> =
            self.nodes().filter_map(stand_in).collect();
        for &(id, color, _) in &found {
            NodeMut::new(self, id).put_move(color, Move::Pass);
        }
        found.into_iter().map(|(_, _, location)| location).collect()
    }
}
