//! Which answers to a problem are right, from the verdicts that stand here and there in its record.

use std::collections::HashMap;

use go_core::Color;

use super::id::NodeId;
use super::node::Node;
use super::verdict::Verdict;

impl Node<'_> {
    /// Whether the record calls the answer that leads here right or wrong; `None` if it does not say.
    ///
    /// A line is judged by its last verdict: a comment or node name such as "Correct", "RIGHT", "+",
    /// 正解, "Wrong" or 失败; `TE` or `BM` on a move of the side that starts; `CH`, `GB`, `GW` or `WV`; or
    /// the fate (`S`) that best meets the goal (`G`). A node with no verdict of its own is right if some
    /// line through it is. An unmarked line is wrong if the solver left a right line for it, and right
    /// in a record that only marks the wrong ones with `WV`.
    ///
    /// ```
    /// let record: go_notation::Record = "(;AW[aa](;B[ab];W[ba];B[bb]C[RIGHT])(;B[ba]))".parse()?;
    /// let verdicts = record.root().children().map(|answer| answer.is_right());
    /// assert!(verdicts.eq([Some(true), Some(false)]));
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    pub fn is_right(self) -> Option<bool> {
        AnswerKey::around(self).is_right(self)
    }
}

/// The verdict on each node of one problem.
#[derive(Default)]
pub(crate) struct AnswerKey(HashMap<NodeId, bool>);

/// A node, in a list where parents come before their children.
struct Entry<'a> {
    node: Node<'a>,
    parent: usize,
    own: Option<Verdict>,
    /// The last verdict on the line so far.
    last: Option<Verdict>,
    leads_to_right: bool,
    leads_to_unknown: bool,
}

impl AnswerKey {
    /// Of the problem that a node belongs to, or else of its whole record.
    pub(crate) fn around(node: Node<'_>) -> Self {
        let start = node.problem_start().unwrap_or(node.record().root());
        let Some((solver, _)) = start.subtree().skip(1).find_map(Node::play) else {
            return Self::default();
        };
        let mut entries = entries(start, solver);
        judge_by_goal(&mut entries, solver);
        for index in 1..entries.len() {
            let verdicts = [entries[index].own, entries[entries[index].parent].last];
            entries[index].last =
                verdicts.into_iter().flatten().min_by_key(|&verdict| verdict == Verdict::Unclear);
        }
        gather_ends(&mut entries);
        judge_unmarked(&mut entries, solver);
        gather_ends(&mut entries);

        let verdict = |entry: &Entry<'_>| match entry.own {
            Some(own @ (Verdict::Right | Verdict::Wrong)) => Some(own == Verdict::Right),
            _ => (entry.leads_to_right || !entry.leads_to_unknown).then_some(entry.leads_to_right),
        };
        Self(entries.iter().filter_map(|entry| Some((entry.node.id(), verdict(entry)?))).collect())
    }

    pub(crate) fn is_right(&self, node: Node<'_>) -> Option<bool> {
        self.0.get(&node.id()).copied()
    }
}

fn entries(start: Node<'_>, solver: Color) -> Vec<Entry<'_>> {
    let entry = |node, parent, own| Entry {
        node,
        parent,
        own,
        last: None,
        leads_to_right: false,
        leads_to_unknown: false,
    };
    // What the start says is the question.
    let (mut entries, mut parent) = (vec![entry(start, 0, None)], 0);
    while let Some(node) = entries.get(parent).map(|entry| entry.node) {
        entries
            .extend(node.children().map(|child| entry(child, parent, Verdict::of(child, solver))));
        parent += 1;
    }
    entries
}

/// Notes in each node how the lines through it end.
fn gather_ends(entries: &mut [Entry<'_>]) {
    for entry in entries.iter_mut() {
        let is_end = entry.node.first_child().is_none();
        entry.leads_to_right = is_end && entry.last == Some(Verdict::Right);
        entry.leads_to_unknown = is_end && matches!(entry.last, None | Some(Verdict::Unclear));
    }
    for index in (1..entries.len()).rev() {
        let Entry { parent, leads_to_right, leads_to_unknown, .. } = entries[index];
        entries[parent].leads_to_right |= leads_to_right;
        entries[parent].leads_to_unknown |= leads_to_unknown;
    }
}

fn judge_unmarked(entries: &mut [Entry<'_>], solver: Color) {
    let marks_only_wrong = !entries[0].leads_to_right
        && entries.iter().any(|entry| entry.node.property("WV").is_some());
    let mut assumed = vec![marks_only_wrong.then_some(Verdict::Right); entries.len()];
    for index in 1..entries.len() {
        let Entry { node, parent, leads_to_right, last, .. } = entries[index];
        let strays =
            entries[parent].leads_to_right && !leads_to_right && mover(node) == Some(solver);
        assumed[index] = if strays { Some(Verdict::Wrong) } else { assumed[parent] };
        entries[index].last = last.or(assumed[index]);
    }
}

/// Where a record gives a goal and the fate at the end of each line, the lines that keep the best
/// fate against the best replies are right.
fn judge_by_goal(entries: &mut [Entry<'_>], solver: Color) {
    let Some(is_to_live) = entries[0].node.is_to_live() else { return };
    let stated = |node: Node<'_>| {
        let fate = node.property("S")?.value().to_lowercase();
        let rank = ["dead", "ko", "seki", "alive"].iter().position(|word| fate.contains(word))?;
        Some(if is_to_live { rank } else { 2usize.saturating_sub(rank) })
    };
    let mut worth: Vec<Option<usize>> = vec![None; entries.len()];
    for index in (1..entries.len()).rev() {
        let Entry { node, parent, .. } = entries[index];
        worth[index] = worth[index].or_else(|| stated(node));
        let both = [worth[parent], worth[index]].into_iter().flatten();
        worth[parent] = if mover(node) == Some(solver) { both.max() } else { both.min() };
    }
    let best = worth[0].unwrap_or(0).max(1);
    for (entry, worth) in entries.iter_mut().zip(worth).skip(1) {
        if let (None | Some(Verdict::Unclear), Some(worth)) = (entry.own, worth) {
            entry.own = Some(Verdict::when(worth >= best));
        }
    }
}

fn mover(node: Node<'_>) -> Option<Color> {
    node.first_move()?.play().map(|(color, _)| color)
}
