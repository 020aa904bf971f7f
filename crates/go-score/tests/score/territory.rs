//! Which points score. In the diagrams `b` and `w` are territory, `-` is dame, `e` is an eye in seki
//! and `f` is a false eye that must be filled.

use crate::common::Diagram;
use go_core::{Color, Counting, Rules};

/// Checks every point under the classic rules, and that other rules count eyes of both kinds.
#[track_caller]
fn check(text: &str) {
    let diagram = Diagram::new(text);
    let count = diagram.count(Rules::CLASSIC);
    let under_dead_stones = |dead| diagram.points(dead) - count.dame() - count.seki_eyes();
    assert_eq!(count.dame() - diagram.dead(), diagram.points("-"), "dame");
    assert_eq!(count.seki_eyes() - diagram.dead(), diagram.points("e"), "eyes in seki");
    assert_eq!(*count.false_eyes(), diagram.points("f"), "false eyes");
    assert_eq!(*count.territory(Color::Black), diagram.points("b") | under_dead_stones("o"));
    assert_eq!(*count.territory(Color::White), diagram.points("w") | under_dead_stones("x"));

    for rules in [Rules::CHINESE, Rules::AGA.with_counting(Counting::Territory)] {
        let other = diagram.count(rules);
        let territory = other.territory(Color::Black) | other.territory(Color::White);
        assert_eq!(territory, diagram.points("bwefxo") - count.dame());
        assert!(other.seki_eyes().is_empty() && other.false_eyes().is_empty());
    }
}

#[test]
fn the_points_under_dead_stones_are_territory() {
    check(
        "b b X O w w w
         b o X O w x w
         b b X - O x w
         b b X X O w w",
    );
}

#[test]
fn a_false_eye_is_not_territory_even_before_the_dame_is_filled() {
    check(
        "b b X f X - O w
         b b X X O O O w
         b b b X O w w w",
    );
}

#[test]
fn filling_one_false_eye_can_force_the_next() {
    check(
        "b b X f X X f X - O w
         b b X X O X X O O O w
         b b b X O O O O w w w",
    );
}

#[test]
fn an_eye_is_real_if_its_chains_can_connect_on_a_dame() {
    check(
        "b b X b X O w
         b b X X - O w
         b b b X O O w",
    );
}

#[test]
fn an_eye_is_false_if_connecting_would_take_two_dame() {
    check(
        "b b X f X - O w
         b b X X O - O w
         b b b X X X O w",
    );
}

#[test]
fn an_eye_of_false_shape_is_real_between_chains_that_have_other_eyes() {
    check(
        "b b X b X b b b
         b b X X O X b b
         X X X O O X X X
         O O O O w O O O
         w w w w w w w w",
    );
}

#[test]
fn the_liberties_of_a_seki_are_dame() {
    check(
        "b X O - X O w
         b X O - X O w
         b X O O X O w",
    );
}

#[test]
fn eyes_in_seki_score_nothing() {
    check(
        "b X O e O - X e X O w
         b X O O O O X X X O w
         b X X X X X O O O O w",
    );
}

#[test]
fn eyes_of_two_points_score_nothing_in_seki() {
    check(
        "b X O e e O - X e e X O w
         b X O O O O O X X X X O w
         b X X X X X X O O O O O w",
    );
}

#[test]
fn big_eyes_that_dead_stones_keep_single_score_nothing_in_seki() {
    check(
        "b X O e x e O - X e o e X O w
         b X O O O O O O X X X X X O w
         b X X X X X X X O O O O O O w",
    );
}

#[test]
fn one_eye_scores_in_a_group_that_can_connect_to_a_living_one() {
    check(
        "b b X - X b X O w w
         b b X O X X X O w w
         b b X O O O O O w w",
    );
}

#[test]
fn a_dead_stone_on_an_open_border_makes_no_territory() {
    check(
        "b b X - O w
         b b X o - O
         b b X - O w",
    );
}
