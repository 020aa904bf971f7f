//! A board with words beside it, and the questions that a person may ask of one.

pub(crate) mod at_stake;
pub(crate) mod count;

use go_core::{Color, Game, IllegalMove, Point, Size};
use go_notation::draw::{self, Figure, Mark};
use go_notation::gtp::{self, ParsePointError};
use go_notation::{Node, Replay, describe};
use go_score::read::{self, Reader, Reading};
use go_score::{Marks, Scoring};
use textwrap::core::display_width;

use crate::output::Style;

/// Between a board and its words.
pub(crate) const GAP: usize = 2;
pub(crate) const NARROWEST_PANEL: usize = 20;

#[derive(Clone)]
pub(crate) struct View {
    pub(crate) figure: Figure,
    pub(crate) text: Vec<String>,
}

impl View {
    pub(crate) fn of_game(game: &Game, text: impl Into<String>) -> Self {
        Self { figure: Figure::of_game(game), text: vec![text.into()] }
    }

    /// With the record's marks and comment.
    pub(crate) fn of_node(replay: &Replay<'_>) -> Self {
        let mut figure = Figure::of_game(replay.game());
        figure.annotate(replay.node());
        Self { figure, text: describe::comment(replay.node()) }
    }

    pub(crate) fn of_refusal(game: &Game, fault: IllegalMove) -> Self {
        Self { figure: Figure::of_refusal(game, fault), text: vec![draw::explain(game, fault)] }
    }

    pub(crate) fn of_count(scoring: &Scoring, style: Style) -> Self {
        let mut text = count::summary(scoring);
        text.push(count::legend(scoring, style));
        Self { figure: count::figure(scoring), text }
    }

    /// The stones that were read, marked. The first line is the verdict.
    pub(crate) fn of_reading(reading: &Reading, question: read::Question, game: &Game) -> Self {
        let words = reading.explain(question, game, |point| gtp::format_point(point, game.size()));
        let mut figure = Figure::new(game.board());
        figure.mark(reading.stones(), Mark::Triangle).mark(reading.walls(), Mark::Square);
        for (point, letter) in words.labels() {
            figure.mark([point], Mark::Label(letter.into()));
        }
        Self { figure, text: [vec![words.verdict()], words.details()].concat() }
    }
}

/// The line of a reading in which `mover` moves first, with its caption, unless it is empty.
pub(crate) fn line_figure(
    reading: &Reading,
    question: read::Question,
    game: &Game,
    mover: Color,
) -> Option<Figure> {
    let words = reading.explain(question, game, |point| gtp::format_point(point, game.size()));
    let line = Some(reading.attempt_by(mover).line()).filter(|line| !line.is_empty())?;
    let mut figure = Figure::of_line(game.board(), line.iter().copied());
    figure.set_title(&words.caption(mover));
    Some(figure)
}

/// The record's own result, if the node is the last of its game.
pub(crate) fn recorded_result(node: Node<'_>) -> Option<String> {
    let outcome = node.info().result().filter(|_| node.first_child().is_none() && node.ends_game());
    outcome.map(|outcome| format!("The record says: {outcome}"))
}

#[derive(Clone, Copy)]
pub(crate) enum Question {
    /// `?C3`
    Stone(Point),
    /// `score`
    WhoIsAhead,
}

impl Question {
    /// `word` is in lower case.
    pub(crate) fn parse(word: &str, size: Size) -> Option<Result<Self, ParsePointError>> {
        match word.strip_prefix('?').or(word.strip_suffix('?')) {
            Some(point) => Some(gtp::parse_point(point, size).map(Self::Stone)),
            None => (word == "score").then_some(Ok(Self::WhoIsAhead)),
        }
    }

    pub(crate) fn answer(self, game: &Game, style: Style) -> View {
        match self {
            Self::WhoIsAhead => {
                View::of_count(&count::in_play(game, Marks::automatic(game)), style)
            }
            Self::Stone(point) => about_stone(game, point),
        }
    }
}

fn about_stone(game: &Game, stone: Point) -> View {
    let (reader, position) = (Reader::new(game.rules()), game.position());
    let Ok(reading) = reader.group(position, stone) else {
        return View::of_game(game, no_stone(game, stone));
    };
    let mut view = View::of_reading(&reading, read::Question::Group, game);
    let is_dead = reading.status() == read::Status::Dead;
    if let Some(line) = is_dead.then(|| reader.removal(position, stone)).flatten() {
        let (owner, name) = (reading.color(), gtp::format_point(stone, game.size()));
        view.figure = Figure::of_line(game.board(), line);
        view.figure.mark(reading.stones(), Mark::Triangle).mark(reading.walls(), Mark::Square);
        view.text.truncate(2);
        view.text.push(format!(
            "It cannot live, even if {owner} moves first ({}). The numbers show how {} would \
             capture {name}, with {owner} passing in between.",
            reading.defence().basis(),
            owner.opponent()
        ));
    }
    view
}

fn no_stone(game: &Game, point: Point) -> String {
    let stood = |moves: usize| Some((moves + 1, game.board_after(moves)?.get(point)?));
    let capture = (0..game.move_count()).rev().find_map(stood).map(|(number, color)| {
        format!(" {color} had one there until move {number}: go back before it, and ask again.")
    });
    let name = gtp::format_point(point, game.size());
    format!("There is no stone at {name}.{}", capture.unwrap_or_default())
}

/// The columns that a board takes up, with the gap after it.
pub(crate) fn indent_after(board: &[String]) -> usize {
    board.iter().map(|line| display_width(line)).max().unwrap_or(0) + GAP
}

pub(crate) fn wrapped(text: &[String], width: usize) -> Vec<String> {
    text.iter().flat_map(|line| textwrap::wrap(line, width)).map(String::from).collect()
}

pub(crate) fn side_by_side(board: &[String], panel: &[String]) -> Vec<String> {
    let indent = indent_after(board);
    let row = |row: usize| {
        let [left, right] = [board, panel].map(|lines| lines.get(row).map_or("", String::as_str));
        format!("{left}{}{right}", " ".repeat(indent - display_width(left))).trim_end().to_owned()
    };
    (0..board.len().max(panel.len())).map(row).collect()
}
