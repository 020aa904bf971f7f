mod history;
mod lenient;
mod past;
mod play;
mod situations;
mod step;

use alloc::collections::BTreeMap;
use core::fmt;

use history::{Action, History, Phase};
use situations::Situations;
pub use step::{Status, Step};

use crate::{
    Board, Color, HandicapError, IllegalMove, Outcome, PointSet, Position, Rules, Score, Size,
    WinBy,
};

/// A game under a rule set, with its komi, handicap and whole history.
///
/// It enforces superko, ends after two passes, and can take back any step. Checking a move takes
/// the same time however long the game is.
///
/// Two games are equal when their rules, komi, handicap, start and steps are.
///
/// ```
/// use go_core::{Color, Game, Move, Point, Rules, Size, Status};
///
/// let mut game = Game::new(Size::square(9)?, Rules::JAPANESE);
/// game.play(Point::new(4, 4)?)?;
/// game.play(Move::Pass)?;
/// game.play(Move::Pass)?;
/// assert_eq!(game.status(), Status::AwaitingCount);
///
/// game.resume_as(Color::Black); // The players disagree about the dead stones.
/// game.resign(Color::White)?;
/// assert!(matches!(game.status(), Status::Finished(end) if end.winner() == Some(Color::Black)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game {
    rules: Rules,
    pub(crate) agreed_komi: Option<Score>,
    handicap: usize,
    start: Position,
    position: Position,
    history: History,
    situations: Situations,
    /// By the index of the history entry that gave them.
    outcomes: BTreeMap<usize, Outcome>,
    /// Undo does not shrink it: a point too many only costs a look at the history.
    ever_occupied: PointSet,
}

impl Game {
    /// An even game on an empty board, with the rules' usual komi.
    pub fn new(size: Size, rules: Rules) -> Self {
        Self::from_position(Position::new(size), rules)
    }

    /// A game that starts from any position. The rules replace the position's suicide setting.
    pub fn from_position(position: Position, rules: Rules) -> Self {
        let position = position.with_suicide(rules.allows_suicide());
        let board = position.board();
        // Room for a game of ordinary length.
        let capacity = board.size().area().min(Size::STANDARD.area());
        let history = History::new(&position, capacity);
        Self {
            rules,
            agreed_komi: None,
            handicap: 0,
            situations: Situations::new(&history, capacity),
            history,
            outcomes: BTreeMap::new(),
            ever_occupied: board.stones(Color::Black) | board.stones(Color::White),
            start: position.clone(),
            position,
        }
    }

    /// A game that starts with Black's handicap stones down and White to move. Take the stones
    /// from [`Size::fixed_handicap`] or [`Size::free_handicap`], or from the player.
    ///
    /// # Errors
    /// If there are under two stones, one is off the board, or they fill it.
    pub fn with_handicap(
        size: Size,
        rules: Rules,
        stones: &PointSet,
    ) -> Result<Self, HandicapError> {
        let board = Board::from_stones(size, stones.iter().map(|point| (point, Color::Black)))?;
        size.require_handicap(stones.len(), size.area() - 1)?;
        let game = Self::from_position(Position::from_board(board, Color::White), rules);
        Ok(Self { handicap: stones.len(), ..game })
    }

    /// Gives Black one more handicap stone, as when the player chooses them one at a time. From the
    /// second on, they count as the handicap and White is to move. They are part of the start, so
    /// no step is made.
    ///
    /// ```
    /// use go_core::{Color, Game, Point, Rules, Size};
    ///
    /// let mut game = Game::new(Size::square(9)?, Rules::CHINESE);
    /// game.add_handicap_stone(Point::new(2, 2)?)?;
    /// game.add_handicap_stone(Point::new(6, 3)?)?;
    /// assert_eq!((game.handicap(), game.to_move()), (2, Color::White));
    /// assert!(game.add_handicap_stone(Point::new(6, 3)?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game has begun or White has stones, or the point is taken, off the board or the last.
    pub fn add_handicap_stone(&mut self, point: crate::Point) -> Result<(), HandicapError> {
        if self.steps().len() > 0 || !self.board().stones(Color::White).is_empty() {
            return Err(HandicapError::TooLate {});
        }
        let (size, mut stones) = (self.size(), self.board().stones(Color::Black).clone());
        if !stones.insert(point) {
            return Err(HandicapError::Occupied { point });
        }
        let game = match stones.len() {
            1 if size.area() > 1 => {
                let board = Board::from_stones(size, [(point, Color::Black)])?;
                Self::from_position(Position::from_board(board, Color::Black), self.rules)
            }
            _ => Self::with_handicap(size, self.rules, &stones)?,
        };
        *self = Self { agreed_komi: self.agreed_komi, ..game };
        Ok(())
    }

    /// The rules.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The points added to White's total: as set, or else [`Rules::usual_komi`].
    #[doc(alias = "fora")]
    pub fn komi(&self) -> Score {
        self.agreed_komi.unwrap_or(self.rules.usual_komi(self.handicap))
    }

