use std::collections::BTreeMap;

use go_core::{Color, Move, Point};

use super::data::Record;
use super::error::EditError;
use super::id::NodeId;
use super::node::Node;
use crate::coordinates::{by_color, move_letters, to_letters};
use crate::property::{Entry, MOVE, SETUP, escape, is_stones, node_text, push_raw};

/// One node of a [`Record`], to edit. A refused edit changes nothing.
///
/// ```
/// use go_core::{Color, Move, Point, Size};
/// use go_notation::Record;
///
/// let mut record = Record::new(Size::square(9)?);
/// let mut opening = record.root_mut().add_move(Color::Black, Point::new(4, 4)?)?;
/// opening.set_comment("The centre [tengen]");
/// record.root_mut().add_move(Color::Black, Move::Pass)?;
///
/// let sgf = "(;GM[1]FF[4]CA[UTF-8]SZ[9]\n(;B[ee]C[The centre [tengen\\]])\n(;B[]))\n";
/// assert_eq!(record.to_sgf(), sgf);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct NodeMut<'a> {
    pub(super) record: &'a mut Record,
    pub(super) id: NodeId,
}

impl Record {
    /// The root, to edit.
    pub const fn root_mut(&mut self) -> NodeMut<'_> {
        NodeMut::new(self, NodeId::ROOT)
    }

    /// The last node of the main line, to edit: where the next move, or the count, belongs.
    pub fn end_mut(&mut self) -> NodeMut<'_> {
        let end = self.main_line().last().map_or(NodeId::ROOT, Node::id);
        NodeMut::new(self, end)
    }

    /// The node with this id, to edit, unless it has been removed.
    pub fn node_mut(&mut self, id: NodeId) -> Option<NodeMut<'_>> {
        self.tree.contains(id).then(|| NodeMut::new(self, id))
    }
}

impl<'a> NodeMut<'a> {
    pub(crate) const fn new(record: &'a mut Record, id: NodeId) -> Self {
        Self { record, id }
    }

    /// Its id, by which [`Record::node_mut`] finds it again.
    pub const fn id(&self) -> NodeId {
        self.id
    }

    /// The node, to read.
    pub const fn as_node(&self) -> Node<'_> {
        Node::new(self.record, self.id)
    }

    /// Sets or replaces its move.
    ///
    /// # Errors
    /// If it is the root, or the point is off the board.
    pub fn set_move(&mut self, color: Color, play: impl Into<Move>) -> Result<(), EditError> {
        let play = play.into();
        self.require_parent()?;
        self.require_on_board(play.point())?;
        self.put_move(color, play);
        Ok(())
    }

    /// Replaces the points that it fills or clears. Of two changes to one point, the later stays.
    ///
    /// # Errors
    /// If a point is off the board.
    pub fn set_setup(
        &mut self,
        changes: impl IntoIterator<Item = (Point, Option<Color>)>,
    ) -> Result<(), EditError> {
        let changes: BTreeMap<_, _> = changes.into_iter().collect();
        self.require_on_board(changes.keys().copied())?;
        self.put_setup(changes);
        Ok(())
    }

    /// Names the next player to move.
    pub fn set_to_move(&mut self, color: Color) {
        self.put("PL", [by_color(color, MOVE)]);
    }

    /// Replaces its comment. An empty text removes it.
    pub fn set_comment(&mut self, comment: &str) {
        self.put_text("C", comment);
    }

    /// Removes a property, and says whether it was there.
    pub fn remove_property(&mut self, name: &str) -> bool {
        let was_there = self.as_node().property(name).is_some();
        if was_there {
            self.replace(|old| old == name, "");
        }
        was_there
    }

    pub(crate) fn put_move(&mut self, color: Color, play: Move) {
        self.replace(|old| MOVE.contains(&old), &move_text(color, play));
    }

    /// The points must be on the board, and distinct.
    pub(crate) fn put_setup(&mut self, changes: impl IntoIterator<Item = (Point, Option<Color>)>) {
        self.replace(is_stones, &node_text(setup_entries(changes)));
    }

    /// Sets a property of one text, or removes it if the text is empty.
    pub(crate) fn put_text(&mut self, name: &str, text: &str) {
        self.put(name, (!text.is_empty()).then(|| escape(text)));
    }

    pub(crate) fn put(
        &mut self,
        name: &str,
        raw_values: impl IntoIterator<Item = impl AsRef<str>>,
    ) {
        let mut text = String::new();
        push_raw(&mut text, name, raw_values);
        self.replace(|old| old == name, &text);
    }

    /// Puts `new` where the first replaced property stood, or else at the end.
    pub(crate) fn replace(&mut self, is_replaced: impl Fn(&str) -> bool, mut new: &str) {
        let mut text = String::new();
        for property in self.as_node().properties() {
            match is_replaced(property.name()) {
                true => text.push_str(std::mem::take(&mut new)),
                false => property.push_to(&mut text),
            }
        }
        self.record.tree.set_edited(self.id, text + new);
    }

    pub(super) fn require_on_board(
        &self,
        points: impl IntoIterator<Item = Point>,
    ) -> Result<(), EditError> {
        let size = self.record.size;
        let outside = points.into_iter().find(|&point| !size.contains(point));
        outside.map_or(Ok(()), |point| Err(EditError::OffBoard { point, size }))
    }

    pub(super) fn require_parent(&self) -> Result<(), EditError> {
        if self.id == NodeId::ROOT { Err(EditError::Root) } else { Ok(()) }
    }
}

/// A move as a property.
pub(crate) fn move_text(color: Color, play: Move) -> String {
    format!("{}[{}]", by_color(color, MOVE), move_letters(play))
}

/// Setup as properties.
pub(crate) fn setup_entries(
    changes: impl IntoIterator<Item = (Point, Option<Color>)>,
) -> [Entry<'static>; 3] {
    let changes: Vec<_> = changes.into_iter().collect();
    SETUP.map(|(name, stone)| {
        let points = changes.iter().filter(|change| change.1 == stone);
        Entry::new(name, points.map(|change| to_letters(change.0)))
    })
}
