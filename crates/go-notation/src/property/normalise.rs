//! The standard form of a value. Reading asks it of the typed properties, and writing of all.

use go_core::{Move, Point, Size};

use super::table::Shape;
use super::view::unescape;
use crate::coordinates::{
    from_letters, has_old_pass, move_letters, parse_move, parse_rectangle, to_letters,
};
use crate::text::{narrow, whole_number};
use crate::values::{
    RuleSet, StatedRules, format_exact_result, format_komi, parse_komi, parse_result_in_points,
    parse_short_result,
};

pub(crate) enum Form {
    Standard,
    /// Spelt so, it says the same.
    Respelt(String),
    /// The nearest that the standard allows, which may say less.
    Reworded(String),
    /// There is none, for this reason.
    Invalid(&'static str),
}

#[inline]
pub(crate) fn normalise(shape: Shape, raw: &str, size: Size) -> Form {
    let bare = raw.trim();
    let respelt = |standard: &str| {
        if standard == raw { Form::Standard } else { Form::Respelt(standard.into()) }
    };
    let or_invalid = |standard: Option<String>, reason| {
        standard.map_or(Form::Invalid(reason), |it| respelt(&it))
    };
    match shape {
        Shape::Move | Shape::Points | Shape::PointsOrNone if is_on_board(raw, size) => {
            Form::Standard
        }
        Shape::Move => or_invalid(play(raw, size).map(move_letters), "it is not a move"),
        Shape::PointsOrNone if raw.is_empty() => Form::Standard,
        Shape::Points | Shape::PointsOrNone => {
            points(raw, size).map_or_else(Form::Invalid, |it| respelt(&it))
        }
        Shape::Labels => match raw.split_once(':') {
            Some((place, _)) if is_on_board(place, size) => Form::Standard,
            Some((place, label)) => points(place, size)
                .map_or_else(Form::Invalid, |place| respelt(&format!("{place}:{label}"))),
            None => Form::Invalid("it is not a point and a label"),
        },
        Shape::Lines => match raw.split_once(':') {
            Some((from, to)) if from != to && is_on_board(from, size) && is_on_board(to, size) => {
                Form::Standard
            }
            _ => Form::Invalid("it is not a line"),
        },
        Shape::Color => match bare.to_ascii_lowercase().as_str() {
            "b" | "black" | "1" => respelt("B"),
            "w" | "white" | "2" => respelt("W"),
            _ => Form::Invalid("it is not a colour"),
        },
        Shape::Flag if !raw.is_empty() => Form::Reworded(String::new()),
        Shape::Emphasis if bare.is_empty() => respelt("1"),
        Shape::Emphasis if matches!(bare, "1" | "2") => respelt(bare),
        Shape::Number if is_number(bare) => respelt(bare),
        Shape::Emphasis | Shape::Number => Form::Invalid("it is not a number"),
        Shape::Real => or_invalid(real(bare), "it is not a number"),
        Shape::Figure => or_invalid(figure(raw), "it is not a figure"),
        Shape::Komi => match parse_komi(raw) {
            Some(komi) if bare.parse() == Ok(komi) => Form::Standard,
            komi => or_invalid(komi.map(format_komi), "it is not a komi"),
        },
        Shape::Handicap => match handicap(raw).filter(|&stones| stones < size.area()) {
            Some(stones) if raw.parse() == Ok(stones) && raw.starts_with('+') => Form::Standard,
            stones => {
                or_invalid(stones.map(|stones| stones.to_string()), "it is not a number of stones")
            }
        },
        Shape::Result if parse_short_result(bare).is_none() => {
            let outcome = parse_result_in_points(&unescape(raw));
            outcome.map(format_exact_result).map_or(Form::Standard, Form::Reworded)
        }
        Shape::Rules => named_rules(bare).map_or(Form::Standard, |named| {
            match [named.name(), named.sgf_name()].iter().any(|own| own.eq_ignore_ascii_case(bare))
            {
                true => respelt(named.sgf_name()),
                false => Form::Reworded(named.sgf_name().into()),
            }
        }),
        Shape::Date => date(bare).map_or(Form::Standard, Form::Reworded),
        Shape::Flag | Shape::Result | Shape::Comment | Shape::Text | Shape::Any => Form::Standard,
    }
}

fn is_on_board(raw: &str, size: Size) -> bool {
    from_letters(raw).is_some_and(|point| size.contains(point))
}

/// Mail wraps lines anywhere, and capitals cannot be meant where the board has no use for them.
fn tidy_letters(raw: &str, size: Size) -> String {
    let mut letters: String = raw.split_whitespace().collect();
    let is_small_board = size.width().max(size.height()) <= 26;
    if is_small_board && !letters.contains(|letter: char| letter.is_ascii_lowercase()) {
        letters.make_ascii_lowercase();
    }
    letters
}

fn play(raw: &str, size: Size) -> Option<Move> {
    let letters = tidy_letters(raw, size);
    // Some programs write a pass as the line before `a`, or the one after `z`.
    let is_beyond = letters.len() == 2 && letters.bytes().all(|mark| mark.is_ascii_punctuation());
    if letters.is_empty() || is_beyond || (letters == "tt" && has_old_pass(size)) {
        return Some(Move::Pass);
    }
    from_letters(&letters).map(Move::Place).or_else(|| parse_move(&letters, size).ok())
}

/// A point or rectangle, as far as it is on the board.
fn points(raw: &str, size: Size) -> Result<String, &'static str> {
    let (first, last) = parse_rectangle(&tidy_letters(raw, size)).ok_or("it is not a point")?;
    let clipped =
        Point::new(last.column().min(size.width() - 1), last.row().min(size.height() - 1));
    match clipped.ok().filter(|_| size.contains(first)).ok_or("it is off the board")? {
        last if last == first => Ok(to_letters(first)),
        last => Ok(format!("{}:{}", to_letters(first), to_letters(last))),
    }
}

