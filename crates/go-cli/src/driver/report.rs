//! What a command can do with one game: follow a line of it, print, warn and fail.

use std::path::PathBuf;

use go_notation::draw::printable;
use go_notation::{Format, Line, Node, Record, Replay};
use serde::Serialize;

use crate::flags::LineChoice;
use crate::input::Input;
use crate::json;
use crate::output::{Diagnostic, Failure, Report, Style};

/// The report on one game.
pub(crate) struct GameReport<'game, 'run> {
    pub(crate) report: &'game mut Report<'run>,
    pub(crate) input: Input<'run>,
    pub(crate) file: &'game str,
    pub(crate) number: usize,
    /// Of its file.
    pub(crate) is_last: bool,
    /// Where its record is to be saved.
    pub(crate) output: Option<PathBuf>,
    /// Kept for the line of JSON.
    warnings: Vec<Diagnostic>,
}

impl<'game, 'run> GameReport<'game, 'run> {
    pub(super) fn new(
        report: &'game mut Report<'run>,
        input: Input<'run>,
        file: &'game str,
        number: usize,
    ) -> Self {
        Self { report, input, file, number, is_last: true, output: None, warnings: Vec::new() }
    }

    /// Says whether the command succeeded.
    pub(super) fn run(
        &mut self,
        game: &mut Result<Record, Failure>,
        handle: impl FnOnce(&mut Self, &mut Record) -> Result<(), Failure>,
    ) -> bool {
        if self.in_collection() && self.input.takes_one_game && self.input.game.is_none() {
            let message = "this is the first of several games; --game picks another";
            self.warn(Diagnostic::new("collection", message));
        }
        let outcome = game.as_mut().map_err(|failure| failure.clone()).and_then(|record| {
            record.warnings().iter().for_each(|warning| self.warn(warning.into()));
            handle(self, record)
        });
        outcome.inspect_err(|failure| self.fail(failure)).is_ok()
    }

    /// Finishes the report in `step`, which runs on the games one by one in the order of the input.
    pub(crate) fn in_order(&mut self, step: impl FnOnce(&mut GameReport<'_, 'run>) + Send + 'run) {
        let Self { input, number, is_last, .. } = *self;
        let (file, warnings) = (self.file.to_owned(), std::mem::take(&mut self.warnings));
        self.report.in_order(move |report| {
            step(&mut GameReport {
                report,
                input,
                file: &file,
                number,
                is_last,
                output: None,
                warnings,
            });
        });
    }

    pub(crate) fn in_collection(&self) -> bool {
        self.number > 1 || !self.is_last
    }

    pub(crate) fn style(&self) -> Style {
        self.report.console.style
    }

    pub(crate) fn warn(&mut self, warning: Diagnostic) {
        self.report.warn(self.file, &warning);
        if self.style().json {
            self.warnings.push(warning);
        }
    }

    pub(crate) fn fail(&mut self, failure: &Failure) {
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

    /// The line of play that the flags choose. `from` is only checked against it.
    pub(crate) fn line<'r>(
        &mut self,
        record: &'r Record,
        choice: &LineChoice,
        from: Option<usize>,
    ) -> Result<Line<'r>, Failure> {
        let whole = record.line(&choice.branches);
        let line = whole.map_err(|error| Failure::faulty("no-such-branch", error))?;
        let last = line.move_count();
        for number in choice.to.into_iter().chain(from).filter(|&number| number > last) {
            let message = format!("there is no move {number}: the line ends at move {last}");
            self.warn(Diagnostic::new("no-such-move", message));
        }
        Ok(line.up_to_move(choice.to.unwrap_or(usize::MAX)))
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

    /// A replay at the end of the chosen [line](Self::line).
    pub(crate) fn replay<'r>(
        &mut self,
        record: &'r Record,
        choice: &LineChoice,
        from: Option<usize>,
    ) -> Result<Replay<'r>, Failure> {
        let end = self.line(record, choice, from)?.end();
        let mut replay = Replay::new(record, &self.input.reading.replay_options());
        self.advance(&mut replay, end)?;
        Ok(replay)
    }

    /// As [`Self::replay`], but a problem stops before its answer unless the flags choose a move.
    pub(crate) fn replay_to_question<'r>(
        &mut self,
        record: &'r Record,
        choice: &LineChoice,
    ) -> Result<Replay<'r>, Failure> {
        let end = self.line(record, choice, None)?.end();
        // A diagram draws its moves, so they are no secret.
        let may_hide = choice.to.is_none() && record.format() == Some(Format::Sgf);
        let start = end.problem_start().filter(|&start| may_hide && !choice.picks_answer(start));
        let mut replay = Replay::new(record, &self.input.reading.replay_options());
        self.advance(&mut replay, start.unwrap_or(end))?;
        Ok(replay)
    }

    /// The file, and the game's number if it has several. It is safe to print.
    pub(crate) fn name(&self) -> String {
        let game = self.in_collection().then(|| format!(", game {}", self.number));
        printable(self.file) + &game.unwrap_or_default()
    }

    /// Whether this is, or may be, one of several games.
    pub(crate) fn is_one_of_several(&self) -> bool {
        self.in_collection() || self.input.is_several()
    }

    /// Where there are several games, the line that says which one follows.
    pub(crate) fn print_name(&mut self) {
        if self.is_one_of_several() {
            self.report.print(&format!("\n{}\n", self.name()));
        }
    }
}
