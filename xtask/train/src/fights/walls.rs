//! Boards as a beginner's book draws them: two bare walls, with a few stray stones behind each.
//!
//! No real game ends so plainly, and without them the network would take such a board for an opening.

use go_core::{Board, Color, PointSet, Size};
use go_score::training::corners;

use super::Fight;
use crate::random::Random;

/// A wall surely lives with this much territory, and one stray stone for each so many points dies.
const ROOM: usize = 8;

pub fn compose(random: &mut Random) -> Option<Fight> {
    let size = Size::new(6 + random.below(8), 4 + random.below(10)).ok()?;
    let mut border = 3 + random.below(size.width() - 5);
    let wanders = random.percent(60);
    let mut left = PointSet::new();
    for row in 0..size.height() {
        left.extend((0..border).filter_map(|column| size.point(column, row)));
        if wanders {
            border = (border + random.below(3) - 1).clamp(2, size.width() - 2);
        }
    }
    let right = size.points() - &left;

    let mut stones = Vec::new();
    let (mut lost, mut kept) = (PointSet::new(), PointSet::new());
    for (color, side, other) in [(Color::Black, &left, &right), (Color::White, &right, &left)] {
        let wall = (size.surroundings(other) | corners(size, other)) & side;
        let territory = side - &wall;
        let room = territory.len();
        if room < ROOM || territory.regions().count() > 1 {
            return None;
        }
        for _ in 0..random.below(1 + (room / ROOM).min(3)) {
            lost.extend(territory.iter().nth(random.below(room)));
        }
        stones.extend(wall.iter().map(|point| (point, color)));
        stones.extend((territory & &lost).iter().map(|point| (point, color.opponent())));
        kept |= wall;
    }
    Some(Fight { board: Board::from_stones(size, stones).ok()?, lost, kept })
}
