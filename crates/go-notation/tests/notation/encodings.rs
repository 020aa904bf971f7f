use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252,
};
use go_core::Color;
use go_notation::{ReadOptions, read};

use crate::{games, open, reads, warnings};

fn encode(charset: &'static Encoding, text: &str) -> Vec<u8> {
    let (bytes, _, is_lossy) = charset.encode(text);
    assert!(!is_lossy, "{text}");
    bytes.into_owned()
}

#[test]
fn an_undeclared_character_set_is_guessed() {
    for (charset, sgf) in [
        (GBK, "(;PB[黑方]BR[九段]PW[白方])"),
        (BIG5, "(;PB[黑方]BR[九段]PW[白方])"),
        (SHIFT_JIS, "(;PB[黒番]PW[白番])"),
        (EUC_KR, "(;PB[흑]BR[9단]PW[백])"),
        (WINDOWS_1251, "(;PB[Черные]PW[Белые])"),
    ] {
        reads(encode(charset, sgf), sgf, &["1:1 guessed-encoding"]);
    }
}

#[test]
fn latin_1_is_a_guess_and_marked_unicode_is_none() {
    let sgf = "(;C[Début, à Noir])";
    reads(encode(WINDOWS_1252, sgf), sgf, &["1:1 guessed-encoding"]);
    reads(format!("\u{feff}{sgf}"), sgf, &[]);
    for text in [format!("\u{feff}{sgf}"), sgf.to_owned()] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            reads(text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>(), sgf, &[]);
        }
    }
}

#[test]
fn japanese_mail_is_not_taken_for_ascii() {
    reads(encode(ISO_2022_JP, "(;C[黒番])"), "(;C[黒番])", &[]);
    // Found by fuzzing: what we wrote ourselves is UTF-8, whatever escapes it holds.
    reads("(;CA[UTF-8]C[\x1b$B9u\x1b(B])", "(;C[\x1b$B9u\x1b(B])", &[]);
}

#[test]
fn a_second_byte_is_no_bracket_or_backslash() {
    for (charset, label, text) in
        [(GBK, "gb2312", "奭昞"), (SHIFT_JIS, "MS_KANJI", "ゾ能"), (BIG5, "big-5", "因功")]
    {
        reads(
            encode(charset, &format!("(;CA[{label}]C[{text}];B[aa])")),
            &format!("(;C[{text}];B[aa])"),
            &[],
        );
    }
}

#[test]
fn a_backslash_put_before_a_second_byte_is_removed() {
    let bytes = b"(;CA[big5]C[\xa6\\]\xa5\\\\];B[aa])";
    reads(bytes, "(;C[因功];B[aa])", &["1:1 damaged-text"]);
}

#[test]
fn a_character_cut_short_does_not_swallow_the_bracket() {
    reads(b"(;CA[gbk]PB[\xba\xda\xb7]BR[9d])", "(;PB[黑]BR[9d])", &["1:1 damaged-text"]);
    reads(b"(;PB[\xe9\xbb\x91\xe6\x96]BR[9d])", "(;PB[黑\u{fffd}]BR[9d])", &["1:7 damaged-text"]);
}

#[test]
fn a_stale_declaration_gives_way_to_the_bytes() {
    let expected = "(;C[黑棋中盘胜])";
    reads("(;CA[gb2312]C[黑棋中盘胜])", expected, &["1:1 wrong-encoding"]);
    for label in ["UTF-8", "ISO-8859-1", "UTF-16", "unheard-of"] {
        let bytes = encode(GBK, &format!("(;CA[{label}]C[黑棋中盘胜])"));
        reads(bytes, expected, &["1:1 wrong-encoding"]);
    }
}

#[test]
fn each_game_of_a_collection_may_declare_its_own() {
    let bytes = [
        encode(GBK, "(;CA[gbk]C[黑])"),
        encode(EUC_KR, "(;CA[euc-kr]C[흑])"),
        "(;CA[UTF-8]C[黒])".into(),
    ];
    let games = games(bytes.concat());
    let comments: Vec<_> =
        games.iter().flatten().map(|game| game.root().comment().unwrap()).collect();
    assert_eq!(comments, ["黑", "흑", "黒"]);
}

#[test]
fn the_caller_has_the_last_word() {
    let options = ReadOptions::new().with_encoding("EUC-KR".parse().unwrap());
    let bytes = encode(EUC_KR, "(;CA[gbk]PW[백])");
    let record = read(&bytes, &options).unwrap().next().unwrap().unwrap();
    assert_eq!(record.player_name(Color::White).unwrap(), "백");
    assert!(record.warnings().is_empty());
    assert!("klingon".parse::<go_notation::Encoding>().is_err());
}

#[test]
fn columns_count_characters_and_not_bytes() {
    assert_eq!(warnings(&open(encode(GBK, "(;CA[gbk]C[黑白]KM[x])"))), ["1:15 bad-value"]);
}

#[test]
fn a_declaration_holds_for_its_own_game_and_not_in_a_comment() {
    let names = |bytes: &[u8]| -> Vec<_> {
        let games = games(bytes).into_iter().flatten();
        games.map(|game| game.player_name(Color::Black).unwrap().into_owned()).collect()
    };
    let mixed = b"(;CA[GBK]PB[\xd4\xc6])(;PB[\xd0\xa1\xd4\xc6])(;PB[J\xe9r\xf4me])(;PB[\xc3\xa9])";
    assert_eq!(names(mixed), ["云", "小云", "Jérôme", "é"]);
    assert_eq!(names(b"(;C[Set CA[GBK\\] or CA[GBK] here]PB[J\xe9r\xf4me])"), ["Jérôme"]);
}

#[test]
fn utf_8_stays_so_when_some_of_its_bytes_became_question_marks() {
    let record = open(b"(;PB[\xe3?\x82\xe3?\x8b\xe3??]BR[4\xe6\xae\xb5])");
    assert_eq!(record.player_rank(Color::Black).as_deref(), Some("4段"));
}
