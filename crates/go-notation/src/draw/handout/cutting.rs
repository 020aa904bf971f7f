//! Cuts a line of play, and its variations, into numbered figures.

use std::collections::VecDeque;
use std::num::NonZeroUsize;

use super::part::{MAX_FIGURES, Part, TooManyFigures};
use super::remarks::Remark;
use crate::draw::figure::Figure;
use crate::draw::markup::{Inherited, has_marks};
use crate::draw::naming;
use crate::record::{AnswerKey, Node};
use crate::replay::{Replay, ReplayOptions};

/// As many as a reader can find on a full board.
const USUAL_MOVES: usize = 50;

/// Where one figure ends and the next starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cuts {
    /// There is one figure, and none for variations.
    None,
    Every(NonZeroUsize),
    AtMarks,
    /// The first figure has no moves, so that it gives nothing away.
    Problem,
}

/// The nodes of a line that are still to be drawn.
struct Rest<'a> {
    nodes: VecDeque<Node<'a>>,
    /// Of the next move.
    number: usize,
    /// At the parent of the next node.
    inherited: Inherited<'a>,
    origin: Origin,
    /// Variations that have branched off, but repeat its moves for a while yet.
    following: Vec<Rest<'a>>,
}

#[derive(Clone, Copy)]
enum Origin {
    /// The line that was asked for.
    Main,
    /// A variation that has no figure yet: the number of the move that it replaces, and the
    /// variation that it leaves.
    Fork { at: usize, parent: Option<usize> },
    /// One that has been given this number.
    Variation(usize),
}

pub(super) struct Cutter<'a> {
    replay: Replay<'a>,
    cuts: Cuts,
    /// The next to be drawn is last.
    pending: Vec<Rest<'a>>,
    variations: usize,
    /// Where a problem is set. What branches off above it is another problem.
    question: Option<Node<'a>>,
    key: AnswerKey,
}

impl<'a> Cutter<'a> {
    pub(super) fn new(replay: &Replay<'a>, cuts: Cuts) -> Self {
        let options = ReplayOptions::new().with_rules(replay.game().rules()).with_force(true);
        let (question, key) = match cuts {
            Cuts::Problem => (replay.node().problem_start(), AnswerKey::around(replay.node())),
            _ => (None, AnswerKey::default()),
        };
        let replay = Replay::new(replay.node().record(), &options);
        Self { replay, cuts, pending: Vec::new(), variations: 0, question, key }
    }

