//! Several games, a row each, and their tally.

use std::sync::Once;

use go_core::Color;
use go_notation::draw::printable;
use go_notation::{Replay, sgf};
use go_score::Scoring;

use crate::driver::GameReport;
use crate::json;
use crate::output::{Console, Counter, counted};
use crate::view::count;

pub(super) struct Table {
    heading: Once,
    /// In the order of [`KINDS`].
    kinds: [Counter; 5],
    doubtful: Counter,
}

const KINDS: [&str; 5] = [
    "as recorded",
    "not as recorded",
    "with no result to compare",
    "only estimated",
    "left out as problems",
];

impl Table {
    pub(super) fn new() -> Self {
        Self { heading: Once::new(), kinds: Default::default(), doubtful: Counter::default() }
    }

    pub(super) fn add_row<'run>(
        &'run self,
        subject: &mut GameReport<'_, 'run>,
        scoring: &Scoring,
        replay: &Replay<'_>,
    ) {
        let info = replay.node().info();
        let mut notes = Vec::new();
        if scoring.agrees() == Some(false) {
            notes.push("DISAGREES".to_owned());
            notes.extend(
                count::alternative(scoring).map(|(_, flags)| format!("{flags} would agree")),
            );
            notes.extend(scoring.would_agree_counting().map(|points| {
                let names = json::points(&points, scoring.game().size());
                format!("counting {} would agree", names.join(" "))
            }));
        }
        if let Some(doubts) = count::explain(scoring).doubts() {
            self.doubtful.add(1);
            notes.push(doubts);
        }
        let (kind, result) = match (scoring.estimate(), scoring.agrees()) {
            (Some(estimate), _) => {
                let leader = estimate.leader().map_or("", |leader| ["B+", "W+"][leader as usize]);
                (3, format!("~{leader}{:.0}", estimate.margin().abs().to_f64()))
            }
            (None, Some(true)) => (0, sgf::format_result(scoring.outcome())),
            (None, Some(false)) => (1, sgf::format_result(scoring.outcome())),
            (None, None) => (2, sgf::format_result(scoring.outcome())),
        };
        self.kinds[kind].add(1);

        let [black, white] = Color::ALL.map(|color| info.player_name(color).unwrap_or("?".into()));
        let notes =
            if notes.is_empty() { String::new() } else { format!("  [{}]", notes.join("; ")) };
        let game = format!("{}: {black} - {white}{notes}", subject.name());
        let recorded = info.result().map(sgf::format_result).unwrap_or_default();
        self.print(subject, columns([&recorded, &result, &info.date().unwrap_or_default(), &game]));
    }

    /// A problem has no score.
    pub(super) fn add_problem<'run>(&'run self, subject: &mut GameReport<'_, 'run>) {
        self.kinds[4].add(1);
        self.print(subject, columns(["", "problem", "", &subject.name()]));
    }

    fn print<'run>(&'run self, subject: &mut GameReport<'_, 'run>, row: String) {
        subject.in_order(move |subject| {
            let heading = ["Recorded", "Counted", "Date", "Game: Black - White"];
            self.heading.call_once(|| subject.report.print(&columns(heading)));
            subject.report.print(&row);
        });
    }

    pub(super) fn sum_up(&self, console: &Console) {
        if !self.heading.is_completed() {
            return;
        }
        let mut parts: Vec<(usize, &str)> =
            self.kinds.iter().map(Counter::get).zip(KINDS).collect();
        let games = counted(parts.iter().map(|(count, _)| count).sum(), "game");
        parts.push((self.doubtful.get(), "in doubt"));
        parts.push((console.tally.errors.get(), "more not scored"));
        parts.retain(|&(count, _)| count > 0);
        let parts: Vec<String> =
            parts.iter().map(|(count, kind)| format!("{count} {kind}")).collect();
        console.sum_up(&format!("{games}: {}", parts.join(", ")));
    }
}

fn columns([recorded, counted, date, game]: [&str; 4]) -> String {
    printable(&format!("{recorded:<9} {counted:<8} {date:<10.10}  {game}")) + "\n"
}
