//! Which chains are dead or in seki, and a caller's corrections.

mod corrections;
mod error;
#[cfg(feature = "serde")]
mod stored;

use go_core::{Board, Color, Game, Point, PointSet};

use super::automatic;
use super::verdict::{Certainty, Life, Reason, Verdict};
use crate::shape::group::{dead_groups, groups};
use crate::shape::seki;
use crate::shape::survey::Survey;
use crate::tactics::budget::Progress;
pub use error::MarkError;
use error::{require_on, require_stone};

/// The fate of every chain on one board: alive, dead or in seki.
///
/// Dead stones come from the scorer, a record or the caller. Seki follows from them, and is worked
/// out again after each correction, which takes microseconds.
///
/// Two sets of marks are equal when their boards, verdicts and corrections are.
///
/// ```
/// use go_core::{Color, Game, Point, Position, Rules};
/// use go_score::{Life, Marks};
///
/// let board = ". . . X O . .
///              . . . X O . .
///              . . . X O . X
///              . . . X O . .
///              . . . X O . .".parse()?;
/// let game = Game::from_position(Position::from_board(board, Color::Black), Rules::JAPANESE);
/// let mut marks = Marks::automatic(&game);
/// let invader = Point::new(6, 2)?;
/// assert_eq!(marks.verdict(invader).map(|verdict| verdict.life()), Some(Life::Dead));
///
/// marks.set(invader, Life::Alive)?; // A player disagrees.
/// assert!(marks.dead().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    board: Board,
    /// In the order of [`Board::chains`].
    chains: Vec<MarkedChain>,
    dead: PointSet,
    seki: PointSet,
    unsure: PointSet,
    unsettled: PointSet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct MarkedChain {
    stones: PointSet,
    /// What the scorer, the record or the caller said.
    given: Verdict,
    /// Whether the caller chose between alive and seki, so that it is not worked out.
    is_pinned: bool,
}

const UNMARKED: Verdict = Verdict::new(Life::Alive, Reason::Unmarked, Certainty::Sure);

const fn marked(life: Life) -> Verdict {
    Verdict::new(life, Reason::Marked, Certainty::Sure)
}

impl Marks {
    /// The scorer's own judgement, which takes a few milliseconds. Under rules that remove no dead
    /// stones, nothing is dead.
    pub fn automatic(game: &Game) -> Self {
        Self::watched(game, None)
    }

    pub(crate) fn watched(game: &Game, progress: Option<Progress<'_>>) -> Self {
        let _span = tracing::debug_span!("mark").entered();
        let (board, rules) = (game.board(), game.rules());
        if rules.removes_dead_stones() {
            Self::from_verdicts(board, automatic::judge(board, rules, progress))
        } else {
            let kept = Verdict::new(Life::Alive, Reason::NotRemoved, Certainty::Sure);
            Self::from_verdicts(board, std::iter::repeat(kept))
        }
    }

    /// No dead stones.
    pub fn all_alive(game: &Game) -> Self {
        Self::from_verdicts(game.board(), std::iter::repeat(UNMARKED))
    }

    /// The players' own marks, from each one's territory points as a record gives them (`TB` and `TW`
    /// in SGF). A chain is dead if one of its stones is under the other colour's mark.
    ///
    /// # Errors
    /// If a point is off the board.
    pub fn from_territory(
        game: &Game,
        black: &PointSet,
        white: &PointSet,
    ) -> Result<Self, MarkError> {
        let board = game.board();
        (black | white).iter().try_for_each(|point| require_on(board, point))?;
        let dead = (black & board.stones(Color::White)) | (white & board.stones(Color::Black));
        Ok(Self::with_dead(board, &dead))
    }

