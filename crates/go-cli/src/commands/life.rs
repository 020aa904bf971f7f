//! Whether groups live or die.

mod answers;
mod json;
mod key;
mod questions;
mod row;
mod solution;

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use go_core::{Game, PointSet};
use go_notation::draw::{Figure, Mark};
use go_notation::{Record, Replay, gtp};

use crate::driver::{self, GameReport};
use crate::flags::{self, Destination, Drawing, LineChoice};
use crate::input::Input;
use crate::interrupt::lock;
use crate::output::{Console, Failure, Format};
use crate::view::{View, line_figure};
use answers::{Answer, Answers};
use questions::Questions;
use row::Table;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  go-cli life problem.sgf
  go-cli life problem.sgf --moves B1       (is B1 the answer?)
  go-cli life problem.sgf -o solution.sgf
  go-cli life problems/ --all              (are their keys right?)
  go-cli life game.sgf --at 120 --group Q16
  go-cli life game.sgf --at 31 --chain C4 --format svg > ladder.svg")]
#[command(mut_arg("output", |output| {
    output.help("Write the solution to this file, as SGF").conflicts_with("chain")
}))]
pub(crate) struct Args {
    /// Records, diagrams, lists of moves or folders; - for standard input. --moves plays on from them
    #[arg(value_name = "INPUT", required_unless_present = "moves")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    questions: Questions,

    /// List every first move that works, and check a problem's key
    #[arg(long, conflicts_with = "chain")]
    all: bool,

    /// Give the certificate of each proof, as JSON
    #[arg(long, conflicts_with = "format")]
    proof: bool,

    /// Read up to N times as long, where the answer was not proved [without N: 10]
    #[arg(long, value_name = "N", num_args = 0..=1, default_value = "1", default_missing_value = "10",
        hide_default_value = true, value_parser = clap::value_parser!(u16).range(1..=1000))]
    effort: u16,

    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    line: LineChoice,
    #[command(flatten)]
    reading: flags::Reading,
}

/// What the problems of a run add to.
#[derive(Default)]
struct Totals {
    table: Table,
    /// As SGF.
    solutions: Mutex<String>,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let input = Input::new(&args.paths, &args.reading).for_format(args.drawing.format)?;
    let is_picture = |path: &Path| Format::of_file(path).is_some() || Format::is_unwritable(path);
    if args.destination.output.as_deref().is_some_and(is_picture) {
        return Err(Failure::usage("-o writes the solution as SGF; for a picture, use --format"));
    }
    let (target, totals) = (args.destination.for_new_file(console, input)?, Totals::default());
    driver::run(console, input, |subject, record| each_problem(args, &totals, subject, record));
    totals.table.sum_up(console);
    let solutions = lock(&totals.solutions);
    target.filter(|_| !solutions.is_empty()).map_or(Ok(()), |mut target| target.write(&solutions))
}

impl Args {
    const fn solves(&self) -> bool {
        self.all || self.destination.output.is_some()
    }
}

/// One record may hold a whole book, with a variation for each problem.
fn each_problem<'run>(
    args: &Args,
    totals: &'run Totals,
    subject: &mut GameReport<'_, 'run>,
    record: &Record,
) -> Result<(), Failure> {
    let takes_all = args.solves() && args.line.branches.is_empty() && args.line.to.is_none();
    let problems = if takes_all { record.problems() } else { Vec::new() };
    if problems.len() < 2 {
        let start = subject.replay_to_question(record, &args.line)?;
        return answer(args, totals, subject, &start, None);
    }
    for (number, start) in (1..).zip(problems.iter().filter_map(|line| line.end().problem_start()))
    {
        let mut replay = Replay::new(record, &args.reading.replay_options());
        let reached = subject.advance(&mut replay, start);
        if let Err(failure) =
            reached.and_then(|()| answer(args, totals, subject, &replay, Some(number)))
        {
            subject.fail(&failure);
        }
    }
    Ok(())
}

