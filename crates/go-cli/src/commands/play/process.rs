//! A child process that speaks the Go Text Protocol, and may fail in any way.

use std::io::{self, BufReader, Read};
use std::process::{self, Child, ExitStatus, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use go_notation::gtp::{Command, Connection, Response, ResponseError};

use crate::interrupt::{Cleanup, lock};

/// How long a process that is ending is given to finish what it was saying.
const TIME_TO_END: Duration = Duration::from_millis(500);
const PULSE: Duration = Duration::from_millis(10);
/// A pulse that takes longer was suspended, as by Ctrl-Z, and that is not the engine's time.
const LONGEST_PULSE: Duration = Duration::from_millis(100);
/// How much is kept of the end of standard error.
const LAST_BYTES: usize = 400;

#[derive(Clone)]
pub(super) struct EngineCommand {
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
}

impl FromStr for EngineCommand {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // On Windows a backslash separates folders, and escapes nothing.
        let text = if cfg!(windows) { text.replace('\\', "\\\\") } else { text.to_owned() };
        let mut words = shlex::split(&text).ok_or("a quotation mark is not closed")?.into_iter();
        let program = words.next().ok_or("expected a command, as in 'gnugo --mode gtp'")?;
        Ok(Self { program, arguments: words.collect() })
    }
}

/// Dropping it ends the process, and any that this has started.
pub(super) struct Process {
    child: Arc<Mutex<Child>>,
    commands: Sender<Command>,
    responses: Receiver<Result<Response, ResponseError>>,
    last_bytes: Arc<Mutex<Vec<u8>>>,
    listener: JoinHandle<()>,
    pub(super) timeout: Duration,
    _ending: Cleanup,
}

impl Process {
    pub(super) fn start(command: &EngineCommand, timeout: Duration) -> io::Result<Self> {
        let mut launch = process::Command::new(&command.program);
        launch.args(&command.arguments).stdin(Stdio::piped());
        launch.stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut launch, 0);
        let mut child = launch.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(input), Some(output), Some(mut chatter)) = pipes else {
            unreachable!("all three are piped")
        };
        let child = Arc::new(Mutex::new(child));
        let doomed = Arc::clone(&child);
        let ending = Cleanup::new(move || end(&mut lock(&doomed)));

        // A write can block as well as a read, so both happen where the time limit does not wait.
        let (commands, asked) = mpsc::channel::<Command>();
        let (answered, responses) = mpsc::channel();
        thread::spawn(move || {
            let mut pipes = (BufReader::new(output), input);
            asked.iter().try_for_each(|command| answered.send(pipes.exchange(&command)))
        });
        // Engines chatter on standard error, and that would tear the board.
        let last_bytes = Arc::new(Mutex::new(Vec::new()));
        let (kept, mut buffer) = (Arc::clone(&last_bytes), [0; 4096]);
        let listener = thread::spawn(move || {
            while let Ok(length @ 1..) = chatter.read(&mut buffer) {
                let mut kept = lock(&kept);
                kept.extend(&buffer[..length]);
                *kept = kept[kept.len().saturating_sub(LAST_BYTES)..].to_vec();
            }
        });
        Ok(Self { child, commands, responses, last_bytes, listener, timeout, _ending: ending })
    }

    /// How it ended, if it has or is just about to.
    pub(super) fn exit_status(&self) -> Option<ExitStatus> {
        wait_briefly(|| self.try_wait().is_some());
        self.try_wait()
    }

    fn try_wait(&self) -> Option<ExitStatus> {
        lock(&self.child).try_wait().ok().flatten()
    }

    /// Ends the process, and gives the last lines of its standard error as one.
    pub(super) fn last_words(&self) -> String {
        end(&mut lock(&self.child));
        wait_briefly(|| self.listener.is_finished());
        let text = String::from_utf8_lossy(&lock(&self.last_bytes)).into_owned();
        let lines: Vec<&str> =
            text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        lines[lines.len().saturating_sub(3)..].join(" / ")
    }
}

impl Connection for Process {
    /// The error is `Closed` if the process has stopped, and `Io` if it takes too long.
    fn exchange(&mut self, command: &Command) -> Result<Response, ResponseError> {
        _ = self.commands.send(command.clone());
        let (mut time_left, mut has_ended) = (self.timeout, false);
        let response = loop {
            let start = Instant::now();
            match self.responses.recv_timeout(PULSE) {
                Ok(Err(ResponseError::Io(_))) => break Err(ResponseError::Closed),
                Ok(response) => break response,
                Err(_) if !time_left.is_zero() => {}
                Err(_) if has_ended => break Err(ResponseError::Closed),
                Err(_) => break Err(io::Error::from(io::ErrorKind::TimedOut).into()),
            }
            time_left = time_left.saturating_sub(start.elapsed().min(LONGEST_PULSE));
            // A crash does not close the pipe while a child of the engine's holds it open.
            if !has_ended && self.try_wait().is_some() {
                (time_left, has_ended) = (TIME_TO_END, true);
            }
        };
        tracing::debug!(command = command.to_string(), ?response, "gtp");
        response
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.timeout = TIME_TO_END;
        _ = self.exchange(&Command::new("quit"));
    }
}

fn wait_briefly(is_done: impl Fn() -> bool) {
    let deadline = Instant::now() + TIME_TO_END;
    while !is_done() && Instant::now() < deadline {
        thread::sleep(PULSE);
    }
}

fn end(child: &mut Child) {
    // The engine may be a script, whose own children are in its group.
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    _ = child.kill();
    _ = child.wait();
}
