//! Bent four in the corner. The attacker can start a ko for the group at leisure, after removing
//! every threat. The reader knows the rule; this knows the shape, so as to name it.
//!
//! ```text
//! . X . O X     X X X . O X     Black can make four stones bent round the corner. When White takes
//! X O O O X     . O O O O X     them, Black plays inside again and is first to take the ko.
//! . O X X X     O O X X X X
//! ```

use go_core::{Board, Color, PointSet, Symmetry};

/// Columns and rows from the corner: the attacker's four stones, and the eye's fifth point.
const FOUR: [(usize, usize); 4] = [(0, 0), (1, 0), (2, 0), (0, 1)];
const FIFTH: [(usize, usize); 2] = [(3, 0), (0, 2)];

/// Whether `eye`, which the `defender` encloses, is one in which the attacker can make a bent four.
pub(super) fn is_bent_four(board: &Board, defender: Color, eye: &PointSet) -> bool {
    let attackers = board.stones(defender.opponent()) & eye;
    let matches = |fifth: &(usize, usize), symmetry: Symmetry| {
        let turned = symmetry.inverse().map_size(board.size());
        let place = |&(column, row): &_| symmetry.map_point(turned.point(column, row)?, turned);
        let mut points: PointSet = FOUR.iter().map(place).collect::<Option<_>>()?;
        let has_room = attackers.is_subset(&points);
        points.insert(place(fifth)?);
        Some(has_room && *eye == points)
    };
    FIFTH.iter().any(|fifth| Symmetry::ALL.into_iter().any(|way| matches(fifth, way) == Some(true)))
}
