//! The moves worth trying in a position, and what the network is told of it.
//!
//! A move is left out only if it is illegal, loses the target at once, or is no better than another.

use super::fight::{Fight, Front, State};
use super::network::{CellKind, FEATURES_PER_SIDE, Graph};
use super::outside_liberties::needless_moves;
use super::terms::{MoveKind, Side};
use crate::shape::bitboard::{Bit, Bitboard};

/// A move to try.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    /// None for a pass.
    pub(crate) point: Option<Bit>,
    pub(crate) kind: MoveKind,
    /// The cell of the graph that stands for the move.
    pub(crate) cell: u16,
}

/// What is on a point, as the network is told.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Empty,
    Target,
    Defender,
    Attacker,
    /// The attacker's safe stones, and all else that is out of the group's reach.
    Wall,
    OffBoard,
}

const CONTENTS: usize = 6;
const NO_CELL: u16 = u16::MAX;

#[derive(Clone, Copy)]
struct Chain<const N: usize> {
    side: Side,
    stones: Bitboard<N>,
    liberties: Bitboard<N>,
    liberty_count: usize,
}

/// What a stone on a point would do.
#[derive(Clone, Copy)]
struct Effect<const N: usize> {
    captured: Bitboard<N>,
    stones: Bitboard<N>,
    liberties: usize,
}

/// Numbers the features of one cell. Each question asked has a range of numbers to itself.
struct Features<'a> {
    graph: &'a mut Graph,
    next: usize,
}

impl Features<'_> {
    /// One of so many answers. Larger ones count as the last.
    #[inline]
    fn choice(&mut self, answer: usize, answers: usize) {
        self.choices([answer], answers);
    }

    #[inline]
    fn choices<const K: usize>(&mut self, given: [usize; K], answers: usize) {
        for answer in given {
            self.graph.add_feature(self.next + answer.min(answers - 1));
        }
        self.next += answers;
    }
}

/// The number of two contents, in either order.
fn pair(first: Content, second: Content) -> usize {
    let (low, high) =
        ((first as usize).min(second as usize), (first as usize).max(second as usize));
    high * (high + 1) / 2 + low
}

const PAIRS: usize = CONTENTS * (CONTENTS + 1) / 2;

/// Where the features of each kind of cell begin.
const CHAIN_FEATURES: usize = 200;
const WHOLE_FEATURES: usize = 272;

/// Lists moves and describes positions, with buffers that are used again.
pub(crate) struct Describer<const N: usize> {
    pub(crate) graph: Graph,
    pub(crate) candidates: Vec<Candidate>,
    chains: Vec<Chain<N>>,
    /// By bit, with a row and a point to spare at each end.
    contents: Vec<Content>,
    cells: Vec<u16>,
    stride: usize,
}

impl<const N: usize> Describer<N> {
    pub(crate) fn new(fight: &Fight<N>) -> Self {
        let stride = usize::from(fight.window.stride());
        let length = 64 * N + 2 * (stride + 1);
        Self {
            graph: Graph::default(),
            candidates: Vec::new(),
            chains: Vec::new(),
            contents: vec![Content::OffBoard; length],
            cells: vec![NO_CELL; length],
            stride,
        }
    }

    /// Fills in `graph` and `candidates`. The cells are the points, the chains, and the whole.
    pub(crate) fn describe(&mut self, fight: &Fight<N>, state: &State<N>, front: &Front<N>) {
        let window = &fight.window;
        let empty = fight.empty(state);
        let liberties = window.grow(front.reach - empty) & empty;
        let mut points = (front.reach & empty) | liberties;
        if state.to_move == Side::Attacker {
            // The attacker may have to approach a liberty from outside before it can be filled.
            let frame = empty - fight.region;
            let cramped =
                liberties - window.beside(front.safe_attackers) - window.twice_beside(frame);
            points |= window.beside(cramped) & frame;
            if fight.prover.is_some() {
                // A proof must stop a crawl or a push for good, as by a net.
                let ways_out = window.grow(front.reach & state.defenders()) & empty;
                points |= (window.beside(ways_out) & empty) - window.rim;
                points |= rescues(fight, state, front.reach);
            }
        }
        self.find_chains(fight, state, window.grow(points) | front.reach);
        self.map(fight, state, front, points);
        self.graph.clear(state.to_move);
        self.candidates.clear();

        let needless = needless_moves(fight, state, front, points);
        let own_eyes = points - window.beside(window.all - front.target_chain);
        for (cell, point) in (0..).zip(points.bits()) {
            let effects =
                [Side::Attacker, Side::Defender].map(|side| self.effect(fight, state, side, point));
            self.describe_point(fight, state, front, point, &effects);
            let effect = &effects[state.to_move as usize];
            let is_useful = match state.to_move {
                _ if needless.contains(point) => false,
                Side::Attacker => true,
                Side::Defender => {
                    front.reach.contains(point)
                        && !own_eyes.contains(point)
                        && !self.leaves_in_atari(fight, state, front, effect)
                }
            };
            if let Some(kind) = kind_of(fight, state, point, effect).filter(|_| is_useful) {
                self.candidates.push(Candidate { point: Some(point), kind, cell });
            }
        }
        self.describe_chains(fight, front, points);
        self.describe_whole(fight, state, front);

        // A pass lifts a ko. Otherwise the attacker has no use for one but to claim a stalemate.
        let is_waiting = state.to_move == Side::Attacker && state.kos().is_empty();
        let kind = if is_waiting { MoveKind::Wait(Side::Attacker) } else { MoveKind::Plain };
        self.candidates.push(Candidate {
            point: None,
            kind,
            cell: self.graph.cell_count() as u16 - 1,
        });
    }

