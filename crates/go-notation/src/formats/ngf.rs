//! WBaduk's and Cyberoro's NGF: a header whose lines are known by their place, then a move a line.

use go_core::{Color, Move, Score};

use super::draft::{Draft, Reading, pass_if_off_board, skip_line};
use crate::coordinates::{by_color, parse_size};
use crate::property::RANK;
use crate::record::Record;
use crate::text::{Fault, Findings, ReadErrorKind, TextLine, WarningKind, lines};
use crate::values::parse_result;

/// More than either form of header has, with room for stray lines above it.
const HEADER_REACH: usize = 32;

pub(super) fn recognizes(text: &str) -> bool {
    lines(text).take(HEADER_REACH).any(|line| parse_move(line.text).is_some())
        || Header::find(text)
            .is_some_and(|header| header.date.len() == 8 && header.moves.text == "0")
}

pub(super) fn read(text: &str, findings: &mut Findings) -> Reading {
    Reading { length: text.len(), record: read_game(text, findings) }
}

fn read_game(text: &str, findings: &mut Findings) -> Result<Record, Fault> {
    let header = Header::find(text).ok_or_else(|| {
        Fault::new(ReadErrorKind::BadSize, 0, "the moves are NGF, but the header is missing or cut")
    })?;
    let size = parse_size(header.size.text, header.size.offset)?;
    let mut draft = Draft::new(text, size);
    header.describe(&mut draft, findings)?;
    for line in lines(text).filter(|line| line.offset > header.moves.offset) {
        match parse_move(line.text) {
            Some((color, [0, 0])) => draft.play(color, Move::Pass, line.offset)?,
            Some((color, place)) => {
                let [column, row] = place.map(|from_one| from_one.wrapping_sub(1));
                draft.play(
                    color,
                    pass_if_off_board(size, (column, row), line, findings),
                    line.offset,
                )?;
            }
            None if line.text.starts_with("PM") => skip_line(line, findings),
            None => {}
        }
    }
    if let Ok(promised) = header.moves.text.parse::<usize>()
        && promised > draft.moves()
    {
        let message = format!("the header counts {promised} moves, but {} follow", draft.moves());
        findings.add(WarningKind::CutShort, header.moves.offset, message);
    }
    Ok(draft.record)
}

/// The player, and the column and row from 1, of a line such as `PMABBREER`.
fn parse_move(line: &str) -> Option<(Color, [usize; 2])> {
    let &[b'P', b'M', _, _, player, column @ b'A'..=b'z', row @ b'A'..=b'z', ..] = line.as_bytes()
    else {
        return None;
    };
    let color = Color::ALL[b"BW".iter().position(|&letter| letter == player)?];
    Some((color, [column, row].map(|letter| usize::from(letter - b'A'))))
}

struct Header<'a> {
    title: &'a str,
    size: TextLine<'a>,
    /// White and Black, or in the old form two players of unknown colours.
    players: [TextLine<'a>; 2],
    is_old: bool,
    site: &'a str,
    handicap: TextLine<'a>,
    komi: TextLine<'a>,
    date: &'a str,
    result: &'a str,
    moves: TextLine<'a>,
}

impl<'a> Header<'a> {
    fn find(text: &'a str) -> Option<Self> {
        let all = lines(text).take(HEADER_REACH);
        let all: Vec<_> = all.take_while(|line| parse_move(line.text).is_none()).collect();
        Self::old_form(&all).or_else(|| all.windows(12).find_map(Self::usual_form))
    }

    fn usual_form(lines: &[TextLine<'a>]) -> Option<Self> {
        let &[title, size, white, black, site, handicap, _, komi, date, _, result, moves] = lines
        else {
            return None;
        };
        [size, handicap].iter().all(|line| line.text.parse::<usize>().is_ok()).then(|| Self {
            title: title.text,
            size,
            players: [white, black],
            is_old: false,
            site: site.text,
            handicap,
            komi,
            date: date.text.split(' ').next().unwrap_or_default(),
            result: result.text,
            moves,
        })
    }

    fn old_form(lines: &[TextLine<'a>]) -> Option<Self> {
        let fields = lines.iter().filter_map(|&line| {
            Some(TextLine { text: line.text.strip_prefix("GI")?.trim_start(), ..line })
        });
        let [title, first, second, _, _, date, size, handicap, _, komi, moves, ..] =
            fields.collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (title, date, players) = (title.text, date.text, [first, second]);
        Some(Self {
            title,
            size,
            players,
            is_old: true,
            site: "",
            handicap,
            komi,
            date,
            result: "",
            moves,
        })
    }

    fn describe(&self, draft: &mut Draft, findings: &mut Findings) -> Result<(), Fault> {
        let [white, black] = self.players;
        if self.is_old {
            let message = "the old form of NGF does not say who is Black: kept the names in GC";
            findings.add(WarningKind::Unsupported, white.offset, message);
            draft.record.set_info("GC", &format!("{} - {}", white.text, black.text));
        } else {
            for (color, line) in [(Color::Black, black), (Color::White, white)] {
                let split = line.text.rsplit_once(char::is_whitespace);
                let split = split.filter(|(_, rank)| {
                    rank.contains(|part: char| part.is_ascii_digit() || "段단".contains(part))
                });
                let (name, rank) = split.unwrap_or((line.text, ""));
                draft.record.set_player_name(color, name.trim_end());
                draft.record.set_info(by_color(color, RANK), rank);
            }
        }

        let stones = self.handicap.text.parse().unwrap_or(0);
        match self.komi.text.parse::<Score>() {
            // The half point of an even game goes unwritten.
            Ok(komi) if stones == 0 && komi.hundredths() % 100 == 0 => {
                draft.record.root_mut().set_komi(komi + Score::from_halves(1));
            }
            Ok(komi) => draft.record.root_mut().set_komi(komi),
            Err(_) => skip_line(self.komi, findings),
        }
        // A tally of the players' earlier games may follow.
        let written = self.result.split(">>").next().unwrap_or_default().trim_end();
        match parse_result(written) {
            Some(result) => draft.record.set_result(result),
            None => draft.record.set_info("RE", written),
        }
        match self.is_old {
            true => draft.set_date(self.date.split('-')),
            false => {
                draft.set_date([0..4, 4..6, 6..8].map(|part| self.date.get(part).unwrap_or("")))
            }
        }
        draft.record.set_info("EV", self.title);
        draft.record.set_info("PC", self.site);
        draft.give_handicap(stones, self.handicap.offset)
    }
}
