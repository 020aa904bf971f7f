use go_core::{Color, Game, KoRule, Move, Point, Position, Rules, Size};

use super::{Replay, Search};

impl Replay for Position {
    type Point = Point;

    fn new(size: Size) -> Self {
        Position::new(size)
    }

    fn point(point: Point) -> Point {
        point
    }

    #[inline]
    fn try_play(&mut self, point: Point) -> bool {
        self.play(point).is_ok()
    }

    fn stone(&self, point: Point) -> Option<Color> {
        self.board().get(point)
    }
}

impl Search for Position {
    fn pass(&mut self) {
        assert!(self.play(Move::Pass).is_ok());
    }

    #[inline]
    fn list_legal(&self, points: &mut Vec<Point>) {
        self.legal_points().append_to(points);
    }

    #[inline]
    fn count_legal(&self) -> usize {
        self.legal_points().len()
    }

    #[inline]
    fn is_own_eye(&self, point: Point) -> bool {
        self.board().is_eye(point, self.to_move())
    }

    #[inline]
    fn try_play_freeing(&mut self, point: Point, freed: &mut Vec<Point>) -> bool {
        match &self.play(point) {
            Ok(effect) => freed.extend(effect.captured()),
            Err(_) => return false,
        }
        true
    }
}

impl Replay for Game {
    type Point = Point;

    fn new(size: Size) -> Self {
        Game::new(size, Rules::CLASSIC.with_ko_rule(KoRule::Positional))
    }

    fn point(point: Point) -> Point {
        point
    }

    #[inline]
    fn try_play(&mut self, point: Point) -> bool {
        self.play(point).is_ok()
    }

    fn stone(&self, point: Point) -> Option<Color> {
        self.board().get(point)
    }
}
