//! What an answer of the reader's rests on.

use go_core::{Color, Game, Point, PointSet, Position, Rules};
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
fn a_basis_above_reading_comes_with_a_certificate_that_checks() {
    for (rows, stone, status, basis) in [
        (". X O . X O\nX X X X X O\nO O O O O O", (1, 0), Status::Alive, Basis::Proved),
        (". X O . X O\nX X X X X O\nO O O O O O", (2, 0), Status::Dead, Basis::Proved),
        (". . . . X O\nX X X X X O\nO O O O O O", (0, 1), Status::Alive, Basis::Proved),
        (". O O O . X O\nX X X X X X O\nO O O O O O O", (0, 1), Status::Seki, Basis::Proved),
        (". . X O\nX X X O\nO O O", (0, 1), Status::Dead, Basis::Proved),
        (LOOSE_WALL, (0, 2), Status::Dead, Basis::IfWallsStand),
    ] {
        let game = in_corner(rows, Color::White);
        let reading = read(&game, stone);
        assert_eq!((reading.status(), reading.basis()), (status, basis), "{rows}");
        assert_eq!(reading.walls().is_empty(), basis == Basis::Proved);
        for attempt in [reading.attack(), reading.defence()] {
            let certificate = attempt.certificate().unwrap().clone();
            assert!(certificate.check(game.position(), game.rules()).is_ok());
        }
    }
}

/// A square four with many liberties outside it.
const LOOSE_WALL: &str = ". . X . O\n. . X . O\nX X X . O\n. . . O\nO O O";

#[test]
fn a_kill_that_needs_walls_names_them_and_fails_without_them() {
    let game = in_corner(LOOSE_WALL, Color::Black);
    let reading = read(&game, (0, 2));
    assert!(reading.walls().is_subset(game.board().stones(Color::White)));
    let words = reading.explain(Question::Group, &game, |point| point.column().to_string());
    let words = words.details().concat();
    assert!(
        words.contains("(holds if the marked walls stand)") && !words.contains("proved"),
        "{words}"
    );

    let mut certificate = reading.defence().certificate().unwrap().clone();
    certificate.walls = PointSet::new();
    assert!(certificate.check(game.position(), game.rules()).is_err());
}

#[test]
fn a_ko_is_never_more_than_read() {
    let game = in_corner(". . . X O\n. X X X O\nX X O O O\nO O O", Color::White);
    let attack = read(&game, (1, 1)).attack().clone();
    assert_eq!((attack.outcome(), attack.basis()), (Outcome::Ko, Basis::Read));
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
fn a_low_effort_still_finds_the_life_that_gives_up_seven_stones() {
    let diagram = Diagram::new(
        ". X . X O O . O .
         . . X X X O . . O
         . X O O O X O O O
         . . . . . X O X O
         O X X X X . X X .
         . O X O X X . X .
         . O . O O O X . .
         . . O O O X X . .
         . O X X X X . . .",
    );
    let position = Position::from_board(diagram.board(), Color::White);
    let reader = Reader::new(Rules::JAPANESE).with_effort(20_000);
    let defence = reader.group(&position, Point::new(3, 5).unwrap()).unwrap().defence().clone();
    assert_eq!((defence.outcome(), defence.basis()), (Outcome::Success, Basis::Proved));
    assert_eq!(defence.key_move(), Point::new(0, 7).ok());
}

#[test]
fn a_stone_on_the_first_line_that_can_join_its_wall_keeps_a_group_dead() {
    let game = in_corner("O . O . . X\nO O O O O X . X\nX X X X X X", Color::Black);
    let key = read(&game, (0, 0)).attack().clone();
    let mut killed = game.clone();
    killed.play(key.key_move().unwrap()).unwrap();
    let later = read(&killed, (0, 0));
    assert_eq!((key.outcome(), later.status()), (Outcome::Success, Status::Dead));
    assert!(later.basis() > Basis::Guess);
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
