//! Writing weights into go-score's source.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Replaces the file at `path` under go-score's `src`.
pub fn save(path: &str, file: &[u8]) -> Result<()> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates/go-score/src").join(path);
    fs::write(&path, file).with_context(|| format!("cannot write {}", path.display()))
}
