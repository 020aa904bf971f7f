//! Dead stones, the territory map and the sum.

mod json;
mod scoring;
mod text;

use go_notation::Record;

pub(crate) use scoring::{Scoring, mark_message};

use crate::args::{Format, Score};
use crate::game_report::{GameReport, for_each_game, read_games};
use crate::input::{self, Intake, Source};
use crate::output::{self, Console, Failure};
use crate::{describe, save};

pub(crate) fn run(args: &Score, console: &mut Console) -> Result<(), Failure> {
    let intake =
        Intake::new(&args.reading, &args.refereeing).for_format(args.format, &args.inputs)?;
    let several_files = input::are_several(&args.inputs);
    let Some(output) = &args.destination.output else {
        for_each_game(console, &args.inputs, &intake, |subject, record| {
            score(args, subject, record, several_files).map(drop)
        });
        return Ok(());
    };

    if several_files {
        return Err(Failure::usage("-o saves one input at a time"));
    }
    save::require_free(output, args.destination.overwrite)?;
    let source = Source::single(args.inputs.first().map(AsRef::as_ref));
    output::alone(console, |report| {
        let (mut sgf, mut counted_any) = (String::new(), false);
        let count_and_note = |subject: &mut GameReport<'_, '_>, record: &mut Record| {
            score(args, subject, record, false)?.write_into(record)?;
            args.refereeing.stamp(record);
            counted_any = true;
            Ok(())
        };
        // The file's other games are saved too, or --overwrite could lose them.
        let is_complete = read_games(
            &source,
            &intake,
            report,
            count_and_note,
            Some(&mut |record| sgf += &record.to_sgf()),
        );
        if counted_any
            && let Err(failure) =
                save::write_games(output, &sgf, args.destination.overwrite, is_complete)
        {
            report.fail(&source.name(), &failure);
        }
    });
    Ok(())
}

fn score(
    args: &Score,
    subject: &mut GameReport<'_, '_>,
    record: &Record,
    several_files: bool,
) -> Result<Scoring, Failure> {
    let replay = subject.replay(record, &args.line, &args.refereeing)?;
    let scoring = Scoring::new(record, &replay, &args.marking)?;
    scoring.warnings().for_each(|warning| subject.warn(warning));
    let (style, rule_set) = (subject.style(), args.refereeing.rule_set(record));
    if style.json {
        subject.print_json(json::Scored::new(&scoring, rule_set, &replay));
        return Ok(scoring);
    }

    let mut figure = scoring.figure();
    figure.set_title(&describe::players(record).unwrap_or_default());
    let conditions = describe::conditions(rule_set, &replay);
    if args.format == Format::Text {
        subject.print_name(several_files);
        subject
            .report
            .print(&(style.draw_as(&figure, Format::Text) + &scoring.account(&conditions, style)));
    } else {
        [conditions]
            .into_iter()
            .chain(scoring.summary())
            .for_each(|line| _ = figure.add_note(&line));
        subject.report.print(&style.draw_as(&figure, args.format));
    }
    Ok(scoring)
}
