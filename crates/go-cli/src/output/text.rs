//! Running text.

use go_notation::draw::printable;

/// It is wrapped to this many columns.
pub(crate) const WIDTH: usize = 78;

/// "1 stone", "2 stones".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Text of several lines, made safe for a terminal.
pub(crate) fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(line) + "\n").collect()
}
