//! Going from game to game of a collection or a folder.

use std::num::NonZeroUsize;

use go_notation::{Navigator, Record};

use super::stepper::{Exit, Stepper};
use super::terminal::Terminal;
use crate::driver::{self, GameReport};
use crate::flags::LineChoice;
use crate::input::{Input, Source};
use crate::output::{Console, Failure, Report};

/// `choice` and `from` are for the game that is opened first.
pub(super) fn step_through<'run>(
    console: &'run Console,
    input: Input<'run>,
    choice: &LineChoice,
    from: Option<usize>,
) {
    let sources: Vec<Source> = input.sources().collect();
    // It is flushed after the terminal is given back, so that faults stay on the screen.
    let mut report = Report::new(console);
    let mut terminal = Terminal::new(console.style);
    let (mut file, mut number) = (0, input.game.map_or(1, NonZeroUsize::get));
    let mut games_in_earlier_files: Vec<usize> = Vec::new();
    let (main_line, mut flags) = (LineChoice::default(), Some((choice, from)));
    let mut way = Exit::NextGame;
    loop {
        let (has_previous, has_next_file) = (file > 0 || number > 1, file + 1 < sources.len());
        let (choice, from) = flags.take().unwrap_or((&main_line, None));
        let step = |subject: &mut GameReport<'_, 'run>, record: &mut Record| {
            let chosen = subject.line(record, choice, from)?;
            let is_plain = from.or(choice.to).is_none();
            let mut lines =
                if is_plain && choice.branches.is_empty() { record.problems() } else { Vec::new() };
            if lines.len() < 2 {
                lines = vec![chosen];
            }
            let (mut index, last) = (0, lines.len() - 1);
            loop {
                let navigator = Navigator::new(&lines[index], &input.reading.replay_options());
                let mut replay = navigator.replay().clone();
                let start = lines[index].end().problem_start();
                let question = start.filter(|&start| is_plain && !choice.picks_answer(start));
                let has_flags = choice.to.is_some() || !choice.branches.is_empty();
                let from = from.or((has_flags && question.is_none()).then_some(0));
                let mut stepper = Stepper::new(record, question, subject, navigator, from);
                stepper.neighbors =
                    [has_previous || index > 0, has_next_file || !subject.is_last || index < last];
                way = Exit::Quit;
                way = terminal
                    .run(stepper)
                    .map_err(|error| Failure::io(format!("the terminal failed: {error}")))?;
                subject.advance(&mut replay, lines[index].end())?;
                index = match way {
                    Exit::NextGame if index < last => index + 1,
                    Exit::PreviousGame if index > 0 => index - 1,
                    _ => return Ok(()),
                };
            }
        };
        let input = Input { game: NonZeroUsize::new(number), ..input };
        let has_next_game = driver::run_one(&sources[file], None, input, &mut report, step);
        // A game that cannot be read is passed over, in the same direction.
        if way == Exit::PreviousGame && !has_previous {
            way = Exit::NextGame;
        }
        (file, number) = match way {
            Exit::PreviousGame if number > 1 => (file, number - 1),
            Exit::PreviousGame => (file - 1, games_in_earlier_files.pop().unwrap_or(1)),
            Exit::NextGame if has_next_game => (file, number + 1),
            Exit::NextGame if has_next_file => {
                games_in_earlier_files.push(number);
                (file + 1, 1)
            }
            _ => break,
        };
    }
}
