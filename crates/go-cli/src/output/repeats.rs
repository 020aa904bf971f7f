//! Keeps one file's many like diagnostics from drowning the others.

use std::collections::BTreeMap;

/// So many of one code are shown for a file. JSON has them all.
const MOST_SHOWN: usize = 10;

/// How often each code has come up.
#[derive(Default)]
pub(super) struct Repeats(BTreeMap<&'static str, usize>);

impl Repeats {
    /// Counts one more, and says whether to show it.
    pub(super) fn admits(&mut self, code: &'static str) -> bool {
        let count = self.0.entry(code).or_default();
        *count += 1;
        *count <= MOST_SHOWN
    }

    /// Each code that was not always shown, with words for that.
    pub(super) fn left_out(self) -> impl Iterator<Item = (&'static str, String)> {
        let many = self.0.into_iter().filter(|&(_, count)| count > MOST_SHOWN);
        many.map(|(code, count)| {
            (code, format!("{} more like these; --json lists them all", count - MOST_SHOWN))
        })
    }
}
