//! A group's fate, read at little cost where the side on turn fails as expected.

use go_core::{Chain, Point, Position, Rules};

use super::Searches;
use super::attempts::goals;
use super::fight::{Fight, has_japanese_rulings};
use super::region::Regions;
use super::search::Search;
use super::terms::{Side, Terms};
use super::weights::network;
use crate::shape::bitboard::with_words_for;
use crate::tactics::attempt::Outcome;
use crate::tactics::budget::Budget;

/// The positions for a ruling on a ko.
const RULING_EFFORT: usize = 2_000;

/// What reading showed of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It lives even if the opponent moves first. In seki, it cannot make two eyes even if it does.
    Lives { is_seki: bool },
    /// It dies even if its owner moves first.
    Dies,
    /// The next move decides, or a ko does.
    Unsettled { is_ko: bool, key_move: Option<Point> },
    /// The side on turn does not fail, but the rest was not read out, or the rules could not be applied.
    Doubtful,
}

/// The side on turn moves first, with every ko in its favour. `None` if so many positions of a
/// `first_look` show neither that it fails nor that it does not, or if the group is too open.
pub(crate) fn read(
    position: &Position,
    rules: Rules,
    regions: &Regions,
    first_look: usize,
    budget: &Budget,
) -> Option<Fate> {
    if regions.full.is_open {
        return None;
    }
    with_words_for!(regions.rectangle, N => {
        let fights = Fight::<N>::both(position.board(), rules, regions);
        let (fate, ends_in_ko) = Searches::new(&fights, position, regions, network(), budget).fate(first_look)?;
        let [_, full] = fights;
        let ruling = || budget.lend(RULING_EFFORT, || rule_on_ko(&full.with_pass_for_ko(), position, budget));
        // A group that lives by taking kos in turn does not end in one.
        let is_in_ko = |chain: Chain<'_>| chain.stone_count() == 1 && chain.atari_point().is_some();
        let stones = regions.full.points.iter().filter_map(|point| position.board().chain_at(point));
        let kos = stones.filter(|&chain| is_in_ko(chain)).count();
        if !has_japanese_rulings(rules) || !(ends_in_ko || (kos > 1 && fate != Fate::Dies)) {
            return Some(fate);
        }
        Some(match (ruling(), fate) {
            // The search takes a triple ko for a stalemate, but the rules may call one side dead.
            (Some(Fate::Lives { .. }) | None, Fate::Lives { is_seki: true }) if kos > 2 => Fate::Doubtful,
            (Some(Fate::Lives { .. }), Fate::Lives { .. }) => fate,
            (ruled, _) => ruled.unwrap_or(fate),
        })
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
    fn fate(&mut self, first_look: usize) -> Option<(Fate, bool)> {
        let (side, budget) = (self.regions.full.side_of(self.position.to_move()), self.budget);
        let (state, [.., easiest]) = (self.start(side), goals(side).1);
        if budget.lend(first_look, || self.full.solve(&state, easiest))? != side {
            return Some((budget.lend(first_look, || self.loss_of(side)), false));
        }
        let first = budget.lend(budget.left() / 2, || self.attempt(side));
        let second = budget.lend(budget.left() / 4 * 3, || self.attempt(side.other()));
        let is_ko = first.outcome == Outcome::Ko || second.outcome == Outcome::Ko;
        let fate = match second.outcome {
            Outcome::Fail if second.is_read() => self.loss_of(side.other()),
            _ if first.is_read() && second.is_read() => {
                Fate::Unsettled { is_ko, key_move: first.key_move.or(second.key_move) }
            }
            _ => Fate::Doubtful,
        };
        Some((fate, is_ko))
    }

    /// The fate of the group when `side` fails even with the first move.
    fn loss_of(&mut self, side: Side) -> Fate {
        if side == Side::Defender {
            return Fate::Dies;
        }
        let state = self.full.fight.start(self.position, Side::Defender, false);
        Fate::Lives { is_seki: self.full.solve(&state, Terms::TWO_EYES) == Some(Side::Attacker) }
    }
}
