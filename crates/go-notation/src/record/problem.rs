//! Problems, and what their records say of each answer.

use go_core::{Color, Move};

use super::data::Record;
use super::node::Node;

/// No answer to a problem is longer.
const LONGEST_ANSWER: usize = 60;

// A comment gives a verdict if it opens with one of these words.
const RIGHT: &[&str] = &["correct", "solved", "success", "well done", "solution", "also correct"];
const WRONG: &[&str] =
    &["wrong", "incorrect", "not correct", "not right", "fail", "fails", "failed", "failure"];
// These count anywhere in it. The capitals are the tags of goproblems.com.
const RIGHT_ANYWHERE: &[&str] = &["RIGHT", "正解", "正确", "正確", "정답", "정해"];
const WRONG_ANYWHERE: &[&str] =
    &["WRONG", "不正解", "不正确", "失败", "失敗", "错误", "錯誤", "오답", "실패"];

impl Record {
    /// Whether it looks like a problem and not a game: stones of both colours are set up before the
    /// first move, it has no result or count, and its main line is short or missing. This is a guess.
    ///
    /// ```
    /// use go_notation::Record;
    ///
    /// assert!("(;AB[ab][bb]AW[ba];B[ca]C[RIGHT])".parse::<Record>()?.is_problem());
    /// assert!(!"(;HA[2]AB[dp][pd];W[pp])".parse::<Record>()?.is_problem());
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    pub fn is_problem(&self) -> bool {
        let board = self.root().opening_board();
        Color::ALL.iter().all(|&color| !board.stones(color).is_empty())
            && self.result().is_none()
            && self.moves().nth(LONGEST_ANSWER).is_none()
            && !self
                .moves()
                .collect::<Vec<_>>()
                .iter()
                .rev()
                .take(2)
                .map(|play| play.1)
                .eq([Move::Pass; 2])
            && self.root().line_end().marked_territory().is_none()
    }

    /// Whether its main line leads up to a problem, in a node that is named so: `N[Problem]`.
    pub fn is_lesson(&self) -> bool {
        self.main_line().any(is_named_problem)
    }

    /// The node at which it sets a problem: the one that a [lesson](Self::is_lesson) names, or the
    /// last before the first move if it [is a problem](Self::is_problem). What follows is the answer.
    pub fn problem_start(&self) -> Option<Node<'_>> {
        let named = self.main_line().find(|&node| is_named_problem(node));
        let opening = self.main_line().take_while(|node| node.play().is_none());
        named.or_else(|| opening.last().filter(|_| self.is_problem()))
    }
}

fn is_named_problem(node: Node<'_>) -> bool {
    node.property("N").is_some_and(|name| name.value() == "Problem")
}

impl Node<'_> {
    /// Whether the record calls the answer that leads here right or wrong; `None` if it does not say.
    ///
    /// A line is judged by its last verdict: a comment or node name such as "Correct", "RIGHT", 正解,
    /// "Wrong" or 失败; `TE` or `BM` on a move of the side that starts; `GB`, `GW` or `WV`. A node with no
    /// verdict of its own is right if some line through it is. Where a record marks any line right,
    /// those that it does not mark are wrong; where it marks the wrong ones with `WV`, they are right.
    ///
    /// ```
    /// let record: go_notation::Record = "(;AW[aa](;B[ab];W[ba];B[bb]C[RIGHT])(;B[ba]))".parse()?;
    /// let verdicts = record.root().children().map(|answer| answer.is_right());
    /// assert!(verdicts.eq([Some(true), Some(false)]));
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    pub fn is_right(self) -> Option<bool> {
        let root = self.record().root();
        let (solver, _) = root.subtree().find_map(Node::play)?;
        let line: Vec<_> = self.upward().collect();
        let mut start = Judged { has_begun: false, verdict: None };
        line.iter().rev().for_each(|&node| start = start.then(node, solver));
        if start.has_begun
            && let Some(own) = verdict_of(self, solver)
        {
            return Some(own);
        }
        let whole = Judged { has_begun: false, verdict: None }.then(root, solver);
        let unmarked = if line_verdicts(root, whole, solver).contains(&Some(true)) {
            Some(false)
        } else {
            root.subtree().any(|node| node.property("WV").is_some()).then_some(true)
        };
        let verdicts: Vec<_> =
            line_verdicts(self, start, solver).iter().map(|own| own.or(unmarked)).collect();
        let is_right = verdicts.contains(&Some(true));
        (is_right || !verdicts.contains(&None)).then_some(is_right)
    }
}

/// The last verdict on a line so far. What stands before the first move is the question.
#[derive(Clone, Copy)]
struct Judged {
    has_begun: bool,
    verdict: Option<bool>,
}

impl Judged {
    fn then(self, node: Node<'_>, solver: Color) -> Self {
        let has_begun = self.has_begun || node.play().is_some();
        Self { has_begun, verdict: verdict_of(node, solver).filter(|_| has_begun).or(self.verdict) }
    }
}

/// The verdict on each line through a node.
fn line_verdicts(top: Node<'_>, judged: Judged, solver: Color) -> Vec<Option<bool>> {
    let (mut pending, mut verdicts) = (vec![(top, judged)], Vec::new());
    while let Some((node, judged)) = pending.pop() {
        pending.extend(node.children().map(|child| (child, judged.then(child, solver))));
        verdicts.extend(node.first_child().is_none().then_some(judged.verdict));
    }
    verdicts
}

fn verdict_of(node: Node<'_>, solver: Color) -> Option<bool> {
    let is_solvers = node.play().is_some_and(|(color, _)| color == solver);
    let in_words = ["C", "N"].iter().find_map(|name| verdict_in(&node.property(name)?.value()));
    in_words.or_else(|| {
        node.properties().find_map(|property| match property.name() {
            "WV" => Some(false),
            "TE" if is_solvers => Some(true),
            "BM" if is_solvers => Some(false),
            "GB" => Some(solver == Color::Black),
            "GW" => Some(solver == Color::White),
            _ => None,
        })
    })
}

fn verdict_in(text: &str) -> Option<bool> {
    let small = text.trim().to_lowercase();
    let says = |opening: &[&str], anywhere: &[&str]| {
        let after = opening.iter().filter_map(|word| small.strip_prefix(word));
        after.into_iter().any(|rest| !rest.starts_with(char::is_alphabetic))
            || anywhere.iter().any(|word| text.contains(word))
    };
    // "Right side first" is no verdict.
    let is_bare_right = small
        .strip_prefix("right")
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '!', ',']));
    if says(WRONG, WRONG_ANYWHERE) || small == "-" {
        Some(false)
    } else {
        (says(RIGHT, RIGHT_ANYWHERE) || is_bare_right || small == "+").then_some(true)
    }
}
