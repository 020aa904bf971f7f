//! The `score` row: the CPU time of a whole process that finds the dead stones of a finished game.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::games::sgf_files;
use crate::race::Times;

/// GNU Go takes about a second for each.
const MOST_GAMES: usize = 15;
/// Our process is so short that a single run is mostly noise.
const OUR_RUNS: usize = 5;

/// The medians over the games. `None` if GNU Go is not installed.
pub fn race(folder: Option<&Path>) -> Result<Option<Times>> {
    let runs = |program: &&str| Command::new(program).arg("--version").output().is_ok();
    let Some(gnugo) = ["gnugo", "/usr/games/gnugo"].into_iter().find(runs) else { return Ok(None) };

    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let target =
        std::env::var_os("CARGO_TARGET_DIR").map_or(PathBuf::from("target"), PathBuf::from);
    let go_cli = here.join("../..").join(target).join("release/go-cli");
    let games = sgf_files(folder.unwrap_or(&here.join("games")))?;
    ensure!(!games.is_empty(), "there are no games to score");

    let (mut ours, mut theirs): (Vec<Duration>, Vec<Duration>) = (Vec::new(), Vec::new());
    for game in games.iter().step_by(games.len().div_ceil(MOST_GAMES)) {
        let mut score = Command::new(&go_cli);
        score
            .args(["score", "--json", "--force", "--marks", "auto", "--finish", "never"])
            .arg(game);
        let times = (0..OUR_RUNS).map(|_| cpu_time(&mut score, "", "\"dead\""));
        ours.push(median(times.collect::<Result<_>>()?));

        let mut status = Command::new(gnugo);
        status.args(["--mode", "gtp", "--infile"]).arg(game);
        theirs.push(cpu_time(&mut status, "1 final_status_list dead\nquit\n", "=1")?);
    }
    let nanoseconds = |times: Vec<Duration>| median(times).as_secs_f64() * 1e9;
    Ok(Some(Times { ours: nanoseconds(ours), peers: vec![("gnugo", nanoseconds(theirs))] }))
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

/// Runs a command, which must answer with `expected` somewhere in its output.
fn cpu_time(command: &mut Command, input: &str, expected: &str) -> Result<Duration> {
    let before = children_cpu_time()?;
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    child.stdin.take().context("no pipe")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(
        String::from_utf8_lossy(&output.stdout).contains(expected),
        "{command:?} gave no dead stones"
    );
    Ok(children_cpu_time()? - before)
}

#[cfg(unix)]
fn children_cpu_time() -> Result<Duration> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok(Duration::from_micros(
        (usage.user_time() + usage.system_time()).num_microseconds().try_into()?,
    ))
}

#[cfg(not(unix))]
fn children_cpu_time() -> Result<Duration> {
    anyhow::bail!("the score row needs a Unix system")
}
