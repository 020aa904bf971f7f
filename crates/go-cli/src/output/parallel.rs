//! Works through files on all cores, and prints as if on one.
//!
//! One file may yield gigabytes, so each batch has a short queue to the printer, which takes the
//! queues in order. A worker that gets too far ahead, or has too much to say, waits.

use std::sync::mpsc::sync_channel;
use std::time::Instant;
use std::{iter, thread};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::console::Console;
use super::progress::QUIET_BEFORE_PROGRESS;
use super::report::Report;

/// Batches grow to this many jobs, since a small file takes little longer than waking a thread.
const LARGEST_BATCH: usize = 32;
const BATCHES_AHEAD: usize = 64;

/// Runs `work` on each job. `count_jobs` is called only if a progress bar is shown.
pub(crate) fn in_parallel<'run, Job: Send>(
    console: &'run Console,
    mut jobs: impl Iterator<Item = Job> + Send,
    count_jobs: impl Fn() -> usize,
    work: impl Fn(Job, &mut Report<'run>) + Sync,
) {
    let mut printer = Report::new(console);
    let first: Vec<Job> = jobs.by_ref().take(2).collect();
    if first.len() < 2 {
        return first.into_iter().for_each(|job| work(job, &mut printer));
    }
    let mut jobs = first.into_iter().chain(jobs).take_while(|_| !console.gives_up());
    let (order, queues) = sync_channel(BATCHES_AHEAD);
    let mut taken = 0;
    let batches = iter::from_fn(move || {
        let length = (taken / BATCHES_AHEAD).clamp(1, LARGEST_BATCH);
        let batch: Vec<Job> = jobs.by_ref().take(length).collect();
        taken += length;
        let (sender, queue) = sync_channel(1);
        (!batch.is_empty() && order.send(queue).is_ok()).then_some((batch, sender))
    });
    thread::scope(|scope| {
        scope.spawn(|| {
            batches.par_bridge().for_each(|(batch, sender)| {
                let mut report = Report::queued(console, sender);
                batch.into_iter().for_each(|job| work(job, &mut report));
            });
        });
        let (mut quiet_since, mut bar) = (Some(Instant::now()), ProgressBar::hidden());
        for entries in queues.into_iter().flatten() {
            if quiet_since.take_if(|start| start.elapsed() > QUIET_BEFORE_PROGRESS).is_some() {
                bar = progress_bar(&count_jobs);
            }
            if !entries.is_empty() {
                entries.into_iter().for_each(|entry| printer.take(entry));
                bar.suspend(|| printer.flush());
            }
            bar.set_position(console.tally.files.get() as u64);
        }
        bar.finish_and_clear();
    });
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(count_jobs: impl Fn() -> usize) -> ProgressBar {
    let look = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len} files, {eta} left");
    let bar = ProgressBar::no_length().with_style(look.unwrap_or(ProgressStyle::default_bar()));
    if !bar.is_hidden() {
        bar.set_length(count_jobs() as u64);
    }
    bar
}
