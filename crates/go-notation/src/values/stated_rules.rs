//! What `RU` says: a name, perhaps with a remark, or KataGo's list of choices.

use go_core::{Counting, KoRule, Rules, Score};

use super::rule_choices::with_choice;
use super::rule_set::RuleSet;

/// Rules to state or to play under: any [`Rules`], or a [`RuleSet`], whose name is then kept, since
/// some sets differ in nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedRules {
    /// `None` where no name covers the choices.
    named: Option<RuleSet>,
    pub(crate) rules: Rules,
}

impl From<Rules> for StatedRules {
    fn from(rules: Rules) -> Self {
        Self { named: None, rules }
    }
}

impl From<RuleSet> for StatedRules {
    fn from(named: RuleSet) -> Self {
        Self { named: Some(named), rules: named.rules() }
    }
}

impl StatedRules {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let named = |named: RuleSet| match remarks_on_a_button(text) {
            true => Self { named: None, rules: with_button(named.rules()) },
            false => named.into(),
        };
        if let Ok(whole) = text.parse() {
            return Some(named(whole));
        }
        let text = text.to_lowercase();
        if text.replace(['-', '_', ' '], "") == "ancientterritory" {
            let rules = Rules::STONE_SCORING.with_counting(Counting::Territory);
            return Some(Self { named: None, rules });
        }
        spelt_out(&text).or_else(|| Some(named(name_before_remark(&text)?)))
    }

    pub(crate) fn rule_set(self) -> RuleSet {
        self.named.unwrap_or_else(|| RuleSet::nearest(self.rules))
    }
}

/// `Chinese, Pair Go`, `New Zealand 2020`. Two letters may be any word: `Ko: simple`.
fn name_before_remark(text: &str) -> Option<RuleSet> {
    let ends = text.match_indices(|between: char| !between.is_alphabetic()).map(|(end, _)| end);
    ends.take(4).map(|end| &text[..end]).find_map(|name| {
        let is_clear = name.trim_end_matches(|mark: char| !mark.is_alphabetic()).len() > 2
            || matches!(name, "nz" | "jp" | "cn");
        name.parse().ok().filter(|_| is_clear)
    })
}

/// `aga-button`, `Chinese (with button)`, but not `AGA, no button`.
fn remarks_on_a_button(text: &str) -> bool {
    text.as_bytes().windows(6).any(|word| word.eq_ignore_ascii_case(b"button"))
        && !["no button", "without"].iter().any(|denial| text.to_lowercase().contains(denial))
}

/// The button breaks ties, so the komi needs no half point.
fn with_button(rules: Rules) -> Rules {
    let komi = rules.usual_komi(0) - rules.usual_komi(1);
    rules.with_button(true).with_usual_komi(komi)
}

/// KataGo's keys, each before any that it starts with.
const KEYS: [&str; 12] = [
    "komi",
    "ko",
    "scoring",
    "score",
    "tax",
    "suicide",
    "sui",
    "hasbutton",
    "button",
    "whitehandicapbonus",
    "whb",
    "friendlypassok",
];
const VALUES: [&str; 15] = [
    "simple",
    "spight",
    "positional",
    "situational",
    "area",
    "territory",
    "none",
    "seki",
    "all",
    "true",
    "false",
    "n-1",
    "n",
    "0",
    "1",
];

/// `koSIMPLEscoreAREAtaxNONEsui0whbN`, or the same as JSON. What it leaves out is as in KataGo.
fn spelt_out(text: &str) -> Option<StatedRules> {
    let bare = text.replace(|mark: char| mark.is_whitespace() || "{}\"':,=".contains(mark), "");
    let bare = bare.replace("fpok", "friendlypassok");
    let (mut rules, mut has_button) = (Rules::TROMP_TAYLOR.with_dead_stone_removal(true), false);
    let (mut rest, mut says_how_to_count, mut tax) = (bare.as_str(), false, None);
    while !rest.is_empty() {
        let key = take_word(&mut rest, &KEYS)?;
        if key == "komi" {
            rest = rest
                .trim_start_matches(|digit: char| digit.is_ascii_digit() || "-.".contains(digit));
            continue;
        }
        let value = take_word(&mut rest, &VALUES)?;
        match key {
            // Spight's rule lets a board come back after a pass, which either superko would refuse.
            "ko" if value == "spight" => rules = rules.with_ko_rule(KoRule::Simple),
            "ko" => rules = with_choice(rules, "ko", value)?,
            "scoring" | "score" => {
                (rules, says_how_to_count) = (with_choice(rules, "counting", value)?, true)
            }
            "suicide" | "sui" => rules = with_choice(rules, "suicide", value)?,
            "whitehandicapbonus" | "whb" => rules = with_choice(rules, "compensation", value)?,
            "tax" => tax = Some(value),
            "hasbutton" | "button" => has_button = matches!(value, "1" | "true"),
            _ => {}
        }
    }
    let by_territory = rules.counting() == Counting::Territory;
    let tax = tax.unwrap_or(if by_territory { "seki" } else { "none" });
    rules = rules.with_seki_eyes(tax == "none").with_group_tax(tax == "all");
    if by_territory {
        rules = rules.with_usual_komi(Score::from_halves(13));
    }
    if has_button {
        rules = with_button(rules);
    }
    says_how_to_count.then_some(StatedRules { named: None, rules })
}

fn take_word(rest: &mut &str, words: &[&'static str]) -> Option<&'static str> {
    let word = words.iter().find(|&word| rest.starts_with(word))?;
    *rest = &rest[word.len()..];
    Some(word)
}
