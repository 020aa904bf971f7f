//! The one loop that runs a command: read each game, hand it over, report on it, and save it.

mod report;

use go_notation::Record;

use crate::input::{Input, Source};
use crate::output::{self, Console, Failure, Report};
use crate::save::Target;
pub(crate) use report::GameReport;

/// A command is a function from a record to its output. What it leaves in the record may be saved.
pub(crate) trait Command<'run>:
    FnMut(&mut GameReport<'_, 'run>, &mut Record) -> Result<(), Failure>
{
}

impl<'run, F> Command<'run> for F where
    F: FnMut(&mut GameReport<'_, 'run>, &mut Record) -> Result<(), Failure>
{
}

/// A source, and the file that its records go to, if any.
pub(crate) type Job = (Source, Option<Result<Target, Failure>>);

/// Runs a command on each chosen game of each input, on all cores, and prints as if on one.
pub(crate) fn run<'run>(
    console: &'run Console,
    input: Input<'run>,
    command: impl Fn(&mut GameReport<'_, 'run>, &mut Record) -> Result<(), Failure> + Sync,
) {
    run_jobs(console, input, input.sources().map(|source| (source, None)), command);
}

pub(crate) fn run_jobs<'run>(
    console: &'run Console,
    input: Input<'run>,
    jobs: impl Iterator<Item = Job> + Send,
    command: impl Fn(&mut GameReport<'_, 'run>, &mut Record) -> Result<(), Failure> + Sync,
) {
    let work = |(source, target): Job, report: &mut Report<'run>| {
        _ = run_one(&source, target, input, report, &command)
    };
    output::in_parallel(console, jobs, || input.sources().count(), work);
}

/// Runs a command on the chosen games of one source, and reports every failure. Nothing is saved
/// if it fails on all. Says whether any games were left unread.
pub(crate) fn run_one<'run>(
    source: &Source,
    target: Option<Result<Target, Failure>>,
    input: Input<'run>,
    report: &mut Report<'run>,
    mut command: impl Command<'run>,
) -> bool {
    let (file, console) = (source.name(), report.console);
    let _span = tracing::info_span!("input", ?file).entered();
    console.tally.files.add(1);
    let wanted = input.game.map(usize::from).or(input.takes_one_game.then_some(1));
    if input.thins_out_diagnostics {
        report.thin_out();
    }
    let work = |mut target: Option<Target>| {
        source.with_games(input, |games| {
            let mut saved = target.as_mut().map(Target::games);
            let keeps_all = saved.is_some() && input.keeps_other_games;
            let (mut games, mut number, mut done) = (games.peekable(), 0, 0);
            while console.tally.games.get() <= input.most_games
                && let Some(mut game) = games.next()
            {
                number += 1;
                let mut is_kept = keeps_all;
                if wanted.is_none_or(|wanted| wanted == number) {
                    console.tally.games.add(1);
                    let mut subject = GameReport::new(report, input, &file, number);
                    subject.is_last = games.peek().is_none();
                    subject.output = saved.as_ref().map(|saved| saved.path().to_owned());
                    let is_done = subject.run(&mut game, &mut command);
                    (is_kept, done) = (is_kept || is_done, done + usize::from(is_done));
                } else if let (Err(failure), true) = (&game, keeps_all) {
                    report.fail(&file, failure);
                }
                if let (Some(saved), Ok(record), true) = (&mut saved, &game, is_kept) {
                    saved.add(record);
                }
                if (wanted == Some(number) && !keeps_all)
                    || (games.peek().is_some() && console.gives_up())
                {
                    break;
                }
            }
            if let Some(wanted) = wanted.filter(|&wanted| wanted > number && games.peek().is_none())
            {
                let message = format!("there is no game {wanted}: the file has {number}");
                return Err(Failure::faulty("no-such-game", message));
            }
            saved
                .filter(|_| done > 0)
                .map_or(Ok(()), |saved| saved.save(&input.reading.read_options()))?;
            console.tally.done.add(done);
            Ok(games.peek().is_some())
        })?
    };
    let outcome = target.transpose().and_then(work);
    report.end_file(&file);
    outcome.unwrap_or_else(|failure| {
        GameReport::new(report, input, &file, wanted.unwrap_or(1)).fail(&failure);
        false
    })
}
