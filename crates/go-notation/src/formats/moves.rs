//! Lists of moves as people type them.

mod stones;
mod word;

use std::collections::BTreeMap;

use go_core::{Color, Move, Outcome, Size, WinBy};

use super::draft::{Draft, Reading};
use super::options::ReadOptions;
use crate::coordinates::from_letters;
use crate::coordinates::{ParsePointError, parse_move};
use crate::record::Record;
use crate::text::{Excerpt, Fault, Findings, ReadErrorKind, WarningKind};
use stones::{beside_stones, listed_by_color};
use word::{Meaning, Word, words};

/// Whether the first words look like moves, so that a fault among them is worth naming.
pub(super) fn recognizes(text: &str) -> bool {
    let mut telling = words(text).filter(|word| {
        !matches!(word.meaning, Meaning::Number | Meaning::Player(_) | Meaning::Remark)
    });
    match telling.next().map(|word| word.meaning) {
        None | Some(Meaning::Unknown) => false,
        // Prose has words of two letters too.
        Some(Meaning::Letters) => telling.take(3).all(|word| word.meaning != Meaning::Unknown),
        Some(_) => true,
    }
}

pub(super) fn read(text: &str, options: &ReadOptions, findings: &mut Findings) -> Reading {
    let mut list = List::new(text, options.size);
    let stones = listed_by_color(text);
    let last_stone = stones.last().map(|(_, word)| word.offset);
    let mut rest = words(text).filter_map(|word| match last_stone {
        Some(last) => beside_stones(text, word, last),
        None => Some(word),
    });
    let set_up = list.set_up(&stones);
    let mut take = |word| match list.take(word) {
        Err(fault) if options.force && fault.error.kind() == ReadErrorKind::OffBoard => {
            let move_number = fault.error.move_number();
            findings.add_at_move(WarningKind::OffBoard, word.offset, &fault.error, move_number);
            list.take(Word { meaning: Meaning::Pass, ..word })
        }
        outcome => outcome,
    };
    let outcome = set_up.and_then(|()| rest.try_for_each(&mut take));
    Reading { length: text.len(), record: outcome.and_then(|()| list.finish()) }
}

struct List<'a> {
    draft: Draft,
    /// Whether some `16-4` shows that such pairs count from the upper left, not the nearest corner.
    counts_from_upper_left: bool,
    /// Whether points are letters, as in SGF. Among other points, two letters are a slip.
    is_lettered: bool,
    number: Option<Word<'a>>,
    player: Option<(Color, Word<'a>)>,
    /// Those since the last move.
    remarks: Vec<&'a str>,
    is_over: bool,
}

impl<'a> List<'a> {
    fn new(text: &str, size: Size) -> Self {
        let (mut counts_from_upper_left, mut is_lettered) = (false, true);
        for word in words(text) {
            if let Meaning::Pair { column, row, is_japanese } = word.meaning {
                let is_far = column > size.width().div_ceil(2) || row > size.height().div_ceil(2);
                counts_from_upper_left |= is_japanese || is_far;
            }
            is_lettered &= !matches!(word.meaning, Meaning::Named | Meaning::Pair { .. });
        }
        let draft = Draft::new(text, size);
        Self {
            draft,
            counts_from_upper_left,
            is_lettered,
            number: None,
            player: None,
            remarks: Vec::new(),
            is_over: false,
        }
    }

