//! Trains go-score's networks, and measures its accuracy. `cargo xtask train` and `cargo xtask eval`
//! run this.
//!
//! The same folders, in the same order, give the same weights on every machine.

mod eval;
mod games;
mod gradient;
mod marking;
mod matrix;
mod move_order;
mod optimizer;
mod ownership;
mod random;
mod truth;
mod weights;

use std::path::PathBuf;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let mut arguments = std::env::args_os().skip(1);
    let job = arguments.next().unwrap_or_default();
    let folders: Vec<PathBuf> = arguments.map(PathBuf::from).collect();
    match job.to_str() {
        Some("eval") => eval::run(&folders),
        Some("marking") => marking::train(&folders),
        Some("move-order") => move_order::train(&folders),
        Some("proof-order") => move_order::proofs::train(&folders),
        Some("ownership") => ownership::train(&folders),
        _ => bail!("usage: cargo xtask train marking|ownership|move-order|proof-order FOLDER..."),
    }
}
