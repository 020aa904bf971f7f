use std::fmt;

use go_core::{Color, IllegalMove, Move, Size};

use crate::coordinates::format_point;
use crate::record::{Node, NodeId};
use crate::text::Location;

/// A move of a record that breaks a rule.
///
/// It prints as "move 12: White may not play at G3: it is occupied".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Violation {
    node: NodeId,
    location: Option<Location>,
    move_number: usize,
    color: Color,
    play: Move,
    size: Size,
    rule: IllegalMove,
}

impl Violation {
    pub(super) fn new(
        node: Node<'_>,
        move_number: usize,
        (color, play): (Color, Move),
        rule: IllegalMove,
    ) -> Self {
        let (location, size) = (node.location(), node.record().size());
        Self { node: node.id(), location, move_number, color, play, size, rule }
    }

    /// The node that holds the move.
    pub const fn node(&self) -> NodeId {
        self.node
    }

    /// Where the move stands in the input, if it was read.
    pub const fn location(&self) -> Option<Location> {
        self.location
    }

    /// The number of the move on its line, from 1, passes included.
    pub const fn move_number(&self) -> usize {
        self.move_number
    }

    /// The move, and who made it.
    pub const fn play(&self) -> (Color, Move) {
        (self.color, self.play)
    }

    /// The rule that it breaks.
    pub const fn rule(&self) -> IllegalMove {
        self.rule
    }

    /// A name for programs: `occupied`, `suicide`, `ko`, `superko` or `off-board`.
    pub const fn code(&self) -> &'static str {
        self.rule.code()
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The rule's own sentence, with the point named as players name it.
        let mut sentence = self.rule.to_string();
        if let Some(point) = self.rule.point() {
            sentence = sentence.replace(&point.to_string(), &format_point(point, self.size));
        }
        write!(formatter, "move {}: {sentence}", self.move_number)
    }
}

impl std::error::Error for Violation {}
