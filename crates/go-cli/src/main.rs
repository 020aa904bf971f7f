//! The command line: arguments, files, the terminal and engines. The Go is in the libraries.

mod commands;
mod driver;
mod flags;
mod input;
mod interrupt;
mod json;
mod output;
mod save;
mod view;

use std::io;
use std::process::ExitCode;

use clap::{ArgAction, ColorChoice, CommandFactory, Parser};
use clap_complete::Shell;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::prelude::*;

use commands::Command;
use output::{Console, Failure, Style};

/// Replay, draw, count, review, check, convert and play games of Go
#[derive(Parser)]
#[command(name = "go-cli", version, arg_required_else_help = true)]
#[command(after_help = "\
Examples:
  go-cli replay --lesson             Learn the rules
  go-cli play --size 9 --white builtin -o game.sgf
                                     Play the computer
  go-cli review game.sgf             Where it was won and lost
  go-cli score game.sgf              Who won, and why
  go-cli replay game.sgf             Step through it with the arrow keys

Exit status: 0 if all is well or there are only warnings, 1 if some input is
faulty, 2 for a wrong call or a failure to read or write.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Print one line of JSON for each game
    #[arg(long, global = true, help_heading = "Output")]
    json: bool,

    /// When to use colour; `auto` heeds NO_COLOR
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        help_heading = "Output"
    )]
    color: ColorChoice,

    /// Trace each step to standard error, as RUST_LOG=debug does; twice for more
    #[arg(short, long, global = true, action = ArgAction::Count, help_heading = "Output")]
    verbose: u8,

    /// Print the completion script for a shell
    #[arg(long, value_name = "SHELL")]
    completions: Option<Shell>,
}

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| explain(error).exit());
    start_tracing(cli.verbose);
    let (console, name) = (Console::new(Style::new(cli.color, cli.json)), env!("CARGO_BIN_NAME"));
    if let Some(shell) = cli.completions {
        let mut script: Vec<u8> = Vec::new();
        clap_complete::generate(shell, &mut Cli::command(), name, &mut script);
        console.print(&String::from_utf8_lossy(&script));
    } else {
        let command =
            cli.command.ok_or_else(|| Failure::usage("name a command; --help lists them"));
        if let Err(failure) = command.and_then(|command| command.run(&console)) {
            console.fail(name, &failure);
        }
    }
    console.close()
}

/// Help and mistakes end the parsing before `--color` has its value, so a second one overlooks them.
fn explain(error: clap::Error) -> clap::Error {
    let lenient = Cli::command().ignore_errors(true).disable_help_flag(true).try_get_matches();
    let color = lenient.ok().and_then(|matches| matches.get_one::<ColorChoice>("color").copied());
    Cli::command().color(color.unwrap_or_default()).try_get_matches().err().unwrap_or(error)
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
