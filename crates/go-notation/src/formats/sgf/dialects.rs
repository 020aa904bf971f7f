//! What particular servers and editors mean by their game information, rewritten as standard SGF.

use std::fmt;

use go_core::{Color, Move, Outcome, Score, WinBy};

use super::scanner::Scanner;
use crate::formats::handicap::{likely_handicap, missing_handicap, put_handicap};
use crate::property::{Property, aside_name};
use crate::record::{NodeId, NodeMut, Record};
use crate::text::{Excerpt, Findings, WarningKind, has_odd_quarter};
use crate::values::{
    StatedRules, format_result, is_exact, parse_komi, parse_result, parse_result_in_points,
    parse_short_result,
};

const FOX: &str = "foxwq";

pub(super) fn mend(record: &mut Record, findings: &mut Findings) {
    let (mut writer, mut has_misplaced_info, mut clock_items) = (Writer::Other, false, 0);
    // The usual spellings need no second look.
    let (mut has_odd_result, mut has_odd_rules) =
        (record.tree.has_late_info(), record.tree.has_late_info());
    for property in record.root().properties() {
        match property.name() {
            "RE" => has_odd_result |= !is_usual_result(property.raw_value()),
            "RU" => has_odd_rules |= !matches!(property.raw_value(), "Japanese" | "Chinese"),
            "AP" => writer = Writer::of(property),
            "TC" | "TT" => clock_items += 1,
            "KO" | "TE" | "RD" => has_misplaced_info = true,
            "GM" => has_misplaced_info |= !matches!(property.raw_value(), "1" | "+1"),
            _ => {}
        }
    }
    // Fox's older files name only the library that wrote them, but no one else has its clock.
    if clock_items == 2 && writer == Writer::GnuGo {
        writer = Writer::Fox;
    }
    let mut mender = Mender { record, findings };
    if matches!(writer, Writer::Fox | Writer::FoxCopier) {
        mender.mend_fox_komi(writer);
        mender.mend_fox_result();
    }
    if has_misplaced_info {
        mender.take_komi_from("KO");
        mender.mend_game_number();
        mender.rename("TE", "EV");
        mender.rename("RD", "DT");
    }
    mender.place_handicap(writer);
    if has_odd_result {
        mender.check_result();
    }
    if has_odd_rules {
        mender.check_rules();
    }
}

fn is_usual_result(raw: &str) -> bool {
    parse_short_result(raw)
        .is_some_and(|result| result.margin().is_none_or(|margin| margin.hundredths() % 50 == 0))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Writer {
    Fox,
    /// A program that republishes Fox's games, with its placeholder komi.
    FoxCopier,
    GnuGo,
    Other,
}

impl Writer {
    fn of(application: Property<'_>) -> Self {
        let is_named = |name| application.raw_values().any(|value| value.starts_with(name));
        let known = [(FOX, Self::Fox), ("YuanYu", Self::FoxCopier), ("GNU Go", Self::GnuGo)];
        known
            .into_iter()
            .find(|&(name, _)| is_named(name))
            .map_or(Self::Other, |(_, writer)| writer)
    }
}

pub(super) fn is_fox(application: Property<'_>) -> bool {
    application.raw_value().starts_with(FOX)
}

struct Mender<'a> {
    record: &'a mut Record,
    findings: &'a mut Findings,
}

