//! The dame inside a seki that a player can fill and still live. By area, or where a pass costs a
//! stone, each is a point.

use go_core::{Color, Point, Rules};

use super::marked::{Marked, chains_at};
use crate::read::{Outcome, Reader};

/// For each chain that is read.
const EFFORT: usize = 1_500;
/// A seki has only a few dame. More would be an open fight.
const MOST_DAME: usize = 8;

/// One that `color` can fill, after which reading shows that neither side can kill a chain beside it.
pub(super) fn next(marked: &Marked, color: Color, rules: Rules) -> Option<Point> {
    let dame = marked.inside_seki() & marked.survey.beside(color);
    let keeps_seki = |&point: &Point| {
        let Some(next) = marked.filled(color, point) else { return false };
        let beside = next.around(&[point].into_iter().collect()) - &next.dead;
        chains_at(next.board(), beside).all(|chain| {
            let mut attacked = next.clone();
            attacked.give_turn_to(chain.color().opponent());
            let reader = Reader::new(rules).with_effort(EFFORT);
            let reading = chain.stones().first().and_then(|it| reader.read(&attacked.position, it));
            reading
                .is_some_and(|it| it.attack().outcome() == Outcome::Fail && it.attack().is_read())
        })
    };
    dame.iter().take(MOST_DAME).find(keeps_seki)
}