    /// The figures of a line from move `first` on.
    pub(super) fn parts(
        mut self,
        line: &[Node<'a>],
        first: usize,
    ) -> Result<Vec<Part>, TooManyFigures> {
        let (main, title) = self.start(line, first);
        self.pending.push(main);
        let mut parts: Vec<Part> = Vec::new();
        while let Some(rest) = self.pending.pop() {
            parts.push(self.next_part(rest, parts.is_empty()));
            if parts.len() + self.pending.len() > MAX_FIGURES {
                return Err(TooManyFigures {});
            }
        }
        if let (Some(title), Some(part)) = (title, parts.first_mut()) {
            part.figure.set_title(&title);
        }
        Ok(parts)
    }

    /// Skips the moves before `first`. If the line has left the main one by then, it is a variation,
    /// and this gives its title too.
    fn start(&mut self, line: &[Node<'a>], first: usize) -> (Rest<'a>, Option<String>) {
        let nodes = line.iter().copied().collect();
        let mut rest = Rest {
            nodes,
            number: 1,
            inherited: Inherited::default(),
            origin: Origin::Main,
            following: Vec::new(),
        };
        let moves = line.iter().enumerate().filter(|(_, node)| node.play().is_some());
        let skipped =
            moves.clone().take(first.saturating_sub(1)).last().map_or(0, |(at, _)| at + 1);
        let mut is_numbered = false;
        for node in rest.nodes.drain(..skipped.min(line.len() - 1)) {
            is_numbered = stated_number(node).is_some() || (is_numbered && !node.opens_variation());
            rest.inherited = rest.inherited.at_child(node);
            rest.number =
                stated_number(node).unwrap_or(rest.number) + usize::from(node.play().is_some());
        }
        let opening = moves.map(|(_, &node)| node).nth(first.saturating_sub(1));
        // No move is refused, since they are forced.
        _ = self.replay.go_to(opening.unwrap_or(line[0]));
        let branch = self.replay.branches().last().filter(|_| self.question.is_none());
        let opens_variation = opening.is_some_and(Node::opens_variation);
        if branch.is_some() && (opens_variation || !is_numbered) {
            rest.number = 1;
        }
        let title = branch.map(|branch| match branch.move_number() < first {
            true => format!("Variation {branch}, from move {first}"),
            false => format!("Variation {branch}"),
        });
        (rest, title)
    }

    /// Draws the next figure of a line, and queues its variations ahead of what is left of it.
    fn next_part(&mut self, mut rest: Rest<'a>, is_first: bool) -> Part {
        let is_question = is_first && self.cuts == Cuts::Problem;
        let opens_variation = matches!(rest.origin, Origin::Fork { .. });
        let title = self.title(&mut rest);
        let nodes: Vec<Node<'a>> =
            rest.nodes.drain(..self.length(&rest.nodes, is_question)).collect();
        let last_move = nodes.iter().rposition(|node| node.play().is_some()).unwrap_or(0);
        // Marks speak of one board, so only those of the last can be drawn.
        let marked = nodes[last_move..].iter().rfind(|&&node| has_marks(node)).copied();

        let (mut numbers, mut remarks) = (Vec::new(), Vec::new());
        let mut forks = std::mem::take(&mut rest.following);
        for (index, &node) in nodes.iter().enumerate() {
            rest.number = stated_number(node).unwrap_or(rest.number);
            // The siblings of a variation's first node have been seen from the line that it left.
            if (index > 0 || !opens_variation) && !(is_question && self.question.is_some()) {
                forks.extend(self.alternatives(node, &rest));
            }
            _ = self.replay.go_to(node);
            if node.play().is_some() {
                numbers.push(rest.number);
                rest.number += 1;
            }
            rest.inherited = rest.inherited.at_child(node);
            remarks.extend(self.remarks(node, numbers.last().copied(), Some(node) == marked));
        }

        let game = self.replay.game();
        let mut figure = Figure::numbered(game, game.move_count() + 1 - numbers.len());
        figure.moves.iter_mut().zip(numbers).for_each(|(drawn, number)| drawn.number = number);
        rest.inherited.apply(&mut figure);
        marked.into_iter().for_each(|node| figure.add_marks(node));
        if is_question {
            figure.set_title(&format!("{} to play", game.to_move()));
        } else {
            let opens_answer =
                self.cuts == Cuts::Problem && game.move_count() == figure.moves.len();
            figure.names_moves = !opens_variation && !opens_answer;
            figure.set_title(&title);
        }
        let ends_answer = self.cuts == Cuts::Problem && rest.nodes.is_empty() && !is_question;
        if let Some(is_right) = self.key.is_right(self.replay.node()).filter(|_| ends_answer) {
            figure.add_note(if is_right { "Right." } else { "Wrong." });
        }

        let is_variation = !matches!(rest.origin, Origin::Main);
        let is_later = |fork: &mut Rest<'_>| {
            let parts_later = matches!(fork.origin, Origin::Fork { at, .. } if at >= rest.number);
            parts_later
                && !rest.nodes.is_empty()
                && fork.nodes.front().is_some_and(|node| !node.opens_variation())
        };
        rest.following = forks.extract_if(.., is_later).collect();
        self.pending.extend((!rest.nodes.is_empty()).then_some(rest));
        self.pending.extend(forks.into_iter().rev());
        Part { figure, remarks, is_variation }
    }

    /// Variations are numbered as they are drawn.
    fn title(&mut self, rest: &mut Rest<'_>) -> String {
        match rest.origin {
            Origin::Main => String::new(),
            Origin::Variation(number) => format!("Variation {number}, continued"),
            Origin::Fork { at, parent } => {
                self.variations += 1;
                rest.origin = Origin::Variation(self.variations);
                let parent =
                    parent.map(|parent| format!(" of variation {parent}")).unwrap_or_default();
                let has_move = rest.nodes.front().is_some_and(|node| node.play().is_some());
                let place = if has_move { format!(", at move {at}{parent}") } else { parent };
                format!("Variation {}{place}", self.variations)
            }
        }
    }

    /// How many nodes go into the next figure: at least one.
    fn length(&self, nodes: &VecDeque<Node<'_>>, is_question: bool) -> usize {
        let most_moves = match self.cuts {
            Cuts::None => return nodes.len(),
            Cuts::Every(moves) => moves.get(),
            Cuts::AtMarks | Cuts::Problem => USUAL_MOVES,
        };
        let (mut moves, mut is_marked, mut is_blank) = (0, false, true);
        let mut ends_before = |node: &Node<'_>| {
            let (has_move, has_stones) = (node.play().is_some(), !node.setup().is_empty());
            let ends = if is_question {
                has_move || (self.question.is_some() && node.parent() == self.question)
            } else {
                (has_move && moves == most_moves)
                    || (has_stones && !is_blank)
                    || (self.cuts == Cuts::AtMarks && is_marked && (has_move || has_marks(*node)))
            };
            moves += usize::from(has_move);
            is_marked |= has_marks(*node);
            is_blank &= !has_move && !is_marked && node.comment().is_none();
            ends
        };
        nodes.iter().position(&mut ends_before).map_or(nodes.len(), |length| length.max(1))
    }

