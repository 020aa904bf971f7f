//! Made-up fights, labelled by playouts.
//!
//! Real games end in seki, nakade or a capturing race too seldom to teach them. A window cut from a
//! game is full of groups that have lost their eyes, and random play takes it from there.

mod big_eyes;
mod playout;
mod walls;

use std::ops::Range;

use go_core::{Board, Chain, Color, Game, Point, PointSet};
use go_score::training::corners;
use serde::{Deserialize, Serialize};

use crate::games::{all_have_liberties, window};
use crate::random::Random;
use playout::Playout;

const WINDOW_SIDES: Range<usize> = 5..16;
/// A fight's stones cover at least this much of its board. Playouts judge open boards badly.
const LEAST_PERCENT_COVERED: usize = 35;

const OPENING_MOVES: usize = 30;
const LATE_MOVES: usize = 60;

/// Few windows end in seki, so each of those gives several positions, and most others give none.
const POSITIONS_PER_SEKI: usize = 3;
const PERCENT_WITHOUT_SEKI: usize = 20;
const PERCENT_WITH_BIG_EYE: usize = 15;

/// A stone has a fate if all but one of this many playouts agree on it.
const PLAYOUTS_PER_SIDE: usize = 14;

#[derive(Serialize, Deserialize)]
pub struct Fight {
    pub board: Board,
    /// Stones that die whoever starts.
    pub lost: PointSet,
    /// Stones that live whoever starts. The others teach nothing.
    pub kept: PointSet,
}

/// Any number of fights: most from the late positions of a game, and a few plain boards.
pub fn make_up(game: &Game, random: &mut Random) -> Vec<Fight> {
    match random.below(100) {
        0 => Vec::from_iter(opening(game, random)),
        1..4 => Vec::from_iter(walls::compose(random)),
        _ => {
            let late = game.board_after(game.move_count().saturating_sub(random.below(LATE_MOVES)));
            let window = late.and_then(|board| window(&board, WINDOW_SIDES, random));
            let mut boards = window.map(|window| play_on(window, random)).unwrap_or_default();
            boards.retain(|board| {
                100 * stone_count(board) >= LEAST_PERCENT_COVERED * board.size().area()
            });
            boards.into_iter().filter_map(|board| Fight::new(board, random)).collect()
        }
    }
}

/// A window of a game's opening, in which no stone with room to move is dead yet.
fn opening(game: &Game, random: &mut Random) -> Option<Fight> {
    let board = window(&game.board_after(random.below(OPENING_MOVES))?, WINDOW_SIDES, random)?;
    let free = board.chains().filter(|chain| chain.liberties().len() > 2);
    let kept = free.flat_map(Chain::stones).collect();
    Some(Fight { board, lost: PointSet::new(), kept })
}

fn stone_count(board: &Board) -> usize {
    board.size().area() - board.empty_points().len()
}

/// Some positions of one playout, mostly late ones, and at times its end with a big eye.
fn play_on(start: Board, random: &mut Random) -> Vec<Board> {
    let [first, attacker] = [(); 2].map(|()| Color::ALL[random.below(2)]);
    let playout = Playout::new(&start, first, attacker, random);
    let mut boards = vec![start];
    let end = playout.finish(|board| boards.push(board.clone()));
    let end = Playout::new(end.board(), first, attacker.opponent(), random).finish(|_| {});
    let [black, white] =
        Color::ALL.map(|color| end.board().size().surroundings(end.board().stones(color)));
    let is_seki = !(black & white).is_disjoint(&end.board().empty_points());
    let count =
        if is_seki { POSITIONS_PER_SEKI } else { random.percent(PERCENT_WITHOUT_SEKI).into() };
    let mut late = || random.below(boards.len()).max(random.below(boards.len()));
    let mut chosen: Vec<Board> = (0..count).map(|_| boards[late()].clone()).collect();
    if random.percent(PERCENT_WITH_BIG_EYE) {
        chosen.extend(big_eyes::carve(end.board(), random).filter(all_have_liberties));
    }
    chosen
}

impl Fight {
    /// `None` if so much is unsettled that the playouts which do agree may do so by chance.
    fn new(board: Board, random: &mut Random) -> Option<Self> {
        let (mut lost, mut kept) = (PointSet::new(), PointSet::new());
        for defender in Color::ALL {
            let firsts = Color::ALL.into_iter().cycle().take(PLAYOUTS_PER_SIDE);
            let play =
                |first| Playout::new(&board, first, defender.opponent(), random).finish(|_| {});
            let ends: Vec<_> = firsts.map(play).collect();
            for stone in board.stones(defender) {
                let wins = ends.iter().filter(|end| holds(end.board(), stone, defender)).count();
                if wins <= 1 {
                    lost.insert(stone);
                } else if wins + 1 >= PLAYOUTS_PER_SIDE {
                    kept.insert(stone);
                }
            }
        }
        let is_settled = 4 * (lost.len() + kept.len()) > 3 * stone_count(&board);
        is_settled.then(|| Self { board, lost, kept }.hollowed())
    }

    /// Takes out the inner stones of safe groups. Random play fills territory and people do not, and
    /// the network must not tell made-up fights from real ones by that.
    fn hollowed(mut self) -> Self {
        let size = self.board.size();
        let mut inner = PointSet::new();
        for color in Color::ALL {
            let (own, foes) = (self.board.stones(color), self.board.stones(color.opponent()));
            let dame = size.surroundings(&(foes - &self.lost)) & self.board.empty_points();
            let threats = dame | foes;
            let front = size.surroundings(&threats) | corners(size, &threats) | threats;
            for room in (size.points() - front).regions().filter(|room| room.len() >= 8) {
                if ((size.surroundings(&room) | &room) & own).is_subset(&self.kept) {
                    inner |= room;
                }
            }
        }
        for point in inner {
            // The points came from this board.
            _ = self.board.set(point, None);
        }
        self
    }
}

fn holds(board: &Board, point: Point, color: Color) -> bool {
    let is_own = |point| board.get(point) == Some(color);
    is_own(point) || (board.get(point).is_none() && board.size().neighbors(point).all(is_own))
}
