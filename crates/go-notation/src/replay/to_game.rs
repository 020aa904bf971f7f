//! The game at a node, for a caller who needs no cursor.

use go_core::Game;

use super::cursor::Replay;
use super::options::ReplayOptions;
use super::violation::Violation;
use crate::record::{Node, Record};

impl Node<'_> {
    /// The game up to and including this node. It borrows nothing, so the record can then be edited.
    /// At the last node of a game, it is finished with the record's result.
    ///
    /// ```
    /// use go_notation::{Record, ReplayOptions};
    ///
    /// let mut record: Record = "(;;B[pd];W[dd])".parse()?;
    /// let here = record.root().first_child().unwrap().id();
    /// let game = record.node(here).unwrap().to_game(&ReplayOptions::new())?;
    /// record.node_mut(here).unwrap().add_move(game.to_move(), go_core::Move::Pass)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a move on the way is refused.
    pub fn to_game(self, options: &ReplayOptions) -> Result<Game, Violation> {
        let mut replay = Replay::new(self.record(), options);
        replay.go_to(self)?;
        Ok(with_result(replay))
    }
}

impl Record {
    /// The game at the end of the main line, under the record's own rules and komi. If the record
    /// has a result, the game is [finished](Game::finish) with it: [resume](Game::resume) to play on.
    ///
    /// ```
    /// use go_core::{Color, Outcome, Status, WinBy};
    ///
    /// let game = "(;RE[B+R];B[pd])".parse::<go_notation::Record>()?.to_game()?;
    /// assert_eq!(game.status(), Status::Finished(Outcome::Win(Color::Black, WinBy::Resignation)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a move is illegal. [`Replay`] can go on from there, and reach any other node.
    pub fn to_game(&self) -> Result<Game, Violation> {
        let mut replay = Replay::new(self, &ReplayOptions::new());
        replay.go_to_end()?;
        Ok(with_result(replay))
    }
}

fn with_result(replay: Replay<'_>) -> Game {
    let node = replay.node();
    let mut game = replay.into_game();
    if node.first_child().is_none()
        && node.ends_game()
        && let Some(outcome) = node.info().result()
    {
        // A replay gives no game an outcome, and no result is read with a negative lead.
        _ = game.finish(outcome);
    }
    game
}