impl Mender<'_> {
    fn warn(
        &mut self,
        kind: WarningKind,
        (node, name): (NodeId, &str),
        message: impl fmt::Display,
    ) {
        let (tree, findings) = (&self.record.tree, &mut Findings::default());
        let at = tree.origin_of(node, |_| true).unwrap_or(0);
        let entries = Scanner { text: &tree.source, at, findings, has_renamed: false }.entries();
        let place =
            entries.iter().find(|entry| entry.name == name).map_or(at, |entry| entry.offset);
        self.findings.add(kind, place, message);
    }

    fn root_value(&self, name: &str) -> Option<String> {
        self.record.root().property(name).map(|property| property.value().trim().to_owned())
    }

    fn mend_fox_komi(&mut self, writer: Writer) {
        let Some((node, written)) = self.record.find_info("KM") else { return };
        if written == "50" && writer == Writer::Fox {
            self.warn(WarningKind::Komi, (node, "KM"), "read Fox's komi of 50 as 0.5");
            self.record.root_mut().set_komi(Score::from_halves(1));
        } else if written == "0" && self.is_even_game() {
            let message = "Fox writes a komi of 0 in even games, so the true komi is unknown";
            self.warn(WarningKind::UnstatedKomi, (node, "KM"), message);
            self.record.set_info("KM", "");
        }
    }

    /// Fox may give a handicap as Black's moves, with or without passes by White between them.
    /// Its `HA[1]` is a game with no komi, unless the result has half a point.
    fn is_even_game(&self) -> bool {
        let reply = self.record.moves().nth(1);
        let result = self.record.info().result_text().and_then(|written| parse_result(&written));
        let has_half = result
            .and_then(Outcome::margin)
            .is_some_and(|margin| margin.hundredths().abs() % 100 == 50);
        self.record.info().handicap().is_none_or(|stones| stones == 0 || (stones == 1 && has_half))
            && self.record.root().opening_board().stones(Color::Black).is_empty()
            && !matches!(reply, Some((Color::Black, _) | (_, Move::Pass)))
    }

    fn mend_fox_result(&mut self) {
        let Some((node, written)) =
            self.record.find_info("RE").map(|(node, text)| (node, text.into_owned()))
        else {
            return;
        };
        if let Some(Outcome::Win(winner, WinBy::Points(code))) = parse_short_result(&written)
            && (1..=3).contains(&code.hundredths())
            && !is_exact(&written)
        {
            let message =
                format!("Fox's {code} marks a win without a count: took it for a resignation");
            self.warn(WarningKind::OddValue, (node, "RE"), message);
            self.record.set_result(Outcome::Win(winner, WinBy::Resignation));
            NodeMut::new(self.record, node).put_text(&aside_name("RE"), &written);
        }
    }

    /// Takes a root property for the komi if that is missing, and says whether it did.
    fn take_komi_from(&mut self, name: &str) -> bool {
        let komi = self.root_value(name).as_deref().and_then(parse_komi);
        let Some(komi) = komi.filter(|_| self.record.komi().is_none()) else { return false };
        self.warn(
            WarningKind::Komi,
            (NodeId::ROOT, name),
            format!("read {name} as a komi of {komi}"),
        );
        self.record.root_mut().remove_property(name);
        self.record.root_mut().set_komi(komi);
        true
    }

    /// Some collections have the komi where the number of the game should be.
    fn mend_game_number(&mut self) {
        let Some(written) = self.root_value("GM").filter(|written| written.parse() != Ok(1_u8))
        else {
            return;
        };
        let is_komi = written.parse().is_ok_and(|number: Score| number != Score::from_points(1));
        if !(is_komi && self.take_komi_from("GM")) {
            let message = format!("read {} in GM as 1, which is Go", Excerpt(&written));
            self.warn(WarningKind::OddValue, (NodeId::ROOT, "GM"), message);
        }
    }

    /// Moves a root property to its standard name, if that is free.
    fn rename(&mut self, private: &str, standard: &str) {
        // In standard SGF, TE is 1 or 2 and marks a tesuji.
        let value = self.root_value(private).filter(|value| value.len() > 1);
        if let Some(value) = value.filter(|_| self.record.find_info(standard).is_none()) {
            let message = format!("read {private} as {standard}");
            self.warn(WarningKind::PropertyName, (NodeId::ROOT, private), message);
            self.record.root_mut().remove_property(private);
            self.record.set_info(standard, &value);
        }
    }

    fn place_handicap(&mut self, writer: Writer) {
        let Some(stones) = missing_handicap(self.record) else { return };
        let is_old_fox = writer == Writer::Fox
            && self.record.root().info().year().is_some_and(|year| year < 2018);
        let message = match likely_handicap(self.record, stones, is_old_fox) {
            Ok(Some(points)) => {
                put_handicap(self.record, &points);
                format!("put the {stones} handicap stones on the fixed points")
            }
            Ok(None) => {
                "the handicap stones are missing, and the moves do not allow the fixed points"
                    .to_owned()
            }
            Err(error) => format!("the handicap stones are missing, and {error}"),
        };
        let node = self.record.find_info("HA").map_or(NodeId::ROOT, |(node, _)| node);
        self.warn(WarningKind::HandicapWithoutStones, (node, "HA"), message);
    }

    fn check_result(&mut self) {
        let Some((node, written)) = self.record.find_info("RE") else { return };
        let Some(outcome) = parse_result_in_points(&written) else {
            if written != "?" {
                let message = format!("the result {} is not understood", Excerpt(&written));
                self.warn(WarningKind::UnknownResult, (node, "RE"), message);
            }
            return;
        };
        let in_points = parse_result(&written).unwrap_or(outcome);
        // Only a komi in quarters would explain a margin in quarters.
        if in_points != outcome
            && !self.record.komi().is_some_and(|komi| has_odd_quarter(komi.abs()))
        {
            let message = format!("read {} as {}", Excerpt(&written), format_result(in_points));
            self.warn(WarningKind::MarginInStones, (node, "RE"), message);
            self.record.set_result(in_points);
        }
    }

    fn check_rules(&mut self) {
        let Some((node, written)) = self.record.find_info("RU") else { return };
        if StatedRules::parse(&written).is_none() {
            let message = format!("the rules {} are not known", Excerpt(&written));
            self.warn(WarningKind::UnknownRules, (node, "RU"), message);
        }
    }
}
