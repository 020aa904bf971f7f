//! The commands and their flags. Scripts depend on these, so they are only ever added to.

mod shared;
mod values;

use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgAction, Args, ColorChoice, Parser, Subcommand};
use clap_complete::Shell;

pub(crate) use shared::{Destination, LineChoice, Reading, Refereeing};
pub(crate) use values::{Crop, EngineCommand, Finish, Format, MarkSource};

const INPUT_HELP: &str =
    "A record (SGF, GIB, NGF, UGF), a diagram or a list of moves; - for standard input";
const INPUTS_HELP: &str =
    "Records (SGF, GIB, NGF, UGF), diagrams, lists of moves or folders; - for standard input";

/// Replay, draw, count, check, convert and play games of Go
#[derive(Parser)]
#[command(name = "go-cli", version, arg_required_else_help = true)]
#[command(after_help = "\
Examples:
  go-cli score game.sgf              Who won, and why
  go-cli replay game.sgf             Step through it with the arrow keys
  go-cli play --size 9 -o game.sgf   Play a refereed game

Exit status: 0 if all is well or there are only warnings, 1 if some input is faulty,
2 for a wrong call or a failure to read or write.")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    /// Print one line of JSON for each game
    #[arg(long, global = true, help_heading = "Output")]
    pub(crate) json: bool,

    /// When to use colour; `auto` heeds NO_COLOR
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        help_heading = "Output"
    )]
    pub(crate) color: ColorChoice,

    /// Trace each step to standard error, as RUST_LOG=debug does; twice for more
    #[arg(short, long, global = true, action = ArgAction::Count, help_heading = "Output")]
    pub(crate) verbose: u8,

    /// Print the completion script for a shell
    #[arg(long, value_name = "SHELL")]
    pub(crate) completions: Option<Shell>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Show the board after each move; on a terminal, step through by key
    Replay(Replay),
    /// Draw one position, or a numbered figure as in books
    Show(Show),
    /// Mark the dead stones and count
    Score(Score),
    /// List every fault in every variation of every game
    Check(Check),
    /// Write any input as clean UTF-8 SGF
    Convert(Convert),
    /// Play a refereed game, against a person or a GTP engine
    Play(Play),
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  go-cli replay game.sgf
  go-cli replay game.sgf --from 40 --to 50 --branch 45:2 | less
  go-cli replay --size 9 --moves 'E5 C3 pass'")]
pub(crate) struct Replay {
    #[arg(help = INPUT_HELP, required_unless_present = "moves", conflicts_with = "moves")]
    pub(crate) input: Option<PathBuf>,

    /// Start at move N
    #[arg(long, value_name = "N")]
    pub(crate) from: Option<usize>,

    #[command(flatten)]
    pub(crate) line: LineChoice,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) refereeing: Refereeing,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  go-cli show game.sgf --at 127
  go-cli show game.sgf --from 41 --to 60 --format svg > figure.svg
  go-cli show problem.sgf --crop --format sensei")]
pub(crate) struct Show {
    #[arg(help = INPUTS_HELP, value_name = "INPUT", required_unless_present = "moves", conflicts_with = "moves")]
    pub(crate) inputs: Vec<PathBuf>,

    /// Number the moves from move N on
    #[arg(long, value_name = "N")]
    pub(crate) from: Option<usize>,

    /// How to draw the board
    #[arg(long, default_value = "text", conflicts_with = "json")]
    pub(crate) format: Format,

    /// Show only the part in use, or with =A19:K10 that rectangle
    #[arg(long, value_name = "CORNERS", num_args = 0..=1, require_equals = true, default_missing_value = "auto")]
    pub(crate) crop: Option<Crop>,

    #[command(flatten)]
    pub(crate) line: LineChoice,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) refereeing: Refereeing,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  go-cli score game.sgf
  go-cli score game.sgf --dead C3,R16 --rules chinese -o counted.sgf
  go-cli score game.sgf --format svg > territory.svg")]
pub(crate) struct Score {
    #[arg(help = INPUTS_HELP, value_name = "INPUT", required_unless_present = "moves", conflicts_with = "moves")]
    pub(crate) inputs: Vec<PathBuf>,

    #[command(flatten)]
    pub(crate) marking: Marking,

    /// How to draw the board
    #[arg(long, default_value = "text", conflicts_with = "json")]
    pub(crate) format: Format,

    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) line: LineChoice,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) refereeing: Refereeing,
}

#[derive(Args, Default)]
pub(crate) struct Marking {
    /// Where dead stones come from [default: the record if it has marks, else auto]
    #[arg(long, value_name = "SOURCE")]
    pub(crate) marks: Option<MarkSource>,

    /// Mark the chains at these points dead
    #[arg(long, value_name = "P,P", value_delimiter = ',')]
    pub(crate) dead: Vec<String>,

    /// Mark the chains at these points alive
    #[arg(long, value_name = "P,P", value_delimiter = ',')]
    pub(crate) alive: Vec<String>,

    /// Mark the chains at these points as in seki
    #[arg(long, value_name = "P,P", value_delimiter = ',')]
    pub(crate) seki: Vec<String>,

    /// Whether to play the dame, the protective moves and a last ko before counting
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub(crate) finish: Finish,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  go-cli check game.sgf
  go-cli check archive/ --json > report.jsonl")]
pub(crate) struct Check {
    #[arg(help = INPUTS_HELP, value_name = "INPUT", required_unless_present = "moves", conflicts_with = "moves")]
    pub(crate) inputs: Vec<PathBuf>,

    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) refereeing: Refereeing,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  go-cli convert game.gib > game.sgf
  go-cli convert old.sgf --encoding gbk -o new.sgf
  go-cli convert archive/ -o clean/")]
pub(crate) struct Convert {
    #[arg(help = INPUTS_HELP, value_name = "INPUT", required_unless_present = "moves", conflicts_with = "moves")]
    pub(crate) inputs: Vec<PathBuf>,

    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) refereeing: Refereeing,
}

#[derive(Args)]
#[command(after_help = "\
Type a point such as D4, or pass, undo, resign or quit.

Examples:
  go-cli play --size 9 -o game.sgf
  go-cli play --size 13 --handicap 4 --white 'gnugo --mode gtp'
  go-cli play game.sgf --at 120")]
pub(crate) struct Play {
    /// A record, a diagram or a list of moves to play on from
    #[arg(conflicts_with = "moves")]
    pub(crate) input: Option<PathBuf>,

    /// Give Black N stones on the star points
    #[arg(long, value_name = "N", conflicts_with_all = ["input", "moves"])]
    pub(crate) handicap: Option<usize>,

    /// Let this GTP engine play Black; it is started without a shell
    #[arg(long, value_name = "COMMAND")]
    pub(crate) black: Option<EngineCommand>,

    /// Let this GTP engine play White
    #[arg(long, value_name = "COMMAND")]
    pub(crate) white: Option<EngineCommand>,

    /// How long an engine may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = values::seconds)]
    pub(crate) timeout: Duration,

    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) line: LineChoice,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) refereeing: Refereeing,
}
