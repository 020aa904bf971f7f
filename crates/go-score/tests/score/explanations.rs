//! Counts and readings in words.

use crate::common::Diagram;
use go_core::{Color, Move, Outcome, Point, Rules, Score};
use go_score::Scorer;
use go_score::read::{Question, Reader};

fn name(point: Point) -> String {
    format!("{}-{}", point.column() + 1, point.row() + 1)
}

fn abbreviate(outcome: Outcome) -> String {
    format!("{}", outcome.margin().unwrap())
}

#[test]
fn a_count_names_its_dead_adds_up_and_is_compared_with_the_record() {
    let diagram = Diagram::new(
        ". . . X O . .
         . . . X O . .
         . . . X O . x
         . . . X O . .
         . . . X O . .",
    );
    let game = diagram.game(Rules::JAPANESE);
    let scorer = Scorer::new(&game).with_marks(diagram.marks(&game));
    let recorded = Rules::CLASSIC.outcome(Score::from_points(3));
    let scoring = scorer.with_recorded_result(Some(recorded)).score().unwrap();
    let words = scoring.explain(name);

    let reason = "it stands in White's territory, and seems unable to live there (a judgement)";
    let line = format!("  Black stone 7-3 is dead: {reason}");
    assert_eq!(words.groups(), ["Dead stones and seki:", &line]);
    assert_eq!(words.stone_to_read(), None, "a player's own mark needs no reading");
    assert_eq!(words.sums()[0], "Black: territory 15 = 15");
    assert!(words.table().last().unwrap().split_whitespace().eq(["total", "15", "17.5"]));
    assert_eq!(
        words.conclusion(abbreviate),
        ["Result: White wins by 2.5 points (-2.5)", "The record disagrees: it says 3"]
    );
    assert_eq!((words.points(), words.open_borders(), words.doubts()), (vec![], None, None));
}

#[test]
fn two_early_passes_are_called_an_estimate() {
    let diagram = Diagram::new(
        ". . . . . . .
         . . . . . . .
         . . X a . . .
         . . . . . . .
         . . . . O . .
         . . . . . . .
         . . . . . . .",
    );
    let mut game = diagram.game(Rules::JAPANESE);
    game.play(Move::Pass).unwrap();
    game.play(Move::Pass).unwrap();
    let scoring = Scorer::new(&game).score().unwrap();
    let words = scoring.explain(name);

    let conclusion = words.conclusion(abbreviate);
    assert!(conclusion[0].starts_with("Estimate: ") && conclusion[1].contains("no result"));
    assert!(words.open_borders().unwrap().starts_with("1-1-7-7 ("));

    let total = |color| scoring.lines(color).map(|(_, points)| points).sum::<Score>();
    assert_eq!(total(Color::Black) - total(Color::White), scoring.margin());
    let (estimate, point) = (scoring.estimate().unwrap(), diagram.point('a'));
    let share = estimate.ownership_map()[scoring.game().size().index_of(point).unwrap()];
    assert_eq!(estimate.ownership(point), Some(f64::from(share) / 100.0));
}

#[test]
fn a_group_is_explained_with_each_side_moving_first() {
    let diagram = Diagram::new(
        "e e e X O . .
         X X X X O . .
         O O O O O . .
         . . . . . . .
         . . . . . . .",
    );
    let game = diagram.game(Rules::JAPANESE);
    let reading = Reader::new(game.rules()).group(game.position(), diagram.point('X')).unwrap();
    let words = reading.explain(Question::Group, &game, name);

    assert!(words.labels().eq(diagram.points("e").iter().map(|point| (point, 'e'))));
    assert_eq!(
        words.details()[2..],
        [
            "It is Black's turn. If Black moves first, 2-1 saves it (proved).",
            "If White moves first, 2-1 kills it (proved)."
        ]
    );
    assert_eq!(words.caption(Color::White), "White moves first and kills it.");
}

#[test]
fn a_chain_in_atari_is_said_to_be() {
    let diagram = Diagram::new(
        "O a X . .
         X X X . .
         . . . . .",
    );
    let game = diagram.game(Rules::JAPANESE);
    let reading = Reader::new(game.rules()).chain(game.position(), diagram.point('O')).unwrap();
    let words = reading.explain(Question::Chain, &game, name);
    assert_eq!(words.verdict(), "White's chain at 1-1 is lost.");
    assert!(words.details()[0].contains("is in atari"));
}
