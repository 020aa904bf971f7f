//! What the board network is told of each part.

use go_core::{Board, Color, Point, PointSet, Position, Size};

use super::graph::{Features, Stage};
use super::nearness::{Nearness, UNREACHABLE};
use super::outside_liberties::Filled;
use super::parts::{Kind, Part, points_at};
use crate::shape::benson::Benson;
use crate::shape::connection::corners;
use crate::shape::nakade::is_dead_shape;
use crate::shape::per_color::PerColor;
use crate::shape::point_map::PointMap;
use crate::tactics::ladder;

/// Sizes are told exactly where one more can decide life, and roughly above that.
const SIZES: &[usize] = &[1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 18, 30, 60];
const FEW: &[usize] = &[1, 2, 3, 4];
const ONE_SPACE_JUMPS: &[(isize, isize)] = &[(0, -2), (-2, 0), (2, 0), (0, 2)];
const KNIGHTS_MOVES: &[(isize, isize)] =
    &[(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];

pub(super) struct Describer<'a> {
    position: &'a Position,
    board: &'a Board,
    stage: Stage,
    pub(super) nearness: Nearness,
    empty: PointSet,
    proof: Benson,
    /// For each empty point, how many are connected to it.
    space: PointMap<usize>,
    /// The same for each point that holds no stone of a colour.
    enclosure: PerColor<PointMap<usize>>,
    /// The points next to each colour's stones.
    beside: PerColor<PointSet>,
    /// The empty points where a stone would be in atari, or worse.
    self_ataris: PerColor<PointSet>,
    /// The board with each colour to move.
    turns: PerColor<Position>,
}

impl<'a> Describer<'a> {
    pub(super) fn new(position: &'a Position, stage: Stage) -> Self {
        let board = position.board();
        let (size, empty) = (board.size(), board.empty_points());
        let extents = |points: &PointSet| {
            let mut extents = PointMap::new(size, 0);
            points.regions().for_each(|region| extents.fill(&region, region.len()));
            extents
        };
        Self {
            position,
            board,
            stage,
            nearness: Nearness::new(board),
            proof: Benson::new(board, false),
            space: extents(&empty),
            enclosure: PerColor::from_fn(|color| extents(&(size.points() - board.stones(color)))),
            beside: PerColor::from_fn(|color| size.surroundings(board.stones(color))),
            self_ataris: PerColor::from_fn(|color| {
                empty.iter().filter(|&point| ladder::is_self_atari(board, point, color)).collect()
            }),
            turns: PerColor::from_fn(|color| Position::from_board(board.clone(), color)),
            empty,
        }
    }

    pub(super) fn describe(&self, part: &Part, features: &mut Features<'_>) {
        let Part { kind, color, ref points } = *part;
        let Some(first) = points.first() else { return };
        for stage in [Stage::InPlay, Stage::Stopped] {
            for side in [color, color.opponent()] {
                features.flag(stage == self.stage && side == self.position.to_move());
            }
        }
        features.count(self.board.size().area(), &[60, 120, 250]);
        features.flag(!points.is_disjoint(&self.proof.alive));
        features.flag(points.is_subset(&self.proof.territory));
        match kind {
            Kind::Point => self.describe_point(first, features),
            Kind::Enclosure => self.describe_enclosure(points, color, features),
            Kind::Sphere => self.describe_sphere(points, color, features),
            Kind::Unit => self.describe_stones(points, color, features),
            Kind::Chain => {
                self.describe_stones(points, color, features);
                self.describe_shape(points, features);
                for mover in [color, color.opponent()] {
                    features.flag(ladder::is_caught(&self.turns[mover], first));
                }
            }
        }
    }

    fn describe_point(&self, point: Point, features: &mut Features<'_>) {
        let (size, to_move) = (self.board.size(), self.position.to_move());
        for lines in lines_from_edges(size, point) {
            features.count(lines, &[1, 2, 3, 4, 6]);
        }
        features.count(self.space[point], &[2, 3, 4, 5, 6, 7, 10, 16]);
        features.flag(self.position.ko() == Some(point));
        for side in [to_move, to_move.opponent()] {
            let has_stone = |&point: &Point| self.board.stones(side).contains(point);
            features.count(size.neighbors(point).filter(has_stone).count(), FEW);
            features.count(size.diagonals(point).filter(has_stone).count(), FEW);
            for offsets in [ONE_SPACE_JUMPS, KNIGHTS_MOVES] {
                let stones = points_at(size, point, offsets).filter(has_stone);
                features.count(stones.count(), &[1, 2, 3]);
            }
            features.flag(self.board.is_eye(point, side));
            features.count(self.enclosure[side][point], &[2, 3, 5, 8, 14, 40]);
            features.count(self.nearness.distance[side][point], &[3, 4, 5, 7, UNREACHABLE]);
            let [own, other] =
                [side, side.opponent()].map(|side| self.nearness.influence[side][point]);
            features.count(own.saturating_sub(other), &[2, 6, 14, 28]);
            self.describe_move(point, side, features);
        }
    }

