//! The parts of proofs that have been found, and the certificate that one of them unfolds into.

use std::collections::HashMap;

use go_core::{Color, Move, PointSet};

use crate::proof::{Node, Reply, Zone};
use crate::read::life::fight::{Fight, State};
use crate::shape::bitboard::{Bit, Bitboard};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct StepId(pub(super) u32);

/// A zone with its contents.
#[derive(Clone, Copy)]
pub(super) struct Pattern<const N: usize> {
    pub(super) zone: Bitboard<N>,
    /// By side.
    pub(super) stones: [Bitboard<N>; 2],
}

impl<const N: usize> Pattern<N> {
    pub(super) fn of(state: &State<N>, zone: Bitboard<N>) -> Self {
        Self { zone, stones: state.stones.map(|stones| stones & zone) }
    }

    #[inline]
    pub(super) fn matches(&self, state: &State<N>) -> bool {
        let [first, second] =
            [0, 1].map(|side| (state.stones[side] & self.zone).differences(self.stones[side]));
        (first | second).is_empty()
    }

    /// Those that the foe may play on.
    #[inline]
    pub(super) fn empty(&self) -> Bitboard<N> {
        self.zone - self.stones[0] - self.stones[1]
    }
}

/// How the prover wins wherever a pattern stands.
pub(super) struct Step<const N: usize> {
    pub(super) pattern: Pattern<N>,
    pub(super) plan: Plan,
    /// The steps from here on, with each transposition counted again.
    pub(super) size: f32,
}

#[derive(Clone)]
pub(super) enum Plan {
    /// The claim is plain to see.
    End,
    /// The foe is to move, or else the prover passes. Moves that are not listed get `otherwise`.
    Wait { answers: Box<[(Bit, StepId)]>, otherwise: StepId },
    /// The prover is to move. `ko` is the point of a ko that this takes.
    Play { point: Option<Bit>, ko: Option<Bit>, next: StepId },
}

/// Turns steps into the nodes of a certificate.
pub(super) struct Unfolding<'a, const N: usize> {
    fight: &'a Fight<N>,
    steps: &'a [Step<N>],
    /// A step is a node of its own when it is reached by taking a ko.
    indices: HashMap<(StepId, Option<Bit>), usize>,
    reached: Vec<(StepId, Option<Bit>)>,
    known: Bitboard<N>,
}

impl<'a, const N: usize> Unfolding<'a, N> {
    pub(super) fn new(fight: &'a Fight<N>, steps: &'a [Step<N>]) -> Self {
        let (indices, reached, known) = (HashMap::new(), Vec::new(), Bitboard::EMPTY);
        Self { fight, steps, indices, reached, known }
    }

    /// What a step has the prover play.
    pub(super) fn reply(&mut self, id: StepId) -> Reply {
        let (point, ko, next) = match self.steps[id.0 as usize].plan {
            Plan::Play { point, ko, next } => (point, ko, next),
            _ => (None, None, id),
        };
        let step = &self.steps[next.0 as usize];
        self.known |= step.pattern.zone;
        let next = matches!(step.plan, Plan::Wait { .. }).then(|| {
            *self.indices.entry((next, ko)).or_insert_with(|| {
                self.reached.push((next, ko));
                self.reached.len() - 1
            })
        });
        Reply { play: self.fight.window.play(point), next }
    }

    /// All the nodes that the replies so far lead to, and the points that they know.
    pub(super) fn nodes(mut self) -> (Vec<Node>, PointSet) {
        let (window, mut nodes) = (&self.fight.window, Vec::new());
        while let Some(&(id, ko)) = self.reached.get(nodes.len())
            && let Step { pattern, plan: Plan::Wait { answers, otherwise }, .. } =
                &self.steps[id.0 as usize]
        {
            let reply = |point: Option<Bit>| -> (Move, Reply) {
                let own = answers.iter().find(|answer| Some(answer.0) == point);
                (window.play(point), self.reply(own.map_or(*otherwise, |answer| answer.1)))
            };
            let replies = pattern.empty().bits().map(Some).chain([None]).map(reply).collect();
            let [black, white] = Color::ALL.map(|color| {
                window.unpack(pattern.stones[usize::from(color != self.fight.colors[0])])
            });
            let zone = Zone { empty: window.unpack(pattern.empty()), black, white };
            nodes.push(Node { zone, ko: ko.and_then(|ko| window.point(ko)), replies });
        }
        (nodes, window.unpack(self.known))
    }
}
