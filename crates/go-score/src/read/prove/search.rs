//! The tree that the prover searches. No region bounds the foe: what must be answered follows from the proof.
//!
//! Once a pass is answered, only the moves in the zone of that answer are left. A loss needs no proof, so
//! the rules of thumb of reading may end a line against the prover, and never for it.
//!
//! A line that repeats a position leans on a proof that is not finished. It assumes a zone for that
//! proof, and holds on its own path only. If the zone turns out larger, the line is searched again.

#[cfg(feature = "unstable-training")]
pub(crate) mod lessons;

use std::collections::HashMap;
use std::ops::Range;

use go_core::Move;

use super::solved::Solved;
use super::steps::{Pattern, Plan, Step, StepId};
use super::{Aim, Unproved};
use crate::read::life::fight::{Fight, State};
use crate::read::life::guide::Guide;
use crate::read::life::network::Network;
use crate::read::life::proof_numbers::{DEEPEST, Depths, HOPELESS, Numbers, Sum, Tree, visit};
use crate::read::life::terms::Side;
use crate::shape::bitboard::{Bit, Bitboard};
use crate::tactics::budget::Budget;
use crate::tactics::hash::{ByHash, mix};

/// With these, a prover takes about 100 MB on a usual window.
const MOST_BYTES: usize = 40 << 20;
/// So many patterns are compared in the time that the network takes for a cell.
const PATTERNS_PER_CELL: usize = 64;
/// The foe's pass is tried early, as its answer disposes of most other moves.
const PASS_PRIOR: f32 = 0.5;
/// For a move that the network was not asked about.
const ROUTINE_PRIOR: f32 = 0.01;

pub(super) struct Node<const N: usize> {
    pub(super) state: State<N>,
    /// For the side to move.
    pub(super) numbers: Numbers,
    pub(super) won: Option<StepId>,
    edges: Range<usize>,
    /// For a move that only a zone calls for.
    routine: Numbers,
    /// Its place on the path, from 1, or else 0.
    depth: u8,
    /// The zone that lines which come back here assume.
    assumed: Bitboard<N>,
    leans: bool,
    /// The nodes that were first reached by way of it.
    work: u32,
}

#[derive(Clone, Copy)]
struct Edge {
    point: Option<Bit>,
    guess: Numbers,
    child: Option<u32>,
}

/// A win for the prover, and the depths whose repetition it leans on.
type Win = (StepId, Depths);

struct Stop {
    /// Of the path down to here, with the zones that are assumed on it.
    hash: u64,
    /// The depth of the last node at which the foe has retaken a ko at once.
    last_retake: usize,
    /// The same, after the move that is being followed from here.
    next_retake: usize,
}

pub(crate) struct Prover<'a, const N: usize> {
    pub(super) fight: &'a Fight<N>,
    aim: Aim,
    prover: Side,
    guide: Guide<'a, N>,
    pub(super) nodes: Vec<Node<N>>,
    edges: Vec<Edge>,
    by_hash: ByHash<u32>,
    pub(super) steps: Vec<Step<N>>,
    solved: Solved<N>,
    path: Vec<Stop>,
    /// By the hash of the path to its parent, a node's win that leans on a repetition.
    leaning: HashMap<(u64, usize), Win>,
    /// By the hash of the path to it, the step that a node has promised to those that come back to it.
    promised: ByHash<StepId>,
}

impl<'a, const N: usize> Prover<'a, N> {
    pub(crate) fn new(
        fight: &'a Fight<N>,
        aim: Aim,
        network: &'a Network,
        budget: &'a Budget<'a>,
    ) -> Self {
        let (nodes, edges, by_hash, steps, path, leaning, promised) = Default::default();
        let (prover, guide) = (aim.prover(), Guide::new(fight, network, budget));
        let solved = Solved::NONE;
        Self {
            fight,
            aim,
            prover,
            guide,
            nodes,
            edges,
            by_hash,
            steps,
            solved,
            path,
            leaning,
            promised,
        }
    }

