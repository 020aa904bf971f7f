use go_core::{Color, Outcome, Score, WinBy};

use crate::text::{has_odd_quarter, narrow, points_in};

const BLACK: &[&str] = &["black", "黑", "黒", "흑"];
const WHITE: &[&str] = &["white", "白", "백"];
const WINS: &[&str] = &["win", "won", "胜", "勝", "승"];
/// The player named first is the loser.
const LOSES: &[&str] = &[
    "lose", "lost", "resigns", "resigned", "forfeits", "负", "負", "败", "敗", "认输", "投了", "패",
];
const RESIGNATION: &[&str] =
    &["resign", "中盘", "中盤", "中押", "不計", "不计", "认输", "投了", "불계"];
const TIME: &[&str] = &["time", "超时", "超時", "时间", "時間", "시간"];
const FORFEIT: &[&str] =
    &["forfeit", "default", "illegal", "反則", "犯规", "不戦", "弃权", "반칙", "기권"];
const MOVES: &[&str] = &["move", "手"];
const KOMI: &[&str] = &["贴", "貼", "コミ"];
const DRAW: &[&str] = &["0", "draw", "jigo", "tie", "和", "和棋", "持碁", "ジゴ", "무승부", "빅"];
const VOID: &[&str] = &["void", "no result", "无胜负", "無勝負"];

/// A result in the short form of `RE`: `W+6.5`, `B+R`, `B+T`, `B+F`, `B+`, `0` or `Void`.
pub fn format_result(outcome: Outcome) -> String {
    let Outcome::Win(winner, by) = outcome else {
        return if outcome == Outcome::Draw { "0" } else { "Void" }.to_owned();
    };
    let winner = if winner == Color::Black { 'B' } else { 'W' };
    match by {
        WinBy::Points(lead) => format!("{winner}+{lead}"),
        WinBy::Resignation => format!("{winner}+R"),
        WinBy::Time => format!("{winner}+T"),
        WinBy::Forfeit => format!("{winner}+F"),
        _ => format!("{winner}+"),
    }
}

/// Reads a result in the short form, or in English, Chinese, Japanese or Korean words.
///
/// A margin in quarters is Chinese stones, worth two points each, unless it has three decimal
/// places (`B+7.750`). `None` if the result is unknown
/// (`?`) or names no winner.
///
/// ```
/// use go_notation::sgf::{format_result, parse_result};
///
/// for spelling in ["W+R", "w+resign", "White wins by resignation", "白中盘胜", "백 불계승"] {
///     assert_eq!(parse_result(spelling).map(format_result).as_deref(), Some("W+R"));
/// }
/// assert_eq!(parse_result("?"), None);
/// ```
pub fn parse_result(text: &str) -> Option<Outcome> {
    let outcome = parse_result_in_points(text)?;
    Some(if is_exact(text) { outcome } else { double_stones(outcome) })
}

/// Whether a margin has a third decimal place, which says that it is in points and no code.
pub(crate) fn is_exact(text: &str) -> bool {
    let fraction = text.rsplit_once('.').map_or("", |(_, fraction)| fraction);
    fraction.len() == 3 && fraction.bytes().all(|digit| digit.is_ascii_digit())
}

/// A spelling that reads back exactly, whoever the record says wrote it.
pub(crate) fn format_exact_result(outcome: Outcome) -> String {
    let plain = format_result(outcome);
    if outcome.margin().is_some_and(|margin| margin.hundredths() % 10 != 0) {
        plain + "0"
    } else {
        plain
    }
}

/// The outcome with its margin in points, if that looks like one in stones.
fn double_stones(outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Win(winner, WinBy::Points(stones)) if has_odd_quarter(stones) => {
            Outcome::Win(winner, WinBy::Points(stones + stones))
        }
        _ => outcome,
    }
}

/// As [`parse_result`], but a bare number is taken as it stands.
pub(crate) fn parse_result_in_points(text: &str) -> Option<Outcome> {
    parse_short_result(text).or_else(|| parse_phrase(text))
}

