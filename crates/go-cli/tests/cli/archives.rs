//! `check` and `convert`, on files and folders.

use crate::common::Scratch;
use insta::assert_snapshot;
use serde_json::json;

#[test]
fn check_lists_every_fault_with_the_flags_that_reach_it() {
    let faulty = "(;SZ[5])\n(;SZ[5]KM[6,5];B[aa]\n(;W[bb];B[bb])\n(;W[cc](;B[dd])(;B[cc];W[zz])))";
    let scratch = Scratch::with(&[
        ("in/a.sgf", faulty),
        ("in/b.sgf", "not a record"),
        ("in/c.sgf", "(;B[aa])"),
    ]);
    assert_snapshot!(scratch.run("check in").to_string().replace('\\', "/"));

    let reached = scratch.run("show --json in/a.sgf --game 2 --branch 2:2 --branch 3:2").json();
    assert_eq!(
        (&reached["error"]["code"], &reached["error"]["move"]),
        (&json!("occupied"), &json!(3))
    );
    assert_eq!(scratch.run("check in/a.sgf --force").status, 0);
}

#[test]
fn a_large_folder_is_reported_in_the_order_of_its_names() {
    let scratch = Scratch::with(&[("in/skipped.txt", "")]);
    let names: Vec<String> =
        (0..1500).map(|number| format!("in/{}/{number:04}.sgf", number / 400)).collect();
    for (number, name) in names.iter().enumerate() {
        // One file says so much that its worker must wait for its turn.
        scratch.write(name, "(;SZ[9];B[aa])".repeat(if number == 700 { 2000 } else { 1 }));
    }
    let shown = scratch.run("show --json in").json_lines();
    let mut files: Vec<String> =
        shown.iter().map(|line| line["file"].as_str().unwrap().replace('\\', "/")).collect();
    files.dedup();
    assert_eq!((shown.len(), files), (3499, names));
    assert_eq!(
        scratch.run("check in").out,
        "Checked 3499 games in 1500 files: 0 errors, 0 warnings\n"
    );
}

#[test]
fn numbered_files_are_taken_as_people_count() {
    let names = ["p-2.sgf", "p-09.sgf", "p-10.sgf"];
    let shown = Scratch::with(&names.map(|name| (name, "(;)"))).run("show --json .").json_lines();
    let files: Vec<_> = shown.iter().map(|line| &line["file"].as_str().unwrap()[2..]).collect();
    assert_eq!(files, names);
}

#[test]
#[cfg(unix)]
fn a_dangling_link_fails_a_folder_only_if_it_is_named_as_a_record() {
    let scratch = Scratch::with(&[("in/a.sgf", "(;)")]);
    for (link, is_fault) in [("in/notes", false), ("in/.#a.sgf", false), ("in/b.sgf", true)] {
        std::os::unix::fs::symlink("gone", scratch.path(link)).unwrap();
        assert_eq!(scratch.run("check in").status != 0, is_fault, "{link}");
    }
}

#[test]
fn forfeits_at_one_handicap_are_duplicates_only_between_the_same_players() {
    let games = ["Ash", "Elm", "Ash"].map(|name| format!("(;HA[2]AB[pd][dp]PB[{name}]RE[W+F])"));
    let checked = Scratch::with(&[("a.sgf", &games.concat())]).run("check a.sgf --json");
    let lines = checked.json_lines();
    let firsts: Vec<_> = lines.iter().map(|line| &line["duplicate_of"]["game"]).collect();
    assert_eq!(json!(firsts), json!([null, null, 1]));
}

