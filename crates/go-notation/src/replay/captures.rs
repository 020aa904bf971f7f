use go_core::{Game, PointSet};

/// The stones that a game's last move took off the board, by capture or by suicide.
pub(crate) fn removed_by_last_move(game: &Game) -> PointSet {
    let Some((_, play)) = game.last_move() else { return PointSet::new() };
    let Some(before) = game.board_after(game.move_count() - 1) else { return PointSet::new() };
    let stayed_empty = before.empty_points() - PointSet::from_iter(play.point());
    game.board().empty_points() - stayed_empty
}
