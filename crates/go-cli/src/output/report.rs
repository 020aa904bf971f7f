//! What one worker has to say.

use std::ops::AddAssign;

use super::batch::Turnstile;
use super::{Diagnostic, Failure, Severity, Stream, Style};

/// Past this much text, a worker waits for its turn to print instead of holding more.
const BUFFER_LIMIT: usize = 1 << 18;

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) files: usize,
    pub(crate) games: usize,
    pub(crate) warnings: usize,
    pub(crate) errors: usize,
    pub(super) worst: Severity,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.files += other.files;
        self.games += other.games;
        self.warnings += other.warnings;
        self.errors += other.errors;
        self.worst = self.worst.max(other.worst);
    }
}

/// Text that waits to be printed.
#[derive(Default)]
pub(super) struct Pending {
    pub(super) texts: Vec<(Stream, String)>,
    pub(super) tally: Tally,
    bytes: usize,
}

pub(crate) struct Report<'run> {
    pub(crate) style: Style,
    turnstile: &'run dyn Turnstile,
    ticket: usize,
    pending: Pending,
    is_closed: bool,
}

impl<'run> Report<'run> {
    pub(super) fn new(style: Style, turnstile: &'run dyn Turnstile, ticket: usize) -> Self {
        Self { style, turnstile, ticket, pending: Pending::default(), is_closed: false }
    }

    pub(crate) fn write(&mut self, stream: Stream, text: &str) {
        match self.pending.texts.last_mut() {
            Some((last, so_far)) if *last == stream => so_far.push_str(text),
            _ => self.pending.texts.push((stream, text.to_owned())),
        }
        self.pending.bytes += text.len();
        if self.pending.bytes > BUFFER_LIMIT {
            self.flush();
        }
    }

    pub(crate) fn print(&mut self, text: &str) {
        self.write(Stream::Out, text);
    }

    /// Waits until all earlier reports are out, and prints what this one has so far.
    pub(crate) fn flush(&mut self) {
        self.is_closed =
            !self.turnstile.print_in_turn(self.ticket, std::mem::take(&mut self.pending));
    }

    pub(crate) fn warn(&mut self, path: &str, warning: &Diagnostic) {
        self.tally().warnings += 1;
        self.write(Stream::Err, &warning.to_line(path, Severity::Warning, self.style));
    }

    pub(crate) fn fail(&mut self, path: &str, failure: &Failure) {
        *self.tally() += Tally { errors: 1, worst: failure.severity, ..Tally::default() };
        self.write(Stream::Err, &failure.to_text(path, self.style));
    }

    pub(crate) fn tally(&mut self) -> &mut Tally {
        &mut self.pending.tally
    }

    /// Whether the reader has gone, as `head` does.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(super) fn into_pending(self) -> Pending {
        self.pending
    }
}
