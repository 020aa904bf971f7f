//! The record of a game in play.

use go_core::{Color, Move, Outcome, PointSet, Score};

use super::data::Record;
use super::error::EditError;
use super::id::NodeId;
use super::node::Node;

/// The record of a game that is being played, from an empty board or on from any node of a record.
///
/// The original is never edited. [`LiveRecord::to_record`] adds to a copy of it the moves that
/// stand, so a move that is taken back leaves no trace, and the old moves stay as a variation. Like
/// any record it knows no rules: ask a [`Game`](go_core::Game) first whether a move is legal.
///
/// ```
/// use go_core::{Color, Move, Outcome, Score, WinBy};
/// use go_notation::{LiveRecord, Record};
///
/// let original: Record = "(;KM[6.5];B[pd];W[dd])".parse()?;
/// let start = original.line(&[])?.end().id();
/// let mut live = LiveRecord::new(original, start, Score::ZERO);
/// live.undo_move();
/// live.add_move(Color::White, Move::Pass)?;
/// live.finish(Outcome::Win(Color::Black, WinBy::Resignation), None)?;
/// assert!(live.to_record().to_sgf().ends_with("RE[B+R]\n;B[pd]\n(;W[])\n(;W[dd]))\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct LiveRecord {
    original: Record,
    /// The node of `original` from which `moves` go on.
    start: NodeId,
    komi: Score,
    moves: Vec<(Color, Move)>,
    outcome: Option<Outcome>,
    territory: Option<[PointSet; 2]>,
}

impl LiveRecord {
    /// Plays on from the node `start`, or from the root if the record has no such node. `komi` is
    /// the one in use, and is written if the record states none.
    pub fn new(original: Record, start: NodeId, komi: Score) -> Self {
        let start = original.node(start).map_or(NodeId::ROOT, Node::id);
        Self { original, start, komi, moves: Vec::new(), outcome: None, territory: None }
    }

    /// Adds a move. If the game was finished, it no longer is.
    ///
    /// # Errors
    /// If the point is off the board.
    pub fn add_move(&mut self, color: Color, play: Move) -> Result<(), EditError> {
        self.original.root_mut().require_on_board(play.point())?;
        (self.outcome, self.territory) = (None, None);
        self.moves.push((color, play));
        Ok(())
    }

    /// Takes back the last move, which may be one of the original's, and any outcome with it.
    pub fn undo_move(&mut self) {
        (self.outcome, self.territory) = (None, None);
        if self.moves.pop().is_none() {
            let mut line = self.original.node(self.start).into_iter().flat_map(Node::upward);
            let before = line.find(|node| node.play().is_some()).and_then(Node::parent);
            self.start = before.map_or(self.start, Node::id);
        }
    }

    /// Ends the game. If it was counted, `territory` is Black's and White's, as for
    /// [`NodeMut::add_count`](crate::NodeMut::add_count).
    ///
    /// # Errors
    /// If a point is off the board.
    pub fn finish(
        &mut self,
        outcome: Outcome,
        territory: Option<[PointSet; 2]>,
    ) -> Result<(), EditError> {
        self.original.root_mut().require_on_board(territory.iter().flatten().flatten())?;
        (self.outcome, self.territory) = (Some(outcome), territory);
        Ok(())
    }

    /// The record as it now stands, with this game as its main line. Until a move is added or the
    /// game is finished, that is the original.
    pub fn to_record(&self) -> Record {
        let mut record = self.original.clone();
        self.add_to(&mut record);
        record
    }

    /// The original's result, if this game has [replaced](crate::NodeMut::replace_result) it.
    pub fn replaced_result(&self) -> Option<String> {
        self.add_to(&mut self.original.clone())
    }

    /// Returns the result that it replaced. No edit can fail, as the points have been checked.
    fn add_to(&self, record: &mut Record) -> Option<String> {
        if self.moves.is_empty() && self.outcome.is_none() {
            return None;
        }
        let mut node = record.node_mut(self.start)?;
        for &(color, play) in &self.moves {
            node = node.add_move(color, play).ok()?;
        }
        if node.as_node().first_child().is_some() {
            node = node.add_child();
        }
        if let Some(territory) = &self.territory {
            node = node.add_count([], territory).ok()?;
        }
        node.make_main_line();
        // What is assumed of the komi depends on the result, which is about to change.
        if node.as_node().info().komi().is_none() {
            node.set_komi(self.komi);
        }
        node.replace_result(self.outcome)
    }
}
