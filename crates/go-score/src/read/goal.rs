//! What a problem of life and death asks for, and whether a move gets it.

use go_core::{Color, Game, Move, Point};

use super::reader::Reader;
use super::reading::Reading;
use crate::tactics::attempt::{Attempt, Basis, Outcome};

/// The group at stake in a problem, and the best that the player to move can do about it. It judges
/// any answer by reading, so a problem needs no tree of solutions.
///
/// ```
/// use go_core::{Color, Game, Point, Position, Rules};
/// use go_score::read::Goal;
///
/// let board = ". . . X O . .
///              X X X X O . .
///              O O O O O . .
///              . . . . . . .
///              . . . . . . .".parse()?;
/// let mut game = Game::from_position(Position::from_board(board, Color::Black), Rules::JAPANESE);
/// let goal = Goal::of_group(&game, Point::new(3, 0)?).unwrap();
///
/// game.play(Point::new(0, 0)?)?;
/// assert!(!goal.judge(&game).is_right());
///
/// game.undo_move();
/// game.play(Point::new(1, 0)?)?;
/// let judgement = goal.judge(&game);
/// assert!(judgement.is_right());
/// assert_eq!(goal.resistance(&game, &judgement), None); // Solved.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Goal {
    player: Color,
    reading: Reading,
    moves_before: usize,
}

/// What the moves so far come to, from a [`Goal`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// For the player.
    outcome: Outcome,
    is_right: bool,
    basis: Basis,
    line: Vec<(Color, Move)>,
}

impl Goal {
    /// For the first of the [groups at stake](Reader::groups_at_stake) whose fate the next move
    /// decides, if there is one.
    pub fn find(game: &Game) -> Option<Self> {
        let at_stake = Reader::new(game.rules()).groups_at_stake(game.position());
        at_stake.into_iter().find_map(|reading| Self::new(game, reading))
    }

    /// For the group with this stone. `None` unless the next move decides its fate.
    pub fn of_group(game: &Game, stone: Point) -> Option<Self> {
        Self::new(game, Reader::new(game.rules()).group(game.position(), stone).ok()?)
    }

    fn new(game: &Game, reading: Reading) -> Option<Self> {
        let goal = Self { player: game.to_move(), reading, moves_before: game.move_count() };
        goal.best().key_move().map(|_| goal)
    }

    /// The reader's own answer, from the player's first move on.
    pub fn solution(&self) -> Judgement {
        let best = self.best();
        self.judgement(best.outcome(), best.basis(), stones_of(best))
    }

    /// Judges the game that the goal was made from, played on to just after a move of the player's.
    pub fn judge(&self, game: &Game) -> Judgement {
        let played: Vec<(Color, Move)> = game.moves().skip(self.moves_before).collect();
        let solution = self.solution();
        if let Some(rest) = solution.line.strip_prefix(&played[..]) {
            return Judgement { line: rest.to_vec(), ..solution };
        }
        let Some(reading) = self.read(game) else {
            // The group has been captured.
            let outcome = if self.is_to_live() { Outcome::Fail } else { Outcome::Success };
            return self.judgement(outcome, Basis::Read, Vec::new());
        };
        let reply = reading.attempt_by(self.player.opponent());
        let outcome = match reply.outcome() {
            Outcome::Fail => Outcome::Success,
            Outcome::Success => Outcome::Fail,
            Outcome::Ko => Outcome::Ko,
        };
        self.judgement(outcome, reply.basis(), stones_of(reply))
    }

    /// After a move that was judged right, the opponent's best try, if the player must answer it.
    /// With none, the problem is solved.
    pub fn resistance(&self, game: &Game, judgement: &Judgement) -> Option<(Color, Move)> {
        let &(color, play) =
            judgement.line.first().filter(|_| judgement.outcome == Outcome::Success)?;
        let mut tried = game.clone();
        tried.play_as(color, play).ok()?;
        let answer = self.read(&tried)?.attempt_by(self.player).key_move();
        answer.map(|_| (color, play))
    }

    /// What a judgement means, as in "Black's group at A2 lives". `name` writes a point as the
    /// reader knows it.
    pub fn explain(&self, judgement: &Judgement, name: impl Fn(Point) -> String) -> String {
        let fate = match (judgement.outcome, self.is_to_live()) {
            (Outcome::Ko, _) => "hangs on a ko",
            (Outcome::Success, true) | (Outcome::Fail, false) => "lives",
            (Outcome::Success, false) | (Outcome::Fail, true) => "dies",
        };
        let place = self.reading.stones().first().map(name).unwrap_or_default();
        format!("{}'s group at {place} {fate}", self.reading.color())
    }

    fn best(&self) -> &Attempt {
        self.reading.attempt_by(self.player)
    }

    fn is_to_live(&self) -> bool {
        self.reading.color() == self.player
    }

    fn judgement(&self, outcome: Outcome, basis: Basis, line: Vec<(Color, Move)>) -> Judgement {
        Judgement { outcome, is_right: outcome >= self.best().outcome(), basis, line }
    }

    /// The group goes with its largest chain, since a good line may give up a few stones.
    fn read(&self, game: &Game) -> Option<Reading> {
        let left = self.reading.stones() & game.board().stones(self.reading.color());
        let size = |&stone: &Point| game.board().chain_at(stone).map(|chain| chain.stone_count());
        Reader::new(game.rules()).group(game.position(), left.iter().max_by_key(size)?).ok()
    }
}

impl Judgement {
    /// Whether the player still gets the best there was. A ko is wrong where there was better.
    pub const fn is_right(&self) -> bool {
        self.is_right
    }

    /// How far it can be trusted.
    pub const fn basis(&self) -> Basis {
        self.basis
    }

    /// How play goes on: the refutation of a wrong move, or the best try against a right one.
    pub fn line(&self) -> &[(Color, Move)] {
        &self.line
    }
}

/// Its line as far as the first pass. The rest only shows how the stones come off.
fn stones_of(attempt: &Attempt) -> Vec<(Color, Move)> {
    attempt.line().iter().copied().take_while(|&(_, play)| play != Move::Pass).collect()
}
