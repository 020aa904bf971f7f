//! Any input as SGF.

use std::collections::HashSet;
use std::fs;
use std::path::{self, Path, PathBuf};

use go_core::{Move, Point};
use go_notation::draw::printable;
use go_notation::{Node, Record};
use serde::Serialize;

use crate::args::Convert;
use crate::game_report::{GameReport, fail_file, for_each_game, read_games};
use crate::input::{self, Intake, RECORD_EXTENSIONS, Source};
use crate::output::{self, Console, Diagnostic, Failure, Report};
use crate::save;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Converted {
    Sgf(String),
    Output(String),
}

pub(crate) fn run(args: &Convert, console: &mut Console) -> Result<(), Failure> {
    let Some(output) = &args.destination.output else {
        to_standard_output(args, console);
        return Ok(());
    };
    let ends_as_folder = output.to_string_lossy().ends_with(path::is_separator);
    let is_folder = input::are_several(&args.inputs) || output.is_dir() || ends_as_folder;
    if is_folder {
        create_folder(output)?;
    }

    // What has just been written into a folder inside an input is no input.
    let real_output = fs::canonicalize(output).ok().filter(|_| is_folder);
    let inner_outputs: Vec<PathBuf> = (args.inputs.iter())
        .filter_map(|input| {
            let inside = real_output.as_ref()?.strip_prefix(fs::canonicalize(input).ok()?).ok()?;
            (!inside.as_os_str().is_empty()).then(|| input.join(inside))
        })
        .collect();
    let is_input = |source: &Source| match source {
        Source::File { path, .. } => !inner_outputs.iter().any(|folder| path.starts_with(folder)),
        _ => true,
    };

    let mut claimed: HashSet<PathBuf> = HashSet::new();
    let jobs = input::sources(&args.inputs).filter(is_input).map(|source| {
        let target = if is_folder { output.join(name_in_folder(&source)) } else { output.clone() };
        // Names from a single folder cannot clash, and remembering them would cost memory.
        let is_taken = args.inputs.len() > 1 && !claimed.insert(target.clone());
        (source, target, is_taken)
    });
    let count_jobs = || input::sources(&args.inputs).filter(is_input).count();
    output::in_parallel(console, jobs, count_jobs, |(source, target, is_taken), report| {
        let outcome = match is_taken {
            true => Err(Failure::usage(format!(
                "an earlier input is also converted to {}",
                target.display()
            ))),
            false => to_file(args, &source, &target, is_folder, report),
        };
        if let Err(failure) = outcome {
            fail_file(report, &source.name(), 1, &failure);
        }
    });
    Ok(())
}

fn to_standard_output(args: &Convert, console: &mut Console) {
    for_each_game(
        console,
        &args.inputs,
        &Intake::new(&args.reading, &args.refereeing),
        |subject, record| {
            let sgf = clean_sgf(args, subject, record);
            if subject.style().json {
                subject.print_json(Converted::Sgf(sgf));
            } else if subject.style().out_is_terminal {
                sgf.lines().for_each(|line| subject.report.print(&(printable(line) + "\n")));
            } else {
                subject.report.print(&sgf);
            }
            Ok(())
        },
    );
}

fn to_file(
    args: &Convert,
    source: &Source,
    target: &Path,
    in_folder: bool,
    report: &mut Report<'_>,
) -> Result<(), Failure> {
    save::require_free(target, args.destination.overwrite)?;
    let mut sgf = String::new();
    let is_complete = read_games(
        source,
        &Intake::new(&args.reading, &args.refereeing),
        report,
        |subject, record| {
            sgf += &clean_sgf(args, subject, record);
            if subject.style().json {
                subject.print_json(Converted::Output(target.display().to_string()));
            }
            Ok(())
        },
        None,
    );
    if sgf.is_empty() || report.is_closed() {
        return Ok(());
    }
    if let Some(folder) = target.parent().filter(|_| in_folder) {
        create_folder(folder)?;
    }
    save::write_games(target, &sgf, args.destination.overwrite, is_complete)
}

fn clean_sgf(args: &Convert, subject: &mut GameReport<'_, '_>, record: &mut Record) -> String {
    args.refereeing.stamp(record);
    // Some programs write a pass as the point beyond the corner, which other readers choke on.
    let beyond_corner = Point::new(record.size().width(), record.size().height()).ok();
    let stand_in = |node: Node<'_>| {
        let (color, play) = node.play()?;
        (Some(play.point()?) == beyond_corner).then(|| (node.id(), color, node.location()))
    };
    for (id, color, location) in record.nodes().filter_map(stand_in).collect::<Vec<_>>() {
        if record.node_mut(id).is_some_and(|mut node| node.set_move(color, Move::Pass).is_ok()) {
            let warning =
                Diagnostic::new("off-board", "wrote the point beyond the corner as a pass");
            subject.warn(warning.at(location, None));
        }
    }
    record.to_sgf()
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
