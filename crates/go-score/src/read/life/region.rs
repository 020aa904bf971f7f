//! Where a group's life is decided, and what is taken as settled around it.
//!
//! ```text
//! - - - - X - + .     The inner points, marked -, are the white group's liberties and the points
//! - O O O O X X .     next to those that touch no black wall. The full region adds those marked +,
//! - O X X X . . .     so that White can push and Black must block. Black's stone on the top edge
//! - O X . . . . .     is short of liberties, and so is part of the fight. Black's other chains
//! + X X . . . . .     have two liberties outside the region, and are taken to be safe.
//! ```

use go_core::{Color, Point, PointSet, Position};

use super::participants::Participants;
use super::setting::Setting;
use super::terms::Side;
use crate::shape::bitboard::Rectangle;
use crate::shape::connection::parts_at;

/// A group with more ways out than this is not shut in.
const MOST_EXITS: usize = 6;

/// How far a region goes.
#[derive(Clone, Copy)]
pub(crate) enum Bounds<'a> {
    /// One step beyond the inner points.
    Usual,
    /// Two steps, in which to look for a proof of life. The inner region is then the same.
    Wide,
    /// As a caller says.
    Given(&'a PointSet),
}

/// The two regions on which one group is read.
#[derive(Clone)]
pub(crate) struct Regions {
    pub(crate) inner: Region,
    pub(crate) full: Region,
    /// Room for the full region, for the liberties of stones in it, and for one more line.
    pub(crate) rectangle: Rectangle,
}

#[derive(Clone)]
pub(crate) struct Region {
    pub(crate) defender: Color,
    /// The stone whose capture ends the fight.
    pub(crate) target: Point,
    /// Where the defender may play. The attacker may also fill liberties outside it.
    pub(crate) points: PointSet,
    /// The stones of either colour that are taken to be alive.
    pub(crate) safe: PointSet,
    /// A stone of the target's chain with two liberties among these has escaped.
    pub(crate) outside: PointSet,
    /// Whether the group is so far from being shut in that any search of the region is a guess.
    pub(crate) is_open: bool,
}

impl Regions {
    /// The regions of the `defender`'s stone at `target`.
    pub(crate) fn find(
        position: &Position,
        defender: Color,
        target: Point,
        setting: &Setting,
        bounds: Bounds,
    ) -> Self {
        let size = position.board().size();
        let mut fight = Participants::new(position, target, defender, setting);
        let [inner, full] = match bounds {
            Bounds::Given(given) => {
                [given; 2].map(|given| (given & size.points()) | fight.stones())
            }
            Bounds::Usual => fight.gather(1),
            Bounds::Wide => {
                let [_, wide] = fight.gather(2);
                [wide.clone(), wide]
            }
        };
        let is_open_to =
            |point| !matches!(bounds, Bounds::Given(_)) && setting.is_open_to(defender, point);
        let [mut inner, full] = [inner, full].map(|points| Region::new(&fight, points, is_open_to));
        inner.outside &= &full.outside;
        let rectangle = Rectangle::around(size, &(&full.points | &inner.points), 2);
        Self { inner, full, rectangle }
    }

    /// The same, if the target can live only by eyes there: it has nobody to join, and may not run.
    pub(crate) fn shut_in(mut self, position: &Position) -> Option<Self> {
        let friends = &self.full.safe & position.board().stones(self.full.defender);
        (self.inner.outside, self.full.outside) = Default::default();
        (friends.is_empty() && !self.full.is_open).then_some(self)
    }
}

impl Region {
    fn new(fight: &Participants, points: PointSet, is_open_to: impl Fn(Point) -> bool) -> Self {
        let (board, defender) = (fight.position.board(), fight.defender);
        let (size, empty) = (board.size(), board.empty_points());
        let points = fight.with_weak_walls(points);
        let (defenders, attackers) = (board.stones(defender), board.stones(defender.opponent()));
        let points =
            (parts_at(defenders, &points) | parts_at(attackers, &points) | points) - fight.safe();
        let reach = size.surroundings(&points) | &points;
        let safe = ((parts_at(defenders, &reach) | attackers) - &points) | fight.safe();

        let frame = &empty - &points;
        let has_two_in = |set: &PointSet, point: Point| {
            size.neighbors(point).filter(|&next| set.contains(next)).count() >= 2
        };
        // The first line leads nowhere, and nor does a dead end.
        let leads_on = |&point: &Point| {
            is_open_to(point) && size.neighbors(point).count() == 4 && has_two_in(&frame, point)
        };
        let near = (size.surroundings(&reach) | &reach) & &frame;
        let outside: PointSet = near.iter().filter(leads_on).collect();
        let exits = (&points & empty).iter().filter(|&point| has_two_in(&outside, point)).count();
        let is_open = fight.is_cut_short() || exits > MOST_EXITS;
        Self { defender, target: fight.target, points, safe, outside, is_open }
    }

    pub(crate) fn side_of(&self, color: Color) -> Side {
        if color == self.defender { Side::Defender } else { Side::Attacker }
    }

    pub(crate) const fn color_of(&self, side: Side) -> Color {
        match side {
            Side::Attacker => self.defender.opponent(),
            Side::Defender => self.defender,
        }
    }
}
