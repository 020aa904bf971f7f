//! The drawing of a diagram: its rows and edges, and where they put it on the board.

use go_core::{Color, Point, Size};

use crate::read::lines::TextLine;
use crate::read::size::board_size;
use crate::read::{Fault, ReadErrorKind};
use crate::warning::{Excerpt, Findings};
use crate::{Markup, WarningKind};

const EDGES: [char; 3] = ['-', '|', '+'];

#[derive(Clone, Copy)]
pub(super) enum Symbol {
    /// A stone or an empty point, and which of [`SHAPES`] it bears.
    Point(Option<Color>, Option<usize>),
    /// A move, from 1 to 10.
    Number(usize),
    Label(char),
}

/// Each shape, with its symbols on Black, on White and on an empty point.
const SHAPES: [(Markup, [char; 3]); 4] = [
    (Markup::Circle, ['B', 'W', 'C']),
    (Markup::Square, ['#', '@', 'S']),
    (Markup::Triangle, ['Y', 'Q', 'T']),
    (Markup::Cross, ['Z', 'P', 'M']),
];

impl Symbol {
    fn of(character: char) -> Option<Self> {
        const STONES: [Option<Color>; 3] = [Some(Color::Black), Some(Color::White), None];
        Some(match character {
            'X' => Self::Point(Some(Color::Black), None),
            'O' => Self::Point(Some(Color::White), None),
            '.' | ',' | '_' | '?' | '*' => Self::Point(None, None),
            '0' => Self::Number(10),
            '1'..='9' => Self::Number(character.to_digit(10)? as usize),
            'a'..='z' => Self::Label(character),
            _ => SHAPES.iter().enumerate().find_map(|(shape, (_, symbols))| {
                let stone = symbols.iter().position(|&symbol| symbol == character)?;
                Some(Self::Point(STONES[stone], Some(shape)))
            })?,
        })
    }

    pub(super) fn markup(self) -> Option<Markup> {
        match self {
            Self::Point(_, shape) => shape.map(|shape| SHAPES[shape].0.clone()),
            Self::Label(letter) => Some(Markup::Label(letter.into())),
            Self::Number(_) => None,
        }
    }
}

fn symbols(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|character| !character.is_whitespace())
}

fn is_edge(line: &str) -> bool {
    symbols(line).all(|symbol| EDGES.contains(&symbol)) && line.contains(['-', '+'])
}

/// Whether a line is meant as a row, even if it has a slip in it. Small letters are symbols too,
/// so it takes an edge, or mostly stones and empty points, to tell a row from words.
fn is_row(line: &str) -> bool {
    let line = line.trim();
    let plain = symbols(line).filter(|symbol| ".,XO".contains(*symbol)).count();
    let is_spaced = line.split_whitespace().all(|word| word.len() == 1);
    let has_edge = line.starts_with('|') || line.ends_with('|');
    !line.is_empty()
        && !line.starts_with(['[', '{'])
        && (has_edge || is_spaced || 2 * plain >= symbols(line).count())
}

pub(super) fn is_drawing(line: &str) -> bool {
    is_row(line) && !is_edge(line)
}

pub(super) fn is_grid(line: &str) -> bool {
    is_row(line) || is_edge(line)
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

    /// The first line shown, on a board with so many. A part that touches no edge is centred.
    fn first_line(self, side: usize) -> usize {
        match (self.has_start, self.has_end) {
            (true, _) => 0,
            (false, true) => side - self.lines,
            (false, false) => (side - self.lines) / 2,
        }
    }
}

/// A point of the board, the offset of its row, and what is drawn on it.
pub(super) type Drawn = (Point, usize, Symbol);

pub(super) struct Diagram {
    start: usize,
    rows: Vec<(usize, Vec<Symbol>)>,
    across: Extent,
    down: Extent,
}

