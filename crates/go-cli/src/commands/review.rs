//! Where a game was won and lost.

mod comments;
mod figures;
mod json;
mod screen;

use std::ops::ControlFlow;
use std::path::PathBuf;

use go_core::Game;
use go_notation::Record;
use go_notation::draw::Handout;
use go_score::review::{Review, Reviewer};

use crate::driver::{self, GameReport};
use crate::flags::{Destination, LineChoice, Reading};
use crate::input::{Input, Source};
use crate::output::{Console, Failure, Format, Progress, Report};
use crate::save::Target;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  go-cli review game.sgf
  go-cli review game.sgf -o reviewed.sgf     Then step through it with replay, and Tab
  go-cli review game.sgf -o review.html      A page with the graph and the figures")]
#[command(mut_arg("output", |output| {
    output.help("Save the record with the moments as comments and variations, or a page (.html)")
}))]
pub(crate) struct Args {
    /// A record or a list of moves; - for standard input
    #[arg(required_unless_present = "moves", conflicts_with = "moves")]
    input: Option<PathBuf>,

    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    line: LineChoice,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let input = Input::new(args.input.as_slice(), &args.reading);
    if input.is_several() {
        return Err(Failure::usage("review takes one game at a time; name a file of the folder"));
    }
    let (source, output) =
        (Source::single(args.input.as_deref()), args.destination.output.as_deref());
    let (mut page, records) = match output.and_then(Format::of_file) {
        Some(Format::Html) => (args.destination.for_new_file(console, input)?, None),
        None if !output.is_some_and(Format::is_unwritable) => {
            (None, args.destination.for_records(console, &source)?)
        }
        _ => return Err(Failure::usage("-o writes a record (.sgf) or a page (.html)")),
    };
    let input = Input { keeps_other_games: true, ..input.of_one_game() };
    let command = |subject: &mut GameReport<'_, '_>, record: &mut Record| {
        review_record(args, subject, record, page.as_mut())
    };
    driver::run_one(&source, records.map(Ok), input, &mut Report::new(console), command);
    Ok(())
}

fn review_record(
    args: &Args,
    subject: &mut GameReport<'_, '_>,
    record: &mut Record,
    page: Option<&mut Target>,
) -> Result<(), Failure> {
    let replay = subject.replay(record, &args.line, None)?;
    subject.report.flush();
    let (game, review) = (replay.game(), with_progress(replay.game())?);
    if subject.style().json {
        subject.print_json(json::Reviewed::new(&review, game.size()));
    } else {
        subject.report.print(&screen::text(&review, &replay, subject.style()));
    }
    if let Some(page) = page {
        let mut handout = Handout::of_review(&replay, figures::graph(&review));
        handout.extend(figures::all(&review, game));
        page.write(&handout.to_html())?;
    }
    if subject.output.is_some() {
        let end = replay.node().id();
        comments::add(record, end, &review).map_err(|error| Failure::faulty("bad-mark", error))?;
        args.reading.write_overrides(record);
    }
    Ok(())
}

fn with_progress(game: &Game) -> Result<Review, Failure> {
    let progress = Progress::new("Reviewing: {pos}% done. Ctrl-C stops it.");
    let reviewer = Reviewer::new().with_threads(rayon::current_num_threads());
    let reviewer = reviewer.with_progress(|percent| {
        progress.show(percent);
        ControlFlow::Continue(())
    });
    reviewer.review(game).map_err(|error| Failure::faulty("limit", error))
}
