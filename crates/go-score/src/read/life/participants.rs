//! Which stones take part in a group's fight, and which are taken to be safe.
//!
//! ```text
//! . X O O .     Black's group on the right has no room for two eyes. But the white stones above
//! X O O X .     it are cut off by the black stones on the left, and are short of liberties. They
//! O O X X .     join the fight, and so do the stones that cut them.
//! . O O O O
//! ```

use go_core::{Board, Chain, Color, Point, PointSet, Position};

use super::setting::Setting;
use crate::shape::connection::{parts_at, units};
use crate::tactics::attempt::Outcome;
use crate::tactics::budget::Budget;
use crate::tactics::chain;

/// How often the fight may grow to take in further stones.
const MOST_ROUNDS: usize = 6;
/// Beyond this many empty points, the fight takes in no more stones.
const LARGEST: usize = 48;
/// The attacker is not taken to be alive in a space with no more empty points than this.
const POCKET: usize = 8;
/// The defender's other stones are taken to be alive with so many points to themselves.
const ROOM_TO_LIVE: usize = 10;
/// A wall with more liberties than this is not in danger.
const SHORT_OF_LIBERTIES: usize = 4;
/// The positions read to see whether a wall can be captured.
const WALL_EFFORT: usize = 600;

/// The prospects, out of 100, from which an attacker's chain is taken to be safe: if it is near the
/// group, and if not.
const SAFE_WALL: i32 = 95;
const SAFE_FOE: i32 = 70;
/// The same for a chain of the defender's. One that is not far better off than the target may live
/// only by the target.
const SAFE_FRIEND: i32 = 60;
const FAR_BETTER: i32 = 30;

pub(super) struct Participants<'a> {
    pub(super) position: &'a Position,
    pub(super) defender: Color,
    pub(super) target: Point,
    setting: &'a Setting,
    /// The defender's stones that can reach the target over empty points.
    group: PointSet,
    /// The attacker's stones that are cut off or short of liberties, and the stones that cut them.
    others: PointSet,
    safe: PointSet,
    /// The attacker's stones that have been asked whether they can be captured.
    tested: PointSet,
    is_cut_short: bool,
}

impl<'a> Participants<'a> {
    pub(super) fn new(
        position: &'a Position,
        target: Point,
        defender: Color,
        setting: &'a Setting,
    ) -> Self {
        let group = position.board().stones(defender).region_at(target);
        let (safe, others, tested) = (&setting.alive - &group, PointSet::new(), PointSet::new());
        Self {
            position,
            defender,
            target,
            setting,
            group,
            others,
            safe,
            tested,
            is_cut_short: false,
        }
    }

    pub(super) fn stones(&self) -> PointSet {
        &self.group | &self.others
    }

    pub(super) const fn safe(&self) -> &PointSet {
        &self.safe
    }

    /// Whether the fight has spread further than can be read.
    pub(super) const fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// Takes in all the stones that the fight touches. Gives its inner points, and those with
    /// `margin` steps around them.
    pub(super) fn gather(&mut self, margin: usize) -> [PointSet; 2] {
        let (size, empty) = (self.board().size(), self.board().empty_points());
        let step = |points: &PointSet| (size.surroundings(points) & &empty) | points;
        let units: Vec<PointSet> = units(self.board(), self.defender).collect();
        let mut round = 0;
        loop {
            self.trust_stones();
            let home = self.sphere(&self.group) | &self.group;
            let core = step(&self.others) | &home;
            let pockets = self.pockets(&core, self.board().stones(self.defender));
            let inner = core | &pockets;
            let contested = step(&(&self.others & self.attackers())) | &home;
            let full = (0..margin).fold(contested, |points, _| step(&points)) | &inner;

            let mut group = self.group.clone();
            let mut others = (pockets & self.attackers()) | self.weak_walls() | &self.others;
            let near_home = size.surroundings(&step(&home)) | &home;
            let touched = size.surroundings(&self.with_weak_walls(full.clone())) | &full;
            for unit in units.iter().filter(|unit| !unit.is_disjoint(&touched)) {
                let room = self.sphere(unit) - size.surroundings(self.attackers()) - &full;
                if unit.is_disjoint(&self.stones()) && room.len() >= ROOM_TO_LIVE {
                    self.safe |= unit;
                }
                *(if unit.is_disjoint(&near_home) { &mut others } else { &mut group }) |=
                    unit - &self.safe;
            }
            round += 1;
            let is_complete = group == self.group && others == self.others;
            self.is_cut_short =
                !is_complete && (round > MOST_ROUNDS || (&full & &empty).len() > LARGEST);
            if is_complete || self.is_cut_short {
                return [inner, full];
            }
            (self.group, self.others) = (group, others);
        }
    }

    /// The `points` with the attacker's chains in and beside them that have fewer than two
    /// liberties outside.
    pub(super) fn with_weak_walls(&self, points: PointSet) -> PointSet {
        let size = self.board().size();
        let near = (size.surroundings(&points) | &points) - &self.safe;
        let frame = self.board().empty_points() - &points;
        let is_weak = |wall: &PointSet| (size.surroundings(wall) & &frame).len() < 2;
        let walls = parts_at(self.attackers(), &near).regions();
        walls.filter(is_weak).fold(points, |points, wall| points | wall)
    }

