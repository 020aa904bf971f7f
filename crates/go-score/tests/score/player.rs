//! The built-in player.

use crate::common::Diagram;
use go_core::{Color, Game, Move, Rules, Score, Size, Status};
use go_score::{Count, Marks, Player};

/// It plays both sides, until both pass or one resigns.
fn self_play(size: Size, rules: Rules, seed: u64) -> Game {
    let mut game = Game::new(size, rules);
    while game.status() == Status::Playing {
        assert!(game.move_count() < 10 + 6 * size.area(), "it never ends:\n{:?}", game.board());
        let Some(play) = Player::new(seed).choose(&game) else { break };
        assert!(play.point().is_none_or(|point| !game.board().is_eye(point, game.to_move())));
        game.play(play).unwrap();
    }
    game
}

#[test]
fn it_plays_legally_to_an_end_on_odd_boards_under_any_rules() {
    let games = [
        (1, 1, Rules::JAPANESE),
        (2, 2, Rules::TROMP_TAYLOR),
        (1, 6, Rules::NEW_ZEALAND),
        (4, 3, Rules::AGA),
        (5, 4, Rules::CHINESE),
    ];
    for (width, height, rules) in games {
        self_play(Size::new(width, height).unwrap(), rules, 0);
    }
}

#[test]
fn the_seed_varies_the_opening() {
    let mut game = Game::new(Size::square(9).unwrap(), Rules::JAPANESE);
    game.play(go_core::Point::new(4, 4).unwrap()).unwrap();
    let answer = |seed| Player::new(seed).choose(&game);
    assert!((1..6).any(|seed| answer(seed) != answer(0)));
    assert_eq!(answer(3), answer(3));
}

#[test]
fn with_slack_it_loses_to_its_best() {
    let mut game = Game::new(Size::square(7).unwrap(), Rules::JAPANESE);
    game.set_komi(Score::ZERO);
    while game.status() == Status::Playing {
        let slack = if game.to_move() == Color::Black { 12 } else { 0 };
        let Some(play) = Player::new(1).with_slack(slack).choose(&game) else { break };
        game.play(play).unwrap();
    }
    assert!(go_score::Estimate::new(&game).margin() < Score::ZERO, "{:?}", game.board());
}

#[test]
fn it_kills_a_group_by_its_vital_point() {
    let diagram = Diagram::new(
        ". a . O X . X O .
         O O O O X . X O .
         X X X X X . X O .
         . . . . . X X O .
         X X X X X X O O .
         O O O O O O O . .
         . . . . . . . . .",
    );
    let play = Player::new(0).choose(&diagram.game(Rules::JAPANESE));
    assert_eq!(play, Some(diagram.point('a').into()));
}

const SETTLED: &str = "
    . . . X O . .
    . . . X O . .
    . o . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .";

#[test]
fn it_passes_when_nothing_is_left() {
    let game = Diagram::new(SETTLED).game(Rules::JAPANESE);
    let mut passed = game.clone();
    passed.play(Move::Pass).unwrap();
    passed.play_as(Color::White, Move::Pass).unwrap();
    passed.resume();
    let mut moves = 0;
    while Player::new(0).choose(&passed) != Some(Move::Pass) {
        passed.play(Player::new(0).choose(&passed).unwrap()).unwrap();
        passed.play(Move::Pass).unwrap();
        moves += 1;
        assert!(moves < 3, "{:?}", passed.board());
    }
}

#[test]
fn it_takes_dead_stones_off_where_the_rules_remove_none() {
    let diagram = Diagram::new(SETTLED);
    let mut game = diagram.game(Rules::TROMP_TAYLOR);
    while game.status() == Status::Playing {
        game.play(Player::new(0).choose(&game).unwrap()).unwrap();
        _ = game.play(Move::Pass);
    }
    assert_eq!(game.board().get(diagram.point('o')), None);
    assert!(Count::new(&game, &Marks::automatic(&game)).unwrap().margin() > -game.komi());
}

#[test]
fn it_resigns_a_hopeless_game_but_not_a_large_handicap() {
    let mut game = Game::new(Size::square(7).unwrap(), Rules::JAPANESE);
    game.set_komi(Score::from_points(100));
    assert!(Player::new(0).choose(&game).is_some());
    while let Some(play) = Player::new(0).choose(&game) {
        game.play(play).expect("it resigns before both pass");
    }
    assert_eq!(game.to_move(), Color::Black);
}
