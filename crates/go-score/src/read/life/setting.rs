//! What is known or believed of the board around a fight.

use go_core::{Color, Point, PointSet, Position, Rules};

use crate::model::forecast::Forecast;
use crate::shape::benson::Benson;
use crate::shape::borders::is_problem;
use crate::shape::point_map::PointMap;

/// Running is no escape where the attacker's prospects are better than this.
const ATTACKERS_SPHERE: i32 = 40;

pub(crate) struct Setting {
    /// Stones that are known to be alive, as by Benson's test.
    pub(crate) alive: PointSet,
    /// For each point, from -100 if White is sure to get it to 100 if Black is. All 0 in a problem.
    ownership: PointMap<i32>,
    /// The empty points that are no player's territory.
    open_space: PointSet,
}

impl Setting {
    /// In a game, the ownership network tells which neighbours are safe. A problem is unlike the
    /// games that it learnt from, and is judged by shape alone.
    pub(crate) fn new(position: &Position, rules: Rules) -> Self {
        let board = position.board();
        let ownership = match is_problem(board) {
            true => PointMap::new(board.size(), 0),
            false => Forecast::new(position).ownership,
        };
        let is_large = |region: &PointSet| 8 * region.len() > board.size().area();
        let open_space = board.empty_points().regions().filter(is_large).flatten().collect();
        Self::with(Benson::new(board, rules.allows_suicide()).alive, ownership, open_space)
    }

    pub(crate) const fn with(
        alive: PointSet,
        ownership: PointMap<i32>,
        open_space: PointSet,
    ) -> Self {
        Self { alive, ownership, open_space }
    }

    /// From -100 to 100, how likely `color` is to end up with a point.
    pub(crate) fn prospects(&self, color: Color, point: Point) -> i32 {
        if color == Color::Black { self.ownership[point] } else { -self.ownership[point] }
    }

    /// Whether a group of the `defender`'s that runs to this point has escaped.
    pub(crate) fn is_open_to(&self, defender: Color, point: Point) -> bool {
        self.open_space.contains(point)
            && self.prospects(defender.opponent(), point) <= ATTACKERS_SPHERE
    }
}
