//! A folder's `truth.jsonl`: the right answers for its records, a JSON object to a line.

use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result};
use go_core::{PointSet, Size};
use go_notation::gtp;
use serde::Deserialize;

/// What is known of one record. Points are written as in GTP.
#[derive(Deserialize)]
pub struct Truth {
    pub file: String,
    /// Of a collection, from 1.
    pub game: Option<NonZeroUsize>,
    /// The position is the one after this move, and else the last.
    pub at: Option<usize>,
    pub black_territory: Option<Vec<String>>,
    pub white_territory: Option<Vec<String>>,
    pub dead: Option<Vec<String>>,
    /// Stones that may be called dead or alive.
    pub either: Option<Vec<String>>,
    /// Black less White, komi included.
    pub margin: Option<f64>,

    /// In a problem, what the player to move must do to the stone at `target`.
    pub goal: Option<Goal>,
    pub target: Option<String>,
    /// The first moves that do it; none if it cannot be done.
    pub moves: Option<Vec<String>>,
    /// `success`, `ko` or `fail`.
    pub outcome: Option<String>,
    /// Given only where the answer was worked out exactly.
    pub status: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Kill,
    Live,
    Capture,
    Escape,
}

impl Truth {
    /// Black's and White's territory, with the points under dead stones.
    pub fn territory(&self, size: Size) -> Result<Option<[PointSet; 2]>> {
        let (Some(black), Some(white)) = (&self.black_territory, &self.white_territory) else {
            return Ok(None);
        };
        Ok(Some([points(black, size)?, points(white, size)?]))
    }
}

pub fn points(names: &[String], size: Size) -> Result<PointSet> {
    names.iter().map(|name| Ok(gtp::parse_point(name, size)?)).collect()
}

/// The answers for a folder, if it has any.
pub fn read(folder: &Path) -> Result<Option<Vec<Truth>>> {
    let path = folder.join("truth.jsonl");
    if !path.exists() {
        return Ok(None);
    }
    let text =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = serde_json::Deserializer::from_str(&text).into_iter();
    lines.collect::<Result<_, _>>().map(Some).with_context(|| format!("in {}", path.display()))
}
