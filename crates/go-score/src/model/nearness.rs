//! How near each colour's stones are to each point.

use go_core::{Board, Color, Point, PointSet, Size};

use super::parts::points_at;
use crate::shape::per_color::PerColor;
use crate::shape::point_map::PointMap;

/// The distance to a point that the opponent has walled off.
pub(super) const UNREACHABLE: usize = usize::MAX;

/// A stone's influence at each distance, through walls too.
const INFLUENCE: [usize; 5] = [0, 8, 4, 2, 1];

pub(super) struct Nearness {
    size: Size,
    /// The steps over empty points from the nearest stone.
    pub(super) distance: PerColor<PointMap<usize>>,
    /// The sum of the stones' [`INFLUENCE`].
    pub(super) influence: PerColor<PointMap<usize>>,
}

impl Nearness {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            size: board.size(),
            distance: PerColor::from_fn(|color| distances(board, color)),
            influence: PerColor::from_fn(|color| influence(board, color)),
        }
    }

    /// The stones of `color`, and the empty points that are nearer to them than to the opponent's.
    pub(super) fn sphere(&self, color: Color) -> PointSet {
        let is_nearer =
            |&point: &Point| self.distance[color][point] < self.distance[color.opponent()][point];
        self.size.points().iter().filter(is_nearer).collect()
    }
}

fn distances(board: &Board, color: Color) -> PointMap<usize> {
    let mut distances = PointMap::new(board.size(), UNREACHABLE);
    let (mut front, mut unreached) = (board.stones(color).clone(), board.empty_points());
    let mut steps = 0;
    while !front.is_empty() {
        distances.fill(&front, steps);
        front = board.size().surroundings(&front) & &unreached;
        unreached -= &front;
        steps += 1;
    }
    distances
}

fn influence(board: &Board, color: Color) -> PointMap<usize> {
    let mut influence = PointMap::new(board.size(), 0);
    for (distance, strength) in (0_isize..).zip(INFLUENCE) {
        let quarter = (0..distance).map(|step| (step, distance - step));
        let ring: Vec<_> =
            quarter.flat_map(|(a, b)| [(a, b), (b, -a), (-a, -b), (-b, a)]).collect();
        for stone in board.stones(color) {
            points_at(board.size(), stone, &ring).for_each(|point| influence[point] += strength);
        }
    }
    influence
}
