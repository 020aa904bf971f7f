//! What one worker has to say.

use std::sync::mpsc::SyncSender;

use super::console::Console;
use super::diagnostic::{Diagnostic, Failure, Severity};
use super::repeats::Repeats;
use super::style::Stream;

/// Past this much text, a worker waits for its turn to print instead of holding more.
const BUFFER_LIMIT: usize = 1 << 18;
/// What a deferred step counts for against that limit.
const BYTES_IN_A_STEP: usize = 1 << 10;

/// Something that waits for its turn.
pub(super) enum Entry<'run> {
    Text(Stream, String),
    Step(Box<dyn FnOnce(&mut Report<'run>) + Send + 'run>),
}

/// It is flushed when it is dropped.
pub(crate) struct Report<'run> {
    pub(crate) console: &'run Console,
    /// Leads to the printer. `None` where nothing comes before this report.
    queue: Option<SyncSender<Vec<Entry<'run>>>>,
    entries: Vec<Entry<'run>>,
    bytes: usize,
    /// While the diagnostics of one file are being thinned out.
    repeats: Option<Repeats>,
}

impl<'run> Report<'run> {
    /// A report that goes straight to the console.
    pub(crate) fn new(console: &'run Console) -> Self {
        Self { console, queue: None, entries: Vec::new(), bytes: 0, repeats: None }
    }

    pub(super) fn queued(console: &'run Console, queue: SyncSender<Vec<Entry<'run>>>) -> Self {
        Self { console, queue: Some(queue), entries: Vec::new(), bytes: 0, repeats: None }
    }

    pub(crate) fn write(&mut self, stream: Stream, text: &str) {
        match self.entries.last_mut() {
            Some(Entry::Text(last, so_far)) if *last == stream => so_far.push_str(text),
            _ => self.entries.push(Entry::Text(stream, text.to_owned())),
        }
        self.grow(text.len());
    }

    pub(crate) fn print(&mut self, text: &str) {
        self.write(Stream::Out, text);
    }

    pub(crate) fn warn(&mut self, path: &str, warning: &Diagnostic) {
        self.console.tally.warnings.add(1);
        if self.admits(warning) {
            self.write(Stream::Err, &warning.to_line(path, Severity::Warning, self.console.style));
        }
    }

    pub(crate) fn fail(&mut self, path: &str, failure: &Failure) {
        self.console.note_failure(failure);
        if self.admits(&failure.diagnostic) {
            self.write(Stream::Err, &failure.to_text(path, self.console.style));
        }
    }

    fn admits(&mut self, diagnostic: &Diagnostic) -> bool {
        self.repeats.as_mut().is_none_or(|repeats| repeats.admits(diagnostic.code))
    }

    /// From here on, only the first few diagnostics of each code are shown.
    pub(crate) fn thin_out(&mut self) {
        self.repeats.get_or_insert_default();
    }

    /// Says how many were not shown.
    pub(crate) fn end_file(&mut self, path: &str) {
        for (code, words) in self.repeats.take().into_iter().flat_map(Repeats::left_out) {
            let note =
                Diagnostic::new(code, words).to_line(path, Severity::Warning, self.console.style);
            self.write(Stream::Err, &note);
        }
    }

    /// Runs `step` after the steps of all earlier input, and before those of any later.
    pub(crate) fn in_order(&mut self, step: impl FnOnce(&mut Self) + Send + 'run) {
        if self.queue.is_none() {
            // The printer would run it without these, and the output must be the same.
            let repeats = self.repeats.take();
            step(self);
            self.repeats = repeats;
            return;
        }
        self.entries.push(Entry::Step(Box::new(step)));
        self.grow(BYTES_IN_A_STEP);
    }

    pub(super) fn take(&mut self, entry: Entry<'run>) {
        match entry {
            Entry::Text(stream, text) => self.write(stream, &text),
            Entry::Step(step) => self.in_order(step),
        }
    }

    fn grow(&mut self, bytes: usize) {
        self.bytes += bytes;
        if self.bytes > BUFFER_LIMIT {
            self.flush();
        }
    }

    pub(crate) fn flush(&mut self) {
        let entries = std::mem::take(&mut self.entries);
        self.bytes = 0;
        match &self.queue {
            Some(queue) => _ = queue.send(entries),
            None => {
                for entry in entries {
                    if let Entry::Text(stream, text) = entry {
                        self.console.write(stream, &text);
                    }
                }
            }
        }
    }
}

impl Drop for Report<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
