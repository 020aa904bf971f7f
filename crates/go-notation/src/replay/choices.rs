use crate::record::Branch;

/// The variation taken at each fork between the root and a cursor.
#[derive(Clone, Debug, Default)]
pub(super) struct Choices {
    all: Vec<Branch>,
    /// Which of them are not a first variation, so that listing those skips the rest.
    turns: Vec<usize>,
}

impl Choices {
    pub(super) fn push(&mut self, branch: Branch) {
        if branch.variation > 1 {
            self.turns.push(self.all.len());
        }
        self.all.push(branch);
    }

    pub(super) fn last(&self) -> Option<Branch> {
        self.all.last().copied()
    }

    pub(super) fn pop(&mut self) {
        self.all.pop();
        self.turns.pop_if(|turn| *turn == self.all.len());
    }

    /// The turns, each after any first variations at the same move, which tell its fork from theirs.
    pub(super) fn needed(&self) -> impl Iterator<Item = Branch> {
        self.turns.iter().flat_map(|&turn| {
            let first = Branch { variation: 1, ..self.all[turn] };
            let passed = self.all[..turn].iter().rev().take_while(|&&branch| branch == first);
            self.all[turn - passed.count()..=turn].iter().copied()
        })
    }
}
