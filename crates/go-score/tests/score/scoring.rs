//! From a game to a result or an estimate in one call.

use crate::common::Diagram;
use go_core::{
    Color, Game, HandicapCompensation, Move, Outcome, Point, PointSet, Rules, Score, Size, WinBy,
};
use go_score::{Estimate, Life, Scorer, Standing};

const WALLS: &str = "
    . . . X O . .
    . . . X O . .
    . . X d O . x
    . . . X O . .
    . . . X O . .";

const PROBLEM: &str = "
    . . . o X . . . .
    o o o o X . . . .
    X X X X X . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .";

const OPENING: &str = "
    . . . . . . .
    . . . . O . .
    . . X . . . .
    . . . . O . .
    . X . . . . .
    . . . . . . .";

const GAP: &str = "
    b b b X O . .
    b b b X O . .
    b b b X O . .
    b b b X O . .
    b b b X O . .
    b b b . O . .";

fn passed(mut game: Game) -> Game {
    while game.play(Move::Pass).is_ok() {}
    game
}

fn standing(scorer: Scorer<'_>) -> Standing {
    let scoring = scorer.score().unwrap();
    assert_eq!(scoring.estimate().is_none(), scoring.standing() == Standing::Result);
    scoring.standing()
}

#[test]
fn a_records_own_marks_come_before_the_scorers() {
    let diagram = Diagram::new(WALLS);
    let game = diagram.game(Rules::JAPANESE);
    let dead = |scorer: Scorer<'_>| scorer.score().unwrap().marks().dead().clone();
    assert_eq!(dead(Scorer::new(&game)), diagram.dead());
    let marked = Scorer::new(&game).with_territory(Some(Default::default()));
    assert_eq!(dead(marked.clone()), PointSet::new());
    assert_eq!(dead(marked.with_marks(diagram.marks(&game))), diagram.dead());
}

#[test]
fn only_a_game_with_neither_passes_nor_marks_is_finished_off() {
    let game = Diagram::new(WALLS).game(Rules::JAPANESE);
    let is_finished_off = |scorer: Scorer<'_>| !scorer.score().unwrap().added_moves().is_empty();
    assert!(is_finished_off(Scorer::new(&game)));
    assert!(!is_finished_off(Scorer::new(&game).with_finishing(false)));
    assert!(!is_finished_off(Scorer::new(&game).with_territory(Some(Default::default()))));
    assert!(!is_finished_off(Scorer::new(&passed(game.clone()))));
    assert!(is_finished_off(Scorer::new(&passed(game)).with_finishing(true)));
}

#[test]
fn a_problem_early_passes_and_a_record_that_plays_on_give_no_result() {
    let [walls, problem, opening] =
        [WALLS, PROBLEM, OPENING].map(|text| Diagram::new(text).game(Rules::JAPANESE));
    assert_eq!(standing(Scorer::new(&walls)), Standing::Result);
    assert_eq!(standing(Scorer::new(&walls).with_later_moves(true)), Standing::Unfinished);
    assert_eq!(standing(Scorer::new(&problem)), Standing::Unfinished);
    let opening = passed(opening);
    assert_eq!(standing(Scorer::new(&opening)), Standing::Unfinished);
    let marked = Scorer::new(&opening).with_territory(Some(Default::default()));
    assert_eq!(standing(marked), Standing::Unfinished);
}

#[test]
fn a_resigned_game_with_closed_borders_is_estimated_by_its_count() {
    let mut game = Diagram::new(WALLS).game(Rules::JAPANESE);
    game.resign(Color::White).unwrap();
    let scoring = Scorer::new(&game).score().unwrap();
    assert_eq!(
        scoring.standing(),
        Standing::Decided(Outcome::Win(Color::Black, WinBy::Resignation))
    );
    assert_eq!(scoring.estimate().unwrap().margin(), scoring.count().margin());
    assert_eq!((scoring.agrees(), scoring.would_agree()), (None, None));
    assert!(scoring.margin() < Score::ZERO);
    assert_eq!(scoring.outcome(), Outcome::Win(Color::Black, WinBy::Resignation));
}

