//! Where marks come from, how they are corrected, and the seki that follows from them.

use crate::common::Diagram;
use go_core::{Color, Point, PointSet, Rules};
use go_score::{Certainty, Count, Life, MarkError, Marks, Reason};

const INVADED: &str = "
    . . X O . . .
    . o X O . x .
    . . X O . x .
    X X X O O O O
    . X . X O . O
    X X X X O O .";

/// The inner groups have one eye each.
const SEKI: &str = "
    . X O e O . X f X O .
    . X O O O O X X X O .
    . X X X X X O O O O .";

fn point(column: usize, row: usize) -> Point {
    Point::new(column, row).unwrap()
}

/// The stones of the chains on the points.
fn chains(diagram: &Diagram, points: &[Point]) -> PointSet {
    let board = diagram.board();
    points.iter().flat_map(|&point| board.chain_at(point).unwrap().stones()).collect()
}

fn seki_of(diagram: &Diagram) -> PointSet {
    diagram.marks(&diagram.game(Rules::CLASSIC)).seki().clone()
}

#[test]
fn the_scorer_finds_the_dead_stones_unless_the_rules_remove_none() {
    let diagram = Diagram::new(INVADED);
    assert_eq!(*Marks::automatic(&diagram.game(Rules::CLASSIC)).dead(), diagram.dead());
    let marks = Marks::automatic(&diagram.game(Rules::TROMP_TAYLOR));
    assert!(marks.dead().is_empty());
    let kept = marks.verdict(diagram.point('o')).unwrap();
    assert_eq!((kept.reason(), kept.certainty()), (Reason::NotRemoved, Certainty::Sure));
}

#[test]
fn japanese_rules_give_a_triple_ko_to_the_group_with_an_eye() {
    for [upper, lower] in [
        ["O x O x O . O X X X X X", "x . x . x O x O O O O O"],
        ["O . O x O x O X X X X X", "x O x . x . x O O O O O"],
        ["O . O . O x O X X X X X", "x O x O x . x O O O O O"],
    ] {
        let diagram = Diagram::new(&format!(
            ". O X X X X X X . X . X
             O O O O O O O X X X X X
             {upper}
             {lower}
             x x x x x x x O . O . O
             O O O O O O O O O O O O"
        ));
        let marks = Marks::automatic(&diagram.game(Rules::JAPANESE));
        assert_eq!(*marks.dead(), diagram.dead(), "{upper}");
        assert!(marks.seki().is_empty() && marks.unsure().is_empty(), "{upper}");
        let by_area = Marks::automatic(&diagram.game(Rules::CHINESE));
        assert_ne!(by_area.verdict(diagram.point('x')).unwrap().reason(), Reason::NoEyeInTripleKo);
    }
}

#[test]
fn a_chain_under_the_other_colours_territory_is_dead() {
    let diagram = Diagram::new(INVADED);
    let game = diagram.game(Rules::CHINESE);
    // A record counted by area marks each player's own stones too.
    let black = diagram.points("Xo");
    let white = diagram.points("O") | PointSet::from_iter([diagram.point('x')]);
    let marks = Marks::from_territory(&game, &black, &white).unwrap();
    assert_eq!(*marks.dead(), diagram.dead());
    assert_eq!(marks.verdict(diagram.point('x')).unwrap().reason(), Reason::Marked);
    assert_eq!(marks.verdict(diagram.point('X')).unwrap().reason(), Reason::Unmarked);
    assert_eq!(marks.verdict(diagram.point('.')), None);
}

#[test]
fn a_correction_takes_the_whole_chain() {
    let diagram = Diagram::new(INVADED);
    let mut marks = Marks::all_alive(&diagram.game(Rules::CLASSIC));
    marks.set(diagram.point('x'), Life::Dead).unwrap();
    assert_eq!(*marks.dead(), diagram.points("x"));
    let dead = marks.verdicts().filter(|(_, verdict)| verdict.life() == Life::Dead);
    assert_eq!(dead.map(|(stones, _)| stones).collect::<Vec<_>>(), [&diagram.points("x")]);
    marks.set(point(5, 2), Life::Alive).unwrap();
    assert!(marks.dead().is_empty());
}

