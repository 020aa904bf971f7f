use go_core::Size;
use go_notation::{ReadOptions, Record, read};

use crate::{body, reads, refusal};

#[test]
fn one_game_has_many_spellings() {
    for list in [
        "Q16 D4 pass",
        "q16,d4,PASS\n",
        "1. Q16 2. D4 3. Pass",
        "1.Q16 D4\r\n2) pass.",
        "1 B Q16; 2 W D4; 3 B pass",
        "play black q16\nWhite: D4\nBlack passes",
        r#"["Q16", "D4", "pass"]"#,
        "Ｑ１６、Ｄ４、pass",
        "```text\nQ16 D4 pass\n```",
        "pd DP pass",
        "16-4 4-16 pass",
        "黒 16の四 白 4の十六 パス",
    ] {
        reads(list, "(;;B[pd];W[dp];B[])", &[]);
    }
}

#[test]
fn a_named_colour_sets_the_turn_from_there_on() {
    reads("W B4 D4 b E4 F4", "(;;W[bp];B[dp];B[ep];W[fp])", &[]);
}

#[test]
fn a_list_may_end_with_a_resignation_or_a_result() {
    reads("D4 resign", "(;RE[B+R];B[dp])", &[]);
    reads("D4 Black resigns", "(;RE[W+R];B[dp])", &[]);
    reads("D4 W+3.5", "(;RE[W+3.5];B[dp])", &[]);
}

#[test]
fn the_size_comes_from_the_caller() {
    let size = Size::square(9).unwrap();
    assert_eq!(
        body(
            &Record::from_moves("A1 5-5", &go_notation::ReadOptions::new().with_size(size))
                .unwrap()
        ),
        "(;SZ[9];B[ai];W[ee])"
    );
    assert_eq!(
        body(&Record::from_moves("", &go_notation::ReadOptions::new().with_size(size)).unwrap()),
        "(;SZ[9])"
    );
    let error =
        read(b"A1 K1", &ReadOptions::new().with_size(size)).unwrap().next().unwrap().unwrap_err();
    assert_eq!((error.code(), error.move_number()), ("off-board", Some(2)));
}

#[test]
fn what_is_no_move_is_named_with_its_place() {
    let lists =
        ["D4\n I5", "D4 U1", "4-4 3-4", "D4 at Q16", "D4 D 4", "D4 white", "D4 resign C3", "pd zz"];
    insta::assert_snapshot!(lists.map(refusal).join("\n"), @r#"
    2:2 bad-move: move 2: I5 is not a point: there is no column I, so J follows H
    1:4 off-board: move 2: U1 is off the 19x19 board, which runs from A1 to T19
    1:1 bad-move: move 1: "4-4" could be in any corner: write a point such as D4
    1:4 bad-move: move 2: "at" is not a move: write a point such as D4, pass or resign
    1:4 bad-move: move 2: "D" is not a move: write a point such as D4, pass or resign
    1:4 bad-move: move 2: "white" has no move after it
    1:11 game-over: move 2: "C3" comes after the end of the game
    1:4 off-board: move 2: "zz" is off the 19x19 board
    "#);
}

#[test]
fn remarks_are_comments() {
    reads(
        "# Start\n#1 D4 # Good,\n## I think\nQ16",
        "(;C[Start];B[dp]C[Good,\nI think];W[pd])",
        &[],
    );
}

#[test]
fn stones_that_are_listed_by_colour_are_a_position() {
    let stones = "AB[as][bs]AW[ar]";
    for list in
        ["Black: A1 B1\nWhite: A2", "White stones: A2. Black stones: A1, B1", "B A1 B1\nW A2"]
    {
        reads(list, &format!("(;{stones})"), &[]);
        reads(format!("{list}\nWhite to play"), &format!("(;{stones}PL[W])"), &[]);
        reads(format!("{list}\nBlack to kill"), &format!("(;{stones}C[Black to kill]PL[B])"), &[]);
        reads(format!("{list}\nMoves: W C1 D1"), &format!("(;{stones};W[cs];B[ds])"), &[]);
    }
    reads("Black: A1\nWhite: A2\nBlack: B1", "(;;B[as];W[ar];B[bs])", &[]);
    assert!(refusal("Black: A1 B1\nWhite: A1").ends_with("is listed for both colours"));
}
