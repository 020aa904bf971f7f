//! Capturing races, as far as they can be seen without playing.

use go_core::{Board, PointSet};

use super::eyes::{EyeCounter, Eyes};
use super::group::{Group, groups};
use super::nakade;
use super::survey::Survey;

/// The loss of fewer stones than this is a plain capture, and no race.
const SMALLEST_IN_RACE: usize = 3;

/// The groups that race against a `group` of the `dead` stones, if it is left standing. They touch
/// it, and have neither two eyes nor a way out.
///
/// ```text
/// X O O . X X O     With White's inner stones off the board, Black's have room to live. With
/// X O O . X X O     them on it, Black's have two liberties and no eye, and are their rival.
/// X X X O O O O
/// ```
///
/// Stones inside an eye are a nakade, and in no race with the group around them.
pub(crate) fn rivals(board: &Board, dead: &PointSet, group: &Group) -> Vec<Group> {
    let Some(stone) = group.stones.first().filter(|_| group.stones.len() >= SMALLEST_IN_RACE)
    else {
        return Vec::new();
    };
    let survey = Survey::new(board, &(dead - &group.stones));
    let (counter, beside) = (EyeCounter::new(&survey), survey.around(&group.stones));
    let space =
        (board.size().points() - survey.board.stones(group.color.opponent())).region_at(stone);
    let mut rivals = groups(&survey);
    rivals.retain(|rival| {
        let is_in_rivals_eye =
            space.len() <= nakade::LARGEST && survey.around(&space).is_subset(&rival.stones);
        rival.color != group.color
            && rival.stones.len() > 1
            && !beside.is_disjoint(&rival.stones)
            && !is_in_rivals_eye
            && matches!(counter.eyes(rival), Eyes::AtMostOne | Eyes::OneBigEye)
            && rival.is_shut_in(&survey)
    });
    rivals
}
