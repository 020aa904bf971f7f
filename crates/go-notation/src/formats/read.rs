//! From bytes to records: decode the text, tell its format, and hand each game to its reader.

use std::fmt;
use std::iter::FusedIterator;
use std::str::FromStr;

use super::draft::Reading;
use super::options::ReadOptions;
use super::sgf::read::{SgfReader, holds_sgf, opens_as_sgf};
use super::{board, gib, moves, ngf, sensei, ugf};
use crate::record::Record;
use crate::text::{
    Decoded, Fault, Findings, Format, Location, Locator, MAX_INPUT_BYTES, ReadError, ReadErrorKind,
    WarningKind, decode,
};

/// Reads the games in a file of any [`Format`], which is told from the content.
///
/// Games are parsed one at a time as the iterator is advanced, and a faulty one does not lose the
/// others. What can be mended is mended, and listed in [`Record::warnings`].
///
/// ```
/// use go_notation::{ReadOptions, read};
///
/// let bytes = b"(;KM[6,5];B[pd]) (;GM[2]) (;B[dd])";
/// let games: Vec<_> = read(bytes, &ReadOptions::new())?.collect();
/// let [Ok(first), Err(second), Ok(_)] = &games[..] else { panic!() };
///
/// assert_eq!(first.komi(), Some("6.5".parse()?));
/// assert_eq!(first.warnings()[0].code(), "komi");
/// assert_eq!(second.code(), "not-go");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the input is over [`MAX_INPUT_BYTES`], or in no known format.
pub fn read<'a>(bytes: &'a [u8], options: &ReadOptions) -> Result<Games<'a>, ReadError> {
    let _span = tracing::debug_span!("decode", bytes = bytes.len()).entered();
    require_within_limit(bytes)?;
    let decoded = decode(bytes, options.encoding);
    let format =
        detect(&decoded.text).map_err(|fault| fault.locate(&decoded.text, Location::START))?;
    Ok(Games::new(decoded, format, options))
}

/// Formats with a clear opening come first, as any of them may quote another in a comment.
fn detect(text: &str) -> Result<Format, Fault> {
    type Test = fn(&str) -> bool;
    const TESTS: [(Test, Format); 7] = [
        (gib::recognizes, Format::Gib),
        (ugf::recognizes, Format::Ugf),
        (ngf::recognizes, Format::Ngf),
        (holds_sgf, Format::Sgf),
        (sensei::recognizes, Format::Sensei),
        (board::recognizes, Format::Board),
        (moves::recognizes, Format::Moves),
    ];
    if opens_as_sgf(text) {
        return Ok(Format::Sgf);
    }
    // The comment that is printed under a board may quote anything.
    let above_comment = text.find("\nComment:").map(|end| &text[..end]);
    let text = above_comment
        .filter(|above| sensei::recognizes(above) || board::recognizes(above))
        .unwrap_or(text);
    let found = TESTS.iter().find(|(test, _)| test(text));
    found.map(|&(_, format)| format).ok_or_else(|| {
        let message = match text.trim() {
            "" => "the input is empty",
            _ => "this is not a Go record (SGF, GIB, NGF, UGF), a diagram or a list of moves",
        };
        Fault::new(ReadErrorKind::UnknownFormat, None, message)
    })
}

fn require_within_limit(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() <= MAX_INPUT_BYTES {
        return Ok(());
    }
    let message = format!("the input is over the limit of {} MiB", MAX_INPUT_BYTES >> 20);
    Err(Fault::new(ReadErrorKind::Limit, None, message).locate("", Location::START))
}

/// The games of one input, from [`read`]. There is always at least one item.
pub struct Games<'a> {
    decoded: Decoded<'a>,
    format: Format,
    options: ReadOptions,
    /// The offset and location of the next game.
    next: Option<(usize, Location)>,
    sgf: SgfReader,
}

impl<'a> Games<'a> {
    fn new(decoded: Decoded<'a>, format: Format, options: &ReadOptions) -> Self {
        let next = Some((0, Location::START));
        Self { decoded, format, options: options.clone(), next, sgf: SgfReader::default() }
    }

    /// The format of the input.
    pub const fn format(&self) -> Format {
        self.format
    }

    fn first(mut self) -> Result<Record, ReadError> {
        self.read_game(0, Location::START)
    }

    fn read_game(&mut self, offset: usize, start: Location) -> Result<Record, ReadError> {
        let _span = tracing::debug_span!("read", format = %self.format, offset).entered();
        let (rest, mut findings) = (&self.decoded.text[offset..], Findings::default());
        let Reading { length, record } = match self.format {
            Format::Sgf => self.sgf.read(rest, &mut findings),
            Format::Gib => gib::read(rest, &mut findings),
            Format::Ngf => ngf::read(rest, &mut findings),
            Format::Ugf => ugf::read(rest, &mut findings),
            Format::Sensei => sensei::read(rest, &mut findings),
            Format::Board => board::read(rest, &mut findings),
            Format::Moves => moves::read(rest, &self.options, &mut findings),
        };
        self.next = (length < rest.len()).then(|| (offset + length, start.after(rest, 0..length)));
        if let Some((kind, message)) = self.decoded.doubt.take() {
            findings.add(kind, 0, message);
        }
        if let Some(encoding) = self.decoded.damaged
            && let Some(at) = rest[..length].find(char::REPLACEMENT_CHARACTER)
        {
            findings.add(
                WarningKind::DamagedText,
                at,
                format!("replaced bytes that are not {encoding}"),
            );
        }

        let mut record = record.map_err(|fault| fault.locate(rest, start))?;
        record.tree.locator = Locator::new(start);
        record.format = Some(self.format);
        record.warnings = findings.locate(rest, start);
        match record.warnings.first() {
            Some(warning) if self.options.strict => Err(ReadError::strict(warning)),
            _ => Ok(record),
        }
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next.map(|(offset, start)| self.read_game(offset, start))
    }
}

impl FusedIterator for Games<'_> {}

impl fmt::Debug for Games<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Games")
            .field("format", &self.format)
            .field("next", &self.next)
            .finish_non_exhaustive()
    }
}

/// Reads the first game of a text in any [`Format`], with the default options.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes(), &ReadOptions::new())?.first()
    }
}

impl Record {
    /// Reads a list of moves as people type them: see [`Format::Moves`]. It may be empty.
    ///
    /// ```
    /// use go_core::Size;
    /// use go_notation::{ReadOptions, Record};
    ///
    /// let options = ReadOptions::new().with_size(Size::square(9)?);
    /// let record = Record::from_moves("1. Black E5, 2. white c3, pass resign", &options)?;
    /// assert_eq!(record.moves().count(), 3);
    /// assert_eq!(record.info().result_text().as_deref(), Some("B+R"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a word is not a move on this board. No rule of play is checked.
    pub fn from_moves(text: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        require_within_limit(text.as_bytes())?;
        Games::new(decode(text.as_bytes(), None), Format::Moves, options).first()
    }
}
