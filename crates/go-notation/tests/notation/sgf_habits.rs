use go_core::{Color, Size};
use go_notation::RuleSet;
use go_notation::sgf::format_result;

use crate::{body, open, reads, refusal};

#[test]
fn komi_is_rewritten_in_points() {
    for written in ["650", "325", "3.25", "6,5", "６．５", "黑贴六目半"] {
        reads(format!("(;KM[{written}])"), "(;KM[6.5])", &["1:3 komi"]);
    }
    reads("(;KM[6.500000])", "(;KM[6.500000])", &[]);
}

#[test]
fn a_komi_of_50_is_half_a_point_only_from_fox() {
    reads("(;KM[50]AP[foxwq])", "(;KM[0.5]XAP[foxwq])", &["1:3 komi"]);
    reads("(;KM[50]AP[other])", "(;KM[50]AP[other])", &[]);
}

#[test]
fn a_komi_of_0_from_fox_is_unstated_in_an_even_game() {
    let found = ["1:11 repeated-property", "1:20 unstated-komi"];
    reads("(;AP[GNU] AP[foxwq]KM[0];B[pd];W[dd])", "(;AP[GNU]XAP[foxwq];B[pd];W[dd])", &found);
    for handicap in ["HA[2]", ";AB[pd][dp]", ";B[pd];B[dp]", ";B[pd];W[];B[dp]"] {
        let record = open(format!("(;AP[foxwq]KM[0]{handicap})"));
        assert_eq!(record.komi(), "0".parse().ok(), "{handicap}");
    }
}

#[test]
fn misplaced_information_goes_to_its_standard_place() {
    let found = ["1:3 property-name", "1:10 property-name", "1:24 komi"];
    reads("(;TE[Cup]RD[2020-01-02]KO[黒6目半])", "(;KM[6.5]EV[Cup]DT[2020-01-02])", &found);
    reads("(;GM[5.5]KM[7])", "(;KM[7])", &["1:3 odd-value"]);
    reads("(;GM[5.5])", "(;KM[5.5])", &["1:3 komi"]);
    reads("(;KM[7.5]KO[6.5]TE[1])", "(;KM[7.5]XKO[6.5]XTE[1])", &[]);
}

#[test]
fn a_handicap_without_stones_goes_on_the_fixed_points() {
    reads("(;HA[3];W[qq])", "(;HA[3]AB[dd][pd][dp];W[qq])", &["1:3 handicap-without-stones"]);
    reads("(;SZ[5]HA[2];W[aa])", "(;SZ[5]HA[2];W[aa])", &["1:8 handicap-without-stones"]);
}

#[test]
fn a_handicap_given_as_moves_or_late_setup_gets_no_more_stones() {
    for sgf in ["(;HA[2];B[aa];B[bb];W[cc])", "(;HA[2];AB[aa][bb];W[cc])", "(;HA[2];W[];B[aa])"] {
        reads(sgf, sgf, &[]);
    }
}

#[test]
fn a_margin_in_stones_is_doubled_unless_the_komi_explains_it() {
    reads("(;RE[W+0.25])", "(;RE[W+0.5])", &["1:3 margin-in-stones"]);
    reads("(;KM[6.25]RE[W+0.25])", "(;KM[6.25]RE[W+0.25])", &[]);
}

#[test]
fn unknown_rules_and_results_are_kept_as_text() {
    let sgf = "(;RU[House]RE[adjourned])";
    reads(sgf, sgf, &["1:3 unknown-rules", "1:12 unknown-result"]);
    assert_eq!((open(sgf).info().rule_set(), open(sgf).info().result()), (None, None));
}

#[test]
fn information_is_the_first_on_the_main_line() {
    let record =
        open("(;PW[];SZ[9]PW[White]WR[3d]HA[2]AB[aa][bb](;RU[NZ]DT[2020]EV[Cup]PW[x])(;PB[x]))");
    assert_eq!(record.size(), Size::square(9).unwrap());
    assert_eq!(
        (record.info().rule_set(), record.info().handicap()),
        (Some(RuleSet::NewZealand), Some(2))
    );
    let texts = [
        record.player_name(Color::White),
        record.info().player_rank(Color::White),
        record.info().date(),
        record.info().event(),
    ];
    assert_eq!(texts.map(Option::unwrap), ["White", "3d", "2020", "Cup"]);
    assert_eq!(record.player_name(Color::Black), None);
}

