//! The stored form of each type that has private parts.
//!
//! Users keep these forms, so a field may only ever be added, and with a default. They describe the
//! game, never the layout, and loading goes through the same checks as the public constructors.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Board, Color, Counting, Game, HandicapCompensation, KoRule, Point, PointSet, Position, Rules,
    Score, Size, Status, Step,
};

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
stored_as!(Score => String, Score::to_string, |text| text.parse());
stored_as!(Rules => RulesForm, RulesForm::of, |form| Ok::<_, String>(form.load()));
stored_as!(Board => Vec<String>, board_rows, load_board);
stored_as!(Position => PositionForm, PositionForm::of, PositionForm::load);
stored_as!(Game => GameForm, GameForm::of, GameForm::load);

fn board_rows(board: &Board) -> Vec<String> {
    (0..board.size().height()).map(|row| board.row_symbols(row).collect()).collect()
}

fn load_board(rows: Vec<String>) -> Result<Board, String> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    let size = Size::new(width, rows.len()).map_err(|error| error.to_string())?;
    let mut stones = [PointSet::new(), PointSet::new()];
    for (row, symbols) in rows.iter().enumerate() {
        if symbols.chars().count() != width {
            return Err(format!("row {row} of the board is not {width} points wide, as row 0 is"));
        }
        for (column, symbol) in symbols.chars().enumerate() {
            let point = Point::at(column, row);
            let color = match symbol {
                'X' => Color::Black,
                'O' => Color::White,
                '.' => continue,
                _ => return Err(format!("expected X, O or . at {point}, not {symbol:?}")),
            };
            stones[color as usize].insert(point);
        }
    }
    Ok(Board::from_sets(size, stones.each_ref()))
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct RulesForm {
    ko_rule: KoRule,
    suicide: bool,
    counting: Counting,
    seki_eyes: bool,
    pass_stones: bool,
    white_passes_last: bool,
    dead_stone_removal: bool,
    handicap_compensation: HandicapCompensation,
    usual_komi: Score,
}

impl RulesForm {
    fn of(rules: &Rules) -> Self {
        Self {
            ko_rule: rules.ko_rule(),
            suicide: rules.allows_suicide(),
            counting: rules.counting(),
            seki_eyes: rules.counts_seki_eyes(),
            pass_stones: rules.has_pass_stones(),
            white_passes_last: rules.white_passes_last(),
            dead_stone_removal: rules.removes_dead_stones(),
            handicap_compensation: rules.handicap_compensation(),
            usual_komi: rules.usual_komi(0),
        }
    }

    fn load(self) -> Rules {
        Rules::CLASSIC
            .with_ko_rule(self.ko_rule)
            .with_suicide(self.suicide)
            .with_counting(self.counting)
            .with_seki_eyes(self.seki_eyes)
            .with_pass_stones(self.pass_stones)
            .with_white_passes_last(self.white_passes_last)
            .with_dead_stone_removal(self.dead_stone_removal)
            .with_handicap_compensation(self.handicap_compensation)
            .with_usual_komi(self.usual_komi)
    }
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
        Step::Finish(outcome) => game.finish(outcome).map_err(|e| e.to_string())?,
        Step::Resume if game.status() == Status::Playing => return Err("play had not ended".into()),
        Step::Resume => game.resume(),
    }
    Ok(())
}