    fn set_up(&mut self, listed: &[(Color, Word<'a>)]) -> Result<(), Fault> {
        let mut stones = BTreeMap::new();
        for &(color, word) in listed {
            if let Some(point) = self.parse_move(word)?.point()
                && stones.insert(point, Some(color)) == Some(Some(color.opponent()))
            {
                return Err(self.refuse(word, "is listed for both colours"));
            }
        }
        self.draft.record.root_mut().put_setup(stones);
        Ok(())
    }

    fn take(&mut self, word: Word<'a>) -> Result<(), Fault> {
        match word.meaning {
            Meaning::Remark => self.remarks.push(word.text),
            Meaning::Result(outcome) => self.end_with(outcome),
            _ if self.is_over => {
                let message = format!("{} comes after the end of the game", Excerpt(word.text));
                return Err(self.fault(ReadErrorKind::GameOver, word, message));
            }
            Meaning::Number => {
                if let Some(earlier) = self.number.replace(word) {
                    return Err(self.refuse(earlier, "has no move after it"));
                }
            }
            Meaning::Player(color) => {
                if let Some((_, earlier)) = self.player.replace((color, word)) {
                    return Err(self.refuse(earlier, "has no move after it"));
                }
            }
            Meaning::Resign => {
                let loser = self.take_player();
                self.end_with(Outcome::Win(loser.opponent(), WinBy::Resignation));
            }
            _ => {
                let (play, color) = (self.parse_move(word)?, self.take_player());
                self.keep_remarks();
                self.draft.play(color, play, word.offset)?;
            }
        }
        Ok(())
    }

    fn keep_remarks(&mut self) {
        if !self.remarks.is_empty() {
            self.draft.last_node().set_comment(&std::mem::take(&mut self.remarks).join("\n"));
        }
    }

    fn take_player(&mut self) -> Color {
        self.number = None;
        self.player.take().map_or(self.draft.to_move(), |(color, _)| color)
    }

    fn end_with(&mut self, outcome: Outcome) {
        self.draft.record.set_result(outcome);
        self.is_over = true;
    }

    fn finish(mut self) -> Result<Record, Fault> {
        self.keep_remarks();
        // After a position, a colour alone has the turn.
        let is_position = self.draft.moves() == 0 && self.draft.record.root().has_setup();
        if let Some((color, _)) = self.player.take_if(|_| is_position) {
            self.draft.record.root_mut().set_to_move(color);
        }
        match self.player.map(|(_, word)| word).or(self.number) {
            Some(word) => Err(self.refuse(word, "has no move after it")),
            None => Ok(self.draft.record),
        }
    }

    fn parse_move(&self, word: Word<'_>) -> Result<Move, Fault> {
        let size = self.draft.record.size();
        let point = match word.meaning {
            Meaning::Pass => return Ok(Move::Pass),
            Meaning::Named => return self.parse_name(word),
            Meaning::Letters if self.is_lettered => {
                let on_board =
                    |letters: &str| from_letters(letters).filter(|&point| size.contains(point));
                on_board(word.text).or_else(|| on_board(&word.text.to_ascii_lowercase()))
            }
            Meaning::Pair { column, row, .. } => {
                let is_center = (2 * column, 2 * row) == (size.width() + 1, size.height() + 1);
                if !self.counts_from_upper_left && !is_center {
                    return Err(
                        self.refuse(word, "could be in any corner: write a point such as D4")
                    );
                }
                size.point(column.wrapping_sub(1), row.wrapping_sub(1))
            }
            _ => {
                return Err(
                    self.refuse(word, "is not a move: write a point such as D4, pass or resign")
                );
            }
        };
        point.map(Move::Place).ok_or_else(|| {
            let message = format!("{} is off the {size} board", Excerpt(word.text));
            self.fault(ReadErrorKind::OffBoard, word, message)
        })
    }

    fn parse_name(&self, word: Word<'_>) -> Result<Move, Fault> {
        parse_move(&word::plain(word.text).to_ascii_uppercase(), self.draft.record.size()).map_err(
            |error| {
                let is_off_board = matches!(error, ParsePointError::OffBoard { .. });
                let kind =
                    if is_off_board { ReadErrorKind::OffBoard } else { ReadErrorKind::BadMove };
                self.fault(kind, word, error)
            },
        )
    }

    fn refuse(&self, word: Word<'_>, reason: &str) -> Fault {
        self.fault(ReadErrorKind::BadMove, word, format_args!("{} {reason}", Excerpt(word.text)))
    }

    fn fault(&self, kind: ReadErrorKind, word: Word<'_>, message: impl std::fmt::Display) -> Fault {
        Fault::new(kind, word.offset, message).at_move(self.draft.moves() + 1)
    }
}
