use crate::open;

/// The verdict on each first move.
fn verdicts(answers: &str) -> Vec<Option<bool>> {
    let record = open(format!("(;AB[ss]AW[rs]C[Correct or wrong?]{answers})"));
    assert!(record.problem_start().is_some());
    record.root().children().map(|answer| answer.is_right()).collect()
}

#[test]
fn a_line_is_right_in_the_ways_that_collections_say_so() {
    for mark in ["C[RIGHT]", "C[Correct.]", "C[Right!]", "N[正解图]", "C[정답]", "TE[1]", "GB[1]"]
    {
        let answers = format!("(;B[aa])(;B[bb];W[cc](;B[dd])(;B[ee]{mark};W[ff]))");
        assert_eq!(verdicts(&answers), [Some(false), Some(true)], "{mark}");
    }
}

#[test]
fn a_wrong_line_says_nothing_of_the_others_unless_it_is_marked_wv() {
    for mark in ["C[Wrong]", "C[Incorrect]", "C[不正解]", "C[失败]", "BM[1]", "GW[1]"] {
        assert_eq!(
            verdicts(&format!("(;B[aa]{mark};W[cc])(;B[bb])")),
            [Some(false), None],
            "{mark}"
        );
    }
    assert_eq!(verdicts("(;B[aa]WV[];W[cc])(;B[bb])"), [Some(false), Some(true)]);
}

#[test]
fn prose_and_the_opponents_tesuji_are_no_verdict() {
    assert_eq!(
        verdicts("(;B[aa]C[Right side first])(;B[bb]C[Correctly timed?];W[cc]TE[1])"),
        [None, None]
    );
}

#[test]
fn games_are_no_problems() {
    let long = format!("AB[aa]AW[bb]{}", ";B[];W[]".repeat(40));
    for game in [
        ";B[aa];W[bb]",
        "AB[aa]AW[bb]RE[B+R]",
        "AB[aa]AW[bb];TB[cc]",
        "AB[aa]AW[bb];B[];W[]",
        "AB[dd][pp]AW[dp][pd];W[qf];B[nc]",
        "AB[aa]AW[ba]PB[Ko]PW[Aji];B[cc]",
        &long,
    ] {
        assert!(open(format!("(;{game})")).problem_start().is_none(), "{game}");
    }
}

#[test]
fn other_collections_mark_the_right_line_in_their_own_ways() {
    for mark in [
        "C[+The middle.]",
        "CH[1]",
        "C[This is also correct.]",
        "C[A fine move. That’s right!]",
        "C[CORRECT\n\nEither end would be WRONG.]",
        "C[CHOICERIGHT]",
        "C[Well playedRIGHT]",
        "C[正解 白失败]",
    ] {
        assert_eq!(
            verdicts(&format!("(;B[aa])(;B[bb]{mark})")),
            [Some(false), Some(true)],
            "{mark}"
        );
    }
    assert_eq!(verdicts("(;N[Failure];B[aa])(;N[Solution];B[bb])"), [Some(false), Some(true)]);
}

#[test]
fn words_about_another_move_or_the_opponent_give_no_verdict() {
    for words in
        ["The correct move is elsewhere.", "Correct is A.", "Failure for White", "白失败", "Wrong?"]
    {
        assert_eq!(
            verdicts(&format!("(;B[aa]C[{words}])(;B[bb]C[RIGHT])")),
            [None, Some(true)],
            "{words}"
        );
    }
    assert_eq!(verdicts("(;B[aa]C[COPYRIGHT 1999])(;B[bb]C[+3 points])"), [None, None]);
}

#[test]
fn an_unmarked_reply_of_the_opponents_is_not_the_solvers_mistake() {
    let record = open("(;AB[ss]AW[rs];B[aa](;W[bb];B[cc]C[RIGHT])(;W[cc];B[bb]))");
    let replies = record.root().first_child().unwrap().children();
    assert!(replies.map(|reply| reply.is_right()).eq([Some(true), None]));
}

#[test]
fn a_goal_makes_the_lines_right_that_get_the_best_fate_against_the_best_reply() {
    let lines = "(;B[aa](;W[bb]S[DEAD])(;W[cc]S[ALIVE]))(;B[bb];W[aa]S[KO])(;B[cc]S[SEKI])";
    assert_eq!(verdicts(&format!("G[KILL]{lines}")), [Some(false), Some(true), Some(false)]);
    assert_eq!(verdicts(&format!("G[LIVE]{lines}")), [Some(false), Some(false), Some(true)]);
}

#[test]
fn variations_that_set_up_an_empty_board_are_problems_with_keys_of_their_own() {
    let record =
        open("(;(;AB[aa]AW[ba];B[cc]C[RIGHT])(;AB[ss]AW[rs](;W[cc]TE[1])(;W[dd]))(;B[aa]))");
    let starts: Vec<_> =
        record.problems().iter().map(|line| line.end().problem_start().unwrap()).collect();
    assert!(starts.iter().copied().eq(record.root().children().take(2)));
    assert!(starts[1].children().map(|answer| answer.is_right()).eq([Some(true), Some(false)]));
}

#[test]
fn a_long_line_is_an_answer_if_it_ends_in_a_verdict() {
    assert!(
        open(format!("(;AB[aa]AW[bb]{};B[cc]C[Correct])", ";B[dd];W[]".repeat(40)))
            .problem_start()
            .is_some()
    );
}

#[test]
fn a_problem_says_whose_group_is_at_stake() {
    use go_core::Color::{Black, White};
    for (words, owner) in [
        ("C[Black to kill.]", Some(White)),
        ("C[Black to play and live]", Some(Black)),
        ("C[黑先白死]", Some(White)),
        ("G[LIVE]", Some(Black)),
        ("C[Black to play]", None),
    ] {
        assert_eq!(open(format!("(;{words})")).root().owner_at_stake(Black), owner, "{words}");
    }
}
