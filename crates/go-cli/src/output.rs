//! Getting results and diagnostics to the user, in the order of the input.

mod batch;
mod console;
mod diagnostic;
mod report;

pub(crate) use batch::{alone, in_parallel};
pub(crate) use console::{Console, Stream, Style};
pub(crate) use diagnostic::{Diagnostic, Failure, Severity};
pub(crate) use report::{Report, Tally};
