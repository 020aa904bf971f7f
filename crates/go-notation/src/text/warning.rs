use std::fmt;

use super::limits::MAX_WARNINGS;
use super::location::Location;

/// Something that was mended, guessed or left out in reading. `Display` gives the message alone.
///
/// ```
/// let record: go_notation::Record = "(;PL[X])".parse()?;
/// let [warning] = record.warnings() else { panic!() };
/// assert_eq!(format!("{} {}", warning.location(), warning.code()), "1:3 bad-value");
/// assert!(warning.is_loss());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    message: String,
    location: Location,
    move_number: Option<usize>,
    is_loss: bool,
}

impl Warning {
    /// What sort of fault it was.
    pub const fn kind(&self) -> WarningKind {
        self.kind
    }

    /// The kind's name for programs, such as `stray-text`. It is the same in every release.
    pub fn code(&self) -> &'static str {
        self.kind.into()
    }

    /// Where the fault is.
    pub const fn location(&self) -> Location {
        self.location
    }

    /// Which move of a list is at fault, from 1.
    pub const fn move_number(&self) -> Option<usize> {
        self.move_number
    }

    /// Whether reading left out something that the input had, so that saving the record over the
    /// input would lose it. Any other warning is a repair or a guess.
    pub const fn is_loss(&self) -> bool {
        self.is_loss
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

/// The sorts of [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum WarningKind {
    /// No known character set was declared, so one was guessed.
    GuessedEncoding,
    /// The bytes are UTF-8, though another character set is declared.
    WrongEncoding,
    /// Some bytes are no characters.
    DamagedText,
    /// Text that is no part of the record was skipped.
    StrayText,
    /// A node had no `;`.
    MissingSemicolon,
    /// A parenthesis is missing, surplus, or encloses nothing.
    UnbalancedParenthesis,
    /// A `]` in a text had no backslash, or a move had no `]`.
    UnbalancedBracket,
    /// The input ends in mid-record.
    CutShort,
    /// A property's name is old, private or not in capitals.
    PropertyName,
    /// A property stands twice in a node, or has more values than it takes.
    RepeatedProperty,
    /// A move in the root, or beside another, got a node of its own.
    MisplacedMove,
    /// A variation stands in mid-line, and the line goes on after it.
    MisplacedVariation,
    /// A diagram in mid-line became a variation from the first move.
    ReferenceDiagram,
    /// A value was understood, though it is not in its standard form.
    OddValue,
    /// A value or a line could not be read, and was left out.
    BadValue,
    /// The komi was in other units, in words, or under another name.
    Komi,
    /// The komi is a placeholder, so the record states none.
    UnstatedKomi,
    /// The margin was in stones, and is now in points.
    MarginInStones,
    /// The result is kept as text, but was not understood.
    UnknownResult,
    /// The rules are kept as text, but were not understood.
    UnknownRules,
    /// A handicap had no stones, so they were put on the fixed points.
    HandicapWithoutStones,
    /// A diagram does not show where it lies on the board, or lacks a numbered move.
    IncompleteDiagram,
    /// The input holds something that a record has no place for.
    Unsupported,
    /// A point in a list of moves is off the board, and was forced to be a pass.
    OffBoard,
    /// The game has more faults than are listed.
    TooManyWarnings,
    /// A property of the root stands in a later node.
    MisplacedProperty,
    /// One node sets up a point in two ways.
    ConflictingSetup,
    /// A typed board has stones with no liberties.
    NoLiberties,
}

/// A sort of warning, and whether this one loses something. Most sorts always do, or never.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flaw {
    pub(crate) kind: WarningKind,
    pub(crate) is_loss: bool,
}

impl From<WarningKind> for Flaw {
    fn from(kind: WarningKind) -> Self {
        use WarningKind::{
            BadValue, CutShort, DamagedText, OffBoard, StrayText, TooManyWarnings, Unsupported,
        };
        let is_loss = matches!(
            kind,
            BadValue
                | CutShort
                | DamagedText
                | OffBoard
                | StrayText
                | TooManyWarnings
                | Unsupported
        );
        Self { kind, is_loss }
    }
}

/// Gathers the warnings of one game, up to the limit. Each has an offset in the text for its place.
#[derive(Debug, Default)]
pub(crate) struct Findings(Vec<(usize, Warning)>);

impl Findings {
    #[cold]
    pub(crate) fn add(&mut self, flaw: impl Into<Flaw>, offset: usize, message: impl fmt::Display) {
        self.add_at_move(flaw, offset, message, None);
    }

    pub(crate) fn add_at_move(
        &mut self,
        flaw: impl Into<Flaw>,
        offset: usize,
        message: impl fmt::Display,
        move_number: Option<usize>,
    ) {
        let (Flaw { kind, is_loss }, message) = match self.0.len() {
            ..MAX_WARNINGS => (flaw.into(), message.to_string()),
            MAX_WARNINGS => (
                WarningKind::TooManyWarnings.into(),
                format!("only {MAX_WARNINGS} warnings of a game are listed"),
            ),
            _ => return,
        };
        self.0.push((
            offset,
            Warning { kind, message, location: Location::START, move_number, is_loss },
        ));
    }

    pub(crate) fn has(&self, kind: WarningKind) -> bool {
        self.0.iter().any(|(_, warning)| warning.kind == kind)
    }

    /// The warnings in the order of the text, which begins at `location`.
    pub(crate) fn locate(mut self, text: &str, mut location: Location) -> Vec<Warning> {
        let mut reached = 0;
        let locate = |(offset, warning): (usize, Warning)| {
            location = location.after(text, std::mem::replace(&mut reached, offset)..offset);
            Warning { location, ..warning }
        };
        self.0.sort_by_key(|&(offset, _)| offset);
        self.0.into_iter().map(locate).collect()
    }
}

/// Quotes the start of a text in a message, with control characters escaped.
pub(crate) struct Excerpt<'a>(pub(crate) &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(30) {
            Some((end, _)) => write!(formatter, "{:?}...", &self.0[..end]),
            None => write!(formatter, "{:?}", self.0),
        }
    }
}
