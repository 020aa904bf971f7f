//! Ending a game, handicaps, and the lenient steps.

use crate::common::{at, board, game, set, size};
use go_core::Color::{Black, White};
use go_core::{
    Game, HandicapError, IllegalMove, Move, Outcome, Position, Rules, Score, Size, Status, Step,
    WinBy,
};

const KO: &str = "
    X O . O
    . X O .";

#[test]
fn two_passes_await_the_count_and_resuming_takes_two_more() {
    let mut game = Game::default();
    for _ in 0..2 {
        game.play(Move::Pass).unwrap();
        game.resume();
        assert_eq!(game.status(), Status::Playing);
        game.play(Move::Pass).unwrap();
        assert_eq!(game.status(), Status::AwaitingCount);
        assert!(matches!(game.play(Move::Pass), Err(IllegalMove::GameOver { .. })));
        assert!(game.legal_points().is_empty() && !game.is_legal(at(0, 0)));
        game.resume();
    }
    assert_eq!((game.move_count(), game.steps().len()), (4, 6));
}

#[test]
fn under_aga_rules_white_passes_last() {
    let mut game = Game::new(Size::STANDARD, Rules::AGA);
    for play in [at(3, 3).into(), Move::Pass, Move::Pass] {
        game.play(play).unwrap();
    }
    assert_eq!(game.status(), Status::Playing);
    game.play(Move::Pass).unwrap();
    assert_eq!(game.status(), Status::AwaitingCount);
}

#[test]
fn nobody_wins_by_less_than_nothing() {
    let mut game = Game::default();
    let refusal = game.finish(Outcome::Win(Black, WinBy::Points("-3".parse().unwrap())));
    assert_eq!((refusal.unwrap_err().code(), game), ("negative-lead", Game::default()));
}

#[test]
fn a_game_has_one_outcome_at_a_time() {
    let mut game = Game::default();
    game.resign(White).unwrap();
    let resigned = Status::Finished(Outcome::Win(Black, WinBy::Resignation));
    assert_eq!(game.status(), resigned);
    assert!(game.finish(Outcome::Draw).is_err());

    game.resume();
    game.finish(Outcome::Void).unwrap();
    assert_eq!(game.status(), Status::Finished(Outcome::Void));
    assert_eq!([game.undo(), game.undo()], [Some(Step::Finish(Outcome::Void)), Some(Step::Resume)]);
    assert_eq!(game.status(), resigned);
}

#[test]
fn the_side_that_took_a_ko_may_move_again_and_fill_it() {
    let mut game = game(KO, Rules::CLASSIC);
    assert_eq!(game.play(at(2, 0)).unwrap().ko(), Some(at(1, 0)));
    game.play_as(Black, at(1, 0)).unwrap();
    assert_eq!((game.to_move(), game.position().ko()), (White, None));
}

#[test]
fn a_forced_move_reports_its_rule_and_plays_on() {
    let mut game = game(KO, Rules::CLASSIC);
    assert_eq!(game.force(Black, at(2, 0)).1, None);

    let (effect, broken) = game.force(White, at(1, 0));
    assert!(matches!(broken, Some(IllegalMove::Ko { .. })));
    assert_eq!(effect.captured(), &set(&[(2, 0)]));

    let (effect, broken) = game.force(Black, at(3, 1));
    assert!(matches!(broken, Some(IllegalMove::Suicide { .. })));
    assert_eq!(effect.self_captured(), &set(&[(3, 1)]));

    assert!(matches!(game.force(White, at(0, 0)).1, Some(IllegalMove::Occupied { .. })));
    assert_eq!(game.board(), &board("O O . O \n . X O ."));
    assert_eq!([Black, White].map(|captor| game.prisoners_taken_by(captor)), [1, 2]);

    assert_eq!(game.force(Black, at(4, 0)).1.and_then(IllegalMove::point), Some(at(4, 0)));
    let last_two = [Step::Forced(White, at(0, 0).into()), Step::Move(Black, Move::Pass)];
    assert!(game.steps().skip(3).eq(last_two));
}

