//! Diagrams in the markup of Sensei's Library.

mod diagram;
mod heading;
mod moves;
mod symbol;

use std::ops::Range;

use go_core::{Point, Size};

use super::caption::{Caption, warn_of_no_liberties};
use super::draft::{Draft, Reading};
use crate::coordinates::{parse_point, to_letters};
use crate::record::{NodeId, Record};
use crate::text::{Fault, Findings, TextLine, lines, lines_from};
use diagram::{Diagram, is_edge, is_row, mend_zeros, split_note};
use heading::Heading;
use moves::Moves;

pub(super) fn recognizes(text: &str) -> bool {
    find_diagram(text, 0, true).is_some()
}

pub(super) fn read(text: &str, findings: &mut Findings) -> Reading {
    let place = find_diagram(text, 0, true).unwrap_or(0..text.len());
    // Under a diagram that is not quoted itself, a quotation is its comment.
    let next = find_diagram(text, place.end, is_quoted(&text[place.start..]));
    let length = next.map_or(text.len(), |next| next.start);
    Reading { length, record: read_diagram(&text[..length], place, findings) }
}

fn is_quoted(text: &str) -> bool {
    text.starts_with('>')
}

/// What follows `$$`, without a forum's `>` and `[go]`: the markup, and any words beside a row.
fn parts_of(line: TextLine<'_>) -> Option<(&str, &str)> {
    let unquoted = line.text.trim_start_matches(['>', ' ', '\t']);
    let markup = unquoted.trim_start_matches("[go]").strip_prefix("$$")?;
    Some(split_note(markup.trim_end_matches("[/go]").trim_end()))
}

fn markup_of(line: TextLine<'_>) -> Option<TextLine<'_>> {
    Some(TextLine { text: parts_of(line)?.0, ..line })
}

/// A line, unless it is a row; then the words beside it.
fn words_of(line: TextLine<'_>) -> TextLine<'_> {
    let beside = parts_of(line).filter(|(markup, _)| is_grid(markup));
    TextLine { text: beside.map_or(line.text, |(_, note)| note), ..line }
}

fn is_grid(markup: &str) -> bool {
    is_row(markup) || is_edge(markup)
}

/// The next run of `$$` lines that has a row. A line of options starts a new run.
fn find_diagram(text: &str, from: usize, may_be_quoted: bool) -> Option<Range<usize>> {
    let (mut start, mut has_row) = (None, false);
    for line in lines_from(text, from) {
        let markup = markup_of(line).filter(|_| may_be_quoted || !is_quoted(line.text));
        let markup = markup.map(|line| line.text);
        let is_heading = markup.is_some_and(|markup| Heading::parse(markup).has_options);
        if has_row && (markup.is_none() || is_heading) {
            return Some(start?..line.offset);
        }
        start = markup.map(|_| start.filter(|_| !is_heading).unwrap_or(line.offset));
        has_row |= !is_heading && markup.is_some_and(is_row);
    }
    Some(start.filter(|_| has_row)?..text.len())
}

/// Whether the first of these lines is a heading. A short title may look like a row, but no row
/// stands above the upper edge, or has neither an empty point nor the width of the next.
fn opens_with_heading(lines: &[&str]) -> bool {
    let width = |line: &str| {
        line.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '|').count()
    };
    match *lines {
        [first, ..] if Heading::parse(first).has_options || !is_grid(first) => true,
        [first, ..] if is_edge(first) || first.contains('|') => false,
        [_, second, third] if is_edge(second) => is_row(third),
        [first, second, ..] => {
            is_row(second) && !first.contains(['.', ',']) && width(first) != width(second)
        }
        _ => false,
    }
}

/// `text` is the diagram with the prose around it, which may hold notes on its moves.
fn read_diagram(text: &str, place: Range<usize>, findings: &mut Findings) -> Result<Record, Fault> {
    let mut markup = lines_from(&text[..place.end], place.start).filter_map(markup_of).peekable();
    let opening: Vec<_> = markup.clone().take(3).map(|line| line.text).collect();
    let first = markup.next_if(|_| opens_with_heading(&opening));
    let heading = Heading::parse(first.map_or("", |line| line.text));
    let (size, mut drawn) = Diagram::parse(markup, place.start)?.place(heading.side, findings)?;
    mend_zeros(&mut drawn);

    let mut draft = Draft::new(text, size);
    let stones = drawn.iter().map(|drawn| (drawn.point, drawn.symbol.stone()));
    draft.record.root_mut().put_setup(stones.filter(|(_, stone)| stone.is_some()));
    draft.record.set_info("GN", heading.title);

    let mut moves = Moves::new(&heading, size, &drawn)?;
    lines(text)
        .map(words_of)
        .filter(|line| !is_quoted(line.text) || is_quoted(&text[place.start..]))
        .for_each(|line| moves.take_notes(line));

    // Prose further off may be about anything, so what is not understood gets no warning either.
    let mut caption = Caption::default();
    let above = lines(&text[..place.start]).last();
    let title = TextLine { offset: place.start, text: heading.title };
    let within = lines_from(&text[..place.end], place.start);
    let beside = within.clone().map(words_of).filter(|line| !line.text.contains("$$"));
    let below = lines_from(text, place.end).take_while(|line| !line.text.is_empty());
    above
        .into_iter()
        .chain([title])
        .chain(beside)
        .chain(below)
        .for_each(|line| _ = caption.take(line, size));
    warn_of_no_liberties(&draft.record, place.start, findings);
    moves.play(&mut draft, findings)?;
    let last = draft.last_node().id();
    let marks = drawn.iter().filter_map(|drawn| Some((drawn.point, drawn.symbol.markup()?)));
    draft.last_node().put_markup(marks.collect());
    let links: Vec<_> = within
        .filter_map(markup_of)
        .filter_map(|line| parse_link(line.text, size, drawn.first()?.point))
        .collect();
    for name in ["AR", "LN"] {
        draft.last_node().put(name, links.iter().filter(|link| link.0 == name).map(|link| &link.1));
    }
    // Under a figure with moves, the turn and the prisoners are not those of its start.
    if last == NodeId::ROOT {
        let turn = heading.first_player.or(caption.turn());
        caption.set_position(&mut draft.record, turn, None);
    }
    caption.describe(&mut draft.record);
    let is_drawing = |line: &TextLine<'_>| match parts_of(*line) {
        Some((markup, note)) => note.is_empty() && (markup.is_empty() || is_grid(markup)),
        None => line.text.is_empty(),
    };
    let is_heading = |line: &TextLine<'_>| first.is_some_and(|first| first.offset == line.offset);
    let prose = lines(text).find(|line| !is_drawing(line) && !is_heading(line));
    draft.record.prose_left_out = prose.map(|line| line.offset);
    Ok(draft.record)
}

/// The property and value of `{AR 1:1 3:3}` or `{LN A1 C3}`. Pairs count from 1 at the diagram's corner.
fn parse_link(line: &str, size: Size, corner: Point) -> Option<(&str, String)> {
    let mut words = line.trim().strip_prefix('{')?.strip_suffix('}')?.split_whitespace();
    let end = |word: &str| {
        let Some((column, row)) = word.split_once(':') else {
            return parse_point(word, size).ok();
        };
        let line = |number: &str| usize::from(number.parse::<u8>().ok()?).checked_sub(1);
        size.point(corner.column() + line(column)?, corner.row() + line(row)?)
    };
    let (name, from, to) = (words.next()?, end(words.next()?)?, end(words.next()?)?);
    Some((name, format!("{}:{}", to_letters(from), to_letters(to))))
}
