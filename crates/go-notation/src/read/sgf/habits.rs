//! What particular servers and editors mean by their game information, rewritten as standard SGF.

use std::fmt;

use go_core::{Color, Move, Score};

use super::place_of;
use crate::read::draft::place_fixed_handicap;
use crate::sgf::result::parse_result_in_points;
use crate::sgf::{format_result, parse_komi, parse_result};
use crate::warning::{Excerpt, Findings};
use crate::{NodeId, Record, RuleSet, WarningKind, numerals};

pub(super) fn mend(record: &mut Record, source: &str, findings: &mut Findings) {
    let mut mender = Mender { record, source, findings };
    let signs = Signs::of(mender.record);
    if signs.is_from_fox || signs.is_copied_from_fox {
        mender.mend_fox_komi(signs.is_from_fox);
    }
    if signs.has_misplaced_info {
        mender.take_komi_from("KO");
        mender.take_komi_from("GM");
        mender.rename("TE", "EV");
        mender.rename("RD", "DT");
    }
    mender.place_handicap();
    mender.check_result();
    mender.check_rules();
}

/// What one look at the root shows.
#[derive(Default)]
struct Signs {
    is_from_fox: bool,
    is_copied_from_fox: bool,
    has_misplaced_info: bool,
}

impl Signs {
    fn of(record: &Record) -> Self {
        let mut signs = Self::default();
        for property in record.root().properties() {
            let names = |program| property.raw_values().any(|value| value.starts_with(program));
            match property.name() {
                "AP" => {
                    (signs.is_from_fox, signs.is_copied_from_fox) =
                        (names("foxwq"), names("YuanYu"))
                }
                "KO" | "TE" | "RD" => signs.has_misplaced_info = true,
                "GM" => signs.has_misplaced_info |= property.raw_value() != "1",
                _ => {}
            }
        }
        signs
    }
}

struct Mender<'a> {
    record: &'a mut Record,
    source: &'a str,
    findings: &'a mut Findings,
}

impl Mender<'_> {
    fn warn(
        &mut self,
        kind: WarningKind,
        (node, name): (NodeId, &str),
        message: impl fmt::Display,
    ) {
        self.findings.add(kind, place_of(self.record, self.source, node, name), message);
    }

    fn root_value(&self, name: &str) -> Option<String> {
        self.record.root().property(name).map(|property| property.value().trim().to_owned())
    }

    fn mend_fox_komi(&mut self, is_original: bool) {
        let Some((node, written)) = self.record.find_info("KM") else { return };
        if written == "50" && is_original {
            self.warn(WarningKind::Komi, (node, "KM"), "read Fox's komi of 50 as 0.5");
            self.record.set_komi(Score::from_halves(1));
        } else if written == "0" && self.is_even_game() {
            let message = "Fox writes a komi of 0 in even games, so the true komi is unknown";
            self.warn(WarningKind::UnstatedKomi, (node, "KM"), message);
            self.record.set_info("KM", "");
        }
    }

    /// Fox may give a handicap as Black's moves, with or without passes by White between them.
    fn is_even_game(&self) -> bool {
        let opening = self.record.moves().take(2);
        self.record.handicap().unwrap_or(0) < 2
            && !self.starts_with_black_stones()
            && !matches!(opening.last(), Some((_, Move::Pass)))
            && !matches!(self.record.moves().nth(1), Some((Color::Black, _)))
    }

    fn starts_with_black_stones(&self) -> bool {
        for node in self.record.main_line() {
            if node.has_setup() && node.property("AB").is_some() {
                return true;
            }
            if node.play().is_some() {
                break;
            }
        }
        false
    }

    /// Takes a root property for the komi, if that is missing.
    fn take_komi_from(&mut self, name: &str) {
        let written = self.root_value(name).filter(|written| name != "GM" || written.contains('.'));
        let komi = written.as_deref().and_then(parse_komi);
        // GM[1.0] is still the number of the game.
        let komi = komi.filter(|&komi| name != "GM" || komi != Score::from_points(1));
        if let Some(komi) = komi.filter(|_| self.record.komi().is_none()) {
            let message = format_args!("read {name} as a komi of {komi}");
            self.warn(WarningKind::Komi, (NodeId::ROOT, name), message);
            self.record.root_mut().remove_property(name);
            self.record.set_komi(komi);
        }
    }

    /// Moves a root property to its standard name, if that is free.
    fn rename(&mut self, private: &str, standard: &str) {
        // In standard SGF, TE is 1 or 2 and marks a tesuji.
        let value = self.root_value(private).filter(|value| value.len() > 1);
        if let Some(value) = value.filter(|_| self.record.info(standard).is_none()) {
            let message = format_args!("read {private} as {standard}");
            self.warn(WarningKind::PropertyName, (NodeId::ROOT, private), message);
            self.record.root_mut().remove_property(private);
            self.record.set_info(standard, &value);
        }
    }

    fn place_handicap(&mut self) {
        if !matches!(self.record.moves().next(), Some((Color::White, Move::Place(_))))
            || self.starts_with_black_stones()
        {
            return;
        }
        let stones = self.record.handicap().filter(|&stones| stones > 1);
        let (Some(stones), Some((node, _))) = (stones, self.record.find_info("HA")) else { return };
        let message = match place_fixed_handicap(self.record, stones) {
            Ok(()) => format!("put the {stones} handicap stones on the fixed points"),
            Err(error) => format!("the handicap stones are missing, and {error}"),
        };
        self.warn(WarningKind::HandicapWithoutStones, (node, "HA"), message);
    }

    fn check_result(&mut self) {
        let Some((node, written)) = self.record.find_info("RE") else { return };
        let written = written.into_owned();
        match parse_result_in_points(&written) {
            None if written == "?" => {}
            None => {
                let message = format_args!("the result {} is not understood", Excerpt(&written));
                self.warn(WarningKind::UnknownResult, (node, "RE"), message);
            }
            Some(outcome) => {
                let is_odd = |amount: Option<Score>| {
                    amount.is_some_and(|amount| numerals::has_odd_quarter(amount.abs()))
                };
                if is_odd(outcome.margin()) && !is_odd(self.record.komi()) {
                    let in_points = parse_result(&written).unwrap_or(outcome);
                    let message =
                        format_args!("read {} as {}", Excerpt(&written), format_result(in_points));
                    self.warn(WarningKind::MarginInStones, (node, "RE"), message);
                    self.record.set_result(in_points);
                }
            }
        }
    }

    fn check_rules(&mut self) {
        let Some((node, written)) = self.record.find_info("RU") else { return };
        if written.parse::<RuleSet>().is_err() {
            let message = format!("the rules {} are not known", Excerpt(&written));
            self.warn(WarningKind::UnknownRules, (node, "RU"), message);
        }
    }
}
