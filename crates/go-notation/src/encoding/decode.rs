//! From bytes to text. It comes before any splitting, as a second byte may look like `\` or `]`.

use std::borrow::Cow;

use encoding_rs::{ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE};

use super::charset::{Charset, Encoding};
use super::declared::{declared_label, sections};
use super::{double_byte, guess};
use crate::warning::{Excerpt, Findings, WarningKind};

pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    forced: Option<Encoding>,
    findings: &mut Findings,
) -> Cow<'a, str> {
    let (marked, mark_length) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark_length..];
    // Editors leave a UTF-8 mark on text that is not UTF-8, but never a UTF-16 one.
    let certain = Some(marked).filter(|&charset| charset != UTF_8);
    if let Some(charset) = certain.or(forced.map(|forced| forced.0)).or_else(|| by_shape(bytes)) {
        return decode_as(charset, bytes, 0, findings);
    }
    if let Some(text) = UTF_8.decode_without_bom_handling_and_without_replacement(bytes) {
        if !text.is_ascii() {
            report_declaration(bytes, UTF_8, 0, findings);
        }
        return text;
    }
    let mut text = Cow::Borrowed("");
    let mut earlier = None;
    for section in sections(bytes) {
        let bytes = &bytes[section];
        let declared = declared_label(bytes).and_then(|label| declared_charset(&label));
        let charset = match bytes.is_ascii() {
            true => declared.unwrap_or(UTF_8),
            false => choose(bytes, declared, earlier),
        };
        earlier = Some(charset).filter(|&charset| charset != UTF_8).or(earlier);
        report_declaration(bytes, charset, text.len(), findings);
        let decoded = decode_as(charset, bytes, text.len(), findings);
        text += decoded;
    }
    text
}

/// The character sets that would pass for UTF-8.
fn by_shape(bytes: &[u8]) -> Option<Charset> {
    match bytes {
        [1..0x80, 0, 1..0x80, 0, ..] => Some(UTF_16LE),
        [0, 1..0x80, 0, 1..0x80, ..] => Some(UTF_16BE),
        _ => {
            let mut escapes = memchr::memchr_iter(0x1B, bytes);
            let shifts = escapes.any(|at| bytes[at..].starts_with(b"\x1B$B"));
            let is_utf_8 =
                || declared_label(bytes).and_then(|label| declared_charset(&label)) == Some(UTF_8);
            (shifts && bytes.is_ascii() && !is_utf_8()).then_some(ISO_2022_JP)
        }
    }
}

fn declared_charset(label: &str) -> Option<Charset> {
    let charset = label.parse::<Encoding>().ok()?.0;
    charset.is_ascii_compatible().then_some(charset)
}

/// A game that declares nothing may go on in the character set of an `earlier` one.
fn choose(bytes: &[u8], declared: Option<Charset>, earlier: Option<Charset>) -> Charset {
    if is_damaged_utf_8(bytes) {
        return UTF_8;
    }
    guess::choose(bytes, declared.filter(|&charset| charset != UTF_8), earlier)
}

/// Whether the bytes are UTF-8 but for characters cut short, or for a little other damage.
fn is_damaged_utf_8(bytes: &[u8]) -> bool {
    let (mut whole, mut cut, mut damaged) = (0, 0, 0);
    let (mut rest, mut follows_damage) = (bytes, false);
    while let Some(chunk) = rest.utf8_chunks().next() {
        whole += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        // A cut character is the end of its value, so ASCII comes next.
        let resumes = chunk.valid().bytes().next().is_some_and(|byte| byte.is_ascii());
        damaged += usize::from(follows_damage && !resumes);
        rest = &rest[chunk.valid().len()..];
        let queried = queried_length(rest);
        follows_damage = queried.is_none() && !chunk.invalid().is_empty();
        cut += usize::from(follows_damage);
        rest = &rest[queried.unwrap_or(chunk.invalid().len())..];
    }
    whole > 0 && whole >= cut + 4 * damaged
}

/// The length of a first character in which bytes became `?`, as on a trip through another set.
fn queried_length(bytes: &[u8]) -> Option<usize> {
    let length =
        Some(bytes.first()?.leading_ones() as usize).filter(|length| (2..=4).contains(length))?;
    let tail = bytes.get(1..length)?;
    (tail.contains(&b'?') && tail.iter().all(|byte| matches!(byte, b'?' | 0x80..=0xBF)))
        .then_some(length)
}

/// Warns where the character set chosen is not the one declared.
fn report_declaration(bytes: &[u8], charset: Charset, offset: usize, findings: &mut Findings) {
    let name = charset.name();
    match declared_label(bytes) {
        Some(label) if declared_charset(&label) != Some(charset) && !bytes.is_ascii() => {
            let message =
                format!("read the text as {name}, not as the declared {}", Excerpt(&label));
            findings.add(WarningKind::WrongEncoding, offset, message);
        }
        None if charset != UTF_8 => {
            let message = format!("no character set is declared: read the text as {name}");
            findings.add(WarningKind::GuessedEncoding, offset, message);
        }
        _ => {}
    }
}

/// `offset` is where the result will stand in the whole text.
fn decode_as<'a>(
    charset: Charset,
    bytes: &'a [u8],
    offset: usize,
    findings: &mut Findings,
) -> Cow<'a, str> {
    let (text, is_damaged) = match double_byte::mend(charset, bytes) {
        None => charset.decode_without_bom_handling(bytes),
        Some(mended) => {
            let message = "mended characters that were cut short, or escaped between their bytes";
            findings.add(WarningKind::DamagedText, offset, message);
            let (text, is_damaged) = charset.decode_without_bom_handling(&mended);
            (Cow::Owned(text.into_owned()), is_damaged)
        }
    };
    if is_damaged {
        let mut start = offset;
        for value in text.split_inclusive(']') {
            if let Some(at) = value.find(char::REPLACEMENT_CHARACTER) {
                let message = format!("replaced bytes that are not {}", charset.name());
                findings.add(WarningKind::DamagedText, start + at, message);
            }
            start += value.len();
        }
    }
    text
}