#[test]
fn setup_captures_nothing_and_is_refused_whole() {
    let mut game = game(KO, Rules::CLASSIC);
    let before = game.clone();
    let refused = game.setup([(at(2, 0), Some(Black)), (at(0, 2), None)], White).unwrap_err();
    assert_eq!((refused.to_string().as_str(), &game), ("(0, 2) is off the 4x2 board", &before));

    game.setup([(at(2, 0), Some(Black)), (at(0, 0), Some(Black))], White).unwrap();
    assert!(game.board().chain_at(at(1, 0)).unwrap().liberties().is_empty());
    let Some(Step::Setup { changes, to_move: White, .. }) = game.undo() else { panic!() };
    assert_eq!(changes, [(at(2, 0), Some(Black))]);
}

#[test]
fn fixed_handicaps_follow_the_go_text_protocol() {
    let corners = [(3, 15), (15, 3), (3, 3), (15, 15)];
    let (center, across, down) = ([(9, 9)], [(3, 9), (15, 9)], [(9, 3), (9, 15)]);
    let expected = [
        corners[..2].to_vec(),
        corners[..3].to_vec(),
        corners.to_vec(),
        [&corners[..], &center].concat(),
        [&corners[..], &across].concat(),
        [&corners[..], &across, &center].concat(),
        [&corners[..], &across, &down].concat(),
        [&corners[..], &across, &down, &center].concat(),
    ];
    for (stones, points) in (2..).zip(expected) {
        assert_eq!(Size::STANDARD.fixed_handicap(stones), Ok(set(&points)));
    }
    assert_eq!(size(12, 12).fixed_handicap(2), Ok(set(&[(2, 9), (9, 2)])));
    assert_eq!(size(13, 13).fixed_handicap(2), Ok(set(&[(3, 9), (9, 3)])));

    let most = |(width, height)| {
        (2..).take_while(|&n| size(width, height).fixed_handicap(n).is_ok()).last()
    };
    let boards = [(6, 6), (7, 7), (8, 8), (9, 9), (14, 14), (25, 25), (9, 13)];
    assert_eq!(boards.map(most), [None, Some(4), Some(4), Some(9), Some(4), Some(9), None]);
    assert!(matches!(Size::STANDARD.fixed_handicap(1), Err(HandicapError::TooFew { .. })));
}

#[test]
fn a_free_handicap_takes_any_points_that_leave_a_liberty() {
    let with = |points| Game::with_handicap(size(3, 1), Rules::CHINESE, &set(points));
    let game = with(&[(0, 0), (2, 0)]).unwrap();
    assert_eq!((game.handicap(), game.to_move(), game.komi()), (2, White, Score::from_halves(1)));
    assert_eq!(game.start().board(), &board("X . X"));
    assert!(matches!(with(&[(0, 0)]), Err(HandicapError::TooFew { .. })));
    assert!(matches!(with(&[(0, 0), (1, 0), (2, 0)]), Err(HandicapError::TooMany { most: 2, .. })));
    assert!(matches!(with(&[(0, 0), (3, 0)]), Err(HandicapError::OffBoard(_))));
}

#[test]
fn games_are_equal_by_rules_komi_handicap_start_and_steps() {
    let changed = |change: fn(&mut Game)| {
        let mut game = Game::default();
        game.set_komi(Score::from_halves(13));
        change(&mut game);
        game != Game::default()
    };
    assert!(!changed(|_| ()));
    assert!(changed(|game| game.set_komi(Score::ZERO)));
    assert!(changed(|game| game.set_handicap(2)));
    assert!(changed(|game| _ = game.play(Move::Pass)));
    assert!(changed(|game| *game = Game::new(size(9, 9), Rules::CLASSIC)));
    assert!(changed(|game| *game = Game::new(Size::STANDARD, Rules::CLASSIC.with_seki_eyes(true))));
}

#[test]
fn clone_from_copies_a_position_of_any_size() {
    let mut source = game(KO, Rules::ING).position().clone();
    source.play(at(2, 0)).unwrap();
    let mut copy = Position::default();
    copy.clone_from(&source);
    assert_eq!((&copy, copy.zobrist_hash()), (&source, source.zobrist_hash()));
    assert_eq!(copy.play(at(0, 1)), source.play(at(0, 1)));
}
