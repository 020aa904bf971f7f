use super::navigator::{Motion, Navigator};
use super::options::ReplayOptions;
use crate::record::{Line, Record};

self_cell::self_cell!(
    struct Cell {
        owner: Record,
        #[covariant]
        dependent: Navigator,
    }
    impl {Debug}
);

/// A [`Navigator`] that owns its record, for a window or a web page to hold.
///
/// ```
/// use go_notation::{Motion, ReplayOptions, Viewer};
///
/// let mut viewer = Viewer::new("(;B[pd](;W[dd])(;W[dp]))".parse()?, &ReplayOptions::new());
/// let viewer = std::thread::spawn(move || viewer.go(Motion::End).then_some(viewer)).join();
/// assert_eq!(viewer.unwrap().unwrap().navigator().replay().game().move_count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Viewer(Cell);

impl Viewer {
    /// On the root, to follow the main line.
    pub fn new(record: Record, options: &ReplayOptions) -> Self {
        Self(Cell::new(record, |record| Navigator::new(&Line::through(record.root()), options)))
    }

    /// Where it is, with the node and the game there.
    pub fn navigator(&self) -> &Navigator<'_> {
        self.0.borrow_dependent()
    }

    /// As [`Navigator::go`].
    pub fn go(&mut self, motion: Motion) -> bool {
        self.0.with_dependent_mut(|_, navigator| navigator.go(motion))
    }
}

/// Gives the record back, as to edit it.
impl From<Viewer> for Record {
    fn from(viewer: Viewer) -> Self {
        viewer.0.into_owner()
    }
}