fn handicap(raw: &str) -> Option<usize> {
    let bare = raw.trim().trim_start_matches('+').trim_end_matches('子');
    whole_number(bare.chars().map(narrow).collect::<String>().trim_end_matches(".0"))
}

/// The rule set that a text names, unless a remark changes it or the choices are spelt out.
fn named_rules(text: &str) -> Option<RuleSet> {
    let named: RuleSet = text.split([',', ';']).next()?.parse().ok()?;
    (StatedRules::parse(text)?.rules == named.rules()).then_some(named)
}

/// A date that starts with its year, month and day, unless it has the standard's form already.
fn date(text: &str) -> Option<String> {
    if text.split(['-', ',']).all(|part| is_digits(part) && matches!(part.len(), 2 | 4)) {
        return None;
    }
    let mut parts = text.split(|between: char| !between.is_ascii_digit());
    let mut next = || parts.find(|part| !part.is_empty())?.parse::<u32>().ok();
    let (year, month, day) = match next()? {
        joined @ 10_000_000.. => (joined / 10_000, joined / 100 % 100, joined % 100),
        year => (year, next()?, next()?),
    };
    let is_date = matches!((year, month, day), (1000..=9999, 1..=12, 1..=31));
    (is_date && text.starts_with(&year.to_string())).then(|| format!("{year}-{month:02}-{day:02}"))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}

fn is_number(text: &str) -> bool {
    is_digits(text.strip_prefix(['+', '-']).unwrap_or(text))
}

/// Both sides of the decimal point need a digit.
fn real(text: &str) -> Option<String> {
    match text.split_once('.').unwrap_or((text, "0")) {
        (whole, fraction) if is_number(whole) && is_digits(fraction) => Some(text.into()),
        (whole, "") if is_number(whole) => Some(format!("{whole}.0")),
        (sign @ ("" | "+" | "-"), fraction) if text.contains('.') && is_digits(fraction) => {
            Some(format!("{sign}0.{fraction}"))
        }
        _ => None,
    }
}

fn figure(raw: &str) -> Option<String> {
    match raw.split_once(':') {
        Some((flags, _)) => is_number(flags).then(|| raw.into()),
        None if raw.trim().is_empty() => Some(String::new()),
        None => is_number(raw).then(|| format!("{raw}:")),
    }
}
