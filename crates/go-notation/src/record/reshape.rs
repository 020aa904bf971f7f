//! Adding, moving and removing nodes.

use std::collections::BTreeMap;

use go_core::{Color, Move};

use super::edit::NodeMut;
use super::error::EditError;
use super::id::NodeId;
use super::node::Node;
use super::tree::Content;
use crate::property::is_for_root;

impl NodeMut<'_> {
    /// Adds an empty node after any other children, and goes on to it.
    pub fn add_child(self) -> Self {
        let child = self.record.tree.add_detached(Content::default());
        self.record.tree.attach_last(self.id, child);
        Self { id: child, ..self }
    }

    /// Adds a node with a move after any other children, and goes on to it.
    ///
    /// # Errors
    /// If the point is off the board. No other rule is checked.
    pub fn add_move(self, color: Color, play: impl Into<Move>) -> Result<Self, EditError> {
        let play = play.into();
        self.require_on_board(play.point())?;
        let mut child = self.add_child();
        child.put_move(color, play);
        Ok(child)
    }

    fn promote(&mut self) {
        if let Some(parent) = self.record.tree.parent(self.id) {
            self.record.tree.detach(self.id);
            self.record.tree.attach_first(parent, self.id);
        }
    }

    /// Removes it, with every node that follows from it.
    ///
    /// # Errors
    /// If it is the root.
    pub fn remove(self) -> Result<(), EditError> {
        self.require_parent()?;
        self.record.tree.remove(self.id);
        Ok(())
    }

    /// Puts an empty node between it and its parent, and goes to that.
    ///
    /// ```
    /// let mut record: go_notation::Record = "(;;B[aa];W[bb])".parse()?;
    /// record.end_mut().insert_before()?.set_comment("Think.");
    /// assert!(record.to_sgf().ends_with(";B[aa];C[Think.];W[bb])\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is the root.
    pub fn insert_before(mut self) -> Result<Self, EditError> {
        self.require_parent()?;
        let new = self.record.tree.add_detached(Content::default());
        self.rearrange_siblings(|siblings, place| siblings[place] = new);
        self.record.tree.set_children(new, &[self.id]);
        Ok(Self { id: new, ..self })
    }

    /// Removes it alone. Its children take its place among its siblings.
    ///
    /// ```
    /// let mut record: go_notation::Record = "(;;B[aa];W[bb])".parse()?;
    /// let first = record.root().first_child().unwrap().id();
    /// record.node_mut(first).unwrap().splice_out()?;
    /// assert!(record.to_sgf().ends_with("\n;W[bb])\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is the root.
    pub fn splice_out(mut self) -> Result<(), EditError> {
        self.require_parent()?;
        let children: Vec<_> = self.record.tree.children(self.id).collect();
        self.rearrange_siblings(|siblings, place| drop(siblings.splice(place..=place, children)));
        self.record.tree.discard(self.id);
        Ok(())
    }

    /// Moves it to this place among its siblings, counted from 0, or to the last if they are fewer.
    pub fn reorder(&mut self, new_place: usize) {
        self.rearrange_siblings(|siblings, place| {
            let node = siblings.remove(place);
            siblings.insert(new_place.min(siblings.len()), node);
        });
    }

    /// Puts it and every node before it first among their siblings, so that the main line passes through it.
    pub fn make_main_line(&mut self) {
        let turns = self.as_node().upward().filter(|node| node.opens_variation());
        for id in turns.map(Node::id).collect::<Vec<_>>() {
            NodeMut::new(self.record, id).promote();
        }
    }

    /// Copies a node of another record, with all that follows from it, after any other children, and
    /// goes on to the copy. To copy within one record, take the node from a clone: ids stay the same.
    ///
    /// ```
    /// use go_notation::Record;
    ///
    /// let (mut game, study): (Record, Record) = ("(;;B[aa])".parse()?, "(;;W[bb];B[cc])".parse()?);
    /// game.end_mut().graft(study.root().first_child().unwrap())?;
    /// assert_eq!(game.moves().count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the boards differ in size.
    pub fn graft(self, top: Node<'_>) -> Result<Self, EditError> {
        let (size, other) = (self.record.size, top.record().size);
        if size != other {
            return Err(EditError::Size { size, other });
        }
        let mut copies = BTreeMap::new();
        for node in top.subtree() {
            let parent = node.parent().and_then(|parent| copies.get(&parent.id()).copied());
            let copy = NodeMut::new(self.record, parent.unwrap_or(self.id)).add_copy(node);
            copies.insert(node.id(), copy.id);
        }
        Ok(Self { id: copies[&top.id()], ..self })
    }

    /// Adds a child with the properties of a node, but for those that describe a file.
    pub(super) fn add_copy(self, node: Node<'_>) -> Self {
        let child = self.add_child();
        let text = node.text_of(|name| !is_for_root(name));
        child.record.tree.set_edited(child.id, text);
        child
    }

    /// Hands over its parent's children and its place among them. The root has neither.
    fn rearrange_siblings(&mut self, rearrange: impl FnOnce(&mut Vec<NodeId>, usize)) {
        let tree = &mut self.record.tree;
        let Some(parent) = tree.parent(self.id) else { return };
        let mut siblings: Vec<_> = tree.children(parent).collect();
        let place = siblings.iter().take_while(|&&sibling| sibling != self.id).count();
        rearrange(&mut siblings, place);
        tree.set_children(parent, &siblings);
    }
}
