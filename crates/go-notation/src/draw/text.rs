//! Boards made of characters. Plain and coloured ones share their geometry.

use anstyle::{Ansi256Color, Style};
use go_core::{Color, Point, Size};
use unicode_width::UnicodeWidthStr;

use super::figure::Figure;
use super::layout::{FIRM, LEANING, Layout, Means, NOTE_WIDTH, Spot, wrap};
use super::mark::Symbol;
use crate::coordinates::column_label;

const WOOD: Style = on_wood(Ansi256Color(94));
const INK: Style = on_wood(Ansi256Color(52));
const ACCENT: Style = on_wood(Ansi256Color(160)).bold();
const LABEL: Style = on_wood(Ansi256Color(19)).bold();

/// Every cell sets both its colours, so that the board looks the same on light and dark themes.
const fn on_wood(ink: Ansi256Color) -> Style {
    ink.on_default().bg_color(Some(anstyle::Color::Ansi256(Ansi256Color(179))))
}

const fn shade(color: Color) -> Ansi256Color {
    match color {
        Color::Black => Ansi256Color(16),
        Color::White => Ansi256Color(231),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    Colored,
}

impl Figure {
    /// The figure in plain ASCII, apart from any text that it was given. See [`Mark`](super::Mark)
    /// for the symbols.
    pub fn to_text(&self) -> String {
        TextBoard::new(self, Look::Plain).draw()
    }

    /// The figure for a terminal: round stones on wood, in 256 colours. Its board takes the same
    /// rows and columns as that of [`Figure::to_text`].
    pub fn to_ansi(&self) -> String {
        TextBoard::new(self, Look::Colored).draw()
    }
}

struct TextBoard<'figure> {
    figure: &'figure Figure,
    layout: Layout<'figure>,
    look: Look,
    /// The columns of text that a point takes, without the gutter.
    cell_width: usize,
}

impl<'figure> TextBoard<'figure> {
    fn new(figure: &'figure Figure, look: Look) -> Self {
        // A label must not hide a stone or pass for one.
        let label = |label: &str, stone: Option<Color>| {
            let is_plain = label.chars().all(|c| c.is_ascii_alphanumeric() && !"XOxo".contains(c));
            stone.is_none() && label.len() <= 2 && is_plain
        };
        let layout = Layout::new(
            figure,
            Means { label, shapes_on_numbers: true, strokes: false, washes: false },
        );
        let widths = figure.window.points().map(|point| {
            let spot = layout.spot(point);
            let digits = spot.number.map_or(0, |number| number.to_string().len());
            digits.max(spot.label.map_or(0, str::len)).max(column_label(point.column()).len())
        });
        Self { cell_width: widths.max().unwrap_or(1), figure, layout, look }
    }

