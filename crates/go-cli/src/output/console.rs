//! Standard output and standard error, and the exit status.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use go_notation::draw::Figure;

use super::{Failure, Severity};
use crate::args::Format;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stream {
    Out,
    Err,
}

/// How output is to look.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(crate) json: bool,
    pub(crate) out_is_terminal: bool,
    colored: [bool; 2],
}

impl Style {
    pub(crate) fn is_colored(self, stream: Stream) -> bool {
        self.colored[stream as usize]
    }

    pub(crate) fn draw(self, figure: &Figure, stream: Stream) -> String {
        if self.is_colored(stream) { figure.to_ansi() } else { figure.to_text() }
    }

    pub(crate) fn draw_as(self, figure: &Figure, format: Format) -> String {
        match format {
            Format::Text => self.draw(figure, Stream::Out),
            Format::Sensei => figure.to_sensei(),
            Format::Svg => figure.to_svg(),
        }
    }
}

pub(crate) struct Console {
    pub(crate) style: Style,
    out: AutoStream<io::Stdout>,
    err: AutoStream<io::Stderr>,
    /// Nothing more can be printed, so work may as well stop.
    is_closed: bool,
    worst: Severity,
}

impl Console {
    pub(crate) fn new(color: clap::ColorChoice, json: bool) -> Self {
        let (out, err) = (io::stdout(), io::stderr());
        let colored = match color {
            clap::ColorChoice::Auto => [AutoStream::choice(&out), AutoStream::choice(&err)]
                .map(|choice| choice != ColorChoice::Never),
            _ => [color == clap::ColorChoice::Always; 2],
        };
        let style = Style { json, out_is_terminal: out.is_terminal(), colored };
        // Nothing is stripped, since converted records must come out whole.
        let (out, err) = (AutoStream::always_ansi(out), AutoStream::always_ansi(err));
        Self { style, out, err, is_closed: false, worst: Severity::default() }
    }

    pub(crate) fn write(&mut self, stream: Stream, text: &str) {
        if stream == Stream::Err {
            // There is nowhere left to complain.
            _ = self.err.write_all(text.as_bytes());
        } else if !self.is_closed
            && let Err(error) = self.out.write_all(text.as_bytes()).and_then(|()| self.out.flush())
        {
            self.is_closed = true;
            if error.kind() != io::ErrorKind::BrokenPipe {
                self.fail("standard output", &Failure::io(error));
            }
        }
    }

    pub(crate) fn print(&mut self, text: &str) {
        self.write(Stream::Out, text);
    }

    pub(crate) fn fail(&mut self, path: &str, failure: &Failure) {
        self.write(Stream::Err, &failure.to_text(path, self.style));
        self.raise(failure.severity);
    }

    pub(super) fn raise(&mut self, severity: Severity) {
        self.worst = self.worst.max(severity);
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(crate) fn close(self) -> ExitCode {
        ExitCode::from(self.worst as u8)
    }
}
