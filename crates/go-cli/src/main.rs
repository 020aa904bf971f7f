//! The command line: arguments, files, the terminal and engines. The Go is in the libraries.

mod args;
mod commands;
mod describe;
mod game_report;
mod input;
mod interrupt;
mod json;
mod output;
mod save;

use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::prelude::*;

use args::{Cli, Command};
use output::{Console, Failure};

fn main() -> ExitCode {
    let cli = Cli::parse();
    start_tracing(cli.verbose);
    let mut console = Console::new(cli.color, cli.json);
    if let Err(failure) = run(&cli, &mut console) {
        console.fail(env!("CARGO_BIN_NAME"), &failure);
    }
    console.close()
}

fn run(cli: &Cli, console: &mut Console) -> Result<(), Failure> {
    match (&cli.command, cli.completions) {
        (_, Some(shell)) => {
            let mut script: Vec<u8> = Vec::new();
            clap_complete::generate(
                shell,
                &mut Cli::command(),
                env!("CARGO_BIN_NAME"),
                &mut script,
            );
            console.print(&String::from_utf8_lossy(&script));
            Ok(())
        }
        (Some(Command::Replay(args)), _) => commands::replay::run(args, console),
        (Some(Command::Show(args)), _) => commands::show::run(args, console),
        (Some(Command::Score(args)), _) => commands::score::run(args, console),
        (Some(Command::Check(args)), _) => commands::check::run(args, console),
        (Some(Command::Convert(args)), _) => commands::convert::run(args, console),
        (Some(Command::Play(args)), _) => commands::play::run(args, console),
        (None, None) => Err(Failure::usage("name a command; --help lists them")),
    }
}

/// `-v` outranks `RUST_LOG`. With neither, nothing is traced.
fn start_tracing(verbosity: u8) {
    let targets: Option<Targets> = match verbosity {
        0 => std::env::var("RUST_LOG")
            .ok()
            .filter(|text| !text.is_empty())
            .and_then(|text| text.parse().ok()),
        1 => Some(Targets::new().with_default(Level::DEBUG)),
        _ => Some(Targets::new().with_default(Level::TRACE)),
    };
    if let Some(targets) = targets {
        let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr);
        let lines = lines
            .with_timer(tracing_subscriber::fmt::time::uptime())
            .with_span_events(FmtSpan::CLOSE);
        tracing_subscriber::registry().with(lines).with(targets).init();
    }
}
