//! Getting results and diagnostics to the user, in the order of the input.

mod console;
mod diagnostic;
mod format;
mod parallel;
mod progress;
mod repeats;
mod report;
mod style;
mod text;

pub(crate) use console::{Console, Counter};
pub(crate) use diagnostic::{Diagnostic, Failure};
pub(crate) use format::Format;
pub(crate) use parallel::in_parallel;
pub(crate) use progress::Progress;
pub(crate) use report::Report;
pub(crate) use style::{Stream, Style};
pub(crate) use text::{WIDTH, counted, printable_lines};