    fn describe_move(&self, point: Point, mover: Color, features: &mut Features<'_>) {
        let Some(stone) = self.board.prospect(mover, point) else { return };
        let liberties = stone.liberty_count();
        let lost = (1..=2).contains(&liberties).then(|| self.lost_by(point, mover)).flatten();
        features.count(stone.capture_count(), &[1, 2, 3]);
        features.count(liberties, &[1, 2, 3, 4, 6]);
        features.count(lost.as_ref().map_or(0, PointSet::len), &[1, 2, 3, 4, 7]);
        features.flag(lost.is_some_and(|stones| is_dead_shape(self.board.size(), &stones)));
    }

    /// The chain that a move makes, if it is then caught in a ladder.
    fn lost_by(&self, point: Point, mover: Color) -> Option<PointSet> {
        let mut after = self.turns[mover].clone();
        after.play(point).ok()?;
        ladder::is_caught(&after, point).then(|| after.board().stones(mover).region_at(point))
    }

    fn describe_enclosure(&self, points: &PointSet, color: Color, features: &mut Features<'_>) {
        let inner = points - &self.beside[color];
        for part in [points, &(points - &self.empty), &(points & &self.empty), &inner] {
            features.count(part.len(), SIZES);
        }
        self.describe_shape(points, features);
    }

    fn describe_sphere(&self, points: &PointSet, color: Color, features: &mut Features<'_>) {
        let empty = points & &self.empty;
        let beyond = |steps| -> PointSet {
            let distance = &self.nearness.distance[color.opponent()];
            empty.iter().filter(|&point| distance[point] >= steps).collect()
        };
        let is_on_edge = |&point: &Point| lines_from_edges(self.board.size(), point)[0] == 0;
        features.count(points.len() - empty.len(), SIZES);
        features.count(empty.len(), SIZES);
        features.count(empty.iter().filter(is_on_edge).count(), SIZES);
        for room in [beyond(3), beyond(UNREACHABLE)] {
            features.count(room.len(), SIZES);
            features.count(room.regions().count(), &[2, 3]);
        }
    }

    fn describe_stones(&self, stones: &PointSet, color: Color, features: &mut Features<'_>) {
        let size = self.board.size();
        let liberties = size.surroundings(stones) & &self.empty;
        let private = &liberties - &self.beside[color.opponent()];
        let eyes = private.iter().filter(|&point| self.board.is_eye(point, color));
        let lines = stones.iter().map(|stone| lines_from_edges(size, stone)[0]);
        features.count(stones.len(), SIZES);
        for room in [&liberties, &private] {
            features.count(room.len(), SIZES);
            features.count((size.surroundings(room) & &self.empty).len(), SIZES);
        }
        features.count(eyes.count(), &[1, 2]);
        features.count(lines.min().unwrap_or(0), FEW);
        let guarded = &liberties & &self.self_ataris[color.opponent()];
        let cramped = &liberties & &self.self_ataris[color];
        for count in [guarded.len(), liberties.len() - guarded.len(), cramped.len()] {
            features.count(count, &[1, 2, 3]);
        }
        features.count(((guarded - private) & cramped).len(), &[1, 2]);
        self.describe_filled(stones, color, features);
    }

    fn describe_filled(&self, stones: &PointSet, color: Color, features: &mut Features<'_>) {
        let size = self.board.size();
        let filled = match stones.is_subset(&self.proof.alive) {
            true => None,
            false => Filled::new(&self.turns[color.opponent()], stones),
        };
        let survivors = filled.as_ref().map(|filled| filled.survivors.len());
        features.flag(survivors == Some(0));
        features.flag(survivors == Some(stones.len()));
        features.flag(survivors.is_some_and(|survivors| 2 * survivors > stones.len()));
        features.count(filled.as_ref().map_or(0, |filled| filled.liberties().len()), &[2, 3, 4]);

        let sacrifices: Vec<PointSet> = filled.iter().flat_map(Filled::sacrifices).collect();
        let dead_shapes = sacrifices.iter().filter(|stones| is_dead_shape(size, stones));
        // Cutting stones do not fill an eye: taking them joins the defender's chains.
        let cuts = |stones: &PointSet| {
            !(corners(size, stones) - stones).is_disjoint(self.board.stones(color.opponent()))
        };
        features.count(sacrifices.len(), &[1, 2]);
        features.count(sacrifices.iter().map(PointSet::len).min().unwrap_or(0), &[2, 3, 4]);
        features.flag(dead_shapes.clone().any(|stones| !cuts(stones)));
        features.flag(!sacrifices.is_empty() && dead_shapes.count() == 0);
    }

    fn describe_shape(&self, points: &PointSet, features: &mut Features<'_>) {
        let size = self.board.size();
        let edges = |point| 4 - size.neighbors(point).count();
        features.count(points.iter().map(edges).max().unwrap_or(0), &[1, 2]);
        features.flag(is_dead_shape(size, points));
    }
}

/// How many lines lie between a point and the nearest edge, and the nearest edge across that.
fn lines_from_edges(size: Size, point: Point) -> [usize; 2] {
    let across = point.column().min(size.width() - 1 - point.column());
    let down = point.row().min(size.height() - 1 - point.row());
    [across.min(down), across.max(down)]
}
