//! What is written is valid FF[4], and means on rereading what it meant before.

use go_core::{Color, Outcome, Point, Score, Size, WinBy};
use go_notation::Record;

use crate::{body, open};

#[track_caller]
fn writes(nodes: &str, expected: &str) {
    assert_eq!(body(&open(format!("(;{nodes})"))), format!("(;{expected})"));
}

#[test]
fn a_value_in_the_wrong_form_is_respelled_or_set_aside() {
    writes("TM[ 60 ]V[.5]HO[]FG[257]RU[Classic]", "TM[60]V[0.5]HO[1]FG[257:]RU[Japanese]");
    writes(
        "TM[1h]N[a][b]XN[c]AR[aa:aa][aa:bb]SL[zz]DD[]",
        "N[a]XN[c][b]AR[aa:bb]DD[]XTM[1h]XAR[aa:aa]XSL[zz]",
    );
    writes(";B[aa]OB[x]DO[1]AP[late]TR[aa:bb][aa]", ";B[aa]DO[]TR[aa:bb]XOB[x]XDO[1]XAP[late]");
}

#[test]
fn setup_and_a_move_never_share_a_node() {
    writes("(;C[x]B[aa]AB[cc])(;W[bb])", "(;AB[cc];C[x]B[aa])(;W[bb])");
    // Lines break in the same places when it is written again.
    writes(&";B[aa]AE[aa]".repeat(20), &";AE[aa];B[aa]".repeat(20));
}

#[test]
fn a_move_takes_its_own_properties_out_of_the_root() {
    writes("BL[9]B[dd]TE[1]KO[]C[x];W[ee]", "C[x];B[dd]BL[9]TE[1]KO[];W[ee]");
}

#[test]
fn a_move_off_the_board_is_a_pass_to_others_and_still_illegal_here() {
    writes("SZ[9];B[ss]N[a][b]", "SZ[9];B[]XB[ss]N[a]XN[b]");
    writes("SZ[9];B[ss]", "SZ[9];B[]XB[ss]");
    assert_eq!(open("(;SZ[9];B[]XB[ss])").to_game().unwrap_err().code(), "off-board");
}

#[test]
fn any_margin_reads_back() {
    for hundredths in [2, 25, 50, 700, 775] {
        let result = Outcome::Win(Color::White, WinBy::Points(Score::from_hundredths(hundredths)));
        let mut record = open("(;AP[foxwq])");
        record.root_mut().replace_result(Some(result));
        assert_eq!(open(record.to_sgf()).info().result(), Some(result));
    }
}

#[test]
fn a_new_record_gains_no_handicap_stones() {
    let mut record = Record::new(Size::STANDARD);
    record.root_mut().set_property("HA", ["2"]).unwrap();
    record.root_mut().add_move(Color::White, Point::new(9, 9).unwrap()).unwrap();
    assert_eq!(open(record.to_sgf()).to_game(), record.to_game());
}

#[test]
fn a_line_has_one_node_of_game_information() {
    writes("PB[a];B[aa]PW[b];W[bb]PB[c]RE[B+R]", "PB[a]PW[b]RE[B+R];B[aa];W[bb]XPB[c]");
    writes("PB[a];B[aa](;W[bb]KM[1])(;W[cc]KM[2])", ";B[aa](;PB[a]KM[1]W[bb])(;PB[a]KM[2]W[cc])");
    writes("PB[a](;W[bb])(;W[cc]GN[Or so])", "PB[a](;W[bb])(;W[cc]XGN[Or so])");
}

#[test]
fn a_point_is_listed_and_marked_once() {
    writes("AB[aa:bb][bb:cb]", "AB[aa:bb][cb]");
    writes("SQ[aa][bb]TR[aa]TB[cc]TW[cc]", "SQ[bb]TR[aa]TW[cc]XSQ[aa]XTB[cc]");
    writes("LB[aa:x][aa:y]LN[aa:bb][bb:aa]", "LB[aa:y]LN[aa:bb]XLB[aa:x]");
}

#[test]
fn a_move_and_a_position_are_judged_once() {
    writes(";B[aa]TE[1]BM[2]GB[1]GW[1]", ";B[aa]TE[1]GB[1]XBM[2]XGW[1]");
    writes(";C[No move]DO[]", ";C[No move]XDO[]");
}

#[test]
fn a_clock_does_not_stand_beside_setup() {
    writes(";AB[aa]BL[9]", ";AB[aa];BL[9]");
}

#[test]
fn information_is_written_as_other_programs_read_it() {
    writes("RU[中国规则]DT[2020/1/2]", "RU[Chinese]DT[2020-01-02]XRU[中国规则]XDT[2020/1/2]");
    writes("RU[Chinese:ko=simple]DT[2020-01-02,03]", "RU[Chinese:ko=simple]DT[2020-01-02,03]");
    writes("AP[foxwq]KM[375]", "KM[7.5]XAP[foxwq]");
}

#[test]
fn several_points_in_one_move_before_any_other_are_setup() {
    writes(";B[aa][bb]AW[cc];W[dd]", ";AB[aa][bb]AW[cc];W[dd]");
}
