//! Pandanet's UGF and UGI: a `[Header]` of keys and values, then `[Data]` with a move a line.

use go_core::{Color, Move, Outcome, PointSet, Size};

use super::draft::{Draft, Reading, skip_line};
use crate::coordinates::{by_color, parse_size};
use crate::property::{MOVE, RANK};
use crate::record::Record;
use crate::text::{Excerpt, Fault, Findings, TextLine, WarningKind, first_game_length, lines};
use crate::values::{RuleSet, parse_komi, parse_result};

const HEADER: &str = "[Header]";
const DATA: &str = "[Data]";

pub(super) fn recognizes(text: &str) -> bool {
    [HEADER, DATA].iter().all(|name| lines(text).any(|line| line.text.eq_ignore_ascii_case(name)))
}

pub(super) fn read(text: &str, findings: &mut Findings) -> Reading {
    let length = first_game_length(text, |line| line.eq_ignore_ascii_case(HEADER));
    Reading { length, record: read_game(&text[..length], findings) }
}

fn is_heading(line: &TextLine<'_>) -> bool {
    line.text.starts_with('[') && line.text.ends_with(']')
}

/// The lines of a section that are not blank.
fn section<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = TextLine<'a>> {
    let below = lines(text).skip_while(move |line| !line.text.eq_ignore_ascii_case(name)).skip(1);
    below.take_while(|line| !is_heading(line)).filter(|line| !line.text.is_empty())
}

fn read_game(text: &str, findings: &mut Findings) -> Result<Record, Fault> {
    let header = Header(text);
    let size = header.line("Size").map(|line| parse_size(line.text, line.offset));
    let size = size.transpose()?.unwrap_or(Size::STANDARD);
    let mut draft = Draft::new(text, size);
    header.describe(&mut draft);

    let counts_from_bottom = header.item("CoordinateType", 0).eq_ignore_ascii_case("IGS");
    let mut handicap = PointSet::new();
    for line in section(text, DATA) {
        match parse_move(line.text, size, counts_from_bottom) {
            Some((Color::Black, Move::Place(point), 0)) if draft.moves() == 0 => {
                handicap.insert(point);
            }
            Some((_, _, 0)) | None => skip_line(line, findings),
            Some((color, play, _)) => draft.play(color, play, line.offset)?,
        }
    }
    if !handicap.is_empty() {
        draft.record.root_mut().put_setup(handicap.iter().map(|point| (point, Some(Color::Black))));
        if (2..size.area()).contains(&handicap.len()) {
            draft.record.set_info("HA", &handicap.len().to_string());
        }
    } else if let (Some(line), Ok(stones @ 2..)) =
        (header.line("Hdcp"), header.item("Hdcp", 0).parse())
        && matches!(draft.record.moves().next(), Some((Color::White, _)))
    {
        draft.give_handicap(stones, line.offset)?;
        let message = format!("put the {stones} handicap stones on the fixed points");
        findings.add(WarningKind::HandicapWithoutStones, line.offset, message);
    }
    report_other_sections(text, findings);
    Ok(draft.record)
}

/// The player, the move and its number, from a line such as `QP,B1,1,0`.
fn parse_move(line: &str, size: Size, counts_from_bottom: bool) -> Option<(Color, Move, usize)> {
    let mut items = line.split(',').map(str::trim);
    let &[column @ b'A'..=b'Z', row @ b'A'..=b'Z'] = items.next()?.as_bytes() else { return None };
    let player = items.next()?;
    let color = Color::ALL.into_iter().find(|&color| player.starts_with(by_color(color, MOVE)))?;
    let (column, row) = (usize::from(column - b'A'), usize::from(row - b'A'));
    let row = if counts_from_bottom { size.height().checked_sub(row + 1) } else { Some(row) };
    let play = row.and_then(|row| size.point(column, row)).map_or(Move::Pass, Move::Place);
    Some((color, play, items.next()?.parse().ok()?))
}

fn report_other_sections(text: &str, findings: &mut Findings) {
    let filled = lines(text).filter(|line| !line.text.is_empty());
    for (line, next) in filled.clone().zip(filled.skip(1)) {
        let is_read = [HEADER, DATA].iter().any(|name| line.text.eq_ignore_ascii_case(name));
        if is_heading(&line) && !is_heading(&next) && !is_read {
            let message = format!("left out the section {}", Excerpt(line.text));
            findings.add(WarningKind::Unsupported, line.offset, message);
        }
    }
}

#[derive(Clone, Copy)]
struct Header<'a>(&'a str);

impl<'a> Header<'a> {
    /// What follows `key=`, unless it is blank.
    fn line(self, key: &str) -> Option<TextLine<'a>> {
        section(self.0, HEADER).find_map(|line| {
            let (name, value) = line.text.split_once('=')?;
            let is_wanted = name.trim().eq_ignore_ascii_case(key) && !value.is_empty();
            is_wanted.then(|| TextLine { text: value.trim(), ..line })
        })
    }

    /// One of the values that commas part, or nothing.
    fn item(self, key: &str, index: usize) -> &'a str {
        self.line(key).and_then(|line| line.text.split(',').nth(index)).unwrap_or_default().trim()
    }

    fn describe(self, draft: &mut Draft) {
        for color in Color::ALL {
            let key = by_color(color, ["PlayerB", "PlayerW"]);
            draft.record.set_player_name(color, self.item(key, 0));
            draft.record.set_info(by_color(color, RANK), self.item(key, 1));
        }
        if let Some(komi) = parse_komi(self.item("Hdcp", 1)) {
            draft.record.root_mut().set_komi(komi);
        }
        match self.item("Rule", 0).parse::<RuleSet>() {
            Ok(rules) => draft.record.root_mut().set_rules(rules),
            Err(_) => draft.record.set_info("RU", self.item("Rule", 0)),
        }
        if let Some(result) = self.result() {
            draft.record.set_result(result);
        }
        draft.set_date(self.item("Date", 0).split(['/', '-']));
        // The first item of a title is the year.
        let event = Some(self.item("Title", 1)).filter(|event| !event.is_empty());
        draft.record.set_info("EV", event.unwrap_or(self.item("Title", 0)));
        draft.record.set_info("PC", self.item("Place", 0));
        draft.record.set_info("GC", self.line("Comment").map_or("", |line| line.text));
    }

    fn result(self) -> Option<Outcome> {
        // C is for chuuoshi, a win by resignation.
        let how = Some(self.item("Winner", 1)).filter(|&how| how != "C").unwrap_or("R");
        parse_result(&format!("{}+{how}", self.item("Winner", 0)))
    }
}
