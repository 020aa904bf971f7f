//! `review`, and the game against the built-in player that leads to it.

use crate::common::{Scratch, run};
use insta::assert_snapshot;
use serde_json::json;

/// Black's corner needs B7, and White takes it.
const LOST_CORNER: &str = "(;SZ[9:7]KM[0.5]RU[Japanese]PB[<b>Black]
    AB[da][ab:db][ha:he][ge][af:gf]AW[ea:ec][ac:dc][ga:gd][fd][ae:fe]
    ;B[ia]C[My note];W[ba](;B[])(;B[aa]C[A try]))";

#[test]
fn a_review_says_which_group_died_and_shows_how() {
    let scratch = Scratch::with(&[("a.sgf", LOST_CORNER)]);
    assert_snapshot!(scratch.run("review a.sgf"));
    let review = scratch.run("review --json a.sgf").json();
    let facts = ["move", "color", "kind", "better"].map(|key| review["moments"][0][key].clone());
    assert_eq!(json!(facts), json!([1, "black", "group-lost", "B7"]));
    assert_eq!(review["leads"].as_array().unwrap().len(), 4);
}

#[test]
fn a_saved_review_keeps_the_record_and_is_not_doubled() {
    let scratch = Scratch::with(&[("a.sgf", &format!("{LOST_CORNER}(;C[Another game])"))]);
    let review = || {
        assert_eq!(scratch.run("review a.sgf -o a.sgf --overwrite").status, 0);
        scratch.read("a.sgf")
    };
    let once = review();
    assert_snapshot!(once);
    assert_eq!(review(), once);
    assert_eq!(scratch.run("check a.sgf").err, "");
    assert_eq!(scratch.run("show --json a.sgf --game 1").json()["moves"], 3);
}

#[test]
fn a_page_has_the_graph_and_keeps_names_as_text() {
    let scratch = Scratch::with(&[("a.sgf", LOST_CORNER)]);
    assert_eq!(scratch.run("review a.sgf -o a.html").status, 0);
    let page = scratch.read("a.html");
    assert!(page.contains("<svg class=\"graph\"") && page.contains("could have lived with B7"));
    assert!(page.contains("&lt;b&gt;Black") && !page.contains("<b>Black"));
    for call in
        ["review a.sgf -o a.svg", "review a.sgf -o a.pdf", "review a.sgf -o a.html", "review ."]
    {
        assert_eq!(scratch.run(call).status, 2, "{call}");
    }
}

#[test]
fn a_game_against_the_builtin_player_leads_to_its_review() {
    let scratch = Scratch::with(&[]);
    let played = scratch.feed("play --size 5 --white builtin -o 'my game.sgf'", "C3 resign");
    assert!(played.out.contains("go-cli review 'my game.sgf'"), "{played}");
    let saved = scratch.run("show --json 'my game.sgf'").json();
    assert_eq!([&saved["white_name"], &saved["moves"]], [&json!("go-cli"), &json!(2)]);
}

#[test]
fn a_missing_engine_gets_advice() {
    let failed = run("play --white no-such-engine");
    assert!(failed.status == 2 && failed.err.contains("--white builtin"), "{failed}");
}