    /// The prover's step in a position in which it is to move: by this move, or else by any.
    pub(super) fn prove(
        &mut self,
        state: &State<N>,
        play: Option<Move>,
    ) -> Result<StepId, Unproved> {
        let point = play.map(|play| self.fight.window.bit(play.point()?));
        let root = self.node(&point.map_or(*state, |point| self.fight.play(state, point)));
        while !self.nodes[root].numbers.is_solved() && self.pay() {
            visit(self, &root, Numbers::HOPELESS);
        }
        match (self.nodes[root].won, point) {
            (Some(next), Some(point)) => {
                self.answer(state, point, (next, 0)).ok_or(Unproved::Refuted)
            }
            (Some(step), None) => Ok(step),
            (None, _) if self.nodes[root].numbers.is_solved() => Err(Unproved::Refuted),
            (None, _) => Err(Unproved::OutOfEffort),
        }
    }

    pub(super) fn step(&self, id: StepId) -> &Step<N> {
        &self.steps[id.0 as usize]
    }

    fn node(&mut self, state: &State<N>) -> usize {
        let id = *self.by_hash.entry(state.hash()).or_insert(self.nodes.len() as u32) as usize;
        if id == self.nodes.len() {
            self.nodes.push(Node {
                state: *state,
                numbers: Numbers::HOPELESS,
                won: None,
                edges: 0..0,
                routine: Numbers::HOPELESS,
                depth: 0,
                assumed: Bitboard::EMPTY,
                leans: false,
                work: 0,
            });
            self.guide.charge(2 + self.fight.flood_cost());
            match self.known_win(state).or_else(|| self.end(state)) {
                Some(step) => self.settle(id, Some(step)),
                None => self.expand(id),
            }
        }
        id
    }

    /// Of the solved zones that stand here, the one that leaves the foe the fewest moves.
    fn known_win(&mut self, state: &State<N>) -> Option<StepId> {
        let mut best: Option<(usize, StepId)> = None;
        let looked_at = self.solved.matches(state, &mut |id| {
            let step = &self.steps[id.0 as usize];
            let is_allowed = match step.plan {
                Plan::Play { point, .. } => {
                    state.to_move == self.prover && point.is_none_or(|at| !state.kos().contains(at))
                }
                _ => true,
            };
            let moves = step.pattern.empty().len();
            if is_allowed && best.is_none_or(|(least, _)| moves < least) {
                best = Some((moves, id));
            }
        });
        self.guide.charge(looked_at / PATTERNS_PER_CELL);
        best.map(|(_, id)| id)
    }

    fn end(&mut self, state: &State<N>) -> Option<StepId> {
        let pattern = Pattern::of(state, self.fight.end_zone(state)?);
        Some(self.add(Step { pattern, plan: Plan::End, size: 1.0 }))
    }

    fn add(&mut self, step: Step<N>) -> StepId {
        self.steps.push(step);
        StepId(self.steps.len() as u32 - 1)
    }

    /// Notes the prover's win by a step, or its loss.
    fn settle(&mut self, id: usize, won: Option<StepId>) {
        let node = &mut self.nodes[id];
        let mover_wins = won.is_some() == (node.state.to_move == self.prover);
        (node.won, node.numbers) = (won, if mover_wins { Numbers::WON } else { Numbers::LOST });
    }

