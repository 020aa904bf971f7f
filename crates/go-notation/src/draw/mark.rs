use go_core::{Color, Point};

use crate::record::Markup;

/// Something drawn on a point, over its stone if it has one.
///
/// | Mark | In plain text |
/// |---|---|
/// | `Circle`, `Square`, `Triangle`, `Cross` | `{X}`, `[X]`, `<X>`, `/X/` |
/// | `LastMove` | `(X)` |
/// | `Ko`, `Captured` | `*`, `~` |
/// | `Dead` | `x`, `o` |
/// | `Territory` | `b`, `w` |
/// | `Shade` | `b`, `w` from 60%; `:` for Black and `'` for White from 20% |
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// A circle.
    Circle,
    /// A square.
    Square,
    /// A triangle.
    Triangle,
    /// A cross.
    Cross,
    /// A short text. One that a format cannot show on the point goes into a note.
    Label(String),
    /// The stone just played.
    LastMove,
    /// The empty point where a ko may not be retaken.
    Ko,
    /// An empty point whose stone has just been captured.
    Captured,
    /// A stone that comes off at the count.
    Dead,
    /// A point that counts for a player.
    Territory(Color),
    /// A point that leans to a player, by so many percent, as in a map of ownership. SVG draws a
    /// square of that area, on the opponent's stones too; text marks empty points only.
    Shade(Color, u8),
}

impl From<Markup> for Mark {
    fn from(markup: Markup) -> Self {
        match markup {
            Markup::Circle => Self::Circle,
            Markup::Square => Self::Square,
            Markup::Triangle => Self::Triangle,
            Markup::Cross => Self::Cross,
            Markup::Label(text) => Self::Label(text),
        }
    }
}

/// The marks that exclude one another on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Circle,
    Square,
    Triangle,
    Cross,
    LastMove,
    Ko,
    Captured,
}

/// Everything on one point but its stone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Overlay {
    pub(super) symbol: Option<Symbol>,
    pub(super) label: Option<String>,
    pub(super) territory: Option<Color>,
    pub(super) shade: Option<(Color, u8)>,
    pub(super) is_dead: bool,
}

/// An arrow or a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stroke {
    pub(super) is_arrow: bool,
    pub(super) from: Point,
    pub(super) to: Point,
}
