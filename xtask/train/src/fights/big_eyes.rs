//! Groups with one big eye of any shape, which even random play seldom leaves.

use go_core::{Board, Color, Point, PointSet};

use crate::random::Random;

/// Fills the eyes of one group of a played-out board, and carves a single new one out of it. Some
/// of the attacker's stones may stand inside, and some outside liberties may be open.
pub fn carve(end: &Board, random: &mut Random) -> Option<Board> {
    let size = end.size();
    let defender = Color::ALL[random.below(2)];
    let attackers = end.stones(defender.opponent());
    let groups = (size.points() - attackers).regions();
    let group = groups
        .filter(|group| !group.is_disjoint(end.stones(defender)))
        .min_by_key(PointSet::len)?;
    let core = &group - size.surroundings(attackers);

    let mut eye = PointSet::from_iter([any_of(&core, random)?]);
    for _ in 0..2 + random.below(6) {
        eye.insert(any_of(&(size.surroundings(&eye) & &core), random)?);
    }
    let mut attackers = attackers.clone();
    for _ in 0..random.below(eye.len()) {
        attackers.extend(any_of(&eye, random));
    }
    for _ in 0..random.below(3) {
        attackers.remove(any_of(&size.surroundings(&group), random)?);
    }

    let defenders = (group | end.stones(defender)) - eye;
    let stones = defenders.iter().map(|point| (point, defender));
    let stones = stones.chain(attackers.iter().map(|point| (point, defender.opponent())));
    Board::from_stones(size, stones).ok()
}

fn any_of(points: &PointSet, random: &mut Random) -> Option<Point> {
    points.iter().nth(random.below(points.len()))
}
