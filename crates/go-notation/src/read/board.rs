//! Boards as text: bare rows of `X`, `O` and `.`, or numbered rows as GNU Go prints them.

mod row;

use go_core::{Color, Size};

use super::draft::Draft;
use super::lines::{TextLine, lines, lines_from};
use super::size::board_size;
use super::{Fault, Reading};
use crate::warning::{Excerpt, Findings};
use crate::{Record, WarningKind, gtp};
use row::{Row, is_spoilt_row};

const ONLY_POINTS: &str = "something other than X, O and empty points";

pub(super) fn recognizes(text: &str) -> bool {
    find_first_row(text, 0).is_some()
}

pub(super) fn read(text: &str, findings: &mut Findings) -> Reading {
    let Some(first) = find_first_row(text, 0) else {
        let record = Err(Fault::bad_diagram(0, "these rows make no board"));
        return Reading { length: text.len(), record };
    };
    let grid = Grid::take(text, first);
    let next = find_first_row(text, grid.end).map(|row| row.line.offset);
    let length = next.map_or(text.len(), |next| start_of_heading(&text[..next], grid.end));
    Reading { length, record: grid.to_record(&text[..length], findings) }
}

/// The top of the next board. Amid other text, a few dots must not pass for one.
fn find_first_row(text: &str, from: usize) -> Option<Row<'_>> {
    let mut rows = lines_from(text, from).map(Row::parse).peekable();
    while let Some(row) = rows.next() {
        let Some(row) = row else { continue };
        let is_first = text[..row.line.offset].trim_end().is_empty();
        let is_followed = matches!(rows.peek(), Some(Some(_)));
        let is_board = match is_first {
            true => is_followed || text[row.line.end()..].trim_start().is_empty(),
            false => is_followed && row.width() > 1,
        };
        if row.is_closed || (is_board && row.is_plain()) {
            return Some(row);
        }
    }
    None
}

/// Between two boards, the last blank line parts one's caption from the other's heading.
fn start_of_heading(up_to_next: &str, end: usize) -> usize {
    let between = lines_from(up_to_next, end).skip(1);
    let blank = between.filter(|line| line.text.is_empty() && line.offset < up_to_next.len());
    blank.last().map_or(up_to_next.len(), |line| line.offset)
}

/// The rows of one board.
struct Grid<'a> {
    /// Never empty. One more than any board has is enough to refuse it.
    rows: Vec<Row<'a>>,
    end: usize,
}

impl<'a> Grid<'a> {
    fn take(text: &'a str, first: Row<'a>) -> Self {
        let mut grid = Self { rows: vec![first], end: first.line.end() };
        let mut last = first;
        for line in lines_from(text, grid.end).skip(1) {
            last = match (last.number, Row::parse(line)) {
                (Some(1), _) if grid.rows.len() > 1 => break,
                (_, Some(row)) => row,
                (Some(2..), None) if line.text.is_empty() => continue,
                (_, None) => break,
            };
            if grid.rows.len() <= Size::MAX_SIDE {
                grid.rows.push(last);
            }
            grid.end = line.end();
        }
        grid
    }

    fn to_record(&self, text: &str, findings: &mut Findings) -> Result<Record, Fault> {
        let size = self.measure()?;
        let above = lines(&text[..self.rows[0].line.offset])
            .filter(|line| line.offset < self.rows[0].line.offset)
            .last();
        for line in above.into_iter().chain(lines_from(text, self.end).nth(1)) {
            self.check_neighbor(line, size)?;
        }
        let mut record = Draft::new(text, size).record;
        let stones = self.rows.iter().flat_map(|row| row.stones());
        let changes = size.points().into_iter().zip(stones);
        record.root_mut().put_setup(changes.filter(|(_, stone)| stone.is_some()));

        let words = text.to_ascii_lowercase();
        let after_last_move =
            self.rows.iter().find_map(|row| row.last_mover()).map(Color::opponent);
        let turn =
            named_turn(&words[self.end..]).or(after_last_move).or_else(|| named_turn(&words));
        if let Some(color) = turn {
            record.root_mut().set_to_move(color);
        }
        report_prisoners(&words, findings);
        Ok(record)
    }

    fn measure(&self) -> Result<Size, Fault> {
        let first = self.rows[0];
        let size = board_size(first.width(), self.rows.len(), first.line.offset)?;
        for (index, row) in self.rows.iter().enumerate() {
            if row.width() != size.width() {
                return Err(Fault::uneven_row(row.line.offset, row.width(), size.width()));
            }
            if row.number != first.number.map(|_| size.height() - index) {
                let message = format!(
                    "the rows are not numbered down to 1: part of the board is missing, \
                     or a row holds {ONLY_POINTS}"
                );
                return Err(Fault::bad_diagram(row.line.offset, message));
            }
        }
        Ok(size)
    }

    /// Refuses the board if the line next to it shows it to be only a part of what was meant.
    fn check_neighbor(&self, line: TextLine<'_>, size: Size) -> Result<(), Fault> {
        if is_spoilt_row(line) {
            let message = format!("the row {} holds {ONLY_POINTS}", Excerpt(line.text));
            return Err(Fault::bad_diagram(line.offset, message));
        }
        let labels = line.text.split_whitespace();
        let is_column = |label: &str| {
            label.len() <= 2 && label.bytes().all(|letter| letter.is_ascii_uppercase())
        };
        let names_columns = self.rows[0].number.is_some()
            && labels.clone().count() > 1
            && labels.clone().all(is_column);
        let last = gtp::column_label(size.width() - 1);
        if names_columns && labels.last() != Some(&last) {
            let message = format!("the columns are not A to {last}: part of the board is missing");
            return Err(Fault::bad_diagram(line.offset, message));
        }
        Ok(())
    }
}

fn named_turn(words: &str) -> Option<Color> {
    let says =
        |name| ["move", "play"].iter().any(|verb| words.contains(&format!("{name} to {verb}")));
    says("black").then_some(Color::Black).or(says("white").then_some(Color::White))
}

/// GNU Go prints the prisoners beside its board.
fn report_prisoners(words: &str, findings: &mut Findings) {
    let mut tallies = words.match_indices("has captured ");
    if let Some((at, _)) = tallies.find(|(at, lead)| !words[at + lead.len()..].starts_with('0')) {
        let message = "left out the prisoners: a record has no place for them";
        findings.add(WarningKind::Unsupported, at, message);
    }
}