    fn board(&self) -> &'a Board {
        self.position.board()
    }

    fn attackers(&self) -> &'a PointSet {
        self.board().stones(self.defender.opponent())
    }

    /// Takes the stones outside the fight to be safe, where the setting speaks for them.
    fn trust_stones(&mut self) {
        let own = self.setting.prospects(self.defender, self.target);
        let home = self.sphere(&self.group) | &self.group;
        let (fight, beside) = (self.stones(), self.board().size().surroundings(&home));
        let cut_off = self.cut_off(&home);
        let is_cramped = |part: &PointSet| (part - self.attackers()).len() < SHORT_OF_LIBERTIES;
        let cramped: PointSet = cut_off.regions().filter(is_cramped).flatten().collect();
        for chain in self.board().chains() {
            let stones = chain.stones();
            let least = match chain.color() == self.defender {
                true => SAFE_FRIEND.max(own + FAR_BETTER),
                // A rival, or a few stones inside, look safe if the group looks dead, which is the
                // question.
                false if stones.is_subset(&cramped) => continue,
                false if stones.is_disjoint(&beside) => SAFE_FOE,
                false if stones.is_subset(&cut_off) => continue,
                false if stones.len().min(chain.liberty_count()) < SHORT_OF_LIBERTIES => continue,
                false => SAFE_WALL,
            };
            let is_trusted = |stone| self.setting.prospects(chain.color(), stone) >= least;
            if stones.is_disjoint(&fight)
                && stones.first().is_some_and(is_trusted)
                && chain.liberty_count() > 2
            {
                self.safe |= stones;
            }
        }
    }

    /// The pockets beside `home` that the group walls off, with the friends that do not look dead.
    fn cut_off(&self, home: &PointSet) -> PointSet {
        let stands = |&stone: &Point| self.setting.prospects(self.defender, stone) > -SAFE_FOE;
        let friends: PointSet = self.board().stones(self.defender).iter().filter(stands).collect();
        self.pockets(home, &friends)
    }

    /// The liberties of `stones`, and the points next to those that touch no wall of the attacker's.
    fn sphere(&self, stones: &PointSet) -> PointSet {
        let (size, empty) = (self.board().size(), self.board().empty_points());
        let liberties = size.surroundings(stones) & &empty;
        let beside_walls = size.surroundings(&(self.attackers() - &self.others));
        ((size.surroundings(&liberties) & empty) - beside_walls) | liberties
    }

    /// The spaces beside the `core` that are too small for the attacker to live in, with the
    /// attacker's stones in them. The defender's `walls` bound them.
    fn pockets(&self, core: &PointSet, walls: &PointSet) -> PointSet {
        let size = self.board().size();
        let rest = size.points() - core - walls;
        let is_pocket = |part: &PointSet| {
            part.is_disjoint(&self.safe) && (part - self.attackers()).len() <= POCKET
        };
        let parts = parts_at(&rest, &size.surroundings(core)).regions();
        parts.filter(is_pocket).fold(PointSet::new(), |all, part| all | part)
    }

    /// The attacker's chains beside the group that are in danger themselves.
    fn weak_walls(&mut self) -> PointSet {
        let beside = self.board().size().surroundings(&self.group);
        let walls =
            parts_at(self.attackers(), &(beside - self.stones() - &self.safe - &self.tested));
        self.tested |= &walls;
        let chains = walls.regions().filter_map(|wall| self.board().chain_at(wall.first()?));
        chains.filter(|&wall| self.is_in_danger(wall)).flat_map(Chain::stones).collect()
    }

    /// Whether a wall is short of liberties, and either has an enemy behind it, has only the first
    /// line to run to, or can be captured outright.
    fn is_in_danger(&self, wall: Chain<'_>) -> bool {
        let (size, stones, liberties) = (self.board().size(), wall.stones(), wall.liberties());
        if liberties.len() > SHORT_OF_LIBERTIES {
            return false;
        }
        let behind = self.board().stones(self.defender) - self.stones();
        let is_cut = !size.surroundings(&stones).is_disjoint(&behind);
        let is_pressed = liberties.len() < SHORT_OF_LIBERTIES
            && (!size.surroundings(&liberties).is_disjoint(&behind)
                || liberties.iter().all(|point| size.neighbors(point).count() < 4));
        let is_captured = |stone| {
            let attempts = chain::read(self.position, stone, &Budget::new(WALL_EFFORT));
            attempts.is_some_and(|(attack, _)| attack.outcome != Outcome::Fail)
        };
        (stones.len() > 1 && (is_cut || is_pressed)) || stones.first().is_some_and(is_captured)
    }
}

#[cfg(test)]
mod tests {
    use std::error::Error;

    use super::*;
    use crate::shape::point_map::PointMap;

    #[test]
    fn a_rivals_outlying_stone_is_not_safe_because_the_group_looks_dead()
    -> Result<(), Box<dyn Error>> {
        let board: Board = ". O . X . X . O
                            . O X . X X O O
                            . O X X X O O .
                            . O O O O X O O
                            . . . . . X X X"
            .parse()?;
        let (target, outlier) = (Point::new(7, 0)?, Point::new(3, 0)?);
        let mut ownership = PointMap::new(board.size(), 100);
        ownership.fill(&board.stones(Color::White).region_at(Point::new(1, 0)?), -100);
        let setting = Setting::with(PointSet::new(), ownership, PointSet::new());
        let position = Position::from_board(board, Color::White);
        let mut fight = Participants::new(&position, target, Color::White, &setting);
        fight.gather(1);
        assert!(!fight.safe().contains(outlier));
        Ok(())
    }
}
