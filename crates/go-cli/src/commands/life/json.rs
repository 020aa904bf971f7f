//! The JSON of `life`.

use go_core::{Game, Size};
use go_notation::gtp;
use go_score::read::{self, Basis, Outcome, Question, Reading, Status};
use serde::Serialize;

use crate::json;

#[derive(Serialize)]
pub(super) struct Life {
    to_move: &'static str,
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Group {
    color: &'static str,
    stones: Vec<String>,
    liberties: Vec<String>,
    status: &'static str,
    attack: Attempt,
    defence: Attempt,
}

#[derive(Serialize)]
struct Attempt {
    outcome: &'static str,
    #[serde(rename = "move")]
    key_move: Option<String>,
    line: Vec<String>,
    basis: &'static str,
    proved: bool,
}

impl Life {
    pub(super) fn new(game: &Game, readings: &[(Question, Reading)]) -> Self {
        let size = game.size();
        let group = |(_, reading): &(Question, Reading)| Group {
            color: gtp::format_color(reading.color()),
            stones: json::points(reading.stones(), size),
            liberties: json::points(reading.liberties(), size),
            status: match reading.status() {
                Status::Alive => "alive",
                Status::Seki => "seki",
                Status::Dead => "dead",
                Status::Ko => "ko",
                _ => "unsettled",
            },
            attack: Attempt::new(reading.attack(), size),
            defence: Attempt::new(reading.defence(), size),
        };
        let to_move = gtp::format_color(game.to_move());
        Self { to_move, groups: readings.iter().map(group).collect() }
    }
}

impl Attempt {
    fn new(attempt: &read::Attempt, size: Size) -> Self {
        Self {
            outcome: match attempt.outcome() {
                Outcome::Success => "success",
                Outcome::Ko => "ko",
                _ => "fail",
            },
            key_move: attempt.key_move().map(|point| gtp::format_point(point, size)),
            line: attempt.line().iter().map(|&(_, play)| gtp::format_move(play, size)).collect(),
            basis: match attempt.basis() {
                Basis::Proved => "proved",
                Basis::Read => "read",
                _ => "guess",
            },
            proved: attempt.is_proved(),
        }
    }
}
