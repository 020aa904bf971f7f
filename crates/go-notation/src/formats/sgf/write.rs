use std::fmt;

use super::conform::{conforming, mixes_setup_and_move};
use super::game_nodes::with_one_on_a_line;
use crate::coordinates::{format_size, to_letters};
use crate::formats::handicap::{likely_handicap, missing_handicap};
use crate::property::{Kind, Role, node_text, push_raw};
use crate::record::{Node, Record, setup_entries};

/// A new line starts at the first node past this many bytes.
const LINE_LENGTH: usize = 72;

impl Record {
    /// The record as SGF (version 4) in UTF-8, ending with a line end. Join several for a collection.
    ///
    /// Every variation, comment and unknown property is kept, and so is every repair made in
    /// reading. Reading the text and writing it again changes no byte.
    ///
    /// What the standard does not allow is mended too. Setup beside a move gets a node of its own,
    /// and a game's information is gathered in one. A value in the wrong form, or one that conflicts
    /// with another, goes to a private property whose name has an `X` in front.
    ///
    /// ```
    /// let record: go_notation::Record = "(;TM[1 hour]RE[白中盘胜])".parse()?;
    /// assert!(record.to_sgf().ends_with("RE[W+R]XTM[1 hour]XRE[白中盘胜])\n"));
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    pub fn to_sgf(&self) -> String {
        with_one_on_a_line(self).as_ref().unwrap_or(self).write()
    }

    fn write(&self) -> String {
        let mut sgf = format!("{OPENING}SZ[{}]", format_size(self.size()));
        // A reader would otherwise supply the stones.
        let supplied =
            missing_handicap(self).and_then(|stones| likely_handicap(self, stones, false).ok()?);
        let cleared = supplied.and_then(|points| points.first());
        let mut line_start = None;
        let mut start_node = |sgf: &mut String, opens: bool| {
            if opens || line_start.is_none_or(|start| sgf.len() - start >= LINE_LENGTH) {
                sgf.push('\n');
                line_start = Some(sgf.len());
            }
            sgf.push_str(if opens { "(;" } else { ";" });
        };
        for node in self.nodes() {
            let is_root = node.parent().is_none();
            if !is_root {
                start_node(&mut sgf, is_in_parentheses(node));
            }
            if mixes_setup_and_move(node) {
                sgf.push_str(&node_text(setup_entries(node.setup())));
                start_node(&mut sgf, false);
            }
            let cleared = cleared.filter(|_| is_root);
            let parts_counters = (cleared.is_some() || (node.has_setup() && node.play().is_none()))
                && node.properties().any(|property| is_counter(property.name()));
            let is_parted = |name: &str| parts_counters && is_counter(name);
            sgf += &conforming(node, |name| !is_parted(name));
            push_raw(&mut sgf, "AE", cleared.map(to_letters));
            if parts_counters {
                start_node(&mut sgf, false);
                sgf += &conforming(node, is_parted);
            }
            if node.first_child().is_none() {
                close_variations(node, &mut sgf);
            }
        }
        sgf + ")\n"
    }
}

const OPENING: &str = "(;GM[1]FF[4]CA[UTF-8]";

fn is_counter(name: &str) -> bool {
    Kind::of(name).role == Role::Counter
}

fn is_in_parentheses(node: Node<'_>) -> bool {
    node.parent().is_some_and(Node::is_fork)
}

/// Closes each variation that ends with this leaf.
fn close_variations(leaf: Node<'_>, sgf: &mut String) {
    for node in std::iter::successors(Some(leaf), |node| node.parent()) {
        if is_in_parentheses(node) {
            sgf.push(')');
        }
        if node.next_sibling().is_some() {
            break;
        }
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Record");
        fields
            .field("sgf", &self.to_sgf())
            .field("warnings", &self.warnings)
            .finish_non_exhaustive()
    }
}
