//! Solving a problem against its record.

use go_core::Move;

use super::cursor::Replay;
use crate::record::node::Node;

/// What a problem's record says of a move, from [`Replay::answer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// The cursor is at the end of the refutation.
    Wrong,
    /// The cursor is after the opponent's reply, and the player must go on.
    RightSoFar,
    /// The cursor is at the end of a right line.
    Solved,
}

impl<'a> Replay<'a> {
    /// Plays a move as the answer to a problem, and then the record's reply. Where a record
    /// [marks no line right or wrong](Node::is_right), its main line is right.
    ///
    /// `None` if the record lacks the move, or says nothing of it. The cursor then stays where it
    /// is. It also stops before an illegal move.
    ///
    /// ```
    /// use go_notation::{Answer, Record, Replay, ReplayOptions, gtp};
    ///
    /// let record: Record = "(;SZ[3]AW[aa](;B[ba];W[ab])(;B[ab];W[cc];B[ba]C[RIGHT]))".parse()?;
    /// let mut replay = Replay::new(&record, &ReplayOptions::new());
    /// let at = |name| gtp::parse_move(name, record.size());
    /// assert_eq!(replay.clone().answer(at("B3")?), Some(Answer::Wrong));
    /// assert_eq!(replay.answer(at("B2")?), None);
    /// assert_eq!(replay.answer(at("A2")?), Some(Answer::RightSoFar));
    /// assert_eq!(replay.answer(at("B3")?), Some(Answer::Solved));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn answer(&mut self, play: Move) -> Option<Answer> {
        let player = self.game().to_move();
        let node = self.node().child_with_move(player, play)?;
        let is_right = node.is_right().or((!node.opens_variation()).then_some(true))?;
        if !is_right {
            self.follow(node.onward());
            return Some(Answer::Wrong);
        }
        let is_reply = |node: &Node<'_>| node.play().is_none_or(|(color, _)| color != player);
        self.follow(std::iter::once(node).chain(right_line(node).take_while(is_reply)));
        let goes_on = self.node().children().any(|child| child.is_right() != Some(false));
        Some(if goes_on { Answer::RightSoFar } else { Answer::Solved })
    }

    /// Goes to the end of the first line from here that the record calls right, or else of the main
    /// line. It stops before an illegal move.
    pub fn go_to_solution(&mut self) {
        self.follow(right_line(self.node()));
    }

    fn follow(&mut self, nodes: impl Iterator<Item = Node<'a>>) {
        for node in nodes {
            if self.go_to(node).is_err() {
                break;
            }
        }
    }
}

/// The nodes after `start`, taking at each fork the first that is right.
fn right_line<'a>(start: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    let next = |node: &Node<'a>| {
        node.children().find(|child| child.is_right() == Some(true)).or(node.first_child())
    };
    std::iter::successors(next(&start), next)
}
