//! The board network's answer for a group in a game, where reading has none.
//!
//! A small Monte Carlo tree search (PUCT) plays near the group. The network offers the moves, and
//! rates each position by who will own the group's stones.

use go_core::{Color, Move, PointSet, Position};

use super::group::GroupReader;
use super::reading::Reading;
use crate::model::forecast::Forecast;
use crate::tactics::attempt::{Attempt, Basis, Outcome};

/// Asking the network costs as much as one position of reading for so many points of the board.
const POINTS_PER_POSITION: usize = 2;
/// Moves are tried up to so many steps from the stones and their liberties.
const REACH: usize = 2;
const MOST_MOVES: usize = 10;
/// The log-odds of moves are divided by this, in hundredths. The network rates them for the whole
/// game, so its second choices for one group deserve more trust than it gives them.
const TEMPERATURE: f32 = 150.0;
/// The share of the first tries that goes to the move which reading found likeliest.
const HINT: f32 = 0.25;
/// How far an untried move is sought out, and how much worse than its position it is taken to be.
const EXPLORATION: f32 = 1.2;
const CAUTION: f32 = 0.15;
/// A line is shown as far as its moves were tried this often.
const LEAST_VISITS: f32 = 6.0;

fn tune(name: &str, default: f32) -> f32 { std::env::var(name).map_or(default, |v| v.parse().unwrap_or(default)) } // TEMP

/// Replaces each attempt that is a guess with the network's. The side on turn gets most of the effort.
pub(super) fn improve(reader: &GroupReader<'_>, mut reading: Reading) -> Reading {
    let (board, budget) = (reader.position.board(), reader.budget);
    let mut near = &reading.stones | &reading.liberties | &reading.eyes;
    for _ in 0..tune("REACH", REACH as f32) as usize {
        near |= board.size().surroundings(&near);
    }
    let stones = board.stones(reading.color).region_at(reading.target);
    let guesser = Guesser { reader, owner: reading.color, stones, near: near | &reading.region };

    let on_turn = reader.position.to_move();
    for (mover, quarters) in [(on_turn, 3), (on_turn.opponent(), 4)] {
        let Reading { attack, defence, .. } = &mut reading;
        let (attempt, reply) = if mover == guesser.owner { (defence, attack) } else { (attack, defence) };
        let is_hopeless = reply.outcome == Outcome::Fail && (reply.is_read() || mover != on_turn);
        if attempt.is_read() {
            continue;
        }
        if is_hopeless && attempt.outcome != Outcome::Success {
            *attempt = Attempt::bare(Outcome::Success, Basis::Guess);
        } else if !is_hopeless
            && let Some(guess) = budget.lend(budget.left() / 4 * quarters, || guesser.attempt(mover, attempt))
        {
            *attempt = guess;
        }
    }
    reading
}

struct Guesser<'a> {
    reader: &'a GroupReader<'a>,
    owner: Color,
    /// The chain that was asked about.
    stones: PointSet,
    near: PointSet,
}

struct Node {
    play: Move,
    prior: f32,
    visits: f32,
    /// Of the ratings below it, for the player who moved: each from -1 to 1.
    total: f32,
    children: Vec<Node>,
}

impl Node {
    const fn new(play: Move, prior: f32) -> Self {
        Self { play, prior, visits: 0.0, total: 0.0, children: Vec::new() }
    }

    fn most_tried(&self) -> Option<&Self> {
        self.children.iter().rev().max_by(|one, other| one.visits.total_cmp(&other.visits))
    }
}

