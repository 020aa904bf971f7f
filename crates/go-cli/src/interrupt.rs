//! Tidying up when a signal ends the program, since no destructor runs then.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};

type Action = dyn Fn() + Send + Sync;

static ACTIONS: Mutex<Vec<Weak<Action>>> = Mutex::new(Vec::new());
static TEMPORARY_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static LISTENING: Once = Once::new();

/// A thread that has panicked is no reason to give up what it was guarding.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs its action when it is dropped or the program is interrupted, whichever comes first.
pub(crate) struct Cleanup(Arc<Action>);

impl Cleanup {
    pub(crate) fn new(action: impl Fn() + Send + Sync + 'static) -> Self {
        LISTENING.call_once(listen);
        let action: Arc<Action> = Arc::new(action);
        lock(&ACTIONS).push(Arc::downgrade(&action));
        Self(action)
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        // If a signal is being handled, this waits here until it has ended the program.
        let _actions = lock(&ACTIONS);
        (self.0)();
    }
}

/// The files that a signal removes. It cannot end the program while the list is held.
pub(crate) fn temporary_files() -> MutexGuard<'static, Vec<PathBuf>> {
    LISTENING.call_once(listen);
    lock(&TEMPORARY_FILES)
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // Listening for a hang-up would undo `nohup`, which shows by leaving no terminal.
    let has_terminal = std::io::IsTerminal::is_terminal(&std::io::stderr());
    let heeded = [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(has_terminal.then_some(SIGHUP));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded) else { return };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let actions = lock(&ACTIONS);
            actions.iter().filter_map(Weak::upgrade).for_each(|action| action());
            let files = lock(&TEMPORARY_FILES);
            files.iter().for_each(|path| _ = std::fs::remove_file(path));
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// Elsewhere the console itself passes an interruption on to the engines.
#[cfg(not(unix))]
fn listen() {}
