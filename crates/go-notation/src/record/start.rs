//! How a line of play opens: the stones before its first move, and the root's position.

use go_core::{Board, Color, Move, Point, Position};

use super::data::Record;
use super::node::Node;
use crate::coordinates::{by_color, to_letters};
use crate::property::{KO_POINT, PRISONERS, Property};

impl Node<'_> {
    /// The board that this node and those after it set up before any move.
    pub(crate) fn opening_board(self) -> Board {
        let mut board = Board::new(self.record().size());
        for node in self.onward() {
            node.setup().into_iter().for_each(|(point, stone)| _ = board.set(point, stone));
            if node.play().is_some() {
                break;
            }
        }
        board
    }

    /// The number of black stones, if several stand alone on the board when White opens. Set up or
    /// played in a row, they are the same handicap.
    pub(crate) fn unstated_handicap(self) -> Option<usize> {
        let plays = self.onward().filter_map(Node::play).enumerate();
        let mut later =
            plays.skip_while(|(_, play)| matches!(play, (Color::Black, Move::Place(_))));
        // After one move by Black it is White's turn anyway.
        let (played @ (0 | 2..), (Color::White, _)) = later.next()? else { return None };
        let board = self.opening_board();
        let stones = board.stones(Color::Black).len() + played;
        (stones > 1 && board.stones(Color::White).is_empty()).then_some(stones)
    }
}

impl Record {
    /// The root's stones, with the prisoners and the ko ban that it notes.
    pub(crate) fn root_position(&self, to_move: impl FnOnce(&Board) -> Color) -> Position {
        let root = self.root();
        let stones = root.setup().into_iter().filter_map(|(point, stone)| Some((point, stone?)));
        let board = Board::from_stones(self.size, stones).unwrap_or_else(|_| Board::new(self.size));
        let to_move = to_move(&board);
        let position = Position::from_board(board, to_move);
        if !root.has_setup() {
            return position;
        }
        let banned = root.points(KO_POINT).first().and_then(|ko| with_ko_ban(&position, ko));
        Color::ALL.into_iter().fold(banned.unwrap_or(position), |position, captor| {
            let written = root.property(by_color(captor, PRISONERS)).map(Property::raw_value);
            let stones = written.and_then(|stones| stones.parse::<u32>().ok()).unwrap_or(0);
            position.with_prisoners(captor, stones as usize)
        })
    }

    /// Makes this the root's position. The turn is written where more than stones is.
    pub(crate) fn put_root_position(&mut self, position: &Position) {
        let mut root = self.root_mut();
        root.put_setup(Color::ALL.into_iter().flat_map(|color| {
            position.board().stones(color).iter().map(move |point| (point, Some(color)))
        }));
        let prisoners = Color::ALL.map(|captor| position.prisoners_taken_by(captor));
        if position.ko().is_some() || prisoners != [0, 0] {
            root.set_to_move(position.to_move());
        }
        root.put(KO_POINT, position.ko().map(to_letters));
        for (name, stones) in PRISONERS.into_iter().zip(prisoners) {
            root.put(name, (stones > 0).then(|| stones.to_string()));
        }
    }
}

/// The position as it is just after a ko was taken at `ko`, if one can have been. A ban comes only
/// from play, so this takes the capture back and plays it again.
pub(crate) fn with_ko_ban(position: &Position, ko: Point) -> Option<Position> {
    let (mut position, taker) = before_ko(position, ko)?;
    position.play(taker).ok().map(|_| position)
}

/// The position before a ko was taken at `ko`, and the move that took it.
///
/// ```text
/// . X O .      . X O .
/// X O * O  <-  X . X O     White took at the left, and Black may not play at *.
/// . X O .      . X O .
/// ```
pub(crate) fn before_ko(position: &Position, ko: Point) -> Option<(Position, Point)> {
    let (board, banned) = (position.board(), position.to_move());
    board.size().neighbors(ko).find_map(|taker| {
        let mut before = board.clone();
        before.set(taker, None).and(before.set(ko, Some(banned))).ok()?;
        let before = Position::from_board(before, banned.opponent());
        let mut after = before.clone();
        after.play(taker).ok()?;
        (after.ko() == Some(ko) && after.board() == board).then_some((before, taker))
    })
}
