//! The stored form of [`Rules`].

use serde::{Deserialize, Serialize};

use crate::{Counting, HandicapCompensation, KoRule, Rules, Score};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
pub(super) struct RulesForm {
    ko_rule: KoRule,
    suicide: bool,
    counting: CountingForm,
    seki_eyes: bool,
    pass_stones: bool,
    white_passes_last: bool,
    dead_stone_removal: bool,
    handicap_compensation: HandicapCompensation,
    usual_komi: Score,
}

/// The rarer choices are a variant, not fields of their own: formats that name no fields, such as
/// postcard and bincode, can read old data after a variant is added, but not after a field is.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Counting", rename_all = "snake_case", deny_unknown_fields)]
enum CountingForm {
    Territory,
    Area,
    Adjusted { counting: Counting, group_tax: bool, black_wins_ties: bool },
    WithButton { counting: Counting, group_tax: bool, black_wins_ties: bool },
}

impl RulesForm {
    pub(super) fn of(rules: &Rules) -> Self {
        let (group_tax, black_wins_ties) = (rules.has_group_tax(), rules.black_wins_ties());
        let counting = match rules.counting() {
            counting if rules.has_button() => {
                CountingForm::WithButton { counting, group_tax, black_wins_ties }
            }
            counting if *rules != unadjusted(*rules) => {
                CountingForm::Adjusted { counting, group_tax, black_wins_ties }
            }
            Counting::Territory => CountingForm::Territory,
            Counting::Area => CountingForm::Area,
        };
        Self {
            ko_rule: rules.ko_rule(),
            suicide: rules.allows_suicide(),
            counting,
            seki_eyes: rules.counts_seki_eyes(),
            pass_stones: rules.has_pass_stones(),
            white_passes_last: rules.white_passes_last(),
            dead_stone_removal: rules.removes_dead_stones(),
            handicap_compensation: rules.handicap_compensation(),
            usual_komi: rules.usual_komi(0),
        }
    }

    pub(super) fn load(self) -> Rules {
        let rules = Rules::CLASSIC
            .with_ko_rule(self.ko_rule)
            .with_suicide(self.suicide)
            .with_seki_eyes(self.seki_eyes)
            .with_pass_stones(self.pass_stones)
            .with_white_passes_last(self.white_passes_last)
            .with_dead_stone_removal(self.dead_stone_removal)
            .with_handicap_compensation(self.handicap_compensation)
            .with_button(matches!(self.counting, CountingForm::WithButton { .. }))
            .with_usual_komi(self.usual_komi);
        match self.counting {
            CountingForm::Territory => unadjusted(rules.with_counting(Counting::Territory)),
            CountingForm::Area => unadjusted(rules.with_counting(Counting::Area)),
            CountingForm::Adjusted { counting, group_tax, black_wins_ties }
            | CountingForm::WithButton { counting, group_tax, black_wins_ties } => rules
                .with_counting(counting)
                .with_group_tax(group_tax)
                .with_black_wins_ties(black_wins_ties),
        }
    }
}

/// What a form means if it does not say: no tax, and a tie is a draw unless the other choices are
/// Ing's. So [`Rules::ING`] loads as itself, whichever release stored it.
fn unadjusted(rules: Rules) -> Rules {
    let rules = rules.with_group_tax(false);
    rules.with_black_wins_ties(rules.with_black_wins_ties(true) == Rules::ING)
}
