//! The drawing of a diagram: its rows and edges, and where they put it on the board.

use go_core::{Color, Point, Size};

use super::symbol::Symbol;
use crate::coordinates::board_size;
use crate::text::{Excerpt, Fault, Findings, TextLine, WarningKind};

const EDGES: [char; 3] = ['-', '|', '+'];

fn symbols(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|character| !character.is_whitespace())
}

pub(super) fn is_edge(line: &str) -> bool {
    symbols(line).all(|symbol| EDGES.contains(&symbol)) && line.contains(['-', '+'])
}

/// Whether a line holds no points: it is blank, or a link or an arrow.
fn is_void(line: &str) -> bool {
    symbols(line).all(|symbol| symbol == '_') || line.trim_start().starts_with(['[', '{'])
}

/// Whether a line is meant as a row, even if it has a slip in it. Small letters are symbols too,
/// so it takes an edge, spacing, or mostly stones and empty points to tell a row from words.
pub(super) fn is_row(line: &str) -> bool {
    let plain = symbols(line).filter(|symbol| ".,XO".contains(*symbol)).count();
    let is_spaced = line.split_whitespace().all(|word| word.len() == 1);
    let has_side = line.trim_start().starts_with('|') || line.ends_with('|');
    (has_side || is_spaced || 2 * plain >= symbols(line).count())
        && !is_void(line)
        && !is_edge(line)
}

/// A row and the words beside it, which follow its edge, a wide gap, or its last symbol. Any other
/// line has no second part.
pub(super) fn split_note(line: &str) -> (&str, &str) {
    let is_word = |word: &str| {
        !word.contains(['.', ',', '|'])
            && (!word.is_ascii() || word.bytes().filter(u8::is_ascii_lowercase).count() > 1)
    };
    let before: usize = line
        .split_inclusive(char::is_whitespace)
        .take_while(|piece| !is_word(piece.trim_end()))
        .map(str::len)
        .sum();
    let start = line.len() - line.trim_start().len();
    let symbols = line.get(start..before).unwrap_or_default();
    let edge = symbols.rfind('|').filter(|&edge| edge > 0).map(|edge| edge + 1);
    let (row, note) = line.split_at(start + edge.or(symbols.rfind("  ")).unwrap_or(symbols.len()));
    let is_beside_a_row = before < line.len() && row.contains(['.', ',']) && is_row(row.trim_end());
    if is_beside_a_row { (row.trim_end(), note.trim()) } else { (line, "") }
}

/// One direction of a diagram: how many lines it shows, and at which ends the board stops.
#[derive(Clone, Copy, Default)]
struct Extent {
    lines: usize,
    has_start: bool,
    has_end: bool,
}

impl Extent {
    fn whole(self) -> Option<usize> {
        (self.has_start && self.has_end).then_some(self.lines)
    }

    const fn floats_on(self, side: usize) -> bool {
        !self.has_start && !self.has_end && self.lines < side
    }

    /// The first line shown, on a board with so many. A part that touches no edge is centred.
    fn first_line(self, side: usize) -> usize {
        match (self.has_start, self.has_end) {
            (true, _) => 0,
            (false, true) => side - self.lines,
            (false, false) => (side - self.lines) / 2,
        }
    }
}

/// A symbol on its point of the board.
pub(super) struct Drawn {
    pub(super) point: Point,
    pub(super) symbol: Symbol,
    /// That of its row.
    pub(super) offset: usize,
}

/// A zero is the tenth move only if it is the one zero, and there are other moves. Otherwise it was
/// typed for a white stone.
pub(super) fn mend_zeros(drawn: &mut [Drawn]) {
    let is_zero = |drawn: &Drawn| matches!(drawn.symbol, Symbol::Digit(10));
    let has_moves = drawn.iter().any(|drawn| matches!(drawn.symbol, Symbol::Digit(..10)));
    let zeros: Vec<_> = drawn.iter_mut().filter(|drawn| is_zero(drawn)).collect();
    if zeros.len() > 1 || !has_moves {
        zeros.into_iter().for_each(|zero| zero.symbol = Symbol::Point(Some(Color::White), None));
    }
}

#[derive(Default)]
pub(super) struct Diagram {
    start: usize,
    /// Each with its offset.
    rows: Vec<(usize, Vec<Symbol>)>,
    across: Extent,
    down: Extent,
}

impl Diagram {
    /// From the lines below the heading.
    pub(super) fn parse<'a>(
        lines: impl Iterator<Item = TextLine<'a>>,
        start: usize,
    ) -> Result<Self, Fault> {
        let mut diagram = Self { start, ..Self::default() };
        for line in lines.filter(|line| !is_void(line.text)) {
            // A note has several words, so one alone is a row without spaces.
            let is_one_word = line.text.split_whitespace().count() == 1;
            if is_edge(line.text) {
                diagram.down.has_start |= diagram.rows.is_empty();
                diagram.down.has_end = !diagram.rows.is_empty();
            } else if is_row(line.text) || (is_one_word && !diagram.down.has_end) {
                diagram.add_row(line)?;
            }
        }
        Ok(diagram)
    }

    fn add_row(&mut self, line: TextLine<'_>) -> Result<(), Fault> {
        if self.down.has_end {
            return Err(Fault::bad_diagram(line.offset, "a row stands below the lower edge"));
        }
        let text =
            line.text.trim_matches(|padding: char| padding.is_whitespace() || padding == '_');
        self.across.has_start |= text.starts_with(EDGES);
        self.across.has_end |= text.ends_with(EDGES);
        let points = symbols(text.trim_matches(EDGES));
        let size = board_size(points.clone().count(), self.rows.len() + 1, line.offset)?;
        if !self.rows.is_empty() && size.width() != self.across.lines {
            return Err(Fault::uneven_row(line.offset, size.width(), self.across.lines));
        }
        let Some(row) = points.map(Symbol::of).collect() else {
            let message =
                format!("the row {} has a symbol that diagrams do not use", Excerpt(text));
            return Err(Fault::bad_diagram(line.offset, message));
        };
        (self.across.lines, self.down.lines) = (size.width(), size.height());
        self.rows.push((line.offset, row));
        Ok(())
    }

    /// The board, and what is drawn on it. Two edges that face each other outrank the heading.
    pub(super) fn place(
        &self,
        side: Option<usize>,
        findings: &mut Findings,
    ) -> Result<(Size, Vec<Drawn>), Fault> {
        let Self { start, across, down, .. } = *self;
        let shown = board_size(across.lines, down.lines, start)?;
        let longest = shown.width().max(shown.height());
        let square = across.whole().or(down.whole()).filter(|&side| side >= longest);
        let side = side.or(square).unwrap_or(longest.max(Size::STANDARD.width()));
        let size = board_size(across.whole().unwrap_or(side), down.whole().unwrap_or(side), start)?;
        if shown.width() > size.width() || shown.height() > size.height() {
            let message = format!("the diagram is {shown}, too large for its {size} board");
            return Err(Fault::bad_diagram(start, message));
        }
        if across.floats_on(size.width()) || down.floats_on(size.height()) {
            let message = format!("no edge places the diagram: centred it on a {size} board");
            findings.add(WarningKind::IncompleteDiagram, start, message);
        }
        let (left, top) = (across.first_line(size.width()), down.first_line(size.height()));
        let drawn = self.rows.iter().zip(top..).flat_map(|(&(offset, ref symbols), row)| {
            symbols.iter().zip(left..).filter_map(move |(&symbol, column)| {
                Some(Drawn { point: size.point(column, row)?, symbol, offset })
            })
        });
        Ok((size, drawn.collect()))
    }
}
