//! The rules of one life-and-death fight, on bitboards: playing a move, and when it is over.

use go_core::{Board, Color, Counting, Position, Rules};

use super::region::{Region, Regions};
use super::terms::Side;

use crate::shape::benson::pass_alive;
use crate::shape::bitboard::{Bit, Bitboard, Window};
use crate::shape::nakade;
use crate::tactics::hash::mix;

/// Two eyes take this many stones, in the corner.
const SMALLEST_LIVING_GROUP: usize = 6;
/// Taking a chain too large for a nakade wins the fight, if the target gets so many liberties by it.
const LIBERTIES_FROM_RIVAL: usize = 3;

/// What stays the same throughout a fight.
#[derive(Clone, Copy)]
pub(crate) struct Fight<const N: usize> {
    pub(crate) window: Window<N>,
    /// By [`Side`].
    pub(crate) colors: [Color; 2],
    /// By [`Side`], at the start.
    stones: [Bitboard<N>; 2],
    pub(crate) target: Bitboard<N>,
    pub(crate) region: Bitboard<N>,
    pub(crate) outside: Bitboard<N>,
    /// The defender's stones that are taken to be alive.
    pub(crate) friends: Bitboard<N>,
    /// The attacker's chains at the start that are too large for a nakade, and not safe.
    pub(crate) rivals: Bitboard<N>,
    /// A chain with a stone here is never captured.
    pub(crate) safe: Bitboard<N>,
    pub(crate) allows_suicide: bool,
    pub(crate) is_bent_four_dead: bool,
    /// Whether a ko stays barred until the player passes, and not just for one turn.
    needs_pass_for_ko: bool,
    /// Whether the group may ring some of the attacker's safe stones. Then two false eyes can live.
    rings_attacker: bool,
    /// The side that must play to the end, if this is no mere reading. No rule of thumb wins for it.
    pub(crate) prover: Option<Side>,
    /// The attacker's stones that a proof takes to stand.
    pub(crate) walls: Bitboard<N>,
}

/// A position in a fight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct State<const N: usize> {
    /// By [`Side`].
    pub(crate) stones: [Bitboard<N>; 2],
    pub(crate) to_move: Side,
    /// By [`Side`], the kos that it may not retake without a threat.
    pub(crate) barred: [Bitboard<N>; 2],
}

/// What is still in play in a position that is not decided.
pub(crate) struct Front<const N: usize> {
    pub(crate) target_chain: Bitboard<N>,
    /// The points that the group can reach without crossing the attacker's safe stones.
    pub(crate) reach: Bitboard<N>,
    /// The points that may yet be eyes.
    pub(crate) eye_space: Bitboard<N>,
    pub(crate) safe_attackers: Bitboard<N>,
    /// The points from which the group would escape.
    pub(crate) exits: Bitboard<N>,
}

/// Whether the rules settle life and death without ko threats, so that bent four in the corner is dead.
pub(crate) fn has_japanese_rulings(rules: Rules) -> bool {
    rules.counting() == Counting::Territory && !rules.has_pass_stones()
}

impl<const N: usize> State<N> {
    pub(crate) const fn attackers(&self) -> Bitboard<N> {
        self.stones[Side::Attacker as usize]
    }

    pub(crate) const fn defenders(&self) -> Bitboard<N> {
        self.stones[Side::Defender as usize]
    }

    /// The kos that the side to move may not retake without a threat.
    pub(crate) const fn kos(&self) -> Bitboard<N> {
        self.barred[self.to_move as usize]
    }

    pub(crate) fn hash(&self) -> u64 {
        // A barred point is empty, so it can be told by being hashed as a stone of both colours.
        let barred = self.barred[0] | self.barred[1];
        let words = self.stones.iter().flat_map(|&stones| (stones | barred).0);
        words.fold(mix(self.to_move as u64 + 1, 0), mix)
    }
}

impl<const N: usize> Fight<N> {
    /// The fight on the inner points, and on the full region.
    pub(crate) fn both(board: &Board, rules: Rules, regions: &Regions) -> [Self; 2] {
        let window = Window::new(regions.rectangle);
        [&regions.inner, &regions.full].map(|region| Self::new(board, rules, region, window))
    }

