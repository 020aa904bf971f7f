//! Makes one node valid FF[4] as it is written, and loses none of its values.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use go_core::{Move, PointSet, Size};

use super::dialects::is_fox;
use super::repairs::context::has_conflicting_setup;
use super::repairs::repeats;
use super::repairs::values::standard_points;
use super::syntax::property::{Property, push_raw, unescape};
use super::values::kind::{HEADER, Kind, MOVE, ROOT_ONLY, aside_name, by_color};
use super::values::point::{format_point, parse_point, parse_rectangle, points_within};
use super::values::result::{format_exact_result, parse_result_in_points, parse_short_result};
use super::values::rules::StatedRules;
use super::values::shape::Shape;
use crate::record::edit::setup_text;
use crate::record::node::Node;
use crate::rule_set::RuleSet;

/// A node holds one judgement of its move, and one of its position.
const JUDGEMENTS: [[&str; 4]; 2] = [["BM", "DO", "IT", "TE"], ["DM", "GB", "GW", "UC"]];
/// A point bears one shape and has one owner. As in reading, the last of each list prevails.
const RIVAL_MARKS: [&[&str]; 2] = [&["SL", "CR", "SQ", "TR", "MA"], &["TB", "TW"]];

/// Whether the node's setup needs a node of its own, before the move.
pub(super) fn mixes_setup_and_move(node: Node<'_>) -> bool {
    node.has_setup() && node.play().is_some() && !node.setup().is_empty()
}

/// Appends the wanted properties of a node, but for setup beside a move.
pub(super) fn push_conforming(node: Node<'_>, is_wanted: impl Fn(&str) -> bool, sgf: &mut String) {
    let is_mixed = mixes_setup_and_move(node);
    let is_conflicting = !is_mixed && node.has_setup() && has_conflicting_setup(node);
    if is_conflicting && is_wanted("AB") {
        sgf.push_str(&setup_text(node.setup()));
    }
    let start = sgf.len();
    let size = node.record().size();
    let mut writer = Writer { node, size, sgf, aside: String::new(), is_judged: [false; 2] };
    for property in node.properties().filter(|property| is_wanted(property.name())) {
        if !((is_mixed || is_conflicting) && Kind::of(property.name()) == Kind::Stones) {
            writer.push(property);
        }
    }
    if !writer.aside.is_empty() {
        // An earlier writing may have set values aside under the same names.
        let text = writer.sgf.split_off(start) + &writer.aside;
        sgf.push_str(&repeats::join(&text));
    }
}

struct Writer<'a> {
    node: Node<'a>,
    size: Size,
    sgf: &'a mut String,
    /// The values that their own properties cannot hold, under private names.
    aside: String,
    /// For each of the [`JUDGEMENTS`], whether one is written.
    is_judged: [bool; 2],
}

