//! Judging the answers to a problem.

use crate::common::Diagram;
use go_core::{Color, Game, Point, Position, Rules};
use go_score::read::{Basis, Goal, Judgement};

const STRAIGHT_THREE: &str = "
    b a . X O . . . .
    X X X X O . . . .
    O O O O O . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . c";

fn answer(goal: &Goal, game: &Game, point: Point) -> (Game, Judgement) {
    let mut game = game.clone();
    game.play(point).unwrap();
    let judgement = goal.judge(&game);
    (game, judgement)
}

#[test]
fn the_vital_point_solves_it_for_either_side() {
    let diagram = Diagram::new(STRAIGHT_THREE);
    for (player, fate) in [(Color::Black, "lives"), (Color::White, "dies")] {
        let position = Position::from_board(diagram.board(), player);
        let game = Game::from_position(position, Rules::JAPANESE);
        let goal = Goal::find(&game).unwrap();
        assert_eq!(goal.solution().line()[0], (player, diagram.point('a').into()));

        let (game, judgement) = answer(&goal, &game, diagram.point('a'));
        assert!(judgement.is_right() && judgement.basis() > Basis::Guess);
        assert_eq!(goal.explain(&judgement, |_| "P".into()), format!("Black's group at P {fate}"));
        if player == Color::Black {
            assert_eq!(goal.resistance(&game, &judgement), None);
        }
    }
}

#[test]
fn a_move_elsewhere_is_refuted_at_the_vital_point() {
    let diagram = Diagram::new(STRAIGHT_THREE);
    let game = diagram.game(Rules::JAPANESE);
    let goal = Goal::of_group(&game, diagram.point('X')).unwrap();
    assert!(!answer(&goal, &game, diagram.point('b')).1.is_right());

    let (game, judgement) = answer(&goal, &game, diagram.point('c'));
    assert!(!judgement.is_right());
    assert_eq!(judgement.line()[0], (Color::White, diagram.point('a').into()));
    assert_eq!(goal.resistance(&game, &judgement), None);
}

#[test]
fn a_settled_group_or_an_empty_point_sets_no_goal() {
    let diagram = Diagram::new(&STRAIGHT_THREE.replace('a', "X"));
    let game = diagram.game(Rules::JAPANESE);
    assert!(Goal::of_group(&game, diagram.point('X')).is_none());
    assert!(Goal::of_group(&game, diagram.point('c')).is_none());
}

#[test]
fn a_game_on_another_board_is_judged_without_a_panic() {
    let diagram = Diagram::new(STRAIGHT_THREE);
    let goal = Goal::find(&diagram.game(Rules::JAPANESE)).unwrap();
    let (game, judgement) =
        answer(&goal, &Diagram::new(". .").game(Rules::JAPANESE), diagram.point('b'));
    assert!(!judgement.is_right());
    assert_eq!(goal.resistance(&game, &goal.solution()), None);
}

#[test]
fn an_unrelated_game_or_one_with_no_move_solves_nothing() {
    let diagram = Diagram::new(STRAIGHT_THREE);
    let game =
        Game::from_position(Position::from_board(diagram.board(), Color::White), Rules::JAPANESE);
    let goal = Goal::find(&game).unwrap();
    let mut empty = Game::new(game.size(), Rules::JAPANESE);
    assert!(!goal.judge(&empty).is_right() && !goal.judge(&game).is_right());
    empty.play(diagram.point('c')).unwrap();
    assert!(!goal.judge(&empty).is_right());
}

#[test]
fn a_seki_is_wrong_where_two_eyes_could_be_made() {
    let diagram = Diagram::new(
        ". O O a . X O . . . .
         X X X X X X O . . . .
         O O O O O O O . . . .
         . . . . . . . . . . .
         . . . . . . . . . . .
         . . . . . . . . . . .
         . . . . . . . . . . c",
    );
    let game = diagram.game(Rules::JAPANESE);
    let goal = Goal::of_group(&game, diagram.point('X')).unwrap();
    assert!(answer(&goal, &game, diagram.point('a')).1.is_right());
    let (_, elsewhere) = answer(&goal, &game, diagram.point('c'));
    assert!(!elsewhere.is_right());
    assert!(goal.explain(&elsewhere, |_| "P".into()).ends_with("lives only in seki"));
}

#[test]
fn a_goal_judges_with_the_effort_of_its_reader() {
    let diagram = Diagram::new(STRAIGHT_THREE);
    let (game, reader) =
        (diagram.game(Rules::JAPANESE), go_score::read::Reader::new(Rules::JAPANESE));
    let reading = reader.group(game.position(), diagram.point('X')).unwrap();
    let basis = |reader| {
        answer(&Goal::new(reader, &game, reading.clone()).unwrap(), &game, diagram.point('c'))
            .1
            .basis()
    };
    assert_eq!(
        [basis(reader.clone()), basis(reader.with_effort(0))],
        [Basis::Proved, Basis::Guess]
    );
}
