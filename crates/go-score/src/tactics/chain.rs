//! Whether a chain can be captured, and whether it can be saved.
//!
//! The searches for a capture and for an escape take turns, each a little deeper than before, until
//! one has a proof. If neither has, the chain is guessed to stand.

use go_core::{Color, Move, Point, Position};

use super::attempt::{Attempt, Basis, Outcome};
use super::budget::Budget;
use super::search::{ORDERS, Search};

/// Deeper than any budget reaches, unless the fight has run out of moves.
const DEEPEST: u8 = 60;
/// The search for an escape gets this many positions a round, and a share of what the other took.
const ESCAPE_POSITIONS: usize = 300;
const ESCAPE_SHARE: usize = 3;

/// The attack on the chain at `stone`, and its defence. `None` if there is no stone.
pub(crate) fn read(
    position: &Position,
    stone: Point,
    budget: &Budget,
) -> Option<(Attempt, Attempt)> {
    let chain = position.board().chain_at(stone)?;
    if chain.liberty_count() == 0 {
        return Some((attempt(Outcome::Success, true), attempt(Outcome::Fail, true)));
    }
    let search = Search::new(position, chain.color(), &[stone], budget);
    let mut fight = Fight { search, depth: 0, escape_depth: 1 };
    let attack = fight.attack();
    let defence = match attack.outcome {
        // The owner has no need to move.
        Outcome::Fail => attempt(Outcome::Success, attack.is_read()),
        _ => fight.defence(),
    };
    Some((attack, defence))
}

const fn attempt(outcome: Outcome, is_read: bool) -> Attempt {
    Attempt::bare(outcome, Basis::of_search(is_read))
}

fn with_line(outcome: Outcome, is_read: bool, line: Vec<(Color, Move)>) -> Attempt {
    let first = line.first().and_then(|(_, play)| play.point());
    let key_move = first.filter(|_| outcome != Outcome::Fail);
    Attempt { key_move, line, ..attempt(outcome, is_read) }
}

struct Fight<'a> {
    search: Search<'a>,
    /// At which the last capture was found.
    depth: u8,
    escape_depth: u8,
}

impl Fight<'_> {
    /// Who has the ko threats, from the best case for the attacker to the worst. A ko that needs no
    /// threat to take is better than one that does.
    fn ko_masters(&self) -> [Option<Color>; 3] {
        [Some(self.search.attacker), None, Some(self.search.defender)]
    }

    fn attack(&mut self) -> Attempt {
        let (attacker, budget, masters) =
            (self.search.attacker, self.search.budget, self.ko_masters());
        let mut best = attempt(Outcome::Fail, false);
        // How many of the cases the attacker is known to win.
        let mut won = 0;
        let mut reserve = 0;
        for depth in 0..DEEPEST {
            let before = budget.left();
            while let Some(&master) = masters.get(won) {
                self.search.ko_master = master;
                let most = budget.left().saturating_sub(reserve);
                if budget.lend(most, || self.search.attack(ORDERS, depth)).is_none() {
                    break;
                }
                won += 1;
                let outcome = if won == masters.len() { Outcome::Success } else { Outcome::Ko };
                best =
                    with_line(outcome, won == masters.len(), self.search.line(attacker, attacker));
                if won == 1 {
                    // There is now a defence to look for too.
                    (self.depth, reserve) = (depth, budget.left() / 2);
                }
            }
            if won == masters.len() {
                break;
            }
            self.search.ko_master = masters[if won == 0 { 0 } else { 2 }];
            if self.escapes(attacker, before - budget.left()) {
                if won == 0 {
                    best.line = self.search.line(attacker, self.search.defender);
                }
                best.basis = Basis::Read;
                break;
            }
            if budget.left() <= reserve {
                break;
            }
        }
        best
    }

    fn defence(&mut self) -> Attempt {
        let (defender, budget, masters) =
            (self.search.defender, self.search.budget, self.ko_masters());
        // How many of the cases the defender is known to lose.
        let mut lost = 0;
        let mut holds = None;
        let outcome = |lost| if lost == 0 { Outcome::Success } else { Outcome::Ko };
        self.escape_depth = 1;
        for depth in self.depth..DEEPEST {
            let before = budget.left();
            loop {
                self.search.ko_master = masters[lost];
                let mut reply = None;
                if self.search.defend_first(depth, &mut reply).is_none() {
                    holds = reply.or(holds);
                    break;
                }
                (lost, holds) = (lost + 1, None);
                if lost == masters.len() {
                    let line = self.search.line(defender, self.search.attacker);
                    return with_line(Outcome::Fail, true, line);
                }
            }
            if self.escapes(defender, before - budget.left()) {
                let line = self.search.line(defender, defender);
                return with_line(outcome(lost), true, line);
            }
            if budget.left() == 0 {
                break;
            }
        }
        let key = holds.and_then(|cell| self.search.grid.point(cell));
        with_line(outcome(lost), false, Vec::from_iter(key.map(|key| (defender, key.into()))))
    }

    /// Looks a little further for the proof of an escape, after `spent` positions on a capture.
    fn escapes(&mut self, first: Color, spent: usize) -> bool {
        let (search, depth) = (&mut self.search, &mut self.escape_depth);
        let budget = search.budget;
        budget.lend(ESCAPE_POSITIONS + spent / ESCAPE_SHARE, || {
            while *depth < DEEPEST {
                let proof = if first == search.defender {
                    search.escape(*depth, true)
                } else {
                    search.holds(*depth)
                };
                if proof.is_some() || budget.left() == 0 {
                    return proof.is_some();
                }
                *depth += 1;
            }
            false
        })
    }
}
