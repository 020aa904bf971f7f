//! A bound on reading, in positions rather than time, so that every machine gives the same answer.

use std::cell::Cell;
use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

/// Hears how many positions have been read, and may stop the reading.
pub(crate) type Progress<'a> = &'a dyn Fn(usize) -> ControlFlow<()>;

/// A caller's [`Progress`], if any, as a reader or a scorer keeps it.
#[derive(Clone)]
pub(crate) struct Watcher<'a>(Option<Arc<dyn Fn(usize) -> ControlFlow<()> + Send + Sync + 'a>>);

impl<'a> Watcher<'a> {
    pub(crate) const NONE: Self = Self(None);

    pub(crate) fn new(progress: impl Fn(usize) -> ControlFlow<()> + Send + Sync + 'a) -> Self {
        Self(Some(Arc::new(progress)))
    }

    pub(crate) fn hear(&self, spent: usize) -> ControlFlow<()> {
        self.0.as_ref().map_or(ControlFlow::Continue(()), |progress| progress(spent))
    }
}

impl fmt::Debug for Watcher<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if self.0.is_some() { "Some(..)" } else { "None" })
    }
}

/// Often enough for a progress bar, and for Ctrl-C to feel immediate.
const POSITIONS_PER_REPORT: usize = 2048;

pub(crate) struct Budget<'a> {
    spent: Cell<usize>,
    limit: Cell<usize>,
    is_stopped: Cell<bool>,
    progress: Option<Progress<'a>>,
}

impl<'a> Budget<'a> {
    pub(crate) const fn new(positions: usize) -> Self {
        Self::with_progress(positions, None)
    }

    pub(crate) const fn with_progress(positions: usize, progress: Option<Progress<'a>>) -> Self {
        let (spent, limit) = (Cell::new(0), Cell::new(positions));
        Self { spent, limit, is_stopped: Cell::new(false), progress }
    }

    pub(crate) fn left(&self) -> usize {
        if self.is_stopped.get() { 0 } else { self.limit.get().saturating_sub(self.spent.get()) }
    }

    /// Pays for one position, if there is one left.
    pub(crate) fn spend(&self) -> bool {
        self.spend_many(1)
    }

    /// Pays for work worth so many positions. The last payment may go over the limit.
    pub(crate) fn spend_many(&self, positions: usize) -> bool {
        if self.left() == 0 {
            return false;
        }
        let before = self.spent.replace(self.spent.get().saturating_add(positions));
        if let Some(progress) = self.progress
            && before / POSITIONS_PER_REPORT != self.spent.get() / POSITIONS_PER_REPORT
        {
            self.is_stopped.set(progress(self.spent.get()).is_break());
        }
        true
    }

    /// Runs `work` on no more than `most` of the positions that are left.
    pub(crate) fn lend<T>(&self, most: usize, work: impl FnOnce() -> T) -> T {
        let limit = self.limit.get();
        self.limit.set(limit.min(self.spent.get().saturating_add(most)));
        let result = work();
        self.limit.set(limit);
        result
    }
}
