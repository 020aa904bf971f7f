//! A folder's `floors.json`: the least that each share may be, by task and measure.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::shares::Shares;

/// A line for each floor that is missed. A share that was not measured misses its floor.
pub fn misses(folder: &Path, shares: &Shares) -> Result<Vec<String>> {
    let path = folder.join("floors.json");
    if !path.exists() {
        return Ok(Vec::new());
    }
    let floors: BTreeMap<String, BTreeMap<String, f64>> =
        serde_json::from_slice(&fs::read(&path)?).with_context(|| path.display().to_string())?;
    let mut misses = Vec::new();
    for (task, measures) in &floors {
        for (measure, &floor) in measures {
            if shares.mean(task, measure).is_none_or(|share| share < floor) {
                misses.push(format!("{}: {task}, {measure} is under {floor}%", path.display()));
            }
        }
    }
    Ok(misses)
}
