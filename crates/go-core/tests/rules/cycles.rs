//! The classic repeating shapes, move by move, under each ko rule.

use crate::common::{at, game};
use go_core::{Color, Game, IllegalMove, KoRule, Move, PointSet, Rules};

const PASS: Move = Move::Pass;

fn stone(column: usize, row: usize) -> Move {
    Move::Place(at(column, row))
}

/// The boards side by side. A refused move is noted below them, and its player goes on to the next.
fn frames(mut game: Game, moves: &[Move]) -> String {
    let mut frames = vec![format!("start\n{:?}", game.board())];
    let mut notes = String::new();
    for &play in moves {
        let (number, color) = (game.move_count() + 1, game.to_move());
        let deed = match game.play(play) {
            Err(fault) => {
                notes += &format!("{number}: {fault}\n");
                if matches!(fault, IllegalMove::Superko { .. }) { break } else { continue }
            }
            Ok(_) if play == PASS => " passes".to_owned(),
            Ok(effect) if effect.captured().is_empty() => String::new(),
            Ok(effect) => format!(" takes {}", effect.captured().len()),
        };
        frames.push(format!("{number} {}{deed}\n{:?}", &color.to_string()[..1], game.board()));
        if game.repetitions() > 0 {
            notes += &format!("{number}: repetition {}\n", game.repetitions());
        }
    }
    let line = |row| {
        let cells = frames.iter().map(|frame| format!("{:14}", frame.lines().nth(row).unwrap()));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    (0..=game.size().height()).map(line).collect::<String>() + &notes
}

fn under_each_rule(diagram: &str, moves: &[Move]) -> String {
    let under = |ko_rule| {
        let game = game(diagram, Rules::CLASSIC.with_ko_rule(ko_rule));
        format!("{ko_rule:?}\n{}", frames(game, moves))
    };
    [KoRule::Simple, KoRule::Positional, KoRule::Situational].map(under).join("\n")
}

const TRIPLE_KO: &str = "
    . X O .
    X O . O
    . X O .
    X . X O
    . X O .
    X O . O";

fn round_the_triple_ko() -> [Move; 6] {
    [stone(2, 1), stone(1, 3), stone(2, 5), stone(1, 1), stone(2, 3), stone(1, 5)]
}

#[test]
fn a_snapback_is_no_ko() {
    let snapback = "
        . . X .
        O O X .
        X X . .";
    insta::assert_snapshot!(under_each_rule(snapback, &[stone(0, 0), stone(1, 0), stone(0, 0)]));
}

#[test]
fn a_double_ko_repeats_only_with_a_pass() {
    let double_ko = "
        X O . O
        . X O .
        X . X O";
    let retaking_at_once = stone(2, 2);
    let moves = [stone(2, 0), stone(1, 2), retaking_at_once, PASS, stone(1, 0), stone(2, 2)];
    insta::assert_snapshot!(under_each_rule(double_ko, &moves));
}

#[test]
fn a_triple_ko_goes_round_only_under_simple_ko() {
    insta::assert_snapshot!(under_each_rule(TRIPLE_KO, &round_the_triple_ko()));
}

#[test]
fn sending_two_returning_one_tells_the_superko_rules_apart() {
    let shape = "
        . X . X .
        O O X X .
        . . . . .";
    let moves = [stone(0, 0), stone(2, 0), stone(1, 0), PASS, stone(0, 0)];
    insta::assert_snapshot!(under_each_rule(shape, &moves));
}

#[test]
fn eternal_life_goes_round_only_under_simple_ko() {
    let shape = "
        O . X . O X
        O O O X X X
        . . . . . .";
    let moves = [stone(1, 0), stone(3, 0), stone(2, 0), stone(4, 0)];
    insta::assert_snapshot!(under_each_rule(shape, &moves));
}

#[test]
fn repetitions_count_the_laps_of_a_cycle_and_undo_counts_them_back() {
    let mut game = game(TRIPLE_KO, Rules::JAPANESE);
    for (played, play) in (1..=600).zip(round_the_triple_ko().into_iter().cycle()) {
        game.play(play).unwrap();
        assert_eq!(game.repetitions(), played / 6);
    }
    while game.undo().is_some() {
        assert_eq!(game.repetitions(), game.move_count() / 6);
    }
}

#[test]
fn superko_names_the_move_whose_board_would_come_back() {
    let mut game = game(TRIPLE_KO, Rules::CHINESE);
    let [lap @ .., closing] = round_the_triple_ko();
    for play in [stone(0, 0), stone(3, 0)].into_iter().chain(lap) {
        game.play(play).unwrap();
    }
    assert!(matches!(game.play(closing), Err(IllegalMove::Superko { repeats_move: 2, .. })));
}

#[test]
fn a_suicide_on_a_fresh_point_can_repeat_a_board() {
    let mut game = game(". .", Rules::TROMP_TAYLOR);
    game.play(stone(0, 0)).unwrap();
    game.play(PASS).unwrap();
    assert!(matches!(game.play(stone(1, 0)), Err(IllegalMove::Superko { repeats_move: 0, .. })));
}

#[test]
fn two_boards_with_one_hash_are_no_repetition() {
    // Among more than 64 keys of 64 bits, elimination finds some that cancel out.
    let mut game = Game::new(crate::common::size(19, 19), Rules::CHINESE);
    let empty_hash = game.board().zobrist_hash();
    let mut basis: Vec<(u64, PointSet)> = vec![];
    let cancelling = game.size().points().into_iter().find_map(|point| {
        let mut board = game.board().clone();
        board.set(point, Some(Color::Black)).unwrap();
        let (mut key, mut points) =
            (board.zobrist_hash() ^ empty_hash, PointSet::from_iter([point]));
        for (other_key, other) in &basis {
            if key ^ other_key < key {
                (key, points) = (key ^ other_key, (&points | other) - (&points & other));
            }
        }
        basis.push((key, points.clone()));
        (key == 0).then_some(points)
    });
    let mut stones = cancelling.unwrap().into_iter();
    let last = stones.next().unwrap();

    // The last point must have been occupied before, or the history is not even consulted.
    game.setup([(last, Some(Color::White))], Color::Black).unwrap();
    let rest = stones.map(|point| (point, Some(Color::Black)));
    game.setup(rest.chain([(last, None)]), Color::Black).unwrap();
    game.play(last).unwrap();
    assert_eq!(game.board().zobrist_hash(), empty_hash);
}
