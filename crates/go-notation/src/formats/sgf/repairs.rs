//! The one pass of repairs: from the properties that were scanned to the text of whole nodes.

use std::borrow::Cow;

use go_core::{Point, PointSet, Size};

use crate::coordinates::{from_letters, parse_rectangle, points_within, to_letters};
use crate::property::{Entry, Kind, MOVE, Role, SETUP, aside_name, is_stones, merged, node_text};
use crate::record::{Node, NodeId, NodeMut, Record, setup_entries};
use crate::replay::{Replay, ReplayOptions};
use crate::text::{Fault, Findings, MAX_RECTANGLE_POINTS, ReadErrorKind, WarningKind};

/// What the repairs of one game must know, and what they leave for later.
#[derive(Default)]
pub(super) struct Repairs {
    pub(super) size: Size,
    /// Before FF[4], the two points of `VW` were the corners of a rectangle.
    pub(super) is_old: bool,
    /// The points that setup has covered so far.
    covered: usize,
    /// Those of the old `M`, which marks a stone with a triangle and an empty point with a cross.
    old_marks: Vec<(NodeId, PointSet)>,
}

/// Gives a node of its own to a second move, and to a move in the root. `is_opening` if no move has
/// come before.
pub(super) fn split<'a>(
    mut entries: Vec<Entry<'a>>,
    (is_root, is_opening): (bool, bool),
    findings: &mut Findings,
) -> Vec<Vec<Entry<'a>>> {
    let is_move = |entry: &Entry<'_>| MOVE.contains(&&*entry.name);
    for entry in entries.iter_mut().filter(|entry| is_opening && is_move(entry)) {
        if !lists_points(&entry.values) {
            break;
        }
        let message = format!("read {0} with several points, before any move, as A{0}", entry.name);
        findings.add(WarningKind::PropertyName, entry.offset, message);
        entry.name = format!("A{}", entry.name).into();
    }
    let (mut nodes, mut last_move) = (vec![Vec::new()], None);
    for entry in entries {
        if is_move(&entry) {
            let play = (entry.name.clone(), entry.values[0].clone());
            if last_move.replace(play.clone()).is_some_and(|last| last != play) {
                findings.add(
                    WarningKind::MisplacedMove,
                    entry.offset,
                    "gave a second move a node of its own",
                );
                nodes.push(Vec::new());
            }
        }
        nodes.last_mut().into_iter().for_each(|node| node.push(entry.clone()));
    }
    if let Some(first) = nodes[0].iter().find(|entry| is_root && is_move(entry)) {
        findings.add(
            WarningKind::MisplacedMove,
            first.offset,
            "gave the root's move a node of its own",
        );
        let (mut lifted, root): (Vec<_>, _) =
            std::mem::take(&mut nodes[0]).into_iter().partition(is_of_the_move);
        lifted.sort_by_key(|entry| !is_move(entry));
        nodes.splice(..1, [root, lifted]);
    }
    nodes
}

