//! A reading in sentences, for someone who has just learnt the rules.

use std::fmt;

use go_core::{Color, Game, Move, Point, PointSet};

use super::reading::{Reading, Status};
use crate::tactics::attempt::{Basis, Outcome};
use crate::words::{Names, counted};

/// More liberties than this are counted, but not named.
const MOST_NAMED: usize = 8;

/// What a [`Reader`](super::Reader) was asked. It prints as `group` or `chain`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// Whether a [group](super::Reader::group) lives.
    Group,
    /// Whether a [chain](super::Reader::chain) can be captured outright.
    Chain,
}

impl fmt::Display for Question {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Group => "group",
            Self::Chain => "chain",
        })
    }
}

/// A reading in English, to go beside a board on which its stones are marked, its
/// [walls](Reading::walls) have squares, and its [labels](Self::labels) are drawn. The wording may change.
///
/// ```
/// use go_core::{Color, Game, Point, Position, Rules};
/// use go_score::read::{Question, Reader};
///
/// let board = ". . . X O . .
///              X X X X O . .
///              O O O O O . .
///              . . . . . . .
///              . . . . . . .".parse()?;
/// let game = Game::from_position(Position::from_board(board, Color::White), Rules::JAPANESE);
/// let reading = Reader::new(game.rules()).group(game.position(), Point::new(3, 0)?)?;
///
/// let name = |point: Point| format!("{}-{}", point.column() + 1, point.row() + 1);
/// let words = reading.explain(Question::Group, &game, name);
/// assert_eq!(words.verdict(), "Black's group at 4-1 is unsettled: the next move decides.");
/// assert!(words.details().concat().contains("If White moves first, 2-1 kills it (proved)."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Explanation<'a> {
    reading: &'a Reading,
    question: Question,
    game: &'a Game,
    names: Names<'a>,
}

impl Reading {
    /// Puts it into words. `game` is at the position that was read, and `name` writes a point as the
    /// reader knows it, such as `Q16`.
    pub fn explain<'a>(
        &'a self,
        question: Question,
        game: &'a Game,
        name: impl Fn(Point) -> String + 'a,
    ) -> Explanation<'a> {
        Explanation { reading: self, question, game, names: Names::new(name) }
    }
}

