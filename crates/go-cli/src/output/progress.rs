//! A line that says how a long reading is getting on.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::interrupt::Cleanup;

/// Work that is over sooner shows no progress.
pub(super) const QUIET_BEFORE_PROGRESS: Duration = Duration::from_millis(300);

/// It draws on standard error, and only if that is a terminal. Dropping it wipes the line.
pub(crate) struct Progress(Option<(ProgressBar, Cleanup)>);

impl Progress {
    /// The template is indicatif's.
    pub(crate) fn new(template: &str) -> Self {
        let look = ProgressStyle::with_template(&format!("{{spinner}} {template}"));
        let bar =
            ProgressBar::no_length().with_style(look.unwrap_or(ProgressStyle::default_spinner()));
        Self(
            (!bar.is_hidden()).then(|| (bar.clone(), Cleanup::new(move || bar.finish_and_clear()))),
        )
    }

    pub(crate) fn show(&self, done: usize) {
        for (bar, _) in self.0.iter().filter(|(bar, _)| bar.elapsed() > QUIET_BEFORE_PROGRESS) {
            bar.set_position(done as u64);
        }
    }
}