impl Writer<'_> {
    fn push(&mut self, property: Property<'_>) {
        let (name, is_root) = (property.name(), self.node.parent().is_none());
        let shape = Shape::of(name);
        let judgement = JUDGEMENTS.iter().position(|names| names.contains(&name));
        let is_misplaced = match name {
            _ if judgement.is_some_and(|sort| self.is_judged[sort]) => true,
            "PL" => self.node.play().is_some(),
            "KO" | "BM" | "DO" | "IT" | "TE" => self.node.play().is_none(),
            // Programs that see Fox's name take the komi in Fox's units.
            "AP" if is_fox(property) => true,
            _ => !is_root && (HEADER.contains(&name) || ROOT_ONLY.contains(&name)),
        };
        match shape {
            // Such a property speaks by being there.
            _ if is_misplaced && judgement.is_some() && property.raw_length() == 2 => {
                push_raw(&mut self.aside, &aside_name(name), [""])
            }
            _ if is_misplaced => self.set_aside(name, property.raw_values()),
            _ if HEADER.contains(&name) => {}
            _ if self.is_displaced(name) => self.set_aside(name, property.raw_values()),
            // Reading puts the move back, so this must stand where a second writing would put it.
            Shape::Move if self.is_off_the_board(property.raw_value()) => {
                push_raw(self.sgf, name, [""]);
                push_raw(self.sgf, &aside_name(name), property.raw_values());
            }
            Shape::Any | Shape::Move => property.push_to(self.sgf),
            Shape::Labels => self.push_labels(property),
            Shape::PointsOrNone if property.raw_values().all(|raw| raw.trim().is_empty()) => {
                push_raw(self.sgf, name, [""])
            }
            Shape::Points | Shape::PointsOrNone | Shape::Lines => self.push_list(property, shape),
            _ => {
                let raw = property.raw_value();
                let (standard, says_all) = self.standard_value(name, shape, raw);
                judgement.into_iter().for_each(|sort| self.is_judged[sort] = standard.is_some());
                push_raw(self.sgf, name, standard);
                self.set_aside(name, property.raw_values().skip(usize::from(says_all)));
            }
        }
    }

    fn is_off_the_board(&self, raw: &str) -> bool {
        parse_point(raw).is_some_and(|point| !self.size.contains(point))
    }

    /// Whether a move off the board needs this name.
    fn is_displaced(&self, name: &str) -> bool {
        let Some((color, Move::Place(point))) = self.node.play() else { return false };
        !self.size.contains(point) && name == aside_name(by_color(color, MOVE))
    }

    fn set_aside<'v>(&mut self, name: &str, values: impl Iterator<Item = &'v str>) {
        // Strict readers take one text for a property that they do not know.
        let text = repeats::join_texts(values);
        if !text.trim().is_empty() {
            push_raw(&mut self.aside, &aside_name(name), [text]);
        }
    }

    /// Of two labels on a point, the later is the one that is read.
    fn push_labels(&mut self, property: Property<'_>) {
        let mut last: BTreeMap<_, _> =
            property.raw_values().map(|raw| (raw.get(..2), raw)).collect();
        let hidden: Vec<_> =
            property.raw_values().filter(|raw| last[&raw.get(..2)] != *raw).collect();
        push_raw(
            self.sgf,
            "LB",
            property.raw_values().filter_map(|raw| last.remove(&raw.get(..2))),
        );
        self.set_aside("LB", hidden.into_iter());
    }

    /// A list names each point or line once, and no point that a rival has.
    fn push_list(&mut self, property: Property<'_>, shape: Shape) {
        let (mut listed, mut kept, mut odd) = (PointSet::new(), Vec::new(), Vec::new());
        let (name, mut lines) = (property.name(), BTreeSet::new());
        let rivals = RIVAL_MARKS
            .iter()
            .flat_map(|marks| marks.iter().skip_while(|&&mark| mark != name).skip(1));
        let taken = rivals.fold(PointSet::new(), |taken, rival| taken | &self.node.points(rival));
        for raw in property.raw_values() {
            match if shape == Shape::Lines {
                standard_line(raw, self.size)
            } else {
                standard_points(raw, self.size)
            } {
                Some(line) if shape == Shape::Lines => {
                    let mut ends: Vec<_> = raw.split(':').collect();
                    if name == "LN" {
                        ends.sort_unstable();
                    }
                    kept.extend(lines.insert(ends).then_some(line));
                }
                Some(value) => {
                    let points = parse_rectangle(&value).into_iter().flat_map(points_within);
                    let (mut free, mut is_whole) = (Vec::new(), true);
                    for point in points {
                        let is_free = listed.insert(point) && !taken.contains(point);
                        free.extend(is_free.then_some(point));
                        is_whole &= is_free;
                    }
                    match is_whole {
                        true => kept.push(value),
                        false => kept.extend(free.into_iter().map(|at| format_point(at).into())),
                    }
                }
                None => odd.push(raw),
            }
        }
        push_raw(self.sgf, name, kept);
        let hidden: Vec<_> = (listed & &taken).iter().map(format_point).collect();
        self.set_aside(name, odd.into_iter().chain(hidden.iter().map(String::as_str)));
    }

    /// The nearest value that the standard allows, and whether it says all that this one does.
    fn standard_value<'v>(
        &self,
        name: &str,
        shape: Shape,
        raw: &'v str,
    ) -> (Option<Cow<'v, str>>, bool) {
        let bare = raw.trim();
        let (standard, says_all): (Option<Cow<'v, str>>, bool) = match shape {
            Shape::Flag => (Some("".into()), false),
            Shape::Emphasis if bare.is_empty() => (Some("1".into()), true),
            Shape::Emphasis => (matches!(bare, "1" | "2").then(|| bare.into()), true),
            Shape::Number => (is_number(bare).then(|| bare.into()), true),
            Shape::Real => (standard_real(bare), true),
            Shape::Figure => (standard_figure(raw), true),
            _ if name == "RE" && parse_short_result(bare).is_none() => {
                match parse_result_in_points(&unescape(raw)) {
                    Some(outcome) => (Some(format_exact_result(outcome).into()), false),
                    None => (Some(raw.into()), true),
                }
            }
            _ if name == "RU" => match named_rules(bare) {
                Some(named) => {
                    let spellings = [named.name(), named.sgf_name()];
                    let says_all = spellings.iter().any(|own| own.eq_ignore_ascii_case(bare));
                    (Some(named.sgf_name().into()), says_all)
                }
                None => (Some(raw.into()), true),
            },
            _ if name == "DT" => match standard_date(bare) {
                Some(date) => (Some(date.into()), false),
                None => (Some(raw.into()), true),
            },
            _ => (Some(raw.into()), true),
        };
        let says_all = says_all && standard.is_some();
        (standard, says_all)
    }
}

/// The rule set that a text names, unless a remark changes it or the choices are spelt out.
fn named_rules(text: &str) -> Option<RuleSet> {
    let named: RuleSet = text.split([',', ';']).next()?.parse().ok()?;
    (StatedRules::parse(text)?.rules == named.rules()).then_some(named)
}

/// A date that starts with its year, month and day, unless it has the standard's form already.
fn standard_date(text: &str) -> Option<String> {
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
fn standard_real(text: &str) -> Option<Cow<'_, str>> {
    match text.split_once('.').unwrap_or((text, "0")) {
        (whole, fraction) if is_number(whole) && is_digits(fraction) => Some(text.into()),
        (whole, "") if is_number(whole) => Some(format!("{whole}.0").into()),
        (sign @ ("" | "+" | "-"), fraction) if text.contains('.') && is_digits(fraction) => {
            Some(format!("{sign}0.{fraction}").into())
        }
        _ => None,
    }
}

fn standard_figure(raw: &str) -> Option<Cow<'_, str>> {
    Some(match raw.split_once(':') {
        Some((flags, _)) if is_number(flags) => raw.into(),
        None if raw.trim().is_empty() => "".into(),
        None if is_number(raw) => format!("{raw}:").into(),
        _ => return None,
    })
}

fn standard_line(raw: &str, size: Size) -> Option<Cow<'_, str>> {
    let end = |letters| parse_point(letters).filter(|&point| size.contains(point));
    let (from, to) = raw.split_once(':')?;
    (end(from)? != end(to)?).then(|| raw.into())
}
