//! What one side can do by moving first.

use std::fmt;
use std::sync::Arc;

use go_core::{Color, Move, Point};

use crate::proof::{Certificate, Proof};

/// How an attempt ends for the side that moves first. A better outcome compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Outcome {
    /// It fails, even if that side wins every ko.
    Fail,
    /// It hangs on a ko.
    Ko,
    /// It works, even if the opponent wins every ko. For the owner, seki is a success.
    Success,
}

/// What an answer rests on. A firmer basis compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Basis {
    /// The search did not finish, or two readings disagreed.
    Guess,
    /// A search finished, but on assumptions that can be false, such as that a wall will stand.
    Read,
    /// A checked [certificate](Attempt::certificate) shows it, provided that its walls always keep a liberty.
    IfWallsStand,
    /// A checked certificate shows it, whatever is played anywhere on the board.
    Proved,
}

/// The words that follow an answer: "proved", "holds if the marked walls stand", "read out" or "a guess".
impl fmt::Display for Basis {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Proved => "proved",
            Self::IfWallsStand => "holds if the marked walls stand",
            Self::Read => "read out",
            Self::Guess => "a guess",
        })
    }
}

impl Basis {
    pub(crate) const fn of_search(is_finished: bool) -> Self {
        if is_finished { Self::Read } else { Self::Guess }
    }
}

/// The best that one side can do by moving first.
///
/// Two attempts are equal when all that their methods return is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Attempt {
    pub(crate) outcome: Outcome,
    pub(crate) key_move: Option<Point>,
    pub(crate) line: Vec<(Color, Move)>,
    pub(crate) basis: Basis,
    pub(crate) is_seki: bool,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub(crate) certificate: Option<Arc<Certificate>>,
}

impl Attempt {
    /// One with no line, as when no move is needed or none works.
    pub(crate) const fn bare(outcome: Outcome, basis: Basis) -> Self {
        Self { outcome, key_move: None, line: Vec::new(), basis, is_seki: false, certificate: None }
    }

    /// Nothing else gives a basis above [`Basis::Read`].
    pub(crate) fn rest_on(&mut self, proof: Proof) {
        let certificate = Certificate::from(proof);
        self.basis = if certificate.walls.is_empty() { Basis::Proved } else { Basis::IfWallsStand };
        self.certificate = Some(Arc::new(certificate));
    }

    pub(crate) fn into_guess(self) -> Self {
        Self { basis: Basis::Guess, certificate: None, ..self }
    }

    /// A certificate that begins with the key move goes with it.
    pub(crate) fn drop_key_move(&mut self) {
        if self.key_move.take().is_some() && self.certificate.take().is_some() {
            self.basis = Basis::Read;
        }
    }

    /// With the first move of its line as the key, if that was thought to be needless.
    pub(crate) fn with_key_move(self) -> Self {
        Self { key_move: self.line.first().and_then(|(_, play)| play.point()), ..self }
    }

    /// How it ends for the side that moves.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The move that gets this outcome. There is none if no move works, or if none is needed.
    pub const fn key_move(&self) -> Option<Point> {
        self.key_move
    }

    /// Good play by both sides, in turn. For a failure it is the best try and its refutation. It is
    /// legal on the board, and so stops where a ko has been taken and a threat is due.
    pub fn line(&self) -> &[(Color, Move)] {
        &self.line
    }

    /// How far the outcome can be trusted.
    pub const fn basis(&self) -> Basis {
        self.basis
    }

    /// What was checked, if the basis is more than [`Basis::Read`]. It names any walls.
    pub fn certificate(&self) -> Option<&Certificate> {
        self.certificate.as_deref()
    }

    /// Whether the basis is [`Basis::Proved`]. A finished search is only [`Basis::Read`].
    pub const fn is_proved(&self) -> bool {
        matches!(self.basis, Basis::Proved)
    }

    /// Whether it is more than a guess.
    pub(crate) const fn is_read(&self) -> bool {
        !matches!(self.basis, Basis::Guess)
    }

    /// Whether the stones live, but cannot make two eyes.
    pub const fn is_seki(&self) -> bool {
        self.is_seki
    }
}

#[cfg(test)]
mod tests {
    use std::error::Error;

    use go_core::PointSet;

    use super::*;
    use crate::proof::{Claim, Reply};

    #[test]
    fn no_certificate_outlives_the_move_that_it_begins_with() -> Result<(), Box<dyn Error>> {
        let (key, target) = (Point::new(1, 0)?, Point::new(0, 1)?);
        let (start, walls) = (Reply { play: key.into(), next: None }, PointSet::new());
        let (claim, nodes) = (Claim::Lives, Vec::new());
        let certificate = Certificate { claim, target, walls, moves_first: true, start, nodes };
        let mut attempt = Attempt::bare(Outcome::Success, Basis::Proved);
        (attempt.key_move, attempt.certificate) = (Some(key), Some(Arc::new(certificate)));
        attempt.drop_key_move();
        assert_eq!(attempt, Attempt::bare(Outcome::Success, Basis::Read));
        Ok(())
    }
}
