//! The last moves of a game, which professionals leave off the record.
//!
//! `plan` chooses the stones: the dame (`contest`, `dame`), then the moves that keep walls
//! (`protection`) and small groups (`eyes`) safe, and dead stones dead (`dead_stones`), and last the
//! `seki_dame`. `order` puts them in turn.

mod contest;
mod dame;
mod dead_stones;
mod eyes;
mod last_ko;
mod marked;
mod order;
mod plan;
mod protection;
mod seki_dame;

use go_core::{Color, Game, Move, PointSet};

use crate::count::Count;
use crate::mark::{MarkError, Marks};
use crate::shape::borders::is_wide_open;
use crate::shape::canonical::Canonical;
use marked::Marked;
use plan::Plan;

/// A game played on to its very end: the dame, the protective moves that they force, and a last ko.
///
/// Professional records stop before these moves, but their results include them.
#[derive(Clone, Debug)]
pub struct Finishing {
    moves: Vec<(Color, Move)>,
    game: Game,
    marks: Marks,
    count: Count,
    unread: PointSet,
}

impl Finishing {
    /// Plays on in a copy of the game, taking the marks as right, and closes it with passes. A game
    /// that had ended is resumed if there is a move to add.
    ///
    /// A gap in the wall of one territory is closed. A game that is more open than that is left as it
    /// is, and its count does not [look finished](Count::looks_finished).
    ///
    /// # Errors
    /// If the marks were made for another board.
    pub fn new(game: &Game, marks: &Marks) -> Result<Self, MarkError> {
        let _span = tracing::debug_span!("finish").entered();
        let mut finished = game.clone();
        let mut unmoved = game.size().points() - game.board().empty_points();
        let (mut moves, mut unread) = (Vec::new(), PointSet::new());
        if !is_wide_open(&marks.survey(game)?) {
            let planned;
            (planned, unread) = last_moves(game, marks);
            for play in planned {
                finished.resume();
                let color = finished.to_move();
                // Only superko can refuse a move here, as the plan does not know the game's past.
                let Ok(effect) = finished.play(play) else { break };
                unmoved -= effect.captured();
                moves.push((color, play));
            }
            while finished.play(Move::Pass).is_ok() {}
        }
        let marks = marks.carried_to(finished.board(), &unmoved);
        let count = Count::new(&finished, &marks)?;
        Ok(Self { moves, game: finished, marks, count, unread })
    }

    /// The moves that were added, without the closing passes. The colours alternate.
    pub fn moves(&self) -> &[(Color, Move)] {
        &self.moves
    }

    /// The game with the moves and the closing passes.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The marks, carried over to the board of [`Finishing::game`].
    pub const fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The count of that game with those marks.
    pub const fn count(&self) -> &Count {
        &self.count
    }

    /// Where the margin hangs on something that was not read out: a last ko, whose threats were
    /// not played out; dame at which it matters who starts; and living stones that no move was found to keep
    /// safe. An empty set does not show that the margin is right.
    pub const fn unread(&self) -> &PointSet {
        &self.unread
    }

    /// The game and its marks, to keep or to correct further.
    pub(crate) fn into_parts(self) -> (Game, Marks) {
        (self.game, self.marks)
    }
}

/// The moves that are left, in turn, and the points that were not read out.
fn last_moves(game: &Game, marks: &Marks) -> (Vec<Move>, PointSet) {
    // Ties between moves then fall alike however the game was recorded.
    let canonical =
        Canonical::of_position(game.position()).with_marks(&[marks.dead(), marks.seki()]);
    let [dead, seki] = [marks.dead(), marks.seki()].map(|stones| canonical.to_form(stones));
    let mut marked = Marked::new(canonical.form.clone(), dead, seki);
    let lost = PointSet::from_iter(last_ko::lost(&marked));
    if !lost.is_empty() {
        marked = Marked::new(marked.position, marked.dead | &lost, marked.seki);
    }
    let mut plan = Plan::new(&marked, game.rules());
    plan.unread |= lost;
    let turn_back = |point| canonical.to_original(point);
    let moves = order::in_turn(marked, plan.stones).into_iter();
    let moves = moves.map(|play| play.point().and_then(turn_back).map_or(Move::Pass, Move::Place));
    (moves.collect(), plan.unread.into_iter().filter_map(turn_back).collect())
}
