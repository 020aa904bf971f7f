//! The words of comments and results that turning a board, or swapping its colours, makes false.

use go_core::{Point, Size};

use crate::coordinates::{format_point, parse_point};

/// The properties that speak of the board.
pub(crate) const PROSE: [&str; 3] = ["C", "GC", "N"];

const COLORS: [[&str; 2]; 10] = [
    ["Black", "White"],
    ["black", "white"],
    ["BLACK", "WHITE"],
    ["B+", "W+"],
    ["b+", "w+"],
    ["Schwarz", "Weiß"],
    ["Schwarz", "Weiss"],
    ["Noir", "Blanc"],
    ["흑", "백"],
    ["黑", "白"],
];
/// In a result, a letter alone is no label.
const INITIALS: [[&str; 2]; 2] = [["B", "W"], ["b", "w"]];
/// Common words that only hold the character of a colour.
const LOOKALIKES: [&str; 6] = ["明白", "面白", "空白", "白白", "坦白", "白熱"];

/// The text with each colour's name changed for the other's, but within the players' `names`.
pub(crate) fn with_colors_swapped(text: &str, names: &[&str], is_result: bool) -> String {
    let is_japanese = text.contains(|letter| matches!(letter, '黒' | 'ぁ'..='ヶ'));
    let pairs = is_japanese.then_some(&["黒", "白"]).into_iter().chain(&COLORS);
    let pairs = pairs.chain(INITIALS.iter().filter(|_| is_result));
    // A player may be called just Black.
    let names = names.iter().filter(|name| !COLORS.as_flattened().contains(name));
    let kept = names.chain(&LOOKALIKES).map(|&word| (word, word));
    let words: Vec<_> =
        kept.chain(pairs.flat_map(|&[black, white]| [(black, white), (white, black)])).collect();
    replaced(text, |rest| {
        let stands = |word: &str| {
            let goes_on = |after: &str| word.ends_with(is_latin) && after.starts_with(is_latin);
            rest.strip_prefix(word).is_some_and(|after| !goes_on(after))
        };
        let (old, new) = words.iter().find(|(old, _)| !old.is_empty() && stands(old))?;
        Some((old.len(), (*new).to_owned()))
    })
}

/// The text with each name of a point, such as `Q16`, changed for that of its image.
pub(crate) fn with_points_mapped(
    text: &str,
    (size, new_size): (Size, Size),
    map: impl Fn(Point) -> Point,
) -> String {
    // Beside `W2`, `B1` is a move's number.
    let is_whites_move = |word: &str| {
        word.strip_prefix('W').is_some_and(|number| number.parse::<u16>().is_ok())
            && parse_point(word, size).is_err()
    };
    let numbers_moves = text.split(|between| !is_latin(between)).any(is_whites_move);
    replaced(text, |rest| {
        let word = rest.split(|between| !is_latin(between)).next()?;
        let point = parse_point(word, size).ok();
        let point = point.filter(|_| !(numbers_moves && word.starts_with('B')))?;
        let name = format_point(map(point), new_size);
        let is_small = word.starts_with(char::is_lowercase);
        Some((word.len(), if is_small { name.to_lowercase() } else { name }))
    })
}

const fn is_latin(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, 'À'..='ÿ')
}

/// Asks `replace`, wherever a word may start outside a link, how many bytes give way to what.
fn replaced(text: &str, replace: impl Fn(&str) -> Option<(usize, String)>) -> String {
    let is_hangul = |letter| matches!(letter, '가'..='힣');
    let (mut new, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let is_within = |is_letter: fn(char) -> bool| is_letter(first) && new.ends_with(is_letter);
        let found = if is_within(is_latin) || is_within(is_hangul) { None } else { replace(rest) };
        let length = match &found {
            Some((length, _)) => *length,
            None if rest.starts_with("://") => rest.find(char::is_whitespace).unwrap_or(rest.len()),
            None => first.len_utf8(),
        };
        new += found.as_ref().map_or(&rest[..length], |(_, word)| word);
        rest = &rest[length..];
    }
    new
}
