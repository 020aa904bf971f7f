//! One position, numbered figures, or a page of them.

mod crop;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Mutex;

use go_notation::draw::{self, Figure, Handout, Mark};
use go_notation::{Record, Replay, describe};
use go_score::read::{Question, Reader};

use crate::driver::{self, GameReport};
use crate::flags::{Destination, Drawing, Inputs, LineChoice, Reading};
use crate::input::Input;
use crate::interrupt::lock;
use crate::json;
use crate::output::{Console, Counter, Failure, Format, Style};
use crate::view::{View, at_stake, count, line_figure};
use crop::Crop;

const MOST_HELD_GAMES: usize = 5000;
const MOST_HELD_FIGURES: usize = 20_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  go-cli show game.sgf --at 127
  go-cli show game.sgf --from 41 --to 60 -o figure.svg
  go-cli show game.sgf --every 50
  go-cli show game.sgf -o game.html      Figures, comments, variations and the count
  go-cli show problems/ -o sheet.html    A sheet of problems, with the answers at the end
  go-cli show problem.sgf --crop --format sensei")]
#[command(mut_arg("paths", |paths| paths.required_unless_present("crop")))]
pub(crate) struct Args {
    #[command(flatten)]
    inputs: Inputs,

    /// Number the moves from move N on
    #[arg(long, value_name = "N")]
    from: Option<usize>,

    /// Cut the game into figures of N moves, each followed by its variations
    #[arg(long, value_name = "N", conflicts_with = "json")]
    every: Option<NonZeroUsize>,

    #[command(flatten)]
    drawing: Drawing,

    /// Show only the part in use, or a rectangle such as A19:K10
    #[arg(long, value_name = "CORNERS", num_args = 0..=1, default_missing_value = "auto")]
    crop: Option<PathBuf>,

    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    line: LineChoice,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    args.line.require_from_before_to(args.from)?;
    if console.style.json && args.destination.output.is_some() {
        return Err(Failure::usage("-o writes a drawing, which --json does not make"));
    }
    let after_crop = args.crop.iter().filter(|word| Crop::of(word).is_none());
    let paths: Vec<PathBuf> = after_crop.chain(&args.inputs.paths).cloned().collect();
    if paths.is_empty() == args.reading.moves.is_none() {
        return Err(Failure::usage("name either an INPUT or --moves"));
    }
    let (format, input) = (args.format(), Input::new(&paths, &args.reading));
    let input = if format == Format::Html { input } else { input.for_format(format)? };
    let target = args.destination.for_new_file(console, input)?;
    if target.is_none() && format != Format::Html {
        driver::run(console, input, |subject, record| show(args, None, subject, record));
        return Ok(());
    }

    let held = Held::default();
    let input = Input { most_games: MOST_HELD_GAMES, ..input };
    driver::run(console, input, |subject, record| show(args, Some(&held), subject, record));
    if held.is_full() || console.tally.games.get() > MOST_HELD_GAMES {
        let message = format!(
            "a page or a file holds at most {MOST_HELD_GAMES} games and {MOST_HELD_FIGURES} figures"
        );
        return Err(Failure::faulty("limit", message));
    }
    let page = lock(&held.page);
    let text = if page.is_empty() { lock(&held.text).clone() } else { draw::page(&page) };
    match target {
        Some(mut target) if !text.is_empty() => target.write(&text)?,
        _ => console.print(&text),
    }
    Ok(())
}

/// A page or a file, which waits in memory until it is whole.
#[derive(Default)]
struct Held {
    page: Mutex<Vec<Handout>>,
    text: Mutex<String>,
    figures: Counter,
}

impl Held {
    fn is_full(&self) -> bool {
        self.figures.get() > MOST_HELD_FIGURES
    }
}

fn show<'run>(
    args: &Args,
    held: Option<&'run Held>,
    subject: &mut GameReport<'_, 'run>,
    record: &Record,
) -> Result<(), Failure> {
    let is_position = args.from.is_none() && args.every.is_none() && args.format() != Format::Html;
    let replay = match is_position && !subject.style().json {
        true => subject.replay_to_question(record, &args.line)?,
        false => subject.replay(record, &args.line, args.from)?,
    };
    if subject.style().json {
        subject.print_json(json::Position::at(record, replay.node(), replay.game()));
    }
    if subject.style().json || held.is_some_and(Held::is_full) {
        return Ok(());
    }
    let problems = if args.is_whole_page() { record.problems() } else { Vec::new() };
    if problems.len() < 2 || !args.line.branches.is_empty() {
        return put(args, held, subject, &replay);
    }
    problems.iter().try_for_each(|problem| {
        let mut replay = Replay::new(record, &args.reading.replay_options());
        subject.advance(&mut replay, problem.end())?;
        if held.is_some_and(Held::is_full) { Ok(()) } else { put(args, held, subject, &replay) }
    })
}

