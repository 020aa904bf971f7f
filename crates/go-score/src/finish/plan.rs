//! Which stones are still to be played, whatever their order.
//!
//! The players first fill the dame and answer nothing but ataris. The other protective moves are
//! chosen afterwards, when every weakness shows, so that one move can cover several.

use go_core::{Color, Counting, Point, PointSet, Rules};

use super::dame::DameValues;
use super::marked::Marked;
use super::protection::{self, Care, Protection, Repairs};
use super::{contest, dead_stones, eyes, last_ko, seki_dame};
use crate::count::territory::Territory;
use crate::shape::false_eyes::false_eyes;
use crate::tactics::budget::Budget;

/// Far more than real games have left, on the largest board too.
const MOST_STONES: usize = 300;
/// How often protective moves may open the way to more dame.
const ROUNDS: usize = 3;
/// With more points than this at stake, as at a gap in a wall, it does matter whose turn it is.
const SMALL_STAKE: usize = 3;
/// What the chain reader may spend on one game. Most games take a few thousand.
const POSITIONS_FOR_CONTESTS: usize = 100_000;
const POSITIONS_FOR_WALLS: usize = 200_000;

/// A stone to be played.
#[derive(Clone, Copy)]
pub(super) struct Planned {
    pub(super) color: Color,
    pub(super) point: Point,
    pub(super) purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// A dame that either player may as well take.
    Fill,
    /// A dame that connects, cuts or closes territory off.
    Claim,
    /// A move that the chain at this point needs once its dame are filled.
    Protect(Point),
}

impl Purpose {
    pub(super) const fn is_dame(self) -> bool {
        matches!(self, Self::Fill | Self::Claim)
    }
}

#[derive(Clone)]
pub(super) struct Plan {
    pub(super) stones: Vec<Planned>,
    /// Where the count may hang on something that was not read out.
    pub(super) unread: PointSet,
    /// With the stones played.
    marked: Marked,
    dame: DameValues,
}

impl Plan {
    /// Players stop when it no longer matters who moves. If it seems to by a point or two, one of
    /// them has most likely seen a forcing move that this reading has not. So the dame are tried with
    /// either player first, and the way that leaves less territory is taken.
    pub(super) fn new(start: &Marked, rules: Rules) -> Self {
        let players = [start.position.to_move(), start.position.to_move().opponent()];
        let [mut plan, reversed] = players.map(|first| Self::dame_from(first, start));
        let [one, other] = [&plan, &reversed]
            .map(|plan| plan.clone().with_safe_walls(players, Care::Quick).territory(rules));
        if (1..=SMALL_STAKE).contains(&one.len().abs_diff(other.len())) {
            if other.len() < one.len() {
                plan = reversed;
            }
            plan.unread |= (&one - &other) | (other - one);
        }

        let mut plan = plan.with_safe_walls(players, Care::Thorough);
        for color in players {
            plan.repair(color, dead_stones::keep_dead(&plan.marked, color, rules));
            plan.repair(color, eyes::protect(&plan.marked, color, rules));
        }
        if rules.counting() == Counting::Area || rules.has_pass_stones() {
            plan.fill_seki_dame(players, rules);
        }
        plan
    }

    fn fill_seki_dame(&mut self, players: [Color; 2], rules: Rules) {
        let mut fill = |color: Color| {
            let point = seki_dame::next(&self.marked, color, rules);
            point.is_some_and(|point| self.play(Planned { color, point, purpose: Purpose::Claim }))
        };
        for _ in 0..ROUNDS {
            if players.map(&mut fill) == [false; 2] {
                break;
            }
        }
    }

    /// The dame, and the answers to ataris, if `first` starts.
    fn dame_from(first: Color, start: &Marked) -> Self {
        let (marked, dame) = (start.clone(), DameValues::default());
        let mut plan = Self { stones: Vec::new(), unread: last_ko::open(start), marked, dame };

        // Stones that the record leaves in atari, in a last ko above all, stay with their owner.
        // Saving them takes no turn here, or the opponent would be handed a free move.
        for color in [first, first.opponent()] {
            while plan.answer_atari(color) {}
        }
        plan.marked.give_turn_to(first);
        plan.read_out_contests();
        plan.fill_dame();
        for _ in 0..ROUNDS {
            if !plan.connect_to_approach() {
                break;
            }
            plan.fill_dame();
        }
        plan
    }

