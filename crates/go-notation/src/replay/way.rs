//! The way between two nodes.

use std::collections::BTreeSet;

use crate::record::Node;

/// Where the lines to two nodes part, in time that grows only with the way between them.
pub(super) fn last_shared<'a>(one: Node<'a>, other: Node<'a>) -> Node<'a> {
    if one.parent().is_none() || other.parent() == Some(one) {
        return one;
    }
    let (mut climbers, mut seen) = ([Some(one), Some(other)], BTreeSet::new());
    loop {
        for climber in &mut climbers {
            match *climber {
                Some(node) if !seen.insert(node.id()) => return node,
                node => *climber = node.and_then(Node::parent),
            }
        }
    }
}
