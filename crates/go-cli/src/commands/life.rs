//! Whether groups live or die.

mod json;
mod questions;

use std::ops::ControlFlow;
use std::path::PathBuf;

use go_core::{Game, PointSet};
use go_notation::draw::Figure;
use go_notation::{Replay, gtp};
use go_score::read::{Question, Reader, Reading};
use indicatif::{ProgressBar, ProgressStyle};

use crate::driver;
use crate::flags::{self, Drawing, LineChoice};
use crate::input::Input;
use crate::interrupt::Cleanup;
use crate::output::{Console, Failure, QUIET_BEFORE_PROGRESS};
use crate::view::{View, at_stake};
use questions::Questions;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  go-cli life problem.sgf
  go-cli life problem.sgf --moves B1       (is B1 the answer?)
  go-cli life game.sgf --at 120 --group Q16
  go-cli life game.sgf --at 31 --chain C4 --format svg > ladder.svg")]
pub(crate) struct Args {
    /// A record, a diagram or a list of moves; - for standard input. --moves plays on from it
    #[arg(required_unless_present = "moves")]
    input: Option<PathBuf>,

    #[command(flatten)]
    questions: Questions,

    /// Read up to N times as long, where the answer was a guess [without N: 10]
    #[arg(long, value_name = "N", num_args = 0..=1, default_value = "1", default_missing_value = "10",
        hide_default_value = true, value_parser = clap::value_parser!(u16).range(1..=1000))]
    effort: u16,

    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    line: LineChoice,
    #[command(flatten)]
    reading: flags::Reading,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let format = args.drawing.format;
    let input = Input::new(args.input.as_slice(), &args.reading).for_format(format)?;
    driver::run(console, input, |subject, record| {
        let start = subject.replay_to_question(record, &args.line)?;
        let mut game = start.game().clone();
        if let (Some(_), Some(moves)) = (&args.input, &args.reading.moves) {
            play_on(&mut game, moves)?;
        }
        let readings = read(args, &start, &game, !subject.is_one_of_several())?;
        if subject.style().json {
            subject.print_json(json::Life::new(&game, &readings));
            return Ok(());
        }
        let explain =
            |(question, reading): &(Question, Reading)| figures(reading, *question, &game);
        let mut figures: Vec<Figure> = readings.iter().flat_map(explain).collect();
        if figures.is_empty() {
            figures.push(Figure::of_game(&game));
            figures[0].add_note("No group was found to be at stake. To ask about one, name a stone of it with --group.");
        }
        subject.print_name();
        subject.report.print(&format.draw_all(&figures.into_iter().collect(), subject.style()));
        Ok(())
    });
    Ok(())
}

/// The stones as they stand, and then each line, starting with the player to move.
fn figures(reading: &Reading, question: Question, game: &Game) -> Vec<Figure> {
    let View { mut figure, text } = View::of_reading(reading, question, game);
    figure.set_title(&text[0]);
    text[1..].iter().for_each(|note| _ = figure.add_note(note));
    let mut figures = vec![figure];

    let words = reading.explain(question, game, |point| gtp::format_point(point, game.size()));
    let mut shown: PointSet = reading.stones() | reading.liberties();
    for mover in [game.to_move(), game.to_move().opponent()] {
        let line =
            if mover == reading.color() { reading.defence() } else { reading.attack() }.line();
        if !line.is_empty() {
            let mut figure = Figure::of_line(game.board(), line.iter().copied());
            figure.set_title(&words.caption(mover));
            figures.push(figure);
            shown.extend(line.iter().filter_map(|(_, play)| play.point()));
        }
    }
    figures.iter_mut().for_each(|figure| _ = figure.crop_around(&shown));
    figures
}

fn play_on(game: &mut Game, moves: &str) -> Result<(), Failure> {
    for name in moves.split([' ', ',']).filter(|name| !name.is_empty()) {
        let play = gtp::parse_move(name, game.size())
            .map_err(|error| Failure::usage(format!("--moves: {error}")))?;
        game.resume();
        game.play(play).map_err(|fault| {
            Failure::faulty(fault.code(), go_notation::draw::explain(game, fault))
        })?;
    }
    Ok(())
}

fn read(
    args: &Args,
    start: &Replay<'_>,
    game: &Game,
    shows_progress: bool,
) -> Result<Vec<(Question, Reading)>, Failure> {
    let look = ProgressStyle::with_template("{spinner} Reading for {elapsed}. Ctrl-C stops it.");
    let bar = ProgressBar::no_length().with_style(look.unwrap_or(ProgressStyle::default_spinner()));
    let shown = (shows_progress && !bar.is_hidden()).then(|| bar.clone());
    let wipe = shown.map(|bar| Cleanup::new(move || bar.finish_and_clear()));
    let progress = |_positions: usize| {
        if wipe.is_some() && bar.elapsed() > QUIET_BEFORE_PROGRESS {
            bar.tick();
        }
        ControlFlow::Continue(())
    };
    let effort = Reader::DEFAULT_EFFORT.saturating_mul(args.effort.into());
    let reader = Reader::new(game.rules()).with_effort(effort).with_progress(progress);

    if args.questions.0.is_empty() {
        let at_stake = at_stake(&reader, start, game);
        return Ok(at_stake.into_iter().map(|reading| (Question::Group, reading)).collect());
    }
    let answer = |&(question, ref name): &(Question, String)| {
        let stone = gtp::parse_point(name, game.size())
            .map_err(|error| Failure::usage(format!("--{question}: {error}")))?;
        let reading = match question {
            Question::Chain => reader.chain(game.position(), stone),
            _ => reader.group(game.position(), stone),
        };
        let no_stone = |_| no_stone(&gtp::format_point(stone, game.size()), game.move_count());
        Ok((question, reading.map_err(no_stone)?))
    };
    args.questions.0.iter().map(answer).collect()
}

/// In a problem, the group is chosen where it is set, and then followed through any moves.
fn at_stake(reader: &Reader<'_>, start: &Replay<'_>, game: &Game) -> Vec<Reading> {
    if start.node().problem_start() != Some(start.node()) {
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

fn no_stone(name: &str, moves: usize) -> Failure {
    let when = if moves == 0 { String::new() } else { format!(" after move {moves}") };
    Failure::faulty("no-stone", format!("there is no stone at {name}{when}"))
}
