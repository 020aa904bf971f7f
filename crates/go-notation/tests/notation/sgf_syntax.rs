use go_core::Color;
use go_notation::{ReadErrorKind, ReadOptions, WarningKind, read};

use crate::{body, games, open, reads, refusal, warnings};

#[test]
fn well_formed_sgf_is_kept_as_it_is() {
    for sgf in [
        "(;)",
        "(;SZ[7:12]AB[aa:cc][gl]PL[W];W[dd](;B[];W[ee]TB[]TW[aa])(;AE[aa]LB[aa:x:y]))",
        r"(;C[a \] b \\ (;B[aa\]) [];B[aa]MULTIGOGM[1][\:][[]N[[];;W[bb])",
        "(;SZ[52];B[ZZ];W[tt])",
    ] {
        reads(sgf, sgf, &[]);
    }
}

#[test]
fn white_space_may_stand_between_any_two_parts() {
    reads(
        " ( ; AB\n[aa] \t[bb]\r\n( ; B [cc] ) ( ; B [dd] ) ) ",
        "(;AB[aa][bb](;B[cc])(;B[dd]))",
        &[],
    );
}

#[test]
fn a_variation_with_no_sibling_is_just_the_line() {
    reads("(;(;B[aa](;W[bb](;B[cc]))))", "(;;B[aa];W[bb];B[cc])", &[]);
}

#[test]
fn text_loses_its_escapes_and_a_name_its_line_ends() {
    let record = open("(;PB[ Bl\\\r\nack\r\n\\[2k\\] ]C[one\\\\\r\ntwo\rthree\\:])");
    assert_eq!(record.player_name(Color::Black).unwrap(), "Black [2k]");
    assert_eq!(record.root().comment().unwrap(), "one\\\ntwo\nthree:");
}

#[test]
fn small_letters_in_names_are_dropped_with_one_warning() {
    reads("(;SiZe[9]AddBlack[aa];White[bb])", "(;SZ[9]AB[aa];W[bb])", &["1:3 property-name"]);
}

#[test]
fn a_name_without_capitals_or_with_digits_is_kept_in_capitals() {
    reads(
        "(;pb[Black]sz[9];b[aa]LZ2[x])",
        "(;SZ[9]PB[Black];B[aa]LZTWO[x])",
        &["1:3 property-name"],
    );
}

#[test]
fn a_property_keeps_its_place_through_other_repairs_of_its_node() {
    let found = ["1:3 property-name", "1:10 stray-text", "1:11 komi", "1:20 unknown-rules"];
    reads("(;SiZe[9]?KoMi[650]RUles[x])", "(;SZ[9]KM[6.5]RU[x])", &found);
}

#[test]
fn a_missing_semicolon_is_supplied() {
    let found = ["1:2 missing-semicolon", "1:8 missing-semicolon"];
    reads("(SZ[9](B[aa])(;B[bb]))", "(;SZ[9](;B[aa])(;B[bb]))", &found);
}

#[test]
fn text_around_and_between_nodes_is_skipped() {
    let mail = "Re: (our game) (;-)\n(;C[hi]\n---\n;B[aa] ok ;W[bb]C[bye])\nSent from [home] (2)";
    let found = ["1:1 stray-text", "3:1 stray-text", "4:8 stray-text", "5:1 stray-text"];
    reads(mail, "(;C[hi];B[aa];W[bb]C[bye])", &found);
}

#[test]
fn a_remark_in_parentheses_does_not_end_the_game() {
    let found = ["1:11 stray-text", "1:15 unbalanced-parenthesis"];
    reads("(;;B[aa] (nice);W[bb])", "(;;B[aa];W[bb])", &found);
}

#[test]
fn a_bracket_with_no_backslash_stays_in_its_text() {
    for (text, column) in [("Black [2k]", 15), ("a] b", 7), ("(x[1]) y", 10), ("[1]; [2] b[3]", 8)]
    {
        let record = open(format!("(;GC[{text}]KM[7];B[aa])"));
        assert_eq!(record.root().property("GC").unwrap().value(), text);
        assert_eq!(warnings(&record), [format!("1:{column} unbalanced-bracket")]);
        assert_eq!((record.komi(), record.moves().count()), ("7".parse().ok(), 1));
    }
}

#[test]
fn a_move_without_its_bracket_is_closed() {
    reads("(;;B[aa;W[bb])", "(;;B[aa];W[bb])", &["1:8 unbalanced-bracket"]);
}

#[test]
fn missing_and_surplus_parentheses_lose_no_move() {
    reads("(;;B[aa]\n", "(;;B[aa])", &["1:9 unbalanced-parenthesis"]);
    reads("(;;B[aa])))", "(;;B[aa])", &["1:10 unbalanced-parenthesis"]);
    reads("(;;B[aa]);W[bb])", "(;;B[aa];W[bb])", &["1:9 unbalanced-parenthesis"]);
    reads(";SZ[9];B[aa]", "(;SZ[9];B[aa])", &["1:1 unbalanced-parenthesis"]);
}

#[test]
fn a_cut_file_keeps_every_whole_value() {
    reads("(;;B[aa];W[b", "(;;B[aa];)", &["1:10 cut-short", "1:13 unbalanced-parenthesis"]);
    reads("(;AB[aa][b", "(;AB[aa])", &["1:9 cut-short", "1:11 unbalanced-parenthesis"]);
}

