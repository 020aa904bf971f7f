//! Diagrams in the markup of Sensei's Library.

mod diagram;
mod heading;

use std::collections::BTreeMap;

use go_core::{Color, Move, Point, Size};

use super::draft::Draft;
use super::lines::{TextLine, lines};
use super::{Fault, ReadErrorKind, Reading};
use crate::warning::Findings;
use crate::{Markup, Record, WarningKind, gtp};
use diagram::{Diagram, Drawn, Symbol};
use heading::Heading;

pub(super) fn recognizes(text: &str) -> bool {
    lines(text).filter_map(markup_of).any(|line| diagram::is_drawing(line.text))
}

/// What follows `$$`, without a forum's `[go]` tags.
fn markup_of(line: TextLine<'_>) -> Option<TextLine<'_>> {
    let markup = line.text.trim_start_matches("[go]").strip_prefix("$$")?;
    Some(TextLine { text: markup.trim_end_matches("[/go]").trim_end(), ..line })
}

pub(super) fn read(text: &str, findings: &mut Findings) -> Reading {
    let (start, end) = find_diagram(text, 0).unwrap_or((0, text.len()));
    let length = find_diagram(text, end).map_or(text.len(), |(next, _)| next);
    Reading { length, record: read_diagram(&text[..length], start, end, findings) }
}

/// The start and end of the next run of `$$` lines that draws something.
fn find_diagram(text: &str, from: usize) -> Option<(usize, usize)> {
    let (mut start, mut is_drawn) = (None, false);
    for line in lines(&text[from..]) {
        let markup = markup_of(line);
        let is_new = markup.is_some_and(|line| Heading::parse(line.text).has_options());
        if is_drawn && (markup.is_none() || is_new) {
            return Some((from + start?, from + line.offset));
        }
        start = markup.map(|line| start.unwrap_or(line.offset));
        is_drawn |= markup.is_some_and(|line| !is_new && diagram::is_drawing(line.text));
    }
    Some((from + start.filter(|_| is_drawn)?, text.len()))
}

fn read_diagram(
    text: &str,
    start: usize,
    end: usize,
    findings: &mut Findings,
) -> Result<Record, Fault> {
    let in_range = lines(text).filter(|line| (start..end).contains(&line.offset));
    let mut markup = in_range.filter_map(markup_of).peekable();
    let first = markup
        .next_if(|line| Heading::parse(line.text).has_options() || !diagram::is_grid(line.text));
    let heading = Heading::parse(first.map_or("", |line| line.text));
    let diagram = Diagram::parse(markup, start)?;
    let (size, points) = diagram.place(heading.side, findings)?;

    let mut draft = Draft::new(text, size);
    let stones = points.iter().filter_map(|&(point, _, symbol)| match symbol {
        Symbol::Point(stone @ Some(_), _) => Some((point, stone)),
        _ => None,
    });
    draft.record.root_mut().put_setup(stones);
    draft.record.set_info("GN", heading.title);

    let moves = Moves::gather(text, &heading, size, &points)?;
    moves.play(&heading, &mut draft, findings)?;
    let marks = points.iter().filter_map(|&(point, _, symbol)| Some((point, symbol.markup()?)));
    draft.last_node().put_markup(&marks.collect::<BTreeMap<Point, Markup>>());
    Ok(draft.record)
}

/// The numbered moves, by their place in the diagram from 1, each with its offset.
struct Moves(BTreeMap<usize, (Move, usize)>);

impl Moves {
    const MOST: usize = 10;

    fn gather(
        text: &str,
        heading: &Heading<'_>,
        size: Size,
        points: &[Drawn],
    ) -> Result<Self, Fault> {
        let mut moves = Self(BTreeMap::new());
        let mut labels = BTreeMap::new();
        for &(point, offset, symbol) in points {
            match symbol {
                Symbol::Number(number)
                    if moves.0.insert(number, (point.into(), offset)).is_some() =>
                {
                    let message = format!("move {number} is drawn twice");
                    return Err(Fault::new(ReadErrorKind::BadDiagram, offset, message));
                }
                Symbol::Label(letter) => drop(labels.insert(letter, point)),
                _ => {}
            }
        }
        let notes = lines(text)
            .filter(|line| !markup_of(*line).is_some_and(|line| diagram::is_grid(line.text)));
        for line in notes {
            moves.take_notes(line, heading.first_number, |word| {
                let letter =
                    word.parse().ok().and_then(|letter: char| labels.get(&letter).copied());
                letter.or_else(|| gtp::parse_point(word, size).ok())
            });
        }
        Ok(moves)
    }

    /// Takes the moves that could not be drawn from notes such as `7 at 3`, `8 at a` and `9 pass`.
    fn take_notes(
        &mut self,
        line: TextLine<'_>,
        first_number: usize,
        named: impl Fn(&str) -> Option<Point>,
    ) {
        let place = |word: &str| {
            let number: usize = word.trim_start_matches(['B', 'W']).parse().ok()?;
            let counted_on = number.checked_sub(first_number - 1).filter(|&place| place > 0);
            Some(counted_on.unwrap_or(number)).filter(|place| (1..=Self::MOST).contains(place))
        };
        let mut words = line
            .text
            .split(|between: char| !between.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            let Some(number) = place(word) else { continue };
            let mut ahead = words.clone();
            let play = match (ahead.next(), ahead.next()) {
                (Some("pass" | "passes" | "elsewhere" | "tenuki"), _) => Some(Move::Pass),
                (Some("at"), Some(target)) => named(target)
                    .map(Move::Place)
                    .or_else(|| self.0.get(&place(target)?).map(|&(play, _)| play)),
                _ => None,
            };
            if let Some(play) = play {
                self.0.entry(number).or_insert((play, line.offset));
            }
        }
    }

    fn play(
        self,
        heading: &Heading<'_>,
        draft: &mut Draft,
        findings: &mut Findings,
    ) -> Result<(), Fault> {
        let first = heading.first_player.unwrap_or(Color::Black);
        if self.0.is_empty() && heading.first_player.is_some() {
            draft.record.root_mut().set_to_move(first);
        }
        let mut expected = 1;
        for (place, (play, offset)) in self.0 {
            if place > expected {
                let message = format_args!("move {expected} is neither drawn nor given in a note");
                findings.add(WarningKind::IncompleteDiagram, offset, message);
            }
            draft.play(if place % 2 == 1 { first } else { first.opponent() }, play, offset)?;
            if draft.moves() == 1 && heading.first_number > 1 {
                draft.last_node().put_text("MN", &(heading.first_number + place - 1).to_string());
            }
            expected = place + 1;
        }
        Ok(())
    }
}
