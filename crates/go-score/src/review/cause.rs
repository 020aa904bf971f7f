//! Asks the readers what a mistake was about.

use go_core::{Chain, Color, Game, Move, Point, PointSet, Position};

use super::after;
use super::mistake::{Mistake, are_close};
use super::moment::{Kind, Moment};
use crate::read::{Attempt, Basis, Ladder, Outcome, Reader, Reading};
use crate::shape::connection::largest_chain;

const READING_EFFORT: usize = 24_000;
const CHAIN_EFFORT: usize = 2_000;
/// A chain with more liberties is a question of life and death, not of capture.
const FEW_LIBERTIES: usize = 3;
/// Fewer stones are told of only as captured or saved.
const SMALLEST_GROUP: usize = 3;
/// A shorter chase is no ladder to speak of.
const SHORTEST_LADDER: usize = 5;
/// A reader's line is cut to this many moves.
const LONGEST_LINE: usize = 9;

type Line = Vec<(Color, Move)>;

/// `None` if reading shows that the network's reason for it is false.
pub(super) fn find(game: &Game, mistake: &Mistake) -> Option<Moment> {
    let Mistake { number, color, played, better, cost, .. } = *mistake;
    let before = after(game, number - 1);
    let is_close = are_close(played, better);
    let judged = Moment {
        number,
        color,
        played,
        better,
        cost,
        kind: if is_close { Kind::WrongPoint } else { Kind::SmallMove },
        basis: Basis::Guess,
        stones: mistake.stones.clone(),
        owner: mistake.stones.first().and_then(|stone| before.board().get(stone)).unwrap_or(color),
        line: local_part(&mistake.line),
        refutation: mistake.refutation.clone(),
        repeats: mistake.repeats.clone(),
        captured_at: None,
    };
    let fork = Fork::new(&before, &judged);
    let read = fork.as_ref().and_then(|fork| {
        let next = game.moves().nth(number + 1).and_then(|(_, play)| play.point());
        fork.ran_in_ladder().or_else(|| fork.broken_ladder(next?)).or_else(|| fork.fate())
    });
    if read.is_none() && fork.is_some_and(|fork| fork.lives_either_way()) {
        return None;
    }
    let mut moment = read.unwrap_or_else(|| match is_near(better, &judged.stones) {
        true => judged,
        false => Moment { stones: PointSet::new(), ..judged },
    });
    moment.line = legal_part(before.clone(), &moment.line);
    moment.refutation = legal_part(after(game, number), &moment.refutation);
    moment.captured_at = main_stone(&moment.stones).and_then(|stone| {
        let is_gone =
            |&moves: &usize| game.board_after(moves).is_some_and(|it| it.get(stone).is_none());
        let is_capture =
            |moves: &usize| game.moves().nth(moves - 1).is_some_and(|it| it.0 != moment.owner);
        (number..=game.move_count()).find(is_gone).filter(is_capture)
    });
    Some(moment)
}

/// The two ways that the game could go.
struct Fork<'a> {
    before: &'a Game,
    judged: &'a Moment,
    played: Position,
}

impl<'a> Fork<'a> {
    fn new(before: &'a Game, judged: &'a Moment) -> Option<Self> {
        Some(Self { before, judged, played: then(before, judged.played)? })
    }

    /// The move extends a chain from atari, and the ladder goes on to capture it.
    fn ran_in_ladder(&self) -> Option<Moment> {
        let (color, point) = (self.judged.color, self.judged.played.point()?);
        let runner = self.neighbors(point, color).find(|it| it.atari_point() == Some(point))?;
        let ladder = Ladder::read(&self.played, point, color.opponent())?;
        let turns = [color.opponent(), color].into_iter().cycle();
        (ladder.moves().len() >= SHORTEST_LADDER).then(|| Moment {
            kind: Kind::RanInLadder,
            basis: Basis::Read,
            stones: runner.stones(),
            owner: color,
            refutation: turns.zip(ladder.moves().iter().map(|&point| point.into())).collect(),
            ..self.judged.clone()
        })
    }

