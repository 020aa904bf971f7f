//! The stored form of each type that has private parts.
//!
//! Users keep these forms, so they may only grow, and old data must mean what it did. They describe
//! the game, never the layout, and loading goes through the same checks as the public constructors.

mod moves;
mod rules;
mod score;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Board, Color, Game, IllegalMove, MoveEffect, Outcome, ParseBoardError, Point, PointSet,
    Position, Rules, Score, Size, Status, Step,
};
use moves::{EffectForm, RefusalForm};
use rules::RulesForm;

macro_rules! stored_as {
    ($Type:ty => $Form:ty, $to_form:expr, $from_form:expr) => {
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let to_form: fn(&$Type) -> $Form = $to_form;
                to_form(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let from_form: fn($Form) -> Result<$Type, _> = $from_form;
                from_form(<$Form>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

stored_as!(
    Point => (u8, u8),
    |point| (point.column() as u8, point.row() as u8),
    |(column, row)| Point::new(column.into(), row.into())
);
stored_as!(
    Size => (u8, u8),
    |size| (size.width() as u8, size.height() as u8),
    |(width, height)| Size::new(width.into(), height.into())
);
stored_as!(
    PointSet => Vec<Point>,
    |points| points.iter().collect(),
    |points| Ok::<_, String>(points.into_iter().collect())
);
stored_as!(Rules => RulesForm, RulesForm::of, |form| Ok::<_, String>(form.load()));
stored_as!(Board => Vec<String>, board_rows, load_board);
stored_as!(Position => PositionForm, PositionForm::of, PositionForm::load);
stored_as!(MoveEffect => EffectForm, EffectForm::of, EffectForm::load);
stored_as!(IllegalMove => RefusalForm, RefusalForm::of, RefusalForm::load);
stored_as!(Game => GameForm, GameForm::of, GameForm::load);

fn board_rows(board: &Board) -> Vec<String> {
    (0..board.size().height()).map(|row| board.row_symbols(row).collect()).collect()
}

fn load_board(rows: Vec<String>) -> Result<Board, ParseBoardError> {
    Board::from_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>())
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", deny_unknown_fields)]
struct PositionForm {
    board: Board,
    to_move: Color,
    ko: Option<Point>,
    taken_by_black: usize,
    taken_by_white: usize,
    suicide: bool,
}

impl PositionForm {
    fn of(position: &Position) -> Self {
        Self {
            board: position.board().clone(),
            to_move: position.to_move(),
            ko: position.ko(),
            taken_by_black: position.prisoners_taken_by(Color::Black),
            taken_by_white: position.prisoners_taken_by(Color::White),
            suicide: position.allows_suicide(),
        }
    }

    fn load(self) -> Result<Position, String> {
        let position = Position::from_board(self.board, self.to_move)
            .with_prisoners(Color::Black, self.taken_by_black)
            .with_prisoners(Color::White, self.taken_by_white)
            .with_suicide(self.suicide);
        match self.ko {
            Some(point) if !position.preview(point).is_ok_and(|effect| effect.ko().is_some()) => {
                Err(format!("{} has no ko to retake at {point}", self.to_move))
            }
            ko => Ok(Position { ko, ..position }),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct GameForm {
    rules: Rules,
    /// Absent where the rules' usual komi holds.
    komi: Option<Score>,
    handicap: usize,
    start: Position,
    steps: Vec<Step>,
}

impl GameForm {
    fn of(game: &Game) -> Self {
        Self {
            rules: game.rules(),
            komi: game.agreed_komi,
            handicap: game.handicap(),
            start: game.start().clone(),
            steps: game.steps().collect(),
        }
    }

    fn load(self) -> Result<Game, String> {
        if self.start.allows_suicide() != self.rules.allows_suicide() {
            return Err("the start and the rules disagree on suicide".into());
        }
        let mut game = Game::from_position(self.start, self.rules);
        game.agreed_komi = self.komi;
        game.set_handicap(self.handicap);
        for (number, step) in (1_usize..).zip(self.steps) {
            take_step(&mut game, step).map_err(|cause| format!("step {number}: {cause}"))?;
        }
        Ok(game)
    }
}

fn take_step(game: &mut Game, step: Step) -> Result<(), String> {
    match step {
        Step::Move(color, play) => _ = game.play_as(color, play).map_err(|e| e.to_string())?,
        Step::Forced(color, play) => {
            game.force(color, play);
            if game.steps().next_back() != Some(step) {
                return Err("a forced move must be on the board and break a rule".into());
            }
        }
        Step::Setup { changes, to_move } => {
            game.setup(changes, to_move).map_err(|e| e.to_string())?
        }
        Step::Finish(outcome) => {
            // Earlier releases stored a win by -3, whose margin is that of a loss by 3.
            let margin = outcome.margin().filter(|_| outcome.has_negative_lead());
            game.finish(margin.map_or(outcome, Outcome::from_margin)).map_err(|e| e.to_string())?
        }
        Step::Resume | Step::ResumeAs(_) if game.status() == Status::Playing => {
            return Err("play had not ended".into());
        }
        Step::Resume => game.resume(),
        Step::ResumeAs(color) => game.resume_as(color),
    }
    Ok(())
}
