//! What a problem of life and death asks for, and whether a move gets it.

use go_core::{Board, Color, Game, Move, Point};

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
    reader: Reader<'static>,
    player: Color,
    reading: Reading,
    start: Board,
    moves_before: usize,
}

/// What becomes of the group. A better fate for its owner compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Dies,
    Ko,
    Seki,
    Lives,
}

impl Fate {
    fn after(mover: Color, reading: &Reading) -> Self {
        let attempt = reading.attempt_by(mover);
        match (attempt.outcome(), mover == reading.color()) {
            (Outcome::Ko, _) => Self::Ko,
            (Outcome::Success, false) | (Outcome::Fail, true) => Self::Dies,
            _ if attempt.is_seki() => Self::Seki,
            _ => Self::Lives,
        }
    }
}

/// What the moves so far come to, from a [`Goal`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// `None` if the game holds no answer to this problem.
    fate: Option<Fate>,
    is_right: bool,
    basis: Basis,
    line: Vec<(Color, Move)>,
}

impl Goal {
    /// For the first of the [groups at stake](Reader::groups_at_stake) whose fate the next move
    /// decides, if there is one. A game with no moves is also tried as a [problem](Reader::problem).
    pub fn find(game: &Game) -> Option<Self> {
        let (reader, position) = (Reader::new(game.rules()), game.position());
        let mut at_stake = reader.groups_at_stake(position);
        if at_stake.is_empty() && game.move_count() == 0 {
            at_stake.extend(reader.problem(position, None));
        }
        at_stake.into_iter().find_map(|reading| Self::new(reader.clone(), game, reading))
    }

    /// For the group with this stone. `None` unless the next move decides its fate.
    pub fn of_group(game: &Game, stone: Point) -> Option<Self> {
        let reader = Reader::new(game.rules());
        let reading = reader.group(game.position(), stone).ok()?;
        Self::new(reader, game, reading)
    }

    /// For a group that was read in the game's position. `None` unless the next move decides its fate.
    /// The `reader` judges the answers, so its effort holds, and it can be stopped.
    pub fn new(reader: Reader<'static>, game: &Game, reading: Reading) -> Option<Self> {
        let (player, start, moves_before) =
            (game.to_move(), game.board().clone(), game.move_count());
        reading.attempt_by(player).key_move()?;
        Some(Self { reader, player, reading, start, moves_before })
    }

    /// The reader's own answer, from the player's first move on.
    pub fn solution(&self) -> Judgement {
        self.judgement(self.player, &self.reading)
    }

    /// Judges the game that the goal was made from, played on to just after a move of the player's.
    /// Any other game is not right, and has no line.
    pub fn judge(&self, game: &Game) -> Judgement {
        let played: Vec<(Color, Move)> = game.moves().skip(self.moves_before).collect();
        if played.is_empty() || game.board_after(self.moves_before).as_ref() != Some(&self.start) {
            return Judgement {
                fate: None,
                is_right: false,
                basis: Basis::Guess,
                line: Vec::new(),
            };
        }
        let solution = self.solution();
        if let Some(rest) = solution.line.strip_prefix(&played[..]) {
            return Judgement { line: rest.to_vec(), ..solution };
        }
        match self.read(game) {
            Some(reading) => self.judgement(game.to_move(), &reading),
            // The group has been captured.
            None => {
                let is_right = !self.is_to_live();
                Judgement { fate: Some(Fate::Dies), is_right, basis: Basis::Read, line: Vec::new() }
            }
        }
    }

    /// After a move that was judged right, the opponent's best try, if the player must answer it.
    /// With none, the problem is solved.
    pub fn resistance(&self, game: &Game, judgement: &Judgement) -> Option<(Color, Move)> {
        let is_won = judgement.is_right && judgement.fate != Some(Fate::Ko);
        let &(color, play) = judgement.line.first().filter(|_| is_won)?;
        let mut tried = game.clone();
        tried.play_as(color, play).ok()?;
        let answer = self.read(&tried)?.attempt_by(self.player).key_move();
        answer.map(|_| (color, play))
    }

    /// What a judgement means, as in "Black's group at A2 lives". `name` writes a point as the
    /// reader knows it.
    pub fn explain(&self, judgement: &Judgement, name: impl Fn(Point) -> String) -> String {
        let fate = match judgement.fate {
            None => "has had no answer in this game",
            Some(Fate::Dies) => "dies",
            Some(Fate::Ko) => "hangs on a ko",
            Some(Fate::Seki) => "lives only in seki",
            Some(Fate::Lives) => "lives",
        };
        format!("{}'s group at {} {fate}", self.reading.color(), name(self.reading.target))
    }

    fn is_to_live(&self) -> bool {
        self.reading.color() == self.player
    }

    /// Of a position in which `mover` is on turn. It is no surer than the goal itself.
    fn judgement(&self, mover: Color, reading: &Reading) -> Judgement {
        let (fate, best) = (Fate::after(mover, reading), Fate::after(self.player, &self.reading));
        let is_right = if self.is_to_live() { fate >= best } else { fate <= best };
        let attempt = reading.attempt_by(mover);
        let basis = attempt.basis().min(self.reading.attempt_by(self.player).basis());
        // A certificate does not tell a seki from two eyes.
        let counts_eyes = fate == Fate::Seki || (self.is_to_live() && fate != Fate::Dies);
        let basis = if counts_eyes { basis.min(Basis::Read) } else { basis };
        Judgement { fate: Some(fate), is_right, basis, line: stones_of(attempt) }
    }

    /// The group goes with its largest chain, since a good line may give up a few stones.
    fn read(&self, game: &Game) -> Option<Reading> {
        let left = self.reading.stones() & game.board().stones(self.reading.color());
        let size = |&stone: &Point| game.board().chain_at(stone).map(|chain| chain.stone_count());
        self.reader.group(game.position(), left.iter().max_by_key(size)?).ok()
    }
}

impl Judgement {
    /// Whether the player still gets the best there was. A ko is wrong where there was better, and so
    /// is a seki where two eyes could be made.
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