impl Guesser<'_> {
    /// `None` if the effort is too small for one move, or the network agrees with the `first` guess.
    fn attempt(&self, mover: Color, first: &Attempt) -> Option<Attempt> {
        let position = &self.reader.with_turn(mover);
        let cost = position.board().size().area() / POINTS_PER_POSITION + 1;
        let mut root = Node::new(Move::Pass, 1.0);
        while self.reader.budget.spend_many(cost) {
            self.visit(&mut root, position.clone());
            if root.visits == 1.0 {
                root.children.retain(|child| child.play != Move::Pass);
                let hint = first.key_move.map(Move::Place).filter(|&play| position.is_legal(play));
                match root.children.iter_mut().find(|child| Some(child.play) == hint) {
                    Some(child) => child.prior += tune("HINT", HINT),
                    None => root.children.extend(hint.map(|play| Node::new(play, tune("HINT", HINT)))),
                }
            }
        }
        let best = root.most_tried().filter(|best| best.visits > 0.0)?;
        if std::env::var("SHOW").is_ok() { eprintln!("{mover} first {:?} {:?}: {:?}", first.outcome, first.key_move, root.children.iter().map(|c| (c.play.point().map(|p| format!("{}{}", b"ABCDEFGHJKLMNOPQRST"[p.column()] as char, position.board().size().height() - p.row())).unwrap_or_default(), c.visits, (100.0 * c.total / c.visits.max(1.0)) as i32)).collect::<Vec<_>>()); } // TEMP
        if best.total / best.visits < tune("BAR", 0.0) {
            return (first.outcome != Outcome::Fail).then(|| Attempt::bare(Outcome::Fail, Basis::Guess));
        }
        if first.outcome != Outcome::Fail && first.key_move == best.play.point() {
            return None;
        }
        let is_shown = |node: &&Node| node.visits >= LEAST_VISITS && node.play != Move::Pass;
        let nodes = std::iter::successors(Some(best), |node| node.most_tried().filter(is_shown));
        let line = [mover, mover.opponent()].into_iter().cycle().zip(nodes.map(|node| node.play));
        Some(Attempt { line: line.collect(), ..Attempt::bare(Outcome::Success, Basis::Guess) }.with_key_move())
    }

    /// Adds one position below a node, and gives its rating for the player who moved to the node.
    fn visit(&self, node: &mut Node, mut position: Position) -> f32 {
        let (expected, eagerness) = (-node.total / node.visits.max(1.0), tune("EXPL", EXPLORATION) * node.visits.sqrt());
        let promise = |child: &Node| {
            let rating = if child.visits > 0.0 { child.total / child.visits } else { expected - tune("CAUT", CAUTION) };
            rating + eagerness * child.prior / (1.0 + child.visits)
        };
        let children = node.children.iter_mut().rev();
        let rating = match children.max_by(|one, other| promise(one).total_cmp(&promise(other))) {
            Some(child) => {
                // Only legal moves were offered.
                _ = position.play(child.play);
                -self.visit(child, position)
            }
            None => {
                let forecast = Forecast::new(&position);
                // After a pass, the other side must show its hand, so no line ends in passes.
                node.children = self.moves(&position, &forecast, node.play != Move::Pass);
                let leans = self.stones.iter().map(|stone| forecast.prospects(self.owner, stone));
                let lives = leans.sum::<i32>() as f32 / (100 * self.stones.len()) as f32;
                if position.to_move() == self.owner { -lives } else { lives }
            }
        };
        node.visits += 1.0;
        node.total += rating;
        rating
    }

    /// The likeliest moves near the group.
    fn moves(&self, position: &Position, forecast: &Forecast, may_pass: bool) -> Vec<Node> {
        let points = position.legal_points() & &self.near;
        let rated = points.iter().map(|point| (forecast.urgency[point], Move::Place(point)));
        let mut rated: Vec<(i32, Move)> = rated.chain(may_pass.then_some((0, Move::Pass))).collect();
        rated.sort_by_key(|&(urgency, _)| -urgency);
        rated.truncate(MOST_MOVES);
        let weight = |urgency: i32| libm::expf((urgency - rated[0].0) as f32 / tune("TEMP", TEMPERATURE));
        let total: f32 = rated.iter().map(|&(urgency, _)| weight(urgency)).sum();
        rated.iter().map(|&(urgency, play)| Node::new(play, weight(urgency) / total)).collect()
    }
}
