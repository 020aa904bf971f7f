//! Choosing one line of play among the variations.

use std::fmt;
use std::str::FromStr;

use super::data::Record;
use super::id::NodeId;
use super::node::Node;
use crate::property::is_game_info;

/// The choice of a variation, written `45:2` for the second way to play move 45.
///
/// Where nodes without moves put several forks before one move, choices for that move apply to
/// them in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Branch {
    pub(crate) move_number: usize,
    pub(crate) variation: usize,
}

impl Branch {
    /// Both count from 1, so `None` if either is 0.
    pub const fn new(move_number: usize, variation: usize) -> Option<Self> {
        if move_number == 0 || variation == 0 {
            None
        } else {
            Some(Self { move_number, variation })
        }
    }

    /// The number of the move at which the lines part.
    pub const fn move_number(self) -> usize {
        self.move_number
    }

    /// Which line to take. 1 is the one that would be taken anyway.
    pub const fn variation(self) -> usize {
        self.variation
    }
}

impl fmt::Display for Branch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.move_number, self.variation)
    }
}

impl FromStr for Branch {
    type Err = ParseBranchError;

    fn from_str(text: &str) -> Result<Self, ParseBranchError> {
        let number = |digits: &str| digits.trim().parse().ok();
        text.split_once(':')
            .and_then(|(at, variation)| Self::new(number(at)?, number(variation)?))
            .ok_or(ParseBranchError {})
    }
}

/// A text that is not a [`Branch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a move and a variation, both from 1, such as 45:2")]
#[non_exhaustive]
pub struct ParseBranchError {}

/// Why a [`Branch`] cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BranchError {
    /// The move has fewer variations.
    #[error("there is no branch {branch}: move {} has {}", branch.move_number, ways(*variations))]
    #[non_exhaustive]
    NoSuchVariation {
        /// The choice.
        branch: Branch,
        /// How many there are to choose from.
        variations: usize,
    },
    /// The line ends before the move.
    #[error("there is no branch {branch}: the line ends after move {moves}")]
    #[non_exhaustive]
    NoSuchMove {
        /// The choice.
        branch: Branch,
        /// How many moves the line has.
        moves: usize,
    },
}

fn ways(variations: usize) -> String {
    match variations {
        1 => "no variations".to_owned(),
        _ => format!("{variations} variations"),
    }
}

/// The nodes of one line of play, from the root on.
///
/// ```
/// let record: go_notation::Record = "(;AB[dd];W[pd];C[Now?];B[dp])".parse()?;
/// let line = record.line(&[])?;
/// assert_eq!((line.nodes().len(), line.move_count()), (4, 2));
/// assert_eq!(line.up_to_move(1).nodes().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Never empty.
    nodes: Vec<Node<'a>>,
}

impl<'a> Line<'a> {
    /// From the root to this node, and on by the first variations.
    pub(crate) fn through(node: Node<'a>) -> Self {
        let mut nodes: Vec<Node<'a>> = node.upward().collect();
        nodes.reverse();
        nodes.extend(node.onward().skip(1));
        Self { nodes }
    }

    /// The nodes, the root first.
    pub fn nodes(&self) -> &[Node<'a>] {
        &self.nodes
    }

    /// The last node.
    pub fn end(&self) -> Node<'a> {
        self.nodes[self.nodes.len() - 1]
    }

    /// The number of moves, passes included.
    pub fn move_count(&self) -> usize {
        self.nodes.iter().filter(|node| node.play().is_some()).count()
    }

    /// A record of this line alone. It keeps the result only if the line ends its game.
    ///
    /// ```
    /// use go_notation::Record;
    ///
    /// let record: Record = "(;RE[B+R];B[pd](;W[dd])(;W[dp]))".parse()?;
    /// let variation = record.line(&["2:2".parse()?])?.to_record();
    /// assert!(variation.to_sgf().ends_with("SZ[19]\n;B[pd];W[dp])\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_record(&self) -> Record {
        let (end, root) = (self.end(), self.nodes[0]);
        let mut record = Record::new(root.record().size);
        record.tree.set_edited(NodeId::ROOT, root.text_of(|_| true));
        self.nodes[1..].iter().fold(record.root_mut(), |copy, &node| copy.add_copy(node));
        // The game's information may stand in a node that the line does not reach.
        for holder in end.info().holders().skip(1) {
            for property in holder.properties().filter(|property| is_game_info(property.name())) {
                if record.find_info(property.name()).is_none() {
                    record.root_mut().put(property.name(), property.raw_values());
                }
            }
        }
        if !end.ends_game() {
            record.set_info("RE", "");
        }
        record
    }

    /// The line as far as the node of that move; all of it if it is shorter. For 0, it stops just
    /// before the first move.
    #[must_use]
    pub fn up_to_move(mut self, number: usize) -> Self {
        let mut moves = (0..self.nodes.len()).filter(|&index| self.nodes[index].play().is_some());
        let length = match number.checked_sub(1) {
            Some(earlier) => moves.nth(earlier).map(|index| index + 1),
            None => moves.next(),
        };
        self.nodes.truncate(length.unwrap_or(usize::MAX));
        self
    }
}

impl Record {
    /// The line that takes these branches, given in any order, and the first variation elsewhere.
    ///
    /// ```
    /// use go_notation::Record;
    ///
    /// let record: Record = "(;B[pd](;W[dd];B[pp])(;W[dp]C[Also good.];B[dd]))".parse()?;
    /// let line = record.line(&["2:2".parse()?])?.up_to_move(2);
    /// assert_eq!(line.end().comment().as_deref(), Some("Also good."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a branch does not exist on that line.
    pub fn line(&self, branches: &[Branch]) -> Result<Line<'_>, BranchError> {
        let mut branches = branches.to_vec();
        branches.sort_by_key(|branch| branch.move_number);
        let mut branches = branches.into_iter().peekable();
        let (mut node, mut moves) = (self.root(), 0);
        let mut nodes = vec![node];
        while let Some(first) = node.first_child() {
            let choice =
                branches.next_if(|branch| node.is_fork() && branch.move_number == moves + 1);
            node = choice.map_or(Ok(first), |branch| variation_of(node, branch))?;
            nodes.push(node);
            moves += usize::from(node.play().is_some());
            while let Some(branch) = branches.next_if(|branch| branch.move_number == moves) {
                if branch.variation > 1 {
                    return Err(BranchError::NoSuchVariation { branch, variations: 1 });
                }
            }
        }
        match branches.next() {
            Some(branch) => Err(BranchError::NoSuchMove { branch, moves }),
            None => Ok(Line { nodes }),
        }
    }
}

fn variation_of(fork: Node<'_>, branch: Branch) -> Result<Node<'_>, BranchError> {
    let missing = || BranchError::NoSuchVariation { branch, variations: fork.children().count() };
    fork.children().nth(branch.variation - 1).ok_or_else(missing)
}
