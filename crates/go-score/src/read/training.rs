//! What the trainer of the move order needs: the network, and examples from the reader's own proofs.

use std::collections::HashSet;

use go_core::{Move, Point, PointSet, Position, Rules};

use super::life::Searches;
use super::life::fight::{Fight, State};
use super::life::moves::Describer;
pub use super::life::network::{
    Block, CellKind, Graph, LAYERS, Network, ROWS, Readout, heard, link_scale, pooled,
};
use super::life::region::{Bounds, Regions};
use super::life::search::Search;
use super::life::setting::Setting;
use super::life::study::Study;
use super::life::table::NodeId;
use super::life::terms::{Side, Terms};
pub use super::life::weights::{fingerprint, network};
use super::prove::search::Prover;
use super::prove::search::lessons::{Ending, Lesson};
use super::prove::{Aim, Theorem};
use super::reading::Reading;
use super::subject::Subject;
use crate::shape::bitboard::{Bit, with_words_for};
use crate::tactics::attempt::Outcome;
use crate::tactics::budget::Budget;

/// The steps of a proof share zones, so its work is about this power of its size as a tree.
const SHARING: f32 = 0.7;

/// A position whose answer is known.
#[derive(Clone, Debug)]
pub struct Example {
    /// The position.
    pub graph: Graph,
    /// The cell of each move that the search tries, and whether it is an answer.
    pub moves: Vec<(u16, bool)>,
    /// 1 if the side to move wins, 0 if it loses, and a half for a ko. With none, the search did not
    /// finish, and the size is only a lower bound.
    pub value: Option<f32>,
    /// The positions in the proof, if there was one.
    pub proof_size: Option<f32>,
}

/// A position whose groups can be read.
#[allow(missing_debug_implementations)]
pub struct Source {
    position: Position,
    setting: Setting,
}

impl Source {
    /// Under the classic rules.
    pub fn new(position: Position) -> Self {
        Self { setting: Setting::new(&position, Rules::CLASSIC), position }
    }

    /// From -100 to 100, how likely the stone on a point is to live, by the ownership network.
    pub fn prospects(&self, stone: Point) -> Option<i32> {
        Some(self.setting.prospects(self.position.board().get(stone)?, stone))
    }

    /// Reads a group with a `network`. Each position that was solved on the way is added to
    /// `examples` if `keep` says so, given the size of its proof.
    pub fn solve(
        &self,
        stone: Point,
        network: &Network,
        effort: usize,
        mut keep: impl FnMut(f32) -> bool,
        examples: &mut Vec<Example>,
    ) -> Option<Reading> {
        let ((subject, regions), position) = (self.locate(stone)?, &self.position);
        let budget = Budget::new(effort);
        let attempts = with_words_for!(regions.rectangle, N => {
            let fights = Fight::<N>::both(position.board(), Rules::CLASSIC, &regions);
            let mut searches = Searches::new(&fights, position, &regions, network, &budget);
            let attempts = searches.attempts();
            for search in [&searches.inner, &searches.full] {
                collect(search, position, &mut keep, examples);
            }
            attempts
        });

        Some(subject.reading(regions.full.points, attempts))
    }

    /// Tries to prove that the side on turn saves or kills the stone, and keeps examples as
    /// [`Source::solve`] does. Says whether there was a proof, unless a short reading finds no way.
    pub fn prove(
        &self,
        (stone, has_walls): (Point, bool),
        network: &Network,
        effort: usize,
        keep: impl FnMut(f32) -> bool,
        examples: &mut Vec<Example>,
    ) -> Option<bool> {
        let ((_, regions), position) = (self.locate(stone)?, &self.position);
        let prover = regions.full.side_of(position.to_move());
        let mut study = Study::new(position.board(), Rules::CLASSIC, regions);
        let read = study.attempt(position, prover, &Budget::new(effort / 2));
        if read.outcome != Outcome::Success || !read.is_read() {
            return None;
        }
        let first_move = Some(read.key_move.map_or(Move::Pass, Move::Place));
        let (region, budget) = (&study.regions.full, Budget::new(effort));
        let aim = match prover {
            Side::Defender => Aim::Life,
            Side::Attacker if has_walls => Aim::DeathWithinWalls,
            Side::Attacker => Aim::Death,
        };
        let theorem = Theorem { position, rules: Rules::CLASSIC, region, aim, first_move };
        with_words_for!(theorem.rectangle(), N => {
            let fight = theorem.fight::<N>();
            let (mut search, mut describer) = (Prover::new(&fight, aim, network, &budget), Describer::new(&fight));
            let is_proved = theorem.certificate(&mut search).is_ok();
            for Lesson { state, ending, answer } in search.lessons(keep) {
                let provers_win = f32::from(state.to_move == prover);
                let (value, size) = match ending {
                    Ending::Proved { steps } => (Some(provers_win), Some(libm::powf(steps, SHARING))),
                    Ending::Refuted => (Some(1.0 - provers_win), None),
                    Ending::Unfinished { work } => (None, Some(work)),
                };
                let is_answer = |point| answer == Some(point);
                examples.extend(example(&fight.following(&state), &mut describer, &state, is_answer, value, size));
            }
            Some(is_proved)
        })
    }

