//! Each choice of [`Rules`] by name, as saved records and KataGo spell them.

use go_core::{Counting, HandicapCompensation, KoRule, Rules};

const KO: [(KoRule, &str); 3] = [
    (KoRule::Simple, "simple"),
    (KoRule::Positional, "positional"),
    (KoRule::Situational, "situational"),
];
const COUNTING: [(Counting, &str); 2] =
    [(Counting::Area, "area"), (Counting::Territory, "territory")];
const COMPENSATION: [(HandicapCompensation, &str); 3] = [
    (HandicapCompensation::None, "0"),
    (HandicapCompensation::EveryStone, "n"),
    (HandicapCompensation::AllButFirst, "n-1"),
];
const SWITCH: [(bool, &str); 4] = [(true, "true"), (false, "false"), (true, "1"), (false, "0")];

fn word<T: PartialEq>(table: &[(T, &str)], value: T) -> String {
    table.iter().find(|entry| entry.0 == value).map_or("", |entry| entry.1).to_owned()
}

fn meaning<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
    table.iter().find(|entry| entry.1 == word).map(|entry| entry.0)
}

/// Records store these names, so none may ever change.
fn choices(rules: Rules) -> [(&'static str, String); 12] {
    [
        ("ko", word(&KO, rules.ko_rule())),
        ("suicide", word(&SWITCH, rules.allows_suicide())),
        ("counting", word(&COUNTING, rules.counting())),
        ("seki-eyes", word(&SWITCH, rules.counts_seki_eyes())),
        ("group-tax", word(&SWITCH, rules.has_group_tax())),
        ("pass-stones", word(&SWITCH, rules.has_pass_stones())),
        ("white-passes-last", word(&SWITCH, rules.white_passes_last())),
        ("dead-stone-removal", word(&SWITCH, rules.removes_dead_stones())),
        ("black-wins-ties", word(&SWITCH, rules.black_wins_ties())),
        ("compensation", word(&COMPENSATION, rules.handicap_compensation())),
        ("usual-komi", rules.usual_komi(0).to_string()),
        ("button", word(&SWITCH, rules.has_button())),
    ]
}

/// The rules with one choice changed. `None` if the name or the value is unknown.
pub(crate) fn with_choice(rules: Rules, name: &str, value: &str) -> Option<Rules> {
    let switch = meaning(&SWITCH, value);
    Some(match name {
        "ko" => rules.with_ko_rule(meaning(&KO, value)?),
        "suicide" => rules.with_suicide(switch?),
        "counting" => rules.with_counting(meaning(&COUNTING, value)?),
        "seki-eyes" => rules.with_seki_eyes(switch?),
        "group-tax" => rules.with_group_tax(switch?),
        "pass-stones" => rules.with_pass_stones(switch?),
        "white-passes-last" => rules.with_white_passes_last(switch?),
        "dead-stone-removal" => rules.with_dead_stone_removal(switch?),
        "black-wins-ties" => rules.with_black_wins_ties(switch?),
        "compensation" => rules.with_handicap_compensation(meaning(&COMPENSATION, value)?),
        "usual-komi" => rules.with_usual_komi(value.parse().ok()?),
        "button" => rules.with_button(switch?),
        _ => return None,
    })
}

/// The choices that turn `base` into `rules`.
pub(crate) fn differences(
    rules: Rules,
    base: Rules,
) -> impl Iterator<Item = (&'static str, String)> {
    let pairs = choices(rules).into_iter().zip(choices(base));
    pairs.filter_map(|(own, other)| (own != other).then_some(own))
}

/// The choices that KataGo has, as its JSON.
pub(crate) fn katago_json(rules: Rules) -> String {
    let tax = match (rules.has_group_tax(), rules.counts_seki_eyes()) {
        (true, _) => "ALL",
        (false, false) => "SEKI",
        (false, true) => "NONE",
    };
    let ko = word(&KO, rules.ko_rule()).to_uppercase();
    let scoring = word(&COUNTING, rules.counting()).to_uppercase();
    let bonus = word(&COMPENSATION, rules.handicap_compensation()).to_uppercase();
    let (suicide, leaves_dead) = (rules.allows_suicide(), rules.removes_dead_stones());
    let button = rules.has_button();
    format!(
        r#"{{"ko":"{ko}","scoring":"{scoring}","tax":"{tax}","suicide":{suicide},"whiteHandicapBonus":"{bonus}","hasButton":{button},"friendlyPassOk":{leaves_dead}}}"#
    )
}
