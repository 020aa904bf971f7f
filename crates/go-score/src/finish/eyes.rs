//! Protective moves for the eyes of a small group.
//!
//! ```text
//! . a . X O     With its outside liberties filled, Black must add a stone inside.
//! . . . X O     Or else White plays at a and kills.
//! X X X X O
//! ```

use go_core::{Color, Point, Rules};

use super::marked::Marked;
use super::protection::{Protection, Repairs};
use crate::read::{Outcome, Reader, Reading};
use crate::shape::connection::largest_chain;
use crate::shape::eyes::{EyeCounter, Eyes};
use crate::shape::group::{Group, groups};
use crate::tactics::budget::Budget;

/// A group with more eye space than this is taken to be safe.
const LARGEST_EYE_SPACE: usize = 9;
const EFFORT: usize = 1000;
/// The readings for one player. Real games need one or two.
const MOST_READINGS: usize = 12;

/// A move for each group of `color` that could be killed, or reduced to a ko or a seki. Only a
/// threat that was read out is heeded.
pub(super) fn protect(marked: &Marked, color: Color, rules: Rules) -> Repairs {
    let (survey, counter) = (&marked.survey, EyeCounter::new(&marked.survey));
    let is_small = |group: &Group| {
        group.color == color
            && (1..=LARGEST_EYE_SPACE).contains(&group.eye_space.len())
            && group.stones.is_disjoint(&marked.seki)
            // Beside a dame that is still open, it may not be on its own.
            && survey.around(&group.stones).is_disjoint(&survey.neutral)
            && counter.eyes(group) != Eyes::Two
    };
    let (mut repairs, readings) = (Repairs::default(), Budget::new(MOST_READINGS));
    for group in groups(survey).into_iter().filter(is_small) {
        let main_chain = largest_chain(&group.stones);
        let Some(target) = main_chain.and_then(|chain| chain.first()) else { continue };
        let area = &group.stones | &group.eye_space;
        let reader = Reader::new(rules).with_effort(EFFORT).with_region(area.clone());
        let read = |mut marked: Marked| {
            marked.give_turn_to(color.opponent());
            readings.spend().then(|| reader.read(&marked.position, target))?
        };
        let Some(threat) = read(marked.clone()) else {
            repairs.lost |= group.stones;
            continue;
        };
        if !is_threatened(&threat) {
            continue;
        }
        let hints = [threat.defence().key_move(), threat.attack().key_move()].into_iter().flatten();
        let mends = |&point: &Point| {
            marked.after(color, point).and_then(read).is_some_and(|after| !is_threatened(&after))
        };
        match hints.chain(&area & marked.board().empty_points()).find(mends) {
            Some(point) => repairs.moves.push(Protection { point, target }),
            None => repairs.lost |= group.stones,
        }
    }
    repairs
}

fn is_threatened(reading: &Reading) -> bool {
    let attack = reading.attack();
    attack.is_read() && (attack.outcome() != Outcome::Fail || attack.is_seki())
}
