//! The aim of a search on the whole board: to be ahead by as much as can be.

use go_core::{Color, PointSet, Position};

use super::forecast::Forecast;
use super::lookahead::Aim;
use crate::shape::point_map::PointMap;

/// The points that make a difference of 1 in a rating.
pub(crate) const POINTS_PER_RATING: f32 = 8.0;

/// It counts by territory, where a dame is worth nothing and the lead does not swing with the turn.
pub(crate) struct Lead {
    points: PointSet,
    /// Summed over the positions that were rated.
    ownership: PointMap<i32>,
    positions: i32,
}

impl Lead {
    pub(crate) fn new(position: &Position) -> Self {
        let size = position.board().size();
        Self { points: size.points(), ownership: PointMap::new(size, 0), positions: 0 }
    }

    /// From -100 to 100, how likely `color` was to keep these points, over the whole search.
    pub(crate) fn prospects(&self, color: Color, points: &PointSet) -> i32 {
        let sum: i64 = points.iter().map(|point| i64::from(self.ownership[point])).sum();
        let mean = (sum / (i64::from(self.positions) * points.len() as i64).max(1)) as i32;
        if color == Color::Black { mean } else { -mean }
    }
}

impl Aim for Lead {
    fn rate(&mut self, position: &Position, forecast: &Forecast) -> f32 {
        let mut hundredths = 0;
        for point in &self.points {
            hundredths += forecast.ownership[point];
            self.ownership[point] += forecast.ownership[point];
        }
        self.positions += 1;
        let [black, white] = Color::ALL.map(|color| {
            position.board().stones(color).len() + position.prisoners_taken_by(color.opponent())
        });
        (hundredths as f32 / 100.0 - black as f32 + white as f32) / POINTS_PER_RATING
    }

    fn points(&self) -> &PointSet {
        &self.points
    }

    fn may_end(&self) -> bool {
        true
    }
}
