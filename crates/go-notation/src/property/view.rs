//! Well-formed properties, which is how a record stores them, whatever it was read from.

use std::borrow::Cow;
use std::fmt;

/// A property of a node, such as `AB[dd][pp]`: a name and one or more values. It prints as SGF.
///
/// ```
/// let record: go_notation::Record = r"(;XY[a\]][b])".parse()?;
/// let private = record.root().property("XY").unwrap();
/// assert!(private.values().eq(["a]", "b"]));
/// assert_eq!(private.to_string(), r"XY[a\]][b]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Property<'a> {
    name: &'a str,
    /// From the first `[` to the last `]`.
    bracketed: &'a str,
    /// Where the name starts in the node's text.
    offset: usize,
    end: usize,
    has_several_values: bool,
}

impl<'a> Property<'a> {
    /// The name, in capitals.
    pub const fn name(self) -> &'a str {
        self.name
    }

    /// The first value. Escapes are resolved, and every line ends with `\n`.
    pub fn value(self) -> Cow<'a, str> {
        unescape(self.raw_value())
    }

    /// Every value, each as [`Property::value`] gives it. A colon that parts a value then looks like
    /// an escaped one: [`Property::pairs`] tells them apart.
    pub fn values(self) -> impl Iterator<Item = Cow<'a, str>> {
        self.raw_values().map(unescape)
    }

    /// Every value in two parts, split at its first colon that has no backslash, as for `AP`, `AR`,
    /// `FG`, `LB` and `LN`. A value with no such colon has no second part.
    ///
    /// ```
    /// use go_notation::Record;
    ///
    /// let record: Record = r"(;AP[a\:b:1.0])".parse()?;
    /// let (name, version) = record.root().property("AP").unwrap().pairs().next().unwrap();
    /// assert_eq!((&*name, version.as_deref()), ("a:b", Some("1.0")));
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    pub fn pairs(self) -> impl Iterator<Item = (Cow<'a, str>, Option<Cow<'a, str>>)> {
        self.raw_values().map(|raw| {
            let mut is_escaped = false;
            let colon = raw.bytes().position(|byte| {
                let is_literal = is_escaped;
                is_escaped = byte == b'\\' && !is_literal;
                byte == b':' && !is_literal
            });
            let first = unescape(&raw[..colon.unwrap_or(raw.len())]);
            (first, colon.map(|colon| unescape(&raw[colon + 1..])))
        })
    }

    pub(crate) const fn offset(self) -> usize {
        self.offset
    }

    pub(crate) const fn end(self) -> usize {
        self.end
    }

    pub(crate) const fn has_several_values(self) -> bool {
        self.has_several_values
    }

    pub(crate) const fn raw_length(self) -> usize {
        self.bracketed.len()
    }

    pub(crate) fn raw_value(self) -> &'a str {
        match self.has_several_values {
            true => self.raw_values().next().unwrap_or_default(),
            false => &self.bracketed[1..self.bracketed.len() - 1],
        }
    }

    /// The values with their escapes still in them.
    pub(crate) fn raw_values(self) -> impl Iterator<Item = &'a str> + Clone {
        let (text, mut open) = (self.bracketed, 0);
        std::iter::from_fn(move || {
            let close = closing_bracket(text.as_bytes(), open)?;
            let value = &text[open + 1..close];
            open = skip_space(text.as_bytes(), close + 1);
            Some(value)
        })
    }

    pub(crate) fn push_to(self, text: &mut String) {
        push_raw(text, self.name, self.raw_values());
    }
}

impl fmt::Display for Property<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)?;
        self.raw_values().try_for_each(|value| write!(formatter, "[{value}]"))
    }
}

/// The properties that a text starts with. Whatever follows them, such as a `;`, is left alone.
pub(crate) fn properties(text: &str) -> impl Iterator<Item = Property<'_>> + Clone {
    properties_from(text, 0)
}

