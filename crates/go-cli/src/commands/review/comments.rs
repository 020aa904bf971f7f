//! Writes a review into its record. Nothing that is there is replaced, and the game's own line stays first.

use go_core::{Color, Move, PointSet};
use go_notation::{EditError, Markup, Node, NodeId, Record, gtp};
use go_score::review::{Moment, Review};

use super::figures;

/// `end` is the last node of the line that was reviewed.
pub(super) fn add(record: &mut Record, end: NodeId, review: &Review) -> Result<(), EditError> {
    let upward = std::iter::successors(record.node(end), |node| node.parent());
    let mut moves: Vec<NodeId> =
        upward.filter(|node| node.play().is_some()).map(Node::id).collect();
    moves.reverse();
    review.moments().iter().try_for_each(|moment| match moves.get(moment.number() - 1) {
        Some(&node) => add_moment(record, node, moment),
        None => Ok(()),
    })
}

fn add_moment(record: &mut Record, id: NodeId, moment: &Moment) -> Result<(), EditError> {
    let (size, Some(mut node)) = (record.size(), record.node_mut(id)) else { return Ok(()) };
    let words = format!("Review: {}", figures::sentences(moment, size).join(" "));
    let old = node.as_node().comment().unwrap_or_default().into_owned();
    // The record has been reviewed before.
    if old.contains(&words) {
        return Ok(());
    }
    node.set_comment(&if old.is_empty() { words } else { format!("{old}\n\n{words}") });

    let parent = node.as_node().parent();
    let later = std::iter::successors(node.as_node().first_child(), |node| node.first_child());
    // The game may show it already. After its last move, a variation would be taken for more of it.
    let departs =
        later.filter_map(Node::play).zip(moment.refutation()).any(|(one, &other)| one != other);
    // Stones that this node sets up would be missing from a variation beside it.
    if let Some(parent) = parent.filter(|_| node.as_node().setup().is_empty()).map(Node::id) {
        let words = format!("Review: {} is better.", gtp::format_move(moment.better(), size));
        add_line(record, parent, moment.line(), &words, moment.stones())?;
    }
    figures::caption(moment, size).filter(|_| departs).map_or(Ok(()), |caption| {
        add_line(record, id, moment.refutation(), &format!("Review: {caption}"), moment.stones())
    })
}

/// The words and the triangles go on its first move.
fn add_line(
    record: &mut Record,
    parent: NodeId,
    line: &[(Color, Move)],
    words: &str,
    stones: &PointSet,
) -> Result<(), EditError> {
    let Some(mut node) = record.node_mut(parent) else { return Ok(()) };
    for (index, &(color, play)) in line.iter().enumerate() {
        node = node.add_move(color, play)?;
        if index == 0 {
            node.set_comment(words);
            stones.iter().try_for_each(|stone| node.set_mark(stone, Some(Markup::Triangle)))?;
        }
    }
    Ok(())
}
