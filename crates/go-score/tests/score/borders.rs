//! Whether a game looks finished. In the diagrams `?` is a point of an open border.

use crate::common::Diagram;
use go_core::{PointSet, Rules};

#[track_caller]
fn check(text: &str, borders: usize) {
    let diagram = Diagram::new(text);
    let count = diagram.count(Rules::CLASSIC);
    assert_eq!(count.open_borders().flatten().collect::<PointSet>(), diagram.points("?"));
    assert_eq!((count.open_borders().len(), count.looks_finished()), (borders, borders == 0));
}

#[test]
fn dame_are_no_open_border() {
    check(
        ". X X X O O .
         . X X . O O .
         . X . . . O .
         . X X . . O .
         . X X O O O .",
        0,
    );
}

#[test]
fn a_wide_space_between_the_walls_is_open() {
    check(
        ". X X X X O O .
         . X ? ? ? ? O .
         . X ? ? ? ? O .
         . X ? ? ? ? O .
         . X X O O O O .",
        1,
    );
}

#[test]
fn a_short_blind_alley_is_dame_and_a_long_one_is_open() {
    check(
        "X X X X X O .
         X . . . . O .
         X X X X X O .
         ? ? ? ? ? O .
         X X X X X O .",
        1,
    );
}

#[test]
fn an_empty_board_is_open() {
    check("? ? ?\n? ? ?", 1);
}

#[test]
fn a_first_stone_has_not_won_the_board() {
    check("? ? ?\n? X ?\n? ? ?", 1);
}

#[test]
fn a_player_can_lose_every_stone() {
    check(
        ". . X . .
         . . X o .
         . . X . .",
        0,
    );
}

#[test]
fn a_lone_dead_group_on_a_large_board_is_settled() {
    check(
        ". o X . . . . . .
         o o X . . . . . .
         X X X . . . . . .
         . . . . . . . . .
         . . . . . . . . .",
        0,
    );
}
