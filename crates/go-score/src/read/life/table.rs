//! The positions of one fight that have been reached, and what is known of each.

use std::ops::{Index, IndexMut, Range};

use super::proof_numbers::Numbers;
use super::terms::{MoveKind, Side, TermSet, Terms};
use crate::shape::bitboard::Bit;
use crate::tactics::hash::ByHash;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(u32);

pub(crate) struct Node {
    pub(crate) to_move: Side,

    /// By [`Side`], the terms on which it is proved to win.
    pub(crate) wins: [TermSet; 2],
    /// Whether some win from here was found that holds only on one path.
    pub(crate) has_cycle: bool,
    /// By terms: the node's place on the path being searched, from 1, or else 0.
    pub(crate) depth: [u8; Terms::COUNT],
    /// The positions in the latest proof, with each transposition counted again.
    pub(crate) proof_size: f32,
    /// The point of the winning move in the latest proof.
    pub(crate) winning_move: Option<Bit>,
    pub(crate) edges: Range<u32>,
    pub(crate) numbers: [Numbers; Terms::COUNT],
}

impl Node {
    pub(crate) fn winner(&self, terms: Terms) -> Option<Side> {
        terms.winner(self.wins)
    }
}

/// A move from a node.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    /// None for a pass.
    pub(crate) point: Option<Bit>,
    pub(crate) kind: MoveKind,
    /// For the player who makes the move, as the network guessed.
    pub(crate) guess: Numbers,
    /// None until the move is first played, and once the table has forgotten where it leads.
    pub(crate) child: Option<NodeId>,
    /// By [`Side`], what a forgotten child was proved to win.
    pub(crate) wins: [TermSet; 2],
    /// The positions that were first reached by way of this move.
    pub(crate) work: u32,
}

#[derive(Default)]
pub(crate) struct Table {
    nodes: Vec<Node>,
    pub(crate) edges: Vec<Edge>,
    by_hash: ByHash<NodeId>,
}

/// Whatever effort is asked for. A question has at most four tables at once.
const MOST_BYTES: usize = if cfg!(test) { 1 << 16 } else { 90 << 20 };

impl Table {
    pub(crate) fn find(&self, hash: u64) -> Option<NodeId> {
        self.by_hash.get(&hash).copied()
    }

    pub(crate) fn insert(&mut self, hash: u64, node: Node) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(node);
        self.by_hash.insert(hash, id);
        id
    }

    pub(crate) const fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn is_full(&self) -> bool {
        size_of_val(&self.nodes[..]) + size_of_val(&self.edges[..]) > MOST_BYTES
    }

    /// By [`Side`], the terms on which it is proved to win after a move.
    #[inline]
    pub(crate) fn wins_after(&self, edge: &Edge) -> [TermSet; 2] {
        edge.child.map_or(edge.wins, |child| self[child].wins)
    }

    /// Forgets the three quarters of the nodes that took the least work. The moves that lead to them
    /// keep their results, and their numbers on `terms`. Every id changes.
    pub(crate) fn make_room(&mut self, terms: Terms) {
        let work_of = |node: &Node| -> u64 {
            self.edges[node.edges.start as usize..node.edges.end as usize]
                .iter()
                .map(|edge| u64::from(edge.work))
                .sum()
        };
        let works: Vec<u64> = self.nodes.iter().map(work_of).collect();
        let least = *works.clone().select_nth_unstable(works.len() / 4 * 3).1;
        let mut kept = 0..;
        let ids: Vec<_> =
            works.iter().map(|&work| (work > least).then(|| kept.next().map(NodeId))?).collect();
        for edge in &mut self.edges {
            let Some(child) = edge.child else { continue };
            let Node { wins, numbers, .. } = self.nodes[child.0 as usize];
            (edge.child, edge.wins) = (ids[child.0 as usize], wins);
            if !numbers[terms.index()].is_solved() {
                edge.guess = numbers[terms.index()].for_opponent();
            }
        }
        let (mut new_ids, mut end) = (ids.iter(), 0);
        self.nodes.retain(|_| new_ids.next().is_some_and(Option::is_some));
        for node in &mut self.nodes {
            self.edges
                .copy_within(node.edges.start as usize..node.edges.end as usize, end as usize);
            node.edges = end..end + node.edges.len() as u32;
            end = node.edges.end;
        }
        self.edges.truncate(end as usize);
        self.by_hash.retain(|_, id| ids[id.0 as usize].map(|new| *id = new).is_some());
    }

    pub(crate) fn edge_range(&self, id: NodeId) -> Range<usize> {
        self[id].edges.start as usize..self[id].edges.end as usize
    }

    pub(crate) fn edges_of(&self, id: NodeId) -> &[Edge] {
        &self.edges[self.edge_range(id)]
    }
}

impl Index<NodeId> for Table {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}

impl IndexMut<NodeId> for Table {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}
