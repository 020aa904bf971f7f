//! Captures of a chain. In the diagrams the chain asked about is `o` or `x`, and `1` is the key move.

use crate::common::Diagram;
use go_core::{Board, Color, Move, Point, Position, Rules, Size};
use go_score::read::{Basis, Ladder, Outcome, Reader, Reading, Status};

fn read(text: &str) -> Reading {
    let diagram = Diagram::new(text);
    let position = Position::from_board(diagram.board(), Color::Black);
    let reader = Reader::new(Rules::CLASSIC).with_effort(20_000);
    reader.chain(&position, diagram.dead().first().unwrap()).unwrap()
}

/// The attack is proved to have this outcome, and starts at a point marked `1`.
#[track_caller]
fn check_attack(text: &str, outcome: Outcome) {
    let (reading, keys) = (read(text), Diagram::new(text).points("1"));
    let attack = reading.attack();
    assert_eq!((attack.outcome(), attack.basis() > Basis::Guess), (outcome, true), "{attack:?}");
    assert_eq!(
        attack.key_move().map(|key| keys.contains(key)),
        keys.first().map(|_| true),
        "{attack:?}"
    );
}

fn ladder(text: &str, first: Color) -> Option<Ladder> {
    let diagram = Diagram::new(text);
    Ladder::read(&Position::from_board(diagram.board(), first), diagram.dead().first()?, first)
}

#[test]
fn a_ladder_runs_to_the_edge_unless_a_stone_breaks_it() {
    let text = ". X . . . . .
                X o . . . . .
                X . . . . . .
                . . . . . . .
                . . . . b . .
                . . . . . . .
                . . . . . . .";
    assert!(ladder(text, Color::Black).is_some());
    assert_eq!(ladder(text, Color::White), None);
    assert_eq!(ladder(&text.replace('b', "O"), Color::Black), None);
}

#[test]
fn a_ladder_fails_if_a_chasing_stone_can_be_captured() {
    let text = ". w X . . . .
                . X o X . . .
                . X . . . . .
                . . . . . . .
                . . . . . . .";
    assert!(ladder(text, Color::White).is_some());
    assert_eq!(ladder(&text.replace('w', "O"), Color::White), None);
}

#[test]
fn a_ladder_is_read_across_the_largest_board() {
    let at = |column, row| Point::new(column, row).unwrap();
    let black = [at(1, 0), at(0, 1), at(0, 2)].map(|point| (point, Color::Black));
    let mut board = Board::from_stones(Size::square(52).unwrap(), black).unwrap();
    board.set(at(1, 1), Some(Color::White)).unwrap();
    let mut position = Position::from_board(board.clone(), Color::Black);
    let ladder = Ladder::read(&position, at(1, 1), Color::Black).unwrap();
    assert!(ladder.moves().len() > 190);
    for &point in ladder.moves() {
        position.play(point).unwrap();
    }
    assert!(position.board().stones(Color::White).is_empty());

    let reader = Reader::new(Rules::CLASSIC).with_effort(20_000);
    let reading =
        reader.chain(&Position::from_board(board.clone(), Color::Black), at(1, 1)).unwrap();
    assert_eq!(reading.attack().outcome(), Outcome::Success);

    board.set(at(49, 49), Some(Color::White)).unwrap();
    assert_eq!(
        Ladder::read(&Position::from_board(board, Color::Black), at(1, 1), Color::Black),
        None
    );
}

#[test]
fn a_net_catches_a_stone_that_ladders_do_not() {
    let text = ". . . . . . . .
                . . X X . . . .
                . X o . . . . .
                . X . 1 . . . .
                . . . . . . . .
                . . . . . O . .
                . . . . . . . .
                . . . . . . . .";
    assert_eq!(ladder(text, Color::Black), None);
    check_attack(text, Outcome::Success);
    assert_eq!(read(text).status(), Status::Unsettled);
}

#[test]
fn a_throw_in_captures_by_snapback() {
    // White can take the stone thrown in, but is then left with one liberty.
    check_attack(
        ". O O 1 . X . .
         . O X o o X . .
         . O X X X X . .
         . . . . . . . .",
        Outcome::Success,
    );
}

#[test]
fn the_bait_of_a_snapback_is_not_lost() {
    check_attack(
        ". X O x . X .
         . X X O O X .
         . . X X X X .
         . . . . . . .",
        Outcome::Fail,
    );
}

#[test]
fn a_close_race_goes_to_whoever_moves_first() {
    let reading = read(
        ". X . o X . O .
         . X . o X . O .
         . X . o X . O .
         . X X X O O O .
         . . . X O . . .
         . . . X O . . .",
    );
    assert_eq!(reading.status(), Status::Unsettled);
    assert!(reading.attack().basis() > Basis::Guess);
    assert_eq!(reading.attack().key_move().map(Point::column), Some(2));
    assert_eq!(reading.defence().key_move().map(Point::column), Some(5));
}

#[test]
fn a_stone_in_a_ko_is_captured_only_by_ko() {
    let text = ". X X O O O O O
                . X o 1 O . . .
                . . X O O O O O
                . . X . . . . .";
    check_attack(text, Outcome::Ko);
    let defence = read(text).defence().clone();
    assert_eq!(
        (defence.outcome(), defence.key_move()),
        (Outcome::Success, Some(Diagram::new(text).point('1')))
    );
}

#[test]
fn two_eyes_or_a_seki_are_safe_with_two_liberties() {
    check_attack(
        ". o . o X .
         o o o o X .
         X X X X X .",
        Outcome::Fail,
    );
    check_attack(
        ". X X X . o X . X .
         o o o o o o X X X X",
        Outcome::Fail,
    );
}

#[test]
fn a_lost_chain_comes_with_its_best_try_and_the_answer() {
    let text = "o . X .
                X . . .
                . . . .";
    let reading = read(text);
    assert_eq!((reading.status(), reading.basis() > Basis::Guess), (Status::Dead, true));
    let mut position = Position::from_board(Diagram::new(text).board(), Color::White);
    for &(color, play) in reading.defence().line() {
        assert!(color == position.to_move() && play != Move::Pass);
        position.play(play).unwrap();
    }
    assert!(position.board().stones(Color::White).is_empty());
}

#[test]
fn with_no_effort_the_answer_is_a_guess() {
    let diagram = Diagram::new("o . X .\nX . . .");
    let position = Position::from_board(diagram.board(), Color::Black);
    let reading = Reader::new(Rules::CLASSIC).with_effort(0).chain(&position, diagram.point('o'));
    assert!(reading.unwrap().attack().basis() == Basis::Guess);
}
