//! `play` between people, from a script.

use crate::common::{FINISHED, ONE_EYE, Scratch};
use insta::assert_snapshot;
use serde_json::json;

#[test]
fn a_refused_move_is_explained_and_asked_for_again() {
    let scratch = Scratch::with(&[]);
    let played = scratch.feed(
        "play --size 3 -o a.sgf",
        "undo\r\nb2\r\nB2\r\nI1\r\n\r\nA1\r\nundo\r\nC1\r\nresign\r\n",
    );
    let today = chrono::Local::now().date_naive().to_string();
    assert_snapshot!(format!("{played}{}", scratch.read("a.sgf").replace(&today, "today")));
}

#[test]
fn after_two_passes_the_players_correct_the_marks_or_play_on() {
    let scratch = Scratch::with(&[("a.sgf", FINISHED)]);
    let ending = |script| {
        let played = scratch.feed("play a.sgf -o b.sgf --overwrite", script);
        let saved = scratch.run("score --json b.sgf").json();
        assert!(
            played.out.contains(&format!("({}).\n", saved["result"].as_str().unwrap())),
            "{played}"
        );
        (saved["recorded_result"].clone(), saved["dead"].clone())
    };
    assert_eq!(ending("done"), (json!("B+1.5"), json!(["B4"])));
    assert_eq!(ending("A1\nB4\ndone"), (json!("W+5.5"), json!([])));
    assert_eq!(ending("resume\npass A1 pass pass\ndone"), (json!("B+2.5"), json!(["B4", "A1"])));
}

#[test]
fn two_early_passes_give_an_estimate_and_no_result() {
    let scratch = Scratch::with(&[]);
    let played = scratch.feed("play --size 9 -o a.sgf", "C3 G7 pass pass done");
    let said = played.out.replace('\n', " ");
    assert!(said.contains("Estimate: ") && said.contains("no result is recorded"), "{played}");
    assert!(played.status == 0 && !said.contains("Result") && !said.contains("Game over"));

    let saved = scratch.run("show --json a.sgf").json();
    assert_eq!((&saved["moves"], &saved["result"]), (&json!(4), &json!(null)));
    assert_eq!(scratch.run("score --json a.sgf").json()["estimate"], true);
}

#[test]
fn a_handicap_game_starts_with_white_and_is_saved_unfinished() {
    let scratch = Scratch::with(&[]);
    assert_eq!(scratch.feed("play --size 9 --handicap 2 --rules chinese -o a.sgf", "E5").status, 0);
    let saved = scratch.run("show --json a.sgf").json();
    let facts = ["handicap", "komi", "rules", "result", "to_move"].map(|key| saved[key].clone());
    assert_eq!(
        (json!(facts), &saved["board"][4]),
        (json!([2, 0.5, "chinese", null, "black"]), &json!("....O...."))
    );
}

#[test]
fn playing_on_from_a_record_keeps_its_moves_as_a_variation() {
    let scratch = Scratch::with(&[("a.sgf", "(;SZ[5]RE[B+R];B[aa];W[bb]C[kept];B[cc])")]);
    scratch.feed("play a.sgf --at 2 -o a.sgf --overwrite", "undo E1");
    assert_snapshot!(scratch.read("a.sgf"));
}

#[test]
fn the_players_are_named_in_the_record() {
    let scratch = Scratch::with(&[]);
    scratch.run("play --black-name 'Black [2k]' --white-name 白 -o a.sgf");
    let saved = scratch.run("show --json a.sgf").json();
    assert_eq!([&saved["black_name"], &saved["white_name"]], ["Black [2k]", "白"]);
}

#[test]
fn a_player_may_ask_about_a_stone_and_who_is_ahead() {
    let scratch = Scratch::with(&[("a.sgf", ONE_EYE)]);
    let said = |script: &str| scratch.feed("play a.sgf", script).out.replace('\n', " ");
    assert!(said("?B2").contains("dead") && !said("").contains("dead"));
    assert_eq!(said("? b2"), said("?B2"));
    assert!(said("score").contains("Black: territory"));
    assert!(said("A1 ?B2").contains("White had one there until move 1"));
}

#[test]
fn resuming_is_said_to_cost_points_under_territory_rules_alone() {
    let scratch = Scratch::with(&[("a.sgf", FINISHED)]);
    let warns = |rules| {
        scratch.feed(&format!("play a.sgf --rules {rules}"), "resume").out.contains("costs a point")
    };
    assert_eq!(["japanese", "chinese", "aga"].map(warns), [true, false, false]);
}

#[test]
fn an_existing_file_or_a_collection_is_not_played_over() {
    let scratch = Scratch::with(&[("two.sgf", "(;)(;)")]);
    for call in ["play -o two.sgf", "play two.sgf -o two.sgf --overwrite"] {
        assert_eq!(
            (scratch.feed(call, "D4").status, scratch.read("two.sgf")),
            (2, "(;)(;)".into())
        );
    }
}

#[test]
fn a_dead_stone_is_shown_being_captured_and_a_saved_game_says_why() {
    let scratch = Scratch::with(&[("a.sgf", FINISHED)]);
    let said = scratch.feed("play a.sgf -o b.sgf", "?B4 done").out.replace('\n', " ");
    assert!(said.contains("The numbers show how Black would capture B4"), "{said}");
    let groups = |file| {
        let counted = scratch.run(&format!("score {file}")).out;
        counted.lines().find(|line| line.contains("White stone B4")).unwrap().to_owned()
    };
    assert_eq!(groups("b.sgf"), groups("a.sgf"));
}
