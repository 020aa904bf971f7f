//! A small Monte Carlo tree search (PUCT). The network offers the moves, and its forecast rates each
//! position. The same start gives the same tree on every machine.

use go_core::{Color, Move, PointSet, Position};

use super::forecast::Forecast;

const MOST_MOVES: usize = 10;
/// The log-odds of moves are divided by this, in hundredths, so that second choices get a look.
const TEMPERATURE: f32 = 150.0;
/// The share of the first tries that a hinted move gains.
const HINT: f32 = 0.25;
/// How far an untried move is sought out, and how much worse than its position it is taken to be.
const EXPLORATION: f32 = 1.2;
const CAUTION: f32 = 0.15;
/// A line goes as far as its moves were tried this often.
const LEAST_VISITS: f32 = 4.0;

/// What a search is about.
pub(crate) trait Aim {
    /// How good a position is for Black. A difference of 1 is a large one.
    fn rate(&mut self, position: &Position, forecast: &Forecast) -> f32;

    /// Where stones may be played.
    fn points(&self) -> &PointSet;

    /// Whether a pass may be answered with a pass.
    fn may_end(&self) -> bool;
}

pub(crate) struct Lookahead<A> {
    start: Position,
    root: Branch,
    pub(crate) aim: A,
}

/// A move, and what was found after it.
pub(crate) struct Branch {
    pub(crate) play: Move,
    pub(crate) visits: f32,
    prior: f32,
    /// Of the ratings, for the player who moved.
    total: f32,
    replies: Vec<Branch>,
}

impl<A: Aim> Lookahead<A> {
    /// It has asked the network once.
    pub(crate) fn new(start: Position, aim: A) -> Self {
        let mut search = Self { start, root: Branch::new(Move::Pass, 1.0), aim };
        search.root.visit(search.start.clone(), &mut search.aim, true);
        search
    }

    /// Asks the network about so many more positions.
    pub(crate) fn deepen(&mut self, positions: usize) {
        for _ in 0..positions {
            self.root.visit(self.start.clone(), &mut self.aim, true);
        }
    }

    /// Sees that a first move is tried, if it is legal.
    pub(crate) fn hint(&mut self, play: Move) {
        let is_legal = self.start.is_legal(play);
        match self.root.replies.iter_mut().find(|branch| branch.play == play) {
            Some(branch) => branch.prior += HINT,
            None => self.root.replies.extend(is_legal.then(|| Branch::new(play, HINT))),
        }
    }

    pub(crate) fn retain_first_moves(&mut self, keep: impl Fn(Move) -> bool) {
        self.root.replies.retain(|branch| keep(branch.play));
    }

    /// Those that have been tried.
    pub(crate) fn first_moves(&self) -> impl Iterator<Item = &Branch> {
        self.root.replies.iter().filter(|branch| branch.visits > 0.0)
    }

    pub(crate) fn best(&self) -> Option<&Branch> {
        self.root.most_tried()
    }

    /// The best move, and the likely play after it.
    pub(crate) fn line(&self) -> Vec<(Color, Move)> {
        let is_shown = |next: &&Branch| next.visits >= LEAST_VISITS && next.play != Move::Pass;
        let line = std::iter::successors(self.best(), |last| last.most_tried().filter(is_shown));
        let mover = self.start.to_move();
        [mover, mover.opponent()].into_iter().cycle().zip(line.map(|it| it.play)).collect()
    }
}

impl Branch {
    const fn new(play: Move, prior: f32) -> Self {
        Self { play, visits: 0.0, prior, total: 0.0, replies: Vec::new() }
    }

    /// For the player who moved.
    pub(crate) fn rating(&self) -> f32 {
        self.total / self.visits.max(1.0)
    }

    fn most_tried(&self) -> Option<&Self> {
        let tried = self.replies.iter().rev().filter(|reply| reply.visits > 0.0);
        tried.max_by(|one, other| one.visits.total_cmp(&other.visits))
    }

    /// Adds one position below this one, and gives its rating for the player who moved here.
    fn visit(&mut self, mut position: Position, aim: &mut impl Aim, is_root: bool) -> f32 {
        let untried = -self.rating() - CAUTION;
        let eagerness = EXPLORATION * self.visits.sqrt();
        let promise = |reply: &Self| {
            let rating = if reply.visits > 0.0 { reply.rating() } else { untried };
            rating + eagerness * reply.prior / (1.0 + reply.visits)
        };
        let replies = self.replies.iter_mut().rev();
        let rating = match replies.max_by(|one, other| promise(one).total_cmp(&promise(other))) {
            Some(reply) => {
                // Only legal moves were offered.
                _ = position.play(reply.play);
                -reply.visit(position, aim, false)
            }
            None => {
                let forecast = Forecast::new(&position);
                if self.visits == 0.0 {
                    let may_pass = aim.may_end() || (self.play != Move::Pass && !is_root);
                    let points = position.legal_points() & aim.points();
                    self.replies = likeliest(&points, may_pass, &forecast);
                }
                let for_black = aim.rate(&position, &forecast);
                if position.to_move() == Color::Black { -for_black } else { for_black }
            }
        };
        self.visits += 1.0;
        self.total += rating;
        rating
    }
}

fn likeliest(points: &PointSet, may_pass: bool, forecast: &Forecast) -> Vec<Branch> {
    let rated = points.iter().map(|point| (forecast.urgency[point], Move::Place(point)));
    let mut rated: Vec<(i32, Move)> = rated.chain(may_pass.then_some((0, Move::Pass))).collect();
    rated.sort_by_key(|&(urgency, _)| -urgency);
    rated.truncate(MOST_MOVES);
    let weight = |urgency: i32| libm::expf((urgency - rated[0].0) as f32 / TEMPERATURE);
    let total: f32 = rated.iter().map(|&(urgency, _)| weight(urgency)).sum();
    rated.iter().map(|&(urgency, play)| Branch::new(play, weight(urgency) / total)).collect()
}
