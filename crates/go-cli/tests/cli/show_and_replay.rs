//! `show`, `replay` in a pipe, and what all the commands share.

use std::io::Read;

use crate::common::{FINISHED, Run, Scratch, run};
use insta::assert_snapshot;
use serde_json::json;

const VARIED: &str =
    "(;SZ[3]PB[Black]BR[2k]PW[白]KM[0.5]RU[Chinese]DT[2026-01-02]EV[Club]RE[B+Resign]
    ;B[ba]C[First line\nSecond line];W[aa]LB[ab:a](;B[ab])(;B[cc];W[ab]))";

#[test]
fn replay_prints_each_board_with_captures_and_comments() {
    assert_snapshot!(Scratch::with(&[("a.sgf", VARIED)]).run("replay a.sgf"));
}

#[test]
fn replay_of_a_finished_game_ends_with_the_count() {
    assert_snapshot!(Scratch::with(&[("a.sgf", FINISHED)]).run("replay a.sgf --from 3"));
}

#[test]
fn an_illegal_move_stops_the_game_with_a_drawing_unless_forced() {
    let call = "show --size 3 --moves 'B3 A3 A2 A3 C1'";
    assert_snapshot!(format!("{}{}", run(call), run(&format!("{call} --force"))));
}

#[test]
fn a_typed_point_off_the_board_is_a_pass_only_if_forced() {
    let call = "show --json --size 9 --moves 'D4 Q16 E5'";
    let (refused, forced) = (run(call).json(), run(&format!("{call} --force")).json());
    for fault in [&refused["error"], &forced["warnings"][0]] {
        assert_eq!((&fault["code"], &fault["move"]), (&json!("off-board"), &json!(2)));
    }
    assert_eq!((&forced["moves"], &forced["board"][4]), (&json!(3), &json!("....X....")));
}

#[test]
fn flags_choose_the_game_the_branch_and_the_move() {
    let scratch = Scratch::with(&[("two.sgf", &format!("{FINISHED}{VARIED}"))]);
    let board = |flags| {
        scratch.run(&format!("show two.sgf --json --game 2 {flags}")).json()["board"].take()
    };
    assert_eq!(board(""), json!([".X.", "X..", "..."]));
    assert_eq!(board("--at 2"), json!(["OX.", "...", "..."]));
    assert_eq!(board("--branch 3:2"), json!(["OX.", "O..", "..X"]));
    assert_eq!(board("--branch 3:2 --to 0"), json!(["...", "...", "..."]));
    assert_eq!(scratch.run("show two.sgf --json").json_lines().len(), 2);
}

#[test]
fn show_draws_figures_in_each_format() {
    let call = "show --moves 'R16 P17 S18 pass Q18' --from 2 --crop";
    assert_snapshot!(format!("{}{}", run(call), run(&format!("{call} --format sensei"))));
    let svg = run(&format!("{call}=T19:Q16 --format svg")).out;
    assert!(svg.starts_with("<svg") && svg.contains(">5</text>") && svg.contains("2 at P17"));
}

#[test]
fn a_bad_file_does_not_stop_the_others_and_the_worst_status_wins() {
    let scratch = Scratch::with(&[("good.sgf", VARIED), ("bad.sgf", "(;SZ[99])")]);
    assert_eq!(scratch.run("show good.sgf").status, 0);
    assert_eq!(scratch.run("show bad.sgf good.sgf").status, 1);
    let all = scratch.run("show --json missing.sgf bad.sgf good.sgf");
    let codes: Vec<_> = all.json_lines().iter().map(|line| line["error"]["code"].clone()).collect();
    assert_eq!((all.status, json!(codes)), (2, json!(["io", "limit", null])));
}

#[test]
fn mistakes_get_a_message_that_names_the_cause() {
    let scratch = Scratch::with(&[("a.sgf", VARIED), ("empty/notes.txt", "")]);
    let calls = [
        "show --moves 'D4 I5'",
        "show --moves D4 --size 53",
        "show a.sgf --rules japanse",
        "show a.sgf --komi six",
        "show a.sgf --game 2",
        "show a.sgf --branch 3:5",
        "show a.sgf --from 3 --to 2",
        "show a.sgf --crop=A1:Z9",
        "show a.sgf a.sgf --format svg",
        "show empty",
        "replay empty",
        "play --size 5 --handicap 2",
    ];
    assert_snapshot!(calls.map(|call| format!("$ {call}\n{}", scratch.run(call))).join("\n"));
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let scratch = Scratch::with(&[]);
    std::fs::File::create(scratch.path("huge.sgf")).unwrap().set_len((256 << 20) + 1).unwrap();
    let refused = scratch.run("show --json huge.sgf");
    assert_eq!((refused.status, &refused.json()["error"]["code"]), (1, &json!("limit")));
}

#[test]
fn a_board_can_be_piped_back_in() {
    let scratch = Scratch::with(&[("a.sgf", VARIED)]);
    let drawn = scratch.run("show a.sgf --at 2").out;
    assert_eq!(scratch.feed("show --json -", &drawn).json()["board"], json!(["OX.", "...", "..."]));
}

#[test]
fn a_closed_pipe_ends_replay_quietly() {
    let scratch = Scratch::with(&[("long.sgf", &format!("(;{})", ";B[];W[]".repeat(5000)))]);
    let mut child = scratch.command("replay long.sgf").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_pipe_is_plain_unless_color_is_asked_for() {
    assert!(run("show --moves D4").out.is_ascii());
    assert!(run("show --moves D4 --color always").out.contains("\x1b[48;5;179m●"));
}

#[test]
fn no_escape_sequence_from_a_record_is_printed() {
    let hostile = "\x1b[2J\u{9b}31m\u{202e}";
    let record = format!(
        "(;SZ[3]PB[{hostile}]RE[{hostile}]RU[{hostile}]KM[{hostile}];B[aa]C[{hostile}]LB[bb:{hostile}])"
    );
    let scratch = Scratch::with(&[("a.sgf", &record)]);
    for call in
        ["replay", "show", "score", "check", "show --format svg", "replay --json", "-vv show"]
    {
        let printed = scratch.run(&format!("{call} a.sgf")).to_string();
        assert!(!printed.contains(['\x1b', '\u{9b}', '\u{202e}']), "{call}: {printed:?}");
    }
}

#[test]
fn tracing_goes_to_standard_error_when_asked_for() {
    let scratch = Scratch::with(&[("a.sgf", FINISHED)]);
    let quiet = scratch.run("score a.sgf");
    assert_eq!(quiet.err, "");
    for traced in [
        scratch.run("score a.sgf -v"),
        Run::of(scratch.command("score a.sgf").env("RUST_LOG", "debug"), ""),
    ] {
        assert_eq!(traced.out, quiet.out);
        assert!(
            ["read", "replay", "mark", "count"]
                .iter()
                .all(|step| traced.err.contains(&format!(":{step}"))),
            "{traced}"
        );
    }
}

#[test]
fn every_command_has_examples_and_completions() {
    let completions = run("--completions bash").out;
    for command in ["replay", "show", "score", "check", "convert", "play"] {
        assert!(
            run(&format!("{command} --help"))
                .out
                .contains(&format!("Examples:\n  go-cli {command}"))
        );
        assert!(completions.contains(command));
    }
}