pub(crate) fn properties_from(
    text: &str,
    start: usize,
) -> impl Iterator<Item = Property<'_>> + Clone {
    let bytes = text.as_bytes();
    let mut at = skip_space(bytes, start);
    std::iter::from_fn(move || {
        let offset = at;
        let name = text.get(offset..skip_while(bytes, offset, |byte| byte.is_ascii_uppercase()))?;
        let open = skip_space(bytes, offset + name.len());
        let (mut end, mut has_several_values) = (open, false);
        at = open;
        while bytes.get(at) == Some(&b'[') {
            (has_several_values, end) = (end > open, closing_bracket(bytes, at)? + 1);
            at = skip_space(bytes, end);
        }
        let bracketed = Some(&text[open..end]).filter(|values| !values.is_empty())?;
        Some(Property { name, bracketed, offset, end, has_several_values })
    })
}

#[inline]
pub(crate) fn skip_while(bytes: &[u8], mut at: usize, skip: impl Fn(u8) -> bool) -> usize {
    while bytes.get(at).is_some_and(|&byte| skip(byte)) {
        at += 1;
    }
    at
}

/// SGF counts the vertical tab too, which Rust's ASCII white space does not.
#[inline]
pub(crate) const fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[inline]
pub(crate) fn skip_space(bytes: &[u8], at: usize) -> usize {
    skip_while(bytes, at, is_space)
}

/// The first `]` after `open` that has no backslash.
#[inline]
pub(crate) fn closing_bracket(bytes: &[u8], open: usize) -> Option<usize> {
    // Most values are shorter than a vectorised search takes to start.
    const SHORT: usize = 64;
    let mut at = open + 1;
    loop {
        let rest = bytes.get(at..)?;
        match rest.first_chunk().filter(|_| at < open + SHORT).map(bracket_or_backslash) {
            Some(8) => {
                at += 8;
                continue;
            }
            Some(found) => at += found,
            None => at += memchr::memchr2(b']', b'\\', rest)?,
        }
        if bytes[at] == b']' {
            return Some(at);
        }
        at += 2;
    }
}

/// The place of the first `]` or backslash among eight bytes, or 8. The two differ only in their
/// lowest bit. Either becomes a zero byte, and the first zero is the first to borrow in a subtraction.
#[inline]
fn bracket_or_backslash(bytes: &[u8; 8]) -> usize {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let word = (u64::from_le_bytes(*bytes) | ONES) ^ u64::from_le_bytes([b']'; 8]);
    (word.wrapping_sub(ONES) & !word & ONES << 7).trailing_zeros() as usize / 8
}

/// Appends a property whose values are escaped already; nothing if it has none.
pub(crate) fn push_raw(
    text: &mut String,
    name: &str,
    values: impl IntoIterator<Item = impl AsRef<str>>,
) {
    for (index, value) in values.into_iter().enumerate() {
        if index == 0 {
            text.push_str(name);
        }
        text.push('[');
        text.push_str(value.as_ref());
        text.push(']');
    }
}

pub(crate) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// A value in two parts, escaped.
pub(crate) fn compose(first: &str, second: &str) -> String {
    [first, second].map(|part| escape(part).replace(':', "\\:")).join(":")
}

pub(crate) fn unescape(raw: &str) -> Cow<'_, str> {
    if !raw.bytes().any(|byte| matches!(byte, b'\\' | b'\r')) {
        return Cow::Borrowed(raw);
    }
    let mut text = String::with_capacity(raw.len());
    let mut characters = raw.chars().peekable();
    while let Some(first) = characters.next() {
        let is_escaped = first == '\\';
        match if is_escaped { characters.next() } else { Some(first) } {
            Some(end @ ('\n' | '\r')) => {
                characters.next_if_eq(&if end == '\n' { '\r' } else { '\n' });
                text.extend((!is_escaped).then_some('\n'));
            }
            other => text.extend(other),
        }
    }
    Cow::Owned(text)
}

/// A value on one line and without padding, as SGF's SimpleText.
pub(crate) fn simple_text(value: Cow<'_, str>) -> Cow<'_, str> {
    const BREAKS: [char; 4] = ['\n', '\t', '\x0B', '\x0C'];
    match value {
        Cow::Borrowed(text) if !text.contains(BREAKS) => Cow::Borrowed(text.trim()),
        _ => Cow::Owned(value.trim().replace(BREAKS, " ")),
    }
}
