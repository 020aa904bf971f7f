//! The nodes of a record in one flat array, so that nothing about them needs recursion.

use std::collections::BTreeMap;

use super::id::NodeId;
use super::summary::Summary;
use crate::property::properties_from;
use crate::text::{Location, Locator};

/// The origin of a node that was not read.
const NOWHERE: u32 = u32::MAX;

/// What a new node holds.
pub(crate) struct Content {
    /// `None` if it is well formed where it stands in the source.
    text: Option<String>,
    origin: u32,
    summary: Summary,
}

impl Content {
    pub(crate) const fn in_source(start: usize, summary: Summary) -> Self {
        Self { text: None, origin: start as u32, summary }
    }

    pub(crate) fn written(text: String, origin: Option<usize>) -> Self {
        let origin = origin.map_or(NOWHERE, |origin| origin as u32);
        Self { summary: Summary::of(&text), text: Some(text), origin }
    }
}

impl Default for Content {
    fn default() -> Self {
        Self { text: None, origin: NOWHERE, summary: Summary::EMPTY }
    }
}

#[derive(Clone, Copy)]
struct Slot {
    parent: NodeId,
    /// The root, which is nobody's child, stands for none.
    last_child: NodeId,
    /// Siblings form a ring, so that one link reaches both the first and the last.
    next_sibling: NodeId,
    /// Where it starts in the source.
    origin: u32,
    summary: Summary,
}

#[derive(Clone)]
pub(crate) struct Tree {
    slots: Vec<Slot>,
    /// This game's part of the decoded input.
    pub(crate) source: String,
    pub(crate) locator: Locator,
    /// The properties of the nodes that were mended, edited or added. The others are in the source.
    written: BTreeMap<NodeId, String>,
    /// Whether a node other than the root has ever held game information.
    has_late_info: bool,
}

impl Tree {
    /// A tree of one empty node.
    pub(crate) fn with_capacity(nodes: usize) -> Self {
        let (slots, locator) = (Vec::with_capacity(nodes), Locator::new(Location::START));
        let (source, written) = Default::default();
        let mut tree = Self { slots, source, locator, written, has_late_info: false };
        tree.add_detached(Content::default());
        tree
    }

    #[inline]
    fn slot(&self, id: NodeId) -> &Slot {
        &self.slots[id.0 as usize]
    }

    #[inline]
    fn slot_mut(&mut self, id: NodeId) -> &mut Slot {
        &mut self.slots[id.0 as usize]
    }

    /// Every node ever added, in the order of their coming.
    pub(crate) fn ids(&self) -> impl ExactSizeIterator<Item = NodeId> + use<> {
        (0..self.slots.len() as u32).map(NodeId)
    }

    pub(crate) fn contains(&self, id: NodeId) -> bool {
        self.slots.get(id.0 as usize).is_some_and(|slot| slot.parent != NodeId::REMOVED)
    }

    pub(crate) const fn has_late_info(&self) -> bool {
        self.has_late_info
    }

    #[inline]
    pub(crate) fn summary(&self, id: NodeId) -> Summary {
        self.slot(id).summary
    }

    /// Its properties, and whatever follows them in the source.
    pub(crate) fn text(&self, id: NodeId) -> &str {
        let in_source = || self.source.get(self.slot(id).origin as usize..).unwrap_or_default();
        self.written.get(&id).map_or_else(in_source, String::as_str)
    }

    /// The offset in the source of the first property that is wanted, or else of the node.
    pub(crate) fn origin_of(&self, id: NodeId, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
        let start = Some(self.slot(id).origin).filter(|&origin| origin != NOWHERE)? as usize;
        let wanted =
            properties_from(&self.source, start).find(|property| is_wanted(property.name()));
        Some(wanted.map_or(start, |property| property.offset()))
    }

    pub(crate) fn locate(&self, offset: usize) -> Location {
        self.locator.locate(&self.source, offset)
    }

    #[inline]
    pub(crate) fn parent(&self, id: NodeId) -> Option<NodeId> {
        (id != NodeId::ROOT).then(|| self.slot(id).parent)
    }

    #[inline]
    pub(crate) fn last_child(&self, id: NodeId) -> Option<NodeId> {
        Some(self.slot(id).last_child).filter(|&child| child != NodeId::ROOT)
    }

