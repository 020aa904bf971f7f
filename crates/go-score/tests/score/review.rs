//! Reviews of short games with one plain mistake, played from the diagram: `1` is Black's move.

use std::ops::ControlFlow;

use crate::common::Diagram;
use go_core::{Game, Move, Point, Rules, Size};
use go_score::read::Basis;
use go_score::review::{Kind, Moment, ReviewError, Reviewer};

fn played(diagram: &Diagram) -> Game {
    let mut game = diagram.game(Rules::JAPANESE);
    for point in ('1'..='9').filter_map(|number| diagram.points(&number.to_string()).first()) {
        game.play(point).unwrap();
    }
    game
}

fn first_mistake(diagram: &Diagram) -> Moment {
    let review = Reviewer::new().review(&played(diagram)).unwrap();
    review.moments().iter().min_by_key(|moment| moment.number()).unwrap().clone()
}

const THREE_IN_A_ROW: &str = "
    . a . X O . O X 1
    X X X X O . O X .
    O O O O O . O X .
    . . . 2 . O O X .
    O O O O O O X X 3
    X X X X X X X . .
    . . . . . . . . .";

#[test]
fn a_chance_that_both_players_miss_is_one_moment() {
    let diagram = Diagram::new(THREE_IN_A_ROW);
    let review = Reviewer::new().review(&played(&diagram)).unwrap();
    let [moment] = review.moments() else { panic!("{review:?}") };
    assert_eq!(moment.better(), diagram.point('a').into());
    assert_eq!((moment.repeats().len(), moment.stones().len()), (2, 5));
    assert!(matches!(moment.kind(), Kind::GroupLost | Kind::KillMissed));
    assert!(moment.basis() >= Basis::Read);
}

#[test]
fn the_right_move_is_no_moment() {
    let diagram = Diagram::new(&THREE_IN_A_ROW.replace(['1', '2', '3'], ".").replace('a', "1"));
    assert_eq!(Reviewer::new().review(&played(&diagram)).unwrap().moments(), []);
}

#[test]
fn an_attack_that_only_the_network_believes_in_is_no_moment() {
    let diagram = Diagram::new(
        ". X . X O O . O .
         . . X X X O . . O
         . X O O O X O O O
         1 . . . . X O X O
         O X X X X . X X .
         . O . O X X . X .
         . O . O O O X . .
         . . O O O X X . .
         . O X X X X . . .",
    );
    let review = Reviewer::new().review(&played(&diagram)).unwrap();
    assert!(review.leads()[0].to_f64() - review.leads()[1].to_f64() > 4.0, "{review:?}");
    assert_eq!(review.moments(), []);
}

#[test]
fn stones_left_in_atari_could_have_escaped() {
    let diagram = Diagram::new(
        ". . . . . . . . .
         . . . . O O O . .
         . . X a X X X O .
         . . X . O O O . .
         . . X . . . . . .
         . . X X X O O . .
         . . . . X O . . .
         . 1 . . X O . . .
         . . . . . . . . .",
    );
    let moment = first_mistake(&diagram);
    assert_eq!((moment.kind(), moment.better()), (Kind::StonesLost, diagram.point('a').into()));
    assert_eq!(moment.refutation()[0].1, diagram.point('a').into());
    let words =
        moment.explain(|point: Point| format!("{}-{}", point.column() + 1, point.row() + 1));
    assert_eq!(
        words[0],
        "Black's 3 stones at 5-3 could have escaped with 4-3; after 2-8 they can be captured (read out)."
    );
}

#[test]
fn running_in_a_ladder_is_shown_to_its_end() {
    let diagram = Diagram::new(
        ". . . . . . . . .
         . . O O . . . . .
         . O X 1 . . . . .
         . . O . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . X . . . . . . .
         . . X . . . . . .
         . . . . . . . . .",
    );
    let moment = first_mistake(&diagram);
    assert_eq!((moment.number(), moment.kind()), (1, Kind::RanInLadder));
    let mut game = played(&diagram);
    moment.refutation().iter().for_each(|&(color, play)| _ = game.play_as(color, play).unwrap());
    let runner = game.board().chain_at(diagram.point('1'));
    assert!(runner.is_none_or(|chain| chain.stone_count() > 4 && chain.liberty_count() == 1));
}

#[test]
fn threads_change_nothing_and_a_review_can_be_stopped() {
    let game = played(&Diagram::new(THREE_IN_A_ROW));
    assert_eq!(Reviewer::new().with_threads(3).review(&game), Reviewer::new().review(&game));
    let stop =
        |percent| if percent < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let stopped = Reviewer::new().with_threads(2).with_progress(stop).review(&game);
    assert_eq!(stopped, Err(ReviewError::Cancelled));
}

#[test]
fn a_game_past_the_limit_is_refused() {
    let mut game = Game::new(Size::square(2).unwrap(), Rules::JAPANESE);
    for _ in 0..=Reviewer::MAX_MOVES {
        game.force(game.to_move(), Move::Pass);
    }
    assert_eq!(Reviewer::new().review(&game), Err(ReviewError::TooLong));
}
