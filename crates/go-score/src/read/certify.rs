//! From a reading to its proofs. A proof that goes against the reading corrects it.
//!
//! Two eyes end a line, so a life is cheap to prove. That makes it the check on every answer that
//! is less than life.

use go_core::{Move, Point};

use super::group::GroupReader;
use super::life::drop_needless_moves;
use super::life::region::{Bounds, Region, Regions};
use super::life::terms::Side;
use super::life::weights::proof_network;
use super::prove::{Aim, Theorem, Unproved, main_line};
use super::reading::Reading;
use super::subject::Subject;
use crate::proof::Proof;
use crate::tactics::attempt::{Attempt, Basis, Outcome};

/// The share of the effort for the side that is not on turn. It is enough for most lives and short kills,
/// and failed searches for the rest would take most of an easy problem's time.
const OFF_TURN: usize = 64;
/// How many killing moves may be refuted before the group is guessed to live.
const MOST_REFUTATIONS: usize = 4;
/// The share of the effort left that goes on looking for a life that reading has ruled out.
const SECOND_OPINION: usize = 8;
/// A low effort still leaves this many positions for that, so that every chain gets its turn.
const LEAST_SECOND_OPINION: usize = 4_000;
/// A kill that needs no walls is nearly always found in so many times the positions that it took with them.
const WITHOUT_WALLS: usize = 30;
const LEAST_WITHOUT_WALLS: usize = 600;

pub(super) struct Certifier<'a> {
    reader: &'a GroupReader<'a>,
    subject: Subject,
    /// The stone that was asked about. A death is proved of this one.
    stone: Point,
    /// For each chain by which the group may live, the likeliest first.
    regions: Vec<Region>,
}

impl<'a> Certifier<'a> {
    /// `None` if the reading's stone is not on the board.
    pub(super) fn new(reader: &'a GroupReader<'a>, reading: &Reading) -> Option<Self> {
        let (GroupReader { position, setting, .. }, stone) = (*reader, reading.target);
        let subject = Subject::group(position.board(), stone)?;
        let mut stones = [&[subject.target], &subject.other_chains[..]].concat();
        stones.retain(|&chain| reading.stones.contains(chain));
        stones.extend(stones.is_empty().then_some(stone));
        stones.rotate_left(usize::from(reading.given_up.is_some()));
        let bounds = reader.region.map_or(Bounds::Wide, Bounds::Given);
        let region = |at| Regions::find(position, subject.color, at, setting, bounds).full;
        Some(Self { reader, regions: stones.into_iter().map(region).collect(), subject, stone })
    }

    /// The side on turn gets most of the effort.
    pub(super) fn certify(&self, mut reading: Reading) -> Reading {
        let budget = self.reader.budget;
        let owner_moves = self.reader.position.to_move() == self.subject.color;
        let (on_turn, off_turn) = (budget.left() / 8 * 7, budget.left() / OFF_TURN);
        for (is_owners, effort) in [(owner_moves, on_turn), (!owner_moves, off_turn)] {
            budget.lend(effort, || match is_owners {
                true => self.defence(&mut reading),
                false => self.attack(&mut reading),
            });
        }
        share_proof(&reading.attack, &mut reading.defence);
        share_proof(&reading.defence, &mut reading.attack);
        if reading.survivor().is_some_and(|stone| stone != self.subject.target) {
            reading.given_up = Some(self.subject.target);
        }
        reading
    }

    /// Proves the defence as it was read, or else that it can do better.
    fn defence(&self, Reading { attack, defence, .. }: &mut Reading) {
        let budget = self.reader.budget;
        let effort = if defence.is_read() { self.second_opinion() } else { budget.left() };
        match defence.outcome {
            _ if !defence.is_read() => {}
            Outcome::Success => return self.prove_life(defence, key_of(defence)),
            Outcome::Fail => {
                budget.lend(budget.left() - effort, || self.prove_kill(defence, Move::Pass))
            }
            Outcome::Ko => {}
        }
        if defence.is_proved() {
            return;
        }
        let Some(life) = budget.lend(effort, || self.best_life()) else { return };
        // The reading of the attack rested on the same mistake.
        if defence.is_read() && !attack.is_proved() {
            *attack = attack.clone().with_key_move().into_guess();
        }
        *defence = life;
        drop_needless_moves(&mut attack.clone(), defence);
    }

    /// Proves the attack as it was read. While its key move is proved to fail, reads another.
    fn attack(&self, Reading { attack, defence, .. }: &mut Reading) {
        let GroupReader { position, budget, .. } = *self.reader;
        let mut refuted = Vec::new();
        while attack.outcome != Outcome::Fail {
            let key = key_of(attack);
            if refuted.contains(&key) || refuted.len() == MOST_REFUTATIONS {
                *attack = Attempt::bare(Outcome::Fail, Basis::Guess);
            } else if self.holds(attack, key) {
                return;
            } else {
                refuted.push(key);
                *attack = self.reader.studying(&self.subject, |study| {
                    study.strike_out(position, key, budget);
                    budget
                        .lend(budget.left() / 2, || study.attempt(position, Side::Attacker, budget))
                });
                if defence.outcome == Outcome::Fail && key == Move::Pass {
                    *defence = self.best_life().unwrap_or_else(|| defence.clone().into_guess());
                }
            }
        }
        self.prove_life(attack, Move::Pass);
    }

