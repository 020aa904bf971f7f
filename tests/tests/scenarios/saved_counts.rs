//! A game that is saved with its count and read again gives the same count, whatever its rules.

use go_core::{Counting, Game, HandicapCompensation, KoRule, Move, PointSet, Rules, Score, Size};
use go_notation::{Record, Replay, ReplayOptions};
use go_score::{Count, Marks, Scorer};

const SWITCHES: [fn(Rules, bool) -> Rules; 8] = [
    |rules, by_area| {
        rules.with_counting(if by_area { Counting::Area } else { Counting::Territory })
    },
    Rules::with_suicide,
    Rules::with_seki_eyes,
    Rules::with_pass_stones,
    Rules::with_white_passes_last,
    Rules::with_dead_stone_removal,
    Rules::with_group_tax,
    Rules::with_black_wins_ties,
];

fn every_mix_of_rules() -> Vec<Rules> {
    use HandicapCompensation::{AllButFirst, EveryStone};
    let mut mixes = Vec::new();
    for ko_rule in [KoRule::Simple, KoRule::Positional, KoRule::Situational] {
        for compensation in [HandicapCompensation::None, EveryStone, AllButFirst] {
            mixes.push(
                Rules::CLASSIC.with_ko_rule(ko_rule).with_handicap_compensation(compensation),
            );
        }
    }
    for switch in SWITCHES {
        mixes =
            mixes.iter().flat_map(|&rules| [switch(rules, false), switch(rules, true)]).collect();
    }
    mixes
}

/// A random game that ends in passes, and some of its stones to call dead.
fn random_game(rules: Rules, below: &mut impl FnMut(usize) -> usize) -> (Game, PointSet) {
    let size = Size::square(7).unwrap();
    let mut game = match below(3) {
        0 => Game::with_handicap(size, rules, &size.fixed_handicap(2 + below(3)).unwrap()).unwrap(),
        _ => Game::new(size, rules),
    };
    game.set_komi(Score::from_hundredths(25 * below(40) as i64 - 100));
    for _ in 0..100 + below(100) {
        let point = size.point_at(below(size.area())).unwrap();
        if !game.board().is_eye(point, game.to_move()) {
            // An illegal move is refused, and changes nothing.
            _ = game.play(if below(30) == 0 { Move::Pass } else { point.into() });
            game.resume();
        }
    }
    while game.play(Move::Pass).is_ok() {}
    let in_atari = game.board().chains().filter(|chain| chain.atari_point().is_some());
    let dead = in_atari.flat_map(|chain| chain.stones()).collect();
    (game, dead)
}

#[test]
fn every_mix_of_rules_survives_saving() {
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    let mixes = every_mix_of_rules();
    assert_eq!(mixes.len(), 2304);
    for rules in mixes {
        let (game, dead) = random_game(rules, &mut below);
        let scoring =
            Scorer::new(&game).with_marks(Marks::from_dead(&game, &dead).unwrap()).score().unwrap();
        let mut record = Record::from(&game);
        let mut end = record.end_mut().add_count([], &scoring.territory_to_save()).unwrap();
        end.replace_result(Some(scoring.count().outcome()));

        let sgf = record.to_sgf();
        let reread: Record = sgf.parse().unwrap();
        let mut replay = Replay::new(&reread, &ReplayOptions::new());
        replay.go_to_end().unwrap();
        let [black, white] = replay.node().marked_territory().unwrap_or_default();
        let marks = Marks::from_territory(replay.game(), &black, &white).unwrap();
        let count = Count::new(replay.game(), &marks).unwrap();
        assert_eq!(&count, scoring.count(), "{rules:?}\n{sgf}");
        assert_eq!(
            reread.info().result().map(|result| result.winner()),
            Some(count.outcome().winner()),
            "{sgf}"
        );
    }
}