impl Diagram {
    pub(super) fn parse<'a>(
        lines: impl Iterator<Item = TextLine<'a>>,
        start: usize,
    ) -> Result<Self, Fault> {
        let mut diagram =
            Self { start, rows: Vec::new(), across: Extent::default(), down: Extent::default() };
        for line in lines {
            let is_blank = symbols(line.text).all(|symbol| symbol == '_');
            let is_inside = !diagram.rows.is_empty() && !diagram.down.has_end;
            let fits = is_inside
                && symbols(line.text).filter_map(Symbol::of).count() == diagram.across.lines
                && !line.text.contains(" at ")
                && !line.text.contains(['[', '{']);
            if is_edge(line.text) {
                diagram.down.has_start |= diagram.rows.is_empty();
                diagram.down.has_end = !diagram.rows.is_empty();
            } else if !is_blank && (is_row(line.text) || fits) {
                diagram.add_row(line)?;
            }
        }
        Ok(diagram)
    }

    fn add_row(&mut self, line: TextLine<'_>) -> Result<(), Fault> {
        let refuse = |message: String| Fault::new(ReadErrorKind::BadDiagram, line.offset, message);
        if self.down.has_end {
            return Err(refuse("a row stands below the lower edge".to_owned()));
        }
        let drawn =
            line.text.trim_matches(|padding: char| padding.is_whitespace() || padding == '_');
        self.across.has_start |= drawn.starts_with(EDGES);
        self.across.has_end |= drawn.ends_with(EDGES);
        let inner = symbols(drawn.trim_matches(EDGES));
        board_size(inner.clone().count().max(1), self.rows.len() + 1, line.offset)?;
        let row: Vec<_> = inner.map(Symbol::of).collect::<Option<_>>().ok_or_else(|| {
            refuse(format!("the row {} has a symbol that diagrams do not use", Excerpt(drawn)))
        })?;
        if !self.rows.is_empty() && row.len() != self.across.lines {
            return Err(refuse(format!(
                "this row has {} points, but the first has {}",
                row.len(),
                self.across.lines
            )));
        }
        (self.across.lines, self.down.lines) = (row.len(), self.rows.len() + 1);
        self.rows.push((line.offset, row));
        Ok(())
    }

    /// The board, and each symbol on its point. Two edges that face each other outrank the heading.
    pub(super) fn place(
        &self,
        side: Option<usize>,
        findings: &mut Findings,
    ) -> Result<(Size, Vec<Drawn>), Fault> {
        let (across, down) = (self.across, self.down);
        let shown = across.lines.max(down.lines);
        if across.lines == 0 {
            return Err(Fault::new(
                ReadErrorKind::BadDiagram,
                self.start,
                "the diagram has no points",
            ));
        }
        let square = across.whole().or(down.whole()).filter(|&side| side >= shown);
        let side = side.or(square).unwrap_or(shown.max(Size::STANDARD.width()));
        let size =
            board_size(across.whole().unwrap_or(side), down.whole().unwrap_or(side), self.start)?;
        if across.lines > size.width() || down.lines > size.height() {
            let message = format!(
                "the diagram is {}x{}, too large for its {size} board",
                across.lines, down.lines
            );
            return Err(Fault::new(ReadErrorKind::BadDiagram, self.start, message));
        }
        let floats =
            |extent: Extent, side| !extent.has_start && !extent.has_end && extent.lines < side;
        if floats(across, size.width()) || floats(down, size.height()) {
            let message = format_args!(
                "the diagram lacks the edges that would place it: centred it on {size}"
            );
            findings.add(WarningKind::IncompleteDiagram, self.start, message);
        }
        let (left, top) = (across.first_line(size.width()), down.first_line(size.height()));
        let drawn = self.rows.iter().zip(top..).flat_map(|((offset, symbols), row)| {
            let columns = symbols.iter().zip(left..);
            columns.filter_map(move |(&symbol, column)| {
                Some((size.point(column, row)?, *offset, symbol))
            })
        });
        Ok((size, drawn.collect()))
    }
}
