//! What bots and servers ask without playing, checked against playing it on seeded random games.

use crate::common::random::Random;
use crate::common::{at, size};
use go_core::{Board, Chain, Color, Game, HandicapError, PointSet, Rules, Size, Symmetry};

/// Calls `check` after each of many steps of every kind.
fn in_random_games(check: impl Fn(&Game, &mut Random)) {
    for case in 0..200 {
        let mut random = Random::new(case as u64);
        let mut game = random.start(case);
        for _ in 0..(600 / game.size().area()).clamp(1, 40) {
            random.any_step(&mut game);
            check(&game, &mut random);
        }
    }
}

#[test]
fn a_prospect_is_what_the_stone_would_be() {
    in_random_games(|game, random| {
        let (board, color) = (game.board(), random.color());
        assert!(board.prospect(color, at(51, 51)).is_none() || game.size().area() == 52 * 52);
        for point in game.size().points() {
            let prospect = board.prospect(color, point);
            assert_eq!(prospect.is_none(), board.get(point).is_some());
            let Some(prospect) = prospect else { continue };

            let mut after = game.clone();
            let (effect, _) = after.force(color, point);
            let chain = after.board().chain_at(point);
            let liberties = chain.map(|chain| chain.liberties()).unwrap_or_default();
            let stones = chain.map_or(effect.self_captured().len(), |chain| chain.stone_count());
            assert_eq!(prospect.liberties(), liberties, "{prospect:?} on\n{board:?}");
            assert_eq!(prospect.liberty_count(), liberties.len());
            assert_eq!(prospect.is_self_atari(), liberties.len() == 1);
            assert_eq!(prospect.stone_count(), stones);
            assert_eq!(prospect.capture_count(), effect.captured().len());
        }
    });
}

#[test]
fn a_pattern_is_its_eight_places_in_any_orientation() {
    in_random_games(|game, random| {
        let (board, size) = (game.board(), game.size());
        let (point, symmetry) = (random.point(size), Symmetry::ALL[random.below(8)]);
        let places = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        let contents = places.map(|(right, down)| match size.offset(point, right, down) {
            Some(place) => board.get(place).map_or(0, |color| 1 + color as usize),
            None => 3,
        });
        let pattern = board.pattern_at(point).unwrap();
        assert_eq!(pattern.index(), contents.iter().rev().fold(0, |bits, next| 4 * bits + next));

        let image = symmetry.map_point(point, size).unwrap();
        let turned = board.transformed(symmetry).pattern_at(image);
        assert_eq!(turned, Some(pattern.transformed(symmetry)));
        assert_eq!(board.colors_swapped().pattern_at(point), Some(pattern.colors_swapped()));
    });
    let board = crate::common::board("X . \n . O");
    assert_eq!(format!("{:?}", board.pattern_at(at(1, 0)).unwrap()), "# # #\nX . #\n. O #\n");
    assert_eq!(board.pattern_at(at(2, 0)), None);
}

#[test]
fn the_patterns_and_ataris_near_a_point_are_those_found_one_by_one() {
    in_random_games(|game, random| {
        let (board, size) = (game.board(), game.size());
        let center = random.point(size);
        let around: PointSet = size.neighbors(center).chain(size.diagonals(center)).collect();
        let patterns = (around & board.empty_points())
            .into_iter()
            .map(|at| (at, board.pattern_at(at).unwrap()));
        assert!(board.patterns_near(center).eq(patterns));

        let near: PointSet = size.neighbors(center).chain([center]).collect();
        let is_wanted =
            |chain: &Chain<'_>| chain.liberties().len() == 1 && !chain.stones().is_disjoint(&near);
        let described = |chain: Chain<'_>| (chain.stones().first(), chain.color());
        let mut found: Vec<_> = board.ataris_near(center).map(described).collect();
        found.sort();
        assert_eq!(found, Vec::from_iter(board.chains().filter(is_wanted).map(described)));
    });
    let board = crate::common::board("X O");
    assert_eq!(board.patterns_near(at(2, 0)).count() + board.ataris_near(at(2, 0)).count(), 0);
}

/// The sums by which a chain knows its last liberty are at their largest here.
#[test]
fn a_chain_that_fills_the_largest_board_knows_its_last_liberty() {
    let size = size(52, 52);
    for liberties in [vec![at(50, 50)], vec![at(51, 51)], vec![at(0, 0), at(51, 51)]] {
        let stones = size.points() - PointSet::from_iter(liberties.clone());
        let board = Board::from_stones(size, stones.iter().map(|at| (at, Color::White))).unwrap();
        let chain = board.chain_at(at(9, 9)).unwrap();
        assert_eq!(chain.stone_count(), stones.len());
        assert_eq!(chain.atari_point(), Some(liberties[0]).filter(|_| liberties.len() == 1));
    }
}

