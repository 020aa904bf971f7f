//! The arithmetic, under each rule set.

use crate::common::Diagram;
use go_core::{Color, Counting, Game, Move, Outcome, Point, Rules, Score, Size, WinBy};
use go_score::{Count, MarkError, Marks, Term};

const FINISHED: &str = "
    . . X O . . .
    . o X O . x .
    . . X - O x .
    . . X X O . .";

const AGA_BY_TERRITORY: Rules = Rules::AGA.with_counting(Counting::Territory);

/// A player's lines and total, as they would be printed.
fn sum(count: &Count, color: Color) -> String {
    let lines: Vec<_> = count.lines(color).map(|(term, n)| format!("{n} {term}")).collect();
    format!("{} = {}", lines.join(" + "), count.total(color))
}

fn count_all_alive(game: &Game) -> Count {
    Count::new(game, &Marks::all_alive(game)).unwrap()
}

fn point(column: usize, row: usize) -> Point {
    Point::new(column, row).unwrap()
}

#[test]
fn territory_counting_adds_prisoners_and_dead_stones() {
    let diagram = Diagram::new(FINISHED);
    let position = diagram.game(Rules::CLASSIC).position().clone().with_prisoners(Color::Black, 3);
    let game = Game::from_position(position, Rules::CLASSIC);
    let count = Count::new(&game, &diagram.marks(&game)).unwrap();
    assert_eq!(sum(&count, Color::Black), "8 territory + 3 prisoners + 1 dead stones = 12");
    assert_eq!(
        sum(&count, Color::White),
        "10 territory + 0 prisoners + 2 dead stones + 6.5 komi = 18.5"
    );
    assert_eq!(count.margin(), Score::from_halves(-13));
    assert_eq!(count.outcome(), Outcome::Win(Color::White, WinBy::Points(Score::from_halves(13))));
    assert_eq!(count.points(Color::Black, Term::Prisoners), Score::from_points(3));
    assert_eq!(count.points(Color::Black, Term::Komi), Score::ZERO);
}

#[test]
fn area_counting_adds_living_stones() {
    let count = Diagram::new(FINISHED).count(Rules::CHINESE);
    assert_eq!(sum(&count, Color::Black), "8 territory + 5 living stones = 13");
    assert_eq!(sum(&count, Color::White), "10 territory + 4 living stones + 7.5 komi = 21.5");
}

#[test]
fn equal_totals_draw() {
    let count = Diagram::new(". X O .").count(Rules::CLASSIC.with_usual_komi(Score::ZERO));
    assert_eq!(count.outcome(), Outcome::Draw);
}

#[test]
fn handicap_compensation_follows_the_rule_set() {
    let compensation = |rules, stones| {
        let mut game = Diagram::new(FINISHED).game(rules);
        game.set_handicap(stones);
        let lines: Vec<_> = count_all_alive(&game).lines(Color::White).collect();
        lines.into_iter().find(|line| line.0 == Term::HandicapCompensation).map(|line| line.1)
    };
    assert_eq!(compensation(Rules::CHINESE, 4), Some(Score::from_points(4)));
    assert_eq!(compensation(Rules::AGA, 4), Some(Score::from_points(3)));
    assert_eq!(compensation(AGA_BY_TERRITORY, 4), None);
    assert_eq!(compensation(Rules::NEW_ZEALAND, 4), None);
    assert_eq!(compensation(Rules::CHINESE, 1), None);
}

#[test]
fn white_owes_a_last_pass_stone_until_it_is_handed_over() {
    let mut game = Diagram::new(FINISHED).game(AGA_BY_TERRITORY);
    let pass_stones = |game: &Game| {
        Color::ALL.map(|color| count_all_alive(game).points(color, Term::PassStones).to_string())
    };
    game.play(point(3, 2)).unwrap();
    game.play(Move::Pass).unwrap();
    assert_eq!(pass_stones(&game), ["1", "0"]);
    game.play(Move::Pass).unwrap();
    assert_eq!(pass_stones(&game), ["2", "1"]);
    game.play(Move::Pass).unwrap();
    assert_eq!(pass_stones(&game), ["2", "1"]);
}

