//! Boards as text: bare rows of `X`, `O` and `.`, or numbered rows as GNU Go prints them.

use go_core::{Color, Size};

use super::draft::Draft;
use super::lines::{TextLine, lines};
use super::size::board_size;
use super::{Fault, ReadErrorKind, Reading};
use crate::warning::{Excerpt, Findings};
use crate::{Record, WarningKind, gtp};

pub(super) fn recognizes(text: &str) -> bool {
    find_board(text, 0).is_some()
}

pub(super) fn read(text: &str, findings: &mut Findings) -> Reading {
    let Some(start) = find_board(text, 0) else {
        return Reading { length: text.len(), record: Err(bad_diagram(0, "there is no board")) };
    };
    let (rows, end) = take_rows(text, start);
    let next = find_board(text, end);
    let length = next.map_or(text.len(), |next| start_of_heading(text, end, next));
    Reading { length, record: read_board(&text[..length], &rows, end, findings) }
}

#[derive(Clone, Copy)]
struct Row<'a> {
    line: TextLine<'a>,
    number: Option<usize>,
    cells: &'a str,
    width: usize,
}

impl<'a> Row<'a> {
    fn parse(line: TextLine<'a>) -> Option<Self> {
        let rest = line.text.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let label = &line.text[..line.text.len() - rest.len()];
        let after = rest.trim_start_matches(|next| stone(next).is_some() || is_spacing(next));
        let cells = &rest[..rest.len() - after.len()];
        // The spacing tells a row from a numbered move: `1. O1`.
        let is_labelled = !label.is_empty() && cells.starts_with(is_spacing);
        let ends_well = after.is_empty()
            || (is_labelled
                && cells.ends_with(is_spacing)
                && after.split_whitespace().next() == Some(label));
        let width = cells.chars().filter_map(stone).count();
        (ends_well && width > 0 && (is_labelled || label.is_empty())).then(|| Self {
            line,
            number: label.parse().ok(),
            cells,
            width,
        })
    }

    fn stones(self) -> impl Iterator<Item = Option<Color>> {
        self.cells.chars().filter_map(stone)
    }

    /// The colour of the stone in parentheses, which was played last.
    fn last_mover(self) -> Option<Color> {
        self.cells.split_once('(')?.1.chars().find_map(stone)?
    }
}

/// What stands on a point that is drawn so; `None` if this draws no point.
fn stone(symbol: char) -> Option<Option<Color>> {
    match symbol {
        'X' | 'x' | '●' => Some(Some(Color::Black)),
        'O' | 'o' | '○' => Some(Some(Color::White)),
        '.' | '+' | ',' | '*' | '~' | '·' => Some(None),
        _ => None,
    }
}

fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '(' | ')' | '|')
}

fn lines_from(text: &str, start: usize) -> impl Iterator<Item = TextLine<'_>> + Clone {
    lines(&text[start..]).map(move |line| TextLine { offset: start + line.offset, ..line })
}

/// Where the next board starts. Amid other text, one bare row is more likely an ellipsis.
fn find_board(text: &str, from: usize) -> Option<usize> {
    let mut lines = lines_from(text, from).peekable();
    while let Some(line) = lines.next() {
        let Some(row) = Row::parse(line) else { continue };
        let is_alone = || from == 0 && line.text.len() == text.trim().len();
        if row.number.is_some()
            || lines.peek().copied().and_then(Row::parse).is_some()
            || is_alone()
        {
            return Some(line.offset);
        }
    }
    None
}

