//! The estimate: what holds on every board, and some plain positions.

use crate::common::Diagram;
use go_core::{Color, Counting, Game, Move, Position, Rules, Score, Size, Symmetry};
use go_score::Estimate;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// Random games at several stages, with the empty board among them.
fn games(rules: Rules) -> Vec<Game> {
    let mut random = Pcg32::seed_from_u64(5);
    let mut games = Vec::new();
    for (width, height) in [(1, 1), (2, 1), (1, 7), (5, 5), (9, 6), (13, 13)] {
        let mut game = Game::new(Size::new(width, height).unwrap(), rules);
        for _ in 0..4 {
            games.push(game.clone());
            for _ in 0..=width * height / 3 {
                let legal = game.legal_points();
                let point = legal.iter().nth(random.random_range(0..=legal.len()));
                game.resume();
                game.play(point.map_or(Move::Pass, Move::Place)).unwrap();
            }
        }
    }
    games
}

fn ownership(game: &Game) -> Vec<f64> {
    let estimate = Estimate::new(game);
    game.size().points().iter().map(|point| estimate.ownership(point).unwrap()).collect()
}

#[test]
fn turning_the_board_or_swapping_the_colours_changes_nothing() {
    for game in games(Rules::JAPANESE) {
        let estimate = Estimate::new(&game);
        for symmetry in Symmetry::ALL {
            let turned = game.position().transformed(symmetry);
            for (position, sign) in [(turned.colors_swapped(), -1.0), (turned, 1.0)] {
                let image = Estimate::new(&Game::from_position(position, game.rules()));
                for point in game.size().points() {
                    let there = image.ownership(symmetry.map_point(point, game.size()).unwrap());
                    assert_eq!(there.map(|there| sign * there), estimate.ownership(point));
                }
                let lead = |estimate: &Estimate| (estimate.margin() + game.komi()).to_f64();
                assert_eq!(sign * lead(&image), lead(&estimate));
            }
        }
    }
}

#[test]
fn the_margin_is_the_sum_of_the_map() {
    for game in [Rules::CHINESE, Rules::JAPANESE].into_iter().flat_map(games) {
        let map = ownership(&game);
        assert!(map.iter().all(|value| value.abs() <= 1.0));
        let mut sum =
            Score::from_hundredths(map.iter().map(|value| (value * 100.0).round() as i64).sum());
        if game.rules().counting() == Counting::Territory {
            let [black, white] = Color::ALL.map(|color| {
                Score::from_count(
                    game.board().stones(color).len() + game.prisoners_taken_by(color.opponent()),
                )
            });
            sum = sum - black + white;
        }
        assert_eq!(Estimate::new(&game).margin(), sum - game.komi(), "{:?}", game.board());
    }
}

#[test]
fn an_empty_board_of_any_size_belongs_to_nobody_yet() {
    for (width, height) in [(9, 9), (19, 19), (25, 11), (52, 52)] {
        let game = Game::new(Size::new(width, height).unwrap(), Rules::CHINESE);
        assert!(ownership(&game).iter().all(|value| value.abs() < 0.3), "{width} by {height}");
    }
}

#[test]
fn sides_go_to_their_walls_and_a_lone_invader_is_lost() {
    let diagram = Diagram::new(
        "
        b . . . . . . . .
        . . . X . O . . .
        . . . X O . . . w
        . . . X O . . . .
        b . . X O . . x .
        . . . X O . O O .
        . . . X O . . . .
        . . . X . O . . .
        . . . . . . . . w",
    );
    let estimate = Estimate::new(&diagram.game(Rules::JAPANESE));
    let leans = |symbols, sign: f64| {
        diagram.points(symbols).iter().all(|point| sign * estimate.ownership(point).unwrap() > 0.5)
    };
    assert!(leans("bX", 1.0) && leans("wOx", -1.0), "{estimate:?}");
    assert!(estimate.margin() < Score::ZERO);
    assert_eq!(estimate.ownership(go_core::Point::new(9, 0).unwrap()), None);
}

#[test]
fn the_turn_counts_where_the_next_move_takes_a_group() {
    let diagram = Diagram::new(
        "
        . . . . . . . . .
        . . . . . . . . .
        . . X X X . . . .
        . X O O O . O . .
        . . X X X O . . .
        . . . . O . O . .
        . . X . . O . . .
        . . . . . . . . .
        . . . . . . . . .",
    );
    let stone = go_core::Point::new(3, 3).unwrap();
    let [black_first, white_first] = Color::ALL.map(|color| {
        let game =
            Game::from_position(Position::from_board(diagram.board(), color), Rules::CHINESE);
        Estimate::new(&game).ownership(stone).unwrap()
    });
    assert!(black_first > white_first + 0.3, "{black_first} against {white_first}");
}

#[test]
fn an_even_game_starts_even_and_each_handicap_stone_counts() {
    let even = Estimate::new(&Game::new(Size::STANDARD, Rules::JAPANESE)).margin();
    assert!(even.abs() <= Score::from_points(2), "{even}");
    // KataGo's leads, with a komi of 0.5.
    for (stones, lead) in [(2, 16.0), (4, 48.0), (9, 91.0)] {
        let points = Size::STANDARD.fixed_handicap(stones).unwrap();
        let mut game = Game::with_handicap(Size::STANDARD, Rules::JAPANESE, &points).unwrap();
        game.set_komi(Score::from_halves(1));
        let ours = Estimate::new(&game).margin().to_f64();
        assert!((ours - lead).abs() <= lead / 5.0, "{stones} stones: {ours}");
    }
}
