//! One row of a board in text: `3 . X(O). . 3`.

use go_core::{Color, Size};

use crate::text::{TextLine, narrow};

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) line: TextLine<'a>,
    pub(super) number: Option<usize>,
    /// Whether its number stands at both ends, so that it is surely a row.
    pub(super) is_closed: bool,
    pub(super) cells: &'a str,
    /// The words beside it.
    pub(super) note: &'a str,
}

/// What is drawn on one point.
#[derive(Clone)]
pub(super) struct Cell<'a> {
    /// One symbol, or a label.
    pub(super) text: &'a str,
    /// The bracket that closes around it.
    pub(super) bracket: Option<char>,
}

impl<'a> Row<'a> {
    pub(super) fn parse(line: TextLine<'a>) -> Option<Self> {
        let (number, rest) = split_number(line.text)?;
        let leading = |is_cell: fn(&str) -> bool| -> usize {
            rest.split_inclusive(is_spacing)
                .take_while(|piece| is_cell(word_of(piece)))
                .map(str::len)
                .sum()
        };
        if let Some(row) = Self::with_moves(line, number, rest) {
            return Some(row);
        }
        // Labels are taken only in a closed row.
        let (cells, after) = rest.split_at(leading(|word| is_points(word) || is_label(word)));
        let is_closed = !number.is_empty() && after.split(is_spacing).next() == Some(number);
        let (cells, note) = match is_closed {
            true => (cells, &after[number.len()..]),
            // KataGo numbers the last three stones: `X1. O2`.
            false
                if !number.is_empty()
                    && rest.contains('.')
                    && leading(is_numbered_points) == rest.len() =>
            {
                (rest, "")
            }
            false => split_note(rest, leading(is_points))?,
        };
        let row = Self { line, number: number.parse().ok(), is_closed, cells, note: note.trim() };
        let least = if row.note.is_empty() || is_closed { 1 } else { 2 };
        (cells.chars().filter(|&symbol| !is_spacing(symbol)).nth(least - 1).is_some())
            .then_some(row)
    }

    /// A row of a figure: `5 . 2 . 1 . 5`.
    fn with_moves(line: TextLine<'a>, number: &str, rest: &'a str) -> Option<Self> {
        let words = |text: &'a str| text.split(is_spacing).filter(|word| !word.is_empty());
        let is_closed = words(rest).next_back() == Some(number);
        let cells = rest.trim_end_matches(is_spacing);
        let cells = if is_closed { cells.strip_suffix(number)? } else { cells };
        let is_row = words(cells).any(is_move)
            && words(cells).all(|word| is_points(word) || is_label(word) || is_move(word))
            && (is_closed || words(cells).any(|word| word == "."));
        is_row.then(|| Self { line, number: number.parse().ok(), is_closed, cells, note: "" })
    }

    /// Its points from the left, one more than any board has at most. A dash may be a point, or the
    /// line between two.
    pub(super) fn points(self, has_dashes_for_points: bool) -> Vec<Cell<'a>> {
        let mut cells: Vec<Cell<'a>> = Vec::new();
        // Where the cells start that the next bracket closes, and what opened them.
        let mut open: Option<(usize, char)> = None;
        for piece in self.cells.split_inclusive(is_spacing) {
            let word = word_of(piece);
            let is_one_label =
                self.is_closed && is_label(word) && !word.contains(['X', 'O', 'x', 'o']);
            if !is_one_label && is_numbered_points(word) {
                let symbols = word.split_inclusive(|_| true).filter(|&symbol| {
                    is_points(symbol) && (has_dashes_for_points || symbol != "-")
                });
                cells.extend(
                    symbols.take(Size::MAX_SIDE + 1).map(|text| Cell { text, bracket: None }),
                );
            } else {
                cells.push(Cell { text: word, bracket: None });
            }
            if cells.len() > Size::MAX_SIDE {
                break;
            }
            // Between two marks that differ, `|` closes one and opens the other.
            match (piece[word.len()..].chars().next(), open) {
                (Some(close @ (')' | ']' | '}' | '>' | '/' | '|')), Some((start, opener))) => {
                    let bracket = if close == '|' { closer_of(opener) } else { Some(close) };
                    cells[start..].iter_mut().for_each(|cell| cell.bracket = bracket);
                    open = (close == '|').then_some((cells.len(), '|'));
                }
                // Some engines mark the last move with this alone.
                (Some(')'), None) if !word.is_empty() => {
                    cells.last_mut().into_iter().for_each(|cell| cell.bracket = Some(')'))
                }
                (Some(opener), _) if closer_of(opener).is_some() => {
                    open = Some((cells.len(), opener))
                }
                _ => {}
            }
        }
        cells
    }

    /// Whether it is drawn with nothing but lines: `+-----+`.
    pub(super) fn is_rule(self) -> bool {
        self.number.is_none()
            && self.cells.contains(['-', '_'])
            && self.cells.chars().all(|symbol| "+-_".contains(symbol) || is_spacing(symbol))
    }
}

