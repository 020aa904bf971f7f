//! How much records hold, to tell whether saving them over a file would lose anything.

use crate::formats::format::Format;
use crate::formats::options::ReadOptions;
use crate::formats::read::read;
use crate::record::data::Record;

const MARKS: [&str; 11] = ["TR", "SQ", "CR", "MA", "SL", "DD", "LB", "AR", "LN", "TB", "TW"];

/// A tally of the games, moves, comments, marks and nodes of some records. Turning or recolouring a
/// record changes none of them. An editor can ask it before saving over the file that it opened.
///
/// ```
/// use go_notation::{Inventory, ReadOptions, Record};
///
/// let file = "(;B[pd](;W[dd])(;W[dp])(;W[pp]))";
/// let record: Record = file.parse()?;
/// let mut saved = Inventory::new();
/// saved.add(&record.line(&[])?.to_record());
/// assert_eq!(saved.lacks(file.as_bytes(), &ReadOptions::new()).as_deref(), Some("2 moves"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    games: usize,
    moves: usize,
    comments: usize,
    marks: usize,
    nodes: usize,
}

impl Inventory {
    /// Of no record.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts one more record.
    pub fn add(&mut self, record: &Record) {
        self.games += 1;
        for node in record.nodes() {
            self.moves += usize::from(node.play().is_some());
            self.comments += usize::from(node.comment().is_some());
            self.marks += node.properties().filter(|mark| MARKS.contains(&mark.name())).count();
            self.nodes += 1;
        }
    }

    /// How many records it has counted.
    pub const fn games(&self) -> usize {
        self.games
    }

    /// What a file would lose if these records replaced it, in words such as "2 comments". That
    /// includes whatever cannot be read, and what only a format other than SGF holds.
    pub fn lacks(&self, file: &[u8], options: &ReadOptions) -> Option<String> {
        let Ok(games) = read(file, options) else { return Some("what cannot be read".to_owned()) };
        let mut old = Self::new();
        for game in games {
            let Ok(record) = game else { return Some("a game that cannot be read".to_owned()) };
            if let Some(format @ (Format::Gib | Format::Ngf | Format::Ugf)) = record.format() {
                return Some(format!("what only {format} holds"));
            }
            if let Some(warning) = record.warnings().iter().find(|warning| warning.is_loss()) {
                return Some(format!("what cannot be read in line {}", warning.location().line()));
            }
            old.add(&record);
        }
        let tallies = [
            ("game", old.games, self.games),
            ("move", old.moves, self.moves),
            ("comment", old.comments, self.comments),
            ("mark", old.marks, self.marks),
            ("node", old.nodes, self.nodes),
        ];
        let (noun, before, after) = tallies.into_iter().find(|&(_, old, new)| old > new)?;
        Some(match before - after {
            1 => format!("1 {noun}"),
            lost => format!("{lost} {noun}s"),
        })
    }
}
