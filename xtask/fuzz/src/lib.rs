//! What the fuzz targets share. `docs/formats.md` says how to run them.

#[path = "../../../crates/go-notation/tests/notation/promises.rs"]
mod promises;

use go_notation::{Format, ReadOptions, read};
use libfuzzer_sys::Corpus;

/// Checks any bytes, whatever their character set and format.
pub fn check_bytes(bytes: &[u8]) {
    promises::check_bytes(bytes);
}

/// Keeps the fuzzer on one reader, by rejecting the texts that go to another.
pub fn check_format(text: &str, format: Format) -> Corpus {
    if !read(text.as_bytes(), &ReadOptions::new()).is_ok_and(|games| games.format() == format) {
        return Corpus::Reject;
    }
    check_bytes(text.as_bytes());
    Corpus::Keep
}