/// `number` is the problem's, if its record has several.
fn answer<'run>(
    args: &Args,
    totals: &'run Totals,
    subject: &mut GameReport<'_, 'run>,
    start: &Replay<'_>,
    number: Option<usize>,
) -> Result<(), Failure> {
    let mut game = start.game().clone();
    if let Some(moves) = args.reading.moves.as_ref().filter(|_| !args.paths.is_empty()) {
        play_on(&mut game, moves)?;
    }
    let is_alone = !subject.is_one_of_several() && number.is_none();
    let answers = Answers::read(args, start, &game, is_alone)?;
    let name = subject.name() + &number.map(|it| format!(", problem {it}")).unwrap_or_default();
    if args.destination.output.is_some() {
        let sgf = solution::to_sgf(&answers, &game, Some(name.as_str()).filter(|_| !is_alone))?;
        subject.in_order(move |_| *lock(&totals.solutions) += &sgf);
    }

    if subject.style().json {
        subject.print_json(json::Life::new(args, &game, &answers, number));
    } else if args.solves() && !args.proof && !is_alone && args.drawing.format == Format::Text {
        totals.table.add_row(subject, &name, &game, &answers);
    } else {
        let heading = if is_alone { String::new() } else { format!("\n{name}\n") };
        let drawn = figures(args, &game, &answers).into_iter().collect();
        subject.report.print(&(heading + &args.drawing.format.draw_all(&drawn, subject.style())));
        if args.proof {
            subject.report.print(&json::certificates(&game, &answers));
        }
    }
    Ok(())
}

fn figures(args: &Args, game: &Game, answers: &Answers) -> Vec<Figure> {
    if args.questions.0.is_empty() && !args.all && answers.groups.len() > 1 {
        return vec![overview(game, answers)];
    }
    let explained = answers.groups.iter().flat_map(|answer| explain(answer, game, args.all));
    let mut figures: Vec<Figure> = explained.collect();
    if figures.is_empty() {
        figures.push(Figure::of_game(game));
        figures[0].add_note(
            "No group was found to be at stake. To ask about one, name a stone of it with --group.",
        );
    }
    for note in answers.key.iter().flat_map(|key| key.sentences(game.size())) {
        figures[0].add_note(&note);
    }
    figures
}

/// The whole board, with a line for each group.
fn overview(game: &Game, answers: &Answers) -> Figure {
    let mut figure = Figure::new(game.board());
    let (count, to_move) = (answers.groups.len(), game.to_move());
    figure.set_title(&format!(
        "{count} groups (triangles) hang on the next move. It is {to_move}'s turn."
    ));
    for Answer { question, reading, .. } in &answers.groups {
        let words = reading.explain(*question, game, |point| gtp::format_point(point, game.size()));
        figure.mark(reading.walls(), Mark::Square).add_note(&words.summary());
    }
    figure.mark(answers.groups.iter().flat_map(|answer| answer.reading.stones()), Mark::Triangle);
    figure.add_note("To see the lines, and to read longer, name a stone with --group.");
    figure
}

/// The stones as they stand, and then each line, starting with the player to move.
fn explain(answer: &Answer, game: &Game, lists_moves: bool) -> Vec<Figure> {
    let Answer { question, reading, solution } = answer;
    let movers = [game.to_move(), game.to_move().opponent()];
    let View { mut figure, mut text } = View::of_reading(reading, *question, game);
    for solution in solution.iter().filter(|_| lists_moves) {
        text.extend(
            movers.iter().filter_map(|&mover| solution::first_moves(solution, mover, game.size())),
        );
    }
    figure.set_title(&text[0]);
    text[1..].iter().for_each(|note| _ = figure.add_note(note));

    let mut figures = vec![figure];
    figures.extend(
        movers.into_iter().filter_map(|mover| line_figure(reading, *question, game, mover)),
    );
    let played = movers.into_iter().flat_map(|mover| reading.attempt_by(mover).line());
    let played: PointSet = played.filter_map(|(_, play)| play.point()).collect();
    let shown = played | reading.stones() | reading.liberties() | reading.walls();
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
