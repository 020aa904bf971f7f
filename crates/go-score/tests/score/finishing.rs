//! The last moves. In the diagrams `-` is a dame, and `p` is a point where a protective move may go.

use crate::common::Diagram;
use go_core::{Color, Game, Move, Point, PointSet, Position, Rules, Score, Status};
use go_score::{Finishing, MarkError};

fn finish(diagram: &Diagram, rules: Rules, to_move: Color) -> Finishing {
    let game = Game::from_position(Position::from_board(diagram.board(), to_move), rules);
    Finishing::new(&game, &diagram.marks(&game)).unwrap()
}

fn stones_added(finishing: &Finishing) -> PointSet {
    finishing.moves().iter().filter_map(|(_, play)| play.point()).collect()
}

/// Whoever starts, every dame is filled and there are just so many protective moves.
#[track_caller]
fn check(text: &str, protective_moves: usize) {
    let diagram = Diagram::new(text);
    for to_move in Color::ALL {
        let finishing = finish(&diagram, Rules::CLASSIC, to_move);
        let (added, board) = (stones_added(&finishing), finishing.game().board());
        let protective = &added - diagram.points("-");
        assert!(diagram.points("-").is_subset(&added), "dame are left in\n{board:?}");
        assert!(protective.is_subset(&diagram.points("p")), "stray moves in\n{board:?}");
        assert_eq!(protective.len(), protective_moves, "{to_move} starts\n{board:?}");
        assert_eq!(finishing.game().status(), Status::AwaitingCount);
        assert!(finishing.marks().dead().is_subset(&diagram.dead()));
    }
}

#[test]
fn sound_walls_need_only_their_dame() {
    check(
        ". . . . X - O . . . .
         . o . . X - O . . . .
         . . . . X - O . . x .
         . . . . X X O . . . .",
        0,
    );
}

#[test]
fn a_stone_is_connected_when_its_last_dame_is_filled() {
    check(
        ". . . . X p X - O . . . .
         . . X X X X O O O O O . .
         . . . . . X O . . . . . .",
        1,
    );
}

#[test]
fn a_cut_that_would_be_a_double_atari_is_protected_against() {
    check(
        ". . . . . X - O . .
         . . . . . X O O . .
         . . . . p X O . . .
         . . . p X O O . . .
         X X p X O O . . . .
         O X X X O . . . . .
         O O O O O . . . . .",
        1,
    );
}

#[test]
fn a_cut_that_can_be_captured_needs_no_move() {
    check(
        ". . . . X O . .
         . . . . X O . .
         . . . . X O . .
         . . . X - O . .
         . . . X O O . .
         . . . X O . . .",
        0,
    );
}

#[test]
fn a_stone_that_baits_a_snapback_needs_no_move() {
    check(
        ". . . . X o . X O . . . .
         . . . . X o X O O . . . .
         . . . . X X X O . . . . .
         . . . . . X - O . . . . .",
        0,
    );
}

#[test]
fn dead_stones_are_taken_off_when_the_wall_runs_short_of_liberties() {
    check(
        ". . X p o o p X - O . .
         . . X X o p X X - O . .
         . . . X X X O O O O . .
         . . . . . X O . . . . .",
        1,
    );
}

#[test]
fn a_wall_that_would_lose_a_race_against_dead_stones_is_protected() {
    check(
        ". . . . . p p p
         . . X X X p p p
         . . . . X p o p
         X X X X O X p p
         O O O O O X X p
         . . . . O - X X
         . . . . O O O O
         . . . . . . . .",
        1,
    );
}

#[test]
fn a_player_connects_first_to_fill_a_dame_that_neither_can_approach() {
    check(
        ". . X p X - O p O . .
         . . X X O X X O O . .
         . . X O O X O O . . .
         . . X O . X O . . . .
         . . X O X X O . . . .",
        2,
    );
}

#[test]
fn the_second_of_two_links_is_taken_in_time() {
    check(
        ". . X O O O .
         . . X - X O .
         . . X - X O .
         . . X O O O .
         . . X O . . .",
        0,
    );
}

