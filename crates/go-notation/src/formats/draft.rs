//! Builds a record of one line, for the formats that have no variations.

use go_core::{Color, Move, Size};

use super::handicap::put_handicap;
use crate::record::{Content, NodeId, NodeMut, Record, move_text};
use crate::text::{Excerpt, Fault, Findings, MAX_LINE_NODES, ReadErrorKind, TextLine, WarningKind};

/// What a reader makes of the start of a text.
pub(crate) struct Reading {
    /// Where the next game starts; the end of the text if there is none.
    pub(super) length: usize,
    pub(super) record: Result<Record, Fault>,
}

pub(super) struct Draft {
    pub(super) record: Record,
    last: NodeId,
    moves: usize,
    to_move: Color,
}

impl Draft {
    pub(super) fn new(source: &str, size: Size) -> Self {
        let mut record = Record::new(size);
        record.tree.source = source.into();
        Self { record, last: NodeId::ROOT, moves: 0, to_move: Color::Black }
    }

    pub(super) const fn moves(&self) -> usize {
        self.moves
    }

    pub(super) const fn to_move(&self) -> Color {
        self.to_move
    }

    pub(super) const fn last_node(&mut self) -> NodeMut<'_> {
        NodeMut::new(&mut self.record, self.last)
    }

    /// Adds the move that stands at `offset` in the source.
    pub(super) fn play(&mut self, color: Color, play: Move, offset: usize) -> Result<(), Fault> {
        if self.moves + 1 == MAX_LINE_NODES {
            return Err(Fault::line_too_long(offset));
        }
        let tree = &mut self.record.tree;
        let node = tree.add_detached(Content::written(move_text(color, play), Some(offset)));
        tree.attach_last(self.last, node);
        (self.last, self.moves, self.to_move) = (node, self.moves + 1, color.opponent());
        Ok(())
    }

    /// Puts down a fixed handicap, which the source gives at `offset`.
    pub(super) fn give_handicap(&mut self, stones: usize, offset: usize) -> Result<(), Fault> {
        if stones > 1 {
            let points = self
                .record
                .size()
                .fixed_handicap(stones)
                .map_err(|error| Fault::new(ReadErrorKind::BadHandicap, offset, error))?;
            put_handicap(&mut self.record, &points);
            self.record.set_info("HA", &stones.to_string());
            self.to_move = Color::White;
        }
        Ok(())
    }

    /// Sets the date from its year, month and day, if they are all numbers.
    pub(super) fn set_date<'a>(&mut self, parts: impl IntoIterator<Item = &'a str>) {
        let mut numbers = parts.into_iter().map(|part| part.trim().parse::<u16>().ok());
        let mut next = || numbers.next().flatten();
        if let (Some(year), Some(month @ 1..=12), Some(day @ 1..=31)) = (next(), next(), next()) {
            self.record.set_info("DT", &format!("{year:04}-{month:02}-{day:02}"));
        }
    }
}

pub(super) fn skip_line(line: TextLine<'_>, findings: &mut Findings) {
    let message = format!("left out the line {}: it cannot be read", Excerpt(line.text));
    findings.add(WarningKind::BadValue, line.offset, message);
}

/// A move on a line, where a point off the board has no defined meaning.
pub(super) fn pass_if_off_board(
    size: Size,
    (column, row): (usize, usize),
    line: TextLine<'_>,
    findings: &mut Findings,
) -> Move {
    size.point(column, row).map(Move::Place).unwrap_or_else(|| {
        let message = format!("read {} as a pass: it is off the board", Excerpt(line.text));
        findings.add(WarningKind::OddValue, line.offset, message);
        Move::Pass
    })
}