#[test]
fn a_corrected_chain_is_no_longer_unsure() {
    let mut marks = Marks::automatic(&Diagram::new(". X O .\n. X O .").game(Rules::CLASSIC));
    let unsure = marks.verdicts().filter(|(_, verdict)| verdict.certainty() == Certainty::Unsure);
    assert_eq!(unsure.flat_map(|(stones, _)| stones).collect::<PointSet>(), *marks.unsure());
    for stone in [point(1, 0), point(2, 0)] {
        marks.set(stone, Life::Alive).unwrap();
    }
    assert!(marks.unsure().is_empty());
}

#[test]
fn marks_that_do_not_fit_are_refused_and_change_nothing() {
    let diagram = Diagram::new(INVADED);
    let game = diagram.game(Rules::CLASSIC);
    let mut marks = diagram.marks(&game);
    let (none, outside) = (PointSet::new(), PointSet::from_iter([point(7, 0)]));
    let message = |error: MarkError| error.to_string();

    assert_eq!(message(marks.toggle(point(0, 0)).unwrap_err()), "there is no stone at (0, 0)");
    assert_eq!(message(marks.set(point(7, 0), Life::Dead).unwrap_err()), "(7, 0) is off the board");
    assert_eq!(marks, diagram.marks(&game));

    let from_record = Marks::from_territory(&game, &none, &outside);
    assert!(matches!(from_record, Err(MarkError::OffBoard { .. })));
    let empty_points = Marks::restore(&game, &none, &diagram.points("."));
    assert!(matches!(empty_points, Err(MarkError::NoStone { .. })));
    let [upper, lower] = [1, 2].map(|row| PointSet::from_iter([point(5, row)]));
    assert_eq!(
        message(Marks::restore(&game, &upper, &lower).unwrap_err()),
        "the chain at (5, 2) cannot be both dead and in seki"
    );
}

#[test]
fn seki_follows_from_the_dead_stones() {
    let diagram = Diagram::new(SEKI);
    let marks = Marks::all_alive(&diagram.game(Rules::CLASSIC));
    assert_eq!(*marks.seki(), chains(&diagram, &[point(2, 0), point(6, 0)]));
    let verdict = marks.verdict(point(2, 0)).unwrap();
    assert_eq!((verdict.life(), verdict.reason()), (Life::Seki, Reason::LacksTwoEyes));
    assert_eq!(marks.verdict(point(1, 0)).unwrap().life(), Life::Alive);
}

#[test]
fn stones_inside_an_eye_are_in_seki_with_it() {
    let diagram = Diagram::new(
        ". O O O . X O .
         X X X X X X O .
         O O O O O O O .",
    );
    assert_eq!(seki_of(&diagram), chains(&diagram, &[point(1, 0), point(5, 0)]));
}

#[test]
fn an_eye_of_seven_points_is_worth_two_however_full() {
    let six_points = Diagram::new(
        ". X O . x x x x . O . X . X O .
         . X O O O O O O O O O X X X O .
         . X X X X X X X X X X O O O O .",
    );
    assert_eq!(seki_of(&six_points), chains(&six_points, &[point(2, 0), point(11, 0)]));
    let seven_points = Diagram::new(
        ". X O . x x x x x . O . X . X O .
         . X O O O O O O O O O O X X X O .
         . X X X X X X X X X X X O O O O .",
    );
    assert!(seki_of(&seven_points).is_empty());
}

#[test]
fn groups_without_eyes_are_not_in_seki_while_they_have_room_to_run() {
    let diagram = Diagram::new(
        ". . . . . .
         . . X O . .
         . . . . . .",
    );
    assert!(seki_of(&diagram).is_empty());
}

#[test]
fn a_stone_left_on_the_border_is_not_in_seki_with_a_living_group() {
    let diagram = Diagram::new(
        ". X O . X O .
         . X X X X O .
         . X O O O O .",
    );
    assert!(seki_of(&diagram).is_empty());
}

#[test]
fn a_seki_ends_when_one_side_is_marked_dead_and_returns_with_it() {
    let mut marks = Marks::all_alive(&Diagram::new(SEKI).game(Rules::CLASSIC));
    let seki = marks.seki().clone();
    marks.toggle(point(2, 0)).unwrap();
    assert_eq!(marks.verdict(point(6, 0)).unwrap().life(), Life::Alive);
    assert!(marks.seki().is_empty() && marks.dead().contains(point(2, 0)));
    marks.toggle(point(2, 0)).unwrap();
    assert!(marks.dead().is_empty());
    assert_eq!(*marks.seki(), seki);
}

