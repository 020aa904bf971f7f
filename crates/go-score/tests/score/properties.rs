//! What holds in every game, tried on seeded random ones.

use go_core::{
    Board, Color, Counting, Game, Move, PointSet, Position, Rules, Score, Size, Symmetry,
};
use go_score::{Count, Finishing, Life, Marks};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

const AGA_BY_TERRITORY: Rules = Rules::AGA.with_counting(Counting::Territory);

/// Random moves that fill no eye, with a pass now and then, until most of the board is full.
fn random_game(seed: u64, rules: Rules) -> Game {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let size = Size::new(rng.random_range(3..=11), rng.random_range(3..=11)).unwrap();
    let handicap =
        (0..rng.random_range(0..5)).filter_map(|_| size.points().iter().choose(&mut rng));
    let mut game = Game::with_handicap(size, rules, &handicap.collect())
        .unwrap_or_else(|_| Game::new(size, rules));
    for _ in 0..rng.random_range(size.area() * 3 / 4..size.area() * 5 / 4) {
        let points = game.legal_points().into_iter();
        let point = points.filter(|&point| !game.board().is_eye(point, game.to_move()));
        let play = point.choose(&mut rng).filter(|_| rng.random_ratio(19, 20));
        game.play(play.map_or(Move::Pass, Move::Place)).unwrap();
        game.resume();
    }
    game
}

/// Any chains at all may be marked, however little sense it makes.
fn random_marks(seed: u64, game: &Game) -> Marks {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut marks = Marks::all_alive(game);
    for stone in game.board().chains().filter_map(|chain| chain.stones().first()).take(100) {
        if let Some(&life) = [Life::Dead, Life::Dead, Life::Seki].get(rng.random_range(0..12)) {
            marks.set(stone, life).unwrap();
        }
    }
    marks
}

/// The margins before and after finishing, without komi.
fn margins(position: Position, rules: Rules, dead: &PointSet) -> [Score; 2] {
    let game = Game::from_position(position, rules.with_usual_komi(Score::ZERO));
    let marks = Marks::from_territory(&game, dead, dead).unwrap();
    let finishing = Finishing::new(&game, &marks).unwrap();
    [Count::new(&game, &marks).unwrap().margin(), finishing.count().margin()]
}

#[test]
fn aga_rules_give_one_result_by_area_and_by_territory() {
    for seed in 0..200 {
        let margins = [Rules::AGA, AGA_BY_TERRITORY].map(|rules| {
            let game = random_game(seed, rules);
            let marks = random_marks(seed, &game);
            let finished = Finishing::new(&game, &marks).unwrap().count().margin();
            (Count::new(&game, &marks).unwrap().margin(), finished)
        });
        assert_eq!(margins[0], margins[1], "seed {seed}");
    }
}

#[test]
fn turning_the_board_or_swapping_the_colours_changes_no_margin() {
    for seed in 0..40 {
        let rules = [Rules::CLASSIC, Rules::CHINESE][seed as usize % 2];
        let game = random_game(seed, rules);
        let dead = Marks::automatic(&game).dead().clone();
        let expected = margins(game.position().clone(), rules, &dead);
        for symmetry in Symmetry::ALL {
            let position = game.position().transformed(symmetry);
            let dead = dead.iter().filter_map(|at| symmetry.map_point(at, game.size())).collect();
            let swapped = margins(position.colors_swapped(), rules, &dead);
            assert_eq!(swapped.map(|margin| -margin), expected, "seed {seed}, {symmetry:?}");
            assert_eq!(margins(position, rules, &dead), expected, "seed {seed}, {symmetry:?}");
        }
    }
}

#[test]
fn every_point_is_a_living_stone_or_in_just_one_set() {
    for seed in 0..200 {
        let game = random_game(seed, Rules::CLASSIC);
        let marks = random_marks(seed, &game);
        let count = Count::new(&game, &marks).unwrap();
        let living = game.size().points() - game.board().empty_points() - marks.dead();
        let [black, white] = Color::ALL.map(|color| count.territory(color));
        let sets = [&living, black, white, count.dame(), count.seki_eyes(), count.false_eyes()];
        assert_eq!(sets.into_iter().flatten().collect::<PointSet>(), game.size().points());
        assert_eq!(sets.into_iter().map(PointSet::len).sum::<usize>(), game.size().area());
        assert!(marks.seki().is_subset(&living), "seed {seed}");
    }
}

#[test]
fn restored_marks_give_the_same_count() {
    for seed in 0..200 {
        let game = random_game(seed, Rules::CLASSIC);
        let marks = random_marks(seed, &game);
        let restored = Marks::restore(&game, marks.dead(), marks.seki()).unwrap();
        assert_eq!(restored.seki(), marks.seki(), "seed {seed}");
        assert_eq!(Count::new(&game, &restored), Count::new(&game, &marks), "seed {seed}");
    }
}

#[test]
fn finishing_plays_legal_moves_and_captures_only_dead_stones_or_a_last_ko() {
    let mut moves_added = 0;
    for seed in 0..200 {
        let mut game = random_game(seed, [Rules::CLASSIC, Rules::NEW_ZEALAND][seed as usize % 2]);
        let marks = random_marks(seed, &game);
        let finishing = Finishing::new(&game, &marks).unwrap();
        let mut dead = marks.dead().clone();
        for &(color, play) in finishing.moves() {
            assert_eq!(color, game.to_move(), "seed {seed}");
            let effect = game.play(play).unwrap();
            let is_last_ko =
                effect.captured().len() == 1 && effect.captured().is_subset(finishing.unread());
            assert!(effect.captured().is_subset(&dead) || is_last_ko, "seed {seed}");
            dead -= effect.captured();
            game.resume();
        }
        assert_eq!(game.board(), finishing.game().board(), "seed {seed}");
        assert_eq!(dead, *finishing.marks().dead(), "seed {seed}");
        moves_added += finishing.moves().len();
    }
    assert!(moves_added > 200, "too few of the games could be finished");
}

#[test]
fn any_scatter_of_stones_can_be_finished_and_counted() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    for (width, height) in [(1, 1), (1, 2), (2, 2), (52, 1), (2, 52), (19, 19), (52, 52)] {
        let size = Size::new(width, height).unwrap();
        for percent in [0, 50, 95, 100] {
            let stones = size.points().into_iter().filter_map(|point| {
                let color = Color::ALL[rng.random_range(0..2)];
                rng.random_ratio(percent, 100).then_some((point, color))
            });
            let position =
                Position::from_board(Board::from_stones(size, stones).unwrap(), Color::White);
            let game = Game::from_position(position, Rules::NEW_ZEALAND);
            let finishing = Finishing::new(&game, &random_marks(2, &game)).unwrap();
            let lead = finishing.count().margin() + game.komi();
            assert!(lead.abs() <= Score::from_count(size.area()), "{size}, {percent}% full");
        }
    }
}
