//! `go-cli life`.

use crate::common::{Run, Scratch};
use serde_json::json;

/// Black's corner has three points in a row, so B9 decides.
const CORNER: &str = "(;SZ[9]PL[B]AB[da][ab:db]AW[ea:ec][ac:dc][fb][bd])";
/// White's stone at B5 is in atari, and can connect at C5.
const ATARI: &str = "(;SZ[6]PL[B]AB[ba][ab][bc]AW[bb][db:eb])";

fn life(arguments: &str) -> Run {
    Scratch::with(&[("corner.sgf", CORNER), ("atari.sgf", ATARI)]).run(&format!("life {arguments}"))
}

#[test]
fn a_chain_is_drawn_and_explained_with_each_side_moving_first() {
    insta::assert_snapshot!(life("atari.sgf --chain B5"));
}

#[test]
fn a_problem_needs_no_question() {
    let run = life("corner.sgf");
    let text = run.out.replace('\n', " ");
    for sentence in [
        "Black's group at D9 is unsettled: the next move decides.",
        "So far it encloses 1 eye space (e)",
        "If Black moves first, B9 saves it (proved).",
        "If White moves first, B9 kills it (proved).",
    ] {
        assert!(text.contains(sentence), "{sentence}\n{run}");
    }
}

#[test]
fn an_answer_is_checked_by_adding_it() {
    let status = |moves| {
        life(&format!("corner.sgf --moves {moves} --group A8 --json")).json()["groups"][0]["status"]
            .clone()
    };
    assert_eq!([status("B9"), status("A9")], [json!("alive"), json!("dead")]);
    let text = life("atari.sgf --moves F1 --chain B5").out.replace('\n', " ");
    assert!(
        text.contains("After Black F1, it is White's turn. If White moves first, C5 saves it"),
        "{text}"
    );
}

#[test]
fn questions_are_answered_in_the_order_asked() {
    let groups = &life("corner.sgf --chain E9 --group a8 --json").json()["groups"];
    assert_eq!([&groups[0]["color"], &groups[1]["color"]], ["white", "black"]);
    assert_eq!(
        groups[0]["defence"],
        json!({"outcome": "success", "move": null, "line": [], "basis": "read", "proved": false, "walls": []})
    );
    assert_eq!(groups[1]["liberties"], json!(["A9", "B9", "C9"]));
    assert_eq!(
        (&groups[1]["attack"]["move"], &groups[1]["attack"]["line"][0]),
        (&json!("B9"), &json!("B9"))
    );
}

#[test]
fn all_the_figures_make_one_image_or_page() {
    for (format, tag) in [("svg", "<svg"), ("html", "<!")] {
        let run = life(&format!("atari.sgf --chain B5 --format {format}"));
        assert!(run.out.starts_with(tag) && run.out.contains("captures it"), "{run}");
    }
}

#[test]
fn a_bad_question_names_its_cause() {
    for (arguments, status, message) in [
        ("--group B9", 1, "no-stone: there is no stone at B9"),
        ("--chain Z9", 2, "--chain: Z9 is off the 9x9 board"),
        ("--moves A8", 1, "occupied: Black cannot play A8"),
        ("--effort 0", 2, "0 is not in 1..=1000"),
    ] {
        let run = life(&format!("corner.sgf {arguments}"));
        assert!(run.status == status && run.err.contains(message) && run.out.is_empty(), "{run}");
    }
}

const ANSWERED: &str = "(;SZ[9]AB[ea:ec][ac:dc]AW[da][ab:db](;B[ba]C[CHOICE RIGHT])(;B[aa];W[ba]))";

fn first_group(text: &str, flags: &str) -> serde_json::Value {
    Scratch::with(&[("a", text)]).run(&format!("life a --json {flags}")).json()["groups"][0].clone()
}

#[test]
fn a_problem_is_read_and_shown_before_its_recorded_answer() {
    let status = |flags| first_group(ANSWERED, flags)["status"].clone();
    assert_eq!(
        ["", "--moves B9", "--moves A9", "--at 1", "--branch 1:2"].map(status),
        ["unsettled", "dead", "unsettled", "dead", "alive"].map(|status| json!(status))
    );
    let scratch = Scratch::with(&[("a.sgf", ANSWERED)]);
    let shown = scratch.run("show a.sgf").out;
    assert!(shown.contains(" 9 . . . O X") && !shown.contains("B9"), "{shown}");
    assert!(!scratch.run("show a.sgf --format html").out.contains("CHOICE"));
}

#[test]
fn the_group_at_stake_is_found_by_its_mark_its_caption_or_its_shape() {
    for (text, side, key) in [
        (
            "(;AB[ea][eb][ma][mb][ac:mc]AW[da][fa][ha][ja][la][ab:db][fb:lb]PL[B]MA[bb])",
            "attack",
            "B19",
        ),
        ("X X X X X .\nO O O O X .\n. . . O X .\nBlack to kill", "attack", "B1"),
        (
            "(;SZ[9]AB[aa:ia][ab:ad][ib:id][ae:ie]AW[bb:hb][bc:cc][gc:hc][bd:hd]PL[W])",
            "defence",
            "E7",
        ),
    ] {
        let group = first_group(text, "");
        assert_eq!(
            (&group["color"], &group[side]["move"]),
            (&json!("white"), &json!(key)),
            "{text}"
        );
    }
    let race = first_group("(;PL[B]AB[co][bq:fq][cr][gr:ir]AW[io][gq:jq][dr:fr][jr])", "");
    assert_eq!(
        (&race["status"], race["stones"].as_array().unwrap().len()),
        (&json!("unsettled"), 3)
    );
}

#[test]
fn each_problem_among_the_variations_gets_its_place_on_a_sheet() {
    let sgf = "(;SZ[9](;AB[aa]AW[ba];B[cc]C[RIGHT])(;AB[ii]AW[hi];B[gg]C[RIGHT]))";
    let page = Scratch::with(&[("a.sgf", sgf)]).run("show a.sgf --format html").out;
    assert!(page.contains("Problem 2") && !page.contains("Variation"), "{page}");
    assert_eq!(page.matches("<svg").count(), 4);
}
