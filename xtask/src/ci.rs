//! What must pass before a change lands, besides the tests, the quickest checks first.

use anyhow::Result;

use crate::cargo::{cargo, run};
use crate::layers;

/// The workspaces under `xtask/`. They build in the main `target/`, to share what they can.
const TOOLS: [&str; 4] = ["no-std-probe", "train", "fuzz", "peers"];

pub(crate) fn run_all() -> Result<()> {
    layers::check()?;
    step("deny --locked check bans licenses sources")?;
    step("fmt --all --check")?;
    step("clippy --locked --workspace --all-targets --all-features -- -D warnings")?;
    // Alone, a crate cannot lean on features that its neighbours turn on.
    for library in ["go-core", "go-score", "go-notation"] {
        step(&format!("clippy --locked --package {library} -- -D warnings"))?;
    }
    for tool in TOOLS {
        let manifest = format!("--manifest-path xtask/{tool}/Cargo.toml");
        step(&format!("fmt {manifest} --check"))?;
        step(&format!("clippy {manifest} --all-features --target-dir target -- -D warnings"))?;
    }
    step("test --manifest-path xtask/train/Cargo.toml --all-features --target-dir target")?;
    step("doc --locked --workspace --all-features --no-deps")?;
    run_examples()?;
    step("run --release --locked --quiet --manifest-path xtask/train/Cargo.toml --bin eval")
}

fn run_examples() -> Result<()> {
    step("run --locked --package go-core --example playout")?;
    for example in ["planes", "openings"] {
        step(&format!("run --locked --package go-notation --example {example} -- tests/samples"))?;
    }
    // Built first, so that the referee does not wait for the compiler. It fails on an illegal move.
    let bot = "--locked --quiet --package go-notation --example bot";
    step(&format!("build {bot}"))?;
    let bot = format!("'{}' run {bot} -- 5", env!("CARGO"));
    let mut play = cargo("run --locked --package go-cli -- play --size 5 --rules chinese");
    run(play.args(["--black", &bot, "--white", &bot]))
}

fn step(arguments: &str) -> Result<()> {
    eprintln!("$ cargo {arguments}");
    run(cargo(arguments).env("RUSTDOCFLAGS", "-D warnings"))
}
