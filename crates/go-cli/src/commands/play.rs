//! A refereed game.

mod engine;
mod gtp_process;
mod kifu;
mod prompt;
mod referee;

use go_core::Game;
use go_notation::{Record, Replay};

use crate::args::Play;
use crate::game_report::{GameReport, read_games};
use crate::input::{Intake, Source};
use crate::output::{self, Console, Failure};
use crate::{json, save};
use kifu::Kifu;
use referee::Referee;

pub(crate) fn run(args: &Play, console: &mut Console) -> Result<(), Failure> {
    let source = match (&args.input, &args.reading.moves) {
        (None, None) => Source::NewGame(Box::new(new_record(args)?)),
        (input, _) => Source::single(input.as_deref()),
    };
    if matches!(source, Source::StandardInput) && (args.black.is_none() || args.white.is_none()) {
        return Err(Failure::usage(
            "standard input carries the moves, so the record must come from a file",
        ));
    }
    if let Some(output) = &args.destination.output {
        save::require_free(output, args.destination.overwrite)?;
    }
    output::alone(console, |report| {
        read_games(
            &source,
            &Intake::new(&args.reading, &args.refereeing).of_one_game(),
            report,
            |subject, record| play(args, subject, record),
            None,
        );
    });
    Ok(())
}

fn new_record(args: &Play) -> Result<Record, Failure> {
    let size = args.reading.size.unwrap_or_default();
    let rule_set = args.refereeing.rule_set(&Record::new(size));
    let (rules, handicap) = (rule_set.rules(), args.handicap.unwrap_or(0));
    let mut game = match handicap {
        0 | 1 => Game::new(size, rules),
        stones => (size.fixed_handicap(stones))
            .and_then(|points| Game::with_handicap(size, rules, &points))
            .map_err(|error| Failure::usage(format!("--handicap: {error}")))?,
    };
    game.set_komi(rules.usual_komi(handicap));
    let mut record = Record::from(&game);
    record.set_rules(rule_set);
    Ok(record)
}

fn play(args: &Play, subject: &mut GameReport<'_, '_>, record: &mut Record) -> Result<(), Failure> {
    let output = args.destination.output.as_deref();
    let saves_over_input = args.input.as_ref().zip(output).is_some_and(|(input, output)| {
        std::fs::canonicalize(input)
            .is_ok_and(|input| std::fs::canonicalize(output).is_ok_and(|output| input == output))
    });
    if saves_over_input && subject.in_collection {
        return Err(Failure::usage(
            "saving over a collection would lose its other games; name another file",
        ));
    }

    let start = subject
        .replay(record, &args.line, &args.refereeing)
        .map(|replay: Replay<'_>| replay.node().id())?;
    args.refereeing.stamp(record);
    let kifu = Kifu::new(record, start, args.refereeing.options(), &args.destination)?;
    let engines = [&args.black, &args.white];
    let game = Referee::new(subject.report, kifu, engines, args.timeout)?.run()?;
    if subject.style().json {
        subject.print_json(json::Position::new(record, &game));
    }
    Ok(())
}
