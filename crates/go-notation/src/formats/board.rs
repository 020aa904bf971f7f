//! Boards as text: bare rows of `X`, `O` and `.`, or numbered rows as GNU Go prints them.

mod grid;
mod row;

use go_core::{Color, Point, Size};

use super::caption::{Caption, is_furniture, warn_of_no_liberties};
use super::draft::{Draft, Reading};
use crate::coordinates::column_label;
use crate::property::TERRITORY;
use crate::record::Record;
use crate::text::{Excerpt, Fault, Findings, Flaw, TextLine, WarningKind, lines, lines_from};
use grid::Grid;
use row::{Row, is_spoilt_row, number_of};

pub(super) fn recognizes(text: &str) -> bool {
    find_grid(text, 0, true).is_some() || find_figure(text).is_some()
}

/// The line under a row of column letters, for a board none of whose rows can be read.
fn find_figure(text: &str) -> Option<TextLine<'_>> {
    let is_header = |line: &TextLine<'_>| line.text.split_whitespace().take(3).eq(["A", "B", "C"]);
    lines(text).skip_while(|line| !is_header(line)).nth(1).filter(|&line| number_of(line).is_some())
}

fn spoilt_row(line: TextLine<'_>) -> Fault {
    let message = format!(
        "the row {} holds something other than X, O, numbered moves and empty points",
        Excerpt(line.text)
    );
    Fault::bad_diagram(line.offset, message)
}

pub(super) fn read(text: &str, findings: &mut Findings) -> Reading {
    let Some(grid) = find_grid(text, 0, true) else {
        let line = find_figure(text).unwrap_or(TextLine { offset: 0, text });
        return Reading { length: text.len(), record: Err(spoilt_row(line)) };
    };
    // Under a board that is not quoted itself, a quotation is its comment.
    let next = find_grid(text, grid.end, grid.rows[0].line.text.starts_with('>'));
    let has_heading = lines(&text[..grid.rows[0].line.offset]).any(|line| !is_furniture(line.text));
    let length = next.map_or(text.len(), |next| {
        start_of_heading(&text[..next.rows[0].line.offset], grid.end, has_heading)
    });
    Reading { length, record: to_record(&grid, &text[..length], findings) }
}

/// The next board, which has a row at least. Amid other text, a few dots must not pass for one.
fn find_grid(text: &str, mut from: usize, may_be_quoted: bool) -> Option<Grid<'_>> {
    loop {
        let wanted =
            lines_from(text, from).filter(|line| may_be_quoted || !line.text.starts_with('>'));
        let grid = Grid::take(text, wanted.into_iter().find_map(Row::parse)?);
        let is_board = match grid.rows[..] {
            [] => false,
            [first, ..] if first.is_closed => true,
            [only] => {
                only.note.is_empty() && text.trim().len() == only.line.text.len() && grid.is_plain()
            }
            [first, ..] => {
                grid.is_plain()
                    && (grid.width_of(first) > 1 || text[..first.line.offset].trim_end().is_empty())
            }
        };
        if is_board {
            return Some(grid);
        }
        from = grid.end;
    }
}

/// Between two boards, the last blank line parts one's caption from the other's heading. If the first
/// has a heading, the second is taken to have one too: the last paragraph, or else the last line.
fn start_of_heading(up_to_next: &str, end: usize, has_heading: bool) -> usize {
    let between = lines_from(up_to_next, end).skip(1).filter(|line| line.offset < up_to_next.len());
    let last_words =
        between.clone().filter(|line| !is_furniture(line.text)).last().filter(|_| has_heading);
    let last_blank = |before: usize| {
        between.clone().filter(|line| line.text.is_empty() && line.offset < before).last()
    };
    let blank =
        last_words.and_then(|words| last_blank(words.offset)).or_else(|| last_blank(usize::MAX));
    // What is printed under a board heads no other.
    let heading = last_words.filter(|words| {
        !["Rules:", "Variations:", ">"].iter().any(|under| words.text.starts_with(under))
    });
    blank.or(heading).map_or(up_to_next.len(), |line| line.offset)
}

