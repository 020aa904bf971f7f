//! The group that a problem asks about, by its record's marks and words and by reading.

use go_core::{Board, Point, PointSet};
use go_notation::{Node, Replay};
use go_score::read::{Reader, Reading, Status};

/// `start` is where the problem is set.
pub(crate) fn in_problem(reader: &Reader<'_>, start: &Replay<'_>) -> Vec<Reading> {
    let (node, position) = (start.node(), start.game().position());
    let marked =
        |name: &str| reader.group(position, marked_stone(node, name, position.board())?).ok();
    if let Some(reading) = marked("MA") {
        return vec![reading];
    }
    // Other marks may only point out the last move.
    let owner = node.owner_at_stake(position.to_move());
    let fits = |reading: &Reading| {
        is_undecided(reading) && owner.is_none_or(|owner| owner == reading.color())
    };
    let mut found = Vec::from_iter(["TR", "SQ", "CR"].into_iter().filter_map(marked).find(fits));
    if found.is_empty() && owner.is_none() {
        found = reader.groups_at_stake(position);
    }
    if found.is_empty() {
        found.extend(reader.problem(position, owner).filter(|read| owner.is_some() || fits(read)));
    }
    found
}

/// A stone of the largest chain among those of the `points`.
pub(crate) fn main_stone(points: &PointSet, board: &Board) -> Option<Point> {
    let sized =
        points.iter().filter_map(|point| Some((board.chain_at(point)?.stone_count(), point)));
    sized.max().map(|(_, stone)| stone)
}

fn marked_stone(start: Node<'_>, name: &str, board: &Board) -> Option<Point> {
    let opening =
        std::iter::successors(Some(start), |node| node.parent().filter(|_| node.play().is_none()));
    opening.into_iter().find_map(|node| main_stone(&node.points(name), board))
}

fn is_undecided(reading: &Reading) -> bool {
    matches!(reading.status(), Status::Unsettled | Status::Ko)
}
