//! A search of every reachable position, with no knowledge of Go beyond its rules.

use std::collections::HashMap;

use go_core::{Board, Color, Move, Point, PointSet, Position};
use go_score::read::Outcome;

/// Who may retake a ko at once: the attacker always, or the defender so many times.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Threats {
    Attackers,
    Defenders(u8),
}

struct Node {
    is_attackers_turn: bool,
    is_captured: bool,
    moves: Vec<(Move, usize)>,
}

/// Every position of one fight. White attacks the black stone on `target`.
pub(crate) struct Plain {
    target: Point,
    area: PointSet,
    nodes: Vec<Node>,
    known: HashMap<(u64, Threats), usize>,
    /// By node: whether White can force the capture.
    falls: Vec<bool>,
    /// By the colour that moves first: the nodes in which White, and then Black, wins the kos.
    roots: [[usize; 2]; 2],
    allows_suicide: bool,
}

impl Plain {
    pub(crate) fn new(board: &Board, area: &PointSet, target: Point, allows_suicide: bool) -> Self {
        let (nodes, known, falls, roots) = Default::default();
        let area = area.clone();
        let mut plain = Self { target, area, nodes, known, falls, roots, allows_suicide };
        plain.start_from(board);
        plain
    }

    /// Takes another position of the same fight as the one that is asked about.
    pub(crate) fn start_from(&mut self, board: &Board) {
        let (mut pending, solved) = (Vec::new(), self.nodes.len());
        self.roots = Color::ALL.map(|first| {
            let position =
                Position::from_board(board.clone(), first).with_suicide(self.allows_suicide);
            [Threats::Attackers, Threats::Defenders(3)]
                .map(|threats| self.node(position.clone(), threats, &mut pending))
        });
        while let Some((node, position, threats)) = pending.pop() {
            self.expand(node, &position, threats, &mut pending);
        }
        self.falls.extend(self.nodes[solved..].iter().map(|node| node.is_captured));
        while self.spread(solved) {}
    }

    /// What `mover` gets by moving first: with `play`, or else with the best move.
    pub(crate) fn outcome(&self, mover: Color, play: Option<Move>) -> Outcome {
        let wins = |&root: &usize| {
            let after = |play| self.nodes[root].moves.iter().find(|edge| edge.0 == play).unwrap().1;
            self.falls[play.map_or(root, after)] == (mover == Color::White)
        };
        let wins = self.roots[mover as usize].iter().filter(|root| wins(root)).count();
        [Outcome::Fail, Outcome::Ko, Outcome::Success][wins]
    }

    fn node(
        &mut self,
        position: Position,
        threats: Threats,
        pending: &mut Vec<(usize, Position, Threats)>,
    ) -> usize {
        *self.known.entry((position.zobrist_hash(), threats)).or_insert_with(|| {
            let is_captured = position.board().get(self.target).is_none();
            let is_attackers_turn = position.to_move() == Color::White;
            self.nodes.push(Node { is_attackers_turn, is_captured, moves: Vec::new() });
            if !is_captured {
                pending.push((self.nodes.len() - 1, position, threats));
            }
            self.nodes.len() - 1
        })
    }

    fn expand(
        &mut self,
        node: usize,
        position: &Position,
        threats: Threats,
        pending: &mut Vec<(usize, Position, Threats)>,
    ) {
        let mover = position.to_move();
        for play in (&self.area & position.board().empty_points())
            .iter()
            .map(Move::Place)
            .chain([Move::Pass])
        {
            let (mut next, mut left) = (position.clone(), threats);
            if play != Move::Pass && play.point() == position.ko() {
                left = match (mover, threats) {
                    (Color::White, Threats::Attackers) => threats,
                    (Color::Black, Threats::Defenders(count @ 1..)) => {
                        Threats::Defenders(count - 1)
                    }
                    _ => continue,
                };
                // A threat and its answer.
                next.play(Move::Pass).unwrap();
                next.play(Move::Pass).unwrap();
            }
            if next.play(play).is_ok() {
                let child = self.node(next, left, pending);
                self.nodes[node].moves.push((play, child));
            }
        }
    }

    /// One pass of backward induction. Says whether it found anything new.
    fn spread(&mut self, solved: usize) -> bool {
        let mut has_changed = false;
        for (index, node) in self.nodes.iter().enumerate().skip(solved).rev() {
            let mut results = node.moves.iter().map(|edge| self.falls[edge.1]);
            let falls =
                if node.is_attackers_turn { results.any(|it| it) } else { results.all(|it| it) };
            if falls && !self.falls[index] {
                (self.falls[index], has_changed) = (true, true);
            }
        }
        has_changed
    }
}