    fn expand(&mut self, id: usize) {
        let state = self.nodes[id].state;
        let fight = self.fight.following(&state);
        let Ok(front) = fight.judge(&state) else { return self.settle(id, None) };
        let (is_provers, first) = (state.to_move == self.prover, self.edges.len());
        let (outlook, moves) = self.guide.moves(&fight, &state, &front);
        let mut sum = Sum::NO_MOVES;
        for (candidate, prior) in moves {
            let point = candidate.point;
            // Unless a stalemate is enough, the prover passes only to lift a ko ban.
            let is_barred = point.map_or(self.aim != Aim::Life && state.kos().is_empty(), |at| {
                state.kos().contains(at)
            });
            if !(is_provers && is_barred) {
                let guess =
                    outlook.numbers(if is_provers || point.is_some() { prior } else { PASS_PRIOR });
                sum.add(self.edges.len(), guess);
                self.edges.push(Edge { point, guess, child: None });
            }
        }
        let node = &mut self.nodes[id];
        (node.edges, node.numbers, node.routine) =
            (first..self.edges.len(), sum.numbers, outlook.numbers(ROUTINE_PRIOR));
        // A move that leads straight to a solved zone needs no more search.
        if is_provers {
            for index in first..self.edges.len() {
                let point = self.edges[index].point;
                let next = self.fight.play(&state, point);
                self.guide.charge(1);
                let won = self.known_win(&next).or_else(|| self.end(&next));
                if let Some(step) = won.and_then(|step| self.answer(&state, point, (step, 0))) {
                    self.solved.insert(self.step(step).pattern, step);
                    return self.settle(id, Some(step));
                }
            }
        }
    }

    /// The step of playing `point`, which leads to a win.
    fn answer(
        &mut self,
        state: &State<N>,
        point: Option<Bit>,
        (next, leans): Win,
    ) -> Option<StepId> {
        let (pattern, size) = (self.step(next).pattern, self.step(next).size + 1.0);
        let Some(play) = point.filter(|_| leans != 0 || !pattern.matches(state)) else {
            return Some(next);
        };
        let after = self.fight.play(state, point);
        let ko = after.kos().first().filter(|_| self.prover == Side::Attacker);
        let zone = self.fight.before_answer([state, &after], (play, ko.is_some()), pattern.zone)?;
        Some(self.add(Step {
            pattern: Pattern::of(state, zone),
            plan: Plan::Play { point, ko, next },
            size,
        }))
    }

    /// The prover's win after a move of the last node on the path, or else the move's numbers.
    fn result(&mut self, id: usize, edge: Edge) -> Result<Win, Numbers> {
        let child = edge.child.ok_or(edge.guess)? as usize;
        let Node { won, depth, numbers, leans, .. } = self.nodes[child];
        if let Some(step) = won {
            return Ok((step, 0));
        }
        let depth = usize::from(depth);
        if depth == 0 {
            let key = (self.path[self.path.len() - 1].hash, child);
            return leans
                .then(|| self.leaning.get(&key).copied())
                .flatten()
                .ok_or(numbers.for_opponent());
        }
        let may_repeat = match self.aim {
            Aim::TwoEyes => false,
            Aim::Life => true,
            // The foe's ko threats run out.
            Aim::Death | Aim::DeathWithinWalls => self.last_retake(id, edge.point) >= depth,
        };
        if !may_repeat {
            return Err(self.loss(id));
        }
        let Node { state, assumed, .. } = self.nodes[child];
        let zone = self.fight.closed(&state, assumed | self.fight.target).ok_or(self.loss(id))?;
        let step = *self.promised.entry(self.path[depth - 1].hash).or_insert_with(|| {
            self.steps.push(Step {
                pattern: Pattern::of(&state, zone),
                plan: Plan::End,
                size: 1.0,
            });
            StepId(self.steps.len() as u32 - 1)
        });
        Ok((step, 1 << (depth - 1)))
    }

    /// The numbers of a move after which the prover loses.
    fn loss(&self, id: usize) -> Numbers {
        if self.nodes[id].state.to_move == self.prover { Numbers::LOST } else { Numbers::WON }
    }

    /// As in [`Stop`], after a move of the last node on the path.
    fn last_retake(&self, id: usize, point: Option<Bit>) -> usize {
        match point.is_some_and(|at| self.nodes[id].state.kos().contains(at)) {
            true => self.path.len(),
            false => self.path.last().map_or(0, |stop| stop.last_retake),
        }
    }

    fn weigh_answers(&mut self, id: usize) -> Result<Win, Sum> {
        let (state, mut sum) = (self.nodes[id].state, Sum::NO_MOVES);
        for index in self.nodes[id].edges.clone() {
            let edge = self.edges[index];
            match self.result(id, edge) {
                Ok(win) => {
                    if let Some(step) = self.answer(&state, edge.point, win) {
                        return Ok((step, win.1));
                    }
                }
                Err(numbers) => sum.add(index, numbers),
            }
        }
        Err(sum)
    }

