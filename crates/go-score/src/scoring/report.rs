//! A game's score, and what it is worth.

use go_core::{Color, Game, Move, Outcome, PointSet, Score};

use super::alternative::{self, Alternative};
use crate::count::Count;
use crate::count::sum::Term;
use crate::estimate::Estimate;
use crate::mark::Marks;

/// What a [`Scorer`](crate::Scorer) found: a result or an estimate, and all that led to it.
///
/// ```
/// use go_core::{Game, Move, Point, Rules, Size};
/// use go_score::{Scorer, Standing};
///
/// let mut game = Game::new(Size::square(9)?, Rules::JAPANESE);
/// for play in [Point::new(2, 2)?.into(), Point::new(6, 6)?.into(), Move::Pass, Move::Pass] {
///     game.play(play)?;
/// }
/// let scoring = Scorer::new(&game).score()?;
/// assert_eq!(scoring.standing(), Standing::Unfinished); // Passing settled nothing.
/// assert_eq!(scoring.estimate().map(|estimate| estimate.margin()), Some(scoring.margin()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Scoring {
    pub(super) game: Game,
    pub(super) marks: Marks,
    pub(super) count: Count,
    pub(super) added: Vec<(Color, Move)>,
    pub(super) unread: PointSet,
    pub(super) standing: Standing,
    pub(super) estimate: Option<Estimate>,
    pub(super) recorded: Option<Outcome>,
    /// Both players' points, as the record marks them.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) marked_territory: PointSet,
}

/// Whether a score is the game's result, or only an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Standing {
    /// The borders are closed, or the players counted a gap in one of them as it stands, or they
    /// passed with one of them alone on a tiny board.
    Result,
    /// An estimate: the game was decided without a count, as by resignation.
    Decided(Outcome),
    /// An estimate: a border is open, much of the board is untouched, the board shows only a
    /// problem, or the record plays on.
    Unfinished,
}

impl Scoring {
    /// The game, with any moves and closing passes that finishing added.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The moves that finishing added, without the closing passes.
    pub fn added_moves(&self) -> &[(Color, Move)] {
        &self.added
    }

    /// Where finishing left something [unread](crate::Finishing::unread). The margin hangs on these
    /// points, and on the stones that are [unsure](Marks::unsure).
    pub const fn unread(&self) -> &PointSet {
        &self.unread
    }

    /// The marks on the board of [`Scoring::game`].
    pub const fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The count of that board as it stands, even where that is no result.
    pub const fn count(&self) -> &Count {
        &self.count
    }

    /// Whether this is a result, and if not, why.
    pub const fn standing(&self) -> Standing {
        self.standing
    }

    /// The estimate, wherever the count is no result. It follows the chains that a player has
    /// marked, and where the game ended with its borders closed it is the count itself. Where the
    /// players passed with a gap in one wall, it is the count once that is closed.
    pub const fn estimate(&self) -> Option<&Estimate> {
        self.estimate.as_ref()
    }

    /// A player's sum, line by line: by the estimate if there is one, and else by the count.
    pub fn lines(&self, color: Color) -> impl Iterator<Item = (Term, Score)> {
        match &self.estimate {
            Some(estimate) => estimate.sums.lines(color),
            None => self.count.sums.lines(color),
        }
    }

    /// Black less White, komi included: by the estimate if there is one, and else by the count.
    pub fn margin(&self) -> Score {
        self.estimate().map_or_else(|| self.count.margin(), Estimate::margin)
    }

    /// How the game was [decided](Standing::Decided), as by resignation, or else who wins by that
    /// margin. In an [unfinished](Standing::Unfinished) game that is only who leads.
    pub fn outcome(&self) -> Outcome {
        match self.standing {
            Standing::Decided(outcome) => outcome,
            _ => self.game.rules().outcome(self.margin()),
        }
    }

    /// The result that the record gives.
    pub const fn recorded_result(&self) -> Option<Outcome> {
        self.recorded
    }

    /// Whether the count gives the recorded result. `None` without one, and for an estimate.
    pub fn agrees(&self) -> Option<bool> {
        let recorded = self.recorded.filter(|_| self.standing == Standing::Result)?;
        Some(match recorded.margin() {
            Some(margin) => margin == self.margin(),
            None => recorded.winner() == self.outcome().winner(),
        })
    }

    /// Where the count disagrees with the recorded margin: usual rules, komi or handicap
    /// compensation under which the same marks give it. This may be chance, above all for a point
    /// or two of komi. `None` where [certain points](Self::would_agree_counting) explain it.
    ///
    /// ```
    /// use go_core::{Color, Game, Outcome, Position, Rules, Score};
    /// use go_score::Scorer;
    ///
    /// let board = ". . . X O . .
    ///              . . . X O . .
    ///              . . . X O . .
    ///              . . . X O . .
    ///              . . . X O . .".parse()?;
    /// let game = Game::from_position(Position::from_board(board, Color::Black), Rules::JAPANESE);
    /// let recorded = go_core::Rules::CLASSIC.outcome(Score::from_halves(9)); // B+4.5
    /// let scoring = Scorer::new(&game).with_recorded_result(Some(recorded)).score()?;
    /// assert_eq!(scoring.agrees(), Some(false));
    /// assert_eq!(scoring.would_agree().map(|other| other.komi()), Some(Score::from_halves(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn would_agree(&self) -> Option<Alternative> {
        // The last point is as likely to be chance, unless the komi is one for counting by area.
        let is_area_komi = self.game.komi() >= Score::from_points(7);
        let is_explained = |(_, rest): (_, Score)| rest == Score::ZERO || !is_area_komi;
        match self.unscored_eyes().is_some_and(is_explained) {
            true => None,
            false => alternative::giving(self.disputed_margin()?, &self.game, &self.marks),
        }
    }

    /// Where the count disagrees with the recorded margin: the [false eyes](Count::false_eyes) or
    /// [eyes in seki](Count::seki_eyes) that give it if they score, as they do on many servers.
    pub fn would_agree_counting(&self) -> Option<PointSet> {
        self.unscored_eyes().filter(|&(_, rest)| rest == Score::ZERO).map(|(points, _)| points)
    }

    pub(super) fn unscored_eyes(&self) -> Option<(PointSet, Score)> {
        let shortfall = self.disputed_margin()? - self.margin();
        let survey = self.marks.survey(&self.game).ok()?;
        alternative::unscored_eyes(shortfall, &self.count, &survey, &self.marked_territory)
    }

    fn disputed_margin(&self) -> Option<Score> {
        self.recorded?.margin().filter(|_| self.agrees() == Some(false))
    }

    /// Black's and White's points for a record's `TB` and `TW`, from which
    /// [`Marks::from_territory`] gives these dead stones back. Save them only for a
    /// [result](Standing::Result): whoever reads them takes them for the players' agreement.
    pub fn territory_to_save(&self) -> [PointSet; 2] {
        // A dead stone in a seki's eye is on no territory, but only this mark says that it is dead.
        let dead = |owner: Color| self.marks.dead() & self.game.board().stones(owner.opponent());
        // No point may be marked for both.
        Color::ALL.map(|owner| dead(owner) | (self.count.territory(owner) - dead(owner.opponent())))
    }
}
