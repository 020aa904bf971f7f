//! What the reader says of a group or a chain.

use std::fmt;

use go_core::{Color, Point, PointSet};

use crate::proof::{Certificate, Claim};
use crate::tactics::attempt::{Attempt, Basis, Outcome};

/// Where stones stand, whoever moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Status {
    /// They live even if the opponent moves first.
    Alive,
    /// They live even if the opponent moves first, but then without two eyes.
    Seki,
    /// They die even if their owner moves first.
    Dead,
    /// One side, or each, gets no more than a ko by moving first.
    Ko,
    /// Whoever moves first succeeds.
    Unsettled,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Alive => "alive",
            Self::Seki => "in seki",
            Self::Dead => "dead",
            Self::Ko => "in ko",
            Self::Unsettled => "unsettled",
        })
    }
}

/// The fate of a group or a chain, with each side moving first.
///
/// Two readings are equal when all that their methods return and explain is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reading {
    pub(crate) color: Color,
    /// The stone that was asked about.
    pub(crate) target: Point,
    pub(crate) stones: PointSet,
    pub(crate) liberties: PointSet,
    pub(crate) eyes: PointSet,
    pub(crate) false_eyes: PointSet,
    pub(crate) region: PointSet,
    pub(crate) attack: Attempt,
    pub(crate) defence: Attempt,
    /// A stone of the chain that the attempts do not save, if the group lives without it.
    pub(crate) given_up: Option<Point>,
    /// Whether it is so open, and looks so safe, that it was not read at all.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    pub(crate) has_room_to_run: bool,
}

impl Reading {
    /// The owner of the stones.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The stones that were asked about.
    pub const fn stones(&self) -> &PointSet {
        &self.stones
    }

    /// The empty points next to them.
    pub const fn liberties(&self) -> &PointSet {
        &self.liberties
    }

    /// The points that the stones enclose as they stand, but for false eyes. Each connected part is
    /// one eye, and may hold stones of the opponent's.
    pub const fn eyes(&self) -> &PointSet {
        &self.eyes
    }

    /// The enclosed points that are no eyes, because the opponent holds their diagonals.
    pub const fn false_eyes(&self) -> &PointSet {
        &self.false_eyes
    }

    /// The points on which the fight was read. What lies outside is taken as settled.
    pub const fn region(&self) -> &PointSet {
        &self.region
    }

    /// What happens if the opponent moves first.
    pub const fn attack(&self) -> &Attempt {
        &self.attack
    }

    /// What happens if the owner moves first.
    pub const fn defence(&self) -> &Attempt {
        &self.defence
    }

    /// What happens if this player moves first: the owner's defence, or the opponent's attack.
    pub fn attempt_by(&self, mover: Color) -> &Attempt {
        if mover == self.color { &self.defence } else { &self.attack }
    }

    /// The stones that must stand for an attempt whose basis is [`Basis::IfWallsStand`].
    pub fn walls(&self) -> PointSet {
        self.certificates().fold(PointSet::new(), |walls, proof| walls | &proof.walls)
    }

    pub(super) fn certificates(&self) -> impl Iterator<Item = &Certificate> {
        [&self.defence, &self.attack].into_iter().filter_map(Attempt::certificate)
    }

    /// The stone that is proved to live, with one side or the other moving first.
    pub(super) fn survivor(&self) -> Option<Point> {
        self.certificates().find(|proof| proof.claim == Claim::Lives).map(|proof| proof.target)
    }

    /// Both attempts in a word. It is as sure as its [basis](Self::basis).
    pub const fn status(&self) -> Status {
        match (self.attack.outcome, self.defence.outcome) {
            (Outcome::Fail, _) if self.attack.is_seki => Status::Seki,
            (Outcome::Fail, _) => Status::Alive,
            (_, Outcome::Fail) => Status::Dead,
            (Outcome::Success, Outcome::Success) => Status::Unsettled,
            _ => Status::Ko,
        }
    }

    /// Whether the next move or a ko decides.
    pub(super) const fn is_undecided(&self) -> bool {
        matches!(self.status(), Status::Unsettled | Status::Ko)
    }

    /// The weaker basis of the two attempts.
    pub fn basis(&self) -> Basis {
        self.attack.basis.min(self.defence.basis)
    }

    /// Whether both attempts are [proved](Attempt::is_proved).
    pub const fn is_proved(&self) -> bool {
        self.attack.is_proved() && self.defence.is_proved()
    }
}

/// Why a question could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The point is empty, or off the board.
    #[error("there is no stone at {point}")]
    #[non_exhaustive]
    NoStone {
        /// The point that was asked about.
        point: Point,
    },
}
