//! One test for each numbered rule of `docs/rules.md`, with the board after each move.

use go_core::Color::{Black, White};
use go_core::{Game, Outcome, Rules, Score, Size, Status, WinBy};
use go_score::Term;
use go_tests::Scenario;
use insta::assert_snapshot;

fn empty(side: usize) -> Scenario {
    Scenario::new(Game::new(Size::square(side).unwrap(), Rules::CLASSIC))
}

#[test]
fn rule_01_the_board_has_19_by_19_points_and_starts_empty() {
    let mut scenario = Scenario::new(Game::default());
    assert_eq!(scenario.game.board().empty_points().len(), 361);
    assert_snapshot!(scenario.play("Q16").transcript);
}

#[test]
fn rule_02_black_moves_first_then_the_players_alternate() {
    let mut scenario = empty(3);
    scenario.play("B2 B2 A1 pass C3");
    assert!(scenario.game.moves().map(|(color, _)| color).eq([Black, White, Black, White]));
    assert_snapshot!(scenario.transcript);
}

#[test]
fn rule_03_stones_stay_put() {
    let mut scenario = empty(3);
    for name in ["B2", "B3", "A1", "A2", "C3", "C1"] {
        let before = scenario.game.board().clone();
        let after = scenario.play(name).game.board();
        assert!(
            [Black, White].iter().all(|&color| before.stones(color).is_subset(after.stones(color)))
        );
    }
    assert_snapshot!(scenario.transcript);
}

#[test]
fn rule_04_a_chain_shares_its_liberties() {
    let mut scenario = empty(5);
    scenario.play("C3 A1 C5");
    assert_eq!(["C3", "C5", "A1"].map(|name| scenario.liberties(name)), [4, 3, 2]);
    assert_eq!(scenario.play("pass D3").liberties("C3"), 6);
    assert_snapshot!(scenario.transcript);
}

#[test]
fn rule_05_a_chain_without_liberties_is_captured() {
    let diagram = "
        . X X .
        X O O .
        . X . .";
    let mut scenario = Scenario::from_diagram(diagram, Black);
    assert_eq!(scenario.play("C1 pass D2").game.prisoners_taken_by(Black), 2);
    assert_snapshot!(scenario.transcript);
}

#[test]
fn rule_06_suicide_is_refused() {
    let diagram = "
        . X . X O .
        X . . . X X";
    let mut scenario = Scenario::from_diagram(diagram, White);
    assert_eq!(scenario.play("A2 F2 C1").game.move_count(), 1);
    assert_snapshot!(scenario.transcript);
}

#[test]
fn rule_07_capture_comes_before_suicide() {
    let diagram = "
        . O X .
        O O X .
        X X . .";
    let mut scenario = Scenario::from_diagram(diagram, Black);
    assert_eq!(scenario.play("A3").game.prisoners_taken_by(Black), 3);
    assert_snapshot!(scenario.transcript);
}

#[test]
fn rule_08_two_eyes_live_and_a_false_eye_is_no_eye() {
    let diagram = "
        . O . O X . X O . O .
        O O O O X . X X O O O
        X X X X X . . X X X X";
    let mut scenario = Scenario::from_diagram(diagram, Black);
    // The left group refuses both stones. On the right, J3 is false, and then L3 is a lone eye.
    scenario.play("A3 C3 J3 pass H3 pass L3");
    assert_eq!((scenario.liberties("B3"), scenario.game.prisoners_taken_by(Black)), (2, 5));
    assert_snapshot!(scenario.transcript);
}

#[test]
fn rule_09_a_ko_is_not_retaken_at_once() {
    let diagram = "
        . X O . .
        X O . O .
        . X O . .";
    let mut scenario = Scenario::from_diagram(diagram, Black);
    // White retakes after a move elsewhere. Black may not, and passes; White fills the ko.
    scenario.play("C2 B2 E3 E1 B2 C2 pass C2");
    assert_eq!([Black, White].map(|captor| scenario.game.prisoners_taken_by(captor)), [1, 1]);
    assert_snapshot!(scenario.transcript);
}

#[test]
fn rule_10_either_player_may_resign_on_turn_or_not() {
    let mut scenario = empty(3);
    scenario.play("B2").game.resign(Black).unwrap();
    assert_eq!(scenario.game.status(), Status::Finished(Outcome::Win(White, WinBy::Resignation)));
    assert_snapshot!(scenario.play("A1").transcript);
}

#[test]
fn rule_11_two_passes_in_a_row_end_play() {
    let mut scenario = empty(3);
    assert_eq!(scenario.play("pass B2 pass").game.status(), Status::Playing);
    assert_eq!(scenario.play("pass").game.status(), Status::AwaitingCount);
    assert_snapshot!(scenario.play("A1").transcript);
}

#[test]
fn rule_12_doomed_stones_come_off_as_prisoners() {
    let diagram = "
        . . . X O . .
        . . . X O . .
        X X X X O . .
        . . . X O . .";
    let mut scenario = Scenario::from_diagram(diagram, White);
    let count = scenario.play("B4 pass pass").count();
    assert_eq!(count.points(Black, Term::DeadStones), Score::from_points(1));
    assert_eq!(count.territory(Black).len(), 9);
    assert_snapshot!(scenario.transcript);
}

#[test]
fn rule_13_territory_and_prisoners_score_but_stones_and_dame_do_not() {
    let diagram = "
        . X O X O . .
        . X . X O . .
        . X X . O . .
        . . X O O O O";
    let mut scenario = Scenario::from_diagram(diagram, Black);
    let count = scenario.play("C3 pass pass").count();
    assert_eq!([Black, White].map(|color| count.territory(color).len()), [6, 6]);
    assert_eq!((count.total(Black), count.dame().len()), (Score::from_points(7), 1));
    assert_snapshot!(scenario.transcript);
}

#[test]
fn rule_14_white_adds_komi_and_equal_totals_draw() {
    let diagram = "
        . . X O . .
        . . X O . .
        . . X O . .
        . . X O . .";
    let mut scenario = Scenario::from_diagram(diagram, Black);
    assert_eq!(scenario.play("pass pass").count().margin(), Score::from_halves(-13));
    scenario.game.set_komi(Score::ZERO);
    assert_eq!(scenario.count().outcome(), Outcome::Draw);
    assert_snapshot!(scenario.transcript);
}

#[test]
fn stones_in_seki_are_not_doomed_and_their_eyes_score_nothing() {
    let diagram = "
        . O . X . X O . .
        O O O X X X O . .
        X X X O O O O . .
        . . X X O . . . .
        . . . X O . . . .
        . . . X O . . . .";
    let mut scenario = Scenario::from_diagram(diagram, Black);
    assert_eq!(scenario.play("pass pass").count().seki_eyes().len(), 2);
    assert_snapshot!(scenario.transcript);
}