#[test]
fn an_estimate_follows_a_players_corrections() {
    let diagram = Diagram::new(OPENING);
    let (game, stone) = (diagram.game(Rules::CHINESE), diagram.point('O'));
    let ownership = |life| {
        let mut marks = Scorer::new(&game).marks().unwrap();
        marks.set(stone, life).unwrap();
        Scorer::new(&game).with_marks(marks).score().unwrap().estimate().unwrap().ownership(stone)
    };
    assert_eq!([Life::Dead, Life::Alive].map(ownership), [Some(1.0), Some(-1.0)]);
}

#[test]
fn a_disagreement_names_the_least_change_that_would_end_it() {
    let diagram = Diagram::new(WALLS);
    let game_under = |rules, komi| {
        let mut game = passed(diagram.game(rules));
        game.set_handicap(3);
        game.set_komi(Score::from_halves(komi));
        game
    };
    let would_agree = |game: &Game, counted: &Game| {
        let recorded = Scorer::new(counted).score().unwrap().outcome();
        let scoring = Scorer::new(game).with_recorded_result(Some(recorded)).score().unwrap();
        scoring.would_agree().map(|other| (other.rules(), other.komi()))
    };
    let uncompensated = Rules::CHINESE.with_handicap_compensation(HandicapCompensation::None);
    for (rules, true_rules, true_komi) in [
        (Rules::CHINESE, uncompensated, 1),
        (Rules::JAPANESE, Rules::CHINESE, 1),
        (Rules::JAPANESE, Rules::JAPANESE, 13),
    ] {
        let found = would_agree(&game_under(rules, 1), &game_under(true_rules, true_komi));
        assert_eq!(found, Some((true_rules, Score::from_halves(true_komi))));
    }
    let game = game_under(Rules::JAPANESE, 1);
    assert_eq!(would_agree(&game, &game), None);
    assert_eq!(would_agree(&game, &game_under(Rules::JAPANESE, 81)), None);
}

#[test]
fn a_handicap_of_one_may_have_been_compensated() {
    let mut game = passed(Diagram::new(WALLS).game(Rules::CHINESE));
    game.set_komi(Score::from_halves(1));
    let point = Score::from_points(1);
    let recorded = Rules::CLASSIC.outcome(Scorer::new(&game).score().unwrap().margin() - point);
    let scoring = Scorer::new(&game).with_recorded_result(Some(recorded)).score().unwrap();
    assert_eq!(scoring.would_agree().map(|other| other.komi()), Some(game.komi() + point));
}

#[test]
fn one_stone_and_two_passes_win_only_a_tiny_board() {
    let standings = [3, 5, 9, 19].map(|side| {
        let mut game = Game::new(Size::square(side).unwrap(), Rules::CHINESE);
        game.play(Point::new(side / 2, side / 2).unwrap()).unwrap();
        standing(Scorer::new(&passed(game)))
    });
    assert_eq!(standings.map(|standing| standing == Standing::Result), [true, true, false, false]);
}

#[test]
fn closed_borders_show_nothing_where_the_record_plays_on() {
    let game = Diagram::new(WALLS).game(Rules::JAPANESE);
    let scoring = Scorer::new(&game).with_later_moves(true).score().unwrap();
    assert_eq!((scoring.estimate(), scoring.added_moves()), (Some(&Estimate::new(&game)), &[][..]));
}

#[test]
fn a_gap_that_the_players_overlooked_gives_an_estimate_with_the_wall_closed() {
    let diagram = Diagram::new(GAP);
    let mut game = passed(diagram.game(Rules::JAPANESE));
    game.set_komi(Score::from_halves(1));
    let marked = [diagram.points("b"), PointSet::new()];
    for scorer in [Scorer::new(&game), Scorer::new(&game).with_territory(Some(marked))] {
        let scoring = scorer.score().unwrap();
        assert_eq!(scoring.standing(), Standing::Unfinished);
        assert_eq!(scoring.margin(), Score::from_halves(11));
    }
}

#[test]
fn a_gap_stays_open_where_the_players_the_caller_or_the_rules_count_it_so() {
    let [game, strict] =
        [Rules::JAPANESE, Rules::TROMP_TAYLOR].map(|rules| passed(Diagram::new(GAP).game(rules)));
    let as_it_stands = Rules::CLASSIC.outcome(Score::from_halves(-37));
    for scorer in [
        Scorer::new(&game).with_recorded_result(Some(as_it_stands)),
        Scorer::new(&game).with_territory(Some(Default::default())),
        Scorer::new(&game).with_finishing(false),
        Scorer::new(&strict),
    ] {
        assert_eq!(standing(scorer), Standing::Result);
    }
}

