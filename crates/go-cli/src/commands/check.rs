//! Every fault in every variation.

use go_notation::{Record, Replay, Violation};
use serde::Serialize;

use crate::args::{Check, Refereeing};
use crate::describe::counted;
use crate::game_report::{GameReport, for_each_game};
use crate::input::Intake;
use crate::output::{Console, Diagnostic, Failure, Severity, Stream};

/// A deeper fault is placed by its line and column alone, which keeps the output linear.
const MOST_BRANCHES: usize = 100;

#[derive(Serialize)]
struct Checked<'game> {
    /// The first of `errors`.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'game Diagnostic>,
    errors: &'game [Diagnostic],
}

pub(crate) fn run(args: &Check, console: &mut Console) -> Result<(), Failure> {
    let tally = for_each_game(
        console,
        &args.inputs,
        &Intake::new(&args.reading, &args.refereeing),
        |subject, record| {
            check(subject, record, &args.refereeing);
            Ok(())
        },
    );
    let (games, files) = (counted(tally.games, "game"), counted(tally.files, "file"));
    let (errors, warnings) = (counted(tally.errors, "error"), counted(tally.warnings, "warning"));
    let stream = if console.style.json { Stream::Err } else { Stream::Out };
    console.write(stream, &format!("Checked {games} in {files}: {errors}, {warnings}\n"));
    Ok(())
}

fn check(subject: &mut GameReport<'_, '_>, record: &Record, refereeing: &Refereeing) {
    let mut errors: Vec<Diagnostic> = Vec::new();
    let mut violations = record.violations(&refereeing.options());
    while let Some(violation) = violations.next().filter(|_| !subject.report.is_closed()) {
        let game = subject.in_collection.then_some(subject.number);
        let diagnostic = with_directions(&violation, game, violations.replay());
        if refereeing.force {
            subject.warn(diagnostic);
            continue;
        }
        errors.extend(subject.style().json.then(|| diagnostic.clone()));
        subject.report.fail(subject.file, &Failure::new(Severity::FaultyInput, diagnostic));
    }
    if subject.style().json {
        subject.print_json(Checked { error: errors.first(), errors: &errors });
    }
}

/// Adds the flags with which the other commands reach the move.
fn with_directions(violation: &Violation, game: Option<usize>, replay: &Replay<'_>) -> Diagnostic {
    let mut diagnostic = Diagnostic::from(violation);
    let mut flags: Vec<String> = game.iter().map(|number| format!("--game {number}")).collect();
    let branches: Vec<String> =
        replay.branches().take(MOST_BRANCHES + 1).map(|branch| branch.to_string()).collect();
    if branches.len() > MOST_BRANCHES {
        flags.push(format!("over {MOST_BRANCHES} branches deep"));
    } else {
        flags.extend(branches.iter().map(|branch| format!("--branch {branch}")));
        diagnostic.branch = branches;
    }
    if !flags.is_empty() {
        diagnostic.message += &format!(" ({})", flags.join(" "));
    }
    diagnostic
}
