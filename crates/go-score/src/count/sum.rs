//! A player's sum, line by line.

use std::fmt;

use go_core::{Color, Counting, Game, HandicapCompensation, Move, Rules, Score};

use crate::shape::per_color::PerColor;

/// What a group pays under stone scoring: the two eyes that it can never fill.
const TAX_PER_GROUP: i64 = 2;

/// What a line of a player's sum stands for. It prints as a short label, such as "dead stones".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Term {
    /// The points that the player surrounds, those under dead stones included.
    Territory,
    /// By territory: the opponent's stones that were captured in play.
    #[doc(alias = "captives")]
    Prisoners,
    /// By territory: the opponent's dead stones.
    DeadStones,
    /// By territory, where a pass costs a stone: the opponent's passes. If White must pass last and
    /// has not, that pass is among them.
    PassStones,
    /// By area: the player's own living stones.
    LivingStones,
    /// White's komi.
    #[doc(alias = "fora")]
    Komi,
    /// By area: what White gets back for Black's handicap stones.
    HandicapCompensation,
    /// Under stone scoring: two points off for each of the player's living groups that is not in seki.
    GroupTax,
    /// Where the rules have a button: half a point for passing first, or for being on turn if nobody has.
    Button,
}

/// What one player has on the board, whether counted or estimated.
#[derive(Clone, Copy, Default)]
pub(crate) struct Holdings {
    pub(crate) territory: Score,
    pub(crate) living_stones: Score,
    /// The opponent's.
    pub(crate) dead_stones: Score,
    /// Those that a group tax falls on.
    pub(crate) groups: usize,
}

/// Both players' sums.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Sums(pub(super) PerColor<Vec<(Term, Score)>>);

impl Sums {
    /// The rules and komi need not be the game's own.
    pub(crate) fn new(
        game: &Game,
        rules: Rules,
        komi: Score,
        holdings: &PerColor<Holdings>,
    ) -> Self {
        Self(PerColor::from_fn(|color| {
            let (held, by_area) = (holdings[color], rules.counting() == Counting::Area);
            let counted = |term, count| (term, Score::from_count(count));
            let mut lines = vec![(Term::Territory, held.territory)];
            if by_area {
                lines.push((Term::LivingStones, held.living_stones));
            } else {
                lines.push(counted(Term::Prisoners, game.prisoners_taken_by(color)));
                lines.push((Term::DeadStones, held.dead_stones));
                if rules.has_pass_stones() {
                    lines.push(counted(Term::PassStones, passes(game, rules, color.opponent())));
                }
            }
            if rules.has_group_tax() {
                lines.push((
                    Term::GroupTax,
                    Score::from_points(-TAX_PER_GROUP * held.groups as i64),
                ));
            }
            if rules.has_button() {
                let halves = i64::from(first_to_pass(game) == color);
                lines.push((Term::Button, Score::from_halves(halves)));
            }
            if color == Color::White {
                lines.push((Term::Komi, komi));
                if by_area && compensation(game, rules) > 0 {
                    lines.push(counted(Term::HandicapCompensation, compensation(game, rules)));
                }
            }
            lines
        }))
    }

    pub(crate) fn lines(&self, color: Color) -> impl Iterator<Item = (Term, Score)> {
        self.0[color].iter().copied()
    }

    pub(crate) fn total(&self, color: Color) -> Score {
        self.lines(color).map(|(_, points)| points).sum()
    }

    pub(crate) fn margin(&self) -> Score {
        self.total(Color::Black) - self.total(Color::White)
    }
}

/// The moves after the handicap. Some records give a free handicap as Black's moves, with passes
/// between that are no turns.
fn turns(game: &Game) -> impl Iterator<Item = (Color, Move)> {
    let set_up = game.board_after(0).map_or(0, |board| board.stones(Color::Black).len());
    let mut to_place = game.handicap().saturating_sub(set_up);
    game.moves().skip_while(move |&(mover, play)| {
        let is_placing = to_place > 0 && (mover == Color::Black) == (play != Move::Pass);
        to_place -= usize::from(is_placing && mover == Color::Black);
        is_placing
    })
}

fn first_to_pass(game: &Game) -> Color {
    turns(game).find(|&(_, play)| play == Move::Pass).map_or(game.to_move(), |(color, _)| color)
}

/// The passes that cost `color` a stone.
fn passes(game: &Game, rules: Rules, color: Color) -> usize {
    let made = turns(game).filter(|&turn| turn == (color, Move::Pass)).count();
    let owes_one = rules.white_passes_last() && game.to_move() == Color::White;
    made + usize::from(owes_one && color == Color::White)
}

fn compensation(game: &Game, rules: Rules) -> usize {
    match (rules.handicap_compensation(), game.handicap()) {
        // A handicap of one is only the first move.
        (_, 0 | 1) => 0,
        (HandicapCompensation::EveryStone, stones) => stones,
        (HandicapCompensation::AllButFirst, stones) => stones - 1,
        _ => 0,
    }
}

impl fmt::Display for Term {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Territory => "territory",
            Self::Prisoners => "prisoners",
            Self::DeadStones => "dead stones",
            Self::PassStones => "pass stones",
            Self::LivingStones => "living stones",
            Self::Komi => "komi",
            Self::HandicapCompensation => "handicap compensation",
            Self::GroupTax => "group tax",
            Self::Button => "button",
        })
    }
}
