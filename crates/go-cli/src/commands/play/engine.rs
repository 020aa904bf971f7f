//! An engine as a player, and what to tell the user when it fails.

use std::fmt::Display;
use std::io::ErrorKind;
use std::time::Duration;

use go_core::{Color, Game, Move};
use go_notation::draw;
use go_notation::gtp::{self, EngineError, ResponseError};

use super::process::{EngineCommand, Process};
use crate::output::Failure;

pub(super) struct Engine {
    gtp: gtp::Engine<Process>,
    color: Color,
    pub(super) name: String,
}

impl Engine {
    pub(super) fn start(
        command: &EngineCommand,
        color: Color,
        game: &Game,
        timeout: Duration,
    ) -> Result<Self, Failure> {
        let name = command.program.clone();
        let process = Process::start(command, timeout).map_err(|error| {
            let deed = match error.kind() {
                ErrorKind::NotFound => format!(
                    "was not found. Install it, or give its whole path; or play the built-in \
                     player with --{} builtin",
                    gtp::format_color(color)
                ),
                _ => format!("could not be started: {error}"),
            };
            failure(color, &name, deed)
        })?;
        let mut engine = Self { gtp: gtp::Engine::new(process), color, name };
        let own_name =
            engine.gtp.name().map_err(|error| engine.failure(error, game, hint(command)))?;
        engine.gtp.set_up(game).map_err(|error| engine.failure(error, game, ""))?;
        engine.name = own_name.unwrap_or(engine.name);
        Ok(engine)
    }

    /// Its legal move in `game`. `None` if it resigns.
    pub(super) fn choose(&mut self, game: &Game) -> Result<Option<Move>, Failure> {
        self.gtp.choose(game).map_err(|error| self.failure(error, game, ""))
    }

    fn failure(&mut self, error: EngineError, game: &Game, hint: &str) -> Failure {
        let process = self.gtp.connection();
        let deed = match error {
            EngineError::NoResponse { command, cause: ResponseError::Closed, .. } => {
                let status = process.exit_status().map(|status| format!(" ({status})"));
                format!("stopped running at `{command}`{}", status.unwrap_or_default())
            }
            EngineError::NoResponse { command, .. } => {
                let seconds = process.timeout.as_secs_f64();
                format!("did not answer `{command}` within {seconds} s; --timeout allows longer")
            }
            EngineError::IllegalMove { rule, .. } => {
                format!("played an illegal move. {}", draw::explain(game, rule))
            }
            _ => error.to_string(),
        };
        let last_words = process.last_words();
        let lead = if last_words.is_empty() { "" } else { ". Its standard error ends: " };
        failure(self.color, &self.name, format!("{deed}{hint}{lead}{last_words}"))
    }
}

fn failure(color: Color, name: &str, deed: impl Display) -> Failure {
    Failure::fatal("engine", format!("{color}'s engine ({name}) {deed}"))
}

/// For an engine that fails when it is asked its name.
fn hint(command: &EngineCommand) -> &'static str {
    if command.arguments.iter().any(|argument| argument.contains("gtp")) {
        ""
    } else if command.program.to_lowercase().contains("katago") {
        " (KataGo speaks GTP as `katago gtp`)"
    } else {
        " (it may need a flag to speak GTP, as GNU Go needs --mode gtp)"
    }
}
