//! What an answer of the reader's rests on.

use go_core::{Color, Game, Point, Position, Rules};
use go_score::read::{Basis, Outcome, Question, Reader, Reading, Status};

use crate::common::Diagram;

/// The rows stand in the upper left corner of a full board.
fn in_corner(rows: &str, to_move: Color) -> Game {
    let rows = rows.lines().map(|row| row.replace(' ', "")).chain(std::iter::repeat(String::new()));
    let text: String = rows.take(19).map(|row| format!("{row:.<19}\n")).collect();
    Game::from_position(Position::from_board(Diagram::new(&text).board(), to_move), Rules::CHINESE)
}

fn read(game: &Game, (column, row): (usize, usize)) -> Reading {
    Reader::new(game.rules()).group(game.position(), Point::new(column, row).unwrap()).unwrap()
}

#[test]
fn only_bensons_test_proves() {
    let pass_alive = in_corner(". X O . X O\nX X X X X O\nO O O O O O", Color::White);
    for (stone, status) in [((1, 0), Status::Alive), ((2, 0), Status::Dead)] {
        let reading = read(&pass_alive, stone);
        assert_eq!((reading.status(), reading.basis()), (status, Basis::Proved));
    }
    let straight_four =
        read(&in_corner(". . . . X O\nX X X X X O\nO O O O O O", Color::White), (0, 1));
    assert_eq!((straight_four.status(), straight_four.basis()), (Status::Alive, Basis::Read));
    assert!(!straight_four.attack().is_proved());
}

#[test]
fn a_group_lives_by_giving_up_its_largest_chain() {
    let rows = ". . . X . X X X X X X X O\nX X X X O O O O O O O O O\nO O O O O";
    for stone in [(0, 1), (6, 0)] {
        let game = in_corner(rows, Color::Black);
        let reading = read(&game, stone);
        assert_eq!(reading.defence().outcome(), Outcome::Success);
        assert_eq!(reading.defence().key_move(), Point::new(1, 0).ok());
    }
    let game = in_corner(rows, Color::Black);
    let reading = read(&game, (6, 0));
    let words = reading.explain(Question::Group, &game, |point| point.column().to_string());
    assert!(words.details().concat().contains("give up the chain at 6"));
}

#[test]
fn a_stone_on_the_first_line_that_can_join_its_wall_keeps_a_group_dead() {
    let game = in_corner("O . O . . X\nO O O O O X . X\nX X X X X X", Color::Black);
    let key = read(&game, (0, 0)).attack().clone();
    let mut killed = game.clone();
    killed.play(key.key_move().unwrap()).unwrap();
    let later = read(&killed, (0, 0));
    assert_eq!(
        (key.outcome(), later.status(), later.basis()),
        (Outcome::Success, Status::Dead, Basis::Read)
    );
}

#[test]
fn life_is_a_guess_until_seki_is_told_from_two_eyes() {
    let game = in_corner(". O O O . X O\nX X X X X X O\nO O O O O O O", Color::White);
    let stone = Point::new(0, 1).unwrap();
    for effort in 0..60 {
        let reading = Reader::new(game.rules()).with_effort(effort).group(game.position(), stone);
        let attack = reading.unwrap().attack().clone();
        assert!(attack.basis() == Basis::Guess || attack.is_seki(), "{effort}");
    }
    assert_eq!(read(&game, (0, 1)).status(), Status::Seki);
}