#[test]
fn white_owes_nothing_where_either_player_may_pass_last() {
    let mut game = Diagram::new(FINISHED).game(AGA_BY_TERRITORY.with_white_passes_last(false));
    game.play(point(3, 2)).unwrap();
    assert_eq!(count_all_alive(&game).points(Color::Black, Term::PassStones), Score::ZERO);
}

#[test]
fn passes_between_handicap_stones_cost_nothing() {
    let margin = |rules| {
        let mut game = Game::new(Size::new(5, 3).unwrap(), rules);
        game.set_handicap(3);
        let [black, white] = [1, 3].map(|column| [0, 1, 2].map(|row| point(column, row).into()));
        let pass = Move::Pass;
        for play in [black[0], pass, black[1], pass, black[2], pass] {
            game.play(play).unwrap();
        }
        for play in white {
            game.play_as(Color::Black, pass).unwrap();
            game.force(Color::White, play);
        }
        count_all_alive(&game).margin()
    };
    assert_eq!(margin(AGA_BY_TERRITORY), margin(Rules::AGA));
}

#[test]
fn marks_for_another_board_are_refused() {
    let diagram = Diagram::new(FINISHED);
    let mut game = diagram.game(Rules::CLASSIC);
    let marks = diagram.marks(&game);
    game.play(diagram.point('-')).unwrap();
    assert!(matches!(Count::new(&game, &marks), Err(MarkError::OtherBoard { .. })));
    game.undo();
    assert!(Count::new(&game, &marks).is_ok());
}

#[test]
fn stone_scoring_takes_two_points_from_each_group() {
    let count = Diagram::new(
        "
        . X O . . O X .
        . X O . . O X .
        . X O . . O X .
        . X O . . O X .",
    )
    .count(Rules::STONE_SCORING);
    let taxes = Color::ALL.map(|color| count.points(color, Term::GroupTax));
    assert_eq!(taxes, [-4, -2].map(Score::from_points));
    assert_eq!(count.margin(), Score::from_points(-2));
}

#[test]
fn a_group_in_seki_pays_no_tax_and_its_eye_scores_nothing() {
    let count = Diagram::new(
        "
        . X . O . O X .
        X X X O O O X X
        O O O X X X X .
        . O O O X . X X
        O O . O X X X X",
    )
    .count(Rules::STONE_SCORING);
    let taxes = Color::ALL.map(|color| count.points(color, Term::GroupTax));
    assert_eq!((taxes, count.seki_eyes().len()), ([Score::from_points(-2); 2], 2));
}

#[test]
fn the_button_goes_to_whoever_passes_first_or_would() {
    let diagram = Diagram::new(". X a O . \n . X b O .");
    let rules = Rules::CHINESE.with_usual_komi(Score::ZERO).with_button(true);
    let margin = |moves: &[go_core::Move]| {
        let mut game = diagram.game(rules);
        moves.iter().for_each(|&play| _ = game.play(play).unwrap());
        Count::new(&game, &diagram.marks(&game)).unwrap().margin().to_string()
    };
    let (a, b, pass) = (diagram.point('a').into(), diagram.point('b').into(), go_core::Move::Pass);
    assert_eq!(margin(&[a, b, pass, pass]), "0.5");
    assert_eq!(margin(&[a, pass, b, pass, pass]), "1.5");
    assert_eq!(margin(&[a]), "0.5");
}

#[test]
fn black_wins_a_tie_only_where_the_rules_say_so() {
    let diagram = Diagram::new(". . X O . . \n . . X O . .");
    let winner = |ties| {
        let rules = Rules::CHINESE.with_usual_komi(Score::ZERO).with_black_wins_ties(ties);
        diagram.count(rules).outcome().winner()
    };
    assert_eq!([false, true].map(winner), [None, Some(Color::Black)]);
}

#[test]
fn a_point_is_owned_as_territory_or_under_a_living_stone() {
    let diagram = Diagram::new("b b X d O w x \n b b X X O w w");
    let count = diagram.count(Rules::JAPANESE);
    for (symbols, owner) in [("bX", Some(Color::Black)), ("wOx", Some(Color::White)), ("d", None)] {
        assert!(diagram.points(symbols).iter().all(|point| count.owner(point) == owner));
    }
}
