use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

/// A place in the input, as an editor shows it. It prints as `line:column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    line: u32,
    column: u32,
}

impl Location {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// The line, from 1. A line ends with LF, CR or both.
    pub const fn line(self) -> usize {
        self.line as usize
    }

    /// The column, from 1, in characters whatever the encoding.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Where a stretch of the text ends, if it starts here.
    pub(crate) fn after(mut self, text: &str, stretch: Range<usize>) -> Self {
        let bytes = text.as_bytes();
        let mut line_start = stretch.start;
        for found in memchr::memchr2_iter(b'\n', b'\r', &bytes[stretch.clone()]) {
            let at = stretch.start + found;
            if !bytes[at..].starts_with(b"\r\n") {
                self = Self { line: self.line + 1, column: 1 };
                line_start = at + 1;
            }
        }
        let starts_character = |byte: &&u8| !matches!(byte, 0x80..=0xBF);
        self.column +=
            bytes[line_start..stretch.end].iter().filter(starts_character).count() as u32;
        self
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.line, self.column)
    }
}

/// Finds the location of any offset of one text in constant time.
#[derive(Clone)]
pub(crate) struct Locator {
    start: Location,
    /// The location of every `STRIDE`th byte. Most records are never asked for one.
    milestones: OnceLock<Vec<Location>>,
}

impl Locator {
    const STRIDE: usize = 256;

    pub(crate) const fn new(start: Location) -> Self {
        Self { start, milestones: OnceLock::new() }
    }

    pub(crate) fn locate(&self, text: &str, offset: usize) -> Location {
        let milestones = self.milestones.get_or_init(|| {
            let mut milestones = vec![self.start];
            for end in (Self::STRIDE..=text.len()).step_by(Self::STRIDE) {
                let last = milestones[milestones.len() - 1];
                milestones.push(last.after(text, end - Self::STRIDE..end));
            }
            milestones
        });
        milestones[offset / Self::STRIDE].after(text, offset - offset % Self::STRIDE..offset)
    }
}
