//! A refereed game.

mod autosave;
mod computer;
mod dialogue;
mod engine;
mod process;
mod referee;

use std::path::PathBuf;
use std::time::Duration;

use go_core::{Color, Game};
use go_notation::{LiveRecord, Record, describe};

use crate::driver::{self, GameReport};
use crate::flags::{Destination, LineChoice, Reading};
use crate::input::{Input, Source};
use crate::json;
use crate::output::{Console, Diagnostic, Failure, Report, printable_lines};
use crate::save::Target;
use autosave::Autosave;
use computer::{Choice, Computer};
use dialogue::Dialogue;
use referee::{Flow, Referee};

#[derive(clap::Args)]
#[command(after_help = "\
Type a point such as D4, or pass, undo, resign or quit.
?D4 asks about a stone, and score asks who is ahead.

Examples:
  go-cli play --size 9 --white builtin --handicap 4 -o game.sgf
  go-cli play --size 9 -o game.sgf           (two people)
  go-cli play --size 13 --handicap 4 --white 'gnugo --mode gtp'
  go-cli play game.sgf --at 120")]
pub(crate) struct Args {
    /// A record, a diagram or a list of moves to play on from
    #[arg(conflicts_with = "moves")]
    input: Option<PathBuf>,

    /// Give Black N stones on the star points. The more it gives, the more gently builtin plays
    #[arg(long, value_name = "N", conflicts_with_all = ["input", "moves"])]
    handicap: Option<usize>,

    /// Let the computer play Black: builtin, or the command of a GTP engine, which is started without a shell
    #[arg(long, value_name = "COMMAND")]
    black: Option<Choice>,

    /// Let the computer play White
    #[arg(long, value_name = "COMMAND")]
    white: Option<Choice>,

    /// Black's name, for the record
    #[arg(long, value_name = "NAME")]
    black_name: Option<String>,

    /// White's name
    #[arg(long, value_name = "NAME")]
    white_name: Option<String>,

    /// How long an engine may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,

    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    line: LineChoice,
    #[command(flatten)]
    reading: Reading,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 1e6);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a number of seconds, above 0 and up to 1000000")
}

pub(super) fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let source = match (&args.input, &args.reading.moves) {
        (None, None) => Source::NewGame(Box::new(new_record(args)?)),
        (input, _) => Source::single(input.as_deref()),
    };
    if matches!(source, Source::StandardInput) && (args.black.is_none() || args.white.is_none()) {
        return Err(Failure::usage(
            "standard input carries the moves, so the record must come from a file",
        ));
    }
    let mut target = args.destination.for_records(console, &source)?;
    let input = Input::new(args.input.as_slice(), &args.reading).of_one_game();
    let play = |subject: &mut GameReport<'_, '_>, record: &mut Record| {
        play(args, subject, record, target.take())
    };
    driver::run_one(&source, None, input, &mut Report::new(console), play);
    Ok(())
}

fn new_record(args: &Args) -> Result<Record, Failure> {
    let size = args.reading.size.unwrap_or_default();
    let rule_set = args.reading.rules.unwrap_or_default();
    let (rules, handicap) = (rule_set.rules(), args.handicap.unwrap_or(0));
    let mut game = match handicap {
        0 | 1 => Game::new(size, rules),
        stones => (size.fixed_handicap(stones))
            .and_then(|points| Game::with_handicap(size, rules, &points))
            .map_err(|error| Failure::usage(format!("--handicap: {error}")))?,
    };
    game.set_komi(rules.usual_komi(handicap));
    let mut record = Record::from(&game);
    record.root_mut().set_rules(rule_set);
    record.set_date(&chrono::Local::now().date_naive().to_string());
    Ok(record)
}

fn play(
    args: &Args,
    subject: &mut GameReport<'_, '_>,
    record: &mut Record,
    mut target: Option<Target>,
) -> Result<(), Failure> {
    let replay = subject.replay(record, &args.line, None)?;
    let (start, conditions) = (replay.node().id(), describe::conditions(&replay));
    let game = replay.into_game();
    args.reading.write_overrides(record);
    // The engines start first, so that one that cannot leaves no file behind.
    let engines = seat_players(args, &game, record)?;
    // Saving at once shows up a bad path before anyone has played.
    if let Some(target) = &mut target {
        let mut games = target.games();
        games.add(record);
        games.save(&args.reading.read_options())?;
    }
    subject.report.flush();

    let record = Autosave::new(LiveRecord::new(record.clone(), start, game.komi()), target);
    let dialogue = Dialogue::new(subject.report.console);
    let mut referee = Referee { dialogue, game, record, engines, conditions };
    let played = referee.run();

    let (live, saved) = referee.record.close();
    let (record, dialogue) = (live.to_record(), referee.dialogue);
    let is_over = matches!(played, Ok(Flow::Over));
    match (&saved, &args.destination.output) {
        (Ok(()), Some(path)) => {
            dialogue.say(&format!("The game is saved in {}.", path.display()));
            if let (true, Ok(name)) = (is_over, shlex::try_quote(&path.to_string_lossy())) {
                dialogue.say(&format!("To see where it was won and lost: go-cli review {name}"));
            }
            if let Some(old) = live.replaced_result() {
                subject.warn(Diagnostic::replaced_result(&old));
            }
        }
        (Ok(()), None) if played.is_ok() && is_over && dialogue.is_live() => dialogue.say(
            "To see where a game was won and lost, play it with -o game.sgf, and then run: go-cli review game.sgf",
        ),
        (Ok(()), None) if played.is_ok() => {}
        _ => {
            dialogue
                .say("Here is the game so far. To play on, put it in a file and name that file:");
            dialogue.write(&printable_lines(&record.to_sgf()));
        }
    }
    played.and(saved)?;
    if subject.style().json {
        let end = record.main_line().last().unwrap_or(record.root());
        subject.print_json(json::Position::at(&record, end, &referee.game));
    }
    Ok(())
}

/// Starts Black's and White's engines, if any, and names the players in the record.
fn seat_players(
    args: &Args,
    game: &Game,
    record: &mut Record,
) -> Result<[Option<Computer>; 2], Failure> {
    let mut seat = |color: Color, command: &Option<Choice>, name: &Option<String>| {
        let start = |command| Computer::start(command, color, game, args.timeout);
        let engine = command.as_ref().map(start).transpose()?;
        match (name, &engine) {
            (Some(name), _) => record.set_player_name(color, name),
            (None, Some(engine)) if record.player_name(color).is_none() => {
                record.set_player_name(color, engine.name())
            }
            _ => {}
        }
        Ok::<_, Failure>(engine)
    };
    let black = seat(Color::Black, &args.black, &args.black_name)?;
    Ok([black, seat(Color::White, &args.white, &args.white_name)?])
}