/// Prints the handout of the replay's line, or holds it.
fn put<'run>(
    args: &Args,
    held: Option<&'run Held>,
    subject: &mut GameReport<'_, 'run>,
    replay: &Replay<'_>,
) -> Result<(), Failure> {
    let (format, mut handout) = (args.format(), args.handout(replay)?);
    let is_named = subject.is_one_of_several() && format != Format::Svg;
    let name = if is_named { format!("\n{}\n", subject.name()) } else { String::new() };
    let Some(held) = held else {
        subject.report.print(&(name + &format.draw_all(&handout, subject.style())));
        return Ok(());
    };
    held.figures.add(handout.figures_mut().count());
    subject.in_order(move |_| match format {
        Format::Html => lock(&held.page).push(handout),
        _ => *lock(&held.text) += &(name + &format.draw_all(&handout, Style::PLAIN)),
    });
    Ok(())
}

impl Args {
    /// A file's ending stands in for `--format`.
    fn format(&self) -> Format {
        match (self.drawing.format, self.destination.output.as_deref().and_then(Format::of_file)) {
            (Format::Text, Some(format)) => format,
            (format, _) => format,
        }
    }

    fn is_whole_page(&self) -> bool {
        self.format() == Format::Html
            && self.from.or(self.line.to).is_none()
            && self.every.is_none()
    }

    fn handout(&self, replay: &Replay<'_>) -> Result<Handout, Failure> {
        let (format, moves) = (self.format(), replay.game().move_count());
        let is_page = format == Format::Html;
        let first = self.from.unwrap_or(1).max(1);
        let is_unnumbered = self.from.is_none() && self.every.is_none();
        let is_whole_page = self.is_whole_page();
        let is_position = !is_whole_page && (is_unnumbered || first > moves);
        let scoring = if is_page && !is_position { count::if_due(replay) } else { None };
        let is_problem = is_whole_page && scoring.is_none() && is_set_problem(replay);
        let handout = match self.every {
            _ if is_position => Ok(Handout::of_position(replay, position(replay))),
            _ if is_problem => Handout::of_problem(replay),
            None if !is_page => Ok(Handout::of_moves(replay, first)),
            every => Handout::of_game(replay, first, every),
        };
        let mut handout = handout.map_err(|error| Failure::faulty("limit", error))?;
        if is_problem {
            handout.extend(computed_answer(replay));
        }

        if let Some(figure) = handout.figures_mut().next().filter(|_| !is_page) {
            let players = describe::players(replay.node()).unwrap_or_default();
            _ = if is_position { figure.set_title(&players) } else { figure.add_note(&players) };
            if format == Format::Text && !is_question(replay) {
                figure.add_note(&describe::conditions(replay));
            }
        }
        // A problem's figures already fit, and all alike.
        let crop = self.crop.as_deref().map(|word| Crop::of(word).unwrap_or(Crop::ToFit));
        if let Some(crop) = crop.filter(|crop| !matches!(crop, Crop::ToFit if is_problem)) {
            crop.apply(&mut handout, replay.game().size())?;
        }
        if let Some(scoring) = scoring {
            let mut figure = count::figure(&scoring);
            figure.set_title("The count");
            count::summary(&scoring).iter().for_each(|line| _ = figure.add_note(line));
            handout.extend([figure]);
        }
        Ok(handout)
    }
}

fn position(replay: &Replay<'_>) -> Figure {
    let (game, mut figure) = (replay.game(), View::of_node(replay).figure);
    figure.add_note(&format!("{}. {} to move.", describe::step(replay), game.to_move()));
    if !is_question(replay) {
        figure.add_note(&describe::prisoners(game));
    } else if replay.node().first_child().is_some() {
        figure.add_note("This is a problem; --from 1 shows the moves of its record.");
    }
    figure
}

/// Komi and prisoners play no part in a problem.
fn is_question(replay: &Replay<'_>) -> bool {
    let node = replay.node();
    node.problem_start() == Some(node)
        && (node.first_child().is_some() || count::scorer(replay).is_problem())
}

/// For a problem whose record has no move, the reader's answer.
fn computed_answer(start: &Replay<'_>) -> Option<Figure> {
    let (game, solver) = (start.game(), start.game().to_move());
    if game.move_count() > 0 {
        return None;
    }
    let at_stake = at_stake::in_problem(&Reader::new(game.rules()), start);
    let reading = at_stake.iter().find(|group| group.attempt_by(solver).key_move().is_some())?;
    let attempt = reading.attempt_by(solver);
    let mut figure = line_figure(reading, Question::Group, game, solver)?;
    figure.mark(attempt.certificate().into_iter().flat_map(|proof| &proof.walls), Mark::Square);
    figure.crop_around(
        &(attempt.line().iter().filter_map(|(_, play)| play.point()))
            .chain(reading.stones())
            .chain(&reading.walls())
            .collect(),
    );
    figure.add_note(&format!(
        "The record has no answer. This one is computed ({}).",
        attempt.basis()
    ));
    Some(figure)
}

/// Whether the line is an answer to a position that no move leads up to.
fn is_set_problem(replay: &Replay<'_>) -> bool {
    let mut upward =
        std::iter::successors(replay.node().problem_start(), |node| node.parent()).peekable();
    upward.peek().is_some() && upward.all(|node| node.play().is_none())
}