    /// The lines that could be taken instead of a node.
    fn alternatives(&self, node: Node<'a>, rest: &Rest<'a>) -> Vec<Rest<'a>> {
        let fork = node.parent().filter(|_| self.cuts != Cuts::None);
        let parent = match rest.origin {
            Origin::Variation(number) => Some(number),
            _ => None,
        };
        let others = fork.into_iter().flat_map(Node::children).filter(|&other| other != node);
        let line = |first: Node<'a>| {
            let mut nodes: VecDeque<Node<'a>> = first.onward().collect();
            let repeated = if self.cuts == Cuts::Problem { 0 } else { repeated_nodes(first, node) };
            let (mut at, mut inherited) = (rest.number, rest.inherited);
            for node in nodes.drain(..repeated) {
                (at, inherited) =
                    (at + usize::from(node.play().is_some()), inherited.at_child(node));
            }
            Rest {
                nodes,
                number: 1,
                inherited,
                origin: Origin::Fork { at, parent },
                following: Vec::new(),
            }
        };
        others.map(line).collect()
    }

    /// On the cursor's node, which follows the move numbered `on`.
    fn remarks(&self, node: Node<'_>, on: Option<usize>, are_marks_drawn: bool) -> Vec<Remark> {
        let mut notes = Vec::new();
        if has_marks(node) && !are_marks_drawn {
            let mut marks = Figure::new(self.replay.game().board());
            marks.add_marks(node);
            notes = naming::all_marks(&marks);
        }
        let forced = self.replay.forced_moves().last().filter(|fault| fault.node() == node.id());
        notes.extend(forced.map(|fault| format!("Illegal: {}", fault.code())));
        let when = on.map_or("At the start".to_owned(), |on| format!("At {on}"));
        let notes = notes.into_iter().map(|note| Remark::Note(format!("{when}. {note}")));
        Remark::comment(node, on).into_iter().chain(notes).collect()
    }
}

/// How many nodes of a variation only play the moves of the line again, as in commentaries that start
/// every diagram from the first move. A node is left for its figure.
fn repeated_nodes(variation: Node<'_>, line: Node<'_>) -> usize {
    let mut moves = line.onward().take_while(|node| !node.has_setup()).filter_map(Node::play);
    let is_plain = |node: &Node<'_>| {
        let has_words = node.comment().is_some() || node.property("N").is_some();
        !has_words && !has_marks(*node) && !node.has_setup() && node.children().take(2).count() == 1
    };
    let repeats = |node: &Node<'_>| node.play().is_none_or(|play| moves.next() == Some(play));
    let nodes = (1..).zip(variation.onward().take_while(is_plain).take_while(repeats));
    nodes.filter(|(_, node)| node.play().is_some()).last().map_or(0, |(count, _)| count)
}

/// The number that `MN` gives a node's move, or else the next. One that no figure could show is
/// ignored.
fn stated_number(node: Node<'_>) -> Option<usize> {
    node.property("MN")?.value().trim().parse().ok().filter(|&number| number < 10_000)
}
