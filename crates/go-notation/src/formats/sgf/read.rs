//! One game of SGF: its tree, with each node mended as it comes, and then its writer's habits.

use go_core::Size;

use super::dialects;
use super::lookahead::{end_of_tree, find_tree, opens_fragment};
use super::nodes::Nodes;
use super::parser::Parser;
use super::repairs::Repairs;
use super::scanner::Scanner;
use crate::formats::draft::Reading;
use crate::property::{is_space, skip_space};
use crate::record::Record;
use crate::text::{Excerpt, Findings, WarningKind};

pub(crate) fn opens_as_sgf(text: &str) -> bool {
    let bytes = text.as_bytes();
    let start = skip_space(bytes, 0);
    opens_fragment(bytes, start)
        || (text[start..].starts_with('(') && find_tree(bytes, 0) == Some(start))
}

pub(crate) fn holds_sgf(text: &str) -> bool {
    find_tree(text.as_bytes(), 0).is_some()
}

/// Reads the games of one input in turn.
#[derive(Default)]
pub(crate) struct SgfReader {
    /// Set once a game has run on into the next for want of a `)`.
    splits_at_headers: bool,
}

impl SgfReader {
    pub(crate) fn read(&mut self, text: &str, findings: &mut Findings) -> Reading {
        self.read_with(None, text, findings)
    }

    /// `late_size` is one that an earlier reading found below the root, with its offset.
    fn read_with(
        &mut self,
        late_size: Option<(Size, usize)>,
        text: &str,
        findings: &mut Findings,
    ) -> Reading {
        let bytes = text.as_bytes();
        let first = skip_space(bytes, 0);
        let at =
            if opens_fragment(bytes, first) { first } else { find_tree(bytes, 0).unwrap_or(first) };
        *findings = Findings::default();
        report_between_trees(text, 0, at, findings);

        let (size, size_offset) = late_size.unzip();
        let mut repairs = Repairs::default();
        repairs.size = size.unwrap_or_default();
        let scanner = Scanner { text, at, findings, has_renamed: false };
        let nodes = Nodes { scanner, repairs, size_offset, late_size: None };
        let mut parser = Parser::new(nodes, self.splits_at_headers);
        let (parsed, depth) = (parser.parse(), parser.depth());
        let Parser {
            nodes: Nodes { scanner, repairs, late_size, .. },
            mut tree,
            has_swallowed_a_game,
            ..
        } = parser;
        let end = if parsed.is_ok() { scanner.at } else { end_of_tree(bytes, scanner.at, depth) };
        if has_swallowed_a_game || late_size.is_some() {
            self.splits_at_headers |= has_swallowed_a_game;
            return self.read_with(late_size.filter(|_| !has_swallowed_a_game), text, findings);
        }
        let length = find_tree(bytes, end).unwrap_or(text.len());
        report_between_trees(text, end, length, findings);
        let record = parsed.map(|()| {
            tree.source = text[..length].into();
            let mut record = Record::from_tree(tree, repairs.size);
            repairs.put_triangles_on_stones(&mut record);
            dialects::mend(&mut record, findings);
            record
        });
        Reading { length, record }
    }
}

fn report_between_trees(text: &str, from: usize, to: usize, findings: &mut Findings) {
    let is_blank = |character: char| u8::try_from(character).is_ok_and(is_space);
    let between = text[from..to].trim_matches(is_blank);
    let offset = skip_space(text.as_bytes(), from);
    if between.starts_with(')') {
        findings.add(WarningKind::UnbalancedParenthesis, offset, "skipped a surplus \")\"");
    }
    if between.contains(|character: char| character != ')' && !is_blank(character)) {
        let message = format!("skipped text outside the game: {}", Excerpt(between));
        findings.add(WarningKind::StrayText, offset, message);
    }
}