    fn new(board: &Board, rules: Rules, region: &Region, window: Window<N>) -> Self {
        let colors = [region.defender.opponent(), region.defender];
        let stones = colors.map(|color| window.pack(board.stones(color)));
        let (points, safe) = (window.pack(&region.points), window.pack(&region.safe));
        let beyond = window.all - points;
        let attackers = stones[Side::Attacker as usize];
        let rivals = window.parts(points, attackers).filter(|chain| chain.len() > nakade::LARGEST);
        Self {
            window,
            colors,
            stones,
            target: window.bit(region.target).map_or(Bitboard::EMPTY, Bitboard::of),
            region: points,
            outside: window.pack(&region.outside),
            friends: safe & stones[Side::Defender as usize],
            rivals: rivals.fold(Bitboard::EMPTY, |all, one| all | one),
            safe: safe | window.rim,
            allows_suicide: rules.allows_suicide(),
            is_bent_four_dead: has_japanese_rulings(rules),
            needs_pass_for_ko: false,
            rings_attacker: window.flood(window.edge | window.rim, beyond) != beyond,
            prover: None,
            walls: Bitboard::EMPTY,
        }
    }

    /// The fight as a proof must win it. `has_walls` if the attacker's safe stones may be relied on.
    pub(crate) fn to_prove(
        board: &Board,
        rules: Rules,
        region: &Region,
        window: Window<N>,
        (prover, has_walls): (Side, bool),
    ) -> Self {
        let (fight, none) = (Self::new(board, rules, region, window), Bitboard::EMPTY);
        let walls = window.pack(&region.safe) & fight.stones[Side::Attacker as usize];
        let walls = if has_walls { walls } else { none };
        let [friends, outside, rivals] = match prover {
            Side::Attacker => [fight.friends, fight.outside, fight.rivals],
            Side::Defender => [none; 3],
        };
        let (safe, prover) = (walls | friends | window.rim, Some(prover));
        Self { friends, outside, rivals, walls, safe, prover, is_bent_four_dead: false, ..fight }
    }

    /// With the region pushed out round the defender's new stones on its border, as a proof lets
    /// the defender play anywhere.
    pub(crate) fn following(&self, state: &State<N>) -> Self {
        let (window, [attackers, defenders]) = (&self.window, self.stones);
        let (frame, new) =
            (window.all - self.region - attackers - defenders, state.defenders() - defenders);
        let pushed = window.flood(window.grow(frame) & window.grow(self.region), new);
        Self { region: self.region | ((window.grow(pushed) & frame) - window.rim), ..*self }
    }

    /// A position of the fight. Only the side that `is_on_turn` is bound by a ko.
    pub(crate) fn start(&self, position: &Position, to_move: Side, is_on_turn: bool) -> State<N> {
        let ko = position.ko().filter(|_| is_on_turn).and_then(|point| self.window.bit(point));
        let mut barred = [Bitboard::EMPTY; 2];
        barred[to_move as usize] = ko.map_or(Bitboard::EMPTY, Bitboard::of);
        let stones = self.colors.map(|color| self.window.pack(position.board().stones(color)));
        State { stones, to_move, barred }
    }

    /// The work of following the longest chains through the window, in cells of the network.
    pub(crate) fn flood_cost(&self) -> usize {
        (self.stones[0] | self.stones[1]).len() * N / 96
    }

    pub(crate) const fn with_pass_for_ko(self) -> Self {
        Self { needs_pass_for_ko: true, ..self }
    }

    #[inline]
    pub(crate) fn empty(&self, state: &State<N>) -> Bitboard<N> {
        self.window.all - state.attackers() - state.defenders()
    }

    /// The position after a stone on an empty point, or a pass. A ko may be retaken, and a suicide
    /// is carried out: which moves are allowed is for the caller to say.
    pub(crate) fn play(&self, state: &State<N>, point: Option<Bit>) -> State<N> {
        let (window, mover) = (&self.window, state.to_move);
        let (own, theirs) = (mover as usize, mover.other() as usize);
        let mut next = State { to_move: mover.other(), ..*state };
        if point.is_none() || !self.needs_pass_for_ko {
            next.barred[own] = Bitboard::EMPTY;
        }
        let Some(stone) = point.map(Bitboard::of) else { return next };
        next.stones[own] |= stone;
        let neighbors = window.around(stone);
        let captured = self.smothered(&next, neighbors, next.stones[theirs]);
        next.stones[theirs] -= captured;
        if captured.is_empty() {
            let lost = self.smothered(&next, stone, next.stones[own]);
            next.stones[own] -= lost;
        } else if captured.len() == 1
            && neighbors - next.stones[theirs] == captured
            && !stone.meets(self.safe)
        {
            next.barred[theirs] |= captured;
        }
        if self.needs_pass_for_ko {
            // A ko is over once its point is filled, or no longer surrounded.
            let is_open =
                |side: usize| self.empty(&next) - window.beside(window.all - next.stones[1 - side]);
            next.barred = [0, 1].map(|side| next.barred[side] & is_open(side));
        }
        next
    }

