//! Other conditions under which a game may have been counted.

use go_core::{Color, Counting, Game, HandicapCompensation, PointSet, Rules, Score};

use crate::count::Count;
use crate::mark::Marks;
use crate::shape::survey::Survey;

/// One rule set for each way of counting that is in use, the commonest first.
const USUAL_RULES: [Rules; 5] =
    [Rules::JAPANESE, Rules::CHINESE, Rules::AGA, Rules::NEW_ZEALAND, Rules::STONE_SCORING];

const COMPENSATIONS: [HandicapCompensation; 3] = [
    HandicapCompensation::EveryStone,
    HandicapCompensation::AllButFirst,
    HandicapCompensation::None,
];

/// In half points.
const USUAL_KOMIS: [i64; 7] = [13, 15, 11, 1, 0, 14, 9];

/// Rules and a komi under which a count would give the recorded result. It comes from
/// [`Scoring::would_agree`](crate::Scoring::would_agree).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alternative {
    rules: Rules,
    komi: Score,
}

impl Alternative {
    /// A preset, or the game's own rules, perhaps with another handicap compensation.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The komi.
    pub const fn komi(self) -> Score {
        self.komi
    }
}

/// The least change that gives `margin`: of the compensation, of the rules, of the komi, or of the
/// rules with their own usual komi.
pub(super) fn giving(margin: Score, game: &Game, marks: &Marks) -> Option<Alternative> {
    let (own_rules, own_komi) = (game.rules(), game.komi());
    let by_area = own_rules.counting() == Counting::Area;
    let compensations = COMPENSATIONS.into_iter().filter(|_| by_area);
    let other_rules =
        compensations.map(|kind| own_rules.with_handicap_compensation(kind)).chain(USUAL_RULES);
    for_one_stone(game)
        .map(|other| (other.rules, other.komi))
        .into_iter()
        .chain(other_rules.map(|rules| (rules, own_komi)))
        .chain(USUAL_KOMIS.map(|halves| (own_rules, Score::from_halves(halves))))
        .chain(USUAL_RULES.map(|rules| (rules, rules.usual_komi(game.handicap()))))
        .find(|&(rules, komi)| {
            Count::under(game, marks, rules, komi).is_ok_and(|count| count.margin() == margin)
        })
        .map(|(rules, komi)| Alternative { rules, komi })
}

/// Some servers compensate even a handicap of one: a lone stone that is set up, or the first move
/// with half a point of komi.
pub(super) fn for_one_stone(game: &Game) -> Option<Alternative> {
    let set_up = Color::ALL.map(|color| game.start().board().stones(color).len());
    let is_one_stone =
        game.handicap() < 2 && (set_up == [1, 0] || game.komi() == Score::from_halves(1));
    (is_one_stone && game.rules().counting() == Counting::Area)
        .then(|| Alternative { rules: game.rules(), komi: game.komi() + Score::from_points(1) })
}

/// The eyes that score nothing, but would leave the least of a `shortfall` in the margin: those that
/// the players `marked`, all the false ones, all those in seki, or both. With them comes what is
/// left, which is at most a point.
pub(super) fn unscored_eyes(
    shortfall: Score,
    count: &Count,
    survey: &Survey,
    marked: &PointSet,
) -> Option<(PointSet, Score)> {
    let all = count.false_eyes() | count.seki_eyes();
    let guesses = [&all & marked, count.false_eyes().clone(), count.seki_eyes().clone(), all];
    let with_rest = |points: PointSet| {
        let of = |color| Score::from_count((&points & &survey.enclosed[color]).len());
        let rest = (shortfall - of(Color::Black) + of(Color::White)).abs();
        (points, rest)
    };
    let best = guesses.into_iter().map(with_rest).min_by_key(|&(_, rest)| rest);
    best.filter(|&(_, rest)| rest < shortfall.abs() && rest <= Score::from_points(1))
}