/// Reads only the forms that the standard allows.
pub(crate) fn parse_short_result(text: &str) -> Option<Outcome> {
    let (winner, how) = match text.split_once('+') {
        Some(("B", how)) => (Color::Black, how),
        Some(("W", how)) => (Color::White, how),
        None if matches!(text, "0" | "Draw") => return Some(Outcome::Draw),
        _ => return (text == "Void").then_some(Outcome::Void),
    };
    let by = match how {
        "" => WinBy::Unspecified,
        "R" | "Resign" => WinBy::Resignation,
        "T" | "Time" => WinBy::Time,
        "F" | "Forfeit" => WinBy::Forfeit,
        _ => WinBy::Points(how.parse().ok().filter(|&lead| lead >= Score::ZERO)?),
    };
    Some(Outcome::Win(winner, by))
}

/// What comes before a remark: `B+R (stops at move 120)`, `W+2.5; 250 moves`.
fn without_remark(text: &str) -> &str {
    let ends = ["(", "[", "{", ";", ", ", " - "].iter().filter_map(|opening| text.find(opening));
    text[..ends.min().unwrap_or(text.len())].trim_end()
}

fn parse_phrase(text: &str) -> Option<Outcome> {
    let text: String = text.trim().chars().map(narrow).collect();
    let text = text.to_lowercase();
    if DRAW.contains(&text.as_str()) {
        return Some(Outcome::Draw);
    }
    if VOID.contains(&text.as_str()) {
        return Some(Outcome::Void);
    }
    let Some((winner, how)) = short_form(&text).or_else(|| sentence(&text)) else {
        let first = without_remark(&text);
        return (first.len() < text.len()).then(|| parse_result_in_points(first)).flatten();
    };
    // The first word of the short form decides, whatever a remark goes on to say.
    let how = Some(without_remark(how))
        .filter(|first| !first.is_empty() || how.is_empty())
        .unwrap_or(how);
    let word = how.split(|between: char| !between.is_alphabetic()).next().unwrap_or_default();
    let margin = how.split_whitespace().next().and_then(|first| first.parse::<Score>().ok());
    let means = |letter: &str, words| {
        word == letter || (margin.is_none() && first_of(how, words).is_some())
    };
    let by = if means("r", RESIGNATION) || word == "res" {
        WinBy::Resignation
    } else if means("t", TIME) {
        WinBy::Time
    } else if means("f", FORFEIT) {
        WinBy::Forfeit
    } else {
        // A move's number is no margin.
        let named = points_in(how).filter(|_| margin.is_some() || first_of(how, MOVES).is_none());
        let lead = named.or(margin).filter(|&lead| lead >= Score::ZERO);
        lead.map_or(WinBy::Unspecified, WinBy::Points)
    };
    Some(Outcome::Win(winner, by))
}

fn short_form(text: &str) -> Option<(Color, &str)> {
    let (name, how) = text.split_once('+').unwrap_or((text, ""));
    let is = |letter, names: &[&str]| name.trim() == letter || names.contains(&name.trim());
    let winner = is("b", BLACK).then_some(Color::Black).or(is("w", WHITE).then_some(Color::White));
    Some((winner?, how.trim()))
}

fn sentence(text: &str) -> Option<(Color, &str)> {
    let named = [(BLACK, Color::Black), (WHITE, Color::White)];
    let (start, subject) =
        named.iter().filter_map(|&(names, color)| Some((first_of(text, names)?, color))).min()?;
    let rest = &text[start..];
    let verbs = [(WINS, subject), (LOSES, subject.opponent())];
    let verb = verbs.iter().filter_map(|&(verbs, winner)| Some((first_of(rest, verbs)?, winner)));
    // Japanese results often leave the verb out: 白中押し, 黒3目半.
    let is_margin = first_of(rest, &["中押", "目"]).is_some() && first_of(text, KOMI).is_none();
    let implied = is_margin.then_some(subject);
    Some((verb.min().map(|(_, winner)| winner).or(implied)?, rest))
}

fn first_of(text: &str, words: &[&str]) -> Option<usize> {
    words.iter().filter_map(|word| text.find(word)).min()
}
