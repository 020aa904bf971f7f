//! The last moves of a game, which professionals leave off the record.

mod plan;

use go_core::{Color, Game, Move, Status};

use crate::borders::open_borders;
use crate::{Count, MarkError, Marks};

/// A game played on to its very end: the dame, the protective moves that they force, and a last ko.
///
/// Professional records stop before these moves, but their results include them.
#[derive(Clone, Debug)]
pub struct Finishing {
    moves: Vec<(Color, Move)>,
    game: Game,
    marks: Marks,
    count: Count,
}

impl Finishing {
    /// Plays on in a copy of the game, taking the marks as right, and closes it with passes. A game
    /// that had ended is resumed for this. One with an open border is left as it is.
    ///
    /// # Errors
    /// If the marks were made for another board.
    pub fn new(game: &Game, marks: &Marks) -> Result<Self, MarkError> {
        let _span = tracing::debug_span!("finish").entered();
        let survey = marks.survey(game)?;
        let mut finished = game.clone();
        let mut unmoved = game.board().size().points() - game.board().empty_points();
        let mut moves = Vec::new();
        if open_borders(&survey).is_empty() {
            for play in plan::last_moves(game, marks) {
                finished.resume();
                let color = finished.to_move();
                let Ok(effect) = finished.play(play) else { break };
                unmoved -= effect.captured();
                moves.push((color, play));
            }
            while finished.status() == Status::Playing && finished.play(Move::Pass).is_ok() {}
        }
        let marks = marks.carried_to(finished.board(), &unmoved);
        let count = Count::new(&finished, &marks)?;
        Ok(Self { moves, game: finished, marks, count })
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

    /// The game and its marks, to keep or to correct further.
    pub fn into_parts(self) -> (Game, Marks) {
        (self.game, self.marks)
    }
}
