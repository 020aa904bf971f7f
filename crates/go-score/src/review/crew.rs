//! Shares the work of a review among threads, and reports on it.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::ReviewError;
use crate::tactics::budget::Watcher;

pub(super) struct Crew<'a> {
    pub(super) threads: usize,
    pub(super) progress: &'a Watcher<'a>,
}

impl Crew<'_> {
    /// The results are in the order of the items. Meanwhile the progress runs through `percents`.
    pub(super) fn map<I: Sync, T: Send + Sync>(
        &self,
        items: &[I],
        percents: Range<usize>,
        work: impl Fn(&I) -> T + Sync,
    ) -> Result<Vec<T>, ReviewError> {
        let results: Vec<OnceLock<T>> = items.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let take_items = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in indices.take_while(|&index| index < items.len()) {
                let percent = percents.start + percents.len() * index / items.len();
                if self.progress.hear(percent).is_break() {
                    return next.store(items.len(), Relaxed);
                }
                results[index].get_or_init(|| work(&items[index]));
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads.min(items.len()) {
                // Where no thread can be started, the others do its share.
                _ = thread::Builder::new().spawn_scoped(scope, take_items);
            }
            take_items();
        });
        let results: Option<Vec<T>> = results.into_iter().map(OnceLock::into_inner).collect();
        results.ok_or(ReviewError::Cancelled)
    }
}
