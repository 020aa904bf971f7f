//! Which groups to read, when the caller names none.

use std::cmp::Reverse;

use go_core::{Board, Color, PointSet};

use super::group::GroupReader;
use super::reading::Reading;
use crate::model::forecast::Forecast;
use crate::shape::connection::units;
use crate::shape::per_color::PerColor;
use crate::tactics::attempt::Basis;

/// In a game, stones are read if the network's prospects for them, out of 100, are below this when they
/// are attacked first, and above its opposite when they are defended first.
const IN_DOUBT: i32 = 55;
/// Fewer stones than this are left to the ladder reader.
const SMALLEST_GROUP: usize = 3;
/// The most groups that are read in a game, and in a problem.
const MOST_GROUPS: usize = 8;
const MOST_CANDIDATES: usize = 4;

pub(super) fn in_game(reader: &GroupReader<'_>) -> Vec<Reading> {
    let GroupReader { position, setting, budget, .. } = *reader;
    let forecasts = PerColor::from_fn(|mover| Forecast::new(&reader.with_turn(mover)));
    let mut doubtful = all_units(position.board());
    doubtful.retain(|&(color, ref stones)| {
        let is_in_doubt = |stone| {
            forecasts[color.opponent()].prospects(color, stone) < IN_DOUBT
                && forecasts[color].prospects(color, stone) > -IN_DOUBT
        };
        stones.len() >= SMALLEST_GROUP
            && stones.is_disjoint(&setting.alive)
            && (!reader.is_game() || stones.iter().any(is_in_doubt))
    });
    doubtful.sort_by_key(|(_, stones)| Reverse(stones.len()));
    doubtful.truncate(MOST_GROUPS);

    let mut readings: Vec<Reading> = Vec::new();
    for (done, (_, stones)) in doubtful.iter().enumerate() {
        if readings.iter().all(|reading| reading.stones.is_disjoint(stones)) {
            let share = budget.left() / (doubtful.len() - done);
            readings.extend(budget.lend(share, || reader.read(stones.first()?)));
        }
    }
    readings.retain(|reading| reading.is_undecided() || reading.basis() == Basis::Guess);
    readings
}

pub(super) fn in_problem(reader: &GroupReader<'_>, owner: Option<Color>) -> Option<Reading> {
    let (board, budget) = (reader.position.board(), reader.budget);
    let outside = Outside::of(board);
    let inside = Color::ALL.into_iter().min_by_key(|&color| outside.exposure(board.stones(color)));
    let mut candidates = all_units(board);
    candidates.retain(|&(color, _)| owner.is_none_or(|owner| owner == color));
    candidates.sort_by_key(|(color, stones)| {
        (outside.is_wall(stones), Some(*color) != inside, Reverse(stones.len()))
    });

    let mut candidates = candidates.into_iter().map(|(_, stones)| stones);
    let likeliest = reader.read(candidates.next()?.first()?)?;
    if likeliest.is_undecided() {
        return Some(likeliest);
    }
    let is_other_group = |stones: &PointSet| {
        stones.len() > 1 && !outside.is_wall(stones) && stones.is_disjoint(&likeliest.stones)
    };
    let others = candidates.filter(is_other_group).take(MOST_CANDIDATES - 1);
    let mut readings =
        others.filter_map(|stones| budget.lend(budget.left() / 2, || reader.read(stones.first()?)));
    readings
        .find(|reading| reading.is_undecided() && reading.basis() > Basis::Guess)
        .or(Some(likeliest))
}

fn all_units(board: &Board) -> Vec<(Color, PointSet)> {
    let of_color = |color| units(board, color).map(move |stones| (color, stones));
    Color::ALL.into_iter().flat_map(of_color).collect()
}

/// The open board around a problem.
///
/// ```text
/// . O . O X . .     From the open board, Black's stones are met first, and far more of their
/// O O O O X . .     liberties face it. So White is the one at stake.
/// X X X X X . .
/// . . . . . . .
/// ```
struct Outside<'a> {
    board: &'a Board,
    /// The points beside it, but for the first line.
    rim: PointSet,
}

impl<'a> Outside<'a> {
    fn of(board: &'a Board) -> Self {
        let (size, empty) = (board.size(), board.empty_points());
        let stones = size.points() - &empty;
        let open = (&empty - size.surroundings(&stones)).regions().max_by_key(PointSet::len);
        let rim = size.surroundings(&open.unwrap_or_default());
        Self {
            board,
            rim: rim.iter().filter(|&point| size.neighbors(point).count() == 4).collect(),
        }
    }

    fn exposure(&self, stones: &PointSet) -> usize {
        (self.board.size().surroundings(stones) & &self.rim).len()
    }

    fn is_wall(&self, stones: &PointSet) -> bool {
        2 * self.exposure(stones) >= stones.len()
    }
}
