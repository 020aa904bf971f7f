//! Keeps the record of a game in play on the disk, even if a signal ends the program.

use std::sync::{Arc, Mutex};

use go_notation::{EditError, LiveRecord};

use crate::interrupt::{Cleanup, lock};
use crate::output::Failure;
use crate::save::Target;

/// Past this many edits, saving after each would make a game's time quadratic.
const EDITS_ALWAYS_SAVED: usize = 1024;

pub(super) struct Autosave {
    state: Arc<Mutex<State>>,
    _save_on_signal: Cleanup,
}

struct State {
    record: LiveRecord,
    target: Option<Target>,
    is_saved: bool,
    edits: usize,
}

impl Autosave {
    /// Any target holds the record already.
    pub(super) fn new(record: LiveRecord, target: Option<Target>) -> Self {
        let state = State { record, target, is_saved: true, edits: 0 };
        let state = Arc::new(Mutex::new(state));
        let shared = Arc::clone(&state);
        Self { state, _save_on_signal: Cleanup::new(move || _ = lock(&shared).save()) }
    }

    pub(super) fn edit(
        &self,
        edit: impl FnOnce(&mut LiveRecord) -> Result<(), EditError>,
    ) -> Result<(), Failure> {
        let mut state = lock(&self.state);
        edit(&mut state.record).map_err(|error| Failure::faulty("off-board", error))?;
        (state.is_saved, state.edits) = (false, state.edits + 1);
        let is_due = state.edits <= EDITS_ALWAYS_SAVED || state.edits.is_power_of_two();
        if is_due { state.save() } else { Ok(()) }
    }

    /// Gives the record, and whether it could be saved.
    pub(super) fn close(self) -> (LiveRecord, Result<(), Failure>) {
        let mut state = lock(&self.state);
        (state.record.clone(), state.save())
    }
}

impl State {
    fn save(&mut self) -> Result<(), Failure> {
        let Some(target) = self.target.as_mut().filter(|_| !self.is_saved) else { return Ok(()) };
        target.write(&self.record.to_record().to_sgf())?;
        self.is_saved = true;
        Ok(())
    }
}
