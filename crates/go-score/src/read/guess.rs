//! The board network's answer for a group in a game, where reading has none.
//!
//! It looks ahead near the group, and rates each position by who will own the stones.

use go_core::{Color, PointSet, Position};

use super::group::GroupReader;
use super::reading::Reading;
use crate::model::forecast::Forecast;
use crate::model::lookahead::{Aim, Lookahead};
use crate::tactics::attempt::{Attempt, Basis, Outcome};

/// Asking the network costs as much as one position of reading for so many points of the board.
const POINTS_PER_POSITION: usize = 2;
/// Moves are tried up to so many steps from the stones and their liberties.
const REACH: usize = 2;

/// Replaces each attempt that is a guess with the network's. The side on turn gets most of the effort.
pub(super) fn improve(reader: &GroupReader<'_>, mut reading: Reading) -> Reading {
    let (board, budget) = (reader.position.board(), reader.budget);
    let mut near = &reading.stones | &reading.liberties | &reading.eyes;
    for _ in 0..REACH {
        near |= board.size().surroundings(&near);
    }
    let stones = board.stones(reading.color).region_at(reading.target);
    let life = Life { owner: reading.color, stones, near: near | &reading.region };

    let on_turn = reader.position.to_move();
    for (mover, quarters) in [(on_turn, 3), (on_turn.opponent(), 4)] {
        let Reading { attack, defence, .. } = &mut reading;
        let (attempt, reply) =
            if mover == life.owner { (defence, attack) } else { (attack, defence) };
        let is_hopeless = reply.outcome == Outcome::Fail && (reply.is_read() || mover != on_turn);
        if attempt.is_read() {
            continue;
        }
        if is_hopeless && attempt.outcome != Outcome::Success {
            *attempt = Attempt::bare(Outcome::Success, Basis::Guess);
        } else if !is_hopeless
            && let Some(guess) =
                budget.lend(budget.left() / 4 * quarters, || guess(reader, &life, mover, attempt))
        {
            *attempt = guess;
        }
    }
    reading
}

/// `None` if the effort is too small for one move, or the network agrees with the `first` guess.
fn guess(reader: &GroupReader<'_>, life: &Life, mover: Color, first: &Attempt) -> Option<Attempt> {
    let position = reader.with_turn(mover);
    let cost = position.board().size().area() / POINTS_PER_POSITION + 1;
    let mut search = reader.budget.spend_many(cost).then(|| Lookahead::new(position, life))?;
    first.key_move.into_iter().for_each(|point| search.hint(point.into()));
    while reader.budget.spend_many(cost) {
        search.deepen(1);
    }
    let best = search.best()?;
    if best.rating() < 0.0 {
        return (first.outcome != Outcome::Fail)
            .then(|| Attempt::bare(Outcome::Fail, Basis::Guess));
    }
    let is_new = first.outcome == Outcome::Fail || first.key_move != best.play.point();
    let success = Attempt { line: search.line(), ..Attempt::bare(Outcome::Success, Basis::Guess) };
    is_new.then(|| success.with_key_move())
}

struct Life {
    owner: Color,
    /// The chain that was asked about.
    stones: PointSet,
    near: PointSet,
}

impl Aim for &Life {
    fn rate(&mut self, _: &Position, forecast: &Forecast) -> f32 {
        let leans = self.stones.iter().map(|stone| forecast.ownership[stone]);
        leans.sum::<i32>() as f32 / (100 * self.stones.len()) as f32
    }

    fn points(&self) -> &PointSet {
        &self.near
    }

    /// After a pass, the other side must show its hand.
    fn may_end(&self) -> bool {
        false
    }
}
