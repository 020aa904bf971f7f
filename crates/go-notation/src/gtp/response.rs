use std::fmt;
use std::io::{self, BufRead, Read};

/// An engine that never ends its response must not fill the memory.
const LONGEST: u64 = 1 << 20;

/// An engine's answer to a [`Command`](crate::gtp::Command). It prints whole, with the blank line that ends it.
///
/// Its text has no control character but the line feed, and no blank line.
///
/// ```
/// use go_notation::gtp::Response;
///
/// let sent = Response::success("D4").with_id(Some(7));
/// assert_eq!(sent.to_string(), "=7 D4\n\n");
///
/// let mut output = "=7 D4\r\n\r\n? illegal move\n\n".as_bytes();
/// assert_eq!(Response::read_from(&mut output)?, sent);
/// assert_eq!(Response::read_from(&mut output)?, Response::failure("illegal move"));
/// # Ok::<(), go_notation::gtp::ResponseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Response {
    id: Option<u32>,
    is_success: bool,
    text: String,
}

impl Response {
    /// `=`, with the result. It may be empty, or have several lines.
    pub fn success(text: impl fmt::Display) -> Self {
        let text = without_controls(&text.to_string());
        let lines: Vec<_> = text.trim().lines().filter(|line| !line.trim().is_empty()).collect();
        Self { id: None, is_success: true, text: lines.join("\n") }
    }

    /// `?`, with the reason.
    pub fn failure(reason: impl fmt::Display) -> Self {
        Self { is_success: false, ..Self::success(reason) }
    }

    /// Gives it the number of the command that it answers, if that had one.
    #[must_use]
    pub fn with_id(self, id: Option<u32>) -> Self {
        Self { id, ..self }
    }

    /// Reads one response, and nothing after it. Blank lines before it are skipped.
    ///
    /// # Errors
    /// If the output ends first, cannot be read, or is no response. That shows at its first line.
    pub fn read_from(output: &mut impl BufRead) -> Result<Self, ResponseError> {
        let (mut output, mut whole) = (output.take(LONGEST), String::new());
        loop {
            let mut bytes = Vec::new();
            output.read_until(b'\n', &mut bytes)?;
            let line = without_controls(&String::from_utf8_lossy(&bytes));
            if line.ends_with('\n') && line.trim().is_empty() && !whole.is_empty() {
                break;
            }
            whole += if whole.is_empty() { line.trim_start() } else { &line };
            if output.limit() == 0 || !(whole.is_empty() || whole.starts_with(['=', '?'])) {
                return Err(ResponseError::NotGtp { text: excerpt(&whole) });
            }
            if bytes.is_empty() {
                return Err(ResponseError::Closed);
            }
        }
        let (sign, rest) = whole.split_at(1);
        let text = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let id = rest[..rest.len() - text.len()].parse().ok();
        Ok(Self { id, is_success: sign == "=", ..Self::success(text) })
    }

    /// The number of the command that it answers.
    pub const fn id(&self) -> Option<u32> {
        self.id
    }

    /// Whether the command was carried out.
    pub const fn is_success(&self) -> bool {
        self.is_success
    }

    /// The result, or the reason for failure, without padding.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Response {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if self.is_success { "=" } else { "?" })?;
        self.id.map_or(Ok(()), |id| write!(formatter, "{id}"))?;
        write!(formatter, " {}\n\n", self.text)
    }
}

/// As much of an engine's words as fits in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().take(60).collect()
}

/// Why no [`Response`] could be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ResponseError {
    /// The output ended, as when the engine has stopped.
    #[error("the output ended before the response did")]
    Closed,
    /// It starts with neither `=` nor `?`, or goes on past 1 MiB.
    #[error("{text:?} is no GTP response")]
    #[non_exhaustive]
    NotGtp {
        /// Its first characters.
        text: String,
    },
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The text as GTP reads it: a tab is a space, and no control character stays but the line feed.
pub(super) fn without_controls(text: &str) -> String {
    text.replace('\t', " ")
        .replace(|character: char| character.is_control() && character != '\n', "")
}
