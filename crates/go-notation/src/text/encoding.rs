//! From bytes to text. It comes before any splitting, as a second byte may look like `\` or `]`.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::EncodingDetector;
use encoding_rs::UTF_8;

use super::warning::{Excerpt, WarningKind};

/// A character set, parsed from a label that web browsers know, in any case: `utf-8`, `gbk`,
/// `shift_jis`, `euc-kr`, `big5`, `latin1`.
///
/// ```
/// use go_notation::Encoding;
///
/// assert_eq!("gb2312".parse::<Encoding>()?.to_string(), "GBK");
/// # Ok::<(), go_notation::ParseEncodingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl fmt::Display for Encoding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.0.name())
    }
}

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(label: &str) -> Result<Self, ParseEncodingError> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(|| ParseEncodingError { label: label.to_owned() })
    }
}

/// A label that names no known character set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown character set {label:?}: try utf-8, gbk, big5, shift_jis, euc-kr or latin1")]
#[non_exhaustive]
pub struct ParseEncodingError {
    /// The label.
    pub label: String,
}

pub(crate) struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    /// If the character set is a guess, or is not the declared one.
    pub(crate) doubt: Option<(WarningKind, String)>,
    /// The character set, if some bytes were no characters of it.
    pub(crate) damaged: Option<Encoding>,
}

/// By a byte order mark; else the `named` set; else UTF-8 if the bytes are that; else the declared
/// set; else a guess.
pub(crate) fn decode(bytes: &[u8], named: Option<Encoding>) -> Decoded<'_> {
    let known = encoding_rs::Encoding::for_bom(bytes).map(|(marked, _)| Encoding(marked)).or(named);
    let label = if known.is_some() || bytes.is_ascii() { None } else { declared_label(bytes) };
    let declared = label.as_ref().and_then(|label| label.parse::<Encoding>().ok());
    let declared = declared.filter(|declared| declared.0.is_ascii_compatible());
    let sure = known.or(str::from_utf8(bytes).is_ok().then_some(Encoding(UTF_8))).or(declared);
    let encoding = sure.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new();
        detector.feed(bytes, true);
        Encoding(detector.guess(None, false))
    });
    let doubt = match label {
        _ if sure.is_none() => {
            Some((WarningKind::GuessedEncoding, format!("guessed that the text is {encoding}")))
        }
        Some(label) if declared != sure => {
            let label = Excerpt(&label);
            Some((WarningKind::WrongEncoding, format!("read the text as {encoding}, not {label}")))
        }
        _ => None,
    };
    let (text, _, is_damaged) = encoding.0.decode(bytes);
    Decoded { text, doubt, damaged: is_damaged.then_some(encoding) }
}

/// The first value of SGF's `CA`, or of UGF's `Lang`.
fn declared_label(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let after = |key: &[u8]| Some(&bytes[memchr::memmem::find(bytes, key)? + key.len()..]);
    let label =
        after(b"CA[").or_else(|| after(b"\nLang="))?.split(|end| b"]\r\n".contains(end)).next()?;
    Some(String::from_utf8_lossy(label)).filter(|label| !label.is_empty())
}
