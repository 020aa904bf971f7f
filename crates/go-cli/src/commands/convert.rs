//! Any input as SGF.

mod edits;

use std::fs;
use std::path::{self, Path, PathBuf};

use go_notation::Record;
use serde::Serialize;

use crate::driver::{self, GameReport, Job};
use crate::flags::{Destination, Inputs, Reading};
use crate::input::{Input, RECORD_EXTENSIONS, Source};
use crate::output::{Console, Failure, Stream, printable_lines};
use crate::save::Plan;
use edits::Edits;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  go-cli convert game.gib > game.sgf
  go-cli convert old.sgf --encoding gbk -o new.sgf
  go-cli convert archive/ -o clean/
  go-cli convert game.sgf --rotate 180 --swap-colors --main-line -o turned.sgf")]
pub(crate) struct Args {
    #[command(flatten)]
    inputs: Inputs,

    #[command(flatten)]
    edits: Edits,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Converted {
    Sgf(String),
    Output(String),
}

pub(super) fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let input = Input::new(&args.inputs.paths, &args.reading);
    let convert =
        |subject: &mut GameReport<'_, '_>, record: &mut Record| convert(args, subject, record);
    match &args.destination.output {
        Some(output) => {
            driver::run_jobs(console, input, jobs(args, console, input, output)?, convert)
        }
        None => driver::run(console, input, convert),
    }
    if (input.is_several() || console.tally.games.get() > 1) && !console.gives_up() {
        let tally = console.tally.summary(console.tally.done.get());
        console.write(Stream::Err, &format!("Converted {tally}\n"));
    }
    Ok(())
}

/// Each source with its file, all claimed before any is written.
fn jobs(
    args: &Args,
    console: &Console,
    input: Input<'_>,
    output: &Path,
) -> Result<impl Iterator<Item = Job> + use<>, Failure> {
    let ends_as_folder = output.to_string_lossy().ends_with(path::is_separator);
    let is_folder = input.is_several() || output.is_dir() || ends_as_folder;
    if is_folder {
        create_folder(output)?;
    }
    let sources = sources_outside(output, input);
    let mut plan = Plan::new(console, &sources, args.destination.overwrite);
    let claim = |source: Source| {
        let path = if is_folder { output.join(name_in_folder(&source)) } else { output.to_owned() };
        let target = plan.claim(&path, Some(&source)).and_then(|target| {
            path.parent().filter(|_| is_folder).map_or(Ok(()), create_folder).map(|()| target)
        });
        (source, Some(target))
    };
    Ok(sources.into_iter().map(claim).collect::<Vec<Job>>().into_iter())
}

/// What an earlier run has written into a folder inside an input is no input, unless it is named.
fn sources_outside(output: &Path, input: Input<'_>) -> Vec<Source> {
    let real = |path: &Path| fs::canonicalize(path).ok();
    let place_in =
        |path: &Path, folder: &Path| Some(real(path)?.strip_prefix(real(folder)?).ok()?.to_owned());
    let is_named = input.paths.iter().any(|path| place_in(path, output).is_some());
    let inner = input.paths.iter().filter_map(|path| Some(path.join(place_in(output, path)?)));
    let inner: Vec<PathBuf> = inner.filter(|_| !is_named).collect();
    let is_inner = |path: &Path| inner.iter().any(|folder| path.starts_with(folder));
    input.sources().filter(|source| !source.path().is_some_and(is_inner)).collect()
}

fn convert(
    args: &Args,
    subject: &mut GameReport<'_, '_>,
    record: &mut Record,
) -> Result<(), Failure> {
    args.edits.apply(subject, record)?;
    match (&subject.output, subject.style()) {
        (Some(path), style) if style.json => {
            subject.print_json(Converted::Output(path.display().to_string()))
        }
        (Some(_), _) => {}
        (None, style) if style.json => subject.print_json(Converted::Sgf(record.to_sgf())),
        (None, style) if style.out_is_terminal => {
            subject.report.print(&printable_lines(&record.to_sgf()))
        }
        (None, _) => subject.report.print(&record.to_sgf()),
    }
    Ok(())
}

fn create_folder(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| {
        Failure::io(format!("cannot make the folder {}: {error}", folder.display()))
    })
}

/// The source's place in its folder, ending in `.sgf`. Beside another record of the same stem,
/// `a.gib` becomes `a.gib.sgf`.
fn name_in_folder(source: &Source) -> PathBuf {
    let (path, depth) = match source {
        Source::File { path, depth } => (path, (*depth).max(1)),
        Source::Unreadable { path, .. } => (path, 1),
        _ => return PathBuf::from("game.sgf"),
    };
    let mut name: PathBuf = path.iter().skip(path.iter().count().saturating_sub(depth)).collect();
    let own = path.extension().unwrap_or_default();
    if own.eq_ignore_ascii_case("sgf") {
        return name;
    }
    let others = RECORD_EXTENSIONS.iter().filter(|other| !own.eq_ignore_ascii_case(other));
    if others
        .flat_map(|other| [other.to_string(), other.to_uppercase()])
        .any(|other| path.with_extension(other).exists())
    {
        name.as_mut_os_string().push(".sgf");
        return name;
    }
    name.with_extension("sgf")
}
