//! A review's moments as figures, and its leads as a graph.

use go_core::{Color, Game, Move, PointSet, Size};
use go_notation::draw::{Figure, LeadGraph, Mark};
use go_notation::gtp;
use go_score::review::{Moment, Review};

/// The moments, each with the letter that stands for it on the graph.
pub(super) fn lettered(review: &Review) -> impl Iterator<Item = (char, &Moment)> {
    ('a'..='z').zip(review.moments())
}

pub(super) fn graph(review: &Review) -> LeadGraph {
    LeadGraph::new(review.leads(), lettered(review).map(|(letter, it)| (it.number(), letter)))
}

/// "Move 98, Black R11".
pub(super) fn heading(moment: &Moment, size: Size) -> String {
    let (color, play) = moment.played();
    format!("Move {}, {color} {}", moment.number(), gtp::format_move(play, size))
}

pub(super) fn sentences(moment: &Moment, size: Size) -> Vec<String> {
    moment.explain(|point| gtp::format_point(point, size))
}

pub(super) fn caption(moment: &Moment, size: Size) -> Option<String> {
    moment.caption(|point| gtp::format_point(point, size))
}

/// For a page: the words are in the titles and notes.
pub(super) fn all(review: &Review, game: &Game) -> impl Iterator<Item = Figure> {
    let worded = |(mut figure, text): (Figure, Vec<String>)| {
        figure.set_title(&text[0]);
        text[1..].iter().for_each(|note| _ = figure.add_note(note));
        figure
    };
    lettered(review).flat_map(|(letter, moment)| of_moment(letter, moment, game)).map(worded)
}

/// The better line and any refutation, each with a heading and some words.
pub(super) fn of_moment(letter: char, moment: &Moment, game: &Game) -> Vec<(Figure, Vec<String>)> {
    let (size, number) = (game.size(), moment.number());
    let (_, played) = moment.played();
    let draw = |moves: usize, line: &[(Color, Move)]| {
        let board = game.board_after(moves).filter(|_| !line.is_empty())?;
        let stones = moment.stones() - board.empty_points();
        let points: PointSet = line.iter().filter_map(|(_, play)| play.point()).collect();
        let mut figure = Figure::of_line(&board, line.iter().copied());
        figure.mark(&stones, Mark::Triangle).crop_around(&(points | stones));
        Some(figure)
    };
    let better = draw(number - 1, moment.line()).map(|figure| {
        let mut text = vec![format!("({letter}) {}", heading(moment, size))];
        text.extend(sentences(moment, size));
        let marks =
            if moment.stones().is_empty() { "" } else { " The stones at stake are marked." };
        text.push(format!("The better move is 1.{marks}"));
        (figure, text)
    });
    let refuted = draw(number, moment.refutation()).zip(caption(moment, size)).map(
        |(mut figure, caption)| {
            figure.mark(played.point(), Mark::LastMove);
            (figure, vec![caption])
        },
    );
    better.into_iter().chain(refuted).collect()
}
