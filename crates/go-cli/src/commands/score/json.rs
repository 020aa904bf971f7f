//! A count as JSON. Programs read these keys, so they are only ever added to.

use std::collections::BTreeMap;

use go_core::{Color, PointSet, Score};
use go_notation::{Provenance, Replay, RuleSet, gtp, sgf};
use go_score::{Certainty, Life, Scoring, Verdict};
use serde::Serialize;
use serde_json::{Value, json};

use super::marking::MarkSource;
use crate::json::{self, ByColor, Play, Points};
use crate::view::count::alternative;

#[derive(Serialize)]
pub(super) struct Scored {
    rules: &'static str,
    rules_assumed: bool,
    komi: Points,
    komi_assumed: bool,
    marks: MarkSource,
    added_moves: Vec<Play>,
    dead: Vec<String>,
    seki: Vec<String>,
    unsure: Vec<String>,
    unsettled: Vec<String>,
    unread: Vec<String>,
    black_territory: Vec<String>,
    white_territory: Vec<String>,
    open_borders: Vec<Vec<String>>,
    chains: Vec<Stones>,
    groups: Vec<Stones>,
    ownership: Option<Vec<Vec<f64>>>,
    sums: ByColor<BTreeMap<String, Points>>,
    margin: Points,
    /// The margin again, even where a resignation decided the game.
    result: String,
    estimate: bool,
    recorded_result: Option<String>,
    agrees: Option<bool>,
    would_agree: Option<Value>,
    would_agree_counting: Option<Vec<String>>,
    /// The keys of [`json::Info`] that mean nothing else here.
    #[serde(flatten)]
    info: Value,
}

#[derive(Serialize)]
struct Stones {
    color: &'static str,
    stones: Vec<String>,
    life: Life,
    certainty: Certainty,
    /// For people: its wording may change.
    reason: String,
    deciding_move: Option<String>,
}

impl Scored {
    pub(super) fn new(scoring: &Scoring, source: MarkSource, replay: &Replay<'_>) -> Self {
        let (game, marks, count) = (scoring.game(), scoring.marks(), scoring.count());
        let (size, added) = (game.size(), scoring.added_moves().iter());
        let points = |points: &PointSet| json::points(points, size);
        let judged = |stones: &PointSet, verdict: Verdict| {
            Some(Stones {
                color: gtp::format_color(game.board().get(stones.first()?)?),
                stones: points(stones),
                life: verdict.life(),
                certainty: verdict.certainty(),
                reason: verdict.reason().to_string(),
                deciding_move: verdict.deciding_move().map(|point| gtp::format_point(point, size)),
            })
        };
        let chains = marks.verdicts().filter_map(|(stones, verdict)| judged(stones, verdict));
        let groups = marks.groups().filter_map(|(stones, verdict)| judged(&stones, verdict));
        let sum = |color: Color| {
            let total: Score = scoring.lines(color).map(|(_, points)| points).sum();
            let named =
                scoring.lines(color).map(|(term, points)| (key(json!(term)), Points(points)));
            named.chain([("total".to_owned(), Points(total))]).collect()
        };
        let mut info = json!(json::Info::new(replay.node()));
        if let Some(keys) = info.as_object_mut() {
            keys.retain(|key, _| !["rules", "komi", "result"].contains(&key.as_str()));
        }
        Self {
            rules: replay.rule_set().name(),
            rules_assumed: replay.rules_provenance() == Provenance::Assumed,
            komi: Points(game.komi()),
            komi_assumed: replay.komi_provenance() == Provenance::Assumed,
            marks: source,
            added_moves: added.map(|&play| Play::new(play, size)).collect(),
            dead: points(marks.dead()),
            seki: points(marks.seki()),
            unsure: points(marks.unsure()),
            unsettled: points(marks.unsettled()),
            unread: points(scoring.unread()),
            black_territory: points(count.territory(Color::Black)),
            white_territory: points(count.territory(Color::White)),
            open_borders: count.open_borders().map(points).collect(),
            chains: chains.collect(),
            groups: groups.collect(),
            ownership: scoring.estimate().map(|estimate| {
                let values =
                    size.points().into_iter().filter_map(|point| estimate.ownership(point));
                Vec::from_iter(values).chunks(size.width()).map(Vec::from).collect()
            }),
            sums: ByColor::new(sum),
            margin: Points(scoring.margin()),
            result: sgf::format_result(game.rules().outcome(scoring.margin())),
            estimate: scoring.estimate().is_some(),
            recorded_result: scoring.recorded_result().map(sgf::format_result),
            agrees: scoring.agrees(),
            would_agree: alternative(scoring).map(|(other, flags)| {
                json!({
                    "rules": RuleSet::nearest(other.rules()).name(),
                    "komi": Points(other.komi()),
                    "handicap_compensation": key(json!(other.rules().handicap_compensation())).replace('_', "-"),
                    "flags": flags.split(' ').collect::<Vec<_>>(),
                })
            }),
            would_agree_counting: scoring.would_agree_counting().as_ref().map(points),
            info,
        }
    }
}

/// The name under which a variant is stored.
fn key(variant: Value) -> String {
    variant.as_str().unwrap_or_default().to_owned()
}
