/// Names a node of one [`Record`](crate::Record) and its clones, across edits.
///
/// ```
/// let mut record: go_notation::Record = "(;;B[pd])".parse()?;
/// let id = record.end_mut().id();
/// record.node_mut(id).unwrap().remove()?;
/// assert!(record.node(id).is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    pub(crate) const ROOT: Self = Self(0);
    pub(super) const REMOVED: Self = Self(u32::MAX);

    /// Of the node that is added so many after this one.
    pub(crate) const fn plus(self, nodes: usize) -> Self {
        Self(self.0 + nodes as u32)
    }
}
