//! Numbers as people write them: full width, with a decimal comma, or in Chinese numerals.

use go_core::Score;

/// The ASCII form of a full-width character; any other as it is.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0).unwrap_or(character),
        '。' => '.',
        '、' => ',',
        '−' | '–' => '-',
        '\u{3000}' | '\u{a0}' => ' ',
        _ => character,
    }
}

fn chinese_digit(character: char) -> Option<usize> {
    match character {
        '〇' => Some(0),
        '两' | '兩' => Some(2),
        _ => "零一二三四五六七八九".chars().position(|digit| digit == character),
    }
}

fn is_numeral(character: char) -> bool {
    character.is_ascii_digit() || character == '十' || chinese_digit(character).is_some()
}

/// A whole number in digits, or one under a hundred in Chinese numerals.
pub(crate) fn whole_number(text: &str) -> Option<usize> {
    let digit = |text: &str| text.parse().ok().and_then(chinese_digit);
    match text.split_once('十') {
        Some((tens, units)) => {
            let tens = if tens.is_empty() { 1 } else { digit(tens)? };
            Some(10 * tens + if units.is_empty() { 0 } else { digit(units)? })
        }
        None if text.bytes().all(|byte| byte.is_ascii_digit()) => text.parse().ok(),
        None => digit(text),
    }
}

/// The one amount that a phrase names, in points: `6,5`, `6 1/2`, `五目半`, `3又3/4子`.
///
/// Words around it are ignored, but a second number makes the phrase ambiguous.
pub(crate) fn points_in(phrase: &str) -> Option<Score> {
    let phrase: String = phrase.chars().map(narrow).collect();
    let start = phrase.find(|first| is_numeral(first) || "半반½¼¾".contains(first))?;
    let start = if &phrase[..start] == "." { 0 } else { start };
    let (amount, rest) = match leading_fraction(&phrase[start..]) {
        Some(fraction) => fraction,
        None => {
            let (whole, rest) = leading_decimal(&phrase[start..])?;
            let joint = |between| " 又目子点點집호".contains(between);
            let (part, rest) =
                leading_fraction(rest.trim_start_matches(joint)).unwrap_or((Score::ZERO, rest));
            (whole + part, rest)
        }
    };
    if rest.contains(is_numeral) {
        return None;
    }
    // A Chinese count compares one side with half the board, so a stone is worth two points.
    let amount = if phrase[start..].contains('子') { amount + amount } else { amount };
    Some(if phrase[..start].trim() == "-" { -amount } else { amount })
}

/// A count in stones, unlike one in points, ends in a quarter or three quarters.
pub(crate) fn has_odd_quarter(amount: Score) -> bool {
    amount.hundredths() % 50 == 25
}

fn leading_decimal(text: &str) -> Option<(Score, &str)> {
    let rest = text.trim_start_matches(|next| is_numeral(next) || matches!(next, '.' | ','));
    let number = text[..text.len() - rest.len()].trim_end_matches(['.', ',']);
    let amount = whole_number(number).map(Score::from_count);
    Some((amount.or_else(|| number.replace(',', ".").parse().ok())?, rest))
}

fn leading_fraction(text: &str) -> Option<(Score, &str)> {
    const QUARTERS: [(i64, &[&str]); 3] = [
        (1, &["1/4", "¼", "四分之一"]),
        (2, &["1/2", "½", "半", "반", "二分之一"]),
        (3, &["3/4", "¾", "四分之三"]),
    ];
    QUARTERS.iter().find_map(|&(quarters, spellings)| {
        let rest = spellings.iter().find_map(|spelling| text.strip_prefix(spelling))?;
        Some((Score::from_hundredths(25 * quarters), rest))
    })
}
