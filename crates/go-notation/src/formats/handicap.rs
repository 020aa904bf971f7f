//! Handicap stones that a record counts but does not place.

use go_core::{Color, HandicapError, Move, PointSet, Position, Symmetry};

use crate::record::Record;

/// How many stones `HA` promises, if White opens and there are none. A root that clears points says
/// what it means.
pub(super) fn missing_handicap(record: &Record) -> Option<usize> {
    let opens = matches!(record.moves().next(), Some((Color::White, Move::Place(_))));
    let stones = opens.then(|| record.info().handicap()).flatten().filter(|&stones| stones > 1)?;
    let root = record.root();
    (root.property("AE").is_none() && root.opening_board().stones(Color::Black).is_empty())
        .then_some(stones)
}

/// The customary points under which the main line stays legal for longest. `None` if it does better
/// with no stones.
///
/// ```text
/// X . X    X X X      X . X    . . X
/// X . X    . . .      . . .    . . .
/// X . X    X X X      X . .    X . X
/// GTP      old Fox    GTP      KGS, OGS
/// ```
pub(super) fn likely_handicap(
    record: &Record,
    stones: usize,
    is_old_fox: bool,
) -> Result<Option<PointSet>, HandicapError> {
    let size = record.size();
    let usual = size.fixed_handicap(stones)?;
    let other = Symmetry::FlipAntidiagonal.map_points(&usual, size);
    let customs =
        if is_old_fox && matches!(stones, 6 | 7) { [other, usual] } else { [usual, other] };
    let mut best = (legal_length(record, &PointSet::new()), None);
    for points in customs.into_iter().rev() {
        let length = legal_length(record, &points);
        if length >= best.0 && points.is_disjoint(&record.root().points("AW")) {
            best = (length, Some(points));
        }
    }
    Ok(best.1)
}

/// How many moves of the main line can be played, with these black stones added.
fn legal_length(record: &Record, stones: &PointSet) -> usize {
    let mut board = record.root().opening_board();
    stones.iter().for_each(|point| _ = board.set(point, Some(Color::Black)));
    let mut position = Position::from_board(board, Color::White).with_suicide(true);
    record.moves().take_while(|&(color, play)| position.play_as(color, play).is_ok()).count()
}

/// Adds the stones to whatever else the root sets up.
pub(super) fn put_handicap(record: &mut Record, points: &PointSet) {
    let others = record.root().setup().into_iter().filter(|change| !points.contains(change.0));
    let stones = points.iter().map(|point| (point, Some(Color::Black)));
    record.root_mut().put_setup(stones.chain(others));
}
