//! The words of a list of moves, and what each could mean.

use go_core::{Color, Outcome};

use crate::text::{lines, narrow, whole_number};
use crate::values::parse_result;

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) offset: usize,
    pub(super) meaning: Meaning,
}

impl Word<'_> {
    /// As in `Black to play`.
    pub(super) fn is_to(&self) -> bool {
        self.text.eq_ignore_ascii_case("to")
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// A move's number, which is not checked: people count moves, pairs, or from a figure's start.
    Number,
    Player(Color),
    /// `Q16`.
    Named,
    /// `pd`.
    Letters,
    /// `16-4`, or `16の四`, which is certainly the Japanese way.
    Pair {
        column: usize,
        row: usize,
        is_japanese: bool,
    },
    Pass,
    Resign,
    /// `W+3.5`.
    Result(Outcome),
    /// What follows a `#` on its line.
    Remark,
    Unknown,
}

/// Words that say nothing: `play B D4`, `move 3: White plays Q16`.
const FILLERS: [&str; 6] = ["play", "plays", "move", "moves", "stones", "-"];

/// The words of a text, but for Markdown fences. A `#` with no number starts a remark.
pub(super) fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    lines(text).filter(|line| !line.text.starts_with("```")).flat_map(|line| {
        let is_remark = |&at: &usize| !line.text[at + 1..].starts_with(char::is_numeric);
        let hash = line.text.match_indices('#').map(|(at, _)| at).find(is_remark);
        let (moves, remark) = line.text.split_at(hash.unwrap_or(line.text.len()));
        let remark = remark.trim_start_matches('#').trim();
        let offset = line.offset + moves.len();
        let remark =
            (!remark.is_empty()).then_some(Word { text: remark, offset, meaning: Meaning::Remark });
        let mut at = 0;
        let pieces = std::iter::from_fn(move || {
            let rest = moves[at..].trim_start_matches(is_separator);
            let (start, length) = (moves.len() - rest.len(), word_length(rest));
            at = start + length;
            (length > 0).then(|| (&rest[..length], line.offset + start))
        });
        let word = |(text, offset)| Some(Word { text, offset, meaning: meaning(&plain(text))? });
        pieces.filter_map(word).chain(remark)
    })
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;:.#|>()[]\"'“”‘’→\u{200b}".contains(narrow(character))
}

/// A full stop ends a word, except in the margin of a result.
fn word_length(text: &str) -> usize {
    let mut is_result = false;
    let end = text.find(|character| {
        is_result |= character == '+';
        is_separator(character) && !(is_result && character == '.')
    });
    end.unwrap_or(text.len())
}

/// In small ASCII letters, as far as it can be.
pub(super) fn plain(word: &str) -> String {
    word.chars().map(|character| narrow(character).to_ascii_lowercase()).collect()
}

fn meaning(word: &str) -> Option<Meaning> {
    let digits = word.trim_start_matches(|letter: char| letter.is_ascii_lowercase());
    let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    Some(match (word, word.len() - digits.len()) {
        _ if FILLERS.contains(&word) => return None,
        ("b" | "black" | "黑" | "黒" | "흑" | "●", _) => Meaning::Player(Color::Black),
        ("w" | "white" | "白" | "백" | "○", _) => Meaning::Player(Color::White),
        ("pass" | "passes" | "passed" | "パス", _) => Meaning::Pass,
        ("resign" | "resigns" | "resigned" | "投了", _) => Meaning::Resign,
        (_, 0) if is_number => Meaning::Number,
        (_, 1 | 2) if is_number && digits.len() <= 3 => Meaning::Named,
        (_, 2) if digits.is_empty() => Meaning::Letters,
        _ if word.contains('+') => parse_result(word).map_or(Meaning::Unknown, Meaning::Result),
        _ => pair(word).unwrap_or(Meaning::Unknown),
    })
}

fn pair(word: &str) -> Option<Meaning> {
    let (column, row) = word.split_once(['-', 'の', 'ノ'])?;
    let line = |number| whole_number(number).filter(|&line| line < 100);
    Some(Meaning::Pair { column: line(column)?, row: line(row)?, is_japanese: !word.is_ascii() })
}
