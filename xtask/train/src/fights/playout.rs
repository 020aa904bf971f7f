//! Plays a position out at random, but answers ataris, takes vital points and leaves seki alone.

use go_core::{Board, Color, Move, Point, PointSet, Position};
use go_score::training::{LARGEST_NAKADE, is_dead_shape};
use go_score::training::{counter_captures, is_self_atari};

use crate::random::Random;

pub struct Playout<'a> {
    position: Position,
    /// The empty points, in no order.
    open: Vec<Point>,
    last: Option<Point>,
    /// The side that gives stones away to kill. The other never does, so it cannot spoil a seki.
    attacker: Color,
    random: &'a mut Random,
}

impl<'a> Playout<'a> {
    pub fn new(board: &Board, first: Color, attacker: Color, random: &'a mut Random) -> Self {
        let position = Position::from_board(board.clone(), first);
        Self { position, open: board.empty_points().iter().collect(), last: None, attacker, random }
    }

    /// Plays until both sides pass, and shows `watch` the board after each stone.
    pub fn finish(mut self, mut watch: impl FnMut(&Board)) -> Position {
        let mut passes = 0;
        // Kos can go on for ever.
        for _ in 0..3 * self.position.board().size().area() {
            self.last = self.reply().or_else(|| self.quiet_move()).or_else(|| self.sacrifice());
            self.open.retain(|&point| Some(point) != self.last);
            if let Ok(effect) = self.position.play(self.last.map_or(Move::Pass, Move::Place)) {
                self.open.extend(effect.captured());
            }
            if self.last.is_some() {
                watch(self.position.board());
                passes = 0;
            } else if passes == 2 {
                break;
            } else {
                passes += 1;
            }
        }
        self.position
    }

    /// A move that the opponent's last one calls for.
    fn reply(&mut self) -> Option<Point> {
        let (last, color) = (self.last?, self.position.to_move());
        let board = self.position.board();
        let capture = board.chain_at(last)?.atari_point().filter(|&at| self.position.is_legal(at));
        let neighbors = board.size().neighbors(last).filter(|&next| board.get(next) == Some(color));
        let urgent = capture.or_else(|| neighbors.filter_map(|stone| self.rescue(stone)).next());
        urgent.filter(|_| self.random.percent(95)).or_else(|| self.vital_point(last, color))
    }

    /// A capture or an extension that gets the chain at `stone` out of atari.
    fn rescue(&self, stone: Point) -> Option<Point> {
        let chain = self.position.board().chain_at(stone)?;
        let liberty = chain.atari_point()?;
        let capture = counter_captures(&self.position, chain).into_iter();
        capture.chain([liberty]).find(|&point| self.is_quiet(point))
    }

    fn quiet_move(&mut self) -> Option<Point> {
        let point = self.pick(Self::is_quiet)?;
        Color::ALL.into_iter().find_map(|owner| self.vital_point(point, owner)).or(Some(point))
    }

    /// A throw-in, or a move that fills the opponent's eye with a dead shape.
    fn sacrifice(&mut self) -> Option<Point> {
        if self.position.to_move() != self.attacker {
            return None;
        }
        self.pick(|playout, point| {
            let board = playout.position.board();
            let mut stones = board.stones(playout.attacker).clone();
            stones.insert(point);
            playout.is_playable(point) && is_dead_shape(board.size(), &stones.region_at(point))
        })
    }

    fn pick(&mut self, is_good: impl Fn(&Self, Point) -> bool) -> Option<Point> {
        for last in (0..self.open.len()).rev() {
            self.open.swap(self.random.below(last + 1), last);
            if is_good(self, self.open[last]) {
                return Some(self.open[last]);
            }
        }
        None
    }

    /// The most central empty point of the small eye of `owner` that `inside` lies in.
    fn vital_point(&mut self, inside: Point, owner: Color) -> Option<Point> {
        let board = self.position.board();
        let eye = small_eye(board, inside, owner)?;
        let degree = |point| board.size().neighbors(point).filter(|&at| eye.contains(at)).count();
        let central = eye.iter().filter(|&point| board.get(point).is_none() && degree(point) > 1);
        let vital = central.max_by_key(|&point| 16 * degree(point) + self.random.below(16))?;
        self.is_quiet(vital).then_some(vital)
    }

    fn is_playable(&self, point: Point) -> bool {
        self.position.is_legal(point)
            && !self.position.board().is_eye(point, self.position.to_move())
    }

    fn is_quiet(&self, point: Point) -> bool {
        self.is_playable(point)
            && !is_self_atari(self.position.board(), point, self.position.to_move())
    }
}

/// The enclosure around `inside`, if it is small. Giving up early makes this much quicker than
/// `PointSet::region_at`.
fn small_eye(board: &Board, inside: Point, owner: Color) -> Option<PointSet> {
    let mut points = [inside; LARGEST_NAKADE + 1];
    let (mut visited, mut len) = (0, 1);
    while visited < len {
        for next in board.size().neighbors(points[visited]) {
            if board.get(next) != Some(owner) && !points[..len].contains(&next) {
                *points.get_mut(len)? = next;
                len += 1;
            }
        }
        visited += 1;
    }
    Some(points.into_iter().collect())
}