    fn weigh_foes_moves(&mut self, id: usize) -> Result<Win, Sum> {
        let (state, edges) = (self.nodes[id].state, self.nodes[id].edges.clone());
        let results: Vec<_> = edges
            .clone()
            .map(|index| (self.edges[index].point, self.result(id, self.edges[index])))
            .collect();
        // An answer whose zone stands already would do for a pass, and for any move outside that zone.
        let mut waits: Vec<Win> = Vec::new();
        let (mut tried, mut urgent) = (Bitboard::EMPTY, self.fight.empty(&state));
        for &(point, result) in &results {
            tried |= point.map_or(Bitboard::EMPTY, Bitboard::of);
            let Ok((step, leans)) = result else { continue };
            let pattern = &self.step(step).pattern;
            if point.is_none() || (leans == 0 && pattern.matches(&state)) {
                urgent &= pattern.zone;
                waits.push((step, leans));
            }
        }
        let mut sum = Sum::NO_MOVES;
        for (index, &(point, result)) in edges.clone().zip(&results) {
            if let (Err(numbers), true) =
                (result, waits.is_empty() || point.is_some_and(|at| urgent.contains(at)))
            {
                sum.add(index, numbers);
            }
        }
        let untried =
            (urgent - tried).bits().filter(|&at| !waits.is_empty() && self.is_legal(&state, at));
        let untried: Vec<Edge> = untried
            .map(|at| Edge { point: Some(at), guess: self.nodes[id].routine, child: None })
            .collect();
        if !untried.is_empty() {
            let first = self.edges.len();
            self.edges.extend_from_within(edges);
            self.edges.extend(untried);
            self.nodes[id].edges = first..self.edges.len();
            return self.weigh_foes_moves(id);
        }
        if sum.numbers.disproof > 0.0 {
            return Err(sum);
        }
        self.wait(&state, &waits, &results).ok_or(Sum::of(Numbers::WON))
    }

    fn is_legal(&self, state: &State<N>, point: Bit) -> bool {
        let (after, mover) = (self.fight.play(state, Some(point)), state.to_move as usize);
        after.stones[mover].contains(point)
            || (self.fight.allows_suicide && after.stones[mover] != state.stones[mover])
    }

    /// The step that answers every move of the foe's, given the `results` of those that matter.
    fn wait(
        &mut self,
        state: &State<N>,
        waits: &[Win],
        results: &[(Option<Bit>, Result<Win, Numbers>)],
    ) -> Option<Win> {
        let moves = |win: &Win| self.step(win.0).pattern.empty();
        let &(otherwise, mut leans) =
            waits.iter().min_by_key(|&win| (win.1 != 0, moves(win).len()))?;
        let Step { pattern, mut size, .. } = *self.step(otherwise);
        let (mut zone, mut answers) = (pattern.zone, Vec::new());
        for point in pattern.empty().bits() {
            let elsewhere = waits.iter().filter(|&win| !moves(win).contains(point));
            let own = || results.iter().find(|result| result.0 == Some(point))?.1.ok();
            let (answer, needed) =
                if let Some(&win) = elsewhere.min_by_key(|&win| (moves(win) - zone).len()) {
                    (win, self.step(win.0).pattern.zone)
                } else if let Some(win) = own() {
                    let states = [state, &self.fight.play(state, Some(point))];
                    (win, self.fight.before_move(states, point, self.step(win.0).pattern.zone)?)
                } else {
                    zone |= self.fight.around_suicide(state, point)?;
                    continue;
                };
            (zone, leans, size) =
                (zone | needed, leans | answer.1, size + self.step(answer.0).size);
            answers.push((point, answer.0));
        }
        let plan = Plan::Wait { answers: answers.into(), otherwise };
        Some((
            self.add(Step { pattern: Pattern::of(state, zone), plan, size: size.min(HOPELESS) }),
            leans,
        ))
    }

