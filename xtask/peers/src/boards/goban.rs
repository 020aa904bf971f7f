use go_core::{Color, Point, Size};
use goban::pieces::stones;
use goban::rules::game::Game;
use goban::rules::{GobanSizes, JAPANESE, Move};

use super::Replay;

#[derive(Clone)]
pub struct Goban(Game);

/// Row, then column.
type Coord = (u8, u8);

impl Replay for Goban {
    type Point = Coord;

    fn new(size: Size) -> Self {
        Self(Game::new(GobanSizes::Custom(size.height(), size.width()), JAPANESE))
    }

    fn point(point: Point) -> Coord {
        (point.row() as u8, point.column() as u8)
    }

    #[inline]
    fn try_play(&mut self, (row, column): Coord) -> bool {
        self.0.try_play(Move::Play(row, column)).is_ok()
    }

    fn stone(&self, coord: Coord) -> Option<Color> {
        self.0.goban().get_color(coord).map(|color| match color {
            stones::Color::Black => Color::Black,
            stones::Color::White => Color::White,
        })
    }
}

impl super::Search for Goban {
    fn pass(&mut self) {
        self.0.play(Move::Pass);
    }

    fn list_legal(&self, coords: &mut Vec<Coord>) {
        coords.extend(self.0.legals());
    }

    fn count_legal(&self) -> usize {
        self.0.legals().count()
    }

    // Its own `check_eye` has another definition, which would give other games.
    fn is_own_eye(&self, (row, column): Coord) -> bool {
        let (height, width) = self.0.size();
        let at = |(down, right): (i8, i8)| {
            let coord = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            (coord.0 < height && coord.1 < width).then(|| self.0.goban().get_color(coord))
        };
        let own = self.0.turn();
        let mut sides = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(at);
        sides.all(|stone| stone == Some(own)) && {
            let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(at);
            let enemies = corners.iter().filter(|&&corner| corner == Some(Some(!own))).count();
            enemies + usize::from(corners.contains(&None)) < 2
        }
    }

    fn try_play_freeing(&mut self, coord: Coord, freed: &mut Vec<Coord>) -> bool {
        let prisoners = self.0.prisoners();
        let played = self.try_play(coord);
        if self.0.prisoners() != prisoners {
            // It does not say which stones it took: they are the empty points that the new one reaches
            // and that the driver does not list yet.
            let first = freed.len();
            let (height, width) = self.0.size();
            let (mut from, mut visited) = (Some(coord), first);
            while let Some((row, column)) = from {
                let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
                for next in [(above, column), (row, left), (row, column + 1), (row + 1, column)] {
                    let on_board = next.0 < height && next.1 < width;
                    if on_board && self.stone(next).is_none() && !freed.contains(&next) {
                        freed.push(next);
                    }
                }
                from = freed.get(visited).copied();
                visited += 1;
            }
            freed[first..].sort_unstable();
        }
        played
    }
}
