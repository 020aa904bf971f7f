//! Chains that are as good as connected.

use go_core::{Board, Color, PointSet, Size};

/// The stones of `color`, in sets that cannot simply be cut apart. Unlike a group, such a unit does
/// not depend on which stones are dead.
///
/// ```text
/// X a X     X a .     . X .     Two chains are joined by two shared liberties, or by one where a
/// X b X     b X .     X a X     cutting stone would be in atari.
/// ```
pub(crate) fn units(board: &Board, color: Color) -> impl Iterator<Item = PointSet> {
    let (size, stones) = (board.size(), board.stones(color));
    let mut joints = PointSet::new();
    for chain in stones.regions() {
        let liberties = size.surroundings(&chain) & board.empty_points();
        let mut friends = size.surroundings(&liberties) & stones;
        friends -= &chain;
        while let Some(friend) = friends.first().map(|stone| stones.region_at(stone)) {
            let shared = size.surroundings(&friend) & &liberties;
            let open = size.surroundings(&shared) - stones;
            if shared.len() > 1 || (open.len() < 2 && open.is_subset(&board.empty_points())) {
                joints |= shared;
            }
            friends -= friend;
        }
    }
    (joints | stones).regions().map(move |unit| unit & stones)
}

/// The points that touch one of `points` diagonally.
pub(crate) fn corners(size: Size, points: &PointSet) -> PointSet {
    points.iter().flat_map(|point| size.diagonals(point)).collect()
}

/// The connected parts of `points` that hold one of the `seeds`.
pub(crate) fn parts_at(points: &PointSet, seeds: &PointSet) -> PointSet {
    let (mut left, mut found) = (points & seeds, PointSet::new());
    while let Some(seed) = left.first() {
        found |= points.region_at(seed);
        left -= &found;
    }
    found
}

/// Of some stones of one colour.
pub(crate) fn largest_chain(stones: &PointSet) -> Option<PointSet> {
    stones.regions().max_by_key(PointSet::len)
}
