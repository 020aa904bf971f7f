//! Whoever plays a colour in place of a person.

use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;
use std::time::Duration;

use go_core::{Color, Game, Move};
use go_score::Player;

use super::engine::Engine;
use super::process::EngineCommand;
use crate::output::Failure;

/// Stones alone do not let a beginner win, so the built-in player gives away up to so many points a move for each.
const SLACK_PER_STONE: usize = 3;

/// The value of `--black` or `--white`.
#[derive(Clone)]
pub(super) enum Choice {
    Builtin,
    Engine(EngineCommand),
}

impl FromStr for Choice {
    type Err = <EngineCommand as FromStr>::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_lowercase().as_str() {
            "builtin" | "built-in" => Ok(Self::Builtin),
            _ => text.parse().map(Self::Engine),
        }
    }
}

pub(super) enum Computer {
    Builtin(Player),
    Engine(Box<Engine>),
}

impl Computer {
    pub(super) fn start(
        choice: &Choice,
        color: Color,
        game: &Game,
        timeout: Duration,
    ) -> Result<Self, Failure> {
        Ok(match choice {
            Choice::Builtin => {
                // The standard library keys its hashes afresh for each run.
                let player = Player::new(RandomState::new().hash_one(color));
                let given = if color == Color::White { game.handicap() } else { 0 };
                let slack = u8::try_from(SLACK_PER_STONE * given).unwrap_or(u8::MAX);
                Self::Builtin(player.with_slack(slack))
            }
            Choice::Engine(command) => {
                Self::Engine(Box::new(Engine::start(command, color, game, timeout)?))
            }
        })
    }

    pub(super) fn name(&self) -> &str {
        match self {
            Self::Builtin(_) => "go-cli",
            Self::Engine(engine) => &engine.name,
        }
    }

    /// Its legal move in `game`. `None` if it resigns.
    pub(super) fn choose(&mut self, game: &Game) -> Result<Option<Move>, Failure> {
        match self {
            Self::Builtin(player) => Ok(player.choose(game)),
            Self::Engine(engine) => engine.choose(game),
        }
    }
}
