//! The life-and-death reader on the shapes of Go books, and on each trap that a search can fall into.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::common::Diagram;
use go_core::{Color, Move, Point, Position, Rules};
use go_score::read::{Basis, Outcome, ReadError, Reader, Reading, Status, pass_alive};

/// The diagram in the upper left corner of an empty 13 × 13 board.
fn corner(text: &str) -> Diagram {
    let mut rows: Vec<String> = text.lines().map(|row| row.replace(' ', "")).collect();
    rows.retain(|row| !row.is_empty());
    rows.resize(13, String::new());
    Diagram::new(&rows.iter().map(|row| format!("{row:.<13}\n")).collect::<String>())
}

fn position(diagram: &Diagram) -> Position {
    Position::from_board(diagram.board(), Color::Black)
}

/// Reads the group with the first lower-case stone, and checks that the answer is a proof whose
/// lines can be played.
#[track_caller]
fn read_under(rules: Rules, diagram: &Diagram) -> Reading {
    let target = diagram.dead().first().unwrap();
    let reading = Reader::new(rules).group(&position(diagram), target).unwrap();
    assert!(reading.basis() > Basis::Guess, "{reading:?}");
    for attempt in [reading.attack(), reading.defence()] {
        let mut position = position(diagram).with_suicide(rules.allows_suicide());
        for &(color, play) in attempt.line() {
            position.play_as(color, play).unwrap();
        }
    }
    reading
}

#[track_caller]
fn read(diagram: &Diagram) -> Reading {
    read_under(Rules::JAPANESE, diagram)
}

#[track_caller]
fn status(text: &str) -> Status {
    read(&corner(text)).status()
}

const STRAIGHT_THREE: &str = "
    . a . x O
    X X X X O
    O O O O O";

#[test]
fn whoever_takes_the_middle_of_a_straight_three_decides_it() {
    let diagram = corner(STRAIGHT_THREE);
    let reading = read(&diagram);
    assert_eq!(reading.status(), Status::Unsettled);
    assert_eq!(reading.attack().key_move(), Some(diagram.point('a')));
    assert_eq!(reading.defence().line(), [(Color::Black, Move::Place(diagram.point('a')))]);
    assert_eq!((reading.stones(), reading.eyes().len()), (&diagram.points("Xx"), 3));
}

#[test]
fn a_settled_group_needs_no_move() {
    let four = read(&corner(
        "O x . . . . X O
         O X X X X X X O
         O O O O O O O O",
    ));
    assert_eq!((four.status(), four.defence().key_move()), (Status::Alive, None));
    let square = read(&corner(
        ". . x O
         . . X O
         X X X O
         O O O O",
    ));
    assert_eq!((square.status(), square.attack().key_move()), (Status::Dead, None));
}

#[test]
fn a_large_eye_beside_a_small_one_is_life_and_not_seki() {
    let wide = "
        . . . x . X O
        . . . X X X O
        X X X X O O O
        O O O O O";
    assert_eq!(status(wide), Status::Alive);
    let square = "
        . . x . X O
        . . X X X O
        X X X O O O
        O O O O";
    assert_eq!(status(square), Status::Alive);
}

#[test]
fn a_false_eye_is_shown_as_one() {
    let diagram = corner(
        "e x f X O
         X X X O O
         O O O O",
    );
    let reading = read(&diagram);
    assert_eq!(reading.status(), Status::Dead);
    assert_eq!(
        (reading.eyes(), reading.false_eyes()),
        (&diagram.points("e"), &diagram.points("f"))
    );
}

#[test]
fn on_the_second_line_six_die_seven_hang_and_eight_live() {
    let row = |stones: usize| {
        let (inner, wall) = ("X".repeat(stones - 1), "O".repeat(stones + 4));
        status(&format!(".\nOOx{inner}OO\n{wall}"))
    };
    assert_eq!([6, 7, 8].map(row), [Status::Dead, Status::Unsettled, Status::Alive]);
}

#[test]
fn the_l_group_is_dead_though_both_edges_are_open() {
    let l_group = "
        . . . . .
        . . x O O
        . . X O .
        . X X O .
        . O O O .
        . O . . .";
    assert_eq!(status(l_group), Status::Dead);
}

