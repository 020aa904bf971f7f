//! What is said of one chain: its fate, why, and how firmly.

use std::fmt;

use go_core::Point;

/// Whether a chain stays on the board for the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Life {
    /// It stays.
    Alive,
    /// It comes off as prisoners, without further play.
    Dead,
    /// It stays, because neither side can attack the other without losing its own stones.
    Seki,
}

impl fmt::Display for Life {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Alive => "alive",
            Self::Dead => "dead",
            Self::Seki => "in seki",
        })
    }
}

/// Why a chain lives or dies. Eyes belong to its group: the chains that it works with.
///
/// `Display` gives a phrase in a player's words, such as "has two eyes".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// Alive: the group has two real eyes.
    TwoEyes,
    /// Alive: the group surrounds enough space to make two eyes.
    RoomForTwoEyes,
    /// Alive: it has no two eyes to point to, but reading shows that it withstands attack.
    CannotBeCaptured,
    /// Alive: further play might capture it, but it stands in no territory of the opponent's.
    NotSurrounded,
    /// In seki: reading shows that it cannot be captured, and cannot make two eyes.
    SharesLiberties,
    /// Dead: the group is shut in with too little space for two eyes.
    NoRoomForTwoEyes,
    /// Dead: the group seems to have two eyes, but not two real ones.
    FalseEye,
    /// Dead: the group's one big eye can be kept from becoming two (nakade).
    DeadShape,
    /// Dead: bent four in the corner, which Japanese rules do not play out.
    BentFour,
    /// Dead: it is in a capturing race with a group that has no two eyes either, and loses.
    LosesCapturingRace,
    /// Dead: reading shows that the chain is captured, even if it moves first.
    CannotEscape,
    /// Dead: it was set up with no liberty.
    NoLiberties,
    /// A player said so.
    Marked,
    /// Alive: nobody marked it dead.
    Unmarked,
    /// Alive: the rules remove no stones before the count.
    NotRemoved,
    /// Alive or dead: the network judges so. Nothing has shown it.
    Guessed,
    /// Dead: reading shows that the group cannot live, even if it moves first.
    CannotMakeTwoEyes,
    /// Unsettled: reading shows that whoever moves first succeeds.
    NextMoveDecides,
    /// Unsettled: reading shows that a ko decides.
    HangsOnKo,
    /// In seki: it was left alive without two eyes, beside a group of which the same is true.
    LacksTwoEyes,
    /// Alive: the group has an eye, and the one that it faces in a triple ko has none.
    EyeInTripleKo,
    /// Dead: the Japanese rules give a triple ko to the group with an eye, and this one has none.
    NoEyeInTripleKo,
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::TwoEyes => "has two eyes",
            Self::RoomForTwoEyes => "has room for two eyes",
            Self::CannotBeCaptured => "cannot be captured",
            Self::NotSurrounded => "is not inside the opponent's territory",
            Self::SharesLiberties => "cannot make two eyes, but cannot be captured either",
            Self::NoRoomForTwoEyes => "has no room for two eyes",
            Self::FalseEye => "has a false eye",
            Self::DeadShape => "has one big eye that cannot become two",
            Self::BentFour => "is bent four in the corner",
            Self::LosesCapturingRace => "loses the capturing race",
            Self::CannotEscape => "cannot escape capture",
            Self::NoLiberties => "has no liberties",
            Self::Marked => "was marked by a player",
            Self::Unmarked => "was not marked dead",
            Self::NotRemoved => "stays, as these rules remove no stones",
            Self::Guessed => "is judged by its look, and was not read out",
            Self::CannotMakeTwoEyes => "cannot make two eyes, even moving first",
            Self::NextMoveDecides => "lives or dies by the next move",
            Self::HangsOnKo => "lives or dies by a ko",
            Self::LacksTwoEyes => "has no two eyes, and nor has the group that it faces",
            Self::EyeInTripleKo => "has the only eye in a triple ko, which wins by rule",
            Self::NoEyeInTripleKo => "has no eye in a triple ko against a group with one",
        })
    }
}

/// How far a verdict can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Certainty {
    /// By Benson's test, the chain cannot be captured even if its owner always passes, or it lies in
    /// an eye of such chains that is too small to live in.
    Proved,
    /// Not proved, but seldom wrong.
    Sure,
    /// A best guess, which the players should look at.
    Unsure,
}

impl fmt::Display for Certainty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Proved => "proved",
            Self::Sure => "sure",
            Self::Unsure => "unsure",
        })
    }
}

/// The fate of one chain, with its reason and its certainty.
///
/// Two verdicts are equal when all that they say is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    life: Life,
    reason: Reason,
    certainty: Certainty,
    is_unsettled: bool,
    deciding_move: Option<Point>,
}

impl Verdict {
    pub(crate) const fn new(life: Life, reason: Reason, certainty: Certainty) -> Self {
        Self { life, reason, certainty, is_unsettled: false, deciding_move: None }
    }

    /// This verdict on stones whose fate the next move decides.
    pub(crate) const fn unsettled(self, deciding_move: Option<Point>) -> Self {
        Self { certainty: Certainty::Unsure, is_unsettled: true, deciding_move, ..self }
    }

    /// This verdict on living stones that turn out to be in seki.
    pub(crate) const fn in_seki(self) -> Self {
        let certainty = match self.certainty {
            Certainty::Unsure => Certainty::Unsure,
            _ => Certainty::Sure,
        };
        let reason = match self.reason {
            Reason::SharesLiberties | Reason::NextMoveDecides | Reason::HangsOnKo => self.reason,
            _ => Reason::LacksTwoEyes,
        };
        Self { life: Life::Seki, reason, certainty, ..self }
    }

    /// The verdict on a turned board.
    pub(crate) fn map_move(self, turn: impl Fn(Point) -> Option<Point>) -> Self {
        Self { deciding_move: self.deciding_move.and_then(turn), ..self }
    }

    /// Orders verdicts, with those that claim least last.
    pub(crate) const fn doubt(self) -> (bool, u8, bool, u8) {
        (
            self.is_unsettled,
            self.certainty as u8,
            !matches!(self.life, Life::Dead),
            self.reason as u8,
        )
    }

    /// Whether the chain is alive, dead or in seki.
    pub const fn life(self) -> Life {
        self.life
    }

    /// Why.
    pub const fn reason(self) -> Reason {
        self.reason
    }

    /// How far this can be trusted.
    pub const fn certainty(self) -> Certainty {
        self.certainty
    }

    /// Whether the next move decides the stones' fate. They are then [unsure](Certainty::Unsure),
    /// and [`life`](Self::life) says only how they are counted if nobody plays there.
    pub const fn is_unsettled(self) -> bool {
        self.is_unsettled
    }

    /// For unsettled stones, a move that decides their fate, if one is known.
    pub const fn deciding_move(self) -> Option<Point> {
        self.deciding_move
    }
}
