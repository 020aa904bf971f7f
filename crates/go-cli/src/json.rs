//! The JSON that several commands share. Programs read these keys, so they are only ever added to.

use std::borrow::Cow;

use go_core::{Color, Game, Move, PointSet, Score, Size};
use go_notation::{Node, Record, gtp, sgf};
use serde::{Serialize, Serializer};

use crate::output::Diagnostic;

#[derive(Serialize)]
pub(crate) struct Line<'game, Body> {
    pub(crate) file: &'game str,
    pub(crate) game: usize,
    #[serde(flatten)]
    pub(crate) body: Body,
    pub(crate) warnings: &'game [Diagnostic],
}

impl<Body: Serialize> Line<'_, Body> {
    pub(crate) fn to_text(&self) -> String {
        let json = serde_json::to_string(self).expect("every key is a string");
        let mut line = String::with_capacity(json.len() + 1);
        for character in json.chars() {
            // JSON allows these bare, but a terminal obeys them, or a reader splits lines at them.
            if character.is_control()
                || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            {
                line += &format!("\\u{:04x}", u32::from(character));
            } else {
                line.push(character);
            }
        }
        line + "\n"
    }
}

#[derive(Serialize)]
pub(crate) struct Failed<'game> {
    pub(crate) error: &'game Diagnostic,
}

/// A number of points, as a JSON number.
#[derive(Clone, Copy)]
pub(crate) struct Points(pub(crate) Score);

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.0.to_f64())
    }
}

#[derive(Serialize)]
pub(crate) struct ByColor<T> {
    black: T,
    white: T,
}

impl<T> ByColor<T> {
    pub(crate) fn new(value: impl Fn(Color) -> T) -> Self {
        Self { black: value(Color::Black), white: value(Color::White) }
    }
}

pub(crate) fn points(points: &PointSet, size: Size) -> Vec<String> {
    points.iter().map(|point| gtp::format_point(point, size)).collect()
}

#[derive(Serialize)]
pub(crate) struct Play {
    color: &'static str,
    /// Or `pass`.
    point: String,
}

impl Play {
    pub(crate) fn new((mover, play): (Color, Move), size: Size) -> Self {
        Self { color: gtp::format_color(mover), point: gtp::format_move(play, size) }
    }
}

/// A position, and what its record says of the game.
#[derive(Serialize)]
pub(crate) struct Position<'record> {
    width: usize,
    height: usize,
    moves: usize,
    board: Vec<String>,
    to_move: &'static str,
    captures: ByColor<usize>,
    ko: Option<String>,
    signature: String,
    #[serde(flatten)]
    info: Info<'record>,
}

/// What a record says of the game that passes through a node.
#[derive(Serialize)]
pub(crate) struct Info<'record> {
    komi: Option<Points>,
    rules: Option<&'static str>,
    handicap: Option<usize>,
    result: Option<Cow<'record, str>>,
    black_name: Option<Cow<'record, str>>,
    white_name: Option<Cow<'record, str>>,
    black_rank: Option<Cow<'record, str>>,
    white_rank: Option<Cow<'record, str>>,
    date: Option<Cow<'record, str>>,
    event: Option<Cow<'record, str>>,
}

impl<'record> Position<'record> {
    pub(crate) fn at(record: &Record, node: Node<'record>, game: &Game) -> Self {
        let size = game.size();
        let row = |row: usize| {
            let stones = (0..size.width()).map(|column| game.board().get(size.point(column, row)?));
            stones.map(|stone| stone.map_or('.', |color| ['X', 'O'][color as usize])).collect()
        };
        Self {
            width: size.width(),
            height: size.height(),
            moves: game.move_count(),
            board: (0..size.height()).map(row).collect(),
            to_move: gtp::format_color(game.to_move()),
            captures: ByColor::new(|captor| game.prisoners_taken_by(captor)),
            ko: game.position().ko().map(|point| gtp::format_point(point, size)),
            signature: record.signature().to_string(),
            info: Info::new(node),
        }
    }
}

impl<'record> Info<'record> {
    pub(crate) fn new(node: Node<'record>) -> Self {
        let info = node.info();
        Self {
            komi: info.komi().map(Points),
            rules: info.rule_set().map(|rules| rules.name()),
            handicap: info.handicap(),
            result: info
                .result()
                .map(|outcome| sgf::format_result(outcome).into())
                .or(info.result_text()),
            black_name: info.player_name(Color::Black),
            white_name: info.player_name(Color::White),
            black_rank: info.player_rank(Color::Black),
            white_rank: info.player_rank(Color::White),
            date: info.date(),
            event: info.event(),
        }
    }
}
