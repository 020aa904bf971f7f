use go_core::{PointSet, Size};

/// The dotted points: four near the corners, the centre if there is one, and on large boards the
/// middle of each side.
pub(super) fn star_points(size: Size) -> PointSet {
    let shorter = size.width().min(size.height());
    let near = if shorter < 13 { 2 } else { 3 };
    let middle = |side: usize| (side % 2 == 1).then_some(side / 2);
    let lines = |side: usize| {
        let outer = (shorter >= 7).then(|| [near, side - 1 - near]);
        outer.into_iter().flatten().chain(middle(side).filter(|_| side >= 15 && shorter >= 7))
    };
    let crossings = lines(size.width()).flat_map(|x| lines(size.height()).map(move |y| (x, y)));
    let center =
        middle(size.width()).zip(middle(size.height())).filter(|_| shorter == 5 || shorter >= 9);
    crossings.chain(center).filter_map(|(column, row)| size.point(column, row)).collect()
}
