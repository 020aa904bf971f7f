//! The arrows that `deny.toml` cannot see.
//!
//! Cargo drops a dependency on a package with no library, with only a warning, so an arrow up to
//! `go-cli` never reaches cargo-deny. Nor does cargo-deny know that `go-core` must stay tiny.

use anyhow::{Result, bail, ensure};
use serde::Deserialize;

use crate::cargo::cargo;

const NOBODY_MAY_NEED: [&str; 3] = ["go-cli", "go-tests", "xtask"];
const CORE_MAY_NEED: [&str; 2] = ["serde", "thiserror"];

#[derive(Deserialize)]
struct Workspace {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    /// `dev`, `build`, or nothing.
    kind: Option<String>,
}

pub(crate) fn check() -> Result<()> {
    let metadata = cargo("metadata --no-deps --format-version 1").output()?;
    ensure!(metadata.status.success(), "{}", String::from_utf8_lossy(&metadata.stderr));
    let workspace: Workspace = serde_json::from_slice(&metadata.stdout)?;
    for package in &workspace.packages {
        for Dependency { name, kind } in &package.dependencies {
            let burdens_core = package.name == "go-core"
                && kind.as_deref() != Some("dev")
                && !CORE_MAY_NEED.contains(&name.as_str());
            if NOBODY_MAY_NEED.contains(&name.as_str()) || burdens_core {
                bail!("{} may not depend on {name}: see docs/architecture.md", package.name);
            }
        }
    }
    Ok(())
}
