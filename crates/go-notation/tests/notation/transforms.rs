use go_core::Symmetry;

use crate::{body, open};

#[test]
fn turning_moves_every_point_that_a_record_names() {
    let record =
        open("(;SZ[3:2]AB[aa:ba]VW[]DD[aa];B[cb]LB[aa:ab:c]AR[aa:ba]SL[ba]TW[ca]C[aa];W[])");
    let turned = record.transformed(Symmetry::Rotate90);
    assert_eq!(
        body(&turned),
        "(;SZ[2:3]AB[ba:bb]VW[]DD[ba];B[ac]LB[ba:ab:c]AR[ba:bb]SL[bb]TW[bc]C[aa];W[])"
    );
    for symmetry in Symmetry::ALL {
        let image = record.transformed(symmetry);
        assert_eq!(
            *image.to_game().unwrap().board(),
            record.to_game().unwrap().board().transformed(symmetry)
        );
        assert_eq!(image.transformed(symmetry.inverse()).to_sgf(), record.to_sgf());
    }
}

#[test]
fn a_move_off_the_board_stays_off_it() {
    let turned = open("(;SZ[3:2];B[ac])").transformed(Symmetry::Rotate90);
    assert_eq!(turned.to_game().unwrap_err().code(), "off-board");
}

#[test]
fn swapping_exchanges_all_that_has_a_colour() {
    let sgf =
        "(;KM[6.5]PB[a]WR[1d]BT[t]RE[W+Time]AB[aa]AW[bb]PL[B];B[cc]BL[9]OB[1]GB[1]V[2.5]TW[dd])";
    let swapped = open(sgf).colors_swapped();
    let expected =
        "(;KM[-6.5]PW[a]BR[1d]WT[t]RE[B+Time]AW[aa]AB[bb]PL[W];W[cc]WL[9]OW[1]GW[1]V[-2.5]TB[dd])";
    assert_eq!(body(&swapped), expected);
    assert_eq!(body(&swapped.colors_swapped()), sgf);
}

#[test]
fn swapping_writes_out_what_was_assumed() {
    let swapped = |sgf| body(&open(sgf).colors_swapped());
    assert_eq!(swapped("(;AB[aa]AW[bb])"), "(;AW[aa]AB[bb]PL[W])");
    assert_eq!(swapped("(;RE[B+2.5];B[aa])"), "(;RE[W+2.5]KM[-6.5];W[aa])");
}

#[test]
fn a_swapped_handicap_pays_for_itself_in_the_komi() {
    let swapped = open("(;RU[Chinese]KM[0.5]HA[2]AB[aa][bb];W[cc])").colors_swapped();
    assert_eq!(body(&swapped), "(;RU[Chinese]KM[-2.5]AW[aa][bb]XWHANDICAP[2];B[cc])");
    assert_eq!(body(&swapped.colors_swapped()), "(;RU[Chinese]KM[0.5]AB[aa][bb]HA[2];W[cc])");
}

#[test]
fn comments_follow_the_points_and_the_colours() {
    let record = open("(;SZ[9]PB[Jack Black]C[Black G7 or b2, says Jack Black: http://a.b/G7])");
    let changed = record.transformed(Symmetry::Rotate90).colors_swapped();
    let comment = "White G3 or b8, says Jack Black: http://a.b/G7";
    assert_eq!(changed.root().comment().as_deref(), Some(comment));
}

#[test]
fn values_that_were_set_aside_follow_too() {
    let record = open("(;SZ[3];B[aa]XBL[12:30]XSQ[aa])");
    let changed = record.transformed(Symmetry::Rotate180).colors_swapped();
    assert!(body(&changed).ends_with(";W[cc]XWL[12:30]XSQ[cc])"), "{}", body(&changed));
}

#[test]
fn a_swapped_result_in_words_names_the_other_winner() {
    for (result, expected) in [
        ("White resigns", "RE[W+R]XRE[Black resigns]"),
        ("白中盘胜", "RE[B+R]XRE[黑中盘胜]"),
        ("Schwarz gewinnt", "RE[Weiß gewinnt]"),
        ("Zwart wint", "RE[Zwart wint (before the colours were swapped)]"),
    ] {
        let record = open(format!("(;KM[0]RE[{result}];B[aa])"));
        for record in [open(record.to_sgf()), record] {
            let swapped = record.colors_swapped();
            assert!(body(&swapped).contains(expected), "{}", body(&swapped));
            assert_eq!(body(&swapped.colors_swapped()), body(&record).replace("KM[0]", "KM[0.0]"));
        }
    }
}

#[test]
fn a_swapped_ing_tie_is_won_by_the_same_player() {
    let swapped = |sgf| body(&open(sgf).colors_swapped());
    assert_eq!(swapped("(;RU[GOE]KM[8]RE[B+0];B[aa])"), "(;RU[GOE]KM[-7.5]RE[W+0.5];W[aa])");
    assert_eq!(swapped("(;RU[GOE]KM[8];B[aa])"), "(;RU[GOE]KM[-7.5];W[aa])");
    assert_eq!(swapped("(;RU[GOE]KM[8]RE[B+2];B[aa])"), "(;RU[GOE]KM[-8.0]RE[W+2];W[aa])");
}
