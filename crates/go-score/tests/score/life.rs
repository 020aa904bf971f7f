//! Life and death as the scorer judges it. Lower-case stones are the dead ones.

use crate::common::Diagram;
use go_core::{Point, Rules};
use go_score::{Certainty, Life, Marks, Reason, Verdict};

/// Checks that exactly the lower-case stones are marked dead, and gives the verdict on one stone.
#[track_caller]
fn verdict_under(rules: Rules, text: &str, (column, row): (usize, usize)) -> Verdict {
    let diagram = Diagram::new(text);
    let marks = Marks::automatic(&diagram.game(rules));
    assert_eq!(marks.dead().clone(), diagram.dead(), "dead stones of{text}");
    marks.verdict(Point::new(column, row).unwrap()).unwrap()
}

#[track_caller]
fn verdict(text: &str, stone: (usize, usize)) -> Verdict {
    verdict_under(Rules::JAPANESE, text, stone)
}

#[test]
fn two_eyes_are_proof_of_life_and_a_stone_inside_one_is_proved_dead() {
    let diagram = "
        . X o . X O . . .
        X X X X X O . . .
        O O O O O O . . .
        . . . . . . . . .";
    let (group, inside) = (verdict(diagram, (1, 0)), verdict(diagram, (2, 0)));
    assert_eq!((group.reason(), group.certainty()), (Reason::TwoEyes, Certainty::Proved));
    assert_eq!(
        (inside.reason(), inside.certainty()),
        (Reason::NoRoomForTwoEyes, Certainty::Proved)
    );
}

#[test]
fn a_wide_territory_is_sure_but_not_proved() {
    let diagram = "
        . . . X O . . .
        . . . X O . . .
        . o . X O . x .
        . . . X O . . .
        . . . X O . . .";
    let (wall, invader) = (verdict(diagram, (3, 0)), verdict(diagram, (1, 2)));
    assert_eq!((wall.reason(), wall.certainty()), (Reason::RoomForTwoEyes, Certainty::Sure));
    assert_eq!((invader.life(), invader.certainty()), (Life::Dead, Certainty::Sure));
}

#[test]
fn one_eye_is_not_enough() {
    let diagram = "
        . . x O . . .
        x x x O . . .
        O O O O . . .
        . . . . . . .";
    assert_eq!(verdict(diagram, (2, 0)).reason(), Reason::NoRoomForTwoEyes);
}

#[test]
fn a_false_eye_is_no_eye() {
    let diagram = "
        . x . x O . . .
        x x x O O . . .
        O O O O . . . .
        . . . . . . . .";
    assert_eq!(verdict(diagram, (1, 0)).reason(), Reason::FalseEye);
}

#[test]
fn four_in_a_row_live() {
    let diagram = "
        O X . . . . X O . .
        O X X X X X X O . .
        O O O O O O O O . .
        . . . . . . . . . .
        . . . . . . . . . .";
    let group = verdict(diagram, (1, 0));
    assert_eq!((group.life(), group.reason()), (Life::Alive, Reason::RoomForTwoEyes));
}

#[test]
fn big_eyes_that_cannot_be_divided_are_dead() {
    let three = "
        O x . O . x O . .
        O x x x x x O . .
        O O O O O O O . .
        . . . . . . . . .
        . . . . . . . . .";
    let square_four = "
        O x . . x O . .
        O x . . x O . .
        O x x x x O . .
        O O O O O O . .
        . . . . . . . .";
    let bulky_five = "
        O x . O . x O . .
        O x . . x x O . .
        O x x x x O O . .
        O O O O O O . . .
        . . . . . . . . .";
    let rabbity_six = "
        O x . . x x O . .
        O x . O . x O . .
        O x x . x x O . .
        O O x x x O O . .
        . O O O O O . . .
        . . . . . . . . .";
    for diagram in [three, square_four, bulky_five, rabbity_six] {
        assert_eq!(verdict(diagram, (1, 0)).reason(), Reason::DeadShape);
    }
}

const BENT_FOUR: &str = "
    O O . x O . . .
    O x x x O . . .
    . x O O O . . .
    x x O . . . . .
    O O O . . . . .
    . . . . . . . .";

#[test]
fn bent_four_in_the_corner_is_dead_under_japanese_rules() {
    assert_eq!(verdict(BENT_FOUR, (1, 1)).reason(), Reason::BentFour);
    let along_the_edge = "
        O O O . x O . .
        . x x x x O . .
        x x O O O O . .
        O O O . . . . .
        . . . . . . . .";
    assert_eq!(verdict(along_the_edge, (1, 1)).reason(), Reason::BentFour);
}

#[test]
fn bent_four_stays_on_the_board_where_the_rules_play_it_out() {
    for rules in [Rules::CHINESE, Rules::AGA] {
        let group = verdict_under(rules, &BENT_FOUR.to_uppercase(), (1, 1));
        assert_eq!(group.certainty(), Certainty::Unsure);
    }
}

#[test]
fn bent_four_does_not_kill_a_group_with_another_eye() {
    let diagram = "
        o o . X . X O . .
        o X X X X X O . .
        . X O O O O O . .
        X X O . . . . . .
        O O O . . . . . .
        . . . . . . . . .";
    assert_eq!(verdict(diagram, (1, 1)).life(), Life::Alive);
}

