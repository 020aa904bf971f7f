//! The rows of one board, and what their symbols mean.

use std::collections::BTreeMap;

use go_core::{Color, Point, PointSet, Size};

use super::row::{Cell, Row, number_of, usual_stone};
use crate::coordinates::{board_size, parse_color};
use crate::record::Markup;
use crate::text::{Fault, TextLine, lines_from};

pub(super) struct Grid<'a> {
    /// A few more than any board has are enough to refuse it.
    pub(super) rows: Vec<Row<'a>>,
    /// The first line among them that has a row's number but is no row.
    pub(super) spoilt: Option<TextLine<'a>>,
    pub(super) end: usize,
    has_dashes_for_points: bool,
}

/// What a board shows.
#[derive(Default)]
pub(super) struct Drawing {
    pub(super) stones: Vec<(Point, Option<Color>)>,
    pub(super) marks: BTreeMap<Point, Markup>,
    pub(super) territory: [PointSet; 2],
    /// Each number that is drawn, with its point, the lowest first.
    pub(super) moves: Vec<(usize, Point)>,
    pub(super) last_mover: Option<Color>,
    pub(super) ko: Option<Point>,
}

impl<'a> Grid<'a> {
    /// The rows from this one on. There may be none left once frames and headings are dropped.
    pub(super) fn take(text: &'a str, first: Row<'a>) -> Self {
        let (mut rows, mut spoilt, mut end) = (vec![first], None, first.line.end());
        let mut number = first.number;
        for line in lines_from(text, end).skip(1) {
            let is_alike = line.text.starts_with('>') == first.line.text.starts_with('>');
            match (number, Row::parse(line).filter(|_| is_alike)) {
                // A row 0 must not be left out for a caption.
                (Some(1), Some(row)) if line.text.starts_with("0 ") => rows.push(row),
                (Some(1), _) if rows.iter().filter(|row| row.number.is_some()).nth(1).is_some() => {
                    break;
                }
                (_, Some(row)) => rows.extend((rows.len() < Size::MAX_SIDE + 5).then_some(row)),
                (Some(2..), None) if line.text.is_empty() => continue,
                (Some(above @ 2..), None) if number_of(line) == Some(above - 1) => {
                    spoilt.get_or_insert(line);
                }
                (_, None) => break,
            }
            (number, end) = (number_of(line), line.end());
        }
        let drawn = || rows.iter().filter(|row| !row.is_rule());
        let has_dashes_for_points = !drawn().any(|row| row.cells.contains(['.', '·', '+']))
            && drawn().any(|row| row.cells.contains(['-', '_']));
        rows.retain(|row| !row.is_rule() || (has_dashes_for_points && !row.cells.contains('+')));
        let mut grid = Self { rows, spoilt, end, has_dashes_for_points };
        grid.drop_prose();
        grid
    }

    /// `## Title` and `... and so on` start as rows do.
    fn drop_prose(&mut self) {
        let plain = self.rows.iter().find(|row| row.note.is_empty()).map(|&row| self.width_of(row));
        let dashes = self.has_dashes_for_points;
        self.rows.retain(|row| {
            let cells = row.cells.trim();
            let is_one_mark = cells
                .chars()
                .all(|symbol| cells.starts_with(symbol) && symbol.is_ascii_punctuation());
            row.note.is_empty() || !is_one_mark || Some(row.points(dashes).len()) == plain
        });
    }

    pub(super) fn width_of(&self, row: Row<'_>) -> usize {
        row.points(self.has_dashes_for_points).len()
    }

    /// Whether it has a stone or an empty point that no word or rule would be taken for.
    pub(super) fn is_plain(&self) -> bool {
        let has = |symbols: &[char]| self.rows.iter().any(|row| row.cells.contains(symbols));
        has(&['.', '·', '・', '．', '┼'])
            || self
                .rows
                .iter()
                .any(|row| row.cells.chars().any(|symbol| usual_stone(symbol).is_some()))
            || (has(&['B', 'W', 'b', 'w', '#', '@'])
                && has(&['-', '_', '+'])
                && self.rows.len() > 1)
    }

    pub(super) fn measure(&self, first: Row<'_>) -> Result<Size, Fault> {
        let size = board_size(self.width_of(first), self.rows.len(), first.line.offset)?;
        for (index, &row) in self.rows.iter().enumerate() {
            if self.width_of(row) != size.width() {
                return Err(Fault::uneven_row(row.line.offset, self.width_of(row), size.width()));
            }
            if row.number != first.number.map(|_| size.height() - index) {
                let message = "the rows are not numbered down to 1: part of the board is missing";
                return Err(Fault::bad_diagram(row.line.offset, message));
            }
        }
        Ok(size)
    }

    pub(super) fn drawing(&self, size: Size) -> Drawing {
        let cells: Vec<_> =
            self.rows.iter().flat_map(|row| row.points(self.has_dashes_for_points)).collect();
        let has = |symbols: &[&str]| cells.iter().any(|cell| symbols.contains(&cell.text));
        let has_usual_stones =
            cells.iter().any(|cell| cell.text.chars().any(|symbol| usual_stone(symbol).is_some()));
        // A printed board uses B and W for labels, and b and w for territory.
        let is_printed = self.rows.iter().all(|row| row.is_closed)
            && (has_usual_stones || !(has(&["B"]) && has(&["W"])));
        let has_small_stones = !is_printed && !has_usual_stones;
        let shows_dead_stones = is_printed && has(&["X", "O", "b", "w"]);
        let has_ninth_but_no_tenth = has(&["9"]) && !has(&["10"]);
        let at_sign = if has(&["X", "#"]) { Color::White } else { Color::Black };

        let mut drawing = Drawing::default();
        for (point, Cell { text, bracket }) in size.points().into_iter().zip(cells.iter().cloned())
        {
            let is_tenth = text == "0" && has_ninth_but_no_tenth;
            if let Some(number @ 1..) = if is_tenth { Some(10) } else { text.parse().ok() } {
                drawing.moves.push((number, point));
                continue;
            }
            let letter = parse_color(text);
            let stone = match text {
                "#" => Some(Color::Black),
                "@" => Some(at_sign),
                "B" | "W" => letter.filter(|_| !is_printed),
                "b" | "w" => letter.filter(|_| has_small_stones),
                _ => text.parse().ok().and_then(usual_stone),
            };
            drawing.stones.extend(stone.map(|color| (point, Some(color))));
            match (text, stone) {
                ("b" | "w", None) if is_printed => {
                    _ = drawing.territory[usize::from(text == "w")].insert(point)
                }
                ("x" | "o", Some(dead)) if shows_dead_stones => {
                    _ = drawing.territory[dead.opponent() as usize].insert(point)
                }
                ("*", _) => drawing.ko = Some(point),
                (_, None) if text.contains(char::is_alphabetic) => {
                    _ = drawing.marks.insert(point, Markup::Label(text.to_owned()))
                }
                _ => {}
            }
            let shape = match bracket {
                Some(')') => {
                    drawing.last_mover = drawing.last_mover.or(stone);
                    continue;
                }
                Some('}') => Markup::Circle,
                Some(']') => Markup::Square,
                Some('>') => Markup::Triangle,
                Some('/') => Markup::Cross,
                _ => continue,
            };
            // Some people put brackets around every row.
            if is_printed {
                drawing.marks.entry(point).or_insert(shape);
            }
        }
        drawing.moves.sort_unstable();
        drawing
    }
}
