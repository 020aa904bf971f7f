//! Solving a problem against its record.

use go_core::{Color, Move};

use super::cursor::Replay;
use crate::record::{AnswerKey, Node};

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
    /// Plays a move as the answer to a problem, and then the record's reply.
    ///
    /// `None` if the record lacks the move, or does not [say whether it is right](Node::is_right). The cursor then stays
    /// where it is. It also stops before an illegal move.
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
        let (player, key) = (self.game().to_move(), AnswerKey::around(self.node()));
        let is_this = |node: &Node<'_>| node.play() == Some((player, play));
        let tries = self.node().children().filter_map(Node::first_move).filter(is_this);
        let node = tries.max_by_key(|&node| {
            (key.is_right(node).map_or(1, |right| 2 * u8::from(right)), !node.opens_variation())
        })?;
        if !key.is_right(node)? {
            self.follow(node.onward());
            return Some(Answer::Wrong);
        }
        let is_reply = |node: &Node<'_>| node.play().is_none_or(|(color, _)| color != player);
        let mut line: Vec<_> = right_line(node, &key).take_while(is_reply).collect();
        // A node that only names one of the player's next moves is not yet reached.
        line.truncate(
            line.iter().position(|node| heads_answer(*node, player)).unwrap_or(line.len()),
        );
        self.follow(std::iter::once(node).chain(line));
        let goes_on = self.node().children().any(|child| key.is_right(child) != Some(false));
        Some(if goes_on { Answer::RightSoFar } else { Answer::Solved })
    }

    /// Goes to the end of the first line from here that the record calls right, and says whether
    /// there is one. It stops before an illegal move.
    pub fn go_to_solution(&mut self) -> bool {
        let (start, key) = (self.node(), AnswerKey::around(self.node()));
        let has_one = start.children().any(|child| key.is_right(child) == Some(true));
        if has_one {
            self.follow(right_line(start, &key));
        }
        has_one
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
fn right_line<'a>(start: Node<'a>, key: &AnswerKey) -> impl Iterator<Item = Node<'a>> {
    let next = |node: &Node<'a>| {
        node.children().find(|&child| key.is_right(child) == Some(true)).or(node.first_child())
    };
    std::iter::successors(next(&start), next)
}

fn heads_answer(node: Node<'_>, player: Color) -> bool {
    node.parent().is_some_and(Node::is_fork)
        && node.first_move().and_then(Node::play).is_some_and(|(color, _)| color == player)
}
