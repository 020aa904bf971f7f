//! A triple ko between a group with an eye and one without. Play would go round for ever, so reading
//! finds a seki. The Japanese rules decide it by example: the group with no eye is dead.
//!
//! ```text
//! e O X X X X X X .     Black holds two kos and White one. White has an eye at e, and Black
//! O O O O O O O X .     has none.
//! O X O X O . O X X
//! X . X . X O X O O
//! X X X X X X X O .
//! O O O O O O O O .
//! ```

use go_core::{Board, Chain, Point, PointSet};

use crate::shape::group::{Group, groups};
use crate::shape::seki;
use crate::shape::survey::Survey;

const KOS: usize = 3;

/// The stones of the two groups.
pub(super) struct TripleKo {
    pub(super) with_eye: PointSet,
    pub(super) without: PointSet,
}

/// The triple ko on a board, if there is one and the stones around it are not `dead`.
pub(super) fn find(board: &Board, dead: &PointSet) -> Option<TripleKo> {
    let size = board.size();
    let kos: Vec<(Point, Point)> = board.chains().filter_map(|chain| ko(board, chain)).collect();
    if kos.len() < KOS {
        return None;
    }
    // What was thought of the two groups themselves does not matter.
    let around =
        kos.iter().flat_map(|&(stone, mouth)| size.neighbors(stone).chain(size.neighbors(mouth)));
    let fighting: PointSet =
        around.filter_map(|point| board.chain_at(point)).flat_map(Chain::stones).collect();
    let survey = Survey::new(board, &(dead - fighting));
    let mut groups = groups(&survey);
    let in_seki = seki::find(&survey, &groups);
    groups.retain(|group| group.stones.is_subset(&in_seki));

    let mouths: PointSet = kos.iter().map(|&(_, mouth)| mouth).collect();
    let has_eye = |group: &Group| !group.eye_space.is_subset(&mouths);
    groups.iter().filter(|group| !has_eye(group)).find_map(|eyeless| {
        let beside = survey.around(&eyeless.stones);
        let mut foes = groups.iter().filter(|foe| !foe.stones.is_disjoint(&beside));
        let foe = foes.next().filter(|foe| has_eye(foe) && foes.next().is_none())?;
        let both = &foe.stones | &eyeless.stones;
        let shared = kos.iter().filter(|&&(stone, mouth)| {
            size.neighbors(stone).all(|near| near == mouth || both.contains(near))
        });
        (shared.count() == KOS)
            .then(|| TripleKo { with_eye: foe.stones.clone(), without: eyeless.stones.clone() })
    })
}

/// A lone stone in atari, and its liberty, if only stones of its own colour are next to that.
fn ko(board: &Board, chain: Chain<'_>) -> Option<(Point, Point)> {
    let mouth = chain.atari_point().filter(|_| chain.stone_count() == 1)?;
    let is_shut = board.size().neighbors(mouth).all(|near| board.get(near) == Some(chain.color()));
    chain.stones().first().filter(|_| is_shut).zip(Some(mouth))
}
