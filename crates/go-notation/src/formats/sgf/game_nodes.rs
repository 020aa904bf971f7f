//! FF[4] allows one node of game information on a line.

use std::collections::{BTreeMap, BTreeSet};

use crate::property::{Property, aside_name, is_game_info, node_text, properties, push_raw};
use crate::record::{Node, NodeId, Record};

/// What makes a variation a game of its own. A mere title must not move the players out of the root.
const TERMS: [&str; 6] = ["PB", "PW", "KM", "HA", "RU", "RE"];
/// A longer value goes to only the first of the games that share it, so that the text stays linear.
const LONGEST_COPIED: usize = 256;

/// A copy with each game's information in one node: the first that no other game shares. A value
/// that an earlier one outranks is set aside. `None` if no line has two such nodes.
pub(super) fn with_one_on_a_line(record: &Record) -> Option<Record> {
    let holders: Vec<_> = record.nodes().filter(|&node| info_of(node).next().is_some()).collect();
    let above = lines_to(holders.iter().filter_map(|node| node.parent()));
    if !holders.iter().any(|node| above.contains(&node.id())) {
        return None;
    }
    let homes = games(record, &holders);
    let taken: BTreeSet<_> =
        homes.values().flatten().map(|(holder, item)| (*holder, item.name())).collect();
    let mut copy = record.clone();
    for id in holders.iter().map(|node| node.id()).chain(homes.keys().copied()) {
        let node = Node::new(record, id);
        let mut text = String::new();
        homes.get(&id).into_iter().flatten().for_each(|(_, item)| item.push_to(&mut text));
        text += &node.text_of(|name| !is_game_info(name));
        for item in stated_by(node).filter(|item| !taken.contains(&(id, item.name()))) {
            push_raw(&mut text, &aside_name(item.name()), item.raw_values());
        }
        copy.tree.set_edited(id, node_text(properties(&text)));
    }
    Some(copy)
}

/// The first node of each game, with that game's items and where they stand.
fn games<'a>(
    record: &'a Record,
    holders: &[Node<'a>],
) -> BTreeMap<NodeId, Vec<(NodeId, Property<'a>)>> {
    let common: Vec<_> = stated_by(record.root()).map(Property::name).collect();
    let is_new =
        |item: Property<'_>| TERMS.contains(&item.name()) && !common.contains(&item.name());
    let own = lines_to(holders.iter().copied().filter(|&node| stated_by(node).any(is_new)));
    let partings =
        own.iter().map(|&id| Node::new(record, id)).filter(|node| node.opens_variation());
    let shared = lines_to(partings.filter_map(Node::parent));

    let mut homes = BTreeMap::new();
    let mut pending = vec![(record.root(), Vec::<(NodeId, Property<'_>)>::new(), true)];
    while let Some((node, mut items, is_main_line)) = pending.pop() {
        let is_shared = shared.contains(&node.id());
        for holder in node.onward().take(if is_shared { 1 } else { usize::MAX }) {
            for item in stated_by(holder) {
                if items.iter().all(|(_, known)| known.name() != item.name()) {
                    items.push((holder.id(), item));
                }
            }
        }
        if !is_shared {
            homes.insert(node.id(), items);
            continue;
        }
        let is_short = |(_, item): &(_, Property<'_>)| item.raw_length() <= LONGEST_COPIED;
        let copied: Vec<_> = items.iter().copied().filter(is_short).collect();
        // The other variations of the main line belong to its game.
        let others = node.children().skip(1).filter(|to| !is_main_line || own.contains(&to.id()));
        pending.extend(others.map(|child| (child, copied.clone(), false)));
        pending.extend(node.first_child().map(|child| (child, items, is_main_line)));
    }
    homes
}

fn info_of(node: Node<'_>) -> impl Iterator<Item = Property<'_>> {
    node.properties().filter(|property| is_game_info(property.name()))
}

/// A blank item counts as missing.
fn stated_by(node: Node<'_>) -> impl Iterator<Item = Property<'_>> {
    info_of(node).filter(|item| item.raw_values().any(|value| !value.trim().is_empty()))
}

/// These nodes and all that are above them.
fn lines_to<'a>(nodes: impl Iterator<Item = Node<'a>>) -> BTreeSet<NodeId> {
    let mut found = BTreeSet::new();
    for node in nodes {
        _ = node.upward().all(|node| found.insert(node.id()));
    }
    found
}
