//! The project's chores. Run `cargo xtask --help`.

mod cargo;
mod ci;
mod layers;
mod perft;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use cargo::{cargo, root, run};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "The project's chores")]
enum Chore {
    /// Check the layers, licences, formatting, lints, docs, no_std, examples and accuracy
    Ci,
    /// Count move sequences for each case of a JSON Lines file, and compare with its `nodes`
    Perft { file: PathBuf },
    /// Time this project against its peers
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Make labels, or train one of go-score's networks again: JOB FOLDER...
    #[command(disable_help_flag = true)]
    Train {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Print go-score's accuracy on folders that have a truth.jsonl, or hold it to the floors of the repository's own
    Eval { folders: Vec<OsString> },
}

fn main() -> Result<()> {
    match Chore::parse() {
        Chore::Ci => ci::run_all(),
        Chore::Perft { file } => perft::run_file(&file),
        Chore::Bench { arguments } => {
            run(&mut cargo("build --release --locked --quiet --package go-cli"))?;
            run_tool("peers", "", &arguments)
        }
        Chore::Train { arguments } => run_tool("train", "--bin train --features train", &arguments),
        Chore::Eval { folders } => run_tool("train", "--bin eval", &folders),
    }
}

/// Runs one of the separate workspaces under `xtask/`, from the caller's own folder.
fn run_tool(name: &str, flags: &str, arguments: &[OsString]) -> Result<()> {
    let manifest = root().join("xtask").join(name).join("Cargo.toml");
    let mut command = cargo(&format!("run --release --quiet {flags} --manifest-path"));
    // The trainer shares its work out itself, so candle must not split each product again.
    command.env("RAYON_NUM_THREADS", "1");
    // Its buffers are reused at once, and handing them back to the system would slow it.
    command.env("MIMALLOC_PURGE_DELAY", "-1");
    run(command.arg(manifest).arg("--").args(arguments).current_dir(std::env::current_dir()?))
}
