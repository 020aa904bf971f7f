//! Coordinates, komi, results and the names of rules.

use go_core::{Point, Size};
use go_notation::{RuleSet, gtp, sgf};

#[test]
fn columns_skip_i_and_go_on_past_z() {
    let labels = [0, 7, 8, 24, 25, 33, 49, 50, 51].map(|column| {
        let size = Size::new(52, 1).unwrap();
        gtp::format_point(size.point(column, 0).unwrap(), size).replace('1', "")
    });
    assert_eq!(labels, ["A", "H", "J", "Z", "AA", "AJ", "AZ", "BA", "BB"]);
}

#[test]
fn every_point_of_the_largest_board_has_one_name_in_each_style() {
    let size = Size::square(Size::MAX_SIDE).unwrap();
    for point in size.points() {
        let name = gtp::format_point(point, size);
        assert_eq!(gtp::parse_point(&name.to_lowercase(), size), Ok(point));
        assert_eq!(sgf::parse_point(&sgf::format_point(point)), Some(point));
    }
}

#[test]
fn a_point_below_the_board_is_named_as_in_sgf() {
    assert_eq!(gtp::format_point(Point::new(9, 9).unwrap(), Size::square(9).unwrap()), "[jj]");
}

#[test]
fn a_mistyped_point_gets_a_hint() {
    let size = Size::new(9, 13).unwrap();
    let hints = ["i3", "K1", "A0", "A14", "4D", "é1"]
        .map(|text| gtp::parse_move(text, size).unwrap_err().to_string());
    insta::assert_snapshot!(hints.join("\n"), @r#"
    i3 is not a point: there is no column I, so J follows H
    K1 is off the 9x13 board, which runs from A1 to J13
    A0 is off the 9x13 board, which runs from A1 to J13
    A14 is off the 9x13 board, which runs from A1 to J13
    "4D" is not a point: write a column letter and a row number, such as D4
    "é1" is not a point: write a column letter and a row number, such as D4
    "#);
}

#[test]
fn komi_is_read_as_points() {
    for (points, spellings) in [
        (
            Some("5.5"),
            &["5.50", "5。5", "550", "275", "2.75", "5 1/2", "5½", "五目半", "5호반", "2¾子"][..],
        ),
        (Some("7"), &["7", "350", "700", "komi 7 points"]),
        (Some("0.5"), &[".5", "半目", "0,5"]),
        (Some("-6.5"), &["-6.5", "−6,5", "-650"]),
        (Some("50"), &["50"]),
        (Some("2.75"), &["+2.75"]),
        (None, &["", "none", "5.5 or 6.5", "6.5.1"]),
    ] {
        for spelling in spellings {
            let komi = sgf::parse_komi(spelling).map(|komi| komi.to_string());
            assert_eq!(komi.as_deref(), points, "{spelling}");
        }
    }
}

#[test]
fn results_are_read_in_four_languages() {
    for (short, spellings) in [
        (
            Some("B+R"),
            &["B+R", "B+Resign", "White resigns", "黑中盘胜", "257手完, 黒中押し勝ち", "흑 불계승"]
                [..],
        ),
        (
            Some("W+3.5"),
            &[
                "W+3.50",
                "w + 3,5",
                "White wins by 3.5",
                "白3目半勝ち",
                "白胜1又3/4子",
                "W+1.75",
                "200수 백 3집반승",
            ],
        ),
        (Some("W+T"), &["W+Time", "Black lost on time", "白棋超时胜!", "黑超时负"]),
        (Some("B+F"), &["B+Forfeit", "흑 반칙승"]),
        (Some("B+"), &["B+", "B", "Black won"]),
        (Some("0"), &["0", "Draw", "jigo", "和棋"]),
        (Some("Void"), &["Void", "無勝負"]),
        (None, &["", "?", "Black to play", "黑贴6.5目"]),
    ] {
        for spelling in spellings {
            let result = sgf::parse_result(spelling).map(sgf::format_result);
            assert_eq!(result.as_deref(), short, "{spelling}");
        }
    }
}

#[test]
fn rule_sets_answer_to_their_names_and_nicknames() {
    for &rules in RuleSet::ALL {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
    let named = ["JPN", "Chinese rules", "AGA (Area)", "New_Zealand", "GOE", "Tromp/Taylor", "ko"];
    let names = named.map(|name| name.parse::<RuleSet>().unwrap().name());
    assert_eq!(
        names,
        ["japanese", "chinese", "aga", "new-zealand", "ing", "tromp-taylor", "korean"]
    );
    assert!(
        "chess".parse::<RuleSet>().unwrap_err().to_string().contains("tromp-taylor, stone-scoring")
    );
}
