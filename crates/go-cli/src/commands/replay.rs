//! The board after each move.

mod collection;
mod problem;
mod screen;
mod stepper;
mod terminal;

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use go_notation::{Line, Record, Replay, describe};
use serde::Serialize;

use crate::driver::{self, GameReport};
use crate::flags::{LineChoice, Reading};
use crate::input::Input;
use crate::json;
use crate::output::{Console, Failure, Stream};
use crate::view::{self, View, count};

#[derive(clap::Args)]
#[command(after_help = "\
On a terminal, ? lists the keys. A problem opens with its answer hidden.

Examples:
  go-cli replay --lesson
  go-cli replay game.sgf
  go-cli replay problems/
  go-cli replay game.sgf --from 40 --to 50 --branch 45:2 | less
  go-cli replay --size 9 --moves 'E5 C3 pass'")]
pub(crate) struct Args {
    /// A record (SGF, GIB, NGF, UGF), a diagram, a list of moves or a folder; - for standard input
    #[arg(required_unless_present_any = ["moves", "lesson"], conflicts_with = "moves")]
    input: Option<PathBuf>,

    /// Learn the rules: a short chapter for each, with a position to try
    #[arg(long, conflicts_with_all = ["input", "moves"])]
    lesson: bool,

    /// Start at move N
    #[arg(long, value_name = "N")]
    from: Option<usize>,

    #[command(flatten)]
    line: LineChoice,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct Replayed<'record> {
    #[serde(flatten)]
    end: json::Position<'record>,
    plays: Vec<Played<'record>>,
}

#[derive(Serialize)]
struct Played<'record> {
    #[serde(rename = "move")]
    number: usize,
    #[serde(flatten)]
    play: json::Play,
    captured: Vec<String>,
    comment: Option<Cow<'record, str>>,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    args.line.require_from_before_to(args.from)?;
    // Where the record comes by standard input, keys are read from the terminal itself.
    let has_keys = io::stdin().is_terminal() || args.input.as_deref() == Some(Path::new("-"));
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    let by_key = console.style.out_is_terminal && has_keys && !is_dumb && !console.style.json;

    let input =
        Input { is_lesson: args.lesson, ..Input::new(args.input.as_slice(), &args.reading) };
    if by_key {
        collection::step_through(console, input, &args.line, args.from);
        return Ok(());
    }
    driver::run(console, input, |subject, record| {
        let line = subject.line(record, &args.line, args.from)?;
        let replay = Replay::new(record, &args.reading.replay_options());
        let print = if subject.style().json { print_json } else { print_boards };
        print(subject, record, &line, replay, args.from.unwrap_or(0))
    });
    Ok(())
}

fn print_json<'r>(
    subject: &mut GameReport<'_, '_>,
    record: &'r Record,
    line: &Line<'r>,
    mut replay: Replay<'r>,
    first: usize,
) -> Result<(), Failure> {
    let mut plays: Vec<Played<'_>> = Vec::new();
    for &node in line.nodes() {
        subject.advance(&mut replay, node)?;
        let (number, size) = (replay.game().move_count(), record.size());
        if let Some(play) = node.play().and(replay.game().last_move()).filter(|_| number >= first) {
            let (play, comment) = (json::Play::new(play, size), node.comment());
            let captured = json::points(&replay.captured(), size);
            plays.push(Played { number, play, captured, comment });
        }
    }
    let end = json::Position::at(record, replay.node(), replay.game());
    subject.print_json(Replayed { end, plays });
    Ok(())
}

fn print_boards<'r>(
    subject: &mut GameReport<'_, '_>,
    record: &'r Record,
    line: &Line<'r>,
    mut replay: Replay<'r>,
    first: usize,
) -> Result<(), Failure> {
    subject.print_name();
    let (title, players) = (describe::title(record.root()), describe::players(line.end()));
    for heading in title.into_iter().chain(players).chain([describe::conditions(&replay)]) {
        subject.report.print(&format!("{heading}\n"));
    }
    for &node in line.nodes() {
        subject.advance(&mut replay, node)?;
        let has_news = node.play().is_some()
            || node.comment().is_some()
            || !node.setup().is_empty()
            || !node.markup().is_empty();
        let is_wanted = replay.game().move_count() >= first;
        let is_only_board = node == line.end() && (!is_wanted || line.nodes().len() == 1);
        if ((has_news && is_wanted) || is_only_board) && !subject.report.console.is_closed() {
            let View { figure, text: comment } = View::of_node(&replay);
            let board = subject.style().draw(&figure, Stream::Out);
            let quote = |line: &String| format!("> {line}").trim_end().to_owned() + "\n";
            let comment: String = comment.iter().map(quote).collect();
            subject.report.print(&format!("\n{}\n{board}{comment}", describe::step(&replay)));
        }
    }
    subject.report.print(&format!("\n{}\n", describe::prisoners(replay.game())));
    let summary = count::if_due(&replay).map(|scoring| count::summary(&scoring).join("\n"));
    if let Some(ending) = summary.or_else(|| view::recorded_result(line.end())) {
        subject.report.print(&format!("{ending}\n"));
    }
    Ok(())
}
