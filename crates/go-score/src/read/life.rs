//! The life and death of a group: its region is found, and then searched on bitboards.

pub(crate) mod attempts;
pub(crate) mod fate;
pub(crate) mod fight;
pub(crate) mod guide;
pub(crate) mod moves;
pub(crate) mod network;
mod outside_liberties;
mod participants;
pub(crate) mod proof_numbers;
pub(crate) mod region;
pub(crate) mod search;
pub(crate) mod setting;
pub(crate) mod study;
pub(crate) mod table;
pub(crate) mod terms;
pub(crate) mod variations;
pub(crate) mod weights;

use go_core::{Color, Move, Position};

use crate::shape::bitboard::Bit;
use crate::tactics::attempt::{Attempt, Basis, Outcome};
use crate::tactics::budget::Budget;
use attempts::Finding;
use fight::{Fight, State};
use network::Network;
use region::Regions;
use search::Search;
use terms::Side;

/// Fewer positions than this are not worth a further search.
const LEAST_EFFORT: usize = 1_000;

/// A fight is first read on its inner points, where the search is many times smaller. That one then
/// guides the search of the full region, which alone can call an answer read.
pub(crate) struct Searches<'a, const N: usize> {
    pub(crate) inner: Search<'a, N>,
    pub(crate) full: Search<'a, N>,
    position: &'a Position,
    regions: &'a Regions,
    budget: &'a Budget<'a>,
}

impl<'a, const N: usize> Searches<'a, N> {
    pub(crate) fn new(
        fights: &'a [Fight<N>; 2],
        position: &'a Position,
        regions: &'a Regions,
        network: &'a Network,
        budget: &'a Budget<'a>,
    ) -> Self {
        let [inner, full] = fights.each_ref().map(|fight| Search::new(fight, network, budget));
        Self { inner, full, position, regions, budget }
    }

    pub(crate) fn attempts(&mut self) -> [Attempt; 2] {
        // The side on turn is the one that a caller most wants to hear of.
        let on_turn = self.regions.full.side_of(self.position.to_move());
        let budget = self.budget;
        let first = budget.lend(budget.left() / 8 * 7, || self.checked_attempt(on_turn));
        let second = self.checked_attempt(on_turn.other());
        let [mut attack, mut defence] =
            if on_turn == Side::Attacker { [first, second] } else { [second, first] };
        drop_needless_moves(&mut attack, &mut defence);
        [attack, defence]
    }

    /// It is a guess unless seki was also told from two eyes.
    fn checked_attempt(&mut self, side: Side) -> Attempt {
        let (mut attempt, mut finding) = self.search(side);
        // A search leaves half of its effort to those that follow, and goes on where it stopped.
        while finding.may_be_seki && attempt.is_read() && self.budget.left() > LEAST_EFFORT {
            let left = self.budget.left();
            (attempt, finding) = self.search(side);
            if self.budget.left() == left {
                break;
            }
        }
        if finding.may_be_seki { attempt.into_guess() } else { attempt }
    }

    fn start(&self, side: Side) -> State<N> {
        let is_on_turn = self.regions.full.color_of(side) == self.position.to_move();
        self.full.fight.start(self.position, side, is_on_turn)
    }

    fn attempt(&mut self, side: Side) -> Attempt {
        self.search(side).0
    }

    fn search(&mut self, side: Side) -> (Attempt, Finding) {
        let (budget, region) = (self.budget, &self.regions.full);
        let color = region.color_of(side);
        let state = self.start(side);
        let mut guess = None;
        if self.regions.inner.points != region.points {
            let finding = self.inner.find(&state, budget);
            let attempt = to_attempt(&mut self.inner, &state, finding, self.position, color);
            if !attempt.is_read() {
                return (attempt, finding);
            }
            guess = Some((attempt.into_guess(), finding));
        }
        std::mem::swap(&mut self.full.hints, &mut self.inner.table);
        let finding = self.full.find(&state, budget);
        let attempt = to_attempt(&mut self.full, &state, finding, self.position, color);
        std::mem::swap(&mut self.full.hints, &mut self.inner.table);
        match guess {
            Some(guess) if !finding.is_read && self.full.bears_out(&state, guess.1) => guess,
            _ if region.is_open => (attempt.into_guess(), finding),
            _ => (attempt, finding),
        }
    }
}

/// Where the other side fails even with the first move, this one needs none.
pub(crate) fn drop_needless_moves(attack: &mut Attempt, defence: &mut Attempt) {
    let is_hopeless = |attempt: &Attempt| attempt.outcome == Outcome::Fail && attempt.is_read();
    if is_hopeless(defence) {
        attack.drop_key_move();
    }
    if is_hopeless(attack) && attack.is_seki == defence.is_seki {
        defence.drop_key_move();
    }
}

fn to_attempt<const N: usize>(
    search: &mut Search<N>,
    state: &State<N>,
    finding: Finding,
    position: &Position,
    first: Color,
) -> Attempt {
    let Finding { outcome, is_read, is_seki, terms, .. } = finding;
    let line = search.line(state, terms);
    let line = legal_line(search.fight, position, first, &line);
    let key_move =
        line.first().and_then(|(_, play)| play.point()).filter(|_| outcome != Outcome::Fail);
    Attempt { key_move, line, is_seki, ..Attempt::bare(outcome, Basis::of_search(is_read)) }
}

/// As much of a line as can be played on the whole board.
fn legal_line<const N: usize>(
    fight: &Fight<N>,
    position: &Position,
    first: Color,
    line: &[Option<Bit>],
) -> Vec<(Color, Move)> {
    let mut position = position.clone().with_suicide(fight.allows_suicide);
    let colors = [first, first.opponent()].into_iter().cycle();
    let plays = line.iter().map(|&bit| fight.window.play(bit));
    colors.zip(plays).take_while(|&(color, play)| position.play_as(color, play).is_ok()).collect()
}