/// A board on which `stone` says what stands at each column and row.
fn drawn(side: usize, stone: impl Fn(usize, usize) -> char) -> Game {
    let row = |row| (0..side).map(|column| stone(column, row)).chain(['\n']).collect::<String>();
    Diagram::new(&(0..side).map(row).collect::<String>()).game(Rules::JAPANESE)
}

#[test]
fn a_fight_that_runs_across_an_empty_board_does_not_end_the_game() {
    let ladder = |side: usize| {
        drawn(side, |column, row| match column as isize - row as isize {
            _ if row == 0 || row > side - 3 => '.',
            0 | 1 if row > 1 && row < side - 2 => 'O',
            -1..=2 => 'X',
            _ => '.',
        })
    };
    let pushing = drawn(19, |column, _| ['.', 'X', 'O', '.'][column.clamp(8, 11) - 8]);
    for game in [ladder(9), ladder(13), ladder(19), passed(ladder(19)), pushing.clone()] {
        assert_eq!(standing(Scorer::new(&game)), Standing::Unfinished, "{game:?}");
    }
    assert_eq!(standing(Scorer::new(&passed(pushing))), Standing::Result);
}

#[test]
fn a_record_that_counted_false_eyes_or_eyes_in_seki_has_those_points_named() {
    let diagram = Diagram::new(
        ". X O e O . X s s X O . .
         . X O O O O X X X X O . .
         . X X X X X O O O O O . .
         . . . . . X O O . . . . .
         . . . . X O f O . . . . .",
    );
    let game = passed(diagram.game(Rules::JAPANESE));
    let scorer = Scorer::new(&game).with_marks(diagram.marks(&game));
    let margin = scorer.score().unwrap().margin();
    let named = |scorer: Scorer<'_>, more_for_black| {
        let recorded = Rules::CLASSIC.outcome(margin + Score::from_points(more_for_black));
        let scoring = scorer.with_recorded_result(Some(recorded)).score().unwrap();
        assert_eq!(scoring.would_agree(), None);
        scoring.would_agree_counting()
    };
    assert_eq!(named(scorer.clone(), -1), Some(diagram.points("f")));
    assert_eq!(named(scorer.clone(), 1), Some(diagram.points("es")));
    assert_eq!(named(scorer.clone(), 40), None);
    let marked = scorer.with_territory(Some([diagram.points("s"), PointSet::new()]));
    assert_eq!(named(marked, 2), Some(diagram.points("s")));
}

#[test]
fn a_lone_stone_that_is_set_up_may_have_been_compensated() {
    let start = Diagram::new(". X . . . \n . . . . .").board();
    let mut game =
        Game::from_position(go_core::Position::from_board(start, Color::White), Rules::CHINESE);
    for (column, row) in [(2, 0), (1, 1), (2, 1)] {
        game.play(Point::new(column, row).unwrap()).unwrap();
    }
    let game = passed(game);
    let scorer = Scorer::new(&game).with_marks(go_score::Marks::all_alive(&game));
    let recorded = Rules::CLASSIC.outcome(Score::from_halves(-21));
    let scoring = scorer.with_recorded_result(Some(recorded)).score().unwrap();
    assert_eq!(scoring.would_agree().map(|other| other.komi()), Some(Score::from_halves(17)));
    let words = scoring.explain(|point| point.to_string()).conclusion(|end| end.to_string());
    assert!(words[2].contains("a handicap of one stone"), "{words:?}");
}

#[test]
fn a_scorer_that_is_stopped_gives_no_score() {
    use std::ops::ControlFlow;
    use std::sync::atomic::{AtomicUsize, Ordering};

    let game = passed(Diagram::new(WALLS).game(Rules::JAPANESE));
    let stopped_at = |call: usize| {
        let calls = AtomicUsize::new(0);
        let progress = |_| match calls.fetch_add(1, Ordering::Relaxed) == call {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        Scorer::new(&game).with_progress(progress).score().map(|scoring| scoring.margin())
    };
    for call in 0..3 {
        assert!(matches!(stopped_at(call), Err(go_score::MarkError::Cancelled { .. })), "{call}");
    }
    assert_eq!(stopped_at(usize::MAX), Ok(Scorer::new(&game).score().unwrap().margin()));
}
