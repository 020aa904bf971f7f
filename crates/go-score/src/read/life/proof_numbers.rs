//! Depth-first proof-number search (df-pn). Reading and proving both run it, each on its own tree.

/// Sums of estimates stay below this, so that only a proof gives infinity.
pub(crate) const HOPELESS: f32 = 1e30;
/// Going this far past the runner-up saves much switching between the two best moves.
const OVERSHOOT: f32 = 1.5;

/// Depths on the path that is being searched, one bit each.
pub(crate) type Depths = u128;
pub(crate) const DEEPEST: usize = Depths::BITS as usize - 1;

/// Estimates of the work that it takes to show that the side to move wins, and that it loses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Numbers {
    pub(crate) proof: f32,
    pub(crate) disproof: f32,
}

impl Numbers {
    pub(crate) const WON: Self = Self { proof: 0.0, disproof: f32::INFINITY };
    pub(crate) const LOST: Self = Self::WON.for_opponent();
    pub(crate) const HOPELESS: Self = Self { proof: HOPELESS, disproof: HOPELESS };

    pub(crate) const fn for_opponent(self) -> Self {
        Self { proof: self.disproof, disproof: self.proof }
    }

    pub(crate) const fn is_solved(self) -> bool {
        self.proof == 0.0 || self.disproof == 0.0
    }
}

/// What the moves of a position add up to.
pub(crate) struct Sum {
    pub(crate) numbers: Numbers,
    /// The move with the least proof number, with its numbers, and the next least proof number.
    best: usize,
    best_numbers: Numbers,
    runner_up: f32,
}

impl Sum {
    pub(crate) const NO_MOVES: Self = Self::of(Numbers::LOST);

    pub(crate) const fn of(numbers: Numbers) -> Self {
        Self { numbers, best: 0, best_numbers: numbers, runner_up: f32::INFINITY }
    }

    #[inline]
    pub(crate) fn add(&mut self, edge: usize, numbers: Numbers) {
        self.runner_up = self.runner_up.min(numbers.proof.max(self.numbers.proof));
        if numbers.proof < self.numbers.proof {
            (self.best, self.best_numbers, self.numbers.proof) = (edge, numbers, numbers.proof);
        }
        let most = if self.numbers.proof == 0.0 { f32::INFINITY } else { HOPELESS };
        self.numbers.disproof = (self.numbers.disproof + numbers.disproof).min(most);
    }
}

pub(crate) trait Tree: Sized {
    /// A position, with whatever else decides who wins it.
    type Place;

    /// Puts it at the end of the path, unless that is too long.
    fn enter(&mut self, place: &Self::Place) -> bool;
    /// Adds up its moves and stores the sum, with the result if that is now known.
    fn weigh(&mut self, place: &Self::Place) -> Sum;
    /// Pays for a step, and says whether the search may go on.
    fn pay(&mut self) -> bool;
    /// Plays a move. A position that is new is only guessed at, and any other is [visited](visit).
    fn follow(&mut self, place: &Self::Place, edge: usize, thresholds: Numbers);
    fn leave(&mut self, place: &Self::Place);
}

/// Searches below a place until it is solved, or one of its numbers reaches its threshold.
pub(crate) fn visit<T: Tree>(tree: &mut T, place: &T::Place, thresholds: Numbers) {
    if !tree.enter(place) {
        return;
    }
    for step in 0_u64.. {
        let Sum { numbers, best, best_numbers, runner_up } = tree.weigh(place);
        // One step is always taken, or rounding could hold parent and child in a standoff.
        let is_over = numbers.proof >= thresholds.proof || numbers.disproof >= thresholds.disproof;
        if numbers.is_solved() || (is_over && step > 0) || !tree.pay() {
            break;
        }
        let proof = thresholds.proof.min(runner_up * OVERSHOOT);
        let disproof = thresholds.disproof - numbers.disproof + best_numbers.disproof;
        tree.follow(place, best, Numbers { proof, disproof }.for_opponent());
    }
    tree.leave(place);
}
