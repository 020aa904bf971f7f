//! Puts the questions about one position to the reader.

use std::ops::ControlFlow;

use go_core::Game;
use go_notation::{Replay, gtp};
use go_score::read::{Question, Reader, Reading, Solution};

use super::Args;
use super::key::Key;
use crate::output::{Failure, Progress};
use crate::view::at_stake;

pub(super) struct Answers {
    pub(super) groups: Vec<Answer>,
    /// With `--all` on a problem, what became of its key.
    pub(super) key: Option<Key>,
}

pub(super) struct Answer {
    pub(super) question: Question,
    pub(super) reading: Reading,
    pub(super) solution: Option<Solution>,
}

impl Answers {
    /// `game` is `start`, or has been played on from there.
    pub(super) fn read(
        args: &Args,
        start: &Replay<'_>,
        game: &Game,
        shows_progress: bool,
    ) -> Result<Self, Failure> {
        let shown =
            shows_progress.then(|| Progress::new("Reading for {elapsed}. Ctrl-C stops it."));
        let progress = move |positions: usize| {
            shown.iter().for_each(|shown| shown.show(positions));
            ControlFlow::Continue(())
        };
        let effort = Reader::DEFAULT_EFFORT.saturating_mul(args.effort.into());
        let reader = Reader::new(game.rules()).with_effort(effort).with_progress(progress);

        let answer = |question: Question, reading: Reading| {
            let solution = args.solves().then(|| reader.solve(game.position(), &reading));
            Answer { question, reading, solution }
        };
        let asked = |&(question, ref name): &(Question, String)| {
            Ok(answer(question, ask(&reader, game, question, name)?))
        };
        let groups: Vec<Answer> = match &args.questions.0[..] {
            [] => at_stake(&reader, start, game)
                .into_iter()
                .map(|it| answer(Question::Group, it))
                .collect(),
            questions => questions.iter().map(asked).collect::<Result<_, Failure>>()?,
        };
        let is_as_set = is_problem(start) && game.move_count() == start.game().move_count();
        let checked = groups.first().filter(|_| args.all && is_as_set);
        Ok(Self { key: checked.and_then(|group| Key::check(reader, start, group)), groups })
    }
}

fn ask(
    reader: &Reader<'_>,
    game: &Game,
    question: Question,
    name: &str,
) -> Result<Reading, Failure> {
    let stone = gtp::parse_point(name, game.size())
        .map_err(|error| Failure::usage(format!("--{question}: {error}")))?;
    let reading = match question {
        Question::Chain => reader.chain(game.position(), stone),
        _ => reader.group(game.position(), stone),
    };
    reading.map_err(|_| {
        let (name, moves) = (gtp::format_point(stone, game.size()), game.move_count());
        let when = if moves == 0 { String::new() } else { format!(" after move {moves}") };
        Failure::faulty("no-stone", format!("there is no stone at {name}{when}"))
    })
}

fn is_problem(start: &Replay<'_>) -> bool {
    start.node().problem_start() == Some(start.node())
}

/// In a problem, the group is chosen where it is set, and then followed through any moves.
fn at_stake(reader: &Reader<'_>, start: &Replay<'_>, game: &Game) -> Vec<Reading> {
    if !is_problem(start) {
        return reader.groups_at_stake(game.position());
    }
    let chosen = at_stake::in_problem(reader, start);
    if game.move_count() == start.game().move_count() {
        return chosen;
    }
    let later = |reading: &Reading| {
        let left = reading.stones() & game.board().stones(reading.color());
        reader.group(game.position(), at_stake::main_stone(&left, game.board())?).ok()
    };
    let followed: Vec<Reading> = chosen.iter().filter_map(later).collect();
    if chosen.is_empty() { reader.groups_at_stake(game.position()) } else { followed }
}