#[test]
fn the_eye_of_a_group_that_is_called_alive_scores() {
    let diagram = Diagram::new(SEKI);
    let game = diagram.game(Rules::CLASSIC);
    let mut marks = Marks::automatic(&game);
    marks.set(point(2, 0), Life::Alive).unwrap();
    let count = Count::new(&game, &marks).unwrap();
    assert!(count.territory(Color::White).contains(diagram.point('e')));
    assert_eq!(*count.seki_eyes(), diagram.points("f"));
}

#[test]
fn calling_one_chain_seki_takes_in_its_group_but_for_a_chain_called_alive() {
    let diagram = Diagram::new(
        "e X e X O .
         X e X X O .
         X X X O O .",
    );
    let game = diagram.game(Rules::CLASSIC);
    let mut marks = Marks::all_alive(&game);
    marks.set(point(3, 0), Life::Seki).unwrap();
    assert_eq!(*marks.seki(), diagram.points("X"));
    assert_eq!(*Count::new(&game, &marks).unwrap().seki_eyes(), diagram.points("e"));
    marks.set(point(1, 0), Life::Alive).unwrap();
    assert_eq!(*marks.seki(), chains(&diagram, &[point(3, 0)]));
}

#[test]
fn stored_marks_come_back_with_their_corrections() {
    let game = Diagram::new(SEKI).game(Rules::CLASSIC);
    for (stone, life) in [(2, Life::Alive), (1, Life::Seki), (6, Life::Dead)] {
        let mut marks = Marks::all_alive(&game);
        marks.set(point(stone, 0), life).unwrap();
        let restored = Marks::restore(&game, marks.dead(), marks.seki()).unwrap();
        assert_eq!((restored.dead(), restored.seki()), (marks.dead(), marks.seki()));
        assert_eq!(Count::new(&game, &restored), Count::new(&game, &marks));
    }
}

#[test]
fn restored_marks_still_work_seki_out() {
    let game = Diagram::new(SEKI).game(Rules::CLASSIC);
    let fresh = Marks::all_alive(&game);
    assert_eq!(Marks::restore(&game, fresh.dead(), fresh.seki()).as_ref(), Ok(&fresh));
    let mut marks =
        Marks::restore(&game, &PointSet::from_iter([point(2, 0)]), &PointSet::new()).unwrap();
    marks.toggle(point(2, 0)).unwrap();
    assert_eq!(marks.seki(), fresh.seki());
}

#[test]
fn dead_stones_alone_give_the_marks_that_clicks_would() {
    let diagram = Diagram::new(
        "
        . X . O . O X . o
        X X X O O O X . .
        O O O X X X X . .
        . O O O X . X . .
        O O . O X X X . .",
    );
    let game = diagram.game(Rules::JAPANESE);
    let marks = Marks::from_dead(&game, &diagram.dead()).unwrap();
    assert_eq!((marks.dead(), marks.seki().len()), (&diagram.dead(), 9));
    assert!(Marks::from_dead(&game, &diagram.points(".")).is_err());
}

#[test]
fn one_click_marks_all_the_invaders_of_a_territory_and_spares_a_living_neighbour() {
    let diagram = Diagram::new(
        "
        . X . X . . x . O . X
        X X X X . . . . O . .
        O O O O . x . . O . .",
    );
    let game = diagram.game(Rules::JAPANESE);
    let mut marks = Marks::all_alive(&game);
    assert_eq!(marks.toggle_group(diagram.point('x')).unwrap(), diagram.dead());
    assert_eq!(marks.dead(), &diagram.dead());
    marks.toggle_group(diagram.point('x')).unwrap();
    assert!(marks.dead().is_empty());
}

#[test]
fn chains_that_share_an_eye_and_a_verdict_are_one_group() {
    let diagram = Diagram::new(
        "
        . o X . . X O . .
        o X X . . X O . .
        X X . . . X O . .",
    );
    let marks = diagram.marks(&diagram.game(Rules::JAPANESE));
    let groups: Vec<_> = marks.groups().map(|(stones, verdict)| (stones, verdict.life())).collect();
    let expected = [("o", Life::Dead), ("X", Life::Alive), ("O", Life::Alive)];
    assert_eq!(groups, expected.map(|(symbols, life)| (diagram.points(symbols), life)));
}
