//! Figures with the words that go with them.

mod cutting;
mod facts;
mod html;
mod part;
mod remarks;

use std::num::NonZeroUsize;

pub use html::page;
pub use part::TooManyFigures;

use super::figure::Figure;
use super::graph::LeadGraph;
use super::layout::NOTE_WIDTH;
use super::sensei::without_markup;
use super::svg;
use crate::record::Node;
use crate::replay::Replay;
use cutting::{Cuts, Cutter};
use facts::Facts;
use part::Part;
use remarks::Remark;

/// A record laid out for reading: figures in order, each with its comments.
///
/// Each constructor takes a cursor at the end of the line to show. Moves are numbered as the
/// record's `MN` says, and from 1 in a variation. An illegal move is played, with a remark.
///
/// ```
/// use std::num::NonZeroUsize;
///
/// use go_notation::draw::Handout;
/// use go_notation::{Record, Replay, ReplayOptions};
///
/// let record: Record = "(;SZ[5];B[cc]C[The centre.](;W[bb];B[dd])(;W[cb]))".parse()?;
/// let mut replay = Replay::new(&record, &ReplayOptions::new());
/// replay.go_to_end()?;
///
/// let handout = Handout::of_game(&replay, 1, NonZeroUsize::new(2))?;
/// let text = handout.to_text();
/// for line in ["Moves 1 to 2", "> The centre.", "Variation 1, at move 2", "Move 3"] {
///     assert!(text.lines().any(|printed| printed == line));
/// }
/// assert_eq!(handout.to_html().matches("<svg").count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Handout {
    facts: Facts,
    graph: Option<LeadGraph>,
    parts: Vec<Part>,
    /// If so, the first part is the question and the rest its answer.
    is_problem: bool,
}

impl Handout {
    /// One position: `figure`, as it is given, with the latest comment since the last move, and a
    /// list of the variations that leave the line up to there.
    pub fn of_position(replay: &Replay<'_>, figure: Figure) -> Self {
        let line = line_to(replay.node());
        let last_move = line.iter().rposition(|node| node.play().is_some()).unwrap_or(0);
        let comment = line[last_move..].iter().rev().find_map(|&node| Remark::comment(node, None));
        // They would give a problem's answer away.
        let is_question = replay.node().problem_start() == Some(replay.node());
        let variations = Remark::variations(&line, 1).filter(|_| !is_question);
        let remarks = comment.into_iter().chain(variations).collect();
        Self::new(replay, vec![Part { figure, remarks, is_variation: false }])
    }

    /// One numbered figure from move `first` on, with its comments and a list of its variations.
    pub fn of_moves(replay: &Replay<'_>, first: usize) -> Self {
        let line = line_to(replay.node());
        let mut parts = Cutter::new(replay, Cuts::None).parts(&line, first).unwrap_or_default();
        parts.iter_mut().for_each(|part| part.remarks.extend(Remark::variations(&line, first)));
        Self::new(replay, parts)
    }

    /// As in a book: the moves from `first` on, so many to a figure, and after each figure those of
    /// its variations. With no number given, a figure ends where the record draws marks, or else
    /// after fifty moves. Setup always starts a new figure.
    ///
    /// # Errors
    /// If that makes over 10,000 figures.
    pub fn of_game(
        replay: &Replay<'_>,
        first: usize,
        every: Option<NonZeroUsize>,
    ) -> Result<Self, TooManyFigures> {
        let cutter = Cutter::new(replay, every.map_or(Cuts::AtMarks, Cuts::Every));
        Ok(Self::new(replay, cutter.parts(&line_to(replay.node()), first)?))
    }

    /// A problem: the position before the first move, and then the record's lines, all cropped
    /// alike. On a [`page`], those come at the end, as the answer.
    ///
    /// # Errors
    /// If that makes over 10,000 figures.
    pub fn of_problem(replay: &Replay<'_>) -> Result<Self, TooManyFigures> {
        let parts = Cutter::new(replay, Cuts::Problem).parts(&line_to(replay.node()), 1)?;
        let mut handout = Self { is_problem: true, ..Self::new(replay, parts) };
        let question = handout.parts.first().map(|part| part.figure.points_in_use());
        let question = question.unwrap_or_default();
        for figure in handout.figures_mut() {
            match figure.view {
                Some(_) => figure.crop_to_fit(),
                None => figure.crop_around(&(figure.points_in_use() | &question)),
            };
        }
        Ok(handout)
    }

    /// A review with no figure yet. A [`page`] shows the graph under the game's information.
    pub fn of_review(replay: &Replay<'_>, graph: LeadGraph) -> Self {
        Self { graph: Some(graph), ..Self::new(replay, Vec::new()) }
    }

    fn new(replay: &Replay<'_>, parts: Vec<Part>) -> Self {
        Self { facts: Facts::of(replay, &line_to(replay.node())), parts, ..Self::default() }
    }

    /// The figures in order, to crop them or add notes.
    pub fn figures_mut(&mut self) -> impl Iterator<Item = &mut Figure> {
        self.parts.iter_mut().map(|part| &mut part.figure)
    }

    /// Each figure as [`Figure::to_text`] draws it, and under it its comments after `> `.
    pub fn to_text(&self) -> String {
        self.joined(Figure::to_text, |remark| remark.to_text(None))
    }

    /// As [`Handout::to_text`], for a terminal: in colour, and with comments wrapped.
    pub fn to_ansi(&self) -> String {
        self.joined(Figure::to_ansi, |remark| remark.to_text(Some(NOTE_WIDTH)))
    }

    /// As [`Handout::to_text`], in the markup of Sensei's Library.
    pub fn to_sensei(&self) -> String {
        self.joined(Figure::to_sensei, |remark| {
            let text = remark.to_text(None);
            // The mark of a quotation is ours, and stays.
            let line = |line: &str| match line.strip_prefix('>') {
                Some(quoted) => format!(">{}\n", without_markup(quoted)),
                None => without_markup(line) + "\n",
            };
            text.lines().map(line).collect()
        })
    }

    /// One image with the figures one under another. It has no comments: a page has both.
    pub fn to_svg(&self) -> String {
        svg::stacked(self.parts.iter().map(|part| &part.figure))
    }

    fn joined(&self, draw: fn(&Figure) -> String, write: fn(&Remark) -> String) -> String {
        let text =
            |part: &Part| draw(&part.figure) + &part.remarks.iter().map(write).collect::<String>();
        self.parts.iter().map(text).collect::<Vec<String>>().join("\n")
    }
}

/// Adds figures at the end, such as the count.
impl Extend<Figure> for Handout {
    fn extend<I: IntoIterator<Item = Figure>>(&mut self, figures: I) {
        let part = |figure| Part { figure, remarks: Vec::new(), is_variation: false };
        self.parts.extend(figures.into_iter().map(part));
    }
}

impl FromIterator<Figure> for Handout {
    fn from_iter<I: IntoIterator<Item = Figure>>(figures: I) -> Self {
        let mut handout = Self::default();
        handout.extend(figures);
        handout
    }
}

/// The nodes from the root to `end`.
fn line_to(end: Node<'_>) -> Vec<Node<'_>> {
    let mut line: Vec<Node<'_>> = std::iter::successors(Some(end), |node| node.parent()).collect();
    line.reverse();
    line
}