    /// The position with the `answers` that a book or a game gives for the side on turn, and its
    /// `value`: once on the group's inner points, and once on its full region. A view is left out
    /// if the search would try no answer in it.
    pub fn as_recorded(&self, stone: Point, answers: &PointSet, value: f32) -> Vec<Example> {
        let Some((_, regions)) = self.locate(stone) else { return Vec::new() };
        let side = regions.full.side_of(self.position.to_move());
        let mut examples: Vec<Example> = with_words_for!(regions.rectangle, N => {
            let fights = Fight::<N>::both(self.position.board(), Rules::CLASSIC, &regions);
            let view = |fight: &Fight<N>| {
                let answers = fight.window.pack(answers);
                let is_answer = |point: Option<Bit>| point.is_some_and(|point| answers.contains(point));
                let state = fight.start(&self.position, side, true);
                example(fight, &mut Describer::new(fight), &state, is_answer, Some(value), None)
            };
            fights.iter().filter_map(view).collect()
        });
        examples.retain(|example| example.moves.iter().any(|&(_, is_answer)| is_answer));
        examples
    }

    /// The points on which a group is read.
    pub fn region(&self, stone: Point) -> Option<PointSet> {
        self.locate(stone).map(|(_, regions)| regions.full.points)
    }

    fn locate(&self, stone: Point) -> Option<(Subject, Regions)> {
        let subject = Subject::group(self.position.board(), stone)?;
        let regions = Regions::find(
            &self.position,
            subject.color,
            subject.target,
            &self.setting,
            Bounds::Usual,
        );
        Some((subject, regions))
    }
}

fn collect<const N: usize>(
    search: &Search<N>,
    position: &Position,
    keep: &mut impl FnMut(f32) -> bool,
    examples: &mut Vec<Example>,
) {
    let (fight, table) = (search.fight, &search.table);
    let mut describer = Describer::new(fight);
    let mut pending =
        [Side::Attacker, Side::Defender].map(|side| fight.start(position, side, false)).to_vec();
    let mut seen = HashSet::new();
    while let Some(state) = pending.pop() {
        let Some(id) = table.find(state.hash()).filter(|&id| seen.insert(id)) else { continue };
        let played = table.edges_of(id).iter().filter(|edge| edge.child.is_some());
        pending.extend(played.map(|edge| fight.play(&state, edge.point)));
        if let Some((value, answer)) = result(search, id)
            && keep(table[id].proof_size)
        {
            let (is_answer, size) = (|point| answer == Some(point), Some(table[id].proof_size));
            examples.extend(example(fight, &mut describer, &state, is_answer, Some(value), size));
        }
    }
}

/// The value of a solved node, and the move that wins it on the hardest terms.
fn result<const N: usize>(search: &Search<N>, id: NodeId) -> Option<(f32, Option<Option<Bit>>)> {
    let node = &search.table[id];
    let wins = |side: Side| {
        let on = |&terms: &Terms| node.winner(terms) == Some(side);
        let mut won = Terms::all().skip(1).filter(on);
        if side == Side::Attacker { won.next_back() } else { won.next() }
    };
    let (won, lost) = (wins(node.to_move), wins(node.to_move.other()));
    let makes_eyes =
        node.to_move == Side::Defender && node.winner(Terms::TWO_EYES) == Some(Side::Defender);
    let terms = if makes_eyes { Some(Terms::TWO_EYES) } else { won };
    let answer = terms.and_then(|terms| search.best_edge(id, terms)).map(|edge| edge.point);
    match (won, lost) {
        (None, None) => None,
        (Some(_), None) => Some((1.0, answer)),
        (Some(_), Some(_)) => Some((0.5, answer)),
        (None, Some(_)) => Some((0.0, None)),
    }
}

fn example<const N: usize>(
    fight: &Fight<N>,
    describer: &mut Describer<N>,
    state: &State<N>,
    is_answer: impl Fn(Option<Bit>) -> bool,
    value: Option<f32>,
    proof_size: Option<f32>,
) -> Option<Example> {
    describer.describe(fight, state, &fight.judge(state).ok()?);
    let moves =
        describer.candidates.iter().map(|play| (play.cell, is_answer(play.point))).collect();
    Some(Example { graph: describer.graph.clone(), moves, value, proof_size })
}
