//! Judges from what follows whether a byte is SGF or only looks like it.

use crate::property::{closing_bracket, is_space, skip_space, skip_while};

/// Where the name ends and where the first `[` is, if a property starts at `at`.
#[inline]
pub(super) fn property_at(bytes: &[u8], at: usize) -> Option<(usize, usize)> {
    let letters_end = skip_while(bytes, at, |byte| byte.is_ascii_alphabetic());
    // Some programs number their own properties: LZ2.
    let name_end = skip_while(bytes, letters_end, |byte| byte.is_ascii_digit());
    let open = skip_space(bytes, name_end);
    let is_name = letters_end > at && name_end - letters_end <= 2;
    (is_name && bytes.get(open) == Some(&b'[')).then_some((name_end, open))
}

#[inline]
pub(super) fn ends_node(bytes: &[u8], at: usize) -> bool {
    matches!(bytes.get(at), Some(b';' | b'(' | b')'))
}

#[inline]
fn skip_punctuation(bytes: &[u8], at: usize) -> usize {
    skip_while(bytes, at, |byte| matches!(byte, b';' | b'(' | b')') || is_space(byte))
}

/// Whether the next thing but for punctuation is a property whose name starts with a capital.
#[inline]
fn capitals_open_property(bytes: &[u8], at: usize) -> bool {
    let at = skip_punctuation(bytes, at);
    match bytes[at.min(bytes.len())..] {
        [b'A'..=b'Z', b'[', ..] => true,
        [b'A'..=b'Z', ..] => property_at(bytes, at).is_some(),
        _ => false,
    }
}

/// Whether what stands at `at` may follow a value in well-formed SGF.
#[inline]
pub(crate) fn record_goes_on(bytes: &[u8], at: usize) -> bool {
    capitals_open_property(bytes, at)
        || bytes.get(skip_space(bytes, at)) == Some(&b'[')
        || skip_punctuation(bytes, at) == bytes.len()
}

/// Where a text value really ends, given its first `]` with no backslash. Well-formed SGF always
/// ends there.
pub(super) fn end_of_text(bytes: &[u8], open: usize, mut close: usize) -> usize {
    let (mut counted, mut nesting) = (open + 1, 0_isize);
    while !record_goes_on(bytes, close + 1) {
        let Some(next) = closing_bracket(bytes, close) else { break };
        for &byte in &bytes[counted..close] {
            nesting += isize::from(byte == b'[') - isize::from(byte == b']');
        }
        counted = close;
        let after = skip_space(bytes, close + 1);
        let looks_like_syntax =
            matches!(bytes[after], b';' | b'(' | b')') || property_at(bytes, after).is_some();
        if holds_property(&bytes[close..next]) || (looks_like_syntax && nesting <= 0) {
            break;
        }
        close = next;
    }
    close
}

/// Whether a `[` follows a word that is more like a name (`B`, `KoMi`) than a person's (`Black`).
fn holds_property(bytes: &[u8]) -> bool {
    memchr::memchr_iter(b'[', bytes).any(|open| {
        let word = bytes[..open].iter().rev().take_while(|byte| byte.is_ascii_alphabetic());
        let capitals = word.clone().filter(|byte| byte.is_ascii_uppercase()).count();
        capitals > 1 || (capitals == 1 && word.count() == 1)
    })
}

/// The `(` of the next game. Amid other text it takes a property to tell one from a smiley.
pub(crate) fn find_tree(bytes: &[u8], from: usize) -> Option<usize> {
    let first = skip_space(bytes, from);
    let mut at = first;
    loop {
        let start = at + memchr::memchr(b'(', &bytes[at..])?;
        at = skip_space(bytes, start + 1);
        let has_node = bytes.get(at) == Some(&b';');
        if has_node && start == first {
            return Some(start);
        }
        if has_node {
            at = skip_punctuation(bytes, at);
        }
        if let Some((name_end, _)) = property_at(bytes, at)
            && (has_node || start == first || is_short_name(&bytes[at..name_end]))
        {
            return Some(start);
        }
    }
}

fn is_short_name(name: &[u8]) -> bool {
    name.len() <= 2 && name.iter().all(u8::is_ascii_uppercase)
}

/// Whether nodes with no `(` start here, as when a few moves are pasted: `;B[pd];W[dd]`.
pub(crate) fn opens_fragment(bytes: &[u8], at: usize) -> bool {
    let name = if bytes.get(at) == Some(&b';') { skip_space(bytes, at + 1) } else { at };
    property_at(bytes, name)
        .is_some_and(|(end, open)| end == open && is_short_name(&bytes[name..end]))
}

/// Whether the `(` at `at` is followed by what only the root of a game starts with.
#[inline]
pub(crate) fn opens_header(bytes: &[u8], at: usize) -> bool {
    let name = skip_while(bytes, at + 1, |byte| byte == b';' || is_space(byte));
    matches!(bytes.get(name..name + 3), Some(b"GM[" | b"FF[" | b"CA[" | b"SZ[" | b"AP["))
}

/// The end of text that is neither punctuation nor a property.
pub(super) fn end_of_stray_text(bytes: &[u8], mut at: usize) -> usize {
    while at < bytes.len() && !ends_node(bytes, at) && property_at(bytes, at).is_none() {
        at = skip_while(bytes, at, |byte| byte.is_ascii_alphabetic()).max(at + 1);
    }
    at
}

/// The end of a game that has been given up at `at`, with so many parentheses open.
pub(super) fn end_of_tree(bytes: &[u8], mut at: usize, mut open: usize) -> usize {
    while open > 0 && at < bytes.len() {
        match bytes[at] {
            b'(' if opens_header(bytes, at) => break,
            b'(' => open += 1,
            b')' => open -= 1,
            b'[' => at = closing_bracket(bytes, at).unwrap_or(bytes.len() - 1),
            _ => {}
        }
        at += 1;
    }
    at
}
