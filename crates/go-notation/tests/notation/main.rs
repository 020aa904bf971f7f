//! Reading, editing, replaying and writing, through the public API alone.

mod boards;
mod counts;
mod descriptions;
mod draw;
mod editing;
mod encodings;
mod engines;
mod gtp;
mod handout;
mod limits;
mod live;
mod move_lists;
mod navigator;
mod problems;
pub mod promises;
mod properties;
mod replay;
mod saving;
mod sensei;
mod servers;
mod sgf_habits;
mod sgf_syntax;
mod signature;
mod spellings;
mod terms;
mod transforms;
mod trees;
mod writing;

use go_notation::{Node, NodeMut, ReadError, ReadOptions, Record, read};

fn games(input: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    match read(input.as_ref(), &ReadOptions::new()) {
        Ok(games) => games.collect(),
        Err(error) => vec![Err(error)],
    }
}

/// The only game of an input, which must also survive being written.
#[track_caller]
fn open(input: impl AsRef<[u8]>) -> Record {
    let [game] = games(input).try_into().unwrap();
    let record = game.unwrap();
    promises::check_writing(&record);
    record
}

/// The first game's error, as `line:column code: message`.
#[track_caller]
fn refusal(input: impl AsRef<[u8]>) -> String {
    let error = games(input).remove(0).unwrap_err();
    let place = error.location().map(|place| format!("{place} ")).unwrap_or_default();
    format!("{place}{}: {error}", error.code())
}

/// The record as SGF on one line, without what every record has: its header, and `SZ[19]`.
fn body(record: &Record) -> String {
    let sgf = record.to_sgf().replacen("GM[1]FF[4]CA[UTF-8]", "", 1).replacen("SZ[19]", "", 1);
    sgf.trim_end().replace("\n;", ";").replace("\n(", "(")
}

/// The first node whose text holds this.
#[track_caller]
fn node_with<'a>(record: &'a Record, text: &str) -> Node<'a> {
    record.nodes().find(|node| format!("{node:?}").contains(text)).unwrap()
}

/// The same, to edit.
#[track_caller]
fn edit<'a>(record: &'a mut Record, text: &str) -> NodeMut<'a> {
    let id = node_with(record, text).id();
    record.node_mut(id).unwrap()
}

/// Each warning as `line:column code`.
fn warnings(record: &Record) -> Vec<String> {
    let warnings = record.warnings().iter();
    warnings.map(|warning| format!("{} {}", warning.location(), warning.code())).collect()
}

/// Asserts what an input is read as, and with which warnings.
#[track_caller]
fn reads(input: impl AsRef<[u8]>, expected: &str, expected_warnings: &[&str]) {
    let record = open(input);
    assert_eq!(body(&record), expected);
    assert_eq!(warnings(&record), expected_warnings);
}