#[test]
fn a_game_cloned_into_another_plays_on_as_the_first() {
    in_random_games(|game, random| {
        let (mut copy, mut model) = (random.start(7), game.clone());
        random.any_step(&mut copy);
        copy.clone_from(game);
        let state =
            |game: &Game| (game.position().clone(), game.legal_points(), game.repetitions());
        assert_eq!((&copy, state(&copy)), (game, state(game)));
        assert_eq!((copy.undo(), state(&copy)), (model.undo(), state(&model)));
    });
}

#[test]
fn the_canonical_form_is_the_first_least_image() {
    in_random_games(|game, _| {
        let image = |&symmetry: &Symmetry| {
            let position = game.position().transformed(symmetry);
            let rows = Color::ALL.map(|color| {
                let mut rows = [0_u64; Size::MAX_SIDE];
                let stones = position.board().stones(color);
                stones.iter().for_each(|point| rows[point.row()] |= 1 << point.column());
                rows
            });
            (position.board().size().width(), rows, position.ko())
        };
        let least = Symmetry::ALL.into_iter().min_by_key(image);
        assert_eq!(Some(game.position().canonical_hash().1), least);
    });
}

#[test]
fn the_legal_points_of_either_color_are_those_that_it_can_play() {
    in_random_games(|game, random| {
        let (color, points) = (random.color(), game.size().points());
        if points.len() < 100 {
            let in_game = points.iter().filter(|&at| game.clone().play_as(color, at).is_ok());
            assert_eq!(game.legal_points_for(color), in_game.collect());
            let position = game.position();
            let alone = points.iter().filter(|&at| position.clone().play_as(color, at).is_ok());
            assert_eq!(position.legal_points_for(color), alone.collect());
        }
    });
}

#[test]
fn the_changes_between_two_boards_turn_one_into_the_other() {
    in_random_games(|game, _| {
        let mut board = game.start().board().clone();
        for (point, stone) in board.changes_to(game.board()) {
            assert_ne!(board.get(point), stone);
            board.set(point, stone).unwrap();
        }
        assert_eq!(&board, game.board());
    });
}

#[test]
fn taking_back_a_move_takes_back_one_move_whatever_followed() {
    in_random_games(|game, _| {
        let mut earlier = game.clone();
        assert_eq!(earlier.undo_move(), game.last_move());
        match game.move_count().checked_sub(1) {
            Some(moves) => assert_eq!(Some(earlier.board()), game.board_after(moves).as_ref()),
            None => assert_eq!(&earlier, game),
        }
        assert_eq!(earlier.move_count(), game.move_count().saturating_sub(1));
    });
}

#[test]
fn resuming_with_the_other_player_lifts_the_ko_until_undone() {
    let mut game = crate::common::game("X O . O \n . X O .", Rules::CLASSIC);
    game.play(at(2, 0)).unwrap();
    game.resume_as(Color::Black);
    assert_eq!(game.to_move(), Color::White, "the game was still on");

    game.resign(Color::White).unwrap();
    let resigned = game.position().clone();
    game.resume_as(Color::Black);
    assert_eq!((game.to_move(), game.position().ko()), (Color::Black, None));
    game.undo();
    assert_eq!(game.position(), &resigned);
}

#[test]
fn a_free_handicap_fits_any_board_and_starts_from_the_fixed_one() {
    for size in [size(1, 3), size(5, 5), size(9, 13), Size::STANDARD, size(52, 52)] {
        for stones in [2, size.area() / 2 + 1, size.area() - 1] {
            let points: PointSet = size.free_handicap(stones).unwrap();
            assert_eq!(Game::with_handicap(size, Rules::AGA, &points).unwrap().handicap(), stones);
        }
        assert!(matches!(size.free_handicap(1), Err(HandicapError::TooFew { .. })));
        assert!(matches!(size.free_handicap(size.area()), Err(HandicapError::TooMany { .. })));
    }
    let size = size(9, 9);
    assert_eq!(size.free_handicap(5), size.fixed_handicap(5));
    let game = Game::with_handicap(size, Rules::AGA, &size.free_handicap(13).unwrap()).unwrap();
    assert!(game.board().chains().all(|chain| chain.liberty_count() == 4));
}
