//! Several problems, a row each, and their tally.

use std::collections::BTreeMap;
use std::sync::{Mutex, Once};

use go_core::Game;
use go_score::read::{Basis, Outcome};

use super::answers::{Answer, Answers};
use super::key::Finding;
use super::solution::names;
use crate::driver::GameReport;
use crate::interrupt::lock;
use crate::output::{Console, counted};

pub(super) struct Table {
    heading: Once,
    /// `None` where no key was checked.
    findings: Mutex<BTreeMap<Option<Finding>, usize>>,
}

impl Default for Table {
    fn default() -> Self {
        Self { heading: Once::new(), findings: Mutex::default() }
    }
}

impl Table {
    pub(super) fn add_row<'run>(
        &'run self,
        subject: &mut GameReport<'_, 'run>,
        name: &str,
        game: &Game,
        answers: &Answers,
    ) {
        let finding = answers.key.as_ref().map(|key| key.finding);
        *lock(&self.findings).entry(finding).or_default() += 1;
        let key =
            answers.key.as_ref().map(|key| names(&key.moves, game.size())).unwrap_or_default();
        let [moves, basis] = match answers.groups.first() {
            Some(answer) => cells(answer, game),
            None => ["no group at stake".to_owned(), String::new()],
        };
        let row = columns([finding.map_or("", Finding::words), &key, &moves, &basis, name]);
        subject.in_order(move |subject| {
            let heading = ["Finding", "Key", "Moves that work", "Basis", "Problem"];
            self.heading.call_once(|| subject.report.print(&columns(heading)));
            subject.report.print(&row);
        });
    }

    pub(super) fn sum_up(&self, console: &Console) {
        let findings = lock(&self.findings);
        if findings.keys().any(Option::is_some) {
            let part = |(finding, count): (&Option<Finding>, &usize)| {
                format!("{count} {}", finding.map_or("not solved", Finding::words).to_lowercase())
            };
            let parts: Vec<String> = findings.iter().map(part).collect();
            let problems = counted(findings.values().sum(), "problem");
            console.sum_up(&format!("{problems}: {}", parts.join(", ")));
        }
    }
}

/// The moves of the player on turn, and the basis of the best outcome.
fn cells(Answer { reading, solution, .. }: &Answer, game: &Game) -> [String; 2] {
    let (solver, best) = (game.to_move(), reading.attempt_by(game.to_move()));
    let lists = solution.as_ref().map(|it| [it.moves(solver), it.unread(solver)]);
    let [moves, unread] = lists.unwrap_or_default();
    let moves = match (best.outcome(), best.key_move()) {
        (Outcome::Fail, _) => "none".to_owned(),
        (_, None) => "none needed".to_owned(),
        (_, Some(key)) if moves.is_empty() => names(&[key.into()], game.size()),
        _ => names(moves, game.size()),
    };
    let way = match best.outcome() {
        Outcome::Ko => " (ko)",
        _ if best.is_seki() => " (seki)",
        _ => "",
    };
    let basis = match best.basis() {
        Basis::IfWallsStand => "if walls stand".to_owned(),
        basis => basis.to_string(),
    };
    [format!("{moves}{}{way}", if unread.is_empty() { "" } else { " ..." }), basis]
}

fn columns([finding, key, moves, basis, name]: [&str; 5]) -> String {
    format!("{finding:<16}  {key:<7}  {moves:<17}  {basis:<14}  {name}\n")
}
