//! The lesson's positions do what its text says.

use go_core::{Color, Game, PointSet, Score};
use go_notation::{Node, ReadOptions, Record, ReplayOptions, gtp, read};
use go_score::read::{Reader, Status};
use go_score::{Count, Marks};

fn chapters() -> Vec<Record> {
    let games = read(include_bytes!("../../lesson.sgf"), &ReadOptions::new()).unwrap();
    games.map(Result::unwrap).collect()
}

fn game_at(node: Node<'_>) -> Game {
    node.to_game(&ReplayOptions::new()).unwrap()
}

/// Runs `check` at each node whose comment has these words.
#[track_caller]
fn where_it_says(words: &str, check: impl Fn(&Game, Node<'_>)) {
    let chapters = chapters();
    let says = |node: &Node<'_>| node.comment().is_some_and(|comment| comment.contains(words));
    let nodes: Vec<Node<'_>> = chapters.iter().flat_map(Record::nodes).filter(says).collect();
    assert!(!nodes.is_empty(), "the lesson does not say {words:?}");
    nodes.into_iter().for_each(|node| check(&game_at(node), node));
}

fn is_named(node: Node<'_>, name: &str) -> bool {
    node.property("N").is_some_and(|own| own.value() == name)
}

fn at(game: &Game, name: &str) -> go_core::Point {
    gtp::parse_point(name, game.size()).unwrap()
}

#[test]
fn each_rule_has_a_sound_chapter_that_ends_with_a_problem() {
    assert_eq!(chapters().len(), 14);
    for (number, chapter) in (1..).zip(chapters()) {
        assert!(
            chapter.root().property("GN").unwrap().value().starts_with(&format!("Rule {number}: "))
        );
        assert!(
            chapter.warnings().is_empty()
                && chapter.violations(&ReplayOptions::new()).next().is_none()
        );
        let problem = chapter.main_line().find(|node| is_named(*node, "Problem")).unwrap();
        assert_eq!(problem.first_child().unwrap().is_right(), Some(true), "rule {number}");
        for answer in problem.children() {
            assert_eq!(answer.is_right(), Some(!is_named(answer, "Wrong")), "rule {number}");
            assert_eq!(answer.play().unwrap().0, game_at(problem).to_move(), "rule {number}");
        }
    }
}

#[test]
fn the_marked_points_are_the_liberties() {
    let claims = [
        ("4 in the centre, 3 on the edge and 2", &[("D4", 4), ("A4", 3), ("G1", 2)][..]),
        ("These two have 6", &[("D4", 6)]),
        ("A chain with one liberty", &[("D4", 1)]),
    ];
    for (words, chains) in claims {
        where_it_says(words, |game, node| {
            let mut all = PointSet::new();
            for &(stone, count) in chains {
                let liberties = game.board().chain_at(at(game, stone)).unwrap().liberties();
                assert_eq!(liberties.len(), count, "{words}");
                all |= &liberties;
            }
            assert_eq!(all, node.points("SQ"), "{words}");
        });
    }
}

#[test]
fn the_captures_are_as_many_as_it_says() {
    let claims = [
        ("It is now a prisoner", 1),
        ("takes 3 prisoners", 3),
        ("3 stones come off", 3),
        ("takes 5 stones", 5),
        ("takes 2 stones", 2),
        ("still on the board", 0),
        ("Black takes it,", 1),
    ];
    for (words, stones) in claims {
        where_it_says(words, |game, node| {
            let taken = |game: &Game| game.prisoners_taken_by(Color::Black);
            assert_eq!(taken(game) - taken(&game_at(node.parent().unwrap())), stones, "{words}");
        });
    }
}

#[test]
fn the_moves_that_it_calls_refused_are() {
    let claims = [
        ("Try C5 first", "C5", "occupied"),
        ("Such a move is suicide", "A1", "suicide"),
        ("The same goes for a chain", "B7", "suicide"),
        ("Two of a, b and c", "A1 B7", "suicide"),
        ("the other is suicide", "A7", "suicide"),
        ("either alone is suicide", "A1 C1", "suicide"),
        ("taking back at once is forbidden", "D4", "ko"),
        ("Try E4", "E4", "ko"),
        ("White who must wait", "D4", "ko"),
    ];
    for (words, points, code) in claims {
        where_it_says(words, |game, _| {
            for name in points.split(' ') {
                assert_eq!(game.preview(at(game, name)).unwrap_err().code(), code, "{words}");
            }
        });
    }
}

#[test]
fn the_groups_live_and_die_as_it_says() {
    let claims = [
        ("it is alive", "B2", Status::Alive),
        ("cannot live", "B2", Status::Dead),
        ("Give it two eyes", "B2", Status::Unsettled),
        ("Black is alive", "B2", Status::Alive),
        ("left with one eye", "B2", Status::Dead),
        ("One move here keeps", "B3", Status::Unsettled),
        ("so White is dead", "B3", Status::Dead),
        ("takes the key point", "B3", Status::Alive),
        ("It is dead, or doomed", "B7", Status::Dead),
    ];
    for (words, stone, status) in claims {
        where_it_says(words, |game, _| {
            let reading = Reader::new(game.rules()).group(game.position(), at(game, stone));
            assert_eq!(reading.unwrap().status(), status, "{words}");
        });
    }
}

#[test]
fn the_counts_are_as_it_says() {
    let claims = [
        ("and 19 in all", ["19", "20.5"]),
        ("each side has 14", ["14", "14"]),
        ("wins by 18 to 14", ["18", "14"]),
        ("Black has 2 points fewer", ["16", "14"]),
        ("which makes 20.5", ["21", "20.5"]),
        ("Black wins by 19 to 18.5", ["19", "18.5"]),
        ("White wins by 18.5 to 18", ["18", "18.5"]),
    ];
    for (words, totals) in claims {
        where_it_says(words, |game, _| {
            let count = Count::new(game, &Marks::automatic(game)).unwrap();
            let totals = totals.map(|total| total.parse::<Score>().unwrap());
            assert_eq!(Color::ALL.map(|color| count.total(color)), totals, "{words}");
        });
    }
}
