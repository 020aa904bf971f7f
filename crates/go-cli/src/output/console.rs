//! Standard output and standard error, and the exit status.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize};

use anstream::AutoStream;

use super::diagnostic::Failure;
use super::style::{Stream, Style};
use super::text::counted;

/// What a shell reports for any filter whose reader has gone.
const CUT_SHORT: u8 = 141;

/// A number that any thread may raise.
#[derive(Default)]
pub(crate) struct Counter(AtomicUsize);

impl Counter {
    pub(crate) fn add(&self, more: usize) {
        self.0.fetch_add(more, Relaxed);
    }

    pub(crate) fn get(&self) -> usize {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) files: Counter,
    pub(crate) games: Counter,
    /// The games on which the command succeeded, and that were saved if they were to be.
    pub(crate) done: Counter,
    pub(crate) warnings: Counter,
    pub(crate) errors: Counter,
}

impl Tally {
    /// "3 games in 2 files: 0 errors, 1 warning".
    pub(crate) fn summary(&self, games: usize) -> String {
        let (games, files) = (counted(games, "game"), counted(self.files.get(), "file"));
        let errors = counted(self.errors.get(), "error");
        format!("{games} in {files}: {errors}, {}", counted(self.warnings.get(), "warning"))
    }
}

pub(crate) struct Console {
    pub(crate) style: Style,
    pub(crate) tally: Tally,
    is_closed: AtomicBool,
    must_finish: AtomicBool,
    status: AtomicU8,
}

impl Console {
    pub(crate) fn new(style: Style) -> Self {
        let (tally, is_closed, must_finish, status) = Default::default();
        Self { style, tally, is_closed, must_finish, status }
    }

    /// Nothing is stripped from the text, since converted records must come out whole.
    pub(crate) fn write(&self, stream: Stream, text: &str) {
        if stream == Stream::Err {
            // There is nowhere left to complain.
            _ = AutoStream::always_ansi(io::stderr()).write_all(text.as_bytes());
        } else if !self.is_closed() {
            let mut out = AutoStream::always_ansi(io::stdout());
            if let Err(error) = out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
                self.is_closed.store(true, Relaxed);
                if error.kind() != io::ErrorKind::BrokenPipe {
                    self.fail("standard output", &Failure::io(error));
                }
            }
        }
    }

    pub(crate) fn print(&self, text: &str) {
        self.write(Stream::Out, text);
    }

    /// A closing line. With `--json`, standard output has nothing but the games' lines.
    pub(crate) fn sum_up(&self, line: &str) {
        self.write(if self.style.json { Stream::Err } else { Stream::Out }, &format!("{line}\n"));
    }

    pub(crate) fn fail(&self, path: &str, failure: &Failure) {
        self.note_failure(failure);
        self.write(Stream::Err, &failure.to_text(path, self.style));
    }

    pub(super) fn note_failure(&self, failure: &Failure) {
        self.tally.errors.add(1);
        self.status.fetch_max(failure.severity as u8, Relaxed);
    }

    /// Whether the reader of standard output has gone, as `head` does.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed.load(Relaxed)
    }

    /// For work that yields more than standard output: a file, or a verdict in the exit status.
    pub(crate) fn finish_even_if_closed(&self) {
        self.must_finish.store(true, Relaxed);
    }

    /// Whether to drop the work that is left. If so, the exit status will tell.
    pub(crate) fn gives_up(&self) -> bool {
        let gives_up = self.is_closed() && !self.must_finish.load(Relaxed);
        if gives_up {
            _ = self.status.compare_exchange(0, CUT_SHORT, Relaxed, Relaxed);
        }
        gives_up
    }

    pub(crate) fn close(self) -> ExitCode {
        ExitCode::from(self.status.into_inner())
    }
}