#[test]
fn rectangular_six_in_the_corner_hangs_on_its_outside_liberties() {
    let none = corner(
        ". . . x O
         . a . X O
         X X X X O
         O O O O O",
    );
    let attack = read(&none).attack().clone();
    // The 1-2 point would make a ko, which ranks below a kill.
    assert_eq!((attack.outcome(), attack.key_move()), (Outcome::Success, Some(none.point('a'))));

    let one = corner(
        ". a . x . O
         . . . X O O
         X X X X O
         O O O O O",
    );
    let reading = read(&one);
    assert_eq!((reading.status(), reading.attack().outcome()), (Status::Ko, Outcome::Ko));
    assert_eq!(reading.attack().key_move(), Some(one.point('a')));
    assert_eq!(reading.defence().outcome(), Outcome::Success);

    let two = "
        . . . x . O
        . . . X . O
        X X X X O O
        O O O O O";
    assert_eq!(status(two), Status::Alive);
}

#[test]
fn two_eyes_come_before_seki() {
    // Black lives in seki even by passing, but makes two eyes at a.
    let diagram = corner(
        "O X . O a O . X O
         O X X X X x X X O
         O O O O O O O O O",
    );
    let reading = read(&diagram);
    assert_eq!(reading.status(), Status::Seki);
    assert!(reading.attack().is_seki() && !reading.defence().is_seki());
    assert_eq!(reading.defence().key_move(), Some(diagram.point('a')));
}

#[test]
fn shared_liberties_are_seki() {
    let seki = "
        O X . O O O . x O
        O X X X X X X X O
        O O O O O O O O O";
    assert_eq!(status(seki), Status::Seki);
}

#[test]
fn in_a_race_neither_side_is_safe_and_an_eye_beats_no_eye() {
    let diagram = Diagram::new(
        "O X . x . o O X . X
         O X X X . O O X X X
         O O O X O O X X . X
         . O O O X X X X X X
         O O . O X X X X X X",
    );
    let (reader, position) = (Reader::new(Rules::JAPANESE), position(&diagram));
    let status = |symbol| reader.group(&position, diagram.point(symbol)).unwrap().status();
    assert_eq!((status('x'), status('o')), (Status::Alive, Status::Dead));
}

#[test]
fn bent_four_is_dead_under_japanese_rules_and_a_ko_under_chinese() {
    let diagram = corner(
        "O O O . x O
         . X X X X O
         X X O O O O
         O O O",
    );
    assert_eq!(read_under(Rules::JAPANESE, &diagram).status(), Status::Dead);
    let chinese = read_under(Rules::CHINESE, &diagram);
    assert_eq!(
        (chinese.attack().outcome(), chinese.defence().outcome()),
        (Outcome::Ko, Outcome::Ko)
    );
}

#[test]
fn a_double_ko_ends_the_search_with_a_verdict() {
    // Each side has one eye. Whenever one takes a ko, the other takes the second, so no number of
    // threats helps.
    let double_ko = Diagram::new(
        "x . X X X X X X O . O . O
         X X X . X X O X O O O O O
         O O O X O O . O X X X X X
         . O O O O O O O X . X . X",
    );
    assert_eq!(read_under(Rules::CHINESE, &double_ko).attack().outcome(), Outcome::Fail);
}

#[test]
fn a_wall_that_is_short_of_liberties_can_be_captured() {
    // Black has one eye, and gets the second by taking the three stones on the edge.
    let diagram = corner(
        ". x O O O a .
         X X X X X O O
         O O O O O O .",
    );
    let defence = read(&diagram).defence().clone();
    assert_eq!(
        (defence.outcome(), defence.key_move()),
        (Outcome::Success, Some(diagram.point('a')))
    );
}

#[test]
fn a_group_lives_by_connecting_to_a_living_one() {
    let diagram = corner(
        ". x X a X . X . X O
         X X O O X X X X X O
         O O O O O O O O O O",
    );
    let reading = read(&diagram);
    assert_eq!(reading.status(), Status::Unsettled);
    assert_eq!(reading.defence().key_move(), Some(diagram.point('a')));
}

#[test]
fn a_stone_is_given_up_and_its_point_played_again() {
    // Black throws in at a. If White takes the stone, Black plays at a again and takes five.
    let diagram = corner(
        ". a O x . X . O
         O O O X X X O O
         X X X X O O O .
         O O O O O . . .",
    );
    let throw_in = diagram.point('a');
    assert_eq!(read(&diagram).defence().key_move(), Some(throw_in));

    let mut position = position(&diagram);
    position.play(throw_in).unwrap();
    position.play(Point::new(0, 0).unwrap()).unwrap();
    assert_eq!(position.play(throw_in).unwrap().captured().len(), 5);
}

