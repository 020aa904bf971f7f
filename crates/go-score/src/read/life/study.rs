//! A fight with all that has been read of it. It answers any number of questions.

use go_core::{Board, Move, Point, Position, Rules};

use super::Searches;
use super::fight::Fight;
use super::region::Regions;
use super::table::Table;
use super::terms::{Side, Terms};
use super::variations::{FirstMoves, Variation};
use super::weights::network;
use crate::shape::bitboard::with_words_for;
use crate::tactics::attempt::Attempt;
use crate::tactics::budget::Budget;

pub(crate) struct Study {
    /// On which the regions were found.
    board: Board,
    rules: Rules,
    pub(crate) regions: Regions,
    /// Of the inner points, and of the full region.
    tables: [Table; 2],
}

/// Evaluates `$work` with the study's `$searches` of a position, and keeps their tables.
macro_rules! searching {
    ($study:ident, $position:ident, $budget:ident, $searches:ident => $work:expr) => {
        with_words_for!($study.regions.rectangle, N => {
            let fights = Fight::<N>::both(&$study.board, $study.rules, &$study.regions);
            let mut $searches = Searches::new(&fights, $position, &$study.regions, network(), $budget);
            [$searches.inner.table, $searches.full.table] = std::mem::take(&mut $study.tables);
            let result = $work;
            $study.tables = [$searches.inner.table, $searches.full.table];
            result
        })
    };
}

impl Study {
    pub(crate) fn new(board: &Board, rules: Rules, regions: Regions) -> Self {
        Self { board: board.clone(), rules, regions, tables: Default::default() }
    }

    /// Whether it has met this position, with `stone` in the target's chain and nothing changed
    /// outside the region.
    pub(crate) fn knows(&self, position: &Position, stone: Point) -> bool {
        let (board, region) = (position.board(), &self.regions.full);
        let is_same_fight = board.size() == self.board.size()
            && board.stones(region.defender).region_at(stone).contains(region.target)
            && self.board.changes_to(board).all(|(point, _)| region.points.contains(point));
        is_same_fight
            && with_words_for!(self.regions.rectangle, N => {
                let [_, fight] = Fight::<N>::both(&self.board, self.rules, &self.regions);
                let state = fight.start(position, region.side_of(position.to_move()), true);
                self.tables.iter().any(|table| table.find(state.hash()).is_some())
            })
    }

    /// The attack on the target, and its defence.
    pub(crate) fn attempts(&mut self, position: &Position, budget: &Budget) -> [Attempt; 2] {
        searching!(self, position, budget, searches => searches.attempts())
    }

    /// What one side gets by moving first.
    pub(crate) fn attempt(&mut self, position: &Position, side: Side, budget: &Budget) -> Attempt {
        searching!(self, position, budget, searches => searches.checked_attempt(side))
    }

    /// Whether the attacker, moving first, is read to get no more than a ko.
    pub(crate) fn resists(&mut self, position: &Position, budget: &Budget) -> bool {
        searching!(self, position, budget, searches => {
            let state = searches.start(Side::Attacker);
            searches.full.solve(&state, Terms::DEFENDER_WINS_KOS) == Some(Side::Defender)
        })
    }

    /// Takes it as known that a first move of the attacker's fails.
    pub(crate) fn strike_out(&mut self, position: &Position, play: Move, budget: &Budget) {
        searching!(self, position, budget, searches => {
            let state = searches.start(Side::Attacker);
            let point = play.point().and_then(|point| searches.full.fight.window.bit(point));
            searches.inner.strike_out(&state, point);
            searches.full.strike_out(&state, point);
        });
    }

    /// The first moves that do as well for `side` as its `best` attempt.
    pub(crate) fn first_moves(
        &mut self,
        position: &Position,
        (side, best): (Side, &Attempt),
        budget: &Budget,
    ) -> FirstMoves {
        searching!(self, position, budget, searches => searches.first_moves(side, best))
    }

    /// The tree of the side on turn, which has these `moves` for its `best` attempt.
    pub(crate) fn variations(
        &mut self,
        position: &Position,
        (best, moves): (&Attempt, &FirstMoves),
        budget: &Budget,
    ) -> Vec<Variation> {
        searching!(self, position, budget, searches => searches.variations(best, moves))
    }
}

#[cfg(test)]
mod tests {
    use std::error::Error;

    use go_core::Color;

    use super::*;
    use crate::read::life::region::Bounds;
    use crate::read::life::setting::Setting;
    use crate::tactics::attempt::Outcome;

    /// In this crate's own tests, a table is full at a few hundred positions.
    #[test]
    fn a_fight_that_outgrows_its_table_is_still_read() -> Result<(), Box<dyn Error>> {
        let board: Board = ". . . . . X O . O
                            . . . . X X O O O
                            X X X X X O O . O
                            O O O O O O O O O"
            .parse()?;
        let (position, rules) = (Position::from_board(board.clone(), Color::White), Rules::CHINESE);
        let (setting, target) = (Setting::new(&position, rules), Point::new(5, 0)?);
        let regions = Regions::find(&position, Color::Black, target, &setting, Bounds::Usual);
        let (mut study, budget) = (Study::new(&board, rules, regions), Budget::new(100_000));
        let attack = study.attempt(&position, Side::Attacker, &budget);
        assert_eq!((attack.outcome, attack.is_read()), (Outcome::Fail, true));
        let (met, kept) = (100_000 - budget.left(), study.tables.iter().map(Table::len).sum());
        assert!(met / 2 > kept, "{kept} of {met} positions were kept");
        Ok(())
    }
}
