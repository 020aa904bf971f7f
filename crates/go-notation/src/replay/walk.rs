use std::iter::FusedIterator;

use super::cursor::Replay;
use super::options::ReplayOptions;
use super::violation::Violation;
use crate::record::{Node, Record};

/// Every illegal move in every variation, from [`Record::violations`].
#[derive(Clone, Debug)]
pub struct Violations<'a> {
    replay: Replay<'a>,
    /// The next variation to try at each fork above the cursor that has one, with its number.
    untried: Vec<(Node<'a>, usize)>,
}

impl Record {
    /// Plays through every variation, in the order of a file and in linear time, and yields each
    /// illegal move. Play goes on past them, as with [`ReplayOptions::with_force`].
    ///
    /// ```
    /// use go_notation::{Record, ReplayOptions};
    ///
    /// let record: Record = "(;SZ[9];B[ee](;W[cc])(;W[ee]))".parse()?;
    /// let mut violations = record.violations(&ReplayOptions::new());
    /// while let Some(violation) = violations.next() {
    ///     assert_eq!(violation.to_string(), "move 2: White may not play at E5: it is occupied");
    ///     assert!(violations.replay().branches().eq(["2:2".parse()?]));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn violations(&self, options: &ReplayOptions) -> Violations<'_> {
        let replay = Replay::new(self, &options.clone().with_force(true));
        Violations { replay, untried: Vec::new() }
    }
}

impl<'a> Violations<'a> {
    /// The cursor, just after the move last yielded. Its [`Replay::branches`] lead there.
    pub const fn replay(&self) -> &Replay<'a> {
        &self.replay
    }

    /// The next node of the walk and its number among its siblings, with the cursor on its parent.
    #[inline]
    fn next_node(&mut self) -> Option<(Node<'a>, usize)> {
        if let Some(child) = self.replay.node.first_child() {
            return Some((child, 1));
        }
        let (node, variation) = self.untried.pop()?;
        while Some(self.replay.node) != node.parent() && self.replay.back() {}
        if self.replay.has_several_games {
            // Every move is forced, so none can be refused.
            _ = self.replay.take_terms_of(node);
        }
        Some((node, variation))
    }
}

impl Iterator for Violations<'_> {
    type Item = Violation;

    fn next(&mut self) -> Option<Violation> {
        let _span = tracing::debug_span!("replay").entered();
        loop {
            let (node, variation) = self.next_node()?;
            self.untried.extend(node.next_sibling().map(|sibling| (sibling, variation + 1)));
            let known = self.replay.forced.len();
            if let Err(violation) = self.replay.enter(node, variation) {
                return Some(violation);
            }
            if let Some(&violation) = self.replay.forced.get(known) {
                return Some(violation);
            }
        }
    }
}

impl FusedIterator for Violations<'_> {}
