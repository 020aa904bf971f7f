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
    status: Status,
    attack: Attempt,
    defence: Attempt,
}

#[derive(Serialize)]
struct Attempt {
    outcome: Outcome,
    #[serde(rename = "move")]
    key_move: Option<String>,
    line: Vec<String>,
    basis: Basis,
    proved: bool,
}

impl Life {
    pub(super) fn new(game: &Game, readings: &[(Question, Reading)]) -> Self {
        let size = game.size();
        let group = |(_, reading): &(Question, Reading)| Group {
            color: gtp::format_color(reading.color()),
            stones: json::points(reading.stones(), size),
            liberties: json::points(reading.liberties(), size),
            status: reading.status(),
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
            outcome: attempt.outcome(),
            key_move: attempt.key_move().map(|point| gtp::format_point(point, size)),
            line: attempt.line().iter().map(|&(_, play)| gtp::format_move(play, size)).collect(),
            basis: attempt.basis(),
            proved: attempt.is_proved(),
        }
    }
}
