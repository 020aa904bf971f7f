//! Trains go-score's networks. `cargo xtask train` runs this.

mod board;
mod fights;
mod labels;
mod move_order;
mod weights;

use std::path::PathBuf;

use anyhow::{Result, bail};
use go_train::{games, random, truth};

/// candle makes and drops a buffer for every operation.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(2).build_global()?;
    let mut arguments = std::env::args_os().skip(1);
    let job = arguments.next().unwrap_or_default();
    let folders: Vec<PathBuf> = arguments.map(PathBuf::from).collect();
    match job.to_str() {
        Some("labels") => labels::make(&folders),
        Some("board") => board::train(&folders),
        Some("move-order") => move_order::train(&folders),
        Some("proof-order") => move_order::proofs::train(&folders),
        _ => bail!("usage: cargo xtask train labels|board|move-order|proof-order FOLDER..."),
    }
}

/// Work is split in two whatever the machine has, so that sums are rounded alike everywhere.
fn both<I: Send, T: Send>([first, second]: [I; 2], work: impl Fn(I) -> T + Sync) -> [T; 2] {
    rayon::join(|| work(first), || work(second)).into()
}