#[test]
fn a_last_ko_goes_to_the_player_on_turn_unless_its_holder_has_a_threat() {
    let holder_keeps_it = |text: &str, to_move| {
        let diagram = Diagram::new(text);
        let finishing = finish(&diagram, Rules::CLASSIC, to_move);
        assert!(finishing.count().looks_finished() && !finishing.unread().is_empty());
        finishing.game().board().get(diagram.point('k')) == Some(Color::White)
    };
    let plain = ". . . . X O . . .
                 . . . . X O . . .
                 . . . X X O O . .
                 . . . X O k O . .
                 . . . X X O O . .
                 . . . . X O . . .
                 . . . . X O . . .";
    assert!(holder_keeps_it(plain, Color::White) && !holder_keeps_it(plain, Color::Black));

    // White can put two stones in atari, and take the ko back.
    let with_threat = ". . . X . X O . .
                       . . . X . X O . .
                       . . . X X O O . .
                       . . . X O k O . .
                       . . . X X O O . .
                       . . . . X O . . .
                       . . . . X O . . .";
    assert!(holder_keeps_it(with_threat, Color::Black));
}

#[test]
fn a_small_group_adds_a_stone_when_its_outside_liberties_are_gone() {
    // The rectangular six in the corner dies once it has no outside liberty.
    check(
        "p p p X - O . . . .
         p p p X - O . . . .
         X X X X O O . . . .
         O O O O O . . . . .",
        1,
    );
}

#[test]
fn a_dame_that_only_a_capture_can_fill_is_taken() {
    let diagram = Diagram::new(
        ". . . . X X X O . . . .
         . . X X X o X O O O . .
         . . . . X a O O . . . .",
    );
    let finishing = finish(&diagram, Rules::CLASSIC, Color::Black);
    assert_eq!(finishing.moves(), [(Color::Black, diagram.point('a').into())]);
    assert!(finishing.count().territory(Color::Black).contains(diagram.point('o')));
}

#[test]
fn what_was_not_read_out_is_named() {
    let unread = |text: &str| {
        let diagram = Diagram::new(text);
        finish(&diagram, Rules::CLASSIC, Color::White).unread().clone()
    };
    assert!(unread(&". . . X - O . . .\n".repeat(5)).is_empty());

    let last_ko = ". . . . . X O O . . . . .
                   . . . X X . X O O O O . .
                   . . . . X X O O . . . . .";
    assert_eq!(unread(last_ko), PointSet::from_iter([Point::new(6, 1).unwrap()]));

    let worth_a_point = ". . . X O O O . . . .
                         . . . X a X O . . . .
                         . . . X b X O . . . .
                         . . . X X O O . . . .";
    assert_eq!(unread(worth_a_point), Diagram::new(worth_a_point).points("ab"));

    // Black's corner was left alive, but has one eye whatever Black does.
    let doomed = ". . X O . . . .
                  X X X O . . . .
                  O O O O . . . .";
    assert_eq!(unread(doomed), Diagram::new(doomed).points("X"));
}

#[test]
fn a_gap_in_a_wall_is_closed() {
    let diagram = Diagram::new(
        ". . . X O . .
         . . . X O . .
         . . . - O . .
         . . . X O . .
         . . . X O . .",
    );
    assert!(!diagram.count(Rules::CLASSIC).looks_finished());
    let finishing = finish(&diagram, Rules::CLASSIC, Color::Black);
    assert_eq!(finishing.moves(), [(Color::Black, diagram.point('-').into())]);
    assert_eq!(finishing.count().territory(Color::Black).len(), 15);
    assert!(finishing.count().looks_finished());
}

#[test]
fn a_seki_is_left_alone() {
    check(
        ". . . X O . O . X . X - O . .
         . . . X O O O O X X X O O . .
         . . . X X X X X O O O O . . .
         . . . . . . . X O . . . . . .",
        0,
    );
}

