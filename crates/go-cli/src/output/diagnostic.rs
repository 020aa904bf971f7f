//! Warnings and errors, as data.

use std::fmt::Display;

use anstyle::AnsiColor;
use go_core::Game;
use go_notation::draw::{self, Figure, printable};
use go_notation::{Location, ReadError, Violation, Warning, WarningKind};
use serde::Serialize;

use super::style::{Stream, Style};

/// In rising order. The worst of a run is its exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Severity {
    Warning = 0,
    FaultyInput = 1,
    WrongCallOrIo = 2,
}

#[derive(Clone, Serialize)]
pub(crate) struct Diagnostic {
    pub(crate) code: &'static str,
    pub(crate) message: String,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    move_number: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    /// The values of `--branch` that reach the move.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) branch: Vec<String>,
}

impl Diagnostic {
    pub(crate) fn new(code: &'static str, message: impl Display) -> Self {
        let message = message.to_string();
        Self { code, message, move_number: None, line: None, column: None, branch: Vec::new() }
    }

    pub(crate) fn replaced_result(old: &str) -> Self {
        let message = format!("the record's result was {old}, which is kept in its notes (GC)");
        Self::new("result-replaced", message)
    }

    pub(crate) fn at(self, location: Option<Location>, move_number: Option<usize>) -> Self {
        let (line, column) = (location.map(Location::line), location.map(Location::column));
        Self { move_number, line, column, ..self }
    }

    /// `path:line:column: code: message`, and a line end.
    pub(super) fn to_line(&self, path: &str, severity: Severity, style: Style) -> String {
        let place = self.line.zip(self.column).map(|(line, column)| format!(":{line}:{column}"));
        let (color, kind) = match severity {
            Severity::Warning => (AnsiColor::Yellow, "warning: "),
            _ => (AnsiColor::Red, ""),
        };
        let ink = if style.is_colored(Stream::Err) {
            color.on_default().bold()
        } else {
            anstyle::Style::new()
        };
        let (path, place, message) =
            (printable(path), place.unwrap_or_default(), printable(&self.message));
        format!("{path}{place}: {ink}{}{ink:#}: {kind}{message}\n", self.code)
    }
}

impl From<&Warning> for Diagnostic {
    fn from(warning: &Warning) -> Self {
        use WarningKind::{DamagedText, GuessedEncoding, WrongEncoding};
        let is_of_text = matches!(warning.kind(), GuessedEncoding | WrongEncoding | DamagedText);
        let hint = if is_of_text { "; --encoding names the character set" } else { "" };
        Self::new(warning.code(), format_args!("{warning}{hint}"))
            .at(Some(warning.location()), warning.move_number())
    }
}

impl From<&Violation> for Diagnostic {
    fn from(violation: &Violation) -> Self {
        Self::new(violation.code(), violation)
            .at(violation.location(), Some(violation.move_number()))
    }
}

/// What stops a game, a file or the whole run.
#[derive(Clone)]
pub(crate) struct Failure {
    pub(super) severity: Severity,
    pub(crate) diagnostic: Box<Diagnostic>,
    figure: Option<Box<Figure>>,
}

impl Failure {
    pub(crate) fn faulty(code: &'static str, message: impl Display) -> Self {
        Diagnostic::new(code, message).into()
    }

    /// What is no fault of the input: a wrong call, or the failure of a file or an engine.
    pub(crate) fn fatal(code: &'static str, message: impl Display) -> Self {
        Self { severity: Severity::WrongCallOrIo, ..Self::faulty(code, message) }
    }

    pub(crate) fn usage(message: impl Display) -> Self {
        Self::fatal("usage", message)
    }

    pub(crate) fn io(message: impl Display) -> Self {
        Self::fatal("io", message)
    }

    /// `game` is as it stood when it refused the move.
    pub(crate) fn illegal_move(violation: &Violation, game: &Game) -> Self {
        let mut diagnostic = Diagnostic::from(violation);
        diagnostic.message += " (--force plays on)";
        let mut figure = Figure::of_refusal(game, violation.rule());
        figure.add_note(&draw::explain(game, violation.rule()));
        Self { figure: Some(Box::new(figure)), ..diagnostic.into() }
    }

    pub(super) fn to_text(&self, path: &str, style: Style) -> String {
        let figure = self.figure.as_ref().filter(|_| !style.json);
        let drawing = figure.map(|figure| style.draw(figure, Stream::Err)).unwrap_or_default();
        self.diagnostic.to_line(path, self.severity, style) + &drawing
    }
}

/// A fault of the input.
impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { severity: Severity::FaultyInput, diagnostic: Box::new(diagnostic), figure: None }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Diagnostic::new(error.code(), &error).at(error.location(), error.move_number()).into()
    }
}
