//! Testing a fate that is believed already, at little cost where it is right.
//!
//! The side that the belief goes against moves first, with every ko in its favour. Reading goes on,
//! in growing steps, only while that side's proof number stays hopeful.

use go_core::{Chain, Point, Position, Rules};

use super::Searches;
use super::attempts::goals;
use super::fight::{Fight, has_japanese_rulings};
use super::proof_numbers::Numbers;
use super::region::Regions;
use super::search::Search;
use super::terms::{Side, Terms};
use super::weights::network;
use crate::shape::bitboard::with_words_for;
use crate::tactics::attempt::Outcome;
use crate::tactics::budget::Budget;

/// The positions of each step.
const STEPS: [usize; 3] = [16, 120, 800];
/// The positions for telling seki from two eyes, and for a ruling on a ko.
const SEKI_EFFORT: usize = 60;
const THOROUGH_SEKI_EFFORT: usize = 1_000;
const RULING_EFFORT: usize = 2_000;

/// How firmly a fate is believed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Belief {
    /// Only a first step is taken.
    Certain,
    Firm,
    /// As firmly, but of a race or a seki, whose first proof numbers say little.
    FirmInRace,
    Fair,
    /// It is read out, however hopeless the challenge looks.
    Weak,
}

impl Belief {
    /// Whether it takes a proof to cast doubt on it.
    const fn is_firm(self) -> bool {
        matches!(self, Self::Certain | Self::Firm | Self::FirmInRace)
    }

    /// For each step, the ratio of proof number to disproof number below which reading goes on.
    const fn hopes(self) -> [f32; STEPS.len()] {
        match self {
            Self::Certain => [0.0; STEPS.len()],
            Self::Firm => [1.5, 0.7, 0.3],
            Self::FirmInRace => [f32::INFINITY, f32::INFINITY, 4.0],
            Self::Fair => [30.0, 10.0, 4.0],
            Self::Weak => [f32::INFINITY; STEPS.len()],
        }
    }
}

/// What reading showed of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It lives even if the opponent moves first. In seki, it cannot make two eyes even if it does.
    Lives { is_seki: bool },
    /// It dies even if its owner moves first.
    Dies,
    /// The next move decides, or a ko does.
    Unsettled { is_ko: bool, key_move: Option<Point> },
    /// It was believed dead, but reading finds no way to kill it, nor yet a proof that there is none.
    SeemsToLive,
    /// It was believed alive, but dies if the walls around it hold, which was not proved.
    SeemsToDie,
    /// Reading leans against the belief but has no proof, or cannot apply the rules.
    Doubtful,
}

/// Tests the belief that the side on turn fails. None if reading showed nothing either way, or
/// the group is too open for it to.
pub(crate) fn challenge(
    position: &Position,
    rules: Rules,
    regions: &Regions,
    belief: Belief,
    budget: &Budget,
) -> Option<Fate> {
    if regions.full.is_open {
        return None;
    }
    with_words_for!(regions.rectangle, N => {
        let fights = Fight::<N>::both(position.board(), rules, regions);
        let (fate, ends_in_ko) = Searches::new(&fights, position, regions, network(), budget).challenge(belief)?;
        let [_, full] = fights;
        let ruling = || budget.lend(RULING_EFFORT, || rule_on_ko(&full.with_pass_for_ko(), position, budget));
        // A group that lives by taking kos in turn does not end in one.
        let is_in_ko = |chain: Chain<'_>| chain.stone_count() == 1 && chain.atari_point().is_some();
        let stones = regions.full.points.iter().filter_map(|point| position.board().chain_at(point));
        let kos = stones.filter(|&chain| is_in_ko(chain)).count();
        if !has_japanese_rulings(rules) || !(ends_in_ko || (kos > 1 && fate != Some(Fate::Dies))) {
            return fate;
        }
        match (ruling(), fate) {
            // The search takes a triple ko for a stalemate, but the rules may call one side dead.
            (Some(Fate::Lives { .. }) | None, Some(Fate::Lives { is_seki: true })) if kos > 2 => {
                Some(Fate::Doubtful)
            }
            (Some(Fate::Lives { .. }), Some(Fate::Lives { .. })) => fate,
            (ruled, _) => ruled.or(fate),
        }
    })
}

/// The fate that holds whoever moves first, when a ko may be retaken only after a pass. This is how
/// the Japanese rules settle life and death once the game has stopped.
fn rule_on_ko<const N: usize>(
    fight: &Fight<N>,
    position: &Position,
    budget: &Budget,
) -> Option<Fate> {
    let mut search = Search::new(fight, network(), budget);
    let mut solve = |side, terms| search.solve(&fight.start(position, side, false), terms);
    if solve(Side::Attacker, Terms::NO_THREATS)? == Side::Defender {
        return Some(Fate::Lives { is_seki: false });
    }
    (solve(Side::Defender, Terms::NO_THREATS)? == Side::Attacker).then_some(Fate::Dies)
}

impl<const N: usize> Searches<'_, N> {
    /// The fate, and whether some line ends in a ko.
    fn challenge(&mut self, belief: Belief) -> Option<(Option<Fate>, bool)> {
        let (side, budget) = (self.regions.full.side_of(self.position.to_move()), self.budget);
        let state = self.full.fight.start(self.position, side, true);
        let [.., easiest] = goals(side).1;
        for (step, hope) in STEPS.into_iter().zip(belief.hopes()) {
            match budget.lend(step, || self.full.solve(&state, easiest)) {
                Some(winner) if winner == side => break,
                Some(_) => return Some((Some(self.loss_of(side, belief)), false)),
                None => {}
            }
            let root = self.full.node(&state);
            let Numbers { proof, disproof } = self.full.table[root].numbers[easiest.index()];
            if proof / disproof >= hope {
                return None;
            }
        }
        if belief == Belief::Certain {
            return None;
        }

        let first = budget.lend(budget.left() / 2, || self.attempt(side));
        if first.outcome == Outcome::Fail {
            return Some((first.is_read().then(|| self.loss_of(side, belief)), false));
        }
        let second = budget.lend(budget.left() / 4 * 3, || self.attempt(side.other()));
        let is_ko = first.outcome == Outcome::Ko || second.outcome == Outcome::Ko;
        let fate = match second.outcome {
            Outcome::Fail if second.is_read() => Some(self.loss_of(side.other(), Belief::Weak)),
            Outcome::Fail if side == Side::Defender => Some(Fate::SeemsToLive),
            _ if first.is_read() && second.is_read() => {
                Some(Fate::Unsettled { is_ko, key_move: first.key_move.or(second.key_move) })
            }
            _ => (!belief.is_firm() || first.is_read()).then_some(Fate::Doubtful),
        };
        Some((fate, is_ko))
    }

    /// The fate of the group when `side` fails even with the first move.
    fn loss_of(&mut self, side: Side, belief: Belief) -> Fate {
        if side == Side::Defender {
            return Fate::Dies;
        }
        let effort = match belief {
            Belief::FirmInRace | Belief::Weak => THOROUGH_SEKI_EFFORT,
            _ => SEKI_EFFORT,
        };
        let state = self.full.fight.start(self.position, Side::Defender, false);
        let winner = self.budget.lend(effort, || self.full.solve(&state, Terms::TWO_EYES));
        Fate::Lives { is_seki: winner == Some(Side::Attacker) }
    }
}