#[test]
fn check_names_duplicates_however_they_are_turned() {
    let scratch = Scratch::with(&[
        ("in/a.sgf", "(;SZ[9];B[cd];W[gg])"),
        ("in/b.sgfs", "(;SZ[9];B[cd];W[gf])\n(;SZ[9]PB[Copy];B[fc];W[cg])"),
    ]);
    assert_snapshot!(scratch.run("check in").to_string().replace('\\', "/"), @"
    Checked 3 games in 2 files: 0 errors, 1 warning (1 duplicate)
    ! in/b.sgfs: duplicate: warning: game 2 has the same moves as in/a.sgf, perhaps turned or mirrored
    exit 0
    ");
    let firsts: Vec<_> = scratch
        .run("check in --json")
        .json_lines()
        .iter()
        .map(|line| line["duplicate_of"]["game"].clone())
        .collect();
    assert_eq!(json!(firsts), json!([null, null, 1]));
}

#[test]
fn convert_turns_mirrors_recolours_and_keeps_one_line() {
    let record = "(;SZ[3:2]KM[0.5]PB[First]RE[B+R];B[aa]TR[ba](;W[cb])(;W[bb];B[ab]))";
    let scratch = Scratch::with(&[("a.sgf", record)]);
    let calls = [
        "--rotate 90",
        "--rotate 180 --mirror",
        "--swap-colors",
        "--main-line",
        "--branch 2:2 --to 2",
    ];
    assert_snapshot!(
        calls
            .map(|flags| format!("{flags}\n{}", scratch.run(&format!("convert a.sgf {flags}"))))
            .join("\n")
    );
}

#[test]
fn convert_writes_clean_sgf_illegal_moves_and_all() {
    let scratch = Scratch::with(&[]);
    scratch.write("old.sgf", b"(;SiZe[9]PB[\xba\xda]KM[650];B[aa];W[aa]");
    let converted = scratch.run("convert old.sgf --encoding gbk");
    assert_snapshot!(converted);
    assert_eq!(scratch.feed("convert -", &converted.out).to_string(), converted.out + "exit 0\n");
}

#[test]
fn convert_writes_only_the_point_beyond_the_corner_as_a_pass() {
    let converted = Scratch::with(&[]).feed("convert -", "(;SZ[9];B[jj];W[ja])");
    assert!(
        converted.out.ends_with(";B[];W[]XW[ja])\n") && converted.err.contains("off-board"),
        "{converted}"
    );
}

#[test]
fn convert_mirrors_a_folder_and_keeps_namesakes_apart() {
    let scratch = Scratch::with(&[
        ("in/a.sgf", "(;C[first])"),
        ("in/a.gib", "(;C[second])"),
        ("in/deep/b.ngf", "(;C[third])"),
    ]);
    for _ in 0..2 {
        assert_eq!(scratch.run("convert in -o in/out --overwrite").status, 0);
    }
    for (name, comment) in [("a.sgf", "first"), ("a.gib.sgf", "second"), ("deep/b.sgf", "third")] {
        assert!(scratch.read(&format!("in/out/{name}")).contains(comment));
    }
    assert_eq!(std::fs::read_dir(scratch.path("in/out")).unwrap().count(), 3);
}

#[test]
fn convert_never_loses_a_file_or_a_game() {
    let partly_readable = "(;C[good])(;SZ[99])";
    let scratch = Scratch::with(&[
        ("x/a.sgf", "(;C[x])"),
        ("y/a.sgf", "(;C[y])"),
        ("b.sgf", partly_readable),
    ]);
    assert_eq!(scratch.run("convert x/a.sgf -o y/a.sgf").status, 2);
    assert_eq!(scratch.run("convert b.sgf -o b.sgf --overwrite").status, 2);
    assert_eq!([scratch.read("y/a.sgf"), scratch.read("b.sgf")], ["(;C[y])", partly_readable]);

    assert_eq!(scratch.run("convert x y -o out --overwrite").status, 2);
    assert!(scratch.read("out/a.sgf").contains("C[x]"));
    assert_eq!(scratch.run("convert b.sgf -o c.sgf").status, 1);
    assert!(scratch.read("c.sgf").contains("C[good]"));
}

#[test]
fn check_shows_only_the_first_of_a_files_many_like_faults() {
    let scratch = Scratch::with(&[("a.sgf", &format!("(;;B[aa]{})", "(;W[aa])".repeat(30)))]);
    let checked = scratch.run("check a.sgf");
    assert_eq!((checked.status, checked.err.lines().count()), (1, 11), "{checked}");
    assert!(checked.err.contains("20 more like these") && checked.out.contains("30 errors"));
    assert_eq!(scratch.run("check a.sgf --json").json()["errors"].as_array().unwrap().len(), 30);
}
