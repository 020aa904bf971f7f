//! Tygem's GIB: fields between `\HS` and `\HE`, then a command on each line up to `\GE`.

use go_core::{Color, Move, Outcome, Score, Size, WinBy};

use super::draft::{Draft, Reading, pass_if_off_board, skip_line};
use crate::coordinates::{by_color, parse_size};
use crate::property::RANK;
use crate::record::Record;
use crate::text::{Fault, Findings, TextLine, WarningKind, first_game_length, lines};

pub(super) fn recognizes(text: &str) -> bool {
    lines(text).any(|line| matches!(line.text, "\\HS" | "\\GS"))
}

pub(super) fn read(text: &str, findings: &mut Findings) -> Reading {
    let length = first_game_length(text, |line| line == "\\HS");
    Reading { length, record: read_game(&text[..length], findings) }
}

fn read_game(text: &str, findings: &mut Findings) -> Result<Record, Fault> {
    let body = lines(text).find(|line| line.text == "\\GS").map_or(text.len(), |line| line.offset);
    let header = Header(&text[..body]);
    let size = match header.item("GAMEINFOMAIN", "LINE").filter(|&side| side != "0") {
        Some(side) => parse_size(side, text.find("LINE:").unwrap_or(0))?,
        None => Size::STANDARD,
    };
    let mut draft = Draft::new(text, size);
    header.describe(&mut draft);
    for line in lines(text).filter(|line| line.offset > body) {
        if line.text == "\\GE" {
            return Ok(draft.record);
        }
        run_command(line, &mut draft, findings)?;
    }
    findings.add(WarningKind::CutShort, text.len(), "the input ends before the closing \\GE");
    Ok(draft.record)
}

fn run_command(
    line: TextLine<'_>,
    draft: &mut Draft,
    findings: &mut Findings,
) -> Result<(), Fault> {
    let mut words = line.text.split_ascii_whitespace();
    let command = words.next();
    let mut arguments = words.skip(2).map(|word| word.parse::<usize>().ok());
    match (command, [(); 3].map(|()| arguments.next().flatten())) {
        (Some("INI"), [Some(stones), ..]) if draft.moves() == 0 => {
            draft.give_handicap(stones, line.offset)
        }
        (Some("STO"), [Some(player @ (1 | 2)), Some(column), Some(row)]) => {
            let play = pass_if_off_board(draft.record.size(), (column, row), line, findings);
            draft.play(Color::ALL[player - 1], play, line.offset)
        }
        (Some("SKI"), _) => draft.play(draft.to_move(), Move::Pass, line.offset),
        (Some("INI" | "STO"), _) => {
            skip_line(line, findings);
            Ok(())
        }
        _ => Ok(()),
    }
}

#[derive(Clone, Copy)]
struct Header<'a>(&'a str);

impl<'a> Header<'a> {
    /// The value in `\[KEY=value\]`, unless it is blank.
    fn field(self, key: &str) -> Option<&'a str> {
        let mut fields = self.0.split("\\[").skip(1);
        let value = fields.find_map(|field| field.strip_prefix(key)?.strip_prefix('='))?;
        Some(value.split("\\]").next()?.trim()).filter(|value| !value.is_empty())
    }

    /// The value in a field that lists `KEY:value,` pairs.
    fn item(self, field: &str, key: &str) -> Option<&'a str> {
        let mut items = self.field(field)?.split(',');
        let value = items.find_map(|item| item.trim().strip_prefix(key)?.strip_prefix(':'))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    /// An item of `GAMEINFOMAIN`, which may also be a field of its own, or a letter of `GAMETAG`.
    fn main_item(self, key: &str, letter: char) -> Option<&'a str> {
        let own = self.item("GAMEINFOMAIN", key).or_else(|| self.field(&format!("GAME{key}")));
        own.or_else(|| self.tag(letter))
    }

    /// The number after a letter in `S0,R0,D0,G65,W1,Z35`.
    fn tag(self, letter: char) -> Option<&'a str> {
        let mut values =
            self.field("GAMETAG")?.split(',').filter_map(|item| item.trim().strip_prefix(letter));
        values.find(|value| value.starts_with(|first: char| first.is_ascii_digit() || first == '-'))
    }

    fn tenths(self, key: &str, letter: char) -> Option<Score> {
        let written = self.main_item(key, letter)?;
        written.parse::<i32>().ok().map(|tenths| Score::from_hundredths(10 * i64::from(tenths)))
    }

    fn describe(self, draft: &mut Draft) {
        for color in Color::ALL {
            let (name, rank) = self.player(color);
            draft.record.set_player_name(color, name);
            draft.record.set_info(by_color(color, RANK), &rank);
        }
        if let Some(komi) = self.tenths("GONGJE", 'G') {
            draft.record.root_mut().set_komi(komi);
        }
        if let Some(result) = self.result() {
            draft.record.set_result(result);
        }
        let date = self
            .item("GAMEINFOSUB", "GDATE")
            .or(self.field("GAMEDATE"))
            .or(self.tag('C'))
            .unwrap_or_default();
        draft.set_date(
            date.split(|between: char| !between.is_ascii_digit()).filter(|part| !part.is_empty()),
        );
        for (name, field, item) in [("EV", "GAMENAME", "GNAME"), ("PC", "GAMEPLACE", "GPLC")] {
            let text = self.field(field).or(self.item("GAMEINFOSUB", item));
            draft.record.set_info(name, text.unwrap_or_default());
        }
        draft.record.set_info("GC", self.field("GAMECOMMENT").unwrap_or_default());
    }

    fn player(self, color: Color) -> (&'a str, String) {
        if let Some(both) = self.field(by_color(color, ["GAMEBLACKNAME", "GAMEWHITENAME"])) {
            let split = both.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
            let (name, rank) = split.unwrap_or((both, ""));
            return (name.trim_end(), rank.to_owned());
        }
        let letter = by_color(color, ["B", "W"]);
        let item = |key| self.item(&format!("{letter}USERINFO"), &format!("{letter}{key}"));
        let rank = match item("LV").and_then(|level| level.parse::<u8>().ok()) {
            Some(level @ 0..=17) => format!("{}K", 18 - level),
            Some(level @ 18..=26) => format!("{}D", level - 17),
            _ => String::new(),
        };
        (item("ID").or(item("NICK")).unwrap_or_default(), rank)
    }

    fn result(self) -> Option<Outcome> {
        let on_points = self.tenths("ZIPSU", 'Z').filter(|&lead| lead > Score::ZERO);
        let on_points = on_points.map_or(WinBy::Unspecified, WinBy::Points);
        Some(match self.main_item("GRLT", 'W')? {
            "0" => Outcome::Win(Color::Black, on_points),
            "1" => Outcome::Win(Color::White, on_points),
            "3" => Outcome::Win(Color::Black, WinBy::Resignation),
            "4" => Outcome::Win(Color::White, WinBy::Resignation),
            "7" => Outcome::Win(Color::Black, WinBy::Time),
            "8" => Outcome::Win(Color::White, WinBy::Time),
            _ => return None,
        })
    }
}
