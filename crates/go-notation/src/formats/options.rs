use go_core::Size;

use crate::text::Encoding;

/// How to [`read`](crate::read()). By default the character set is detected, faults are mended, and
/// a list of moves is for 19 × 19.
///
/// ```
/// use go_notation::{ReadOptions, read};
///
/// let strict = ReadOptions::new().with_strict(true);
/// assert_eq!(read(b"(;KM[6,5])", &strict)?.next().unwrap().unwrap_err().code(), "komi");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(crate) encoding: Option<Encoding>,
    pub(super) strict: bool,
    pub(super) size: Size,
    pub(super) force: bool,
}

impl ReadOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the bytes to be in this character set, whatever the file declares.
    #[must_use]
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self { encoding: Some(encoding), ..self }
    }

    /// Whether a game's first warning is an error instead, with the same code and place.
    #[must_use]
    pub fn with_strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// The board for a list of moves. Every other format has its own size.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// Whether a point off the board in a list of moves is a pass with a warning, and no error. SGF
    /// can hold such a point, so there it is left to [`Replay`](crate::Replay).
    #[must_use]
    pub fn with_force(self, force: bool) -> Self {
        Self { force, ..self }
    }
}
