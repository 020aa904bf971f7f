//! Reading in the middle of a game, where the network has a say.

use crate::common::Diagram;
use go_core::{Color, Move, Rules};
use go_score::read::{Basis, Question, Reader, Status};

const MIDDLE_GAME: &str = "
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . X X . . X . . O O . .
    . . . . . . . . . . . . .
    . . . . . . . . . . O . .
    . . . . . . . . . . . . .
    . . X . . . . . . . . . .
    . . . . . . . . . . O . .
    . . . . . . . . . . . . .
    . . X . . X . . . O . . .
    X X X X X . . . O . . . .
    O O O O X . . . . . . . .
    . a . O X . . . . . . . .";

#[test]
fn a_group_with_room_to_run_is_called_that_and_gets_no_line() {
    let game = Diagram::new(MIDDLE_GAME).game(Rules::JAPANESE);
    let stone = go_core::Point::new(9, 2).unwrap();
    let reading = Reader::new(game.rules()).group(game.position(), stone).unwrap();
    assert_eq!((reading.status(), reading.basis()), (Status::Alive, Basis::Guess));
    assert!(reading.attack().line().is_empty());
    let words = reading.explain(Question::Group, &game, |point| point.to_string());
    assert!(words.details().concat().contains("room to run"));
}

#[test]
fn only_the_unsettled_group_is_at_stake() {
    let diagram = Diagram::new(MIDDLE_GAME);
    let at_stake =
        Reader::new(Rules::JAPANESE).groups_at_stake(diagram.game(Rules::JAPANESE).position());
    let keys: Vec<_> = at_stake.iter().map(|reading| reading.attack().key_move()).collect();
    assert_eq!(keys, [Some(diagram.point('a'))]);
}

#[test]
fn dead_stones_can_be_shown_coming_off_even_through_a_big_eye() {
    let diagram = Diagram::new(
        ". X . o X . .
         o o o o X . .
         X X X X X . .
         . . . . . . .",
    );
    let mut game = diagram.game(Rules::JAPANESE);
    let line = Reader::new(game.rules()).removal(game.position(), diagram.point('o')).unwrap();
    assert!(line.iter().any(|&(color, play)| color == Color::White && play != Move::Pass));
    line.into_iter().for_each(|(color, play)| _ = game.play_as(color, play).unwrap());
    assert!(game.board().stones(Color::White).is_empty());

    let alive = Diagram::new(". O . O X\nO O O O X\nX X X X X");
    let position = alive.game(Rules::JAPANESE).position().clone();
    assert_eq!(Reader::new(Rules::JAPANESE).removal(&position, alive.point('O')), None);
}
