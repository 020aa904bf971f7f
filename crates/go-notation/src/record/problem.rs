//! Where a record sets a problem, and what it asks.

use go_core::{Color, Move};

use super::data::Record;
use super::line::Line;
use super::node::Node;
use super::verdict::Verdict;

/// An answer that is longer must end in a verdict.
const LONGEST_ANSWER: usize = 60;

const MOST_HEADINGS: usize = 3;

const TO_KILL: [&str; 9] =
    ["to kill", "and kill", "to capture", "and capture", "先杀", "先殺", "잡기", "죽이기", "töten"];
const TO_LIVE: [&str; 7] = ["to live", "and live", "make life", "先活", "先生", "살기", "leben"];
const BLACKS_FATE: [&str; 4] = ["黑死", "黒死", "黑活", "黒活"];
const WHITES_FATE: [&str; 2] = ["白死", "白活"];

impl Record {
    /// The node at which its main line sets a problem: see [`Node::problem_start`].
    ///
    /// ```
    /// use go_notation::Record;
    ///
    /// assert!("(;AB[ab][bb]AW[ba];B[ca]C[RIGHT])".parse::<Record>()?.problem_start().is_some());
    /// assert!("(;HA[2]AB[dp][pd];W[pp])".parse::<Record>()?.problem_start().is_none());
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    pub fn problem_start(&self) -> Option<Node<'_>> {
        self.root().problem_start()
    }

    /// The first line of each problem. There are several where variations on an empty board each
    /// set up a position.
    pub fn problems(&self) -> Vec<Line<'_>> {
        let (mut pending, mut problems) = (vec![self.root()], Vec::new());
        while let Some(node) = pending.pop() {
            if node.has_setup() {
                problems.extend(start_after(node).map(Line::through));
            } else if node.play().is_none() {
                pending.extend(node.children().collect::<Vec<_>>().into_iter().rev());
            }
        }
        problems
    }
}

impl Node<'_> {
    /// The node at which the line through this one sets a problem: one that is named `N[Problem]`, or
    /// the last before the answers. That is a guess, made where stones of both colours are set up
    /// before the first move, there is no result or count, and the lines are short or have verdicts.
    pub fn problem_start(self) -> Option<Self> {
        let line = Line::through(self);
        let mut nodes = line.nodes().iter().copied();
        let named = nodes.clone().find(|&node| is_named_problem(node));
        named.or_else(|| {
            let first = nodes.find(|node| node.has_setup() || node.play().is_some())?;
            start_after(first).filter(|_| first.play().is_none())
        })
    }

    /// Whose group a problem that starts here is about, if it says: "Black to kill", 黒先活 or
    /// `G[LIVE]`. The `solver` is the player to move.
    pub fn owner_at_stake(self, solver: Color) -> Option<Color> {
        let texts = self.upward().flat_map(|node| ["C", "N", "GN"].map(|name| node.property(name)));
        let text: String = texts.flatten().map(|text| text.value().to_lowercase() + "\n").collect();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
        let is_solvers = match (says(&TO_LIVE), says(&TO_KILL)) {
            (true, false) => Some(true),
            (false, true) => Some(false),
            _ => self.is_to_live(),
        };
        match (says(&BLACKS_FATE), says(&WHITES_FATE)) {
            (true, false) => Some(Color::Black),
            (false, true) => Some(Color::White),
            _ => is_solvers.map(|is_solvers| if is_solvers { solver } else { solver.opponent() }),
        }
    }

    /// This node if it holds a move, or the next that does after a few that only name its line.
    pub fn first_move(self) -> Option<Self> {
        let mut near = self.onward().take(1 + MOST_HEADINGS);
        near.find(|node| node.play().is_some() || node.has_setup())
            .filter(|node| node.play().is_some())
    }

    /// As `G` says, here or above.
    pub(super) fn is_to_live(self) -> Option<bool> {
        let goal = self.upward().find_map(|node| node.property("G"))?.value().to_lowercase();
        ["kill", "live"].iter().position(|aim| goal.trim() == *aim).map(|place| place == 1)
    }
}

fn is_named_problem(node: Node<'_>) -> bool {
    node.property("N").is_some_and(|name| name.value() == "Problem")
}

/// The start of the problem whose first stones `top` sets up, if it is one.
fn start_after(top: Node<'_>) -> Option<Node<'_>> {
    let asks = |node: &Node<'_>| node.play().is_none() && !node.parent().is_some_and(Node::is_fork);
    let start = top.onward().skip(1).take_while(asks).last().unwrap_or(top);
    let (board, end) = (top.opening_board(), top.line_end());
    let [black, white] = Color::ALL.map(|color| board.stones(color));
    let moves: Vec<Move> = top.onward().filter_map(|node| Some(node.play()?.1)).collect();
    let was_played_out = end.info().result().is_some()
        || end.marked_territory().is_some()
        || moves.ends_with(&[Move::Pass; 2]);
    if black.is_empty() || white.is_empty() || was_played_out {
        return None;
    }
    let judges = |node: Node<'_>| {
        let verdict = Verdict::of(node, Color::Black);
        node != start && matches!(verdict, Some(Verdict::Right | Verdict::Wrong))
    };
    if moves.len() > LONGEST_ANSWER {
        return judges(end).then_some(start);
    }
    // Some games open with stones on the star points, and some go on from a position.
    let near = board.size().surroundings(black) | black;
    let is_fight = !(board.size().surroundings(&near) | near).is_disjoint(white);
    let is_player = |color: Color| {
        let name = end.info().player_name(color);
        name.is_some_and(|name| !name.eq_ignore_ascii_case(&color.to_string()))
    };
    let is_game = !moves.is_empty() && (!is_fight || Color::ALL.into_iter().all(is_player));
    (!is_game || start.subtree().any(judges)).then_some(start)
}