    /// Marks from a list of dead stones, such as a client or an engine gives. One stone stands for its
    /// whole chain, and seki is worked out.
    ///
    /// ```
    /// use go_core::{Color, Game, PointSet, Position, Rules};
    /// use go_score::Marks;
    ///
    /// let board = ". X . O . O X .
    ///              X X X O O O X X
    ///              O O O X X X X .
    ///              . O O O X . X X
    ///              O O . O X X X X".parse()?;
    /// let game = Game::from_position(Position::from_board(board, Color::Black), Rules::JAPANESE);
    /// let marks = Marks::from_dead(&game, &PointSet::new())?;
    /// assert_eq!(marks.seki().len(), 9); // The two groups at the top, with an eye each.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a point has no stone.
    pub fn from_dead(game: &Game, dead: &PointSet) -> Result<Self, MarkError> {
        dead.iter().try_for_each(|point| require_stone(game.board(), point).map(drop))?;
        Ok(Self::with_dead(game.board(), dead))
    }

    /// Marks as they were stored, from [`Marks::dead`] and [`Marks::seki`]. They give the same count.
    /// Every other chain is alive, and one stone stands for its whole chain.
    ///
    /// An empty `seki` says that nothing is in seki. Where only the dead stones are known, use
    /// [`Marks::from_dead`].
    ///
    /// # Errors
    /// If a point has no stone, or a chain is in both sets.
    pub fn restore(game: &Game, dead: &PointSet, seki: &PointSet) -> Result<Self, MarkError> {
        let board = game.board();
        seki.iter().try_for_each(|point| require_stone(board, point).map(drop))?;
        let mut marks = Self::from_dead(game, dead)?;
        if let Some(point) = (seki & &marks.dead).first() {
            return Err(MarkError::DeadAndSeki { point });
        }
        marks.pin_seki(seki);
        Ok(marks)
    }

    /// The dead stones of both colours.
    #[doc(alias("doomed", "doomed stones"))]
    pub const fn dead(&self) -> &PointSet {
        &self.dead
    }

    /// The stones in seki.
    pub const fn seki(&self) -> &PointSet {
        &self.seki
    }

    /// The stones, dead or not, that the scorer is unsure of and nobody has corrected.
    pub const fn unsure(&self) -> &PointSet {
        &self.unsure
    }

    /// The stones whose fate the next move decides. They are all [unsure](Self::unsure) too.
    pub const fn unsettled(&self) -> &PointSet {
        &self.unsettled
    }

    /// The verdict on the chain at `point`, if there is a stone.
    pub fn verdict(&self, point: Point) -> Option<Verdict> {
        let chain = self.chains.iter().find(|chain| chain.stones.contains(point))?;
        Some(self.verdict_on(chain))
    }

    /// The stones of each chain with its verdict, in the reading order of their first stones.
    pub fn verdicts(&self) -> impl Iterator<Item = (&PointSet, Verdict)> {
        self.chains.iter().map(|chain| (&chain.stones, self.verdict_on(chain)))
    }

    /// The stones of each group with its verdict, in the reading order of their first stones.
    ///
    /// A group is the chains that share an eye, or a point where they can connect. Where those have
    /// different verdicts, each verdict has its own entry.
    pub fn groups(&self) -> impl Iterator<Item = (PointSet, Verdict)> + use<> {
        let living = groups(&Survey::new(&self.board, &self.dead));
        let mut entries: Vec<(PointSet, Verdict)> = Vec::new();
        for group in living.into_iter().chain(dead_groups(&self.board, &self.dead).1) {
            let start = entries.len();
            for (stones, verdict) in
                self.verdicts().filter(|chain| chain.0.is_subset(&group.stones))
            {
                match entries[start..].iter_mut().find(|entry| entry.1 == verdict) {
                    Some(entry) => entry.0 |= stones,
                    None => entries.push((stones.clone(), verdict)),
                }
            }
        }
        entries.sort_by_key(|(stones, _)| stones.first());
        entries.into_iter()
    }

    /// The game's board without the dead stones, if it is the board that was marked.
    pub(crate) fn survey(&self, game: &Game) -> Result<Survey, MarkError> {
        if *game.board() != self.board {
            return Err(MarkError::OtherBoard {});
        }
        Ok(Survey::new(&self.board, &self.dead))
    }