    fn draw(&self) -> String {
        let mut lines: Vec<String> = self.figure.caption().into_iter().collect();
        lines.push(self.column_labels());
        lines.extend(self.figure.window.rows.clone().map(|row| self.row(row)));
        lines.push(self.column_labels());
        let whose_numbers = self.whose_numbers().filter(|_| self.look == Look::Plain);
        let notes = whose_numbers.iter().chain(&self.layout.notes);
        lines.extend(notes.flat_map(|note| wrap(note, NOTE_WIDTH)));
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    /// A plain number does not show the colour of its stone.
    fn whose_numbers(&self) -> Option<String> {
        let moves = &self.figure.moves;
        let first = moves.first()?;
        if moves.windows(2).all(|pair| pair[0].is_followed_by(pair[1])) {
            return Some(format!("{} plays {}.", first.color, first.number));
        }
        let black = moves.iter().filter(|numbered| numbered.color == Color::Black);
        let numbers: Vec<String> = black.map(|numbered| numbered.number.to_string()).collect();
        Some(match numbers.is_empty() {
            true => "White plays every move.".to_owned(),
            false => format!("Black plays {}; White the rest.", numbers.join(", ")),
        })
    }

    /// Without them, a full-size figure with three-digit moves still fits 80 columns.
    fn has_right_numbers(&self) -> bool {
        self.cell_width < 3
    }

    fn column_labels(&self) -> String {
        let columns = self.figure.window.columns.clone();
        let labels =
            columns.map(|column| format!(" {:>1$}", column_label(column), self.cell_width));
        let margin = if self.has_right_numbers() { "   " } else { " " };
        self.paint(vec![(INK, format!("  {}{margin}", labels.collect::<String>()))])
    }

    fn row(&self, row: usize) -> String {
        let (size, number) = (self.figure.size(), self.figure.size().height() - row);
        let mut pieces: Vec<(Style, String)> = vec![(INK, format!("{number:>2}"))];
        let mut previous: Option<Spot<'_>> = None;
        for point in self.figure.window.row(row) {
            let spot = self.layout.spot(point);
            let (style, text) = match self.look {
                Look::Plain => (WOOD, plain_cell(spot)),
                Look::Colored => colored_cell(spot, point, size),
            };
            // A round stone is wider than its column in many fonts, so no line touches it.
            let joined = previous.is_some_and(is_bare) && is_bare(spot);
            let line = if joined && self.look == Look::Colored { "─" } else { " " };
            let padding = line.repeat(self.cell_width.saturating_sub(text.width()));
            match (previous.and_then(brackets), brackets(spot)) {
                (Some(left), Some(right)) if left == right => {
                    pieces.push((WOOD, format!("{line}{padding}")))
                }
                (Some(_), Some(_)) if padding.is_empty() => pieces.push((ACCENT, "|".to_owned())),
                (left, right) => {
                    let (close, open) = (left.map(|pair| pair.1), right.map(|pair| pair.0));
                    let gap =
                        self.cell_width + 1 - text.width() - close.iter().chain(&open).count();
                    pieces.extend(close.map(|bracket| (ACCENT, bracket.to_string())));
                    pieces.push((WOOD, line.repeat(gap)));
                    pieces.extend(open.map(|bracket| (ACCENT, bracket.to_string())));
                }
            }
            pieces.push((style, text));
            previous = Some(spot);
        }
        pieces.push((ACCENT, previous.and_then(brackets).map_or(' ', |pair| pair.1).to_string()));
        pieces.push((
            INK,
            if self.has_right_numbers() { format!("{number:<2}") } else { String::new() },
        ));
        self.paint(pieces)
    }

    fn paint(&self, pieces: Vec<(Style, String)>) -> String {
        let runs = pieces.chunk_by(|left, right| left.0 == right.0).map(|run| {
            let (style, text) =
                (run[0].0, run.iter().map(|piece| piece.1.as_str()).collect::<String>());
            if self.look == Look::Plain { text } else { format!("{style}{text}{style:#}") }
        });
        runs.collect()
    }
}

fn is_bare(spot: Spot<'_>) -> bool {
    spot.stone.or(spot.territory).is_none() && !matches!(spot.shade, Some((_, LEANING..)))
}

fn brackets(spot: Spot<'_>) -> Option<(char, char)> {
    match spot.symbol? {
        Symbol::LastMove => Some(('(', ')')),
        Symbol::Circle => Some(('{', '}')),
        Symbol::Square => Some(('[', ']')),
        Symbol::Triangle => Some(('<', '>')),
        Symbol::Cross => Some(('/', '/')),
        Symbol::Ko | Symbol::Captured => None,
    }
}

fn plain_cell(spot: Spot<'_>) -> String {
    let symbol = match spot {
        Spot { number: Some(number), .. } => return number.to_string(),
        Spot { label: Some(label), .. } => label,
        Spot { stone: Some(color), is_dead: true, .. } => ["x", "o"][color as usize],
        Spot { stone: Some(color), .. } => ["X", "O"][color as usize],
        Spot { territory: Some(owner), .. } | Spot { shade: Some((owner, FIRM..)), .. } => {
            ["b", "w"][owner as usize]
        }
        Spot { shade: Some((owner, LEANING..)), .. } => [":", "'"][owner as usize],
        Spot { symbol: Some(Symbol::Ko), .. } => "*",
        Spot { symbol: Some(Symbol::Captured), .. } => "~",
        Spot { is_star: true, .. } => "+",
        _ => ".",
    };
    symbol.to_owned()
}

fn colored_cell(spot: Spot<'_>, point: Point, size: Size) -> (Style, String) {
    let (style, symbol) = match spot {
        Spot { number: Some(number), stone: Some(color), .. } => {
            return (shade(color.opponent()).on(shade(color)), number.to_string());
        }
        Spot { label: Some(label), .. } => (LABEL, label),
        Spot { stone: Some(color), is_dead: true, .. } => (on_wood(shade(color)).bold(), "×"),
        Spot { stone: Some(color), .. } => (on_wood(shade(color)), "●"),
        Spot { shade: Some((owner, FIRM..)), .. } => (on_wood(shade(owner)), "▪"),
        Spot { territory: Some(owner), .. } | Spot { shade: Some((owner, LEANING..)), .. } => {
            (on_wood(shade(owner)).bold(), "·")
        }
        Spot { symbol: Some(Symbol::Ko), .. } => (ACCENT, "□"),
        Spot { symbol: Some(Symbol::Captured), .. } => (ACCENT, "×"),
        Spot { is_star: true, .. } => (WOOD, "╋"),
        _ => {
            let place = |line: usize, side: usize| {
                usize::from(line > 0) + usize::from(line > 0 && line + 1 == side)
            };
            let crossings = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
            (
                WOOD,
                crossings[place(point.row(), size.height())][place(point.column(), size.width())],
            )
        }
    };
    (style, symbol.to_owned())
}
