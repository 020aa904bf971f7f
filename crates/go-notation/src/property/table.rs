//! The one table of properties: what each name is for, and the form of its values.

use go_core::Color;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Move(Color),
    /// It fills or clears points, or gives the turn.
    Setup,
    /// It marks points.
    Markup,
    /// It describes the file. The writer sets it, so it cannot be edited.
    Header,
    /// Only a root may hold it.
    Root,
    /// It tells one game from another.
    Info,
    /// It says more about a game.
    Note,
    /// FF[4] counts it as part of a move, though it needs none beside it.
    Counter,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A point, or nothing for a pass.
    Move,
    /// Points and rectangles.
    Points,
    /// The same, or one empty value.
    PointsOrNone,
    /// `point:text`.
    Labels,
    /// `point:point`.
    Lines,
    Color,
    /// One empty value.
    Flag,
    /// 1, or 2 for "very".
    Emphasis,
    Number,
    Real,
    /// Nothing, or `flags:title`.
    Figure,
    Komi,
    Handicap,
    Result,
    Rules,
    Date,
    /// One text, which may have several lines.
    Comment,
    Text,
    /// Not in the standard.
    Any,
}

#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub(crate) role: Role,
    pub(crate) shape: Shape,
}

impl Kind {
    #[inline]
    pub(crate) fn of(name: &str) -> Self {
        let (role, shape) = match name {
            "B" => (Role::Move(Color::Black), Shape::Move),
            "W" => (Role::Move(Color::White), Shape::Move),
            "C" => (Role::Other, Shape::Comment),
            "AB" | "AW" | "AE" => (Role::Setup, Shape::Points),
            "PL" => (Role::Setup, Shape::Color),
            "CR" | "SQ" | "TR" | "MA" | "L" | "M" => (Role::Markup, Shape::Points),
            "TB" | "TW" => (Role::Markup, Shape::PointsOrNone),
            "LB" => (Role::Markup, Shape::Labels),
            "GM" | "FF" | "CA" | "SZ" => (Role::Header, Shape::Text),
            "AP" => (Role::Root, Shape::Text),
            "ST" => (Role::Root, Shape::Number),
            "KM" => (Role::Info, Shape::Komi),
            "HA" => (Role::Info, Shape::Handicap),
            "RE" => (Role::Info, Shape::Result),
            "RU" => (Role::Info, Shape::Rules),
            "DT" => (Role::Info, Shape::Date),
            "TM" => (Role::Info, Shape::Real),
            "PB" | "PW" | "BR" | "WR" | "BT" | "WT" => (Role::Info, Shape::Text),
            "EV" | "RO" | "PC" | "GN" | "OT" => (Role::Info, Shape::Text),
            "GC" => (Role::Note, Shape::Comment),
            "AN" | "CP" | "ON" | "SO" | "US" => (Role::Note, Shape::Text),
            RULE_CHOICES | WHITE_HANDICAP => (Role::Note, Shape::Any),
            "BL" | "WL" => (Role::Counter, Shape::Real),
            "OB" | "OW" | "MN" => (Role::Counter, Shape::Number),
            "DO" | "IT" | "KO" => (Role::Other, Shape::Flag),
            "BM" | "TE" | "DM" | "GB" | "GW" | "UC" | "HO" => (Role::Other, Shape::Emphasis),
            "SL" | KO_POINT => (Role::Other, Shape::Points),
            "DD" | "VW" => (Role::Other, Shape::PointsOrNone),
            "AR" | "LN" => (Role::Other, Shape::Lines),
            "FG" => (Role::Other, Shape::Figure),
            "PM" => (Role::Other, Shape::Number),
            "V" => (Role::Other, Shape::Real),
            "N" => (Role::Other, Shape::Text),
            _ => (Role::Other, Shape::Any),
        };
        Self { role, shape }
    }

    /// Whether a record gives its values a type, so that they are checked as they come in.
    pub(crate) const fn is_typed(self) -> bool {
        matches!(self.role, Role::Move(_) | Role::Setup | Role::Markup)
            || matches!(self.shape, Shape::Komi | Shape::Handicap)
    }

    /// Whether people type its values, so that they may hold a `]` with no backslash.
    pub(crate) const fn is_free_text(self) -> bool {
        matches!(self.shape, Shape::Labels)
            || !(self.is_typed() || matches!(self.role, Role::Header))
    }

    /// Whether a second value would contradict the first.
    pub(crate) const fn takes_one_value(self) -> bool {
        matches!(self.role, Role::Move(_) | Role::Header | Role::Info)
            || matches!(self.shape, Shape::Color)
    }
}

/// Whether a property fills or clears points.
pub(crate) fn is_stones(name: &str) -> bool {
    SETUP.iter().any(|&(setup, _)| setup == name)
}

/// Whether a property describes one game, and not a position or the file.
pub(crate) fn is_game_info(name: &str) -> bool {
    matches!(Kind::of(name).role, Role::Info | Role::Note)
}

/// Whether only a root may hold it.
pub(crate) fn is_for_root(name: &str) -> bool {
    matches!(Kind::of(name).role, Role::Header | Role::Root)
}

pub(crate) const MOVE: [&str; 2] = ["B", "W"];
pub(crate) const NAME: [&str; 2] = ["PB", "PW"];
pub(crate) const RANK: [&str; 2] = ["BR", "WR"];
pub(crate) const TERRITORY: [&str; 2] = ["TB", "TW"];

/// What each setup property puts on its points, in the order in which they apply.
pub(crate) const SETUP: [(&str, Option<Color>); 3] =
    [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)];

// What SGF has no property for. Saved records hold these names, so none may ever change.

/// The `RU` that it amends, then each choice that differs from those rules: `Chinese:ko=simple`.
pub(crate) const RULE_CHOICES: &str = "XRULES";
/// The stones that each player had taken before the root.
pub(crate) const PRISONERS: [&str; 2] = ["XBPRISONERS", "XWPRISONERS"];
/// Where the player to move at the root may not retake a ko.
pub(crate) const KO_POINT: &str = "XKOPOINT";
/// The handicap of a game whose colours were swapped.
pub(crate) const WHITE_HANDICAP: &str = "XWHANDICAP";

/// The name under which a value is written that FF[4] does not allow in its own property.
pub(crate) fn aside_name(name: &str) -> String {
    format!("X{name}")
}

/// The name of the property that a value may have been set aside from.
pub(crate) fn original_name(name: &str) -> &str {
    name.strip_prefix('X').filter(|original| Kind::of(original).shape != Shape::Any).unwrap_or(name)
}
