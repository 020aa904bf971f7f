//! What a reader keeps between questions.

use std::fmt;
use std::sync::Mutex;

use super::life::study::Study;

/// The last fight that was read. A clone starts with none, and so does a question that finds it in use.
pub(super) struct Memory(Mutex<Option<Study>>);

impl Memory {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(None))
    }

    pub(super) fn take(&self) -> Option<Study> {
        self.0.lock().ok()?.take()
    }

    pub(super) fn keep(&self, study: Study) {
        _ = self.0.lock().map(|mut kept| kept.replace(study));
    }
}

impl Clone for Memory {
    fn clone(&self) -> Self {
        Self::new()
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("..")
    }
}
