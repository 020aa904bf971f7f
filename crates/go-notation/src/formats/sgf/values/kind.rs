//! What the name of a property says about its values.

use go_core::Color;

use super::shape::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Move(Color),
    /// Points that are filled or cleared.
    Stones,
    /// The player to move.
    Turn,
    /// Points that are marked.
    Marks,
    /// Points, each with a text.
    Labels,
    /// One text, which may have several lines.
    Comment,
    /// One value that describes the whole game.
    Info,
    /// Values whose meaning depends on the rest of the record.
    Contextual,
    /// Kept as it is.
    Other,
}

impl Kind {
    #[inline(always)]
    pub(crate) fn of(name: &str) -> Self {
        Self::of_bytes(name.as_bytes())
    }

    #[inline(always)]
    pub(crate) fn of_bytes(name: &[u8]) -> Self {
        match name {
            b"B" => Self::Move(Color::Black),
            b"W" => Self::Move(Color::White),
            b"AB" | b"AW" | b"AE" => Self::Stones,
            b"PL" => Self::Turn,
            b"CR" | b"SQ" | b"TR" | b"MA" | b"TB" | b"TW" | b"L" | b"M" => Self::Marks,
            b"LB" => Self::Labels,
            b"C" | b"GC" => Self::Comment,
            b"GM" | b"FF" | b"CA" | b"SZ" | b"KM" | b"HA" | b"RU" | b"RE" | b"PB" | b"PW"
            | b"BR" | b"WR" | b"BT" | b"WT" | b"DT" | b"EV" | b"RO" | b"PC" | b"GN" | b"TM"
            | b"OT" => Self::Info,
            b"VW" | b"XB" | b"XW" => Self::Contextual,
            _ => Self::Other,
        }
    }
}

/// Whether people type its values, so that they may hold a `]` with no backslash.
#[inline]
pub(crate) fn is_free_text(name: &str, kind: Kind) -> bool {
    match kind {
        Kind::Info => !matches!(name.as_bytes(), b"GM" | b"FF" | b"CA" | b"SZ" | b"KM" | b"HA"),
        _ => matches!(kind, Kind::Comment | Kind::Labels | Kind::Contextual | Kind::Other),
    }
}

/// The properties that describe the file. The writer sets them, so they cannot be edited.
pub(crate) const HEADER: [&str; 4] = ["GM", "FF", "CA", "SZ"];

/// Black's name for a property, or White's.
pub(crate) const fn by_color(color: Color, [black, white]: [&'static str; 2]) -> &'static str {
    match color {
        Color::Black => black,
        Color::White => white,
    }
}

pub(crate) const MOVE: [&str; 2] = ["B", "W"];
pub(crate) const NAME: [&str; 2] = ["PB", "PW"];
pub(crate) const RANK: [&str; 2] = ["BR", "WR"];
pub(crate) const TERRITORY: [&str; 2] = ["TB", "TW"];

/// What each setup property puts on its points, in the order in which they apply.
pub(crate) const SETUP: [(&str, Option<Color>); 3] =
    [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)];

/// What FF[4] counts as part of a move, though it needs none beside it.
pub(crate) const COUNTERS: [&str; 5] = ["BL", "WL", "OB", "OW", "MN"];

/// What else only a root may hold.
pub(crate) const ROOT_ONLY: [&str; 2] = ["AP", "ST"];

// What SGF has no property for. Saved records hold these names, so none may ever change.

/// The `RU` that it amends, then each choice that differs from those rules: `Chinese:ko=simple`.
pub(crate) const RULE_CHOICES: &str = "XRULES";
/// The stones that each player had taken before the root.
pub(crate) const PRISONERS: [&str; 2] = ["XBPRISONERS", "XWPRISONERS"];
/// Where the player to move at the root may not retake a ko.
pub(crate) const KO_POINT: &str = "XKOPOINT";
/// The handicap of a game whose colours were swapped.
pub(crate) const WHITE_HANDICAP: &str = "XWHANDICAP";

/// Whether a property describes one game, and not a position or the file.
pub(crate) fn is_game_info(name: &str) -> bool {
    let rarer = ["AN", "CP", "GC", "ON", "SO", "US", RULE_CHOICES, WHITE_HANDICAP];
    (Kind::of(name) == Kind::Info && !HEADER.contains(&name)) || rarer.contains(&name)
}

/// The name under which a value is written that FF[4] does not allow in its own property.
pub(crate) fn aside_name(name: &str) -> String {
    format!("X{name}")
}

/// The name of the property that a value may have been set aside from.
pub(crate) fn original_name(name: &str) -> &str {
    name.strip_prefix('X').filter(|original| Shape::of(original) != Shape::Any).unwrap_or(name)
}
