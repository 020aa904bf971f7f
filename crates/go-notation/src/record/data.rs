use go_core::Size;

use super::tree::Tree;
use crate::text::{Format, Warning};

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
    pub(super) size: Size,
    pub(crate) format: Option<Format>,
    pub(crate) warnings: Vec<Warning>,
    /// The offset of the first words around a diagram that are not kept. Any post has some, so they
    /// get no warning.
    pub(crate) prose_left_out: Option<usize>,
}

impl Record {
    /// A record of nothing but an empty root.
    pub fn new(size: Size) -> Self {
        Self::from_tree(Tree::with_capacity(1), size)
    }

    pub(crate) const fn from_tree(tree: Tree, size: Size) -> Self {
        Self { tree, size, format: None, warnings: Vec::new(), prose_left_out: None }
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
}
