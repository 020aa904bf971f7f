use go_core::{Color, Size};
use go_notation::RuleSet;

use crate::{open, reads, refusal};

#[test]
fn komi_is_rewritten_in_points() {
    for written in ["650", "325", "3.25", "6,5", "６．５", "黑贴六目半"] {
        reads(format!("(;KM[{written}])"), "(;KM[6.5])", &["1:3 komi"]);
    }
    reads("(;KM[6.500000])", "(;KM[6.500000])", &[]);
}

#[test]
fn a_komi_of_50_is_half_a_point_only_from_fox() {
    reads("(;KM[50]AP[foxwq])", "(;KM[0.5]AP[foxwq])", &["1:3 komi"]);
    reads("(;KM[50]AP[other])", "(;KM[50]AP[other])", &[]);
}

#[test]
fn a_komi_of_0_from_fox_is_unstated_in_an_even_game() {
    let found = ["1:11 repeated-property", "1:20 unstated-komi"];
    reads("(;AP[GNU] AP[foxwq]KM[0];B[pd];W[dd])", "(;AP[GNU][foxwq];B[pd];W[dd])", &found);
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
    reads("(;KM[7.5]KO[6.5]TE[1])", "(;KM[7.5]KO[6.5]TE[1])", &[]);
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
    assert_eq!((open(sgf).rules(), open(sgf).result()), (None, None));
}

#[test]
fn information_is_the_first_on_the_main_line() {
    let record =
        open("(;PW[];SZ[9]PW[White]WR[3d]HA[2]AB[aa][bb](;RU[NZ]DT[2020]EV[Cup]PW[x])(;PB[x]))");
    assert_eq!(record.size(), Size::square(9).unwrap());
    assert_eq!((record.rules(), record.handicap()), (Some(RuleSet::NewZealand), Some(2)));
    let texts = [
        record.player_name(Color::White),
        record.player_rank(Color::White),
        record.date(),
        record.event(),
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