fn closer_of(opener: char) -> Option<char> {
    "([{</".find(opener).and_then(|index| ")]}>/".chars().nth(index))
}

/// The points and the words after them. A wide gap parts the two, or else the first word that is no
/// point. `None` if what follows is no words, but a slip.
fn split_note(text: &str, points_end: usize) -> Option<(&str, &str)> {
    if points_end == text.len() {
        return Some((text, ""));
    }
    let start = text.len() - text.trim_start().len();
    let is_doubly_spaced = text
        .trim_start()
        .split_once(' ')
        .is_some_and(|(first, rest)| first.chars().count() == 1 && rest.starts_with(' '));
    let gap = text
        .get(start..points_end)?
        .find(if is_doubly_spaced { "   " } else { "  " })
        .map(|gap| start + gap);
    let (cells, note) = text.split_at(gap.unwrap_or(points_end));
    // An arrow points at the row, and a hash starts a remark.
    let cells = ["<-", "<--", " #", "//"]
        .iter()
        .find_map(|lead| cells.trim_end().strip_suffix(lead))
        .filter(|_| gap.is_none())
        .unwrap_or(cells);
    let is_word = |word: &str| {
        !is_points(word)
            && (!word.is_ascii() || word.bytes().filter(u8::is_ascii_alphabetic).count() > 1)
    };
    let mut words = note.split_whitespace();
    let is_note = if gap.is_some() { words.any(is_word) } else { words.take(2).any(is_word) };
    is_note.then_some((cells, note))
}

/// The digits that a line starts with, and the rest. The spacing after them tells a row from a
/// numbered move, `1. O1`.
fn split_number(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let number = &text[..text.len() - rest.len()];
    // Zeros alone are white stones.
    if number.bytes().all(|digit| digit == b'0') {
        return Some(("", text));
    }
    rest.starts_with(is_spacing).then_some((number, rest))
}

/// The number that a line starts with, as a row does.
pub(super) fn number_of(line: TextLine<'_>) -> Option<usize> {
    split_number(line.text)?.0.parse().ok()
}

/// Whether a line is mostly points, or has a run of them, and yet is no row.
pub(super) fn is_spoilt_row(line: TextLine<'_>) -> bool {
    let symbols = line.text.chars().filter(|&symbol| !is_spacing(symbol));
    let points = symbols
        .clone()
        .filter(|&symbol| usual_stone(symbol).is_some() || ".+·".contains(symbol))
        .count();
    let words: Vec<_> = line.text.split_whitespace().take(Size::MAX_SIDE).collect();
    let has_run =
        words.windows(3).any(|run| run.iter().all(|word| matches!(*word, "." | "X" | "O")));
    (has_run || (points > 1 && 2 * points > symbols.count())) && Row::parse(line).is_none()
}

/// The stone that a symbol draws in any board.
pub(super) fn usual_stone(symbol: char) -> Option<Color> {
    match narrow(symbol) {
        'X' | 'x' | '●' | '⚫' => Some(Color::Black),
        'O' | 'o' | '0' | '○' | '◯' | '〇' | '⚪' => Some(Color::White),
        _ => None,
    }
}

/// Brackets between the points mark the stones within them.
fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || "()[]{}<>/|─│\u{fe0f}".contains(symbol)
}

fn word_of(piece: &str) -> &str {
    piece.trim_end_matches(is_spacing)
}

/// What `B`, `W`, `b`, `w`, `#` and `@` draw depends on the rest of the board.
fn is_points(word: &str) -> bool {
    word.chars().all(|symbol| {
        usual_stone(symbol).is_some() || "BWbw#@.+,*~:'-_·・┌┬┐├┼┤└┴┘╋".contains(narrow(symbol))
    })
}

fn is_numbered_points(word: &str) -> bool {
    let mut pieces = word.split_inclusive(['1', '2', '3']);
    pieces.all(|piece| match piece.strip_suffix(['1', '2', '3']) {
        Some(points) => points.ends_with(['X', 'O']) && is_points(points),
        None => is_points(piece),
    })
}

fn is_move(word: &str) -> bool {
    word.len() <= 3 && word.parse::<u16>().is_ok_and(|number| number > 0)
}

/// A bare number is no label: it is a move of a figure.
fn is_label(word: &str) -> bool {
    word.len() <= 2
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && word.bytes().any(|byte| byte.is_ascii_alphabetic())
}