    #[inline]
    pub(crate) fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.last_child(id).map(|last| self.slot(last).next_sibling)
    }

    #[inline]
    pub(crate) fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        (self.slot(self.parent(id)?).last_child != id).then(|| self.slot(id).next_sibling)
    }

    /// The node after `id` in a depth-first walk of everything under `top`.
    #[inline]
    pub(crate) fn next_within(&self, mut id: NodeId, top: NodeId) -> Option<NodeId> {
        if let Some(child) = self.first_child(id) {
            return Some(child);
        }
        while id != top {
            let slot = self.slot(id);
            if self.slot(slot.parent).last_child != id {
                return Some(slot.next_sibling);
            }
            id = slot.parent;
        }
        None
    }

    pub(crate) const fn next_id(&self) -> NodeId {
        NodeId(self.slots.len() as u32)
    }

    /// Adds a node that is yet to be given its place.
    pub(crate) fn add_detached(&mut self, content: Content) -> NodeId {
        let (id, none, summary) = (self.next_id(), NodeId::ROOT, Summary::EMPTY);
        self.slots.push(Slot {
            parent: none,
            last_child: none,
            next_sibling: id,
            origin: NOWHERE,
            summary,
        });
        self.set_content(id, content);
        id
    }

    /// Adds a move that stands in the source to a node that has no children.
    #[inline]
    pub(crate) fn add_only_child(
        &mut self,
        parent: NodeId,
        origin: usize,
        summary: Summary,
    ) -> NodeId {
        let (id, origin) = (self.next_id(), origin as u32);
        self.slot_mut(parent).last_child = id;
        self.slots.push(Slot {
            parent,
            last_child: NodeId::ROOT,
            next_sibling: id,
            origin,
            summary,
        });
        id
    }

    #[inline]
    pub(crate) fn attach_first(&mut self, parent: NodeId, child: NodeId) {
        self.slot_mut(child).parent = parent;
        match self.last_child(parent) {
            None => self.slot_mut(parent).last_child = child,
            Some(last) => {
                let first = std::mem::replace(&mut self.slot_mut(last).next_sibling, child);
                self.slot_mut(child).next_sibling = first;
            }
        }
    }

    #[inline]
    pub(crate) fn attach_last(&mut self, parent: NodeId, child: NodeId) {
        self.attach_first(parent, child);
        self.slot_mut(parent).last_child = child;
    }

    /// Takes a node other than the root out of the ring of its siblings.
    pub(crate) fn detach(&mut self, id: NodeId) {
        let Slot { parent, next_sibling, .. } = *self.slot(id);
        let mut previous = self.slot(parent).last_child;
        while self.slot(previous).next_sibling != id {
            previous = self.slot(previous).next_sibling;
        }
        self.slot_mut(previous).next_sibling = next_sibling;
        self.slot_mut(id).next_sibling = id;
        if self.slot(parent).last_child == id {
            self.slot_mut(parent).last_child = if previous == id { NodeId::ROOT } else { previous };
        }
    }

    pub(crate) fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// Gives a node these children in this order, wherever they stood before.
    pub(crate) fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        self.slot_mut(parent).last_child = NodeId::ROOT;
        for &child in children {
            self.slot_mut(child).next_sibling = child;
            self.attach_last(parent, child);
        }
    }

    /// Gives up a node that no longer has a place. Its id is never reused.
    pub(crate) fn discard(&mut self, id: NodeId) {
        self.slot_mut(id).parent = NodeId::REMOVED;
        self.written.remove(&id);
    }

    /// Removes a node other than the root, with all that is under it.
    pub(crate) fn remove(&mut self, top: NodeId) {
        let doomed: Vec<_> =
            std::iter::successors(Some(top), |&id| self.next_within(id, top)).collect();
        self.detach(top);
        doomed.into_iter().for_each(|id| self.discard(id));
    }

    /// It keeps its place in the source.
    pub(crate) fn set_edited(&mut self, id: NodeId, text: String) {
        self.set_content(
            id,
            Content { origin: self.slot(id).origin, ..Content::written(text, None) },
        );
    }

    pub(crate) fn set_content(&mut self, id: NodeId, Content { text, origin, summary }: Content) {
        let slot = self.slot_mut(id);
        (slot.origin, slot.summary) = (origin, summary);
        self.has_late_info |= summary.has_info() && id != NodeId::ROOT;
        if let Some(text) = text {
            self.written.insert(id, text);
        }
    }
}
