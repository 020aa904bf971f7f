//! The end of a game in its record: where that is, and the territory marked there.

use go_core::{Color, Move, PointSet};

use super::edit::NodeMut;
use super::error::EditError;
use super::node::Node;
use crate::property::TERRITORY;

impl Node<'_> {
    /// Black's and White's territory, from the latest node up to here that marks any on this same
    /// board. Passes and comments may follow the marks; a stone may not.
    ///
    /// ```
    /// let record: go_notation::Record = "(;;B[aa]TB[bb];W[];B[cc])".parse()?;
    /// let marked = record.main_line().map(|node| node.marked_territory().is_some());
    /// assert!(marked.eq([false, true, true, false]));
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    pub fn marked_territory(self) -> Option<[PointSet; 2]> {
        let same_board = std::iter::successors(Some(self), |&node| {
            node.parent().filter(|_| !node.changes_board())
        });
        same_board.filter_map(Node::own_territory).next()
    }

    /// Whether its board is the last of a game, so that the result in [`Node::info`] speaks of it. A
    /// variation ends no game, unless it has game information of its own.
    ///
    /// ```
    /// let record: go_notation::Record = "(;RE[B+R];B[aa](;W[bb];B[])(;W[cc]))".parse()?;
    /// assert!(record.nodes().map(|node| node.ends_game()).eq([false, false, true, true, false]));
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    pub fn ends_game(self) -> bool {
        if self.onward().skip(1).any(Node::changes_board) {
            return false;
        }
        let Some(turn) = self.upward().find(|node| node.opens_variation()) else { return true };
        turn.onward().any(Node::has_info)
            && !turn.upward().skip(1).any(|node| node.has_info() && node.property("RE").is_some())
    }

    fn own_territory(self) -> Option<[PointSet; 2]> {
        let territory = TERRITORY.map(|name| self.points(name));
        territory.iter().any(|points| !points.is_empty()).then_some(territory)
    }

    fn changes_board(self) -> bool {
        self.play().is_some_and(|(_, play)| play != Move::Pass) || !self.setup().is_empty()
    }
}

impl NodeMut<'_> {
    /// Writes a count of this node's board: the moves that finished the game, then Black's and
    /// White's territory, with the points under dead stones. It goes on to the node with the marks.
    ///
    /// Marks that the players made stay where they are, and different ones get a node after them. At
    /// the end of a game, all this follows any closing passes and comments. The result is for
    /// [`NodeMut::replace_result`].
    ///
    /// ```
    /// use go_core::{Point, PointSet};
    ///
    /// let mut record: go_notation::Record = "(;;B[aa]TB[cc])".parse()?;
    /// let territory = [PointSet::from_iter([Point::new(1, 1)?]), PointSet::new()];
    /// record.end_mut().add_count([], &territory)?;
    /// assert!(record.to_sgf().ends_with(";B[aa]TB[cc];TB[bb])\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a point is off the board.
    pub fn add_count(
        mut self,
        moves: impl IntoIterator<Item = (Color, Move)>,
        territory: &[PointSet; 2],
    ) -> Result<Self, EditError> {
        let moves: Vec<_> = moves.into_iter().collect();
        self.require_on_board(moves.iter().filter_map(|(_, play)| play.point()))?;
        self.require_on_board(territory.iter().flatten())?;
        if self.as_node().ends_game() {
            self.id = self.as_node().line_end().id();
        }
        for (color, play) in moves {
            self = self.add_move(color, play)?;
        }
        if self.as_node().own_territory().is_some_and(|old| old != *territory) {
            self = self.add_child();
        }
        for (name, points) in TERRITORY.into_iter().zip(territory) {
            self.set_points(name, points)?;
        }
        Ok(self)
    }
}
