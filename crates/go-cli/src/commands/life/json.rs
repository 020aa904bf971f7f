//! The JSON of `life`.

mod proof;

use go_core::{Color, Game, Move, Size};
use go_notation::gtp;
use go_score::read::{Basis, Outcome, Status};
use serde::Serialize;

use super::Args;
use super::answers::{Answer, Answers};
use super::key::Finding;
use crate::json;
use proof::Proof;

#[derive(Serialize)]
pub(super) struct Life {
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<usize>,
    to_move: &'static str,
    groups: Vec<Group>,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<Key>,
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
    walls: Vec<String>,
    #[serde(flatten)]
    all: Option<FirstMoves>,
    /// With `--proof`, it is null where there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Option<Proof>>,
}

#[derive(Serialize)]
struct FirstMoves {
    moves: Vec<String>,
    unread: Vec<String>,
}

#[derive(Serialize)]
struct Key {
    finding: Finding,
    moves: Vec<String>,
    wrong: Vec<String>,
    other: Vec<String>,
}

impl Life {
    pub(super) fn new(args: &Args, game: &Game, answers: &Answers, problem: Option<usize>) -> Self {
        let size = game.size();
        let group = |answer @ Answer { reading, .. }: &Answer| Group {
            color: gtp::format_color(reading.color()),
            stones: json::points(reading.stones(), size),
            liberties: json::points(reading.liberties(), size),
            status: reading.status(),
            attack: Attempt::new(args, answer, reading.color().opponent(), size),
            defence: Attempt::new(args, answer, reading.color(), size),
        };
        let key = answers.key.as_ref().map(|key| Key {
            finding: key.finding,
            moves: names(&key.moves, size),
            wrong: names(key.wrong.iter().map(|(play, _)| play), size),
            other: names(&key.other, size),
        });
        let to_move = gtp::format_color(game.to_move());
        Self { problem, to_move, groups: answers.groups.iter().map(group).collect(), key }
    }
}

impl Attempt {
    fn new(args: &Args, answer: &Answer, mover: Color, size: Size) -> Self {
        let attempt = answer.reading.attempt_by(mover);
        let certificate = attempt.certificate();
        Self {
            outcome: attempt.outcome(),
            key_move: attempt.key_move().map(|point| gtp::format_point(point, size)),
            line: names(attempt.line().iter().map(|(_, play)| play), size),
            basis: attempt.basis(),
            proved: attempt.is_proved(),
            walls: certificate.map(|proof| json::points(&proof.walls, size)).unwrap_or_default(),
            all: answer.solution.as_ref().filter(|_| args.all).map(|solution| FirstMoves {
                moves: names(solution.moves(mover), size),
                unread: names(solution.unread(mover), size),
            }),
            proof: args.proof.then(|| certificate.map(|proof| Proof::new(proof, size))),
        }
    }
}

/// For after the figures: each certificate on a line, below its heading.
pub(super) fn certificates(game: &Game, answers: &Answers) -> String {
    let mut text = String::new();
    for Answer { reading, .. } in &answers.groups {
        for mover in [game.to_move(), game.to_move().opponent()] {
            let proof =
                reading.attempt_by(mover).certificate().map(|it| Proof::new(it, game.size()));
            text += &match proof.and_then(|proof| serde_json::to_string(&proof).ok()) {
                Some(proof) => format!("\nThe certificate, if {mover} moves first:\n{proof}\n"),
                None => format!("\nThere is no certificate if {mover} moves first.\n"),
            };
        }
    }
    text
}

fn names<'a>(moves: impl IntoIterator<Item = &'a Move>, size: Size) -> Vec<String> {
    moves.into_iter().map(|&play| gtp::format_move(play, size)).collect()
}
