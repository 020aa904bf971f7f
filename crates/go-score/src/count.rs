//! The arithmetic: from marks to each player's total.

#[cfg(feature = "serde")]
mod stored;
pub(crate) mod sum;
pub(crate) mod territory;

use go_core::{Color, Game, Outcome, Point, PointSet, Rules, Score};

use crate::mark::{MarkError, Marks};
use crate::shape::borders::open_borders;
use crate::shape::group::groups;
use crate::shape::per_color::PerColor;
use sum::{Holdings, Sums, Term};
use territory::Territory;

/// The count of a game under its rules: which points score, each player's sum, and the result.
///
/// Every point without a living stone is in just one of [`territory`](Self::territory),
/// [`dame`](Self::dame), [`seki_eyes`](Self::seki_eyes) and [`false_eyes`](Self::false_eyes).
///
/// Two counts are equal when all their points and lines are.
///
/// ```
/// use go_core::{Color, Game, Point, Position, Rules};
/// use go_score::{Count, Marks};
///
/// let board = ". . X . O . .
///              . . X . O . .
///              . . X X O . .".parse()?;
/// let game = Game::from_position(Position::from_board(board, Color::Black), Rules::JAPANESE);
/// let count = Count::new(&game, &Marks::all_alive(&game))?;
/// assert_eq!(count.territory(Color::Black).len(), 6);
/// assert_eq!(count.dame().len(), 2);
/// assert_eq!(count.owner(Point::new(6, 0)?), Some(Color::White));
/// assert_eq!(count.margin(), -game.komi());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    territory: Territory,
    living: PerColor<PointSet>,
    pub(crate) sums: Sums,
    outcome: Outcome,
    open_borders: Vec<PointSet>,
}

impl Count {
    /// Counts the board as it stands, whether or not the game is over. Marks are followed under every
    /// rule set, even one that removes no dead stones unless the players agree to.
    ///
    /// # Errors
    /// If the marks were made for another board.
    pub fn new(game: &Game, marks: &Marks) -> Result<Self, MarkError> {
        let _span = tracing::debug_span!("count").entered();
        Self::under(game, marks, game.rules(), game.komi())
    }

    /// The count under rules and a komi that need not be the game's own.
    pub(crate) fn under(
        game: &Game,
        marks: &Marks,
        rules: Rules,
        komi: Score,
    ) -> Result<Self, MarkError> {
        let survey = marks.survey(game)?;
        let territory = Territory::new(&survey, marks.seki(), rules);
        let living = PerColor::from_fn(|color| survey.board.stones(color).clone());
        let mut taxed = if rules.has_group_tax() { groups(&survey) } else { Vec::new() };
        taxed.retain(|group| group.stones.is_disjoint(marks.seki()));
        let holdings = PerColor::from_fn(|color| Holdings {
            territory: Score::from_count(territory.scoring[color].len()),
            living_stones: Score::from_count(living[color].len()),
            dead_stones: Score::from_count(
                (&survey.dead & game.board().stones(color.opponent())).len(),
            ),
            groups: taxed.iter().filter(|group| group.color == color).count(),
        });
        let sums = Sums::new(game, rules, komi, &holdings);
        let outcome = rules.outcome(sums.margin());
        Ok(Self { territory, living, sums, outcome, open_borders: open_borders(&survey) })
    }

    /// Whose territory or living stone the point is. Dame have no owner, and nor have the eyes in
    /// seki and the false eyes that score nothing.
    pub fn owner(&self, point: Point) -> Option<Color> {
        let owns = |&color: &Color| {
            self.living[color].contains(point) || self.territory(color).contains(point)
        };
        Color::ALL.into_iter().find(owns)
    }

    /// The empty points that score for a player, and those under the dead stones among them.
    pub fn territory(&self, color: Color) -> &PointSet {
        &self.territory.scoring[color]
    }

    /// The points that neither player surrounds.
    pub const fn dame(&self) -> &PointSet {
        &self.territory.dame
    }

    /// The points that score nothing because the stones around them are in seki. Where the rules
    /// count such points they are territory, and this is empty.
    pub const fn seki_eyes(&self) -> &PointSet {
        &self.territory.seki_eyes
    }

    /// The points that score nothing because their owner must fill them once the dame are filled. By
    /// area or with pass stones, filling costs nothing: they are territory, and this is empty.
    pub const fn false_eyes(&self) -> &PointSet {
        &self.territory.false_eyes
    }

    /// A player's sum, line by line. A term that the rules give this player is listed even at zero,
    /// but for handicap compensation.
    pub fn lines(&self, color: Color) -> impl Iterator<Item = (Term, Score)> {
        self.sums.lines(color)
    }

    /// One line of a player's sum; zero if there is no such line.
    pub fn points(&self, color: Color, term: Term) -> Score {
        self.lines(color).filter(|line| line.0 == term).map(|(_, points)| points).sum()
    }

    /// The sum of a player's lines.
    pub fn total(&self, color: Color) -> Score {
        self.sums.total(color)
    }

    /// Black's total less White's.
    pub fn margin(&self) -> Score {
        self.sums.margin()
    }

    /// Who wins this count, and by how much. Where the rules give ties to Black, that is a win by 0.
    /// It means little unless the board [looks finished](Self::looks_finished): see
    /// [`Estimate`](crate::Estimate).
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether the board has no [open border](Self::open_borders). Unfilled dame do not matter, and
    /// nor does how play ended: see [`Game::status`] for a resignation.
    pub fn looks_finished(&self) -> bool {
        self.open_borders.is_empty()
    }

    /// The regions that are still to be fought over, in the reading order of their first points.
    pub fn open_borders(&self) -> impl ExactSizeIterator<Item = &PointSet> {
        self.open_borders.iter()
    }
}
