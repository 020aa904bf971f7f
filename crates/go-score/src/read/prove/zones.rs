//! The points that a proof depends on. They are found at its ends, and carried back move by move.
//!
//! Every zone is closed: each of its chains has a liberty in it, or is joined to a wall in it.

use crate::read::life::fight::{Fight, State};
use crate::read::life::terms::Side;
use crate::shape::benson::pass_alive;
use crate::shape::bitboard::{Bit, Bitboard};

impl<const N: usize> Fight<N> {
    /// The zone that shows the prover's claim with no further move, if there is one.
    pub(super) fn end_zone(&self, state: &State<N>) -> Option<Bitboard<N>> {
        let points = match self.prover? {
            Side::Defender => self.two_eyes(state)?,
            Side::Attacker if !self.target.meets(state.defenders()) => self.target,
            Side::Attacker => self.walled_in(state)?,
        };
        self.closed(state, points)
    }

    /// The target's chain, two of its eyes, and the same for each chain around those.
    fn two_eyes(&self, state: &State<N>) -> Option<Bitboard<N>> {
        let (window, stones, empty) = (&self.window, state.defenders(), self.empty(state));
        let alive = pass_alive(window, stones, empty, self.allows_suicide);
        if !alive.meets(self.target) {
            return None;
        }
        let space = window.all - stones;
        let open = if self.allows_suicide { space } else { empty };
        let spoilt = window.rim | window.grow(stones - alive);
        let (mut chains, mut eyes) = (Bitboard::EMPTY, Bitboard::EMPTY);
        while let Some(stone) = ((window.around(eyes) | self.target) - chains).first() {
            let chain = window.flood(Bitboard::of(stone), stones);
            let own = space - window.flood((open - window.grow(chain)) | spoilt, space);
            let mut own: Vec<_> = window.parts(window.grow(chain) & empty, own).collect();
            own.sort_by_key(|&eye| ((eye - eyes) & empty).len());
            chains |= chain;
            eyes = own.into_iter().take(2).fold(eyes, |all, one| all | one);
        }
        Some(chains | eyes)
    }

    /// The target's space and its walls, if those touch all of it but one point or two neighbours.
    fn walled_in(&self, state: &State<N>) -> Option<Bitboard<N>> {
        let window = &self.window;
        let walls =
            Some(window.flood(self.walls, state.attackers())).filter(|it| !it.is_empty())?;
        let chain = window.flood(self.target, state.defenders());
        let inner = window.all - window.grow(walls) - chain;
        // One step rules out nearly every position, at a fraction of the cost.
        if (window.grow(chain) & inner).len() > 2 {
            return None;
        }
        let space = window.flood(chain, window.all - walls);
        if space.meets(window.rim) || self.has_two_apart(space & inner) {
            return None;
        }
        // Liberties do not make a wall, so none is counted here.
        self.close(state.stones, Bitboard::EMPTY, window.around(space)).map(|walls| walls | space)
    }

    /// The zone before the prover's `play` led from `before` to `after`, given the zone after it.
    /// `is_ko` asks for the points that show that it took a ko.
    pub(super) fn before_answer(
        &self,
        [before, after]: [&State<N>; 2],
        (play, is_ko): (Bit, bool),
        zone: Bitboard<N>,
    ) -> Option<Bitboard<N>> {
        let stone = Bitboard::of(play);
        let shown = if is_ko { self.window.grow(stone) } else { stone };
        if !stone.meets(after.stones[before.to_move as usize]) {
            return None;
        }
        self.before_move([before, after], play, self.closed(after, zone | shown)?)
    }

    /// The zone before `play` led from `before` to `after`, given a closed zone after it.
    pub(super) fn before_move(
        &self,
        [before, after]: [&State<N>; 2],
        play: Bit,
        mut zone: Bitboard<N>,
    ) -> Option<Bitboard<N>> {
        let taken = self.empty(after) - self.empty(before);
        if self.empty(after).contains(play) {
            zone |= self.around_suicide(before, play)?;
        } else if zone.meets(taken) {
            zone |= self.window.grow(taken);
        }
        self.closed(before, zone | Bitboard::of(play))
    }

    /// The points that show that `play` would capture nothing, and leave its chain no liberty.
    pub(super) fn around_suicide(&self, state: &State<N>, play: Bit) -> Option<Bitboard<N>> {
        let (mover, stone, mut stones) = (state.to_move as usize, Bitboard::of(play), state.stones);
        let chain = self.window.flood(stone, stones[mover] | stone);
        stones[mover] -= chain;
        let captors = self.close(stones, self.empty(state) - stone, self.window.around(chain))?;
        self.closed(state, captors | chain)
    }

    /// The `points`, and what their chains need to breathe. `None` if one has no liberty in the window.
    pub(super) fn closed(&self, state: &State<N>, points: Bitboard<N>) -> Option<Bitboard<N>> {
        self.close(state.stones, self.empty(state), points)
    }

    fn close(
        &self,
        stones: [Bitboard<N>; 2],
        empty: Bitboard<N>,
        mut zone: Bitboard<N>,
    ) -> Option<Bitboard<N>> {
        let window = &self.window;
        for stones in stones {
            loop {
                let breathing = window.grow(zone & empty) | self.walls;
                let smothered = (zone & stones) - window.flood(breathing, zone & stones);
                let Some(stone) = smothered.first() else { break };
                let part = window.flood(Bitboard::of(stone), smothered);
                // Stones cost nothing, but each new liberty is one more move to answer.
                zone |= self.way(part, breathing, stones).or_else(|| {
                    let way = self.way(part, window.grow(empty), stones)?;
                    Some(way | Bitboard::of((window.grow(way | part) & empty).first()?))
                })?;
            }
        }
        Some(zone)
    }

    /// A shortest way through `stones` from some of them to one of the `goals`.
    fn way(
        &self,
        from: Bitboard<N>,
        goals: Bitboard<N>,
        stones: Bitboard<N>,
    ) -> Option<Bitboard<N>> {
        if from.meets(goals) {
            return Some(Bitboard::EMPTY);
        }
        let next = (self.window.grow(from) & stones) - from;
        if let Some(goal) = (next & goals).first() {
            return Some(Bitboard::of(goal));
        }
        let rest = (!next.is_empty()).then(|| self.way(from | next, goals, stones))??;
        Some(rest | Bitboard::of((self.window.grow(rest) & next).first()?))
    }
}
