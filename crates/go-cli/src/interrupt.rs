//! Tidying up when a signal ends the program, since no destructor runs then.

use std::sync::{Arc, Mutex, Once, PoisonError, Weak};

type Action = dyn Fn() + Send + Sync;

static ACTIONS: Mutex<Vec<Weak<Action>>> = Mutex::new(Vec::new());

/// Runs its action when it is dropped or the program is interrupted, whichever comes first.
pub(crate) struct Cleanup(Arc<Action>);

impl Cleanup {
    pub(crate) fn new(action: impl Fn() + Send + Sync + 'static) -> Self {
        static LISTENING: Once = Once::new();
        LISTENING.call_once(listen);
        let action: Arc<Action> = Arc::new(action);
        ACTIONS.lock().unwrap_or_else(PoisonError::into_inner).push(Arc::downgrade(&action));
        Self(action)
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        // If a signal is being handled, this waits here until it has ended the program.
        let _actions = ACTIONS.lock();
        (self.0)();
    }
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])
    else {
        return;
    };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let actions = ACTIONS.lock().unwrap_or_else(PoisonError::into_inner);
            actions.iter().filter_map(Weak::upgrade).for_each(|action| action());
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// Elsewhere the console itself passes an interruption on to the engines.
#[cfg(not(unix))]
fn listen() {}
