//! A place on a line of play, and the ways in which a viewer moves it.

use go_core::{Color, Move};

use super::cursor::Replay;
use super::options::ReplayOptions;
use super::violation::Violation;
use crate::record::{Line, Node};

/// Where a [`Navigator`] is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    /// On by so many nodes, or as many as there are.
    Forward(usize),
    /// Back by so many nodes, or as many as there are.
    Back(usize),
    /// To the root.
    Start,
    /// To the end of the line.
    End,
    /// To the move with this number, or to the end if the line is shorter. 0 is the root.
    ToMove(usize),
    /// To the next node of the line that has a comment.
    NextComment,
    /// To the latest earlier node that has a comment.
    PreviousComment,
    /// To the next node of the line at which variations part.
    NextFork,
    /// To the latest earlier node at which variations part.
    PreviousFork,
    /// To the next variation of this move or, if it has none, of the coming one. After the last
    /// comes the first.
    NextVariation,
    /// The other way round.
    PreviousVariation,
    /// To the variation with this number, from 1, of the coming move or else of this one.
    ToVariation(usize),
    /// Back to where the line last turned off, and from there on along the first variation.
    LeaveVariation,
    /// On to the child that holds this move, as when a player clicks on the board.
    Play(Color, Move),
}

/// A [`Replay`] for a viewer. It remembers the line that it follows, so that stepping back and on
/// again stays in a variation, and it stops before an illegal move.
///
/// ```
/// use go_notation::{Motion, Navigator, Record, ReplayOptions};
///
/// let record: Record = "(;B[pd](;W[dd])(;W[dp];B[dd]C[Also good.]))".parse()?;
/// let mut navigator = Navigator::new(&record.line(&[])?, &ReplayOptions::new());
/// for motion in [Motion::ToMove(2), Motion::NextVariation, Motion::Start, Motion::End] {
///     assert!(navigator.go(motion));
/// }
/// assert_eq!(navigator.replay().node().comment().as_deref(), Some("Also good."));
/// assert!(!navigator.go(Motion::NextFork));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Navigator<'a> {
    replay: Replay<'a>,
    /// From the root to the end. It passes through the replay's node.
    line: Vec<Node<'a>>,
    refusal: Option<Violation>,
    barrier: Option<Node<'a>>,
}

impl<'a> Navigator<'a> {
    /// On the root, to follow this line.
    pub fn new(line: &Line<'a>, options: &ReplayOptions) -> Self {
        let replay = Replay::new(line.end().record(), options);
        Self { replay, line: line.nodes().to_vec(), refusal: None, barrier: None }
    }

    /// Its node, and the game there.
    pub const fn replay(&self) -> &Replay<'a> {
        &self.replay
    }

    /// The illegal move that stopped the last motion. One step back puts it away.
    pub const fn refusal(&self) -> Option<Violation> {
        self.refusal
    }

    /// The number of moves in the whole line that it follows.
    pub fn move_count(&self) -> usize {
        self.line.iter().filter(|node| node.play().is_some()).count()
    }

    /// The node that no motion passes, if there is one.
    pub const fn barrier(&self) -> Option<Node<'a>> {
        self.barrier
    }

    /// Hides what follows a node, such as [the start of a problem](crate::Record::problem_start).
    /// `None` shows it again.
    pub const fn set_barrier(&mut self, barrier: Option<Node<'a>>) {
        self.barrier = barrier;
    }

    /// Says whether there was such a place. If not, nothing changes.
    pub fn go(&mut self, motion: Motion) -> bool {
        let Some(index) = self.destination(motion) else { return false };
        let barrier = self.line.iter().position(|&node| Some(node) == self.barrier);
        let node = self.line[index.min(barrier.unwrap_or(self.line.len() - 1))];
        self.refusal = self.replay.go_to(node).err();
        true
    }

    /// The index to go to, which may lie past the end. The line is changed to lead there.
    fn destination(&mut self, motion: Motion) -> Option<usize> {
        let here = self.line.iter().position(|&node| node == self.replay.node()).unwrap_or(0);
        // A viewer shows a refused move as if it were the next node.
        let shown = here + usize::from(self.refusal.is_some());
        let (mut earlier, mut later) = ((0..here).rev(), here + 1..self.line.len());
        let has_comment = |&index: &usize| self.line[index].comment().is_some();
        let is_fork = |&index: &usize| self.line[index].is_fork();
        match motion {
            Motion::Forward(steps) => Some(shown.saturating_add(steps)),
            Motion::Back(steps) => Some(shown.saturating_sub(steps)),
            Motion::Start | Motion::ToMove(0) => Some(0),
            Motion::End => Some(usize::MAX),
            Motion::ToMove(number) => {
                let mut moves = (0..self.line.len()).filter(|&at| self.line[at].play().is_some());
                Some(moves.nth(number - 1).unwrap_or(usize::MAX))
            }
            Motion::NextComment => later.find(has_comment),
            Motion::PreviousComment => earlier.find(has_comment),
            Motion::NextFork => later.find(is_fork),
            Motion::PreviousFork => earlier.find(is_fork),
            Motion::NextVariation => {
                self.switch([shown, shown + 1], |place, count| (place + 1) % count)
            }
            Motion::PreviousVariation => {
                self.switch([shown, shown + 1], |place, count| (place + count - 1) % count)
            }
            Motion::ToVariation(number) => {
                let place = number.checked_sub(1)?;
                self.switch([shown + 1, shown], |_, _| place)
            }
            Motion::LeaveVariation => {
                let turn =
                    self.line.iter().take(shown + 1).rposition(|node| node.opens_variation());
                let fork = turn? - 1;
                self.follow(fork, self.line[fork]);
                Some(fork)
            }
            Motion::Play(color, play) => {
                let fork = Some(self.line[here]).filter(|&fork| Some(fork) != self.barrier)?;
                self.follow(here + 1, fork.child_with_move(color, play)?);
                Some(here + 1)
            }
        }
    }

    /// Follows `node` and its first children from `index` on.
    fn follow(&mut self, index: usize, node: Node<'a>) {
        self.line.truncate(index);
        self.line.extend(node.onward());
    }

    /// Swaps for a sibling the first of these nodes that has any. `choose` is given the node's
    /// place among them, and their number.
    fn switch(
        &mut self,
        indices: [usize; 2],
        choose: impl Fn(usize, usize) -> usize,
    ) -> Option<usize> {
        let (index, fork) = indices.into_iter().find_map(|index| {
            let fork = self.line.get(index)?.parent()?;
            (fork.is_fork() && Some(fork) != self.barrier).then_some((index, fork))
        })?;
        let place = fork.children().position(|sibling| sibling == self.line[index])?;
        self.follow(index, fork.children().nth(choose(place, fork.children().count()))?);
        Some(index)
    }
}
