//! One module for each command, with its flags. Scripts depend on those, so they are only added to.

mod check;
mod convert;
mod life;
mod play;
mod replay;
mod review;
mod score;
mod show;

use clap::Subcommand;

use crate::output::{Console, Failure};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Show the board after each move; on a terminal, step through by key
    Replay(replay::Args),
    /// Draw one position, or a numbered figure as in books
    Show(show::Args),
    /// Mark the dead stones and count
    Score(score::Args),
    /// Read whether groups live or die, and show the line
    Life(life::Args),
    /// Show where a game was won and lost
    Review(review::Args),
    /// List every fault in every variation of every game
    Check(check::Args),
    /// Write any input as clean UTF-8 SGF
    Convert(convert::Args),
    /// Play a refereed game, against a person, the built-in player or a GTP engine
    Play(play::Args),
}

impl Command {
    pub(crate) fn run(&self, console: &Console) -> Result<(), Failure> {
        match self {
            Self::Replay(args) => replay::run(args, console),
            Self::Show(args) => show::run(args, console),
            Self::Score(args) => score::run(args, console),
            Self::Life(args) => life::run(args, console),
            Self::Review(args) => review::run(args, console),
            Self::Check(args) => check::run(args, console),
            Self::Convert(args) => convert::run(args, console),
            Self::Play(args) => play::run(args, console),
        }
    }
}
