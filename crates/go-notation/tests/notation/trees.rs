//! Reshaping, cutting and merging trees, and the marks and values of their nodes.

use go_core::{Color, Size};
use go_notation::{EditError, Markup, Record, Replay, ReplayOptions, sgf};

use crate::{body, edit, node_with, open};

const TREE: &str = "(;(;B[aa])(;B[bb](;W[cc])(;W[dd]))(;B[ee]))";

#[test]
fn nodes_are_inserted_spliced_and_reordered_in_their_place() {
    let mut record = open(TREE);
    edit(&mut record, "B[bb]").insert_before().unwrap().set_comment("x");
    assert_eq!(body(&record), "(;(;B[aa])(;C[x];B[bb](;W[cc])(;W[dd]))(;B[ee]))");
    edit(&mut record, "B[bb]").splice_out().unwrap();
    edit(&mut record, "C[x]").splice_out().unwrap();
    edit(&mut record, "B[aa]").reorder(2);
    edit(&mut record, "W[cc]").reorder(9);
    assert_eq!(body(&record), "(;(;W[dd])(;B[aa])(;B[ee])(;W[cc]))");
    assert_eq!(record.root_mut().splice_out(), Err(EditError::Root));
}

#[test]
fn a_cursor_finds_its_way_through_inserted_nodes() {
    let mut record = open(TREE);
    let inserted = edit(&mut record, "B[bb]").insert_before().unwrap();
    inserted
        .insert_before()
        .unwrap()
        .set_move(Color::White, sgf::parse_point("ff").unwrap())
        .unwrap();
    let mut replay = Replay::new(&record, &ReplayOptions::new());
    for from in record.nodes() {
        for to in record.nodes() {
            replay.go_to(from).and_then(|()| replay.go_to(to)).unwrap();
            assert_eq!(
                (replay.node(), replay.game()),
                (to, &to.to_game(&ReplayOptions::new()).unwrap())
            );
        }
    }
}

#[test]
fn a_line_becomes_the_main_one() {
    let mut record = open(TREE);
    edit(&mut record, "W[dd]").make_main_line();
    assert_eq!(body(&record), "(;(;B[bb](;W[dd])(;W[cc]))(;B[aa])(;B[ee]))");
}

#[test]
fn a_graft_copies_a_subtree_of_the_same_size() {
    let (mut record, source) = (open("(;;W[ss])"), open(TREE));
    record.end_mut().graft(node_with(&source, "B[bb]")).unwrap().set_comment("x");
    assert_eq!(body(&record), "(;;W[ss];B[bb]C[x](;W[cc])(;W[dd]))");
    assert!(matches!(
        record.root_mut().graft(open("(;SZ[9])").root()),
        Err(EditError::Size { .. })
    ));
}

#[test]
fn a_kept_line_has_its_games_information_and_only_its_own_result() {
    let record = open("(;;B[aa](;W[bb];KM[1]RE[B+R])(;W[cc])(;W[dd]KM[2]RE[W+R]))");
    let kept = |branch: &str| {
        body(&record.line(&[branch.parse().unwrap()]).unwrap().up_to_move(2).to_record())
    };
    assert_eq!(kept("2:1"), "(;KM[1]RE[B+R];B[aa];W[bb])");
    assert_eq!(kept("2:2"), "(;KM[1];B[aa];W[cc])");
    assert_eq!(kept("2:3"), "(;;B[aa];W[dd]KM[2]RE[W+R])");
}

#[test]
fn merged_games_share_their_moves_however_turned_and_keep_their_information() {
    let mut tree = open("(;SZ[9]PB[a]KM[1];B[cc]C[one];W[gd])");
    let ends = [
        "PB[b];B[gg]C[two];W[fc];B[ee]",
        "PB[c];;B[cg];W[ee]",
        "PB[d]AB[ee];W[aa]",
        "AB[ee];W[ii]",
    ]
    .map(|game| tree.merge(&open(format!("(;SZ[9]{game})"))).unwrap());
    let expected = "(;SZ[9](;B[cc]C[one\ntwo](;W[gd](;PB[a]KM[1])(;B[ee];PB[b]))(;W[ee];PB[c]))(;AB[ee];W[aa];PB[d]))";
    assert_eq!(body(&tree).replace("\n(", "("), expected);
    let names = ends
        .map(|end| tree.node(end).unwrap().info().player_name(Color::Black).unwrap().into_owned());
    assert_eq!(names[..3], ["b", "c", "d"]);
    assert!(tree.merge(&Record::new(Size::STANDARD)).is_err());
}

#[test]
fn marking_a_point_keeps_a_shape_under_a_label() {
    let mut record = open("(;TR[aa]LB[aa:A])");
    record.root_mut().set_mark(sgf::parse_point("bb").unwrap(), Some(Markup::Circle)).unwrap();
    assert_eq!(body(&record), "(;CR[bb]TR[aa]LB[aa:A])");
    record.root_mut().set_mark(sgf::parse_point("aa").unwrap(), None).unwrap();
    assert_eq!(body(&record), "(;CR[bb])");
}

#[test]
fn a_copied_value_keeps_its_two_parts() {
    let source = open(r"(;AP[a\:b:1.0]XY[a:b\:c])");
    let mut copy = Record::new(Size::STANDARD);
    copy.root_mut().set_property("AP", source.root().property("AP").unwrap().values()).unwrap();
    let pairs = source.root().property("XY").unwrap().pairs();
    copy.root_mut().set_pairs("XY", pairs.map(|(first, second)| (first, second.unwrap()))).unwrap();
    assert_eq!(body(&copy), body(&source));
}
