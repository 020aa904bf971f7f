//! An engine as a player: keeping its board the same as the game's, and checking its moves.

use go_core::{Color, Game, IllegalMove, Move, Position, Rules, Score, Size};

use super::briefing::Briefing;
use super::command::Command;
use super::connection::Connection;
use super::response::{ResponseError, excerpt};
use crate::coordinates::{ParsePointError, format_color, parse_move};

/// One for each letter of a column.
const LARGEST_SIDE: usize = 25;

/// A program that plays by GTP. Give it a game, and it gives a legal move: it is told whatever has
/// happened since it last played, be that moves, setup or an undo. Prisoners that it has not seen
/// taken go into its komi, where the rules count them.
///
/// ```
/// use go_core::{Game, Rules, Size};
/// use go_notation::gtp::{self, Engine};
///
/// // A script stands in for the output of a process, and a buffer for its input.
/// let output = "=\n\n".repeat(6) + "= C3\n\n";
/// let mut engine = Engine::new((output.as_bytes(), Vec::new()));
///
/// let mut game = Game::new(Size::square(9)?, Rules::CHINESE);
/// game.play(gtp::parse_move("E5", game.size())?)?;
/// assert_eq!(engine.choose(&game)?, Some(gtp::parse_move("C3", game.size())?));
/// assert!(engine.connection().1.ends_with(b"play black E5\ngenmove white\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Engine<C> {
    connection: C,
    /// What it has been set up for.
    terms: Option<(Size, Rules, Score)>,
    /// The komi that it was last sent, which may stand in for prisoners too.
    komi: Score,
    /// After its own last move: the number of that move, and what was then on its board.
    known: Option<(usize, Position)>,
}

impl<C: Connection> Engine<C> {
    /// Sends nothing yet.
    pub const fn new(connection: C) -> Self {
        Self { connection, terms: None, komi: Score::ZERO, known: None }
    }

    /// The connection, as to send commands that leave the board alone.
    pub const fn connection(&mut self) -> &mut C {
        &mut self.connection
    }

    /// Its name and version, on one short line, if it gives any.
    ///
    /// # Errors
    /// If it does not respond.
    pub fn name(&mut self) -> Result<Option<String>, EngineError> {
        let name = self.ask_if_known(Command::new("name"))?;
        let version = self.ask_if_known(Command::new("version"))?;
        Ok(format!("{name} {version}").trim().lines().next().map(excerpt))
    }

    /// Tells it the game's board size and komi, and the rules if it takes them as KataGo does.
    /// [`Engine::choose`] does so when it must; this finds out before the first move.
    ///
    /// # Errors
    /// If the board is not a square up to 25 × 25 and the engine lacks `rectangular_boardsize`, or if it
    /// refuses or does not respond.
    pub fn set_up(&mut self, game: &Game) -> Result<(), EngineError> {
        let size = game.size();
        (self.terms, self.known) = (None, None);
        if size.width() == size.height() && size.width() <= LARGEST_SIDE {
            self.ask(Command::new("boardsize").with_argument(size.width()))?;
        } else if self.knows("rectangular_boardsize")? {
            let command = Command::new("rectangular_boardsize");
            self.ask(command.with_argument(size.width()).with_argument(size.height()))?;
        } else {
            return Err(EngineError::BoardSize { size });
        }
        self.ask(Command::new("clear_board"))?;
        if self.knows("kata-set-rules")? {
            self.ask_if_known(Command::kata_set_rules(game.rules()))?;
        }
        self.send_komi(Briefing::of(game).komi)?;
        self.terms = Some((size, game.rules(), game.komi()));
        Ok(())
    }