fn to_record(grid: &Grid<'_>, text: &str, findings: &mut Findings) -> Result<Record, Fault> {
    let top = grid.rows[0];
    let above = lines(text).take_while(|line| line.offset < top.line.offset).last();
    let neighbors = above
        .into_iter()
        .chain(lines_from(text, grid.end).nth(1).filter(|line| !line.text.starts_with('>')));
    let higher = top.number.map(|number| number.saturating_add(1));
    let continues = |&line: &TextLine<'_>| higher.is_some() && number_of(line) == higher;
    let spoilt = above.filter(continues).or(grid.spoilt);
    if let Some(line) = spoilt.or_else(|| neighbors.clone().find(|&line| is_spoilt_row(line))) {
        return Err(spoilt_row(line));
    }
    let size = grid.measure(top)?;
    if top.number.is_some() {
        neighbors.into_iter().try_for_each(|line| check_columns(line, size))?;
    }

    let (mut caption, mut heading_turn) = (Caption::default(), None);
    let (mut rows, mut prose) = (grid.rows.iter().peekable(), None);
    let drawing = grid.drawing(size);
    require_every_move(grid, &drawing.moves, text)?;
    for line in lines(text) {
        if line.offset == top.line.offset {
            heading_turn = caption.take_turn();
        }
        let row = rows.next_if(|row| row.line.offset == line.offset);
        let words = row
            .map_or(line, |row| TextLine { offset: line.end() - row.note.len(), text: row.note });
        if !caption.take(words, size) {
            let message =
                format!("kept {} as a comment: it is not understood", Excerpt(words.text));
            findings.add(
                Flaw { kind: WarningKind::StrayText, is_loss: false },
                words.offset,
                message,
            );
            caption.keep(words);
        }
        let has_words = words
            .text
            .contains(|letter: char| letter.is_alphabetic() && !letter.is_ascii_uppercase());
        if (has_words || !is_furniture(words.text)) && !caption.has_kept(words) {
            prose = prose.or(Some(words.offset));
        }
    }

    let mut draft = Draft::new(text, size);
    draft.record.prose_left_out = prose;
    draft.record.root_mut().put_setup(drawing.stones);
    warn_of_no_liberties(&draft.record, top.line.offset, findings);
    let turn = caption.turn().or(drawing.last_mover.map(Color::opponent)).or(heading_turn);
    let mut color = first_player(&draft.record, heading_turn, caption.turn(), drawing.moves.len());
    for &(_, point) in &drawing.moves {
        draft.play(color, point.into(), top.line.offset)?;
        color = color.opponent();
    }
    let mut record = draft.record;
    record.end_mut().put_markup(drawing.marks);
    for (name, points) in TERRITORY.into_iter().zip(&drawing.territory) {
        _ = record.end_mut().set_points(name, points);
    }
    caption.describe(&mut record);
    // Under a figure with moves, the turn and the prisoners are not those of its start.
    if drawing.moves.is_empty() {
        caption.set_position(&mut record, turn, drawing.ko);
    }
    Ok(record)
}

/// Refuses a figure that does not draw each move from the first on, as it shows part of a game.
fn require_every_move(grid: &Grid<'_>, moves: &[(usize, Point)], text: &str) -> Result<(), Fault> {
    let words = || text.split(|between: char| !between.is_alphanumeric());
    let is_note = |(number, next): (&str, &str)| {
        number.parse::<usize>().is_ok() && matches!(next, "at" | "pass" | "passes")
    };
    let is_whole = moves.iter().map(|&(number, _)| number).eq(1..=moves.len())
        && !words().zip(words().skip(1)).any(is_note);
    // Rows may be numbered on the right alone.
    let are_row_numbers = moves.len() == grid.rows.len()
        && moves.iter().all(|&(number, point)| number + point.row() == moves.len())
        && moves.iter().all(|(_, point)| point.column() + 1 == grid.width_of(grid.rows[0]));
    if moves.is_empty() || (is_whole && !are_row_numbers) {
        return Ok(());
    }
    let message = "a numbered figure can be read only if it draws every move from 1 on";
    Err(Fault::bad_diagram(grid.rows[0].line.offset, message))
}

/// A heading names who plays 1, and a caption who follows the last move. White opens after a handicap.
fn first_player(
    start: &Record,
    heading: Option<Color>,
    next: Option<Color>,
    moves: usize,
) -> Color {
    let board = start.root().opening_board();
    let is_handicap = board.stones(Color::Black).len() > 1 && board.stones(Color::White).is_empty();
    let by_caption = next.map(|next| if moves.is_multiple_of(2) { next } else { next.opponent() });
    heading.or(by_caption).unwrap_or(if is_handicap { Color::White } else { Color::Black })
}

/// Refuses a line of column letters that are not those of the whole board.
fn check_columns(line: TextLine<'_>, size: Size) -> Result<(), Fault> {
    let labels = line.text.split_whitespace();
    let is_column =
        |label: &str| label.len() <= 2 && label.bytes().all(|letter| letter.is_ascii_uppercase());
    let last = column_label(size.width() - 1);
    if labels.clone().count() > 1 && labels.clone().all(is_column) && labels.last() != Some(&last) {
        let message = format!("the columns are not A to {last}: part of the board is missing");
        return Err(Fault::bad_diagram(line.offset, message));
    }
    Ok(())
}