    fn with_safe_walls(mut self, players: [Color; 2], care: Care) -> Self {
        let budget = Budget::new(POSITIONS_FOR_WALLS);
        let everywhere = self.marked.board().size().points();
        // A wall that is made safe can threaten the one that faces it, so that is read again.
        let mut unchecked = players.len();
        for color in players.into_iter().cycle().take(ROUNDS * players.len()) {
            let before = self.stones.len();
            let repairs = protection::protect(&self.marked, color, &everywhere, care, &budget);
            self.repair(color, repairs);
            unchecked = match self.stones.len() > before {
                true => 1 + usize::from(self.fill_dame()),
                false => unchecked - 1,
            };
            if unchecked == 0 {
                break;
            }
        }
        self
    }

    /// Both players' points.
    fn territory(&self, rules: Rules) -> PointSet {
        let scoring = Territory::new(&self.marked.survey, &self.marked.seki, rules).scoring;
        &scoring[Color::Black] | &scoring[Color::White]
    }

    fn repair(&mut self, color: Color, repairs: Repairs) {
        self.unread |= repairs.lost;
        repairs.moves.into_iter().for_each(|repair| _ = self.protect(color, repair));
    }

    fn read_out_contests(&mut self) {
        // A lone dame that joins nothing takes the same liberties whoever fills it, so the contests
        // are read as if those had been filled.
        let survey = &self.marked.survey;
        let lone: PointSet =
            survey.neutral.regions().filter(|dame| dame.len() == 1).flatten().collect();
        let plain = lone - survey.links(Color::Black) - survey.links(Color::White);
        let first = self.marked.position.to_move();
        let mut tight = self.clone();
        tight.fill(&plain);

        let budget = Budget::new(POSITIONS_FOR_CONTESTS);
        for dame in contest::contests(&tight.marked) {
            let mover = self.marked.position.to_move();
            let Some(solution) = contest::read_out(&tight.marked, &dame, mover, &budget) else {
                continue;
            };
            if solution.is_worth_points {
                self.unread |= dame;
            }
            for (color, point) in solution.moves {
                self.play(Planned { color, point, purpose: Purpose::Claim });
            }
        }
        self.marked.give_turn_to(first);
    }

    /// Says whether it played anything, as do the steps below.
    fn fill_dame(&mut self) -> bool {
        self.fill(&self.marked.board().size().points())
    }

    fn fill(&mut self, within: &PointSet) -> bool {
        let before = self.stones.len();
        let mut passes = 0;
        while passes < 2 {
            let color = self.marked.position.to_move();
            if self.answer_atari(color) || self.take_dame(color, within) {
                passes = 0;
            } else {
                self.marked.give_turn_to(color.opponent());
                passes += 1;
            }
        }
        self.stones.len() > before
    }

    fn take_dame(&mut self, color: Color, within: &PointSet) -> bool {
        self.dame.best(&self.marked, color, within).is_some_and(|dame| {
            let purpose = if dame.is_indifferent { Purpose::Fill } else { Purpose::Claim };
            self.play(Planned { color, point: dame.point, purpose })
        })
    }

    fn answer_atari(&mut self, color: Color) -> bool {
        protection::answer_atari(&self.marked, color)
            .is_some_and(|answer| self.protect(color, answer))
    }

    /// Fills the false eyes of chains that cannot take their last dame without being in atari.
    fn connect_to_approach(&mut self) -> bool {
        let before = self.stones.len();
        let survey = self.marked.survey.clone();
        let dame = &survey.neutral - self.marked.inside_seki();
        for color in Color::ALL {
            for point in false_eyes(&survey, color) {
                let marked = &self.marked;
                let is_cramped = |&stone: &Point| {
                    let liberties = marked.liberties(stone);
                    liberties.len() == 2 && !liberties.is_disjoint(&dame)
                };
                let neighbors = marked.board().size().neighbors(point);
                let mut stones = neighbors.filter(|&near| survey.board.get(near) == Some(color));
                if let Some(target) = stones.find(is_cramped)
                    && marked
                        .board()
                        .prospect(color, point)
                        .is_some_and(|stone| !stone.is_self_atari())
                {
                    self.protect(color, Protection { point, target });
                }
            }
        }
        self.stones.len() > before
    }

    fn protect(&mut self, color: Color, Protection { point, target }: Protection) -> bool {
        self.play(Planned { color, point, purpose: Purpose::Protect(target) })
    }

    fn play(&mut self, stone: Planned) -> bool {
        self.dame.forget_around(&self.marked.survey, stone.point);
        let is_played =
            self.stones.len() < MOST_STONES && self.marked.play(stone.color, stone.point);
        self.stones.extend(is_played.then_some(stone));
        is_played
    }
}