#[test]
fn a_size_is_read_in_its_spellings_or_refused() {
    for (written, size) in
        [("", "19x19"), (" 9 ", "9x9"), ("13x13", "13x13"), ("１９路", "19x19"), ("1:52", "1x52")]
    {
        assert_eq!(open(format!("(;SZ[{written}])")).size().to_string(), size);
    }
    assert_eq!(refusal("(;SZ[0])"), "1:3 bad-size: there is no 0x0 board: sides run from 1 to 52");
    assert_eq!(refusal("(;SZ[-9])"), r#"1:3 bad-size: "-9" is not a board size"#);
}

#[test]
fn fox_is_known_by_its_clock_where_it_gives_no_name() {
    let komi = |items: &str| open(format!("(;AP[GNU Go:3.8]KM[0]{items};B[pd];W[dd])")).komi();
    assert_eq!([komi("TC[3]TT[30]HA[0]"), komi("TC[3]TT[30]HA[1]RE[B+2.5]")], [None, None]);
    assert_eq!([komi(""), komi("TC[3]TT[30]HA[1]")], ["0".parse().ok(); 2]);
}

#[test]
fn codes_and_remarks_are_no_margins() {
    reads("(;AP[foxwq]RE[W+0.03])", "(;RE[W+R]XRE[W+0.03]XAP[foxwq])", &["1:12 odd-value"]);
    for (written, meant) in [
        ("B+0.0", "B+"),
        ("B+R (stops at move 120)", "B+R"),
        ("W+T at move 31", "W+T"),
        ("W+2.5 (time 3:10)", "W+2.5"),
        ("B+3.5 after 250 moves", "B+3.5"),
        ("B+ (move 120)", "B+"),
        ("Black wins at move 120", "B+"),
        ("Void (triple ko)", "Void"),
    ] {
        assert_eq!(
            open(format!("(;RE[{written}])")).info().result().map(format_result).as_deref(),
            Some(meant),
            "{written}"
        );
    }
    assert_eq!(
        open("(;RU[GOE]RE[B+0])").info().result().map(format_result).as_deref(),
        Some("B+0")
    );
}

#[test]
fn numbers_may_have_a_sign_and_a_large_komi_a_fraction() {
    reads("(;GM[+1]SZ[+9]HA[+1]KM[360.5])", "(;SZ[9]HA[+1]KM[360.5])", &[]);
}

#[test]
fn supplied_handicap_stones_stand_where_the_moves_allow() {
    let found = ["1:3 handicap-without-stones"];
    reads("(;HA[3];W[dd])", "(;HA[3]AB[pd][dp][pp];W[dd])", &found);
    reads("(;HA[2];W[pd])", "(;HA[2];W[pd])", &found);
    let sides = |date| body(&open(format!("(;HA[6]AP[foxwq]DT[{date}];W[aa])"))).contains("[jd]");
    assert_eq!([sides(2014), sides(2020)], [true, false]);
}

#[test]
fn old_properties_keep_their_old_meaning() {
    reads(
        "(;AB[aa];B[bb]M[aa][bb][cc])",
        "(;AB[aa];B[bb]MA[cc]TR[aa][bb])",
        &["1:15 property-name"],
    );
    reads("(;FF[3]VW[cc][aa])", "(;VW[aa:cc])", &["1:8 odd-value"]);
    reads("(;FF[4]VW[aa][cc])", "(;VW[aa][cc])", &[]);
}

#[test]
fn what_contradicts_the_standard_gets_a_warning() {
    reads("(;AB[aa:ab]AW[ab])", "(;AB[aa]AW[ab])", &["1:12 conflicting-setup"]);
    reads("(;;SZ[9])", "(;SZ[9];XSZ[9])", &["1:4 misplaced-property"]);
    reads("(;;B[``];W[{{])", "(;;B[];W[])", &["1:4 odd-value", "1:10 odd-value"]);
    reads("(\x0B;\x0BAB\x0B[aa]\x0B[bb]\x0B)\x0B", "(;AB[aa][bb])", &[]);
}

#[test]
fn a_warning_says_whether_something_was_lost() {
    let loses = |sgf: &str| open(sgf).warnings()[0].is_loss();
    assert_eq!(["(;KM[6]KM[7])", "(;PL[X])", "(;C[a", "x(;C[a])"].map(loses), [true; 4]);
    assert_eq!(["(;KM[6]KM[6])", "(;KM[])", "(;C[a]C[b])", "(;KM[650])"].map(loses), [false; 4]);
}
