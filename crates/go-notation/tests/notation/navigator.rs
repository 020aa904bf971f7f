use go_core::{Color, Move};
use go_notation::Motion::{self, *};
use go_notation::{Answer, Navigator, Record, Replay, ReplayOptions, gtp};

use crate::open;

const TREE: &str = "(;SZ[5];B[aa]C[One.](;W[bb];B[cc]C[Two.])(;W[dd](;B[ee])(;B[]))(;W[aa]))";

fn navigator(record: &Record) -> Navigator<'_> {
    Navigator::new(&record.line(&[]).unwrap(), &ReplayOptions::new())
}

/// The node that the motions lead to, or `None` if one has nowhere to go.
fn after(sgf: &str, motions: &[Motion]) -> Option<String> {
    let record = open(sgf);
    let mut navigator = navigator(&record);
    let has_gone = motions.iter().all(|&motion| navigator.go(motion));
    has_gone.then(|| format!("{:?}", navigator.replay().node()))
}

#[test]
fn each_motion_goes_where_it_says() {
    let cases: [(&[Motion], Option<&str>); 12] = [
        (&[Forward(usize::MAX), Back(1)], Some(";W[bb]")),
        (&[ToMove(99)], Some(";B[cc]C[Two.]")),
        (&[NextComment, NextComment, PreviousComment], Some(";B[aa]C[One.]")),
        (&[End, NextComment], None),
        (&[NextFork, NextVariation], Some(";W[dd]")),
        (&[ToMove(2), NextVariation, Start, End], Some(";B[ee]")),
        (&[ToMove(1), ToVariation(2), ToVariation(2), PreviousFork], Some(";W[dd]")),
        (&[ToMove(1), ToVariation(4)], None),
        (&[ToMove(1), ToVariation(0)], None),
        (&[ToMove(1), ToVariation(2), End, LeaveVariation, End], Some(";B[cc]C[Two.]")),
        (&[End, LeaveVariation], None),
        (&[ToMove(1), ToVariation(2), Play(Color::Black, Move::Pass)], Some(";B[]")),
    ];
    for (motions, node) in cases {
        assert_eq!(after(TREE, motions).as_deref(), node, "{motions:?}");
    }
}

#[test]
fn an_illegal_move_is_a_place_of_its_own() {
    let record = open(TREE);
    let mut navigator = navigator(&record);
    navigator.go(ToMove(2));
    navigator.go(PreviousVariation);
    assert_eq!(navigator.refusal().map(|refusal| refusal.code()), Some("occupied"));
    navigator.go(Back(1));
    assert_eq!((navigator.refusal(), navigator.replay().game().move_count()), (None, 1));
    assert_eq!(navigator.move_count(), 2);
}

#[test]
fn a_barrier_hides_the_answer_of_a_lesson() {
    let record = open("(;SZ[5];B[aa];N[Problem](;W[])(;W[cc]))");
    let mut navigator = navigator(&record);
    navigator.set_barrier(record.problem_start());
    navigator.go(End);
    assert!(!navigator.go(NextVariation) && !navigator.go(Play(Color::White, Move::Pass)));
    assert_eq!(Some(navigator.replay().node()), navigator.barrier());
    navigator.set_barrier(None);
    assert!(navigator.go(NextVariation));
}

#[test]
fn a_problem_starts_before_its_first_move_and_a_game_has_none() {
    let problem = open("(;AB[aa];AW[bb]C[Black to live.];B[cc])");
    assert!(problem.problem_start().unwrap().comment().is_some());
    assert_eq!(open(TREE).problem_start(), None);
}

#[test]
fn a_record_replies_to_an_answer_and_shows_its_solution() {
    let marked = open("(;SZ[5](;B[aa];W[bb];B[cc])(;B[bb];W[aa];B[ab]C[Correct.]))");
    let unmarked = open("(;SZ[5](;B[aa];W[bb])(;B[bb]))");
    let answer = |record: &Record, name: &str| {
        let mut replay = Replay::new(record, &ReplayOptions::new());
        (replay.answer(gtp::parse_move(name, record.size()).unwrap()), replay.game().move_count())
    };
    assert_eq!(answer(&marked, "A5"), (Some(Answer::Wrong), 3));
    assert_eq!(answer(&marked, "B4"), (Some(Answer::RightSoFar), 2));
    assert_eq!(answer(&marked, "pass"), (None, 0));
    assert_eq!(answer(&unmarked, "A5"), (None, 0));
    assert_eq!(answer(&unmarked, "B4"), (None, 0));

    let mut replay = Replay::new(&marked, &ReplayOptions::new());
    assert!(!Replay::new(&unmarked, &ReplayOptions::new()).go_to_solution());
    assert!(replay.go_to_solution());
    assert_eq!(replay.node().comment().as_deref(), Some("Correct."));
}
