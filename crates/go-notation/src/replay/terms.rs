//! The rules, komi and handicap that a line is played under, whether stated or not.

use go_core::{Outcome, Rules, Score};

use super::options::{Provenance, ReplayOptions};
use crate::record::{GameInfo, Node, Record};

/// Even games had no komi before the first Honinbo tournament.
const FIRST_YEAR_OF_KOMI: u16 = 1939;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Terms {
    pub(super) rules: Rules,
    pub(super) rules_provenance: Provenance,
    pub(super) komi: Score,
    pub(super) komi_provenance: Provenance,
    /// 0, or 2 and more.
    pub(super) handicap: usize,
}

impl Terms {
    /// Those of the game that passes through a node.
    pub(super) fn of(node: Node<'_>, options: &ReplayOptions) -> Self {
        let info = node.info();
        let handicap =
            info.handicap().or_else(|| node.record().root().unstated_handicap()).unwrap_or(0);
        let (rules, rules_provenance) =
            Provenance::choose(options.rules.map(|stated| stated.rules), info.rules(), || {
                Rules::CLASSIC
            });
        let (komi, komi_provenance) = Provenance::choose(options.komi, info.komi(), || {
            likely_komi(&info, rules.usual_komi(handicap))
        });
        // A handicap of 1 only lowers the komi: there is no stone to make up for.
        let handicap = if handicap > 1 { handicap } else { 0 };
        Self { rules, rules_provenance, komi, komi_provenance, handicap }
    }
}

/// The usual komi, unless the record shows that there can have been none.
fn likely_komi(info: &GameInfo<'_>, usual: Score) -> Score {
    let is_whole = |points: Score| points.hundredths() % 100 == 0;
    let had_none = match info.result().and_then(Outcome::margin) {
        Some(margin) => is_whole(margin) && !is_whole(usual),
        None => info.year().is_some_and(|year| year < FIRST_YEAR_OF_KOMI),
    };
    if had_none { Score::ZERO } else { usual }
}

/// Whether any game information stands below a fork.
pub(super) fn has_several_games(record: &Record) -> bool {
    let first_fork = || record.main_line().find(|node| node.is_fork());
    record.tree.has_late_info()
        && first_fork().is_some_and(|fork| fork.subtree().skip(1).any(Node::has_info))
}
