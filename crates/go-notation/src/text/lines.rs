//! Splitting the formats that go by lines.

/// A line without its padding, and where that starts.
#[derive(Clone, Copy)]
pub(crate) struct TextLine<'a> {
    pub(crate) offset: usize,
    pub(crate) text: &'a str,
}

impl TextLine<'_> {
    pub(crate) const fn end(self) -> usize {
        self.offset + self.text.len()
    }
}

/// Every line, blank ones included, whether it ends with LF, CR or both.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = TextLine<'_>> + Clone {
    lines_from(text, 0)
}

/// The rest of the line that `start` is in, and the lines after it.
pub(crate) fn lines_from(
    text: &str,
    mut start: usize,
) -> impl Iterator<Item = TextLine<'_>> + Clone {
    let is_padding =
        |character: char| character.is_whitespace() || "\0\u{1a}\u{feff}".contains(character);
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let unpadded = rest[..length].trim_start_matches(is_padding);
        let offset = start + length - unpadded.len();
        start += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
        Some(TextLine { offset, text: unpadded.trim_end_matches(is_padding) })
    })
}

/// Where the second line that opens a game starts, or else the end of the text.
pub(crate) fn first_game_length(text: &str, opens_game: fn(&str) -> bool) -> usize {
    lines(text).filter(|line| opens_game(line.text)).nth(1).map_or(text.len(), |line| line.offset)
}
