//! The positions in which a claim needs no further move.

use go_core::{Color, Point, PointSet, Size};

use super::zone::Zone;

/// Benson's test, on known points: whether the target stays even if its owner always passes.
///
/// Each chain needs two enclosed spaces in which every empty point is its liberty. Chains that lack
/// them are struck out, with the spaces that they enclose, until none is. Where suicide is allowed,
/// the foe can empty a space again, so all its points must be beside the chain.
pub(super) fn is_pass_alive(
    zone: &Zone,
    size: Size,
    (owner, target): (Color, Point),
    allows_suicide: bool,
) -> bool {
    let mut stones = zone.stones(owner).clone();
    let others = &zone.empty | zone.stones(owner.opponent());
    let mut spaces: Vec<PointSet> = others.regions().collect();
    spaces.retain(|space| !space.is_disjoint(&zone.empty));
    loop {
        spaces.retain(|space| size.surroundings(space).is_subset(&stones));
        let is_weak = |chain: &PointSet| {
            let beside = size.surroundings(chain);
            let is_eye = |space: &&PointSet| match allows_suicide {
                true => space.is_subset(&beside),
                false => (*space & &zone.empty).is_subset(&beside),
            };
            spaces.iter().filter(is_eye).count() < 2
        };
        let weak: PointSet = stones.regions().filter(is_weak).flatten().collect();
        if weak.is_empty() {
            return stones.contains(target);
        }
        stones -= weak;
    }
}

/// Whether walls shut the target in, and touch all of its space but one point or two neighbours.
///
/// ```text
/// a b X . O     White can fill every point that touches its wall. Black is left with a and b,
/// X X X O O     which are one eye.
/// O O O O .
/// ```
pub(super) fn has_no_room(
    zone: &Zone,
    size: Size,
    (owner, target): (Color, Point),
    walls: &PointSet,
) -> bool {
    let is_wall = |chain: &PointSet| !chain.is_disjoint(walls);
    let walls: PointSet =
        zone.stones(owner.opponent()).regions().filter(is_wall).flatten().collect();
    let space = (zone.known() - &walls).region_at(target);
    if walls.is_empty() || space.is_empty() || !size.surroundings(&space).is_subset(&walls) {
        return false;
    }
    let eyes = space - size.surroundings(&walls) - zone.stones(owner).region_at(target);
    eyes.len() <= 2 && eyes.regions().count() <= 1
}
