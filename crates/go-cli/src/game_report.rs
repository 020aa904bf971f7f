//! The steps that every command takes with a game, and what it says about them.

use std::path::PathBuf;

use go_notation::{Line, Node, Record, Replay};
use serde::Serialize;

use crate::args::{LineChoice, Refereeing};
use crate::input::{self, Intake, Selection, Source};
use crate::json;
use crate::output::{self, Console, Diagnostic, Failure, Report, Style, Tally};

/// Runs `handle` on each chosen game of each input.
pub(crate) fn for_each_game(
    console: &mut Console,
    inputs: &[PathBuf],
    intake: &Intake<'_>,
    handle: impl Fn(&mut GameReport<'_, '_>, &mut Record) -> Result<(), Failure> + Sync,
) -> Tally {
    output::in_parallel(
        console,
        input::sources(inputs),
        || input::sources(inputs).count(),
        |source, report| {
            _ = read_games(&source, intake, report, &handle, None);
        },
    )
}

/// Is given each readable game of a file, chosen or not, once it has been handled.
pub(crate) type Keep<'keep> = Option<&'keep mut dyn FnMut(&Record)>;

/// Runs `handle` on the chosen games of one source, and reports every failure. Returns whether all
/// the games that were looked at could be read.
pub(crate) fn read_games(
    source: &Source,
    intake: &Intake<'_>,
    report: &mut Report<'_>,
    mut handle: impl FnMut(&mut GameReport<'_, '_>, &mut Record) -> Result<(), Failure>,
    mut keep: Keep<'_>,
) -> bool {
    let file = source.name();
    let _span = tracing::info_span!("input", ?file).entered();
    report.tally().files += 1;
    let wanted = match intake.selection {
        Selection::All => None,
        Selection::Numbered(number) => Some(number.get()),
        Selection::First => Some(1),
    };
    let read = source.with_games(intake, |games| {
        let (mut games, mut number, mut all_readable) = (games.peekable(), 0, true);
        while let Some(game) = games.next() {
            number += 1;
            all_readable &= game.is_ok();
            let record = if wanted.is_none_or(|wanted| wanted == number) {
                let in_collection = number > 1 || games.peek().is_some();
                let mut subject =
                    GameReport { report, file: &file, number, in_collection, warnings: Vec::new() };
                if in_collection && matches!(intake.selection, Selection::First) {
                    subject.warn(Diagnostic::new(
                        "collection",
                        "this is the first of several games; --game picks another",
                    ));
                }
                subject.run(game, &mut handle)
            } else {
                game.ok()
            };
            match (&mut keep, record) {
                (Some(keep), Some(record)) => keep(&record),
                (None, _) if wanted == Some(number) || report.is_closed() => break,
                _ => {}
            }
        }
        match wanted {
            Some(wanted) if wanted > number => Err(Failure::faulty(
                "no-such-game",
                format!("there is no game {wanted}: the file has {number}"),
            )),
            _ => Ok(all_readable),
        }
    });
    read.and_then(|outcome| outcome).unwrap_or_else(|failure| {
        fail_file(report, &file, wanted.unwrap_or(1), &failure);
        false
    })
}

/// Reports a failure that came before any game was read.
pub(crate) fn fail_file(report: &mut Report<'_>, file: &str, number: usize, failure: &Failure) {
    GameReport { report, file, number, in_collection: false, warnings: Vec::new() }.fail(failure);
}

/// The report on one game.
pub(crate) struct GameReport<'game, 'run> {
    pub(crate) report: &'game mut Report<'run>,
    pub(crate) file: &'game str,
    pub(crate) number: usize,
    pub(crate) in_collection: bool,
    /// Kept for the line of JSON.
    warnings: Vec<Diagnostic>,
}

impl GameReport<'_, '_> {
    fn run(
        &mut self,
        game: Result<Record, Failure>,
        handle: &mut impl FnMut(&mut Self, &mut Record) -> Result<(), Failure>,
    ) -> Option<Record> {
        self.report.tally().games += 1;
        let mut record = game.inspect_err(|failure| self.fail(failure)).ok()?;
        record.warnings().iter().for_each(|warning| self.warn(warning.into()));
        if let Err(failure) = handle(self, &mut record) {
            self.fail(&failure);
        }
        Some(record)
    }

    pub(crate) fn style(&self) -> Style {
        self.report.style
    }

    pub(crate) fn warn(&mut self, warning: Diagnostic) {
        self.report.warn(self.file, &warning);
        if self.style().json {
            self.warnings.push(warning);
        }
    }

    fn fail(&mut self, failure: &Failure) {
        self.report.fail(self.file, failure);
        if self.style().json {
            self.print_json(json::Failed { error: &failure.diagnostic });
        }
    }

    /// The game's one line of JSON: `body`, between the keys that every command has.
    pub(crate) fn print_json(&mut self, body: impl Serialize) {
        let line =
            json::Line { file: self.file, game: self.number, body, warnings: &self.warnings };
        self.report.print(&line.to_text());
    }

    /// The line of play that the flags choose.
    pub(crate) fn line<'r>(
        &mut self,
        record: &'r Record,
        choice: &LineChoice,
    ) -> Result<Line<'r>, Failure> {
        let line = record
            .line(&choice.branches)
            .map_err(|error| Failure::faulty("no-such-branch", error))?;
        let Some(last) = choice.to else { return Ok(line) };
        self.warn_if_past_the_end(last, &line);
        Ok(line.up_to_move(last))
    }

    pub(crate) fn warn_if_past_the_end(&mut self, move_number: usize, line: &Line<'_>) {
        if move_number > line.move_count() {
            let message = format!(
                "there is no move {move_number}: the line ends at move {}",
                line.move_count()
            );
            self.warn(Diagnostic::new("no-such-move", message));
        }
    }

    /// Moves a replay on to a node, with a warning for each move that is forced on the way.
    pub(crate) fn advance<'r>(
        &mut self,
        replay: &mut Replay<'r>,
        node: Node<'r>,
    ) -> Result<(), Failure> {
        let known = replay.forced_moves().len();
        let outcome = replay.go_to(node);
        replay.forced_moves().iter().skip(known).for_each(|violation| self.warn(violation.into()));
        outcome.map_err(|violation| Failure::illegal_move(&violation, replay.game()))
    }

    /// A replay at the end of the chosen line.
    pub(crate) fn replay<'r>(
        &mut self,
        record: &'r Record,
        choice: &LineChoice,
        refereeing: &Refereeing,
    ) -> Result<Replay<'r>, Failure> {
        let end = self.line(record, choice)?.end();
        let mut replay = Replay::new(record, &refereeing.options());
        self.advance(&mut replay, end)?;
        Ok(replay)
    }

    /// Where there are several games, the line that says which one follows.
    pub(crate) fn print_name(&mut self, several_files: bool) {
        if several_files || self.in_collection {
            let game =
                if self.in_collection { format!(", game {}", self.number) } else { String::new() };
            self.report.print(&format!("\n{}{game}\n", go_notation::draw::printable(self.file)));
        }
    }
}