#[test]
fn a_group_lives_although_some_of_its_stones_are_captured() {
    // White can take the lower-case stone by playing in the false eye beside it.
    let diagram = corner(
        ". X . X . x O
         X X X X X O O
         O O O O O O .",
    );
    assert_eq!(read(&diagram).status(), Status::Alive);
    let chain =
        Reader::new(Rules::JAPANESE).chain(&position(&diagram), diagram.point('x')).unwrap();
    assert_ne!(chain.attack().outcome(), Outcome::Fail);
}

#[test]
fn a_ring_with_two_false_eyes_lives() {
    // Black's two chains meet at a and b, and White can play at neither.
    let dragon = Diagram::new(
        "O O O O O O O O O O
         O O x X X X X X X O
         O X a X O O O O X O
         O X X O O . O O X O
         O X O O O O O O X O
         O X O . O O O X X O
         O X O O O O X b X O
         O X X X X X X X O O
         O O O O O O O O O O
         . O . O O O O O O O",
    );
    assert_eq!(read(&dragon).attack().outcome(), Outcome::Fail);
}

#[test]
fn too_little_effort_gives_a_guess() {
    let diagram = corner(
        ". . . . . . .
         . . . x O O .
         . . . X O . .
         . X X X O . .
         . O O O O . .
         . O . . . . .",
    );
    let target = diagram.dead().first().unwrap();
    let reader = Reader::new(Rules::JAPANESE).with_effort(20);
    assert!(reader.group(&position(&diagram), target).unwrap().basis() == Basis::Guess);

    let reports = AtomicUsize::new(0);
    let stop = |_| {
        reports.fetch_add(1, Ordering::Relaxed);
        ControlFlow::Break(())
    };
    let stopped = Reader::new(Rules::JAPANESE).with_progress(stop);
    let on_thread = move || stopped.group(&position(&diagram), target).unwrap().basis();
    assert_eq!(std::thread::scope(|scope| scope.spawn(on_thread).join().unwrap()), Basis::Guess);
    assert_eq!(reports.load(Ordering::Relaxed), 1);
}

#[test]
fn a_stone_in_the_open_is_never_proved() {
    let diagram = corner(".\n.\n.\n.\n.\n. . . . . x");
    let reader = Reader::new(Rules::JAPANESE).with_effort(2000);
    let reading = reader.group(&position(&diagram), diagram.point('x')).unwrap();
    assert!(reading.attack().basis() == Basis::Guess && reading.defence().basis() == Basis::Guess);
}

#[test]
fn a_given_region_bounds_the_defenders_moves() {
    let diagram = corner(STRAIGHT_THREE);
    let reader = Reader::new(Rules::JAPANESE).with_region(diagram.points("Xx"));
    let reading = reader.group(&position(&diagram), diagram.point('x')).unwrap();
    assert_eq!((reading.status(), reading.region()), (Status::Dead, &diagram.points("Xx")));
}

#[test]
fn the_group_of_a_problem_is_found() {
    let diagram = corner(STRAIGHT_THREE);
    let readings = Reader::new(Rules::JAPANESE).groups_at_stake(&position(&diagram));
    assert_eq!(Vec::from_iter(readings.iter().map(Reading::stones)), [&diagram.points("Xx")]);
}

#[test]
fn an_empty_point_is_refused() {
    let position = position(&corner(STRAIGHT_THREE));
    for point in [Point::new(0, 0).unwrap(), Point::new(40, 40).unwrap()] {
        let refusal = Reader::new(Rules::JAPANESE).group(&position, point);
        assert!(matches!(refusal, Err(ReadError::NoStone { point: named, .. }) if named == point));
    }
}

#[test]
fn benson_asks_for_two_eyes_that_need_no_answer() {
    // The four in a row lives, but only if Black answers an attack.
    let diagram = corner(
        ". x . x O X . . . . X O
         x x x x O X X X X X X O
         O O O O O O O O O O O O",
    );
    assert_eq!(pass_alive(&diagram.board(), Rules::JAPANESE), diagram.points("x"));
}