#[test]
fn the_group_with_fewer_liberties_loses_an_unplayed_race() {
    let diagram = "
        . . . O . x O . X . . .
        . . . O x x O . X . . .
        . . . O x O O . X . . .
        . . . O x O . . X . . .
        . . . O O X X X X . . .
        . . . . O X . . . . . .";
    assert_eq!(verdict(diagram, (5, 0)).reason(), Reason::LosesCapturingRace);
}

#[test]
fn one_eye_beats_no_eye() {
    let diagram = "
        . O . . x O . . .
        O O O x x O . . .
        x x x x O O . . .
        O O O O O . . . .
        . . . . . . . . .";
    assert_eq!(verdict(diagram, (4, 0)).life(), Life::Dead);
}

#[test]
fn groups_without_eyes_live_in_seki_on_two_shared_liberties() {
    let diagram = "
        . . . O X . O X . . .
        . . . O X . O X . . .
        . . . O X X O X . . .
        . . . O X O O X . . .
        . . . O O X X X . . .
        . . . . O X . . . . .";
    for stone in [(4, 0), (6, 0)] {
        assert_eq!(verdict(diagram, stone).reason(), Reason::SharesLiberties);
    }
}

#[test]
fn groups_with_an_eye_each_live_in_seki_on_one_shared_liberty() {
    let diagram = "
        . . . O X . X . O . O X . . .
        . . . O X X X X O O O X . . .
        . . . O O O O O X X X X . . .
        . . . . . . . O X . . . . . .";
    assert_eq!(verdict(diagram, (4, 0)).life(), Life::Seki);
}

#[test]
fn three_stones_inside_five_in_a_row_make_seki() {
    let diagram = "
        O X . O O O . X O . .
        O X X X X X X X O . .
        O O O O O O O O O . .
        . . . . . . . . . . .
        . . . . . . . . . . .";
    assert_eq!(verdict(diagram, (1, 0)).life(), Life::Seki);
}

#[test]
fn a_border_stone_left_in_atari_stays() {
    let diagram = "
        . . . X O . O . . .
        . . . X X O O . . .
        . . . . X O . . . .
        . . . . X O . . . .
        . . . . X O . . . .";
    let stone = verdict(diagram, (4, 0));
    assert_eq!((stone.life(), stone.reason()), (Life::Alive, Reason::NotSurrounded));
}

#[test]
fn a_stone_deep_in_a_territory_is_dead_before_the_border_is_sealed() {
    let diagram = "
        . . . . . . O . . . .
        . . X . X X O . . . .
        X X . . . X O . . . .
        o X . . . X O . . . .
        . . X . . X O . . . .
        . . . . . X O . . . .";
    assert_eq!(verdict(diagram, (0, 3)).life(), Life::Dead);
}

#[test]
fn nothing_is_dead_in_the_opening() {
    let diagram = "
        . . . . . . . . .
        . . . . . . . . .
        . . O . . . X . .
        . . . . . . . . .
        . . . . X . . . .
        . . . . . . . . .
        . . O . . . X . .
        . . . . . . . . .
        . . . . . . . . .";
    let stone = verdict(diagram, (2, 2));
    assert_eq!((stone.life(), stone.certainty()), (Life::Alive, Certainty::Unsure));
}

#[test]
fn a_stone_set_up_without_a_liberty_is_dead() {
    let diagram = "
        x O . . .
        O O . . .
        . . . . .";
    assert_eq!(verdict(diagram, (0, 0)).reason(), Reason::NoLiberties);
}

#[test]
fn stones_inside_a_group_that_can_never_make_two_eyes_hold_a_seki() {
    let diagram = "
        X X . O X . . . . . . . .
        X . . O X . . . . . . . .
        . . . O X . . . . . . . .
        O O O O X . . . . . . . .
        X X X X X . . . . . . . .
        . . . . . . . . . . . . .
        X X X X X X X X X X X X X
        O O O O O O O O O O O O O
        . . . . . . . . . . . . .
        . . . . . . . . . . . . .";
    for stone in [(0, 0), (3, 0)] {
        assert_eq!(verdict(diagram, stone).life(), Life::Seki);
    }
}

#[test]
fn stones_that_one_more_move_would_make_a_seki_are_not_called_sure() {
    let diagram = Diagram::new(
        "O . X . O X . . . . . . .
         O . . O O X . . . . . . .
         O X . O X X . . . . . . .
         O O O O X . . . . . . . .
         X X X X X . . . . . . . .
         . . . . . . . . . . . . .
         X X X X X X X X X X X X X
         O O O O O O O O O O O O O
         . . . . . . . . . . . . .
         . . . . . . . . . . . . .",
    );
    let marks = Marks::automatic(&diagram.game(Rules::JAPANESE));
    let inside = [(2, 0), (1, 2)].map(|(column, row)| Point::new(column, row).unwrap());
    assert!(inside.iter().any(|&stone| marks.unsettled().contains(stone)), "{marks:?}");
}

#[test]
fn a_triple_ko_is_not_called_sure_under_japanese_rules() {
    let diagram = Diagram::new(
        "X X X X X X X O . . . . .
         X . X . X O X O O O O O O
         O X O X O . O X X X X X X
         O O O O O O O O . O X . .
         X X X X X X X O O O X . .
         . . . . . . X X X X X . .",
    );
    let marks = Marks::automatic(&diagram.game(Rules::JAPANESE));
    assert!(marks.unsure().contains(Point::new(0, 0).unwrap()), "{marks:?}");
}
