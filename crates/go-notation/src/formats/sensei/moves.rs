//! The moves of a diagram: those that are drawn, and those that notes give.

use std::collections::BTreeMap;

use go_core::{Color, Move, Size};

use super::diagram::Drawn;
use super::heading::Heading;
use super::symbol::Symbol;
use crate::coordinates::parse_move;
use crate::formats::draft::Draft;
use crate::text::{Fault, Findings, TextLine, WarningKind};

const MOST_MOVES: usize = 10;

pub(super) struct Moves<'a> {
    heading: &'a Heading<'a>,
    size: Size,
    /// By the digit that stands for it, each move and its offset.
    by_digit: BTreeMap<usize, (Move, usize)>,
    by_label: BTreeMap<char, Move>,
}

impl<'a> Moves<'a> {
    pub(super) fn new(
        heading: &'a Heading<'a>,
        size: Size,
        drawn: &[Drawn],
    ) -> Result<Self, Fault> {
        let (mut by_digit, mut by_label) = (BTreeMap::new(), BTreeMap::new());
        for &Drawn { point, symbol, offset } in drawn {
            if let Symbol::Label(letter) = symbol {
                by_label.insert(letter, point.into());
            } else if let Symbol::Digit(digit) = symbol
                && by_digit.insert(digit, (point.into(), offset)).is_some()
            {
                return Err(Fault::bad_diagram(
                    offset,
                    format_args!("move {digit} is drawn twice"),
                ));
            }
        }
        Ok(Self { heading, size, by_digit, by_label })
    }

    /// Takes the moves that could not be drawn from notes such as `7 at 3`, `8 at a` and `9 pass`.
    pub(super) fn take_notes(&mut self, line: TextLine<'_>) {
        let words = line.text.split(|between: char| !between.is_ascii_alphanumeric());
        let mut words = words.filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            let Some(digit) = self.digit_of(word) else { continue };
            let mut ahead = words.clone();
            let play = match (ahead.next(), ahead.next()) {
                (Some("pass" | "passes" | "elsewhere" | "tenuki"), _) => Some(Move::Pass),
                (Some("at"), Some(target)) => self.move_at(target),
                _ => None,
            };
            if let Some(play) = play {
                self.by_digit.entry(digit).or_insert((play, line.offset));
            }
        }
    }

    /// A note may give a move's number in the game, or its digit: `43`, `3` or `B3`.
    fn digit_of(&self, word: &str) -> Option<usize> {
        let number: usize = word.trim_start_matches(['B', 'W']).parse().ok()?;
        let in_game = number.checked_sub(self.heading.first_number - 1).filter(|&digit| digit > 0);
        Some(in_game.unwrap_or(number)).filter(|digit| (1..=MOST_MOVES).contains(digit))
    }

    fn move_at(&self, target: &str) -> Option<Move> {
        let labelled = target.parse().ok().and_then(|letter| self.by_label.get(&letter).copied());
        labelled
            .or_else(|| parse_move(target, self.size).ok())
            .or_else(|| self.by_digit.get(&self.digit_of(target)?).map(|&(play, _)| play))
    }

    pub(super) fn play(self, draft: &mut Draft, findings: &mut Findings) -> Result<(), Fault> {
        let Heading { first_player, first_number, .. } = *self.heading;
        if let Some(color) = first_player.filter(|_| self.by_digit.is_empty()) {
            draft.record.root_mut().set_to_move(color);
        }
        let first = first_player.unwrap_or(Color::Black);
        let mut expected = 1;
        for (digit, (play, offset)) in self.by_digit {
            if digit > expected {
                let message = format!("move {expected} is neither drawn nor given in a note");
                findings.add(WarningKind::IncompleteDiagram, offset, message);
            }
            draft.play(if digit % 2 == 1 { first } else { first.opponent() }, play, offset)?;
            if draft.moves() == 1 && first_number > 1 {
                draft
                    .last_node()
                    .put_text("MN", &first_number.saturating_add(digit - 1).to_string());
            }
            expected = digit + 1;
        }
        Ok(())
    }
}