#[test]
fn a_wide_open_game_is_left_as_it_is() {
    let diagram = Diagram::new(
        ". . . . . . .
         . X . . . O .
         . . . . . . .
         . X . . . O .
         . . . . . . .",
    );
    let finishing = finish(&diagram, Rules::CLASSIC, Color::Black);
    assert!(finishing.moves().is_empty() && !finishing.count().looks_finished());
    assert_eq!(*finishing.game(), diagram.game(Rules::CLASSIC));
}

#[test]
fn by_area_the_odd_dame_goes_to_the_player_on_turn() {
    let diagram = Diagram::new(&". . X - O . .\n".repeat(5));
    let rules = Rules::CHINESE.with_usual_komi(Score::ZERO);
    let margin = |to_move| finish(&diagram, rules, to_move).count().margin();
    assert_eq!(Color::ALL.map(margin), [1, -1].map(Score::from_points));
}

#[test]
fn by_area_a_forced_connection_costs_a_dame() {
    let diagram = Diagram::new(
        ". . X p X a O . . .
         . . X X O O O . . .
         . . . X b O . . . .
         . . . X O O . . . .",
    );
    let [a, p, b] = ['a', 'p', 'b'].map(|label| Move::from(diagram.point(label)));
    let finishing = finish(&diagram, Rules::CHINESE, Color::White);
    assert_eq!(finishing.moves(), [(Color::White, a), (Color::Black, p), (Color::White, b)]);
}

#[test]
fn a_game_that_has_ended_is_resumed_only_for_a_move() {
    let diagram = Diagram::new(
        ". . . X - O . . .
         . . . X X O . . .
         . . . X X O . . .
         . . . X X O . . .",
    );
    let mut game = diagram.game(Rules::CLASSIC);
    for play in [Move::Pass; 2] {
        game.play(play).unwrap();
    }
    let marks = diagram.marks(&game);
    let finishing = Finishing::new(&game, &marks).unwrap();
    let (finished, finished_marks) = (finishing.game().clone(), finishing.marks().clone());
    assert_eq!((finished.move_count(), finished.status()), (5, Status::AwaitingCount));
    assert_eq!(*Finishing::new(&finished, &finished_marks).unwrap().game(), finished);
    assert!(matches!(Finishing::new(&finished, &marks), Err(MarkError::OtherBoard { .. })));
}

#[test]
fn dead_stones_are_taken_off_before_they_can_live_in_seki() {
    check(
        ". . . . . . O X . . .
         . . . . . . O X . . .
         O O O O O O O X . . .
         x x x x O X X X . . .
         p p x O X X . . . . .
         O O O O - X . . . . .
         X X X X X X . . . . .",
        2,
    );
}

#[test]
fn a_dame_that_seems_to_be_worth_a_point_is_counted_alike_whoever_moves() {
    let diagram = Diagram::new(
        ". . . X O O O . . . .
         . . . X . X O . . . .
         . . . X . X O . . . .
         . . . X X O O . . . .",
    );
    let [black, white] = Color::ALL.map(|to_move| finish(&diagram, Rules::CLASSIC, to_move));
    assert_eq!(black.count().outcome(), white.count().outcome());
}

#[test]
fn a_wall_is_read_again_once_the_wall_that_faces_it_is_mended() {
    // White can cut on the second line only after connecting the two stones beside Black's five.
    check(
        ". . . X O O p . . . . . .
         . . . p X X O O . . . . .
         . . . X O O p . O . . . .
         . . . . X X O O O . . . .
         . . . . . p X X O p . . .
         . . . . X . X X X O . . .",
        5,
    );
}

#[test]
fn by_area_a_seki_has_a_dame_for_whoever_can_fill_it() {
    let diagram = Diagram::new(
        ". O . O X - O X . X .
         O O O O X - O X X X X
         . O . O X - O X . X .",
    );
    let added = |rules| stones_added(&finish(&diagram, rules, Color::Black)).len();
    assert_eq!([Rules::JAPANESE, Rules::CHINESE].map(added), [0, 1]);
}
