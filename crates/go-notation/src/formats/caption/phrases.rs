//! What one line of a caption says, in the ways that people and programs put it.

use go_core::{Color, Score};

use crate::text::narrow;
use crate::values::{StatedRules, parse_komi};

const COLORS: [(Color, &[&str]); 2] = [
    (Color::Black, &["black", "b", "x", "schwarz", "noir", "黑", "黒", "흑"]),
    (Color::White, &["white", "w", "o", "weiß", "weiss", "blanc", "白", "백"]),
];
/// After a colour, each gives it the move. An empty word is the end of the line.
const STARTS: [&[&str]; 18] = [
    &["to"],
    &["first"],
    &["turn"],
    &["s", "turn"],
    &["s", "move"],
    &["moves"],
    &["plays", ""],
    &["plays", "first"],
    &["plays", "and"],
    &["starts"],
    &["begins"],
    &["am", "zug"],
    &["joue"],
    &["先"],
    &["番"],
    &["走"],
    &["선"],
    &["차"],
];
/// Before a colour, each gives it the move.
const NEXT: [&[&str]; 7] = [
    &["next", "player"],
    &["next"],
    &["to", "move"],
    &["to", "play"],
    &["turn"],
    &["轮", "到"],
    &["手", "番"],
];
const PRISONERS: [&str; 10] =
    ["prisoner", "captures", "captured", "taken", "took", "lost", "ハマ", "提子", "사석", "따낸"];
const KOMI: [&[&str]; 5] = [&["komi"], &["コ", "ミ"], &["贴"], &["貼"], &["덤"]];

/// A line in small letters: its words and numbers, and each character of a script without spaces.
pub(super) struct Words {
    line: String,
    words: Vec<String>,
}

impl Words {
    pub(super) fn of(text: &str) -> Self {
        /// No caption is longer.
        const LONGEST: usize = 400;
        let line = text.chars().take(LONGEST).map(narrow).collect::<String>().to_lowercase();
        // GNU Go and Leela Zero show each side's symbol, and web pages leave their tags.
        let leftovers = ["(x)", "(o)", "&nbsp;", "<b>", "</b>", "<p>", "</p>", "<br>"];
        let line = leftovers.iter().fold(line, |line, leftover| line.replace(leftover, " "));
        let symbols: Vec<_> = line.chars().collect();
        let mut spaced = String::new();
        for (at, &symbol) in symbols.iter().enumerate() {
            let is_digit = |at: Option<usize>| {
                at.and_then(|at| symbols.get(at)).is_some_and(char::is_ascii_digit)
            };
            let is_in_number = is_digit(Some(at + 1))
                && (symbol == '-' || (".,".contains(symbol) && is_digit(at.checked_sub(1))));
            match symbol {
                '\u{2E80}'.. if symbol.is_alphanumeric() => spaced.extend([' ', symbol, ' ']),
                _ => {
                    spaced.push(if symbol.is_alphanumeric() || is_in_number { symbol } else { ' ' })
                }
            }
        }
        Self { words: spaced.split_whitespace().map(str::to_owned).collect(), line }
    }

    fn at(&self, index: usize) -> &str {
        self.words.get(index).map_or("", String::as_str)
    }

    fn has_at(&self, index: usize, phrase: &[&str]) -> bool {
        phrase.iter().zip(index..).all(|(&word, index)| self.at(index) == word)
    }

    /// Each colour that is named, with its place.
    fn colors(&self) -> impl Iterator<Item = (usize, Color)> {
        let color_of = |word: &str| {
            COLORS.iter().find(|(_, names)| names.contains(&word)).map(|named| named.0)
        };
        self.words
            .iter()
            .enumerate()
            .filter_map(move |(index, word)| Some((index, color_of(word)?)))
    }

    /// `White to kill`, `Next player: White`, `白先`.
    pub(super) fn turn(&self) -> Option<Color> {
        let is_next = |index: usize| {
            NEXT.iter().any(|phrase| {
                index.checked_sub(phrase.len()).is_some_and(|start| self.has_at(start, phrase))
            })
        };
        let starts = |index: usize| STARTS.iter().any(|phrase| self.has_at(index + 1, phrase));
        let named = self
            .colors()
            .find(|&(index, _)| starts(index))
            .or_else(|| self.colors().find(|&(index, _)| is_next(index)));
        named.map(|(_, color)| color)
    }