    /// The move is an atari, and so is the player's `next` one, but the stones get away.
    fn broken_ladder(&self, next: Point) -> Option<Moment> {
        let (owner, point) = (self.judged.color.opponent(), self.judged.played.point()?);
        let is_chased = |chain: &Chain<'_>| {
            let run = || {
                let stone = chain.stones().first()?;
                let way_out = self.played.board().chain_at(stone)?.atari_point()?;
                let liberties = self.played.board().prospect(owner, way_out)?.liberties();
                let escapes = Ladder::read(&self.played, stone, owner).is_none();
                Some(liberties.len() == 2 && liberties.contains(next) && escapes)
            };
            run() == Some(true)
        };
        let stones = self.neighbors(point, owner).find(is_chased)?.stones();
        let reader = Reader::new(self.before.rules()).with_effort(CHAIN_EFFORT);
        let escape = reader.chain(&self.played, stones.first()?).ok()?.defence;
        (escape.outcome == Outcome::Success && escape.is_read()).then(|| Moment {
            kind: Kind::BrokenLadder,
            basis: Basis::Read,
            stones,
            owner,
            refutation: shown(&escape).unwrap_or_else(|| self.judged.refutation.clone()),
            ..self.judged.clone()
        })
    }

    /// The opponent fails after the better move, or else after the reader's own, and succeeds after the one that was played.
    fn fate(&self) -> Option<Moment> {
        let stone = main_stone(&self.judged.stones)?;
        let (chain, rules) = (self.before.board().chain_at(stone)?, self.before.rules());
        let is_own = chain.color() == self.judged.color;
        let of_chain = || {
            let reader = Reader::new(rules).with_effort(CHAIN_EFFORT);
            let kind = if is_own { Kind::StonesLost } else { Kind::CaptureMissed };
            let moment =
                self.contrast(kind, stone, |position| reader.chain(position, stone).ok())?;
            (moment.basis > Basis::Guess).then(|| Moment { stones: chain.stones(), ..moment })
        };
        let of_group = || {
            let reader = Reader::new(rules).with_effort(READING_EFFORT);
            let kind = if is_own { Kind::GroupLost } else { Kind::KillMissed };
            self.contrast(kind, stone, |position| reader.clone().group(position, stone).ok())
        };
        let is_group = self.judged.stones.len() >= SMALLEST_GROUP;
        let as_chain = || (chain.liberty_count() <= FEW_LIBERTIES).then(of_chain).flatten();
        // Stones that enclose something live or die by their eyes.
        let encloses = Reader::new(rules).with_effort(0).chain(self.before.position(), stone);
        match is_group && encloses.is_ok_and(|reading| !reading.eyes.is_empty()) {
            true => of_group().or_else(as_chain),
            false => as_chain().or_else(|| is_group.then(of_group).flatten()),
        }
    }

    /// Whether the stones are read to live after the move that was thought to endanger them.
    fn lives_either_way(&self) -> bool {
        let Moment { color, owner, played, better, ref stones, .. } = *self.judged;
        let reader = Reader::new(self.before.rules()).with_effort(READING_EFFORT);
        let lives = || {
            let position = then(self.before, if owner == color { played } else { better })?;
            let reading = reader.group(&position, main_stone(stones)?).ok()?;
            // A reading is about the largest chain of the group.
            let are_read =
                reading.given_up.is_none() && stones.contains(main_stone(&reading.stones)?);
            let attempt = reading.attempt_by(color.opponent());
            let good = if owner == color { Outcome::Fail } else { Outcome::Success };
            Some(attempt.outcome == good && attempt.is_read() && are_read)
        };
        lives() == Some(true)
    }

    fn contrast(
        &self,
        kind: Kind,
        stone: Point,
        read: impl Fn(&Position) -> Option<Reading>,
    ) -> Option<Moment> {
        let Moment { color, better, .. } = *self.judged;
        let reply = |position: &Position| match position.board().get(stone) {
            // The better move captures them at once.
            None => Some(Attempt::bare(Outcome::Fail, Basis::Read)),
            Some(_) => Some(read(position)?.attempt_by(color.opponent()).clone()),
        };
        let punished = reply(&self.played).filter(|it| it.outcome == Outcome::Success)?;
        let works = |play: Move| {
            let resisted = reply(&then(self.before, play)?)?;
            (resisted.outcome == Outcome::Fail).then_some((play, resisted))
        };
        let by_key = || {
            let key = read(self.before.position())?.attempt_by(color).key_move()?;
            works(key.into())
        };
        let (better, resisted) = match is_near(better, &self.judged.stones) {
            true => works(better).or_else(by_key)?,
            false => by_key().or_else(|| works(better))?,
        };
        let basis = match punished.basis.min(resisted.basis) {
            Basis::IfWallsStand => Basis::Read,
            basis => basis,
        };
        let line = shown(&resisted)
            .filter(|_| is_near(better, &self.judged.stones))
            .map(|rest| [vec![(color, better)], rest].concat());
        // A line of the search for the lead need not show what is claimed of the stones.
        let line = line.unwrap_or_else(|| vec![(color, better)]);
        let refutation = shown(&punished).unwrap_or_default();
        Some(Moment { kind, basis, better, line, refutation, ..self.judged.clone() })
    }

    /// The chains of one colour beside a point, before the move.
    fn neighbors(&self, point: Point, color: Color) -> impl Iterator<Item = Chain<'a>> + use<'a> {
        let board = self.before.board();
        let chains = board.size().neighbors(point).filter_map(|next| board.chain_at(next));
        chains.filter(move |chain| chain.color() == color)
    }
}

/// The position after a move, if it is legal.
fn then(game: &Game, play: Move) -> Option<Position> {
    let mut later = game.clone();
    later.play(play).ok().map(|_| later.position().clone())
}

pub(super) fn is_near(play: Move, stones: &PointSet) -> bool {
    stones.iter().any(|stone| are_close(play, stone.into()))
}

/// As far as play stays in one place.
fn local_part(line: &[(Color, Move)]) -> Line {
    let near = line.windows(2).take_while(|pair| are_close(pair[0].1, pair[1].1)).count();
    line.iter().copied().take(1 + near).collect()
}

/// A stone of the largest chain.
pub(super) fn main_stone(stones: &PointSet) -> Option<Point> {
    largest_chain(stones)?.first()
}

/// `None` if it has no line.
fn shown(attempt: &Attempt) -> Option<Line> {
    let stones = attempt.line().iter().copied().take_while(|&(_, play)| play != Move::Pass);
    Some(stones.take(LONGEST_LINE).collect()).filter(|line: &Line| !line.is_empty())
}

/// The readers and the search know only simple ko.
fn legal_part(mut game: Game, line: &[(Color, Move)]) -> Line {
    game.resume();
    line.iter().copied().take_while(|&(color, play)| game.play_as(color, play).is_ok()).collect()
}
