//! Makes one node valid FF[4] as it is written, and loses none of its values.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use go_core::{Move, PointSet};

use super::dialects::is_fox;
use crate::coordinates::{by_color, parse_rectangle, points_within, to_letters};
use crate::property::{
    Entry, Form, Kind, MOVE, Property, Role, SETUP, Shape, aside_name, is_for_root, is_stones,
    join_texts, node_text, normalise,
};
use crate::record::{Node, setup_entries};

/// A node holds one judgement of its move, and one of its position.
const JUDGEMENTS: [[&str; 4]; 2] = [["BM", "DO", "IT", "TE"], ["DM", "GB", "GW", "UC"]];
/// A point bears one shape and has one owner. As in reading, the last of each list prevails.
const RIVAL_MARKS: [&[&str]; 2] = [&["SL", "CR", "SQ", "TR", "MA"], &["TB", "TW"]];

/// Whether the node's setup needs a node of its own, before the move.
pub(super) fn mixes_setup_and_move(node: Node<'_>) -> bool {
    node.has_setup() && node.play().is_some() && !node.setup().is_empty()
}

/// The wanted properties of a node, but for setup beside a move.
pub(super) fn conforming(node: Node<'_>, is_wanted: impl Fn(&str) -> bool) -> String {
    let is_mixed = mixes_setup_and_move(node);
    let listed = || SETUP.iter().map(|(name, _)| node.points(name).len()).sum::<usize>();
    let is_conflicting = !is_mixed && node.has_setup() && listed() > node.setup().len();
    let mut writer = Writer { node, kept: Vec::new(), aside: Vec::new(), is_judged: [false; 2] };
    if is_conflicting && is_wanted("AB") {
        writer.kept.extend(setup_entries(node.setup()));
    }
    for property in node.properties().filter(|property| is_wanted(property.name())) {
        if !((is_mixed || is_conflicting) && is_stones(property.name())) {
            writer.add(property);
        }
    }
    // An earlier writing may have set values aside under the same names.
    node_text(writer.kept.into_iter().chain(writer.aside))
}

struct Writer<'a> {
    node: Node<'a>,
    kept: Vec<Entry<'a>>,
    /// The values that their own properties cannot hold, under private names.
    aside: Vec<Entry<'a>>,
    /// For each of the [`JUDGEMENTS`], whether one is written.
    is_judged: [bool; 2],
}

impl<'a> Writer<'a> {
    fn add(&mut self, property: Property<'a>) {
        let (name, raw, size) = (property.name(), property.raw_value(), self.node.record().size());
        let (Kind { role, shape }, play) = (Kind::of(name), self.node.play());
        let stray =
            play.filter(|(_, play)| matches!(*play, Move::Place(point) if !size.contains(point)));
        let judgement = JUDGEMENTS.iter().position(|names| names.contains(&name));
        let is_misplaced = match name {
            _ if judgement.is_some_and(|sort| self.is_judged[sort]) => true,
            "PL" => play.is_some(),
            "KO" | "BM" | "DO" | "IT" | "TE" => play.is_none(),
            // Programs that see Fox's name take the komi in Fox's units.
            "AP" if is_fox(property) => true,
            "XB" | "XW" => stray.is_some_and(|(color, _)| name.ends_with(by_color(color, MOVE))),
            _ => self.node.parent().is_some() && is_for_root(name),
        };
        match shape {
            // Such a property speaks by being there.
            _ if is_misplaced && judgement.is_some() && property.raw_length() == 2 => {
                self.aside.push(Entry::new(aside_name(name), [""]))
            }
            _ if is_misplaced => self.set_aside(name, property.raw_values()),
            _ if role == Role::Header => {}
            // Reading puts the move back, so this must stand where a second writing would put it.
            Shape::Move if stray.is_some() => {
                self.kept.extend([Entry::new(name, [""]), Entry::new(aside_name(name), [raw])])
            }
            Shape::Any | Shape::Move => self.kept.push(property.into()),
            Shape::Labels => self.add_labels(property),
            Shape::PointsOrNone if property.raw_values().all(|raw| raw.trim().is_empty()) => {
                self.kept.push(Entry::new(name, [""]))
            }
            Shape::Points | Shape::PointsOrNone | Shape::Lines => self.add_list(property, shape),
            _ => {
                // A komi that reads back as it stands may still lack a digit beside its point.
                let shape = if shape == Shape::Komi { Shape::Real } else { shape };
                let (standard, says_all) = match normalise(shape, raw, size) {
                    Form::Standard => (Some(Cow::from(raw)), true),
                    Form::Respelt(new) => (Some(new.into()), true),
                    Form::Reworded(new) => (Some(new.into()), false),
                    Form::Invalid(_) => (None, false),
                };
                judgement.into_iter().for_each(|sort| self.is_judged[sort] = standard.is_some());
                self.kept.push(Entry::new(name, standard));
                self.set_aside(name, property.raw_values().skip(usize::from(says_all)));
            }
        }
    }

    fn set_aside<'v>(&mut self, name: &str, values: impl Iterator<Item = &'v str>) {
        // Strict readers take one text for a property that they do not know.
        let text = Some(join_texts(values)).filter(|text| !text.trim().is_empty());
        self.aside.extend(text.map(|text| Entry::new(aside_name(name), [text])));
    }

    /// Of two labels on a point, the later is the one that is read.
    fn add_labels(&mut self, property: Property<'a>) {
        let labels = || property.raw_values();
        let mut last: BTreeMap<_, _> = labels().map(|raw| (raw.get(..2), raw)).collect();
        self.set_aside("LB", labels().filter(|raw| last[&raw.get(..2)] != *raw));
        self.kept.push(Entry::new("LB", labels().filter_map(|raw| last.remove(&raw.get(..2)))));
    }

    /// A list names each point or line once, and no point that a rival has.
    fn add_list(&mut self, property: Property<'a>, shape: Shape) {
        let (mut listed, mut kept, mut odd) = (PointSet::new(), Vec::new(), Vec::new());
        let (name, mut lines) = (property.name(), BTreeSet::new());
        let rivals = RIVAL_MARKS
            .iter()
            .flat_map(|marks| marks.iter().skip_while(|&&mark| mark != name).skip(1));
        let taken = rivals.fold(PointSet::new(), |taken, rival| taken | &self.node.points(rival));
        for raw in property.raw_values() {
            let value = match normalise(shape, raw, self.node.record().size()) {
                Form::Standard => Cow::from(raw),
                Form::Respelt(new) | Form::Reworded(new) => new.into(),
                Form::Invalid(_) => {
                    odd.push(raw);
                    continue;
                }
            };
            if shape == Shape::Lines {
                let mut ends: Vec<_> = raw.split(':').collect();
                ends.sort_by_key(|&end| (name == "LN").then_some(end));
                kept.extend(lines.insert(ends).then_some(value));
                continue;
            }
            let points = || parse_rectangle(&value).into_iter().flat_map(points_within);
            let free: Vec<_> =
                points().filter(|&at| listed.insert(at) && !taken.contains(at)).collect();
            match free.len() == points().count() && !free.is_empty() {
                true => kept.push(value),
                false => kept.extend(free.into_iter().map(|at| to_letters(at).into())),
            }
        }
        self.kept.push(Entry::new(name, kept));
        let hidden: Vec<_> = (listed & &taken).iter().map(to_letters).collect();
        self.set_aside(name, odd.into_iter().chain(hidden.iter().map(String::as_str)));
    }
}
