//! What `life` does for a teacher: `--all`, `--proof` and `-o`.

use serde_json::json;

use crate::common::Scratch;

/// White has three points in a row, so Black kills at B9.
const THREE: &str = "SZ[9]AB[ea:ec][ac:dc]AW[da][ab:db]";
/// White has four in a row.
const FOUR: &str = "SZ[9]AB[fa:fc][ac:ec]AW[ea][ab:eb]";
/// White has two.
const TWO: &str = "SZ[9]AB[da:dc][ac:cc]AW[ca][ab:cb]";

fn book() -> Scratch {
    Scratch::with(&[
        ("book/1.sgf", &format!("(;{THREE}(;B[ba]C[Correct])(;B[aa];W[ba]))")),
        ("book/2.sgf", &format!("(;{THREE};B[aa])")),
        ("book/3.sgf", &format!("(;{FOUR}MA[ab];B[ba]C[RIGHT])")),
        ("book/4.sgf", &format!("(;{TWO}MA[ab];B[ba]C[RIGHT])")),
        ("book/5.sgf", "(;SZ[9]AW[ea:ed][ad:dd]AB[da:dc][ac:cc]MA[ac];B[bb]C[RIGHT])"),
        ("book/6.sgf", &format!("(;{THREE}PL[B])")),
    ])
}

#[test]
fn a_folder_gets_a_row_for_each_problem() {
    insta::assert_snapshot!(book().run("life book --all"));
}

#[test]
fn a_wrong_key_is_refuted() {
    let book = book();
    let text = book.run("life book/2.sgf --all").out.replace('\n', " ");
    assert!(
        text.contains("The key A9 is wrong: after White B9, White's group at D9 lives."),
        "{text}"
    );
    let answer = book.run("life book/2.sgf --all --json").json();
    assert_eq!(
        answer["key"],
        json!({"finding": "wrong", "moves": ["A9"], "wrong": ["A9"], "other": ["B9"]})
    );
    assert_eq!(answer["groups"][0]["attack"]["moves"], json!(["B9"]));
}

#[test]
fn each_problem_of_one_record_is_checked() {
    let stones = THREE.trim_start_matches("SZ[9]");
    let sgf = format!("(;SZ[9](;{stones};B[ba])(;{stones};B[ca]))");
    let lines = Scratch::with(&[("a.sgf", &sgf)]).run("life a.sgf --all --json").json_lines();
    let findings: Vec<_> =
        lines.iter().map(|line| json!([line["problem"], line["key"]["finding"]])).collect();
    assert_eq!(findings, [json!([1, "right"]), json!([2, "wrong"])]);
}

#[test]
fn a_certificate_is_given_only_when_asked_for() {
    let book = book();
    let defence = |flag| {
        book.run(&format!("life book/6.sgf --json {flag}")).json()["groups"][0]["defence"].clone()
    };
    assert!(defence("").get("proof").is_none());
    let proof = defence("--proof")["proof"].clone();
    assert_eq!((&proof["claim"], &proof["start"]), (&json!("lives"), &json!(["B9", null])));
    assert!(book.run("life book/6.sgf --proof").out.contains(r#"{"claim":"dies""#));
}

#[test]
fn a_written_solution_is_a_problem_with_a_right_key() {
    let book = book();
    assert_eq!(book.run("life book/6.sgf -o out.sgf").status, 0);
    insta::assert_snapshot!(book.read("out.sgf"));
    assert_eq!(book.run("life out.sgf --all --json").json()["key"]["finding"], "right");
    assert!(book.run("check out.sgf").out.contains("0 errors, 0 warnings"));
}

#[test]
fn a_solution_is_never_written_over_its_problem_nor_left_out_in_silence() {
    let book = book();
    let before = book.read("book/1.sgf");
    for (arguments, code) in [
        ("book/1.sgf -o book/1.sgf --overwrite", "would-lose"),
        ("book/1.sgf -o out.svg", "as SGF"),
        ("book/3.sgf -o out.sgf", "no-solution"),
    ] {
        let run = book.run(&format!("life {arguments}"));
        assert!(run.status != 0 && run.err.contains(code), "{run}");
    }
    assert!(book.read("book/1.sgf") == before && !book.path("out.sgf").exists());
    assert_ne!(book.run("life book/1.sgf book/3.sgf book/6.sgf -o out.sgf").status, 0);
    assert_eq!(book.read("out.sgf").matches("GN[book").count(), 2);
}

#[test]
fn a_sheet_computes_the_answers_that_are_missing_and_says_so() {
    let page = book().run("show book/1.sgf book/6.sgf --format html").out;
    assert_eq!(page.matches("This one is computed (proved).").count(), 1, "{page}");
    assert!(page.find("Answer 2") < page.find("computed"));
}
