//! The terms on which a fight is read: what counts as life, and who has ko threats.
//!
//! They form a scale from the hardest for the defender to the easiest. A group that lives on some
//! terms lives on all easier ones, so one table serves the searches for all of them.

use std::ops::{BitAnd, BitOr};

/// A player, by their part in the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Attacker,
    Defender,
}

impl Side {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// A place on the scale. On all but the first, seki is life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Terms(u8);

impl Terms {
    /// The defender must make two eyes, and the attacker has any number of threats.
    pub(crate) const TWO_EYES: Self = Self(0);
    /// The attacker has any number of threats.
    pub(crate) const ATTACKER_WINS_KOS: Self = Self(1);
    pub(crate) const ONE_ATTACKER_THREAT: Self = Self(2);
    pub(crate) const NO_THREATS: Self = Self(3);
    pub(crate) const ONE_DEFENDER_THREAT: Self = Self(4);
    /// The defender has three threats. With no bound, a group that is dead by double ko would live.
    pub(crate) const DEFENDER_WINS_KOS: Self = Self(6);
    pub(crate) const COUNT: usize = 7;

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..Self::COUNT as u8).map(Self)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// `wins` are the terms on which each [`Side`] is known to win.
    #[inline]
    pub(crate) fn winner(self, wins: [TermSet; 2]) -> Option<Side> {
        [Side::Attacker, Side::Defender]
            .into_iter()
            .find(|&side| wins[side as usize].contains(self))
    }

    /// Who wins if play goes round in a cycle, or both players pass.
    pub(crate) const fn winner_of_stalemate(self) -> Side {
        if self.0 == Self::TWO_EYES.0 { Side::Attacker } else { Side::Defender }
    }
}

/// Some places on the scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TermSet(u8);

impl TermSet {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << Terms::COUNT) - 1);

    /// `terms`, and all that are easier for `side`.
    pub(crate) const fn from(terms: Terms, side: Side) -> Self {
        match side {
            Side::Attacker => Self((2 << terms.0) - 1),
            Side::Defender => Self(Self::ALL.0 >> terms.0 << terms.0),
        }
    }

    pub(crate) const fn contains(self, terms: Terms) -> bool {
        self.0 >> terms.0 & 1 == 1
    }
}

impl BitOr for TermSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for TermSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// What a move has to do with the terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Plain,
    /// It takes a ko back at once, which costs the player a threat.
    Retake(Side),
    /// A pass that can gain nothing unless the player wins a stalemate.
    Wait(Side),
    /// The defender captures bent four in the corner, under rules that then allow no threats.
    TakeBentFour,
    /// A proof has shown that it loses.
    Refuted,
}

impl MoveKind {
    /// The terms after the move, if it is worth playing and allowed on `terms`.
    #[inline]
    pub(crate) fn after(self, terms: Terms) -> Option<Terms> {
        match self {
            Self::Plain => Some(terms),
            Self::Retake(Side::Defender) => (terms > Terms::NO_THREATS).then(|| Terms(terms.0 - 1)),
            Self::Retake(Side::Attacker) if terms <= Terms::ATTACKER_WINS_KOS => Some(terms),
            Self::Retake(Side::Attacker) => (terms < Terms::NO_THREATS).then(|| Terms(terms.0 + 1)),
            Self::Wait(side) => (terms.winner_of_stalemate() == side).then_some(terms),
            Self::TakeBentFour => Some(terms.min(Terms::NO_THREATS)),
            Self::Refuted => None,
        }
    }

    /// The terms on which the move leads into `set`, counting those that forbid it or not.
    #[inline]
    pub(crate) fn before(self, set: TermSet, if_forbidden: bool) -> TermSet {
        if self == Self::Plain {
            return set;
        }
        let leads_in =
            |&terms: &Terms| self.after(terms).map_or(if_forbidden, |to| set.contains(to));
        TermSet(Terms::all().filter(leads_in).map(|terms| 1 << terms.0).sum())
    }
}