#[test]
fn an_unclosed_game_does_not_swallow_the_next() {
    let games = games("(;GM[1];B[aa]\n(;GM[1];B[bb]\n(;GM[1];B[cc])");
    let bodies: Vec<_> = games.iter().flatten().map(body).collect();
    assert_eq!(bodies, ["(;;B[aa])", "(;;B[bb])", "(;;B[cc])"]);
}

#[test]
fn repeated_properties_are_joined_or_the_first_is_kept() {
    reads("(;AB[aa]C[x]AB[bb])", "(;AB[aa][bb]C[x])", &["1:13 repeated-property"]);
    reads("(;;C[one]B[aa]C[two])", "(;;C[one\ntwo]B[aa])", &["1:15 repeated-property"]);
    reads("(;C[one][two])", "(;C[one\ntwo])", &["1:3 repeated-property"]);
    reads("(;PB[]PB[one]PB[two])", "(;PB[one])", &["1:7 repeated-property"]);
    reads("(;;B[aa]B[aa])", "(;;B[aa])", &["1:9 repeated-property"]);
}

#[test]
fn each_move_gets_a_node_of_its_own() {
    reads("(;B[aa]SZ[9];W[bb])", "(;SZ[9];B[aa];W[bb])", &["1:3 misplaced-move"]);
    reads("(;;B[aa]W[bb]C[x])", "(;;B[aa];W[bb]C[x])", &["1:9 misplaced-move"]);
}

#[test]
fn moves_after_a_variation_carry_the_line_on() {
    reads("(;(;B[aa]);B[bb])", "(;(;B[bb])(;B[aa]))", &["1:12 misplaced-variation"]);
    reads("(;(;B[aa]);C[end])", "(;(;B[aa])(;C[end]))", &["1:12 misplaced-variation"]);
}

#[test]
fn a_reference_diagram_is_a_variation_from_the_first_move() {
    let sgf = "(;;B[aa](RN[1]PT[2];B[aa];W[cc]);W[bb])";
    reads(sgf, "(;(;B[aa];W[bb])(;RN[1]PT[2];B[aa];W[cc]))", &["1:10 reference-diagram"]);
}

#[test]
fn passes_have_three_spellings() {
    reads("(;;B[tt];W[ ];B[pass])", "(;;B[];W[];B[])", &["1:10 odd-value", "1:15 odd-value"]);
}

#[test]
fn odd_points_are_respelled() {
    let found = ["1:4 odd-value", "1:10 odd-value", "1:17 odd-value"];
    reads("(;;B[PD];W[Q16];B[a\nb])", "(;;B[pd];W[pd];B[ab])", &found);
    reads(
        "(;SZ[3]AB[cb:aa]AW[ac:zz])",
        "(;SZ[3]AB[aa:cb]AW[ac:cc])",
        &["1:8 odd-value", "1:17 odd-value"],
    );
    reads("(;PL[2])", "(;PL[W])", &["1:3 odd-value"]);
}

#[test]
fn values_that_cannot_be_read_are_left_out() {
    for property in ["AB[]", "AW[zz]", "PL[X]", "LB[aa]", "KM[]", "HA[7.5]", "B[?]", "TR[a]"] {
        reads(format!("(;;N[x]{property})"), "(;;N[x])", &["1:8 bad-value"]);
    }
}

#[test]
fn old_marks_become_modern_ones() {
    let found = ["1:3 property-name", "1:12 property-name"];
    reads("(;L[aa][bb]M[cc]MA[dd])", "(;LB[aa:A][bb:B]MA[cc][dd])", &found);
}

#[test]
fn a_faulty_game_does_not_lose_the_others() {
    let games = games("(;B[aa])\n(;SZ[big])\n(;GM[3])\n(;;B[bb] x)");
    let codes: Vec<_> =
        games.iter().map(|game| game.as_ref().err().map(|error| error.code())).collect();
    assert_eq!(codes, [None, Some("bad-size"), Some("not-go"), None]);
    assert_eq!(games[2].as_ref().unwrap_err().location().unwrap().to_string(), "3:3");
    assert_eq!(warnings(games[3].as_ref().unwrap()), ["4:10 stray-text"]);
}

#[test]
fn what_is_no_record_is_refused() {
    assert_eq!(refusal(" \n"), "unknown-format: the input is empty");
    for text in [
        "for (;;) { go(a[1]); }",
        "404: Not Found",
        "It is a game...\n...\nof Go",
        "/*\n *\n *\n */ x = 1",
    ] {
        assert!(refusal(text).starts_with("unknown-format"), "{text}");
    }
}

#[test]
fn strict_reading_refuses_the_first_repair() {
    let strict = ReadOptions::new().with_strict(true);
    let mut games = read(b"(;;B[aa])\n(;KM[6,5]x)", &strict).unwrap();
    assert!(games.next().unwrap().is_ok());
    let error = games.next().unwrap().unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::Strict(WarningKind::Komi));
    assert_eq!(error.location().unwrap().to_string(), "2:3");
}

#[test]
fn a_move_is_placed_by_line_and_character_whatever_the_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let padding = format!("黑{end}").repeat(300);
        let games = games(format!("(;){end}(;C[{padding}白];C[é]B[aa]{end};White[bb])"));
        let record = games[1].as_ref().unwrap();
        let places: Vec<_> =
            record.nodes().map(|node| node.location().unwrap().to_string()).collect();
        assert_eq!(places, ["2:3", "302:8", "303:2"]);
    }
}