    pub(super) fn is_only_the_turn(&self) -> bool {
        let is_plain = |word: &str| STARTS.iter().chain(&NEXT).any(|phrase| phrase.contains(&word));
        self.words.iter().filter(|word| !is_plain(word)).count() <= 1
    }

    /// If the line says how far the game is, as in `Start` or `Move 12: White G3`, who moved last.
    pub(super) fn last_mover(&self) -> Option<Option<Color>> {
        let number = usize::from(self.at(0) == "after") + 1;
        let is_numbered = self.at(number - 1) == "move" && self.at(number).parse::<usize>().is_ok();
        let is_move =
            |word: &str| word == "passes" || word.ends_with(|last: char| last.is_ascii_digit());
        let mover =
            self.colors().find(|&(index, _)| is_numbered && index == 2 && is_move(self.at(3)));
        (is_numbered || (self.at(0) == "start" && self.words.len() <= 4))
            .then_some(mover.map(|(_, color)| color))
    }

    /// What each captor has taken: `Black has taken 5, White 4`. KataGo counts what each side has
    /// lost: `B stones captured: 4`.
    pub(super) fn prisoners(&self) -> Vec<(Color, usize)> {
        if !PRISONERS.iter().any(|word| self.line.contains(word)) {
            return Vec::new();
        }
        let is_filler = |word: &str| {
            ["has", "s", "stones"].contains(&word)
                || !word.is_ascii()
                || PRISONERS.iter().any(|known| word.starts_with(known))
        };
        let tally = |(index, color): (usize, Color)| {
            let fillers = self.words[index + 1..].iter().take_while(|word| is_filler(word));
            let has_lost = fillers.clone().any(|word| word == "lost")
                || self.has_at(index + 1, &["stones", "captured"]);
            let stones = self.at(index + 1 + fillers.count()).parse::<u32>().ok()?;
            Some((if has_lost { color.opponent() } else { color }, stones as usize))
        };
        self.colors().filter_map(tally).collect()
    }

    /// `komi 6.5`, `6.5 komi` or `no komi`, and whether it is called assumed.
    pub(super) fn komi(&self) -> Option<(Score, bool)> {
        let places = (0..self.words.len()).flat_map(|index| KOMI.map(|phrase| (index, phrase)));
        let (index, phrase) =
            places.into_iter().find(|&(index, phrase)| self.has_at(index, phrase))?;
        let before = index.checked_sub(1).map_or("", |index| self.at(index));
        if !phrase[0].is_ascii() {
            return Some((parse_komi(self.line.split_once(phrase[0])?.1)?, false));
        }
        let after = index + 1 + usize::from(matches!(self.at(index + 1), "is" | "of"));
        let number = |word: &str| parse_komi(word).filter(|_| !word.contains(char::is_alphabetic));
        let komi = number(self.at(after))
            .or_else(|| number(before))
            .or((before == "no").then_some(Score::ZERO))?;
        Some((komi, self.at(after + 1) == "assumed"))
    }

    pub(super) fn handicap(&self) -> Option<usize> {
        let index = self.words.iter().position(|word| word == "handicap")?;
        self.at(index + 1).parse().ok()
    }
}

/// If the line names known rules, their text, unless they are called assumed: `Rules: AGA, komi 7.5`
/// or `Japanese rules`.
pub(super) fn rules_in(line: &str) -> Option<Option<&str>> {
    let headed =
        line.split_once(':').filter(|(heading, _)| heading.trim().eq_ignore_ascii_case("rules"));
    let text = match headed.map(|(_, rest)| rest.trim()) {
        Some(json) if json.starts_with('{') => json,
        Some(rest) => rest.split(',').next()?,
        None => line
            .split([',', ';'])
            .map(str::trim)
            .find(|part| part.to_ascii_lowercase().ends_with(" rules"))?,
    };
    StatedRules::parse(text).map(|_| Some(text).filter(|text| !text.contains("(assumed)")))
}
