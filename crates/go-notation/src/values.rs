//! What the game information says: komi, results and rules.

mod komi;
mod result;
mod rule_choices;
mod rule_set;
mod stated_rules;

pub(crate) use komi::format_komi;
pub use komi::parse_komi;
pub(crate) use result::{
    format_exact_result, is_exact, parse_result_in_points, parse_short_result,
};
pub use result::{format_result, parse_result};
pub(crate) use rule_choices::{differences, katago_json, with_choice};
pub use rule_set::{ParseRuleSetError, RuleSet};
pub use stated_rules::StatedRules;
