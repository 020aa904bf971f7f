//! The groups that are believed to live, and what follows for the reading of one that is in doubt.

use go_core::{Board, Color, Point, PointSet, Position};

use crate::read::life::region::{Bounds, Regions};
use crate::read::life::setting::Setting;
use crate::shape::borders::open_borders;
use crate::shape::eyes::{EyeCounter, Eyes};
use crate::shape::group::{Group, groups};
use crate::shape::point_map::PointMap;
use crate::shape::race::rivals;
use crate::shape::survey::Survey;

/// An eye space larger than this is not read for two eyes.
pub(super) const LARGEST_EYE_SPACE: usize = 10;

/// The prospects, out of 100, that the reader is told of a living group with and without two eyes.
/// Eyes may rest on the very stones that are being read, so the first is less than certain.
const WITH_EYES: i32 = 90;
const WITHOUT_EYES: i32 = 50;

/// The groups that a survey leaves on the board, with their eyes.
pub(super) struct Living<'a> {
    /// With its dead stones.
    board: &'a Board,
    pass_alive: &'a PointSet,
    survey: &'a Survey,
    counter: EyeCounter<'a>,
    pub(super) groups: Vec<Group>,
    ownership: PointMap<i32>,
    open_space: PointSet,
}

impl<'a> Living<'a> {
    pub(super) fn new(board: &'a Board, survey: &'a Survey, pass_alive: &'a PointSet) -> Self {
        let (groups, counter) = (groups(survey), EyeCounter::new(survey));
        let mut ownership = PointMap::new(board.size(), 0);
        for group in &groups {
            let has_eyes = matches!(counter.eyes(group), Eyes::Two | Eyes::RoomForTwo);
            let prospects = if has_eyes { WITH_EYES } else { WITHOUT_EYES };
            ownership.fill(
                &group.stones,
                if group.color == Color::Black { prospects } else { -prospects },
            );
        }
        let open_space = open_borders(survey).into_iter().flatten().collect();
        Self { board, pass_alive, survey, counter, groups, ownership, open_space }
    }

    /// Whether a living group has two solid eyes, or a wide territory.
    pub(super) fn is_secure(&self, group: &Group) -> bool {
        (&group.eye_space - &self.counter.false_eyes[group.color]).len() > LARGEST_EYE_SPACE
            || self.counter.has_two_solid_eyes(group)
    }

    /// Whether a group has some eye space, and no way out.
    pub(super) fn is_hemmed_in(&self, group: &Group) -> bool {
        !group.eye_space.is_empty() && group.is_shut_in(self.survey)
    }

    /// Whether liberties decide, which the network cannot count: a dead group has a rival, or the
    /// group is one side of a crowded eye.
    pub(super) fn is_in_race(&self, group: &Group) -> bool {
        if group.stones.is_disjoint(&self.survey.dead) {
            return self.has_crowded_eye(group);
        }
        let mut around =
            self.groups.iter().filter(|other| group.stones.is_subset(&other.eye_space));
        around.any(|other| self.has_crowded_eye(other))
            || !rivals(self.board, &self.survey.dead, group).is_empty()
    }

    /// Whether a living group has a single small eye, with several dead stones in it.
    fn has_crowded_eye(&self, group: &Group) -> bool {
        (&group.eye_space & &self.survey.dead).len() > 1
            && !self.is_secure(group)
            && self.counter.eyes(group) != Eyes::Two
    }

    /// The fight for the `target` of a group, with every neighbour that is not safe by itself.
    pub(super) fn fight(&self, position: &Position, group: &Group, target: Point) -> Regions {
        let alive = self.alive_without(group);
        let setting = Setting::with(alive, self.ownership.clone(), self.open_space.clone());
        Regions::find(position, group.color, target, &setting, Bounds::Usual)
    }

    /// The space that the opponent's living stones shut the `target` in, with those stones as safe,
    /// unless it is larger than `most_points`.
    pub(super) fn enclosure(
        &self,
        position: &Position,
        target: Point,
        most_points: usize,
    ) -> Option<Regions> {
        let (size, color) = (position.board().size(), position.board().get(target)?);
        let walls = self.survey.board.stones(color.opponent());
        let space = (size.points() - walls).region_at(target);
        (space.len() <= most_points).then(|| {
            let setting = Setting::with(walls.clone(), PointMap::new(size, 0), PointSet::new());
            Regions::find(position, color, target, &setting, Bounds::Given(&space))
        })
    }

    /// The chains whose own eyes make them secure whatever becomes of `doubted`.
    fn alive_without(&self, doubted: &Group) -> PointSet {
        let (board, mut alive) = (self.board, self.pass_alive.clone());
        for group in self.groups.iter().filter(|group| group.stones.is_disjoint(&doubted.stones)) {
            let is_apart = |eye: &PointSet| eye.is_disjoint(&doubted.stones);
            let eyes: Vec<PointSet> = group.eye_space.regions().filter(is_apart).collect();
            for chain in group.stones.regions() {
                let beside = board.size().surroundings(&chain);
                let own_eyes = eyes.iter().filter(|eye| !eye.is_disjoint(&beside));
                let eye_space = own_eyes.fold(PointSet::new(), |space, eye| space | eye);
                let (color, stones) = (group.color, group.stones.clone());
                if !eye_space.is_empty() && self.is_secure(&Group { color, stones, eye_space }) {
                    alive |= chain;
                }
            }
        }
        alive
    }
}
