//! Merging games into one tree.

use std::collections::BTreeMap;

use go_core::{Color, Move, Point, Size, Symmetry};

use super::data::Record;
use super::edit::NodeMut;
use super::error::EditError;
use super::id::NodeId;
use super::node::Node;
use super::transform::map_point;
use super::tree::Content;
use crate::property::{KO_POINT, Kind, PRISONERS, Role, is_game_info, node_text, properties};

impl Record {
    /// Adds another record to this tree, turned or mirrored so that it follows the moves already here
    /// for as long as it can. Gives the node at which its main line ends.
    ///
    /// Shared moves share a node, and their comments are joined. Each game's information goes into a
    /// node of its own after its last move, where [`Node::info`] finds it. Games that start from other
    /// stones get a branch of their own. Equal positions that different moves reach stay apart.
    ///
    /// ```
    /// use go_notation::Record;
    ///
    /// let mut tree: Record = "(;SZ[9];B[cc];W[gg])".parse()?;
    /// tree.merge(&"(;SZ[9]PB[Ko];B[gc];W[cg];B[ee])".parse()?)?;
    /// assert!(tree.to_sgf().ends_with(";B[cc];W[gg];B[ee];PB[Ko])\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no symmetry makes the boards the same size.
    pub fn merge(&mut self, other: &Self) -> Result<NodeId, EditError> {
        let (size, other_size) = (self.size, other.size);
        let fitting =
            Symmetry::ALL.into_iter().filter(|symmetry| symmetry.map_size(other_size) == size);
        // Of equals, the last is taken, and that should be the identity.
        let best = fitting.rev().max_by_key(|&symmetry| self.shared_length(other, symmetry));
        let mut other = other.transformed(best.ok_or(EditError::Size { size, other: other_size })?);
        other.make_room();
        self.make_room();

        let mut twins = BTreeMap::from([(NodeId::ROOT, NodeId::ROOT)]);
        self.absorb(NodeId::ROOT, other.root());
        for node in other.nodes() {
            let Some(parent) = node.parent().map(|parent| twins[&parent.id()]) else { continue };
            // A node that does nothing would part two games that go on alike.
            if Step::of(node).is_empty() && !node.has_info() {
                twins.insert(node.id(), self.absorb(parent, node));
                continue;
            }
            let known = twin_after(Node::new(self, parent), &Step::of(node)).map(Node::id);
            let twin = match known.filter(|_| !node.has_info()) {
                Some(twin) => self.absorb(twin, node),
                None => NodeMut::new(self, parent).add_copy(node).id(),
            };
            twins.insert(node.id(), twin);
        }
        Ok(twins[&other.root().line_end().id()])
    }

    /// How many steps of the other's main line are in this tree, under a symmetry.
    fn shared_length(&self, other: &Self, symmetry: Symmetry) -> usize {
        let steps = other.main_line().map(Step::of).filter(|step| !step.is_empty());
        let mut steps = steps.map(|step| step.mapped(symmetry, other.size));
        let (mut node, mut length) = (self.root(), 0);
        if !Step::of(node).is_empty() && steps.next() != Some(Step::of(node)) {
            return 0;
        }
        length += usize::from(!Step::of(node).is_empty());
        for step in steps {
            let Some(twin) = twin_after(node, &step) else { break };
            (node, length) = (twin, length + 1);
        }
        length
    }

    /// Leaves in the shared nodes only what every game may share: the root's stones go to a child,
    /// and its information to the end of each line that it describes.
    fn make_room(&mut self) {
        let root = self.root();
        let is_start = |name: &str| {
            Kind::of(name).role == Role::Setup || PRISONERS.contains(&name) || name == KO_POINT
        };
        if !root.setup().is_empty() {
            let (start, children) =
                (root.text_of(is_start), self.tree.children(NodeId::ROOT).collect::<Vec<_>>());
            self.root_mut().replace(is_start, "");
            let child = self.tree.add_detached(Content::written(start, None));
            self.tree.set_children(NodeId::ROOT, &[child]);
            self.tree.set_children(child, &children);
        }
        let holders = self
            .main_line()
            .filter(|node| node.has_info() && !node.text_of(is_game_info).is_empty());
        let shared = holders.filter(|node| {
            node.first_child().is_some() || node.parent().is_none() || !Step::of(*node).is_empty()
        });
        for holder in shared.map(Node::id).collect::<Vec<_>>() {
            let info = Node::new(self, holder).text_of(is_game_info);
            NodeMut::new(self, holder).replace(is_game_info, "");
            let end = self.root().line_end();
            let is_free = end.has_info() && end.parent().is_some() && Step::of(end).is_empty();
            let home = if is_free { end.id() } else { self.end_mut().add_child().id() };
            let text = Node::new(self, home).text_of(|_| true) + &info;
            self.tree.set_edited(home, node_text(properties(&text)));
        }
    }

    /// Gives a node what another says of the same position, where it does not say so itself.
    fn absorb(&mut self, id: NodeId, other: Node<'_>) -> NodeId {
        let mut node = NodeMut::new(self, id);
        for property in
            other.properties().filter(|property| Kind::of(property.name()).role != Role::Header)
        {
            match (property.name(), node.as_node().property(property.name())) {
                (name, None) => node.put(name, property.raw_values()),
                ("C", Some(own)) if !own.value().contains(&*property.value()) => {
                    node.add_line("C", &property.value())
                }
                _ => {}
            }
        }
        id
    }
}

/// What a node does to the board.
#[derive(PartialEq, Eq)]
struct Step {
    setup: Vec<(Point, Option<Color>)>,
    play: Option<(Color, Move)>,
}

impl Step {
    fn of(node: Node<'_>) -> Self {
        Self { setup: node.setup(), play: node.play() }
    }

    fn is_empty(&self) -> bool {
        self.setup.is_empty() && self.play.is_none()
    }

    fn mapped(mut self, symmetry: Symmetry, size: Size) -> Self {
        let points = self.setup.iter_mut().map(|change| &mut change.0);
        let played = match &mut self.play {
            Some((_, Move::Place(point))) => Some(point),
            _ => None,
        };
        points.chain(played).for_each(|point| *point = map_point(*point, symmetry, size));
        self.setup.sort_by_key(|change| change.0);
        self
    }
}

/// The node that takes this step next, past any that do nothing.
fn twin_after<'a>(parent: Node<'a>, step: &Step) -> Option<Node<'a>> {
    let idle =
        parent.onward().skip(1).take_while(|&node| !node.has_info() && Step::of(node).is_empty());
    let mut next = std::iter::once(parent).chain(idle).flat_map(Node::children);
    next.find(|&node| !node.has_info() && Step::of(node) == *step)
}
