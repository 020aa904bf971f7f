//! Every fault in every variation, and the games that come twice.

use std::collections::HashMap;
use std::sync::Mutex;

use go_core::Color;
use go_notation::{Record, Replay, Signature, Violation};
use serde::Serialize;

use crate::driver::{self, GameReport};
use crate::flags::{Inputs, Reading};
use crate::input::Input;
use crate::interrupt::lock;
use crate::output::{Console, Diagnostic, Failure, counted};

/// A deeper fault is placed by its line and column alone, which keeps the output linear.
const MOST_BRANCHES: usize = 100;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  go-cli check game.sgf
  go-cli check archive/ --json > report.jsonl")]
pub(crate) struct Args {
    #[command(flatten)]
    inputs: Inputs,

    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct Checked<'game> {
    /// The first of `errors`.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'game Diagnostic>,
    errors: &'game [Diagnostic],
    duplicate_of: Option<Place>,
}

#[derive(Clone, Serialize)]
struct Place {
    file: String,
    game: usize,
}

/// What copies of one game share.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    signature: Signature,
    /// The players and the date, where the board shows no more than a handicap.
    occasion: Vec<String>,
}

impl Likeness {
    /// `None` for a game that is like others by chance: one stone or none on an empty board.
    fn of(record: &Record) -> Option<Self> {
        let mut stones = record.moves().filter_map(|(_, play)| play.point());
        let setup = record.root().setup();
        let is_telling =
            stones.nth(1).is_some() || setup.iter().any(|&(_, stone)| stone == Some(Color::White));
        let names = Color::ALL.map(|color| record.player_name(color));
        let known = names.into_iter().chain([record.info().date()]).flatten().map(String::from);
        let occasion = if is_telling { Vec::new() } else { known.collect() };
        (is_telling || !setup.is_empty()).then(|| Self { signature: record.signature(), occasion })
    }
}

#[derive(Default)]
struct Seen {
    first_places: HashMap<Likeness, Place>,
    duplicates: usize,
}

impl Seen {
    /// Warns if the game has come before, and says where.
    fn note(&mut self, subject: &mut GameReport<'_, '_>, likeness: Likeness) -> Option<Place> {
        let Some(first) = self.first_places.get(&likeness) else {
            let here = Place { file: subject.file.to_owned(), game: subject.number };
            return self.first_places.insert(likeness, here);
        };
        self.duplicates += 1;
        let own = if subject.in_collection() {
            format!("game {} has", subject.number)
        } else {
            "it has".to_owned()
        };
        let has_number = first.game > 1 || first.file == subject.file;
        let number = if has_number { format!(", game {}", first.game) } else { String::new() };
        let message =
            format!("{own} the same moves as {}{number}, perhaps turned or mirrored", first.file);
        subject.warn(Diagnostic::new("duplicate", message));
        Some(first.clone())
    }
}

pub(super) fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    console.finish_even_if_closed();
    let seen = &Mutex::new(Seen::default());
    let input =
        Input { thins_out_diagnostics: true, ..Input::new(&args.inputs.paths, &args.reading) };
    driver::run(console, input, |subject, record| {
        let errors = illegal_moves(subject, record, &args.reading);
        let likeness = Likeness::of(record);
        subject.in_order(move |subject| {
            let duplicate_of = likeness.and_then(|likeness| lock(seen).note(subject, likeness));
            if subject.style().json {
                let error = errors.first();
                subject.print_json(Checked { error, errors: &errors, duplicate_of });
            }
        });
        Ok(())
    });
    let duplicates = match lock(seen).duplicates {
        0 => String::new(),
        count => format!(" ({})", counted(count, "duplicate")),
    };
    let tally = console.tally.summary(console.tally.games.get());
    console.sum_up(&format!("Checked {tally}{duplicates}"));
    Ok(())
}

/// Reports them, and returns those that the line of JSON needs.
fn illegal_moves(
    subject: &mut GameReport<'_, '_>,
    record: &Record,
    reading: &Reading,
) -> Vec<Diagnostic> {
    let mut errors: Vec<Diagnostic> = Vec::new();
    let mut violations = record.violations(&reading.replay_options());
    while let Some(violation) = violations.next() {
        let game = subject.in_collection().then_some(subject.number);
        let diagnostic = with_directions(&violation, game, violations.replay());
        if reading.force {
            subject.warn(diagnostic);
            continue;
        }
        errors.extend(subject.style().json.then(|| diagnostic.clone()));
        subject.report.fail(subject.file, &diagnostic.into());
    }
    errors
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
