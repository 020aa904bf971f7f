//! Someone to play against.

use go_core::{Color, Game, Move, Point, PointSet};

use crate::estimate::Estimate;
use crate::finish::Finishing;
use crate::mark::Marks;
use crate::model::forecast::Forecast;
use crate::model::lead::{Lead, POINTS_PER_RATING};
use crate::model::lookahead::{Branch, Lookahead};
use crate::read::Reader;
use crate::shape::benson::Benson;
use crate::tactics::hash::mix;
use crate::tactics::ladder::is_self_atari;

/// The positions that it looks at for a move, times the points of the board, and the most of them.
const EFFORT: usize = 24_000;
const MOST_POSITIONS: usize = 300;
const READING_EFFORT: usize = 6_000;
/// It picks any move that seems to lose no more points than this, and was tried a fifth as often as the best.
const LEEWAY: f32 = 0.4;
const LEAST_SHARE: f32 = 0.2;
/// In the first moves, it takes a wider choice.
const OPENING_MOVES: usize = 6;
const OPENING_LEEWAY: f32 = 1.5;
/// It resigns when it would lose by so many points, even with half of all that is undecided.
const HOPELESS: f64 = 15.0;
/// Below these prospects, out of 100, stones are taken for dead.
const DOOMED: i32 = -50;

/// A player that needs no engine, for any board and rules. It looks ahead with the built-in network,
/// and tries what the [reader](crate::read) finds. A move takes a fraction of a second.
///
/// ```
/// use go_core::{Game, Rules, Size, Status};
/// use go_score::Player;
///
/// let (mut game, player) = (Game::new(Size::square(5)?, Rules::CHINESE), Player::new(1));
/// while game.status() == Status::Playing {
///     match player.choose(&game) {
///         Some(play) => _ = game.play(play)?,
///         None => game.resign(game.to_move())?,
///     }
/// }
/// assert!(game.move_count() > 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    seed: u64,
    slack: u8,
}

impl Player {
    /// The seed picks among moves that seem equally good. One seed gives one game, on every machine.
    pub const fn new(seed: u64) -> Self {
        Self { seed, slack: 0 }
    }

    /// Plays gently, for a beginner: any likely move that is better than a pass, and seems to lose no
    /// more than so many points. With 0 it does its best.
    #[must_use]
    pub const fn with_slack(self, points: u8) -> Self {
        Self { slack: points, ..self }
    }

    /// A legal move for the player on turn, or `None` to resign.
    pub fn choose(&self, game: &Game) -> Option<Move> {
        let _span = tracing::debug_span!("choose").entered();
        let (position, points) = (game.position(), sensible_points(game));
        let mut search = Lookahead::new(position.clone(), Lead::new(position));
        let reader = Reader::new(game.rules()).with_effort(READING_EFFORT);
        for reading in reader.groups_at_stake(position) {
            let key = reading.attempt_by(game.to_move()).key_move();
            key.into_iter().for_each(|point| search.hint(point.into()));
        }
        search.hint(Move::Pass);
        search.retain_first_moves(|play| play.point().is_none_or(|point| points.contains(point)));
        search.deepen((EFFORT / game.size().area()).min(MOST_POSITIONS));

        let best = search.best()?;
        let gain = |branch: &Branch| POINTS_PER_RATING * (branch.rating() - best.rating());
        let mut stones = search.first_moves().filter(|branch| branch.play != Move::Pass);
        if best.play == Move::Pass {
            return Some(last_move(game, &points, stones.find_map(|it| it.play.point())));
        }
        if is_hopeless(game) {
            return None;
        }
        let leeway = if game.move_count() < OPENING_MOVES { OPENING_LEEWAY } else { LEEWAY };
        let is_good = |it: &Branch| gain(it) >= -leeway && it.visits >= LEAST_SHARE * best.visits;
        let pass = search.first_moves().find(|it| it.play == Move::Pass);
        let least = pass.map_or(f32::MIN, gain).max(-f32::from(self.slack));
        let is_gentle = |it: &Branch| self.slack > 0 && gain(it) > least;
        let good = stones.filter(|it| is_good(it) || is_gentle(it));
        let lot = mix(self.seed, position.zobrist_hash());
        let drawn = (1..).zip(good).max_by_key(|&(number, _)| mix(lot, number));
        Some(drawn.map_or(best, |(_, branch)| branch).play)
    }
}

/// The legal points, but for the player's own eyes and what is settled by Benson's test.
fn sensible_points(game: &Game) -> PointSet {
    let (board, mover) = (game.board(), game.to_move());
    let is_suicide = |point| board.prospect(mover, point).is_none_or(|it| it.liberty_count() == 0);
    let mut points = game.legal_points();
    if game.rules().removes_dead_stones() {
        points -= Benson::new(board, game.rules().allows_suicide()).territory;
    }
    points.iter().filter(|&point| !board.is_eye(point, mover) && !is_suicide(point)).collect()
}

/// When nothing seems to gain: a dame or a protective move, a move towards taking dead stones off if
/// the rules want that, the `likeliest` stone if a border is open, or else a pass.
fn last_move(game: &Game, points: &PointSet, likeliest: Option<Point>) -> Move {
    let Ok(finishing) = Finishing::new(game, &Marks::automatic(game)) else { return Move::Pass };
    let planned = finishing.moves().first().and_then(|(_, play)| play.point());
    let capture = || towards_capture(game, points).filter(|_| !game.rules().removes_dead_stones());
    // A player who is alone on the board has nobody to close it against.
    let is_open = !finishing.count().looks_finished() && is_undecided(game);
    let open = likeliest.filter(|_| is_open);
    let point = planned.filter(|&point| points.contains(point)).or_else(capture).or(open);
    point.map_or(Move::Pass, Move::Place)
}

/// The most urgent liberty of the opponent's dead stones.
fn towards_capture(game: &Game, points: &PointSet) -> Option<Point> {
    let (board, mover, forecast) = (game.board(), game.to_move(), Forecast::new(game.position()));
    let stones = board.stones(mover.opponent()).iter();
    let dead = stones.filter(|&stone| forecast.prospects(mover.opponent(), stone) < DOOMED);
    let liberties = board.size().surroundings(&dead.collect()) & points;
    let safe = liberties.iter().filter(|&point| !is_self_atari(board, point, mover));
    safe.max_by_key(|&point| forecast.urgency[point])
}

/// Whether some point that touches no stone could yet be anybody's.
fn is_undecided(game: &Game) -> bool {
    let (size, empty) = (game.size(), game.board().empty_points());
    let open = &empty - size.surroundings(&(size.points() - &empty));
    let ownership = Forecast::new(game.position()).ownership;
    open.iter().any(|point| ownership[point].abs() < DOOMED.abs())
}

/// A handicap is no reason to give up, so half the board must have been played first.
fn is_hopeless(game: &Game) -> bool {
    let estimate = Estimate::new(game);
    let doubts = estimate.ownership_map().iter().map(|lean| f64::from(100 - lean.abs()) / 100.0);
    let margin = estimate.margin().to_f64();
    let deficit = if game.to_move() == Color::Black { -margin } else { margin };
    2 * game.move_count() > game.size().area() && deficit > HOPELESS + doubts.sum::<f64>() / 2.0
}
