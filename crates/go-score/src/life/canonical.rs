//! Makes an estimate the same however the board is turned, mirrored or recoloured.

use go_core::{Board, Symmetry};

/// Runs `estimate`, which gives a number for each chain, on the one form that `board` shares with
/// all its images. Chains that a symmetry of the board exchanges get the mean of their numbers.
pub(super) fn symmetric(board: &Board, estimate: impl FnOnce(&Board) -> Vec<i32>) -> Vec<i32> {
    let colorings = [board.clone(), board.colors_swapped()];
    let [plain, swapped] = colorings.each_ref().map(|coloring| coloring.canonical().0);
    let form = std::cmp::min_by_key(plain, swapped, Board::zobrist_hash);
    let leads_to_form = |&symmetry: &Symmetry| {
        colorings.iter().any(|coloring| coloring.transformed(symmetry) == form)
    };
    let ways: Vec<Symmetry> = Symmetry::ALL.into_iter().filter(leads_to_form).collect();

    let mut by_stone = std::collections::BTreeMap::new();
    for (chain, value) in form.chains().zip(estimate(&form)) {
        by_stone.extend(chain.stones().iter().map(|stone| (stone, value)));
    }
    let mean = |stone| {
        let images = ways.iter().filter_map(|way| way.map_point(stone, board.size()));
        images.map(|image| by_stone[&image]).sum::<i32>() / ways.len() as i32
    };
    board.chains().filter_map(|chain| chain.stones().first()).map(mean).collect()
}
