//! Dead stones, the territory map and the sum.

mod json;
mod marking;
mod row;
mod save;

use go_notation::draw::Handout;
use go_notation::{Replay, describe};
use go_score::{Scoring, Standing};

use crate::flags::{Destination, Drawing, Inputs, LineChoice, Reading};
use crate::games::{GameReport, edit_games, for_each_game};
use crate::input::{Input, Source};
use crate::output::{Console, Diagnostic, Failure, Format};
use crate::view::count;
use marking::Marking;
use row::Table;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  go-cli score game.sgf
  go-cli score game.sgf --dead C3,R16 --rules chinese -o counted.sgf
  go-cli score game.sgf --format svg > territory.svg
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
    let source = Source::single(args.inputs.paths.first().map(AsRef::as_ref));
    let table = Table::new();
    match args.destination.for_records(console, &source)? {
        None => for_each_game(console, input, |subject, record| {
            let replay = subject.replay(record, &args.line, None)?;
            report(args, subject, &args.marking.score(&replay)?, &replay, &table);
            Ok(())
        }),
        Some(target) => edit_games(console, (&source, input), target, |subject, record| {
            let replay = subject.replay(record, &args.line, None)?;
            let scoring = args.marking.score(&replay)?;
            let counted = save::with_count(subject, record, &scoring, &replay)?;
            report(args, subject, &scoring, &replay, &table);
            *record = counted;
            Ok(())
        }),
    }
    table.sum_up(console);
    Ok(())
}

fn report<'run>(
    args: &Args,
    subject: &mut GameReport<'_, 'run>,
    scoring: &Scoring,
    replay: &Replay<'_>,
    table: &'run Table,
) {
    let (style, format) = (subject.style(), args.drawing.format);
    if subject.is_one_of_several() && format == Format::Text && !style.json {
        return table.add_row(subject, scoring, replay);
    }
    warn_of_doubts(subject, scoring);
    if style.json {
        return subject.print_json(json::Scored::new(scoring, args.marking.source(replay), replay));
    }

    let (mut figure, conditions) = (count::figure(scoring), describe::conditions(replay));
    if format != Format::Html {
        figure.set_title(&describe::players(replay.node()).unwrap_or_default());
    }
    if format != Format::Text {
        let groups = if format == Format::Html { count::groups(scoring) } else { Vec::new() };
        for note in [groups, vec![conditions.clone()], count::summary(scoring)].concat() {
            figure.add_note(&note);
        }
    }
    subject.report.print(&match format {
        Format::Text => format.draw(&figure, style) + &count::account(scoring, &conditions, style),
        Format::Html => Handout::of_position(replay, figure).to_html(),
        _ => format.draw(&figure, style),
    });
}

fn warn_of_doubts(subject: &mut GameReport<'_, '_>, scoring: &Scoring) {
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