/// The rows of the board at `start`, and where they end. One more than any board has is enough.
fn take_rows(text: &str, start: usize) -> (Vec<Row<'_>>, usize) {
    let (mut rows, mut end) = (Vec::<Row<'_>>::new(), start);
    for line in lines_from(text, start) {
        let last = rows.last().map(|row| row.number);
        match (Row::parse(line), last) {
            (_, Some(Some(1))) if rows.len() > 1 => break,
            (None, Some(Some(2..))) if line.text.is_empty() => continue,
            (None, _) => break,
            (Some(row), _) if rows.len() <= Size::MAX_SIDE => rows.push(row),
            (Some(_), _) => {}
        }
        end = line.offset + line.text.len();
    }
    (rows, end)
}

/// Between two boards, the last blank line parts one's caption from the other's heading.
fn start_of_heading(text: &str, end: usize, next: usize) -> usize {
    let between = lines_from(&text[..next], end).skip(1).filter(|line| line.offset < next);
    between.filter(|line| line.text.is_empty()).last().map_or(next, |line| line.offset)
}

fn bad_diagram(offset: usize, message: impl std::fmt::Display) -> Fault {
    Fault::new(ReadErrorKind::BadDiagram, offset, message)
}

fn read_board(
    text: &str,
    rows: &[Row<'_>],
    end: usize,
    findings: &mut Findings,
) -> Result<Record, Fault> {
    let size = measure(rows)?;
    check_neighbors(text, rows, end)?;
    let mut record = Draft::new(text, size).record;
    let stones = rows.iter().enumerate().flat_map(|(index, row)| {
        let filled = row.stones().enumerate().filter(|(_, stone)| stone.is_some());
        filled.filter_map(move |(column, stone)| Some((size.point(column, index)?, stone)))
    });
    record.root_mut().put_setup(stones);

    let words = text.to_ascii_lowercase();
    let last_mover = rows.iter().find_map(|row| row.last_mover());
    let turn = named_turn(&words[end..]).or(last_mover.map(Color::opponent));
    if let Some(color) = turn.or_else(|| named_turn(&words)) {
        record.root_mut().set_to_move(color);
    }
    let mut tallies = words.match_indices("has captured ");
    if let Some((at, _)) = tallies.find(|(at, phrase)| !words[at + phrase.len()..].starts_with('0'))
    {
        findings.add(
            WarningKind::Unsupported,
            at,
            "left out the prisoners: a record has no place for them",
        );
    }
    Ok(record)
}

fn measure(rows: &[Row<'_>]) -> Result<Size, Fault> {
    let Some(first) = rows.first() else { return Err(bad_diagram(0, "there is no board")) };
    let size = board_size(first.width, rows.len(), first.line.offset)?;
    for (index, row) in rows.iter().enumerate() {
        if row.width != first.width {
            let message =
                format!("this row has {} points, but the first has {}", row.width, first.width);
            return Err(bad_diagram(row.line.offset, message));
        }
        if row.number != first.number.map(|_| rows.len() - index) {
            let message = "the rows are not numbered down to 1: part of the board is missing, \
                           or a row holds something other than X, O and empty points";
            return Err(bad_diagram(row.line.offset, message));
        }
    }
    Ok(size)
}

/// Refuses a board that the lines around it show to be only a part of what was meant.
fn check_neighbors(text: &str, rows: &[Row<'_>], end: usize) -> Result<(), Fault> {
    let Some(first) = rows.first() else { return Ok(()) };
    let above = lines(text).take_while(|line| line.offset < first.line.offset).last();
    for line in above.into_iter().chain(lines_from(text, end).nth(1)) {
        let symbols = line.text.chars().filter(|&symbol| !is_spacing(symbol));
        let points = symbols.clone().filter_map(stone).count();
        if points > 1 && 2 * points > symbols.count() && Row::parse(line).is_none() {
            let message = format!(
                "the row {} holds something other than X, O and empty points",
                Excerpt(line.text)
            );
            return Err(bad_diagram(line.offset, message));
        }
        let labels = line.text.split_whitespace();
        let is_labels = labels.clone().all(|label| {
            label.len() <= 2 && label.bytes().all(|letter| letter.is_ascii_uppercase())
        });
        let last = gtp::column_label(first.width - 1);
        if first.number.is_some()
            && is_labels
            && labels.clone().count() > 1
            && labels.last().is_some_and(|label| label != last)
        {
            let message = format!("the columns are not A to {last}: part of the board is missing");
            return Err(bad_diagram(line.offset, message));
        }
    }
    Ok(())
}

fn named_turn(words: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|color| {
        let name = color.to_string().to_ascii_lowercase();
        ["move", "play"].iter().any(|verb| words.contains(&format!("{name} to {verb}")))
    })
}
