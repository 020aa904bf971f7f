use board_game::board::{Board, Player};
use board_game::games::go::{GoBoard, Komi, Move, Rules, Tile};
use go_core::{Color, Point, Size};

use super::Replay;

/// Always under positional superko.
#[derive(Clone)]
pub struct BoardGame(GoBoard);

impl Replay for BoardGame {
    type Point = Tile;

    fn new(size: Size) -> Self {
        Self(GoBoard::new(size.width() as u8, Komi::zero(), Rules::cgos()))
    }

    fn point(point: Point) -> Tile {
        Tile::new(point.column() as u8, point.row() as u8)
    }

    #[inline]
    fn try_play(&mut self, tile: Tile) -> bool {
        self.0.play(Move::Place(tile)).is_ok()
    }

    fn stone(&self, tile: Tile) -> Option<Color> {
        self.0.stone_at(tile).map(|player| match player {
            Player::A => Color::Black,
            Player::B => Color::White,
        })
    }
}