    /// These marks on a later `board`, where the `unmoved` stones have stood all along. A chain takes
    /// the mark of its largest old part, and a new one is alive.
    pub(crate) fn carried_to(&self, board: &Board, unmoved: &PointSet) -> Self {
        let carry = |stones: PointSet| {
            let old_stones = &stones & unmoved;
            let parts = self.chains.iter().filter(|chain| !chain.stones.is_disjoint(&old_stones));
            let heir = parts.max_by_key(|part| {
                // Reading order must break no tie that matters, or turning the board would show.
                let life = part.given.life();
                let is_sure = part.given.certainty() != Certainty::Unsure;
                (life != Life::Dead, part.is_pinned, part.stones.len(), is_sure, life == Life::Seki)
            });
            let (given, is_pinned) = heir.map_or((UNMARKED, false), |at| (at.given, at.is_pinned));
            MarkedChain { stones, given, is_pinned }
        };
        Self::from_chains(board, board.chains().map(|chain| carry(chain.stones())).collect())
    }

    fn with_dead(board: &Board, dead: &PointSet) -> Self {
        let verdict = |stones: PointSet| match stones.is_disjoint(dead) {
            true => UNMARKED,
            false => marked(Life::Dead),
        };
        Self::from_verdicts(board, board.chains().map(|chain| verdict(chain.stones())))
    }

    fn from_verdicts(board: &Board, verdicts: impl IntoIterator<Item = Verdict>) -> Self {
        let chains = board.chains().zip(verdicts);
        let chains = chains.map(|(chain, given)| MarkedChain {
            stones: chain.stones(),
            given,
            is_pinned: false,
        });
        Self::from_chains(board, chains.collect())
    }

    fn from_chains(board: &Board, chains: Vec<MarkedChain>) -> Self {
        let [dead, seki, unsure, unsettled] = Default::default();
        let mut marks = Self { board: board.clone(), chains, dead, seki, unsure, unsettled };
        marks.refresh();
        marks
    }

    /// Pins the chains of every group in which the seki that was worked out is not `seki`.
    fn pin_seki(&mut self, seki: &PointSet) {
        let mut disputed = PointSet::new();
        for group in groups(&Survey::new(&self.board, &self.dead)) {
            if &group.stones & seki != &group.stones & &self.seki {
                disputed |= group.stones;
            }
        }
        for chain in self.chains.iter_mut().filter(|chain| chain.stones.is_subset(&disputed)) {
            let life = if chain.stones.is_disjoint(seki) { Life::Alive } else { Life::Seki };
            (chain.given, chain.is_pinned) = (marked(life), true);
        }
        self.refresh();
    }

    /// Works the sets out from what was said of each chain.
    fn refresh(&mut self) {
        self.dead = self.stones_where(|chain| chain.given.life() == Life::Dead);
        self.unsure = self.stones_where(|chain| chain.given.certainty() == Certainty::Unsure);
        self.unsettled = self.stones_where(|chain| chain.given.is_unsettled());
        let pinned =
            |life| self.stones_where(|chain| chain.is_pinned && chain.given.life() == life);
        let (pinned_alive, pinned_seki) = (pinned(Life::Alive), pinned(Life::Seki));

        let survey = Survey::new(&self.board, &self.dead);
        let groups = groups(&survey);
        self.seki = seki::find(&survey, &groups);
        for group in groups {
            if !group.stones.is_disjoint(&pinned_seki) {
                self.seki |= group.stones - &pinned_alive;
            } else if !group.stones.is_disjoint(&pinned_alive) {
                self.seki -= group.stones;
            }
        }
    }

    fn stones_where(&self, test: impl Fn(&MarkedChain) -> bool) -> PointSet {
        let chains = self.chains.iter().filter(|chain| test(chain));
        chains.fold(PointSet::new(), |stones, chain| stones | &chain.stones)
    }

    fn verdict_on(&self, chain: &MarkedChain) -> Verdict {
        if chain.is_pinned || chain.stones.is_disjoint(&self.seki) {
            return chain.given;
        }
        chain.given.in_seki()
    }
}
