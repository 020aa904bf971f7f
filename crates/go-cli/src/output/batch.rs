//! Works through jobs on all cores, and prints as if on one.
//!
//! A parallel iterator would hold every job's whole output, and one file may yield gigabytes. Here a
//! worker that gets too far ahead, or has too much to say, waits for its turn.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::report::{Pending, Tally};
use super::{Console, Report};

/// Jobs are handed out so many at a time, since a small file takes little longer than a lock.
const JOBS_IN_A_TICKET: usize = 16;
const TICKETS_AHEAD: usize = 64;
const QUIET_BEFORE_PROGRESS: Duration = Duration::from_millis(300);

pub(super) trait Turnstile: Sync {
    /// Returns whether anyone is still reading.
    fn print_in_turn(&self, ticket: usize, pending: Pending) -> bool;
}

/// Runs one piece of work, with a report like that of a job.
pub(crate) fn alone(console: &mut Console, work: impl Fn(&mut Report<'_>) + Sync) {
    in_parallel(console, std::iter::once(()), || 1, |(), report| work(report));
}

/// Runs `work` on each job. `count_jobs` is called only if a progress bar is shown.
pub(crate) fn in_parallel<Job>(
    console: &mut Console,
    jobs: impl Iterator<Item = Job> + Send,
    count_jobs: impl Fn() -> usize + Sync,
    work: impl Fn(Job, &mut Report<'_>) + Sync,
) -> Tally {
    let style = console.style;
    let queue = Mutex::new((0_usize, jobs));
    let printer = Printer {
        state: Mutex::new(State {
            console,
            turn: 0,
            parked: BTreeMap::new(),
            tally: Tally::default(),
            bar: None,
        }),
        turn_changed: Condvar::new(),
        started: Instant::now(),
        count_jobs: &count_jobs,
    };
    let take_ticket = || {
        let (next_ticket, jobs) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
        *next_ticket += 1;
        (*next_ticket - 1, jobs.take(JOBS_IN_A_TICKET).collect::<Vec<Job>>())
    };
    let work_from = |(mut ticket, mut jobs): (usize, Vec<Job>)| {
        let _guard = AbortOnPanic;
        while !jobs.is_empty() {
            let mut report = Report::new(style, &printer, ticket);
            jobs.into_iter().for_each(|job| work(job, &mut report));
            if !printer.hand_in(ticket, report.into_pending()) {
                break;
            }
            (ticket, jobs) = take_ticket();
        }
    };

    let first = take_ticket();
    thread::scope(|scope| {
        if first.1.len() == JOBS_IN_A_TICKET {
            for _ in 1..thread::available_parallelism().map_or(1, NonZeroUsize::get) {
                // With fewer threads the work still gets done.
                _ = thread::Builder::new().spawn_scoped(scope, || work_from(take_ticket()));
            }
        }
        work_from(first);
    });

    let mut state = printer.lock();
    state.bar.iter().for_each(ProgressBar::finish_and_clear);
    let tally = state.tally;
    state.console.raise(tally.worst);
    tally
}

/// The other workers would wait for ever for the turn of one that had died.
struct AbortOnPanic;

impl Drop for AbortOnPanic {
    fn drop(&mut self) {
        if thread::panicking() {
            std::process::abort();
        }
    }
}

struct Printer<'run> {
    state: Mutex<State<'run>>,
    turn_changed: Condvar,
    started: Instant,
    count_jobs: &'run (dyn Fn() -> usize + Sync),
}

struct State<'run> {
    console: &'run mut Console,
    turn: usize,
    /// Finished tickets whose turn has not come.
    parked: BTreeMap<usize, Pending>,
    tally: Tally,
    bar: Option<ProgressBar>,
}

impl<'run> Printer<'run> {
    fn lock(&self) -> MutexGuard<'_, State<'run>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_for_turn(&self, turn: usize) -> MutexGuard<'_, State<'run>> {
        let waited = self.turn_changed.wait_while(self.lock(), |state| state.turn < turn);
        waited.unwrap_or_else(PoisonError::into_inner)
    }

    fn hand_in(&self, ticket: usize, pending: Pending) -> bool {
        let state = &mut *self.wait_for_turn(ticket.saturating_sub(TICKETS_AHEAD));
        state.parked.insert(ticket, pending);
        while let Some(pending) = state.parked.remove(&state.turn) {
            state.print(&pending);
            state.turn += 1;
        }
        self.turn_changed.notify_all();
        if state.bar.is_none() && state.turn > 1 && self.started.elapsed() > QUIET_BEFORE_PROGRESS {
            state.bar = Some(self.progress_bar());
        }
        !state.console.is_closed()
    }

    /// It draws on standard error, and only if that is a terminal.
    fn progress_bar(&self) -> ProgressBar {
        let look =
            ProgressStyle::with_template("{bar:40} {human_pos}/{human_len} files, {eta} left");
        let bar = ProgressBar::no_length().with_style(look.unwrap_or(ProgressStyle::default_bar()));
        if !bar.is_hidden() {
            bar.set_length((self.count_jobs)() as u64);
        }
        bar
    }
}

impl Turnstile for Printer<'_> {
    fn print_in_turn(&self, ticket: usize, pending: Pending) -> bool {
        let mut state = self.wait_for_turn(ticket);
        state.print(&pending);
        !state.console.is_closed()
    }
}

impl State<'_> {
    fn print(&mut self, pending: &Pending) {
        self.tally += pending.tally;
        let mut write =
            || pending.texts.iter().for_each(|(stream, text)| self.console.write(*stream, text));
        match &self.bar {
            Some(bar) if !pending.texts.is_empty() => bar.suspend(write),
            _ => write(),
        }
        self.bar.iter().for_each(|bar| bar.set_position(self.tally.files as u64));
    }
}
