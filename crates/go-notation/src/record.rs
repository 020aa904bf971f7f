pub(crate) mod edit;
mod from_game;
mod info;
mod line;
mod markup;
mod node;
mod signature;
pub(crate) mod summary;
pub(crate) mod texts;
pub(crate) mod tree;
mod write;

use std::fmt;

use go_core::{Color, Move, Size};

pub use edit::{EditError, NodeMut};
pub use line::{Branch, BranchError, Line, ParseBranchError};
pub use markup::Markup;
pub use node::Node;
pub use signature::Signature;
pub use tree::NodeId;
use tree::Tree;

use crate::{Format, Warning};

/// One game or problem: a board size and a tree of nodes, whatever format it came from.
///
/// A node holds SGF properties: at most one move, and any setup, comment and marks. The first
/// child of each node carries the line on, and the others are variations. The root holds no move.
/// A record knows no rules, so its moves may be illegal: [`Replay`](crate::Replay) finds out.
///
/// ```
/// use go_core::Color;
/// use go_notation::Record;
///
/// let record: Record = "(;SZ[9]PB[Black];B[ee](;W[cc]C[Calm.])(;W[ec]))".parse()?;
/// assert_eq!(record.player_name(Color::Black).as_deref(), Some("Black"));
/// assert_eq!((record.moves().count(), record.nodes().count()), (2, 4));
/// # Ok::<(), go_notation::ReadError>(())
/// ```
#[derive(Clone)]
pub struct Record {
    pub(crate) tree: Tree,
    size: Size,
    pub(crate) format: Option<Format>,
    pub(crate) warnings: Vec<Warning>,
}

impl Record {
    /// A record of nothing but an empty root.
    pub fn new(size: Size) -> Self {
        Self::from_tree(Tree::with_capacity(1), size)
    }

    pub(crate) const fn from_tree(tree: Tree, size: Size) -> Self {
        Self { tree, size, format: None, warnings: Vec::new() }
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The format that it was read from, if it was read.
    pub const fn format(&self) -> Option<Format> {
        self.format
    }

    /// What was mended, guessed or left out in reading it, in the order of the input.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The first node.
    pub const fn root(&self) -> Node<'_> {
        Node::new(self, NodeId::ROOT)
    }

    /// The node with this id, unless it has been removed.
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        self.tree.contains(id).then(|| Node::new(self, id))
    }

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

    /// Every node, each before its children, in the order of a file.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        std::iter::successors(Some(NodeId::ROOT), |&id| self.tree.next_within(id, NodeId::ROOT))
            .map(|id| Node::new(self, id))
    }

    /// The root, its first child, and so on to the end.
    #[inline]
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        std::iter::successors(Some(self.root()), |node| node.first_child())
    }

    /// The moves of the main line, passes included.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = (Color, Move)> + Clone {
        self.main_line().filter_map(Node::play)
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Record")
            .field("sgf", &self.to_sgf())
            .field("warnings", &self.warnings)
            .finish_non_exhaustive()
    }
}
