//! The promises about allocation and size.

use crate::common::random::Random;
use allocation_counter::measure;
use go_core::{Game, Move, Position, Rules, Size};

fn long_game(moves: usize) -> Game {
    let (mut game, mut random) = (Game::new(Size::STANDARD, Rules::CHINESE), Random::new(7));
    while game.move_count() < moves {
        game.play(random.legal_move(&game)).unwrap();
        game.resume();
    }
    game
}

#[test]
fn playing_on_a_position_allocates_nothing() {
    let moves: Vec<Move> = long_game(2000).moves().map(|(_, play)| play).collect();
    let (mut position, mut copy) = (Position::default(), Position::default());
    let mut captured = 0;
    let used = measure(|| {
        for &play in &moves {
            assert!(position.legal_points().len() <= 361 && position.preview(play).is_ok());
            captured += position.play(play).unwrap().captured().len();
            copy.clone_from(&position);
        }
    });
    assert!(captured > 1000);
    assert_eq!(used.count_total, 0);
}

#[test]
fn a_full_size_position_takes_under_six_kilobytes() {
    let heap = measure(|| drop(Position::default())).bytes_max as usize;
    assert!(heap > 0 && heap + size_of::<Position>() < 6 * 1024, "{heap}");
}

#[test]
fn a_game_grows_by_at_most_about_a_hundred_bytes_a_move() {
    // Its lists double, so the figure swings between these lengths, spare room included.
    for moves in [1000, 2900, 4100, 5800] {
        let bytes = measure(|| std::mem::forget(long_game(moves))).bytes_current as usize;
        assert!(bytes / moves <= 110, "{} bytes a move at {moves}", bytes / moves);
    }
}
