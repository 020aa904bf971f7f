//! The rows that time whole processes of `go-cli` and GNU Go, by their CPU time.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::games::sgf_files;
use crate::race::Times;

/// GNU Go takes about a second for each, and a few games in a hundred make most of our time. So we
/// take up to this many, and GNU Go takes an even sample of them.
const OUR_GAMES: usize = 500;
const THEIR_GAMES: usize = 16;
const FEWEST_GAMES: usize = 50;
/// The move after which a game is estimated.
const MIDDLE_GAME: usize = 100;
const MOST_PROBLEMS: usize = 50;
/// A short process is run this often, and its best run counts.
const RUNS: usize = 3;

pub struct Programs {
    go_cli: PathBuf,
    gnugo: &'static str,
}

impl Programs {
    /// `None` if GNU Go is not installed.
    pub fn find() -> Option<Self> {
        let runs = |program: &&str| Command::new(program).arg("--version").output().is_ok();
        let target = std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
        let go_cli = own("../..").join(target).join("release/go-cli");
        Some(Self { go_cli, gnugo: ["gnugo", "/usr/games/gnugo"].into_iter().find(runs)? })
    }

    /// The mean cost of finding a finished game's dead stones. Ours also counts it.
    pub fn score(&self, folder: Option<&Path>) -> Result<Times> {
        self.over_games(folder, &[], "final_status_list dead", "")
    }

    /// The mean cost of saying who leads in the middle of a game.
    pub fn estimate(&self, folder: Option<&Path>) -> Result<Times> {
        let flags = ["--to", &MIDDLE_GAME.to_string()];
        self.over_games(folder, &flags, "estimate_score", &(MIDDLE_GAME + 1).to_string())
    }

    /// Each program takes its games in one process on one core.
    fn over_games(
        &self,
        folder: Option<&Path>,
        flags: &[&str],
        question: &str,
        until: &str,
    ) -> Result<Times> {
        let games = sample(sgf_files(folder.unwrap_or(&own("games")))?, OUR_GAMES)?;
        // A small folder is gone through again, so that starting up weighs little.
        let count = games.len() * FEWEST_GAMES.div_ceil(games.len());
        let mut score = Command::new(&self.go_cli);
        score.args(["score", "--json", "--force", "--marks", "auto"]).args(flags);
        score.args(games.iter().cycle().take(count)).env("RAYON_NUM_THREADS", "1");
        let ours = cpu_time(&mut score, "", "\"margin\"", count)?;
        let games = sample(games, THEIR_GAMES)?;

        // GTP has no quoting, so the games get plain names.
        let scratch = tempfile::tempdir()?;
        let mut script = String::new();
        for (number, game) in games.iter().enumerate() {
            fs::copy(game, scratch.path().join(number.to_string()))?;
            script += &format!("1 loadsgf {number} {until}\n1 {question}\n");
        }
        let theirs = cpu_time(self.gtp().current_dir(&scratch), &script, "=1", 2 * games.len())?;
        Ok(times(ours / count as u32, theirs / games.len() as u32))
    }

    /// The median problem, with a process for each. `truth.jsonl` gives each `file` and `target`.
    pub fn life(&self, folder: Option<&Path>) -> Result<Times> {
        let folder = folder.map_or(own("problems"), Path::to_owned);
        let list = folder.join("truth.jsonl");
        let list = fs::read_to_string(&list).with_context(|| list.display().to_string())?;
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for line in sample(list.lines().collect(), MOST_PROBLEMS)? {
            let problem: Value = serde_json::from_str(line)?;
            let field =
                |name: &str| problem[name].as_str().with_context(|| format!("no {name} in {line}"));
            let (file, target) = (folder.join(field("file")?), field("target")?);

            let mut life = Command::new(&self.go_cli);
            life.args(["life", "--json", "--group", target]).arg(&file);
            ours.push(best(|| cpu_time(&mut life, "", "\"defence\"", 1))?);
            let script = format!("1 owl_attack {target}\n1 owl_defend {target}\n");
            theirs
                .push(best(|| cpu_time(self.gtp().arg("--infile").arg(&file), &script, "=1", 2))?);
        }
        Ok(times(median(ours), median(theirs)))
    }

    fn gtp(&self) -> Command {
        let mut command = Command::new(self.gnugo);
        command.args(["--mode", "gtp"]);
        command
    }
}

fn own(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// At most so many, evenly spread.
fn sample<T>(all: Vec<T>, most: usize) -> Result<Vec<T>> {
    ensure!(!all.is_empty(), "there is nothing to time");
    let step = all.len().div_ceil(most);
    Ok(all.into_iter().step_by(step).collect())
}

fn times(ours: Duration, theirs: Duration) -> Times {
    Times { ours: ours.as_secs_f64() * 1e9, peers: vec![("gnugo", theirs.as_secs_f64() * 1e9)] }
}

fn best(mut run: impl FnMut() -> Result<Duration>) -> Result<Duration> {
    (0..RUNS).try_fold(Duration::MAX, |best, _| Ok(best.min(run()?)))
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

/// Runs a command, which must give so many lines that hold `answer`.
fn cpu_time(command: &mut Command, input: &str, answer: &str, answers: usize) -> Result<Duration> {
    let before = children_cpu_time()?;
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    child.stdin.take().context("no pipe")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    let given = String::from_utf8_lossy(&output.stdout)
        .lines()
        .filter(|line| line.contains(answer))
        .count();
    ensure!(given == answers, "{command:?} gave {given} answers, not {answers}");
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
    anyhow::bail!("this row needs a Unix system")
}