    /// Its move for the player whose turn it is. `None` if it resigns.
    ///
    /// # Errors
    /// As for [`Engine::set_up`], and if it answers with anything but a legal move.
    pub fn choose(&mut self, game: &Game) -> Result<Option<Move>, EngineError> {
        if self.terms != Some((game.size(), game.rules(), game.komi())) {
            self.set_up(game)?;
        }
        self.tell(game)?;
        let color = format_color(game.to_move());
        let answer = self.ask(Command::new("genmove").with_argument(color))?;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(None);
        }
        let play =
            parse_move(&answer, game.size()).map_err(|cause| EngineError::NoMove { cause })?;
        game.preview(play).map_err(|rule| EngineError::IllegalMove { rule })?;
        let mut position = game.position().clone();
        self.known = position.play(play).is_ok().then_some((game.move_count() + 1, position));
        Ok(Some(play))
    }

    /// Where moves alone do not lead to the game's board, it starts again from an empty one. Every
    /// engine can do that, and not every one can undo.
    fn tell(&mut self, game: &Game) -> Result<(), EngineError> {
        let news = self.known.take().and_then(|(moves, known)| moves_since(moves, known, game));
        let commands: Vec<Command> = match news {
            Some(news) => {
                news.iter().map(|&(color, play)| Command::play(color, play, game.size())).collect()
            }
            None => {
                let briefing = Briefing::of(game);
                let commands = briefing.commands(|name| self.knows(name))?;
                if briefing.komi != self.komi {
                    self.send_komi(briefing.komi)?;
                }
                self.ask(Command::new("clear_board"))?;
                commands
            }
        };
        commands.into_iter().try_for_each(|command| self.ask(command).map(drop))
    }

    fn send_komi(&mut self, komi: Score) -> Result<(), EngineError> {
        self.ask(Command::new("komi").with_argument(komi)).map(|_| self.komi = komi)
    }

    fn knows(&mut self, name: &str) -> Result<bool, EngineError> {
        Ok(self.ask_if_known(Command::new("known_command").with_argument(name))? == "true")
    }

    /// The text of a successful response.
    fn ask(&mut self, command: Command) -> Result<String, EngineError> {
        match self.connection.exchange(&command) {
            Ok(response) if response.is_success() => Ok(response.text().trim().to_owned()),
            Ok(response) => Err(EngineError::Refused { command, reason: excerpt(response.text()) }),
            Err(ResponseError::NotGtp { text }) => Err(EngineError::NotGtp { command, text }),
            Err(cause) => Err(EngineError::NoResponse { command, cause }),
        }
    }

    /// The text is empty if the command is refused.
    fn ask_if_known(&mut self, command: Command) -> Result<String, EngineError> {
        match self.ask(command) {
            Err(EngineError::Refused { .. }) => Ok(String::new()),
            answer => answer,
        }
    }
}

/// The game's moves after the first so many, if they lead from `position` to its board.
fn moves_since(moves: usize, mut position: Position, game: &Game) -> Option<Vec<(Color, Move)>> {
    // From the end, so that a long game takes linear time.
    let count = game.move_count().checked_sub(moves)?;
    let mut news: Vec<(Color, Move)> = game.moves().rev().take(count).collect();
    news.reverse();
    for &(color, play) in &news {
        position.play_as(color, play).ok()?;
    }
    (position.board() == game.board()).then_some(news)
}

/// What an [`Engine`] did wrong. Each message reads on from the engine's name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// It has stopped, or the connection has failed or given up waiting.
    #[error("gave no response to `{command}`: {cause}")]
    #[non_exhaustive]
    NoResponse {
        /// What it was asked.
        command: Command,
        /// What the connection says.
        cause: ResponseError,
    },
    /// It wrote something else than a response.
    #[error("does not speak GTP: it answered `{command}` with {text:?}")]
    #[non_exhaustive]
    NotGtp {
        /// What it was asked.
        command: Command,
        /// The first characters that it wrote.
        text: String,
    },
    /// It responded with a failure.
    #[error("refused `{command}`: {reason}")]
    #[non_exhaustive]
    Refused {
        /// What it was asked.
        command: Command,
        /// The first characters of its reason.
        reason: String,
    },
    /// Asked for a move, it named no point of the board.
    #[error("answered with no move on the board: {cause}")]
    #[non_exhaustive]
    NoMove {
        /// What is wrong with the name.
        cause: ParsePointError,
    },
    /// The game refuses its move.
    #[error("played an illegal move: {rule}")]
    #[non_exhaustive]
    IllegalMove {
        /// The rule that it breaks, which [`explain`](crate::draw::explain) puts in a player's words.
        rule: IllegalMove,
    },
    /// GTP has no such board, and the engine has no command for others.
    #[error("cannot play on {size}: it knows only square boards up to 25x25")]
    #[non_exhaustive]
    BoardSize {
        /// The game's board.
        size: Size,
    },
}