fn lists_points(values: &[Cow<'_, str>]) -> bool {
    let has_second =
        |second: &Cow<'_, str>| *second != values[0] && parse_rectangle(second).is_some();
    parse_rectangle(&values[0]).is_some()
        && (values[0].len() > 2 || values.get(1).is_some_and(has_second))
}

/// Some servers keep their komi in `KO`, and the event in `TE`.
fn is_of_the_move(entry: &Entry<'_>) -> bool {
    match (&*entry.name, &*entry.values[0]) {
        ("KO", "") | ("TE", "" | "1" | "2") | ("BM" | "DO" | "IT", _) => true,
        (name, _) => matches!(Kind::of(name).role, Role::Move(_) | Role::Counter),
    }
}

impl Repairs {
    /// The text of the node that will have this id.
    pub(super) fn mend(
        &mut self,
        id: NodeId,
        mut entries: Vec<Entry<'_>>,
        findings: &mut Findings,
    ) -> Result<String, Fault> {
        entries.iter_mut().for_each(|entry| entry.mend(self.size, findings));
        let mut entries = merged(entries, findings);
        entries.iter_mut().for_each(|entry| self.modernise(id, entry, findings));
        self.restore_move(&mut entries);
        self.part_setup(&mut entries, findings)?;
        Ok(node_text(entries))
    }

    fn modernise(&mut self, id: NodeId, entry: &mut Entry<'_>, findings: &mut Findings) {
        let modern = match (&*entry.name, &entry.values[..]) {
            ("L", points) => {
                let label = |(point, letter): (&Cow<'_, str>, char)| {
                    format!("{}:{letter}", &point[..2]).into()
                };
                entry.values = points.iter().zip(('A'..='Z').cycle()).map(label).collect();
                "LB"
            }
            ("M", _) => {
                self.old_marks.push((id, points_of(entry).collect()));
                "MA"
            }
            ("VW", corners @ [_, _])
                if self.is_old && parse_rectangle(&corners.join(":")).is_some() =>
            {
                entry.values = vec![corners.join(":").into()];
                let message = "read the two points of an old VW as corners";
                return findings.add(WarningKind::OddValue, entry.offset, message);
            }
            _ => return,
        };
        let message = format!("read the old {} as {modern}", entry.name);
        findings.add(WarningKind::PropertyName, entry.offset, message);
        entry.name = modern.into();
    }

    /// Puts back a move off the board, which the writer set aside for a pass.
    fn restore_move(&self, entries: &mut [Entry<'_>]) {
        let is_pass = |entry: &Entry<'_>| MOVE.contains(&&*entry.name) && entry.values == [""];
        let Some(pass) = entries.iter().position(is_pass) else { return };
        let name = aside_name(&entries[pass].name);
        let is_off = |raw: &str| from_letters(raw).is_some_and(|point| !self.size.contains(point));
        if let Some(aside) =
            entries.iter_mut().find(|entry| entry.name == name && is_off(&entry.values[0]))
        {
            entries[pass].values = std::mem::take(&mut aside.values)[..1].to_vec();
        }
    }

    /// Leaves each point in one setup property.
    fn part_setup(
        &mut self,
        entries: &mut Vec<Entry<'_>>,
        findings: &mut Findings,
    ) -> Result<(), Fault> {
        let Some(first) = entries.iter().position(|entry| is_stones(&entry.name)) else {
            return Ok(());
        };
        let (mut changes, mut conflict) = (std::collections::BTreeMap::new(), None);
        for (name, stone) in SETUP {
            for entry in entries.iter().filter(|entry| entry.name == name) {
                for point in points_of(entry) {
                    self.covered += 1;
                    if self.covered > MAX_RECTANGLE_POINTS {
                        let message =
                            format!("setup is over the limit of {MAX_RECTANGLE_POINTS} points");
                        return Err(Fault::new(ReadErrorKind::Limit, entries[0].offset, message));
                    }
                    if changes.insert(point, stone).is_some_and(|earlier| earlier != stone) {
                        conflict = conflict.or(Some(entry.offset));
                    }
                }
            }
        }
        if let Some(offset) = conflict {
            let message = "a point is set up in two ways: AE outranks AW, and AW outranks AB";
            findings.add(WarningKind::ConflictingSetup, offset, message);
            entries.retain(|entry| !is_stones(&entry.name));
            entries.splice(first..first, setup_entries(changes));
        }
        Ok(())
    }

    /// The old marks are crosses by now. Nodes come in the order of the file, so the walk is linear.
    pub(super) fn put_triangles_on_stones(mut self, record: &mut Record) {
        if self.old_marks.is_empty() {
            return;
        }
        let mut replay = Replay::new(record, &ReplayOptions::new().with_force(true));
        for (id, points) in &mut self.old_marks {
            _ = replay.go_to(Node::new(record, *id));
            *points -= replay.game().board().empty_points();
        }
        for (id, stones) in self.old_marks.into_iter().filter(|(_, stones)| !stones.is_empty()) {
            let mut node = NodeMut::new(record, id);
            node.put("MA", (node.as_node().points("MA") - &stones).iter().map(to_letters));
            node.put("TR", (node.as_node().points("TR") | &stones).iter().map(to_letters));
        }
    }
}

fn points_of<'e>(entry: &'e Entry<'_>) -> impl Iterator<Item = Point> + 'e {
    entry.values.iter().filter_map(|raw| parse_rectangle(raw)).flat_map(points_within)
}
