//! The rules again, as plainly as they can be written: flood fills, and whole boards compared.

use go_core::{Color, KoRule, Rules};

pub(crate) type Stones = Vec<Option<Color>>;

#[derive(Clone)]
pub(crate) struct Naive {
    pub(crate) width: usize,
    pub(crate) rules: Rules,
    /// Every board so far with its player to move, the present one last.
    pub(crate) history: Vec<(Stones, Color)>,
    pub(crate) taken_by: [usize; 2],
}

impl Naive {
    pub(crate) fn stones(&self) -> &Stones {
        &self.history.last().unwrap().0
    }

    pub(crate) fn to_move(&self) -> Color {
        self.history.last().unwrap().1
    }

    fn neighbors(&self, point: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, area) = (self.width, self.stones().len());
        let left = (!point.is_multiple_of(width)).then(|| point - 1);
        let right = (point % width + 1 < width).then_some(point + 1);
        let below = (point + width < area).then_some(point + width);
        [point.checked_sub(width), left, right, below].into_iter().flatten()
    }

    /// The stones and the liberties of the chain at a point, each in reading order.
    pub(crate) fn chain(&self, stones: &Stones, start: usize) -> (Vec<usize>, Vec<usize>) {
        let (mut chain, mut liberties, mut pending) = (vec![], vec![], vec![start]);
        let mut seen = vec![false; stones.len()];
        while let Some(point) = pending.pop() {
            if std::mem::replace(&mut seen[point], true) {
                continue;
            }
            if stones[point] == stones[start] {
                chain.push(point);
                pending.extend(self.neighbors(point));
            } else if stones[point].is_none() {
                liberties.push(point);
            }
        }
        chain.sort_unstable();
        liberties.sort_unstable();
        (chain, liberties)
    }

    fn lift_if_smothered(&self, stones: &mut Stones, point: usize) -> Vec<usize> {
        let (chain, liberties) = self.chain(stones, point);
        let lifted = if liberties.is_empty() { chain } else { vec![] };
        lifted.iter().for_each(|&stone| stones[stone] = None);
        lifted
    }

    /// The board after a stone, the enemy stones that came off, and its own that did.
    pub(crate) fn after(&self, color: Color, point: usize) -> (Stones, Vec<usize>, Vec<usize>) {
        let mut stones = self.stones().clone();
        stones[point] = Some(color);
        let mut captured = vec![];
        for next in self.neighbors(point) {
            if stones[next] == Some(color.opponent()) {
                captured.extend(self.lift_if_smothered(&mut stones, next));
            }
        }
        captured.sort_unstable();
        let lost = self.lift_if_smothered(&mut stones, point);
        (stones, captured, lost)
    }

    /// The rule that a stone would break.
    pub(crate) fn fault(&self, point: usize) -> Option<&'static str> {
        if self.stones()[point].is_some() {
            return Some("occupied");
        }
        let (stones, _, lost) = self.after(self.to_move(), point);
        if lost.len() == 1 || (!lost.is_empty() && !self.rules.allows_suicide()) {
            return Some("suicide");
        }
        if self.history.iter().rev().nth(1).is_some_and(|(before, _)| *before == stones) {
            return Some("ko");
        }
        let repeats = |(earlier, to_move): &(Stones, Color)| match self.rules.ko_rule() {
            KoRule::Positional => *earlier == stones,
            KoRule::Situational => *earlier == stones && *to_move != self.to_move(),
            _ => false,
        };
        self.history.iter().any(repeats).then_some("superko")
    }

    /// Plays a stone or a pass, and returns the enemy and own stones that came off.
    pub(crate) fn play(&mut self, point: Option<usize>) -> (Vec<usize>, Vec<usize>) {
        let color = self.to_move();
        let (stones, captured, lost) = match point {
            Some(point) => self.after(color, point),
            None => (self.stones().clone(), vec![], vec![]),
        };
        self.taken_by[color as usize] += captured.len();
        self.taken_by[color.opponent() as usize] += lost.len();
        self.history.push((stones, color.opponent()));
        (captured, lost)
    }
}