    /// Makes the step that the last node on the path has promised, if its zone is no larger than was
    /// assumed. Otherwise it assumes more, which leaves what leant on it unproved.
    fn keep_promise(&mut self, id: usize, found: StepId) -> Option<StepId> {
        let depth = self.path.len() - 1;
        let promised = *self.promised.get(&self.path[depth].hash)?;
        let (assumed, zone) = (self.step(promised).pattern.zone, self.step(found).pattern.zone);
        if !(zone - assumed).is_empty() {
            self.nodes[id].assumed = assumed | zone;
            self.path[depth].hash = self.hash_below(depth, id);
            return None;
        }
        let Step { plan, size, .. } = self.step(found);
        let plan = match plan {
            Plan::Wait { .. } if self.nodes[id].state.to_move == self.prover => {
                Plan::Play { point: None, ko: None, next: found }
            }
            plan => plan.clone(),
        };
        self.steps[promised.0 as usize] =
            Step { plan, size: *size, pattern: self.step(promised).pattern };
        Some(promised)
    }

    /// Of the path to a node that follows the first `depth` stops.
    fn hash_below(&self, depth: usize, id: usize) -> u64 {
        let above = self.path[..depth].last().map_or(0, |stop| stop.hash);
        mix(mix(above, id as u64 + 1), self.nodes[id].assumed.len() as u64)
    }
}

impl<const N: usize> Tree for Prover<'_, N> {
    type Place = usize;

    fn enter(&mut self, &id: &usize) -> bool {
        let state = self.nodes[id].state;
        match self.known_win(&state) {
            None if self.path.len() < DEEPEST => {}
            won => {
                self.settle(id, won);
                return false;
            }
        }
        let last_retake = self.path.last().map_or(0, |stop| stop.next_retake);
        self.path.push(Stop {
            hash: self.hash_below(self.path.len(), id),
            last_retake,
            next_retake: last_retake,
        });
        self.nodes[id].depth = self.path.len() as u8;
        true
    }

    fn weigh(&mut self, &id: &usize) -> Sum {
        let is_provers = self.nodes[id].state.to_move == self.prover;
        let weighed = if is_provers { self.weigh_answers(id) } else { self.weigh_foes_moves(id) };
        let (mut step, leans) = match weighed {
            Ok(win) => win,
            Err(sum) => {
                self.nodes[id].numbers = sum.numbers;
                return sum;
            }
        };
        let own: Depths = 1 << (self.path.len() - 1);
        if leans & own != 0 {
            let Some(kept) = self.keep_promise(id, step) else { return self.weigh(&id) };
            step = kept;
        }
        if leans & !own == 0 {
            self.solved.insert(self.step(step).pattern, step);
            self.settle(id, Some(step));
        } else {
            self.leaning.insert((self.path[self.path.len() - 2].hash, id), (step, leans & !own));
            self.nodes[id].leans = true;
        }
        Sum::of(self.loss(id).for_opponent())
    }

    fn pay(&mut self) -> bool {
        let bytes = size_of_val(&self.nodes[..])
            + size_of_val(&self.edges[..])
            + size_of_val(&self.steps[..]);
        self.guide.pay(2 + N / 3) && bytes < MOST_BYTES
    }

    fn follow(&mut self, &id: &usize, index: usize, thresholds: Numbers) {
        let (Edge { point, child, .. }, known) = (self.edges[index], self.nodes.len());
        let (depth, last_retake) = (self.path.len() - 1, self.last_retake(id, point));
        self.path[depth].next_retake = last_retake;
        match child {
            Some(child) => visit(self, &(child as usize), thresholds),
            None => {
                let next = self.fight.play(&self.nodes[id].state, point);
                self.edges[index].child = Some(self.node(&next) as u32);
            }
        }
        self.nodes[id].work += (self.nodes.len() - known) as u32;
    }

    fn leave(&mut self, &id: &usize) {
        self.nodes[id].depth = 0;
        self.path.pop();
    }
}
