//! `show`'s figures, pages and files. How a record is laid out is tested in go-notation.

use crate::common::{FINISHED, Scratch};

const GAME: &str = "(;SZ[5]PB[Ann]PW[Bo]KM[0.5];B[ba];W[aa]C[White to play\n. X .]
    (;B[ab]C[Black to move.]AR[aa:ee]DD[ea:ee]SL[cc];W[dd]TB[aa];B[cc]TB[aa][dd])(;B[bb]))";
const PROBLEM: &str = "(;SZ[9]AB[ba]AW[aa];B[ab]C[Taken.])";

#[test]
fn crop_takes_corners_after_a_space_but_no_file_name() {
    let scratch = Scratch::with(&[("a.sgf", PROBLEM), ("a1-b2", PROBLEM)]);
    let corners = scratch.run("show a.sgf --crop=A9:B8").out;
    assert!(corners.starts_with("   A B\n"));
    assert_eq!(scratch.run("show --crop A9:B8 a.sgf").out, corners);
    assert!(scratch.run("show --moves A19 --crop a19:b18").out.starts_with("   A B\n"));
    let fitted = scratch.run("show a.sgf --crop").out;
    assert_eq!(scratch.run("show --crop a.sgf").out, fitted);
    assert_eq!(scratch.run("show --crop a1-b2").out, fitted);
    assert_eq!(scratch.run("show a.sgf --crop A9:Z30").status, 2);
}

#[test]
fn a_file_gets_what_would_be_printed_in_the_format_of_its_ending() {
    let scratch = Scratch::with(&[("a.sgf", GAME)]);
    for (file, format) in [("a.txt", "text"), ("a.svg", "svg"), ("a.HTML", "html")] {
        let saved = scratch.run(&format!("show a.sgf --every 2 --color always -o {file}"));
        assert_eq!((saved.status, saved.out.as_str()), (0, ""));
        let printed = scratch.run(&format!("show a.sgf --every 2 --format {format}")).out;
        assert_eq!(scratch.read(file), printed);
        assert_eq!(printed.matches("Variation 1, at move 3").count(), 1);
    }
    assert_eq!(scratch.read("a.svg").matches("<svg").count(), 1);
}

#[test]
fn no_file_is_clobbered_or_left_empty() {
    let scratch = Scratch::with(&[("a.sgf", GAME), ("bad.sgf", "(;SZ[99])"), ("old.txt", "old")]);
    for call in ["a.sgf -o old.txt", "a.sgf -o a.sgf --overwrite", "a.sgf --json -o new.txt"] {
        assert_eq!(scratch.run(&format!("show {call}")).status, 2);
    }
    assert_eq!(scratch.run("show bad.sgf -o new.html").status, 1);
    assert_eq!((scratch.read("old.txt"), scratch.read("a.sgf")), ("old".into(), GAME.into()));
    assert!(!scratch.path("new.html").exists() && !scratch.path("new.txt").exists());
}

#[test]
fn a_folder_makes_one_page_with_the_count_and_the_answers() {
    let files = [("in/1.sgf", PROBLEM), ("in/2.sgf", FINISHED), ("in/3.sgf", &PROBLEM.repeat(2))];
    let page = Scratch::with(&files).run("show in --format html").out;
    assert_eq!(page.matches("<html").count(), 1);
    let places =
        ["The count", "Black wins", "Problem 3", "Answer 1", "Taken."].map(|text| page.find(text));
    assert!(places[0].is_some() && places.is_sorted(), "{places:?}");
}

#[test]
fn what_is_shown_reads_back_whole() {
    let scratch = Scratch::with(&[("a.sgf", GAME)]);
    for flags in ["", "--at 2", "--at 3", "--branch 3:2"] {
        let direct = scratch.run(&format!("show a.sgf --json {flags}")).json();
        let shown = scratch.run(&format!("show a.sgf {flags}")).out;
        let again = scratch.feed("show - --json", &shown).json();
        for key in ["board", "to_move", "komi", "black_name", "white_name", "warnings"] {
            assert_eq!(again[key], direct[key], "{key} of\n{shown}");
        }
    }
}

#[test]
fn a_page_past_the_limit_is_refused_whole() {
    let scratch = Scratch::with(&[("a.sgf", &format!("(;SZ[1]{})", "(;)".repeat(7000)).repeat(3))]);
    let run = scratch.run("show a.sgf -o a.html");
    assert!(run.status == 1 && run.err.contains("20000 figures"), "{run}");
    assert!(!scratch.path("a.html").exists());
}

#[test]
fn a_move_number_earlier_in_a_variation_still_counts() {
    let sgf = "(;SZ[9];B[aa](;W[bb])(;W[cc]MN[50];B[dd];W[ee]))";
    let run = Scratch::with(&[("a.sgf", sgf)]).run("show a.sgf --branch 2:2 --from 3");
    assert!(run.out.contains("Moves 51 to 52"), "{run}");
}