impl Explanation<'_> {
    /// The fate of the stones, in one sentence.
    pub fn verdict(&self) -> String {
        let (reading, question) = (self.reading, self.question);
        let place = self.names.of(reading.target);
        let state = match (reading.status(), question) {
            (Status::Alive, Question::Group) => "alive",
            (Status::Dead, Question::Group) => "dead",
            (Status::Alive, Question::Chain) => "safe from a direct capture",
            (Status::Dead, Question::Chain) => "lost",
            (Status::Seki, _) => "alive in seki",
            (Status::Ko, _) => "at stake in a ko",
            (Status::Unsettled, _) => "unsettled: the next move decides",
        };
        let doubt = if reading.basis() > Basis::Guess { "" } else { "probably " };
        format!("{}'s {question} at {place} is {doubt}{state}.", reading.color())
    }

    /// The stones and what each side can do, in one line for a list of groups.
    pub fn summary(&self) -> String {
        let (reading, to_move) = (self.reading, self.game.to_move());
        let place = self.names.of(reading.target);
        let [first, second] = [to_move, to_move.opponent()].map(|mover| {
            let attempt = reading.attempt_by(mover);
            let key = attempt.key_move().map(|point| format!(" at {}", self.names.of(point)));
            let result = match attempt.outcome() {
                Outcome::Success => self.aim(mover),
                Outcome::Ko => "gets a ko",
                Outcome::Fail => "fails",
            };
            format!("{mover} {result}{} ({})", key.unwrap_or_default(), attempt.basis())
        });
        let stones = counted(reading.stones().len(), "stone");
        format!("{}'s {stones} at {place}: {first}; {second}.", reading.color())
    }

    /// Their liberties and eyes, and what happens with each side moving first.
    pub fn details(&self) -> Vec<String> {
        let mut lines = vec![self.liberties()];
        match self.question {
            Question::Group => lines.extend(self.eyes()),
            Question::Chain => lines.push(
                "Liberties are shown as a. With five, a chain counts as having escaped.".to_owned(),
            ),
        }
        if self.reading.has_room_to_run && !self.reading.attack().is_read() {
            lines.push(
                "It has room to run, so it was not read out, and this is a guess.".to_owned(),
            );
            return lines;
        }
        let to_move = self.game.to_move();
        lines.push(format!("{} {}", self.turn(), self.attempt(to_move)));
        lines.push(self.attempt(to_move.opponent()));
        lines.extend(self.walls());
        lines.extend(self.stones_at_risk());
        lines
    }

    /// The empty points that the details speak of, each with its letter: `a` for a liberty, `e` for
    /// an eye and `f` for a false eye.
    pub fn labels(&self) -> impl Iterator<Item = (Point, char)> {
        let (eyes, false_eyes) = (self.reading.eyes(), self.reading.false_eyes());
        let points: PointSet = self.reading.liberties() | eyes | false_eyes;
        (points & self.game.board().empty_points()).into_iter().map(|point| match point {
            _ if false_eyes.contains(point) => (point, 'f'),
            _ if eyes.contains(point) => (point, 'e'),
            _ => (point, 'a'),
        })
    }

    /// A caption for the [line](super::Attempt::line) in which `mover` moves first.
    pub fn caption(&self, mover: Color) -> String {
        let attempt = self.reading.attempt_by(mover);
        let ending = match attempt.outcome() {
            Outcome::Success if self.is_safe() => "lives",
            Outcome::Success => self.aim(mover),
            Outcome::Ko => "gets a ko",
            Outcome::Fail => "tries in vain",
        };
        let doubt = if attempt.is_read() { "" } else { "probably " };
        format!("{mover} moves first and {doubt}{ending}.")
    }

    fn liberties(&self) -> String {
        let liberties = self.reading.liberties();
        let names = self.names.list(liberties);
        let room = match liberties.len() {
            0 => "no liberty".to_owned(),
            1 => format!("is in atari: its last liberty is {names}"),
            count @ 2..=MOST_NAMED => format!("{count} liberties: {names}"),
            count => format!("{count} liberties"),
        };
        format!("It has {} (marked) and {room}.", counted(self.reading.stones().len(), "stone"))
    }

    fn eyes(&self) -> Vec<String> {
        let eyes = match self.reading.eyes().regions().count() {
            0 => "no eye".to_owned(),
            count => format!("{} (e)", counted(count, "eye space")),
        };
        let mut lines = vec![format!(
            "So far it encloses {eyes}; its other liberties are shown as a. Two separate eyes make \
             a group safe."
        )];
        if !self.reading.false_eyes().is_empty() {
            lines.push(format!(
                "False eyes (f) do not count, as the stones around them are not safely joined: {}.",
                self.names.list(self.reading.false_eyes())
            ));
        }
        lines
    }

    fn turn(&self) -> String {
        let to_move = self.game.to_move();
        match self.game.last_move() {
            Some((color, Move::Place(point))) => {
                format!("After {color} {}, it is {to_move}'s turn.", self.names.of(point))
            }
            _ => format!("It is {to_move}'s turn."),
        }
    }

    /// What happens if `mover` moves first.
    fn attempt(&self, mover: Color) -> String {
        let (attempt, aim) = (self.reading.attempt_by(mover), self.aim(mover));
        let key_move = attempt.key_move().map(|point| self.names.of(point));
        let ko = "a ko, and whoever wins the ko decides its fate";
        let result = match (attempt.outcome(), key_move) {
            (Outcome::Success, Some(key)) if self.is_safe() => {
                format!("it lives, and {key} is a good move")
            }
            (Outcome::Success, Some(key)) => format!("{key} {aim}"),
            (Outcome::Success, None) => "no move is needed".to_owned(),
            (Outcome::Ko, Some(key)) => format!("{key} leads to {ko}"),
            (Outcome::Ko, None) => format!("it comes to {ko}"),
            (Outcome::Fail, _) if attempt.is_read() => format!("no move {aim}"),
            (Outcome::Fail, _) => format!("no move was found that {aim}"),
        };
        let mut words = format!("If {mover} moves first, {result} ({}).", attempt.basis());
        if attempt.is_seki() {
            // A certificate does not tell a seki from two eyes.
            let doubt = if attempt.basis() > Basis::Read { " (read out)" } else { "" };
            words += &format!(
                " It then lives in seki{doubt}: neither side can fill the shared liberties without \
                 being captured."
            );
        }
        words
    }

    fn walls(&self) -> Option<String> {
        let walls = Some(self.reading.walls()).filter(|walls| !walls.is_empty())?;
        Some(format!("The walls (squares) must not be captured: {}.", self.names.list(&walls)))
    }

    /// A proof is about one chain, and a group may live without some of its others.
    fn stones_at_risk(&self) -> Option<String> {
        let Reading { stones, target, given_up, .. } = self.reading;
        let chain = |stone: Point| stones.region_at(stone);
        let unsaved = self.reading.survivor().filter(|&stone| !chain(stone).contains(*target));
        if let Some(stone) = given_up.or(unsaved.map(|_| *target)) {
            let saved = self.reading.survivor().map(|stone| self.names.of(stone));
            let saved = saved.map(|name| format!(" What is proved is that {name} lives."));
            let name = self.names.of(stone);
            return Some(format!(
                "To live, it may have to give up the chain at {name}.{}",
                saved.unwrap_or_default()
            ));
        }
        let proof = self.reading.certificates().next().filter(|_| chain(*target) != *stones)?;
        Some(format!("The proof is about the chain at {}.", self.names.of(proof.target)))
    }

    fn aim(&self, mover: Color) -> &'static str {
        match self.question {
            _ if mover == self.reading.color() => "saves it",
            Question::Group => "kills it",
            Question::Chain => "captures it",
        }
    }

    fn is_safe(&self) -> bool {
        self.reading.attack().outcome() == Outcome::Fail
    }
}
