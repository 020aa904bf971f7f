//! How much records hold, to tell whether saving them over a file would lose anything.

use crate::formats::options::ReadOptions;
use crate::formats::read::read;
use crate::record::Record;
use crate::text::{Format, WarningKind};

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

    /// What a file would lose if these records replaced it, in words such as "2 comments". That
    /// includes whatever cannot be read, what only a format other than SGF holds, the prose around a
    /// diagram, and text that is damaged or in a guessed character set, unless `options` name one.
    pub fn lacks(&self, file: &[u8], options: &ReadOptions) -> Option<String> {
        let Ok(games) = read(file, options) else { return Some("what cannot be read".to_owned()) };
        let (mut old, is_utf_8) = (Self::new(), str::from_utf8(file).is_ok());
        for game in games {
            let Ok(record) = game else { return Some("a game that cannot be read".to_owned()) };
            if let Some(loss) = left_out_of(&record, is_utf_8, options) {
                return Some(loss);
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

/// What its source holds and a record does not.
fn left_out_of(record: &Record, is_utf_8: bool, options: &ReadOptions) -> Option<String> {
    if let Some(format @ (Format::Gib | Format::Ngf | Format::Ugf)) = record.format() {
        return Some(format!("what only {format} holds"));
    }
    if let Some(offset) = record.prose_left_out {
        return Some(format!("the words in line {}", record.tree.locate(offset).line()));
    }
    let is_vouched_for = options.encoding.is_some() && !is_garbled(&record.to_sgf());
    record.warnings().iter().find_map(|warning| {
        let line = warning.location().line();
        match warning.kind() {
            WarningKind::GuessedEncoding | WarningKind::WrongEncoding if !is_utf_8 => Some(
                "its text, if its character set is guessed wrongly (--encoding names it)".into(),
            ),
            WarningKind::DamagedText if is_vouched_for => None,
            WarningKind::DamagedText => Some(format!(
                "the damaged text in line {line} (the right --encoding accepts a little damage)"
            )),
            _ => warning.is_loss().then(|| format!("what cannot be read in line {line}")),
        }
    })
}

/// Whether so much was replaced that the character set must be the wrong one.
fn is_garbled(text: &str) -> bool {
    let replaced = text.matches(char::REPLACEMENT_CHARACTER).count();
    replaced > 2 && 4 * replaced > text.chars().filter(|character| !character.is_ascii()).count()
}