    fn slot(&self, bit: Bit) -> usize {
        usize::from(bit) + self.stride + 1
    }

    /// The slots around a point, clockwise from the one above.
    fn ring(&self, bit: Bit) -> [usize; 8] {
        let (at, row) = (self.slot(bit), self.stride);
        [at - row, at - row + 1, at + 1, at + row + 1, at + row, at + row - 1, at - 1, at - row - 1]
    }

    /// The chains with a stone on `points`. One that is safe is given liberties to spare.
    fn find_chains(&mut self, fight: &Fight<N>, state: &State<N>, points: Bitboard<N>) {
        let (window, empty) = (&fight.window, fight.empty(state));
        self.chains.clear();
        for side in [Side::Defender, Side::Attacker] {
            let stones = state.stones[side as usize];
            let safe = window.flood(fight.safe, stones);
            self.chains.extend(window.parts(points, stones - safe).map(|stones| {
                let liberties = window.grow(stones) & empty;
                Chain { side, stones, liberties, liberty_count: liberties.len() }
            }));
        }
    }

    fn map(&mut self, fight: &Fight<N>, state: &State<N>, front: &Front<N>, points: Bitboard<N>) {
        self.cells.fill(NO_CELL);
        let near = fight.window.grow(points | front.reach);
        let near = near | fight.window.diagonal_to(points)[0];
        let (defenders, attackers) = (state.defenders(), state.attackers());
        // A proof must close every gap, so it must tell one from a wall.
        let open = if fight.prover.is_some() { near } else { front.reach };
        let kinds = [
            (near - front.reach - defenders, Content::Wall),
            (open - defenders - attackers, Content::Empty),
            (front.target_chain, Content::Target),
            ((near & defenders) - front.target_chain, Content::Defender),
            (front.reach & attackers, Content::Attacker),
        ];
        let offset = self.slot(0);
        for (points, content) in kinds {
            points.bits().for_each(|bit| self.contents[offset + usize::from(bit)] = content);
        }
        for (cell, point) in (0..).zip(points.bits()) {
            self.cells[offset + usize::from(point)] = cell;
        }
        for (cell, chain) in (points.len() as u16..).zip(&self.chains) {
            chain.stones.bits().for_each(|bit| self.cells[offset + usize::from(bit)] = cell);
        }
    }

    fn effect(&self, fight: &Fight<N>, state: &State<N>, side: Side, point: Bit) -> Effect<N> {
        let (window, stone) = (&fight.window, Bitboard::of(point));
        let neighbors = window.around(stone);
        let (mut stones, mut captured) = (stone, Bitboard::EMPTY);
        for chain in self.chains.iter().filter(|chain| chain.stones.meets(neighbors)) {
            if chain.side == side {
                stones |= chain.stones;
            } else if chain.liberty_count == 1 {
                captured |= chain.stones;
            }
        }
        // What is left of the player's own neighbours is safe.
        let safe = (neighbors & state.stones[side as usize]) - stones;
        let liberties = match safe.is_empty() && !stone.meets(fight.safe) {
            true => (window.around(stones) & (fight.empty(state) | captured)).len(),
            false => usize::MAX,
        };
        Effect { captured, stones: stones | safe, liberties }
    }

    /// Whether the attacker can answer a move of the defender's by capturing the target.
    fn leaves_in_atari(
        &self,
        fight: &Fight<N>,
        state: &State<N>,
        front: &Front<N>,
        effect: &Effect<N>,
    ) -> bool {
        let liberties = || (fight.window.grow(front.target_chain) & fight.empty(state)).len();
        let left = if effect.stones.meets(fight.target) { effect.liberties } else { liberties() };
        effect.captured.is_empty() && left < 2 && !front.target_chain.meets(fight.safe)
    }

