use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use go_core::Color;
use go_notation::{ReadOptions, read};

use crate::{open, reads, warnings};

fn encode(charset: &'static Encoding, text: &str) -> Vec<u8> {
    let (bytes, _, is_lossy) = charset.encode(text);
    assert!(!is_lossy, "{text}");
    bytes.into_owned()
}

#[test]
fn an_undeclared_character_set_is_guessed() {
    for (charset, sgf) in [
        (GBK, "(;C[这是一盘精彩的对局，黑棋中盘获胜。])"),
        (BIG5, "(;C[這是一盤精彩的對局，黑棋中盤獲勝。])"),
        (SHIFT_JIS, "(;C[これは黒の中押し勝ちでした。])"),
        (EUC_KR, "(;C[흑이 불계승한 바둑입니다.])"),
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
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        reads(
            format!("\u{feff}{sgf}").encode_utf16().flat_map(to_bytes).collect::<Vec<_>>(),
            sgf,
            &[],
        );
    }
}

#[test]
fn a_second_byte_is_no_bracket_or_backslash() {
    for (charset, label, text) in
        [(GBK, "gb2312", "奭昞"), (SHIFT_JIS, "MS_KANJI", "ゾ能"), (BIG5, "big5", "因功")]
    {
        reads(
            encode(charset, &format!("(;CA[{label}]C[{text}];B[aa])")),
            &format!("(;C[{text}];B[aa])"),
            &[],
        );
    }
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
fn utf_8_outranks_a_declaration_and_an_unknown_one_leads_to_a_guess() {
    let text = "C[这是一盘精彩的对局，黑棋中盘获胜。]";
    reads(format!("(;CA[gb2312]{text})"), &format!("(;{text})"), &["1:1 wrong-encoding"]);
    for label in ["UTF-16", "unheard-of"] {
        reads(
            encode(GBK, &format!("(;CA[{label}]{text})")),
            &format!("(;{text})"),
            &["1:1 guessed-encoding"],
        );
    }
}

#[test]
fn bytes_that_do_not_fit_the_declared_set_are_replaced_with_a_warning() {
    reads(
        b"(;CA[UTF-8]PB[\xe9\xbb\x91\xe6\x96]BR[9d])",
        "(;PB[黑\u{fffd}]BR[9d])",
        &["1:16 damaged-text"],
    );
}
