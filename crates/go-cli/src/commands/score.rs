//! Dead stones, the territory map and the sum.

mod json;
mod marking;
mod picture;
mod row;
mod save;

use std::sync::OnceLock;

use go_notation::Replay;
use go_score::{Scoring, Standing};

use crate::driver::{self, GameReport};
use crate::flags::{Destination, Drawing, Inputs, LineChoice, Reading};
use crate::input::{Input, Source};
use crate::output::{Console, Diagnostic, Failure, Format, Style};
use crate::view::count;
use marking::Marking;
use row::Table;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  go-cli score game.sgf
  go-cli score game.sgf --dead C3,R16 --rules chinese -o counted.sgf
  go-cli score game.sgf -o territory.svg
  go-cli score game.sgf --at 120             (who is ahead?)
  go-cli score club/                         (a row for each game)")]
pub(crate) struct Args {
    #[command(flatten)]
    inputs: Inputs,

    #[command(flatten)]
    marking: Marking,

    #[command(flatten)]
    drawing: Drawing,

    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    line: LineChoice,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let input = Input::new(&args.inputs.paths, &args.reading).for_format(args.drawing.format)?;
    if args.destination.output.is_some() && input.is_several() {
        return Err(Failure::usage("-o saves one input at a time"));
    }
    if let Some(path) = &args.destination.output
        && let Some(format) = picture::format_of(path)?
    {
        return save_picture(args, console, input.for_format(format)?, format);
    }
    let source = Source::single(args.inputs.paths.first().map(AsRef::as_ref));
    let table = Table::new();
    let mut target = args.destination.for_records(console, &source)?.map(Ok);
    let input = Input { keeps_other_games: true, ..input };
    let jobs = input.sources().map(move |source| (source, target.take()));
    driver::run_jobs(console, input, jobs, |subject, record| {
        let replay = subject.replay(record, &args.line, None)?;
        if has_row(args, subject) && subject.output.is_none() && is_problem(&replay) {
            table.add_problem(subject);
            return Ok(());
        }
        let scoring = args.marking.score(&replay)?;
        let counted =
            subject.output.is_some().then(|| save::with_count(subject, record, &scoring, &replay));
        let counted = counted.transpose()?;
        report(args, subject, &scoring, &replay, &table);
        counted.into_iter().for_each(|counted| *record = counted);
        Ok(())
    });
    table.sum_up(console);
    Ok(())
}

/// Reports as usual, and writes the drawing where the record would go.
fn save_picture(
    args: &Args,
    console: &Console,
    input: Input<'_>,
    format: Format,
) -> Result<(), Failure> {
    let target = args.destination.for_new_file(console, input)?;
    let (table, drawing) = (Table::new(), OnceLock::new());
    driver::run(console, input, |subject, record| {
        let replay = subject.replay(record, &args.line, None)?;
        let scoring = args.marking.score(&replay)?;
        drawing.get_or_init(|| picture::draw(&scoring, &replay, format, Style::PLAIN));
        // With the same --format, the drawing would only be written twice.
        match args.drawing.format == format {
            true => warn_of_doubts(args, subject, &scoring),
            false => report(args, subject, &scoring, &replay, &table),
        }
        Ok(())
    });
    target.zip(drawing.get()).map_or(Ok(()), |(mut target, drawing)| target.write(drawing))
}

fn has_row(args: &Args, subject: &GameReport<'_, '_>) -> bool {
    subject.is_one_of_several() && args.drawing.format == Format::Text && !subject.style().json
}

/// The record and the board must both look like one: a game's first moves may lie together too.
fn is_problem(replay: &Replay<'_>) -> bool {
    replay.node().problem_start().is_some() && count::scorer(replay).is_problem()
}

fn report<'run>(
    args: &Args,
    subject: &mut GameReport<'_, 'run>,
    scoring: &Scoring,
    replay: &Replay<'_>,
    table: &'run Table,
) {
    let (style, format) = (subject.style(), args.drawing.format);
    if has_row(args, subject) {
        return table.add_row(subject, scoring, replay);
    }
    warn_of_doubts(args, subject, scoring);
    if style.json {
        return subject.print_json(json::Scored::new(scoring, args.marking.source(replay), replay));
    }

    subject.report.print(&picture::draw(scoring, replay, format, style));
}

fn warn_of_doubts(args: &Args, subject: &mut GameReport<'_, '_>, scoring: &Scoring) {
    // Whoever stops a game at a move knows that it is unfinished.
    if args.line.to.is_some() && scoring.standing() == Standing::Unfinished {
        return;
    }
    let mut warn = |code, message: String| subject.warn(Diagnostic::new(code, message));
    match scoring.standing() {
        Standing::Result => {}
        Standing::Decided(outcome) => warn(
            "not-counted",
            format!("the game ended without a count ({outcome}), so this is an estimate"),
        ),
        _ => warn("unfinished", "the game is unfinished, so this is an estimate".to_owned()),
    }
    let words = count::explain(scoring);
    if let Some(borders) = words.open_borders() {
        warn("open-border", format!("borders are still open: {borders}"));
    }
    if let Some(doubts) = words.doubts() {
        warn("in-doubt", format!("the margin may be wrong: {doubts}"));
    }
}