    fn describe_point(
        &mut self,
        fight: &Fight<N>,
        state: &State<N>,
        front: &Front<N>,
        point: Bit,
        effects: &[Effect<N>; 2],
    ) {
        let ring = self.ring(point);
        let seen = ring.map(|slot| self.contents[slot]);
        let corner =
            |at: usize| pair(seen[at], seen[(at + 2) % 8]) * CONTENTS + seen[at + 1] as usize;
        let mut features = Features { graph: &mut self.graph, next: 0 };
        features.choices([0, 2, 4, 6].map(corner), PAIRS * CONTENTS);
        features.choices([pair(seen[0], seen[4]), pair(seen[2], seen[6])], PAIRS);
        for effect in effects {
            let captured = effect.captured.len();
            let answer = match (captured, effect.liberties) {
                (0, 1) => effect.stones.len().min(6) - 1,
                (0, usize::MAX) => 6,
                (0, liberties) => 7 + liberties.saturating_sub(1).min(4),
                (_, liberties) => 12 + 2 * (captured.min(4) - 1) + usize::from(liberties > 1),
            };
            features.choice(answer, 20);
        }
        let places = [front.eye_space, front.exits & front.reach, front.reach & fight.region];
        let place = places.iter().position(|place| place.contains(point)).unwrap_or(places.len());
        features.choice(if state.kos().contains(point) { 4 } else { place }, 5);
        debug_assert!(features.next <= CHAIN_FEATURES);

        for first in [0, 1] {
            let cells = ring.iter().skip(first).step_by(2).map(|&slot| self.cells[slot]);
            self.graph.add_links(cells.filter(|&cell| cell != NO_CELL));
        }
        self.graph.end_cell(CellKind::Point);
    }

    fn describe_chains(&mut self, fight: &Fight<N>, front: &Front<N>, points: Bitboard<N>) {
        let offset = self.slot(0);
        for chain in &self.chains {
            let role = match chain.side {
                Side::Defender => usize::from(chain.stones.meets(fight.target)),
                Side::Attacker => 2 + usize::from(chain.stones.meets(front.safe_attackers)),
            };
            let mut features = Features { graph: &mut self.graph, next: CHAIN_FEATURES };
            features.choice(8 * role + chain.liberty_count.clamp(1, 8) - 1, 32);
            features.choice(8 * role + chain.stones.len().min(8) - 1, 32);
            features.choice((chain.stones & front.eye_space).len(), 8);
            debug_assert!(features.next <= WHOLE_FEATURES);

            let cell = |bit: Bit| self.cells[offset + usize::from(bit)];
            self.graph.add_links((chain.liberties & points).bits().map(cell));
            let beside = fight.window.around(chain.stones);
            let foes = self.chains.iter().filter(|other| other.stones.meets(beside));
            self.graph.add_links(foes.filter_map(|foe| foe.stones.first()).map(cell));
            self.graph.end_cell(CellKind::Chain);
        }
    }

    fn describe_whole(&mut self, fight: &Fight<N>, state: &State<N>, front: &Front<N>) {
        let (window, empty) = (&fight.window, fight.empty(state));
        let mut features = Features { graph: &mut self.graph, next: WHOLE_FEATURES };
        features.choice(front.eye_space.len(), 16);
        features.choice((front.reach & empty).len() / 2, 16);
        features.choice(window.parts(front.eye_space, front.eye_space).take(3).count(), 4);
        features.choice((front.exits & front.reach).len(), 6);
        features.choice(usize::from(window.grow(front.reach).meets(fight.friends)), 2);
        features.choice(usize::from(!state.kos().is_empty()), 2);
        if fight.prover == Some(Side::Attacker) {
            features.choice(usize::from(fight.walls.is_empty()), 2);
        }
        debug_assert!(features.next <= FEATURES_PER_SIDE);
        self.graph.add_links(std::iter::empty());
        self.graph.add_links(std::iter::empty());
        self.graph.end_cell(CellKind::Whole);
    }
}

/// The liberties of the attacker's chains beside `near` that have few, and the captures that help them.
fn rescues<const N: usize>(fight: &Fight<N>, state: &State<N>, near: Bitboard<N>) -> Bitboard<N> {
    let (window, empty) = (&fight.window, fight.empty(state));
    let mortal = state.attackers() - window.flood(fight.walls, state.attackers());
    let mut points = Bitboard::EMPTY;
    for chain in window.parts(window.grow(near), mortal) {
        if (window.grow(chain) & empty).len() <= 2 {
            let foes = window.parts(window.around(chain), state.defenders());
            let captures = foes.map(|foe| window.grow(foe) & empty).filter(|last| last.len() == 1);
            points |= captures.fold(window.grow(chain) & empty, |all, one| all | one);
        }
    }
    points - window.rim
}

/// What a move has to do with the terms, if the rules allow it at all.
fn kind_of<const N: usize>(
    fight: &Fight<N>,
    state: &State<N>,
    point: Bit,
    effect: &Effect<N>,
) -> Option<MoveKind> {
    if effect.liberties == 0 {
        (fight.allows_suicide && effect.stones.len() > 1).then_some(MoveKind::Plain)
    } else if state.kos().contains(point) {
        Some(MoveKind::Retake(state.to_move))
    } else if state.to_move == Side::Defender
        && fight.is_bent_four_dead
        && fight.is_bent_four(effect.captured)
    {
        Some(MoveKind::TakeBentFour)
    } else {
        Some(MoveKind::Plain)
    }
}
