//! The positions that the teacher is asked about: those of games, and some that games lack.

use std::ops::Range;

use anyhow::{Result, ensure};
use go_core::{Board, Color, Game, Move, Point, PointSet, Position, Size};

use crate::games::{all_have_liberties, window};
use crate::random::Random;

const USUAL_KOMI: f32 = 6.5;
/// KataGo refuses a larger one.
const LARGEST_KOMI: f32 = 150.0;
const OPENING_MOVES: usize = 40;
/// KataGo learnt from no smaller board.
const SHORTEST_SIDE: usize = 7;

pub struct Question {
    /// With no prisoners.
    pub start: Position,
    /// KataGo can be told of a ko only by the move that took it.
    pub ko_capture: Option<Point>,
    pub komi: f32,
}

impl Question {
    fn new(board: Board, to_move: Color, komi: f32) -> Self {
        Self { start: Position::from_board(board, to_move), ko_capture: None, komi }
    }

    pub fn position(&self) -> Position {
        let mut position = self.start.clone();
        // The capture was played in a game.
        _ = self.ko_capture.map(|point| position.play(point));
        position
    }
}

pub struct Questions {
    full_sized: Vec<Game>,
    small: Vec<Game>,
}

impl Questions {
    pub fn new(games: impl Iterator<Item = Game>) -> Result<Self> {
        let (full_sized, small): (Vec<_>, Vec<_>) =
            games.partition(|game| game.size() == Size::STANDARD);
        ensure!(!full_sized.is_empty() && !small.is_empty(), "give large and small games");
        Ok(Self { full_sized, small })
    }

    pub fn any_game(&self, random: &mut Random) -> &Game {
        let games = if random.percent(85) { &self.full_sized } else { &self.small };
        &games[random.below(games.len())]
    }

    /// A position with no side longer than `side`, unless the draw was unlucky.
    pub fn draw(&self, side: usize, random: &mut Random) -> Option<Question> {
        let is_full_sized = side == Size::STANDARD.width();
        let games = if side > 9 || random.percent(25) { &self.full_sized } else { &self.small };
        let game = &games[random.below(games.len())];
        let question = match random.below(200) {
            0 => with_handicap(Size::square(side).ok()?, random)?,
            1..8 if game.size().width() <= side => with_moves_dropped(game, random),
            8..40 => with_stray_moves(game, random)?,
            _ => as_played(game, random.below(game.move_count() + 1))?,
        };
        let shortest = if side > 9 { 10 } else { SHORTEST_SIDE };
        let question = match question.start.board().size().width() > side {
            true => cut(&question, shortest..side + 1, random)?,
            // Boards between 13 and 19 lines are rare, but must be served too.
            false if is_full_sized && random.percent(3) => cut(&question, 14..side + 1, random)?,
            false => question,
        };
        let is_legal = all_have_liberties(question.start.board());
        (is_legal && question.komi.abs() <= LARGEST_KOMI).then_some(question)
    }
}

/// The position after so many moves. Prisoners are handed over as komi.
fn as_played(game: &Game, moves: usize) -> Option<Question> {
    let mut game = game.clone();
    while game.move_count() > moves {
        game.undo_move()?;
    }
    let is_ko = game.position().ko().is_some();
    let ko_capture = is_ko.then(|| game.undo_move()?.1.point()).flatten();
    let taken = |captor| game.prisoners_taken_by(captor) as f32;
    let komi = (2.0 * game.komi().to_f64() as f32).round() / 2.0;
    let komi = komi + taken(Color::White) - taken(Color::Black);
    let question = Question::new(game.board().clone(), game.to_move(), komi);
    ko_capture
        .is_none_or(|point| question.start.is_legal(point))
        .then_some(Question { ko_capture, ..question })
}

/// A pass, or a few random moves near the last one, as a reader would try them.
fn with_stray_moves(game: &Game, random: &mut Random) -> Option<Question> {
    let moves = 1 + random.below(game.move_count());
    let played = as_played(game, moves)?;
    let (size, mut position) = (game.size(), played.start);
    let mut near = PointSet::from_iter([game.moves().nth(moves - 1)?.1.point()?]);
    for _ in 0..3 {
        near |= size.surroundings(&near);
    }
    let strays = random.below(3);
    for _ in 0..strays {
        let points = position.legal_points() & &near;
        position.play(points.iter().nth(random.below(points.len()))?).ok()?;
    }
    if strays == 0 {
        position.play(Move::Pass).ok()?;
    }
    Some(Question::new(position.board().clone(), position.to_move(), played.komi))
}

/// Handicap stones alone, or the empty board.
fn with_handicap(size: Size, random: &mut Random) -> Option<Question> {
    let Ok(stones) = size.fixed_handicap(random.below(10)) else {
        return Some(Question::new(Board::new(size), Color::Black, USUAL_KOMI));
    };
    let board = Board::from_stones(size, stones.iter().map(|point| (point, Color::Black))).ok()?;
    Some(Question::new(board, Color::White, 0.5))
}

/// An opening in which White has missed some turns. Real handicap games are too much alike.
fn with_moves_dropped(game: &Game, random: &mut Random) -> Question {
    let (mut position, percent) = (game.start().clone(), random.below(70));
    for (color, play) in game.moves().take(random.below(OPENING_MOVES)) {
        if color == Color::Black || !random.percent(percent) {
            // A move that has become illegal is dropped too.
            _ = position.play_as(color, play);
        }
    }
    Question::new(position.board().clone(), Color::ALL[random.below(2)], USUAL_KOMI)
}

/// A window of a position is a board of another size, full of groups that have lost their eyes.
fn cut(question: &Question, sides: Range<usize>, random: &mut Random) -> Option<Question> {
    let board = window(question.start.board(), sides, random)?;
    Some(Question::new(board, question.start.to_move(), USUAL_KOMI))
}
