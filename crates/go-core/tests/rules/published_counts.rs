//! Counts from Tromp and Farnebäck, "Combinatorics of Go".

use go_core::{Board, Color, Game, Move, Point, Rules, Status};

fn legal_positions(board: &mut Board, undecided: &[Point]) -> u64 {
    let Some((&point, rest)) = undecided.split_first() else {
        return board.chains().all(|chain| !chain.liberties().is_empty()).into();
    };
    let with_stone = |stone| {
        board.set(point, stone).unwrap();
        legal_positions(board, rest)
    };
    [None, Some(Color::Black), Some(Color::White)].map(with_stone).iter().sum()
}

fn games(game: &mut Game) -> u64 {
    if game.status() != Status::Playing {
        return 1;
    }
    let moves = game.legal_points().into_iter().map(Move::Place).chain([Move::Pass]);
    let after = |play| {
        game.play(play).unwrap();
        let count = games(game);
        game.undo();
        count
    };
    moves.map(after).sum()
}

#[test]
fn legal_positions_up_to_three_by_four() {
    let lines = [(1, 1, 1), (1, 2, 5), (1, 3, 15), (1, 4, 41), (1, 5, 113)];
    let blocks = [(2, 2, 57), (2, 3, 489), (3, 3, 12_675), (3, 4, 321_689)];
    for (width, height, count) in lines.into_iter().chain(blocks) {
        let size = crate::common::size(width, height);
        let points = Vec::from_iter(size.points());
        assert_eq!(legal_positions(&mut Board::new(size), &points), count, "{size}");
    }
}

#[test]
fn games_up_to_one_by_three() {
    for (height, count) in [(1, 1), (2, 9), (3, 907)] {
        assert_eq!(
            games(&mut Game::new(crate::common::size(1, height), Rules::TROMP_TAYLOR)),
            count
        );
    }
}
