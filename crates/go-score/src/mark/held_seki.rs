//! A seki that stones inside an eye hold. Read by themselves, with the group around them taken to
//! be safe, they seem dead. But if that group can never make two eyes, its eye is no territory.
//!
//! ```text
//! . X X X . O X     White cannot fill either liberty without being captured, and Black cannot
//! O O O O O O X     without leaving a living shape. So the three stones stay.
//! X X X X X X X
//! ```

use go_core::{Board, PointSet};

use super::readings::ReadGroup;
use crate::read::life::fate::Fate;
use crate::shape::group::groups;
use crate::shape::seki;
use crate::shape::survey::Survey;

/// The `dead` stones inside groups that were read to be in seki, where taking them off would hide
/// that seki from the count. A stone in the small eye of a plain seki is dead.
pub(super) fn holding_stones(board: &Board, dead: &PointSet, read: &[ReadGroup]) -> PointSet {
    let in_seki = read.iter().filter(|group| group.fate == Fate::Lives { is_seki: true });
    let in_seki: PointSet = in_seki.flat_map(|group| &group.stones).collect();
    if in_seki.is_empty() {
        return PointSet::new();
    }
    let survey = Survey::new(board, dead);
    let groups = groups(&survey);
    let hidden = in_seki - seki::find(&survey, &groups);
    let holders = groups.iter().filter(|group| !group.stones.is_disjoint(&hidden));
    holders.flat_map(|group| &group.eye_space & dead).collect()
}

#[cfg(test)]
mod tests {
    use std::error::Error;

    use go_core::{Color, Point};

    use super::*;

    #[test]
    fn stones_inside_stay_only_if_the_group_around_them_is_in_seki() -> Result<(), Box<dyn Error>> {
        let board: Board = "
            . X X X . O X . X . X
            O O O O O O X X X X X
            X X X X X X X X X X X"
            .parse()?;
        let inside = board.chain_at(Point::new(1, 0)?).ok_or("no stone")?.stones();
        let holding = |is_seki| {
            let (color, fate) = (Color::White, Fate::Lives { is_seki });
            let group = ReadGroup { color, stones: board.stones(color).clone(), fate };
            holding_stones(&board, &inside, &[group])
        };
        assert_eq!(holding(true), inside);
        assert_eq!(holding(false), PointSet::new());
        Ok(())
    }
}
