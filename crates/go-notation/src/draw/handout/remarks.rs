//! The words under a figure.

use go_core::Size;

use crate::describe;
use crate::draw::layout::{NOTE_WIDTH, wrap};
use crate::draw::{naming, printable};
use crate::property::Property;
use crate::record::Node;

/// All its texts are safe to print.
#[derive(Clone, Debug)]
pub(super) enum Remark {
    /// The record's words, on the move with this number or on the position.
    Comment { on: Option<usize>, lines: Vec<String> },
    /// Ours, on one line.
    Note(String),
}

impl Remark {
    /// A node's name (`N`) and comment, if it has either.
    pub(super) fn comment(node: Node<'_>, on: Option<usize>) -> Option<Self> {
        let texts = [node.property("N").map(Property::value), node.shown_comment()];
        let lines = texts.iter().flatten().flat_map(|text| text.trim_end().lines());
        let lines = lines.map(|line| printable(line).trim_end().to_owned());
        let lines: Vec<String> = lines.skip_while(String::is_empty).collect();
        (!lines.is_empty()).then_some(Self::Comment { on, lines })
    }

    /// The ways to leave a line from move `first` on, and to go on from its end where there is a
    /// choice. Each is named as a [`Branch`](crate::Branch) is written.
    pub(super) fn variations(line: &[Node<'_>], first: usize) -> Option<Self> {
        let (mut items, mut next_move) = (Vec::new(), 1);
        for (index, &node) in line.iter().enumerate() {
            next_move += usize::from(node.play().is_some());
            if node.is_fork() && next_move >= first {
                let others = (1..)
                    .zip(node.children())
                    .filter(|(_, child)| Some(child) != line.get(index + 1));
                let size = node.record().size();
                items.extend(
                    others.map(|(number, child)| {
                        format!("{next_move}:{number} {}", deed(child, size))
                    }),
                );
            }
        }
        naming::list("Variations: ", items).map(Self::Note)
    }

    /// Comments keep their lines whole unless a width is given.
    pub(super) fn to_text(&self, width: Option<usize>) -> String {
        match self {
            Self::Note(note) => wrap(note, NOTE_WIDTH - 2).join("\n  ") + "\n",
            Self::Comment { on, lines } => {
                let heading =
                    on.map_or("Comment:\n".to_owned(), |on| format!("Comment on {on}:\n"));
                let fit =
                    |line: &String| width.map_or(vec![line.clone()], |most| wrap(line, most - 2));
                let quoted = lines.iter().flat_map(fit).map(|line| format!("> {line}"));
                quoted.fold(heading, |text, line| text + line.trim_end() + "\n")
            }
        }
    }
}

/// How a variation starts.
fn deed(node: Node<'_>, size: Size) -> String {
    match (node.play(), node.property("N").map(Property::value)) {
        (Some((color, play)), _) => describe::played(color, play, size),
        (None, Some(name)) => format!("\"{}\"", printable(name.trim())),
        (None, None) => "no move".to_owned(),
    }
}
