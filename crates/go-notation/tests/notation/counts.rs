use go_core::{Color, Move, PointSet};
use go_notation::sgf::{parse_point, parse_result};

use crate::{body, edit, node_with, open};

fn territory(black: &str, white: &str) -> [PointSet; 2] {
    [black, white].map(|points| points.split(' ').filter_map(parse_point).collect())
}

#[test]
fn a_count_follows_the_players_marks_and_passes_and_is_written_once() {
    let mut record = open("(;;B[aa];W[];B[]TB[cc]C[Thanks])");
    for _ in 0..2 {
        edit(&mut record, "B[aa]").add_count([], &territory("bb", "dd")).unwrap();
        assert_eq!(body(&record), "(;;B[aa];W[];B[]TB[cc]C[Thanks];TB[bb]TW[dd])");
    }
    assert_eq!(record.main_line().last().unwrap().marked_territory(), Some(territory("bb", "dd")));
}

#[test]
fn a_count_in_mid_game_is_a_variation_and_a_refused_one_changes_nothing() {
    let mut record = open("(;SZ[3];B[aa];W[bb])");
    let moves = [(Color::White, Move::Pass)];
    assert!(edit(&mut record, "B[aa]").add_count(moves, &territory("ss", "")).is_err());
    edit(&mut record, "B[aa]").add_count(moves, &territory("cc", "")).unwrap();
    assert_eq!(body(&record), "(;SZ[3];B[aa](;W[bb])(;W[]TB[cc]))");
}

#[test]
fn a_replaced_result_is_kept_unless_it_says_the_same() {
    let replaced = |sgf: &str, result: &str| {
        let mut record = open(sgf);
        let old = record.root_mut().replace_result(parse_result(result));
        (body(&record), old.is_some())
    };
    assert_eq!(replaced("(;RE[B+Resign])", "B+R"), ("(;RE[B+Resign])".into(), false));
    assert_eq!(replaced("(;RE[?])", "B+R"), ("(;RE[B+R])".into(), false));
    assert_eq!(replaced("(;GC[x]RE[B+R])", "?"), ("(;GC[x\nEarlier result: B+R])".into(), true));
    assert_eq!(
        replaced("(;RE[put off])", "0"),
        ("(;RE[0]GC[Earlier result: put off])".into(), true)
    );
}

#[test]
fn the_result_of_one_branch_leaves_the_others_alone() {
    let mut record = open("(;;B[aa](;W[bb]PB[pine])(;W[cc]PB[reed]RE[B+R];B[dd]))");
    assert!(node_with(&record, "B[dd]").ends_game());
    edit(&mut record, "B[dd]").replace_result(parse_result("W+1.5"));
    record.root_mut().replace_result(parse_result("B+T"));
    let expected =
        "(;;B[aa](;W[bb]PB[pine]RE[B+T])(;W[cc]PB[reed]RE[W+1.5]GC[Earlier result: B+R];B[dd]))";
    assert_eq!(body(&record), expected);
}
