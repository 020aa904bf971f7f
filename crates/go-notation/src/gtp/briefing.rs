//! A game as an engine can be told it. GTP has no setup, no illegal moves and no prisoners.

use go_core::{Board, Color, Counting, Game, Move, Score, Step};

use super::command::Command;
use crate::coordinates::{format_color, format_move};
use crate::record::before_ko;

/// Stones, and then legal moves.
pub(super) struct Briefing {
    /// After the last setup or illegal move.
    board: Board,
    /// A ko ban on that board goes as the capture that caused it.
    moves: Vec<(Color, Move)>,
    handicap: usize,
    /// With the prisoners that those moves do not take, if prisoners count.
    pub(super) komi: Score,
}

impl Briefing {
    pub(super) fn of(game: &Game) -> Self {
        let mut past = game.clone();
        let is_plain = |step: &Step| !matches!(step, Step::Setup { .. } | Step::Forced(..));
        game.steps().rev().take_while(is_plain).for_each(|_| _ = past.undo());
        let start = past.position();
        let mut prisoners = Color::ALL.map(|captor| start.prisoners_taken_by(captor));
        let (mut board, mut moves) = (start.board().clone(), Vec::new());
        if let Some((before, taker)) = start.ko().and_then(|ko| before_ko(start, ko)) {
            board = before.board().clone();
            moves.push((before.to_move(), taker.into()));
            // The engine counts this capture itself.
            prisoners[start.to_move() as usize] += 1;
        }
        moves.extend(game.moves().skip(past.move_count()));
        let [black, white] = prisoners.map(Score::from_count);
        let counts_prisoners = game.rules().counting() == Counting::Territory;
        let komi = if counts_prisoners { game.komi() + white - black } else { game.komi() };
        Self { board, moves, handicap: game.handicap(), komi }
    }

    /// The commands that take an empty board to the game's position.
    ///
    /// Stones are played one by one only if the engine `knows` no better way, since some take them
    /// for moves that the other player failed to answer.
    pub(super) fn commands<E>(
        &self,
        mut knows: impl FnMut(&str) -> Result<bool, E>,
    ) -> Result<Vec<Command>, E> {
        let size = self.board.size();
        let [black, white] = Color::ALL.map(|color| self.board.stones(color));
        let stones = Color::ALL.into_iter().flat_map(|color| {
            self.board.stones(color).iter().map(move |point| (color, point.into()))
        });
        let moves: Vec<(Color, Move)> = stones.chain(self.moves.iter().copied()).collect();

        // Some servers give a handicap as Black's moves.
        let handicap = black.len().max(self.handicap);
        let is_handicap = self.handicap > 1
            && white.is_empty()
            && moves.get(..handicap).is_some_and(|first| {
                first.iter().all(|play| matches!(play, (Color::Black, Move::Place(_))))
            });
        let (name, count) = match is_handicap {
            true => ("set_free_handicap", handicap),
            false => ("set_position", black.len() + white.len()),
        };
        let (placed, played) = moves.split_at(if count > 0 && knows(name)? { count } else { 0 });
        let place = |command: Command, &(color, play): &(Color, Move)| {
            let color = if is_handicap { "" } else { format_color(color) };
            command.with_argument(color).with_argument(format_move(play, size))
        };
        let first = (!placed.is_empty()).then(|| placed.iter().fold(Command::new(name), place));
        let rest = played.iter().map(|&(color, play)| Command::play(color, play, size));
        Ok(first.into_iter().chain(rest).collect())
    }
}