    /// The chains of `stones` on `points` that have no liberty.
    #[inline]
    fn smothered(&self, state: &State<N>, points: Bitboard<N>, stones: Bitboard<N>) -> Bitboard<N> {
        let breathing = self.window.grow(self.empty(state)) | self.safe;
        let chains = self.window.parts(points - breathing, stones);
        chains.filter(|chain| !chain.meets(breathing)).fold(Bitboard::EMPTY, |all, one| all | one)
    }

    /// What is still in play, or else who has won. The attacker wins when the target is captured or
    /// has no room for two eyes; the defender when it has two eyes, has joined a friend, has escaped or
    /// has won a race.
    pub(crate) fn judge(&self, state: &State<N>) -> Result<Front<N>, Side> {
        let (window, empty) = (&self.window, self.empty(state));
        let target_chain = window.flood(self.target, state.defenders());
        if target_chain.is_empty() {
            return Err(Side::Attacker);
        }
        if target_chain.meets(self.friends) || self.has_won_race(target_chain, empty) {
            return Err(Side::Defender);
        }
        let exits = window.twice_beside(self.outside & empty) - window.edge;
        if target_chain.meets(exits) {
            return Err(Side::Defender);
        }
        if pass_alive(window, state.defenders(), empty, self.allows_suicide).meets(self.target) {
            return Err(Side::Defender);
        }

        let frame = empty - self.region;
        let mut safe_attackers = window.flood(self.safe, state.attackers());
        let mut playable = self.region | state.attackers() | state.defenders();
        for chain in window.parts(window.grow(frame), state.attackers() - safe_attackers) {
            let liberties = window.grow(chain) & frame;
            if liberties.len() >= 2 {
                safe_attackers |= chain;
            } else {
                playable |= liberties - window.rim;
            }
        }
        if (state.attackers() - safe_attackers).len() >= SMALLEST_LIVING_GROUP {
            safe_attackers |= pass_alive(window, state.attackers(), empty, self.allows_suicide);
        }
        let friends = window.flood(self.friends, state.defenders());
        let reach = window.flood(target_chain, playable - safe_attackers - friends);
        let eye_space = self.eye_space(reach, friends) - target_chain;
        let has_way_out = reach.meets(exits | window.grow(friends));
        let is_hopeless = !has_way_out && !self.has_two_apart(eye_space);
        if is_hopeless && self.prover != Some(Side::Attacker) {
            return Err(Side::Attacker);
        }
        Ok(Front { target_chain, reach, eye_space, safe_attackers, exits })
    }

    /// Whether the target has taken a rival. Playing the space out until it holds two eyes would
    /// take thousands of positions for each way to fill a seki's liberties.
    #[inline]
    fn has_won_race(&self, target_chain: Bitboard<N>, empty: Bitboard<N>) -> bool {
        let taken = self.rivals & empty;
        self.window.parts(taken, taken).any(|space| {
            space.len() > nakade::LARGEST
                && (self.window.grow(target_chain) & space).len() >= LIBERTIES_FROM_RIVAL
        })
    }

    /// The points in `reach` that the attacker has made neither dame nor false eyes. Points with
    /// stones count, as the stones may be captured.
    #[inline]
    fn eye_space(&self, reach: Bitboard<N>, friends: Bitboard<N>) -> Bitboard<N> {
        let hostile = self.window.all - reach - friends;
        let inner = reach - self.window.grow(hostile);
        if self.rings_attacker {
            return inner;
        }
        let [one, two] = self.window.diagonal_to(hostile);
        inner - two - (one & self.window.edge)
    }

    /// Whether two of the points are not neighbours.
    #[inline]
    pub(crate) fn has_two_apart(&self, points: Bitboard<N>) -> bool {
        let first = points.first().map_or(Bitboard::EMPTY, Bitboard::of);
        points.len() > 2 || !(points - self.window.grow(first)).is_empty()
    }

    /// Whether these are four stones bent round a corner of the board.
    ///
    /// ```text
    /// X X X
    /// X
    /// ```
    pub(crate) fn is_bent_four(&self, stones: Bitboard<N>) -> bool {
        let window = &self.window;
        let is_corner = |bit: Bit| {
            let neighbors = window.around(Bitboard::of(bit));
            neighbors.len() == 2 && (neighbors - stones).is_empty() && !window.rim.contains(bit)
        };
        stones.len() == 4
            && (stones - window.edge).is_empty()
            && stones.bits().filter(|&bit| is_corner(bit)).count() == 1
            && window.twice_beside(stones) & stones != stones
    }
}