    /// Sets the komi. This is no step, and undo leaves it alone.
    pub fn set_komi(&mut self, komi: Score) {
        self.agreed_komi = Some(komi);
    }

    /// The number of handicap stones.
    pub const fn handicap(&self) -> usize {
        self.handicap
    }

    /// Declares a handicap, for the count and the usual komi. It places nothing: it is for games
    /// whose stones come as setup or as moves. This is no step, and undo leaves it alone.
    ///
    /// ```
    /// use go_core::{Color, Game, Point};
    ///
    /// // A server lets Black put down a free handicap, one stone at a time.
    /// let mut game = Game::default();
    /// game.set_handicap(2);
    /// game.play_as(Color::Black, Point::new(2, 3)?)?;
    /// game.play_as(Color::Black, Point::new(16, 15)?)?;
    /// assert_eq!((game.to_move(), game.komi()), (Color::White, "0.5".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_handicap(&mut self, stones: usize) {
        self.handicap = stones;
    }

    /// The present position. Clone it to search from here.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The present board.
    #[inline]
    pub const fn board(&self) -> &Board {
        self.position.board()
    }

    /// The size of the board.
    #[inline]
    pub const fn size(&self) -> Size {
        self.board().size()
    }

    /// Whose turn it is, or would be if play went on.
    #[inline]
    pub const fn to_move(&self) -> Color {
        self.position.to_move()
    }

    /// The opponent's stones that have come off the board. Pass stones are not among them.
    #[doc(alias = "captives")]
    pub const fn prisoners_taken_by(&self, captor: Color) -> usize {
        self.position.prisoners_taken_by(captor)
    }

    /// Whether the game is on, awaits its count, or has its outcome.
    pub fn status(&self) -> Status {
        match (self.history.last().phase, self.outcomes.last_key_value()) {
            (Phase::Finished, Some((_, &outcome))) => Status::Finished(outcome),
            (Phase::AwaitingCount, _) => Status::AwaitingCount,
            _ => Status::Playing,
        }
    }

    /// Ends the game with a loss for `loser`, on turn or not.
    ///
    /// # Errors
    /// If the game already has an outcome.
    pub fn resign(&mut self, loser: Color) -> Result<(), IllegalMove> {
        self.finish(Outcome::Win(loser.opponent(), WinBy::Resignation))
    }

    /// Gives the game its outcome: the count after two passes, or at any time a loss on time, a
    /// forfeit or no result.
    ///
    /// # Errors
    /// If the game already has an outcome, or this is a win by a negative lead. For Black's total
    /// less White's, use [`Rules::outcome`].
    pub fn finish(&mut self, outcome: Outcome) -> Result<(), IllegalMove> {
        if self.history.last().phase == Phase::Finished {
            return Err(IllegalMove::GameOver {});
        }
        if outcome.has_negative_lead() {
            return Err(IllegalMove::NegativeLead {});
        }
        self.record(Action::Finish, Phase::Finished);
        self.outcomes.insert(self.history.last_index(), outcome);
        Ok(())
    }

    #[inline]
    fn is_playing(&self) -> bool {
        matches!(self.history.last().phase, Phase::Playing | Phase::AfterPass)
    }

    /// Closes a step, once the position has been changed and the changes noted.
    #[inline(always)]
    fn record(&mut self, action: Action, phase: Phase) {
        self.history.push(action, phase, &self.position);
        self.situations.add_last(&self.history);
    }
}

/// 19 × 19 under the classic rules.
impl Default for Game {
    fn default() -> Self {
        Self::new(Size::STANDARD, Rules::CLASSIC)
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self {
            start: self.start.clone(),
            position: self.position.clone(),
            history: self.history.clone(),
            situations: self.situations.clone(),
            outcomes: self.outcomes.clone(),
            ever_occupied: self.ever_occupied.clone(),
            ..*self
        }
    }

    /// Keeps the room that this game has for its history.
    fn clone_from(&mut self, source: &Self) {
        let Self {
            rules,
            agreed_komi,
            handicap,
            start,
            position,
            history,
            situations,
            outcomes,
            ever_occupied,
        } = self;
        (*rules, *agreed_komi, *handicap) = (source.rules, source.agreed_komi, source.handicap);
        start.clone_from(&source.start);
        position.clone_from(&source.position);
        history.clone_from(&source.history);
        situations.clone_from(&source.situations);
        outcomes.clone_from(&source.outcomes);
        ever_occupied.clone_from(&source.ever_occupied);
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.rules, self.komi(), self.handicap) == (other.rules, other.komi(), other.handicap)
            && self.start == other.start
            && self.steps().eq(other.steps())
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Game")
            .field("rules", &self.rules)
            .field("komi", &self.komi())
            .field("handicap", &self.handicap)
            .field("moves", &self.move_count())
            .field("status", &self.status())
            .field("position", &self.position)
            .finish_non_exhaustive()
    }
}
