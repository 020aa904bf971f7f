//! Checks a drop in the estimate, by playing on from the move and from a better one.

use std::cmp::Reverse;

use go_core::{Color, Game, Move, PointSet, Position, Score};

use super::after;
use crate::model::lead::{Lead, POINTS_PER_RATING};
use crate::model::lookahead::Lookahead;
use crate::shape::connection::units;

/// The positions of each search, times the points of the board, and the most of them.
const EFFORT: usize = 12_000;
const MOST_POSITIONS: usize = 150;
/// A move that costs fewer points is not told of.
const LEAST_COST: f32 = 3.5;
/// The share of the cost that is taken from the first estimate. The two err in different ways.
const FIRST_SHARE: f32 = 0.1;
/// Stones are at stake if their prospects, which run from -100 to 100, change by this much.
const LEAST_SWING: i32 = 35;
/// Mistakes further apart than so many moves are separate chances.
const LONGEST_CHANCE: usize = 60;
/// Points that are no more lines apart than this are in the same place.
const CLOSE_BY: usize = 4;

pub(super) struct Mistake {
    pub(super) number: usize,
    pub(super) color: Color,
    pub(super) played: Move,
    pub(super) cost: Score,
    pub(super) better: Move,
    /// From the better move on.
    pub(super) line: Vec<(Color, Move)>,
    /// From the opponent's answer to the move that was played.
    pub(super) refutation: Vec<(Color, Move)>,
    /// Those whose prospects the move changed most, if any.
    pub(super) stones: PointSet,
    /// The other moves that missed the same chance.
    pub(super) repeats: Vec<usize>,
}

impl Mistake {
    /// `None` if the move was as good as any, or was illegal or out of turn.
    pub(super) fn check(game: &Game, number: usize, drop: Score) -> Option<Self> {
        let (color, played) = game.moves().nth(number - 1)?;
        let before = Some(after(game, number - 1)).filter(|it| it.to_move() == color)?;
        let mut later = before.clone();
        later.play(played).ok()?;

        let (best, answer) = (search(&before), search(&later));
        let better = best.best().filter(|branch| branch.play != played)?;
        let searched = POINTS_PER_RATING * (better.rating() + answer.best()?.rating());
        let cost = FIRST_SHARE * drop.to_f64() as f32 + (1.0 - FIRST_SHARE) * searched;
        (cost.min(searched) >= LEAST_COST).then(|| Self {
            number,
            color,
            played,
            cost: Score::from_points(cost.round() as i64),
            better: better.play,
            line: best.line(),
            refutation: answer.line(),
            stones: at_stake(before.position(), &best.aim, &answer.aim),
            repeats: Vec::new(),
        })
    }

    fn is_same_chance(&self, other: &Self) -> bool {
        let numbers = self.repeats.iter().chain([&self.number]);
        match numbers.map(|number| number.abs_diff(other.number)).min() {
            Some(..=2) if are_close(self.better, other.better) => true,
            Some(..=LONGEST_CHANCE) => {
                self.better == other.better || !self.stones.is_disjoint(&other.stones)
            }
            _ => false,
        }
    }
}

pub(super) fn are_close(one: Move, other: Move) -> bool {
    one.point().zip(other.point()).is_some_and(|(one, other)| {
        one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row())) <= CLOSE_BY
    })
}

fn search(game: &Game) -> Lookahead<Lead> {
    let mut search = Lookahead::new(game.position().clone(), Lead::new(game.position()));
    // The search knows only simple ko.
    search.retain_first_moves(|play| play == Move::Pass || game.is_legal(play));
    search.deepen((EFFORT / game.size().area()).min(MOST_POSITIONS));
    search
}

/// The stones that fare worse for the mover after the move that was played than after the better one.
fn at_stake(position: &Position, better: &Lead, played: &Lead) -> PointSet {
    let (board, mover) = (position.board(), position.to_move());
    let swing =
        |stones: &PointSet| better.prospects(mover, stones) - played.prospects(mover, stones);
    let all = Color::ALL.into_iter().flat_map(|color| units(board, color));
    let swung = all.filter(|stones| swing(stones) >= LEAST_SWING);
    swung.max_by_key(|stones| swing(stones) * stones.len() as i32).unwrap_or_default()
}

/// The costliest first. A chance that was missed again and again stands once, where it cost most.
pub(super) fn merged(mut mistakes: Vec<Mistake>) -> Vec<Mistake> {
    mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
    let mut kept: Vec<Mistake> = Vec::new();
    for mistake in mistakes {
        match kept.iter_mut().find(|costlier| costlier.is_same_chance(&mistake)) {
            Some(costlier) => costlier.repeats.push(mistake.number),
            None => kept.push(mistake),
        }
    }
    kept.iter_mut().for_each(|mistake| mistake.repeats.sort_unstable());
    kept
}
