//! Who is ahead, and who owns what, in a game that is not over.

use go_core::{Board, Color, Game, Point, PointSet, Position, Score, Size};

use crate::count::Count;
use crate::count::sum::{Holdings, Sums, Term};
use crate::mark::{Life, Marks, Reason};
use crate::model::forecast::Forecast;
use crate::shape::benson::Benson;
use crate::shape::per_color::PerColor;
use crate::shape::point_map::PointMap;

/// Ownership is kept in hundredths, so that it adds up to the margin exactly.
const WHOLE: i32 = 100;

/// A guess at how a game will end: who will own each point, and by how much one player will win.
///
/// A small network makes it from the stones and the turn, on a board of any size, in a few
/// milliseconds on 19 × 19. It reads nothing out but ladders. The answer is the same on every machine,
/// however the board is turned, and with the colours swapped.
///
/// The margin follows from the ownership. By area it is the sum over the board, less komi. By
/// territory, each stone on the board also counts one against its own colour, and so does each
/// prisoner.
///
/// ```
/// use go_core::{Color, Game, Point, Position, Rules};
/// use go_score::Estimate;
///
/// let board = ". . . . . . . . .
///              . . . . . X O . .
///              . . X . . X O . .
///              . . . . . X O . .
///              . . . . . X O . .
///              . . . . X O . . .
///              . . X . X O . O .
///              . . . . . . . . .
///              . . . . . . . . .".parse()?;
/// let game = Game::from_position(Position::from_board(board, Color::Black), Rules::CHINESE);
/// let estimate = Estimate::new(&game);
/// assert!(estimate.ownership(Point::new(1, 4)?) > Some(0.5)); // Black's side.
/// assert!(estimate.ownership(Point::new(8, 4)?) < Some(-0.5));
/// assert_eq!(estimate.leader(), Some(Color::Black));
///
/// let sum: f64 = game.size().points().iter().filter_map(|point| estimate.ownership(point)).sum();
/// assert!((sum - game.komi().to_f64() - estimate.margin().to_f64()).abs() < 1e-9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Estimate {
    size: Size,
    /// In reading order.
    ownership: Vec<i8>,
    pub(crate) sums: Sums,
}

impl Estimate {
    /// Estimates the game from its present position, under its rules and komi.
    pub fn new(game: &Game) -> Self {
        Self::knowing(game, &PointSet::new(), &PointSet::new())
    }

    /// An estimate that takes a player's word for the chains that they have marked.
    pub(crate) fn respecting(game: &Game, marks: &Marks) -> Self {
        let marked = marks.verdicts().filter(|(_, verdict)| verdict.reason() == Reason::Marked);
        let (dead, alive): (Vec<_>, _) =
            marked.partition(|(_, verdict)| verdict.life() == Life::Dead);
        let [dead, alive] =
            [dead, alive].map(|chains| chains.iter().flat_map(|chain| chain.0).collect());
        Self::knowing(game, &dead, &alive)
    }

    /// Where the borders are closed, the count is a better estimate than the network's.
    pub(crate) fn from_count(size: Size, count: &Count) -> Self {
        let ownership =
            size.points().iter().map(|point| (sign(count.owner(point)) * WHOLE) as i8).collect();
        Self { size, ownership, sums: count.sums.clone() }
    }

    fn knowing(game: &Game, dead: &PointSet, alive: &PointSet) -> Self {
        let _span = tracing::debug_span!("estimate").entered();
        let (board, size) = (game.board(), game.size());
        let mut cleared = board.clone();
        for stone in dead {
            // The stones are on this board.
            _ = cleared.set(stone, None);
        }
        let position = match dead.is_empty() {
            true => game.position(),
            false => &Position::from_board(cleared.clone(), game.to_move()),
        };
        let mut ownership = Forecast::new(position).ownership;
        for stone in size.points() - board.empty_points() {
            // Then a stone's chances to live and to die are whole hundredths too.
            ownership[stone] -= ownership[stone] % 2;
        }
        let proof = Benson::new(&cleared, game.rules().allows_suicide());
        for color in Color::ALL {
            let safe = (&proof.alive | alive) & board.stones(color);
            let taken = dead & board.stones(color.opponent());
            ownership.fill(&(safe | taken), sign(Some(color)) * WHOLE);
        }
        let holdings = PerColor::from_fn(|color| holdings(board, &ownership, color));
        let sums = Sums::new(game, game.rules(), game.komi(), &holdings);
        Self {
            size,
            ownership: size.points().iter().map(|point| ownership[point] as i8).collect(),
            sums,
        }
    }

    /// From 1 where the point will surely be Black's, as territory or under a stone, to -1 where it
    /// will be White's, in steps of 0.01. `None` off the board.
    pub fn ownership(&self, point: Point) -> Option<f64> {
        let hundredths = self.ownership.get(self.size.index_of(point)?)?;
        Some(f64::from(*hundredths) / f64::from(WHOLE))
    }

    /// The ownership of every point in reading order, in hundredths: from 100 (Black's) to -100.
    pub fn ownership_map(&self) -> &[i8] {
        &self.ownership
    }

    /// What a player can expect, line by line as in [`Count::lines`].
    pub fn lines(&self, color: Color) -> impl Iterator<Item = (Term, Score)> {
        self.sums.lines(color)
    }

    /// Black's expected total less White's, komi included.
    pub fn margin(&self) -> Score {
        self.sums.margin()
    }

    /// Who is ahead, if anyone.
    pub fn leader(&self) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| self.margin().hundredths().signum() == sign(Some(color)).into())
    }
}

const fn sign(owner: Option<Color>) -> i32 {
    match owner {
        Some(Color::Black) => 1,
        Some(Color::White) => -1,
        None => 0,
    }
}

/// An empty point counts for the player whom it leans to. A stone is alive or dead by its chances,
/// and the point under it is the opponent's territory as far as it is dead.
fn holdings(board: &Board, ownership: &PointMap<i32>, color: Color) -> Holdings {
    let lean = |point| sign(Some(color)) * ownership[point];
    let sum = |points: &PointSet, share: &dyn Fn(i32) -> i32| {
        Score::from_hundredths(points.iter().map(|point| i64::from(share(lean(point)))).sum())
    };
    let (own, opposing) = (board.stones(color), board.stones(color.opponent()));
    let chance = |lean: i32| (WHOLE + lean) / 2;
    let dead_stones = sum(opposing, &chance);
    let held: PointSet =
        board.size().points().iter().filter(|&point| 2 * lean(point) > WHOLE).collect();
    Holdings {
        territory: sum(&board.empty_points(), &|lean| lean.max(0)) + dead_stones,
        living_stones: sum(own, &chance),
        dead_stones,
        groups: held.regions().filter(|region| !region.is_disjoint(own)).count(),
    }
}
