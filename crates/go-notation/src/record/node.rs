use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use go_core::{Color, Move, Point, PointSet};

use super::data::Record;
use super::id::NodeId;
use crate::coordinates::{by_color, parse_rectangle, points_within};
use crate::property::{MOVE, Property, SETUP, properties};
use crate::text::Location;

/// A view of one node of a [`Record`]. Two are equal when they are the same node of the same record.
///
/// ```
/// let record: go_notation::Record = "(;;B[pd]C[Usual.](;W[dd])(;W[dp]))".parse()?;
/// let first = record.root().first_child().unwrap();
/// assert_eq!(first.comment().as_deref(), Some("Usual."));
/// assert_eq!((first.children().count(), first.parent()), (2, Some(record.root())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Node<'a> {
    record: &'a Record,
    id: NodeId,
}

impl<'a> Node<'a> {
    #[inline]
    pub(crate) const fn new(record: &'a Record, id: NodeId) -> Self {
        Self { record, id }
    }

    #[inline]
    fn relative(self, id: Option<NodeId>) -> Option<Self> {
        id.map(|id| Self::new(self.record, id))
    }

    pub(crate) const fn record(self) -> &'a Record {
        self.record
    }

    /// Its id, which borrows nothing and outlasts edits.
    pub const fn id(self) -> NodeId {
        self.id
    }

    /// The node before it. `None` for the root.
    #[inline]
    pub fn parent(self) -> Option<Self> {
        self.relative(self.record.tree.parent(self.id))
    }

    /// The node that carries its line on.
    #[inline]
    pub fn first_child(self) -> Option<Self> {
        self.relative(self.record.tree.first_child(self.id))
    }

    /// The next variation from the same parent.
    #[inline]
    pub fn next_sibling(self) -> Option<Self> {
        self.relative(self.record.tree.next_sibling(self.id))
    }

    /// The nodes that may follow it: the line itself, then its variations.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(self.first_child(), |child| child.next_sibling())
    }

    /// The first child that holds this move.
    pub fn child_with_move(self, color: Color, play: impl Into<Move>) -> Option<Self> {
        let wanted = Some((color, play.into()));
        self.children().find(|child| child.play() == wanted)
    }

    /// Itself, its parent, and so on up to the root.
    pub(crate) fn upward(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// Itself, its first child, and so on to the end of the line.
    pub(crate) fn onward(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |node| node.first_child())
    }

    pub(crate) fn line_end(self) -> Self {
        self.onward().last().unwrap_or(self)
    }

    /// Itself and all that follows from it, in the order of a file.
    #[inline]
    pub(crate) fn subtree(self) -> impl Iterator<Item = Self> + Clone {
        let Self { record, id: top } = self;
        std::iter::successors(Some(top), move |&id| record.tree.next_within(id, top))
            .map(move |id| Self::new(record, id))
    }

    /// Whether it has an elder sibling.
    pub(crate) fn opens_variation(self) -> bool {
        self.parent().is_some_and(|parent| parent.first_child() != Some(self))
    }

    pub(crate) fn has_info(self) -> bool {
        self.record.tree.summary(self.id).has_info()
    }

    /// Whether it has two children or more.
    #[inline]
    pub(crate) fn is_fork(self) -> bool {
        self.record.tree.first_child(self.id) != self.record.tree.last_child(self.id)
    }

    /// Its move, and who made it. The point may be off the board, as in the file.
    #[inline]
    pub fn play(self) -> Option<(Color, Move)> {
        self.record.tree.summary(self.id).play()
    }

    /// Whether it changes stones or the turn other than by a move.
    #[inline]
    pub(crate) fn has_setup(self) -> bool {
        self.record.tree.summary(self.id).has_setup()
    }

    /// The points that it fills or clears before any move (`AB`, `AW`, `AE`), in reading order.
    pub fn setup(self) -> Vec<(Point, Option<Color>)> {
        if !self.has_setup() {
            return Vec::new();
        }
        let mut changes = BTreeMap::new();
        for (name, stone) in SETUP {
            changes.extend(self.points(name).into_iter().map(|point| (point, stone)));
        }
        changes.into_iter().collect()
    }

    /// The player whom it names as the next to move (`PL`).
    pub fn to_move(self) -> Option<Color> {
        let named = self.property("PL")?.raw_value();
        Color::ALL.into_iter().find(|&color| by_color(color, MOVE) == named)
    }

    /// Its comment (`C`), unless that is blank. It may hold any character, escape codes included.
    pub fn comment(self) -> Option<Cow<'a, str>> {
        self.property("C").map(Property::value).filter(|text| !text.trim().is_empty())
    }

    /// The property of this name, known or not.
    pub fn property(self, name: &str) -> Option<Property<'a>> {
        self.properties().find(|property| property.name() == name)
    }

    /// All its properties, each name once.
    pub fn properties(self) -> impl Iterator<Item = Property<'a>> + Clone {
        properties(self.record.tree.text(self.id))
    }

    /// Where its move stands in the input, or else where it starts. `None` if it was not read.
    pub fn location(self) -> Option<Location> {
        let tree = &self.record.tree;
        tree.origin_of(self.id, |name| MOVE.contains(&name)).map(|origin| tree.locate(origin))
    }

    /// The points that a property lists, such as `TR`, `VW` or `DD`, with rectangles filled in.
    ///
    /// ```
    /// let record: go_notation::Record = "(;VW[aa:cc][ee])".parse()?;
    /// assert_eq!(record.root().points("VW").len(), 10);
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    pub fn points(self, name: &str) -> PointSet {
        let values = self.property(name).into_iter().flat_map(Property::raw_values);
        let points = values.filter_map(parse_rectangle).flat_map(points_within);
        points.filter(|&point| self.record.size.contains(point)).collect()
    }

    /// Its wanted properties as SGF.
    pub(crate) fn text_of(self, is_wanted: impl Fn(&str) -> bool) -> String {
        let mut text = String::new();
        let wanted = self.properties().filter(|property| is_wanted(property.name()));
        wanted.for_each(|property| property.push_to(&mut text));
        text
    }
}

impl Record {
    /// The first node.
    pub const fn root(&self) -> Node<'_> {
        Node::new(self, NodeId::ROOT)
    }

    /// The node with this id, unless it has been removed.
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        self.tree.contains(id).then(|| Node::new(self, id))
    }

    /// Every node, each before its children, in the order of a file.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().subtree()
    }

    /// The root, its first child, and so on to the end.
    #[inline]
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().onward()
    }

    /// The moves of the main line, passes included.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = (Color, Move)> + Clone {
        self.main_line().filter_map(Node::play)
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.record, other.record) && self.id == other.id
    }
}

impl Eq for Node<'_> {}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(";")?;
        self.properties().try_for_each(|property| write!(formatter, "{property}"))
    }
}