    /// Proves a kill if it can, and says whether its key move is left unrefuted. The likelier proof is tried first.
    fn holds(&self, attack: &mut Attempt, key: Move) -> bool {
        let (budget, kills) = (self.reader.budget, attack.outcome == Outcome::Success);
        if attack.is_read() {
            let effort = self.second_opinion();
            if kills {
                budget.lend(budget.left() - effort, || self.prove_kill(attack, key));
            }
            return attack.is_proved() || !budget.lend(effort, || self.lives_after(key));
        }
        let holds = !budget.lend(budget.left() / 2, || self.lives_after(key));
        if holds && kills {
            self.prove_kill(attack, key);
        }
        holds
    }

    fn second_opinion(&self) -> usize {
        let left = self.reader.budget.left();
        LEAST_SECOND_OPINION.clamp(left / SECOND_OPINION, left / 2)
    }

    /// The owner's best by moving first, if that can be proved: two eyes, or else a seki.
    fn best_life(&self) -> Option<Attempt> {
        let (proof, is_seki) = match self.life(self.reader, Aim::TwoEyes, None) {
            Err(Unproved::Refuted) => (self.life(self.reader, Aim::Life, None).ok()?, true),
            eyes => (eyes.ok()?, false),
        };
        let mut attempt = Attempt { is_seki, ..Attempt::bare(Outcome::Success, Basis::Read) };
        attempt.rest_on(proof);
        attempt.line = main_line(attempt.certificate()?, self.reader.position);
        attempt.key_move = attempt.certificate()?.start.play.point();
        Some(attempt)
    }

    /// Whether the group is proved to live after this first move of the attacker's.
    pub(super) fn lives_after(&self, play: Move) -> bool {
        self.reader.after(self.subject.color.opponent(), play).is_some_and(|position| {
            self.life(&GroupReader { position: &position, ..*self.reader }, Aim::Life, None).is_ok()
        })
    }

    fn prove_life(&self, attempt: &mut Attempt, first_move: Move) {
        if let Ok(proof) = self.life(self.reader, Aim::Life, Some(first_move)) {
            attempt.rest_on(proof);
        }
    }

    /// A proof for any of the chains. It is `Refuted` if the likeliest is.
    fn life(
        &self,
        reader: &GroupReader<'_>,
        aim: Aim,
        first_move: Option<Move>,
    ) -> Result<Proof, Unproved> {
        let (GroupReader { position, rules, budget, .. }, mut failure) = (*reader, None);
        for (done, region) in self.regions.iter().enumerate() {
            let share =
                if done + 1 == self.regions.len() { budget.left() } else { budget.left() / 3 * 2 };
            let theorem = Theorem { position, rules, region, aim, first_move };
            match budget.lend(share, || theorem.prove(proof_network(), budget)) {
                Ok(proof) => return Ok(proof),
                Err(unproved) => _ = failure.get_or_insert(unproved),
            }
        }
        Err(failure.unwrap_or(Unproved::Refuted))
    }

    /// First with the walls granted, which is much the easier, and then without.
    fn prove_kill(&self, attempt: &mut Attempt, first_move: Move) {
        let GroupReader { position, rules, budget, .. } = *self.reader;
        let (region, first_move) =
            (&self.reader.regions(&self.subject, self.stone).full, Some(first_move));
        let prove = |aim| {
            Theorem { position, rules, region, aim, first_move }.prove(proof_network(), budget)
        };
        let left = budget.left();
        let Ok(proof) = prove(Aim::DeathWithinWalls) else { return };
        attempt.rest_on(proof);
        let effort = LEAST_WITHOUT_WALLS + WITHOUT_WALLS * left.saturating_sub(budget.left());
        if !attempt.is_proved()
            && let Ok(proof) = budget.lend(effort, || prove(Aim::Death))
        {
            attempt.rest_on(proof);
        }
    }
}

fn key_of(attempt: &Attempt) -> Move {
    attempt.key_move.map_or(Move::Pass, Move::Place)
}

/// One side fails although it moves first exactly when the other needs no move, so one proof serves both.
fn share_proof(one: &Attempt, other: &mut Attempt) {
    let has_own = other.key_move.is_some() && other.basis > Basis::Read;
    if one.key_move.is_some() || one.basis <= other.basis.max(Basis::Read) || has_own {
        return;
    }
    if one.outcome == Outcome::Fail {
        *other = Attempt { outcome: Outcome::Success, line: other.line.clone(), ..one.clone() };
    } else if other.outcome == Outcome::Fail {
        (other.basis, other.certificate) = (one.basis, one.certificate.clone());
    }
}
