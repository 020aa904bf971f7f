//! Borders that are still open, which show that a game was not played to its end.

use go_core::{Board, Color, Point, PointSet};

use super::survey::Survey;

/// A finished game may have this many dame that touch no stone of either player.
const MOST_MIDDLE_POINTS: usize = 1;
/// A region of dame may have this many points that one player needs over two moves to reach.
const MOST_SHELTERED_POINTS: usize = 2;
/// A player alone on the board needs a stone for every so many empty points to have won them.
const POINTS_PER_STONE: usize = 4;
/// Unless they are alone because they have killed this many stones.
const SMALLEST_GROUP: usize = 3;
/// Territory is remote if it is more steps than this from every living stone.
const REMOTE: usize = 5;
/// Among 6,000 finished games, none has more than four remote points.
const MOST_REMOTE_POINTS: usize = 16;

/// The regions whose owner is still to be settled.
///
/// ```text
/// s s s X O     Black's wall has a gap at a. The points marked s are over two moves from White,
/// s s . a O     so they are no dame: closing the gap would make them territory.
/// s s s X O
/// ```
pub(crate) fn open_borders(survey: &Survey) -> Vec<PointSet> {
    if is_bare(survey) {
        return survey.board.empty_points().regions().collect();
    }
    let at_stake = survey.sheltered(Color::Black) | survey.sheltered(Color::White);
    let is_open = |region: &PointSet| (region & &at_stake).len() > MOST_SHELTERED_POINTS;
    survey.neutral.regions().filter(is_open).collect()
}

/// Whether closing the borders takes real play. One territory with a gap in its wall does not.
pub(crate) fn is_wide_open(survey: &Survey) -> bool {
    let is_mostly_neutral = 2 * survey.neutral.len() > survey.board.size().area();
    if is_bare(survey) || is_mostly_neutral || open_borders(survey).len() > 1 {
        return true;
    }
    // Both sides spread at one pace, and stop where they meet: along the borders to come.
    let mut spread = Color::ALL.map(|color| survey.board.stones(color).clone());
    let mut unclaimed = survey.neutral.clone();
    let mut frontier = PointSet::new();
    loop {
        let [black, white] = spread.each_ref().map(|side| survey.around(side) & &unclaimed);
        if black.is_empty() && white.is_empty() {
            break;
        }
        unclaimed -= &black | &white;
        frontier |= &black & &white;
        spread[0] |= black - &frontier;
        spread[1] |= white - &frontier;
    }
    let [black, white] = &spread;
    frontier |= (survey.around(black) & white) | (survey.around(white) & black);
    let middle = &survey.neutral - survey.beside(Color::Black) - survey.beside(Color::White);
    (frontier & middle).len() > MOST_MIDDLE_POINTS
}

/// Whether nothing has happened that could have won the board for the one player on it.
fn is_bare(survey: &Survey) -> bool {
    is_one_sided(survey) && survey.dead.len() < SMALLEST_GROUP
}

/// Whether one side has no living stones, and the other too few to surround anything.
pub(crate) fn is_one_sided(survey: &Survey) -> bool {
    let [black, white] = Color::ALL.map(|color| survey.board.stones(color).len());
    black.min(white) == 0 && black.max(white) * POINTS_PER_STONE < survey.board.empty_points().len()
}

/// Whether much of the board is so far from every living stone that nobody has played for it yet,
/// as on either side of a ladder or a pushing battle that runs right across.
pub(crate) fn has_untouched_room(survey: &Survey) -> bool {
    let mut near = survey.board.stones(Color::Black) | survey.board.stones(Color::White);
    for _ in 0..REMOTE {
        near |= survey.around(&near);
    }
    survey.board.size().area() - near.len() > MOST_REMOTE_POINTS
}

/// Whether all the stones lie in one part of the board, as those of a problem do. The outer wall
/// would otherwise seem to surround all the rest.
///
/// ```text
/// . . . O X . . . .     A rectangle around the stones covers at most half the board,
/// O O O O X . . . .     and reaches neither right across it nor right down it.
/// X X X X X . . . .     Unlike those of an opening, some stones touch.
/// . . . . . . . . .
/// . . . . . . . . .
/// ```
pub(crate) fn is_problem(board: &Board) -> bool {
    let size = board.size();
    let stones = size.points() - board.empty_points();
    let extent = |line: fn(Point) -> usize| {
        let lines = || stones.iter().map(line);
        Some(lines().max()? - lines().min()? + 1)
    };
    extent(Point::column).zip(extent(Point::row)).is_some_and(|(width, height)| {
        let touch = stones.regions().any(|part| part.len() > 1);
        touch && width < size.width() && height < size.height() && 2 * width * height <= size.area()
    })
}
