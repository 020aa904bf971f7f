//! A board as the network sees it: a node for each part, with its features and its links.
//!
//! Every part belongs to one colour and is described as that colour sees it, so the graph has no
//! black or white in it, and no up or left.

use std::ops::Range;

use go_core::{Color, Position};

use super::architecture::{feature_rows, relations};
use super::features::Describer;
use super::parts::{self, Kind, Part, Relation, Side, Touch, points_at};
use crate::shape::point_map::PointMap;

/// The network is asked who will own the board in two senses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// After good play, which the player on turn starts.
    InPlay,
    /// As the players would mark it now. The turn is then only a point of view.
    Stopped,
}

/// Notes the features that hold for one part. Each question asked has its own range of numbers.
pub(super) struct Features<'a> {
    held: &'a mut Vec<u16>,
    next: usize,
}

impl Features<'_> {
    pub(super) fn flag(&mut self, holds: bool) {
        if holds {
            self.held.push(self.next as u16);
        }
        self.next += 1;
    }

    /// A feature for each step that `count` reaches, so that near counts look alike.
    pub(super) fn count(&mut self, count: usize, steps: &[usize]) {
        for &step in steps {
            self.flag(count >= step);
        }
    }
}

/// Lists of small numbers, stored end to end.
#[derive(Default)]
struct Lists {
    items: Vec<u16>,
    ends: Vec<u32>,
}

impl Lists {
    fn push(&mut self, list: &[u16]) {
        self.items.extend(list);
        self.ends.push(self.items.len() as u32);
    }

    #[inline]
    fn get(&self, index: usize) -> &[u16] {
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.items[start as usize..self.ends[index] as usize]
    }
}

/// A node for each part, numbered as the parts are.
pub struct Graph {
    pub parts: Vec<Part>,
    nodes: [Range<usize>; Kind::ALL.len()],
    features: Lists,
    /// By kind: a list of nodes for each node and each of its relations.
    links: [Lists; Kind::ALL.len()],
}

impl Graph {
    pub fn new(position: &Position, stage: Stage) -> Self {
        let (describer, size) = (Describer::new(position, stage), position.board().size());
        let parts = parts::cut(position.board(), position.to_move(), &describer.nearness);
        let mut nodes_at = PointMap::new(size, [[None; 2]; Kind::ALL.len()]);
        for (node, part) in (0..).zip(&parts) {
            for point in &part.points {
                nodes_at[point][part.kind as usize][part.color as usize] = Some(node);
            }
        }
        let first_from = |kind| parts.partition_point(|part| (part.kind as usize) < kind);
        let nodes = std::array::from_fn(|kind| first_from(kind)..first_from(kind + 1));
        let (features, links) = Default::default();
        let mut graph = Self { parts: Vec::new(), nodes, features, links };

        let (mut list, mut inside) = (Vec::new(), Vec::new());
        for part @ Part { kind, color, points } in &parts {
            list.clear();
            let mut features = Features { held: &mut list, next: feature_rows(*kind).start };
            describer.describe(part, &mut features);
            debug_assert!(features.next <= feature_rows(*kind).end);
            graph.features.push(&list);

            inside.clear();
            inside.extend(points);
            for &Relation(side, other_kind, touch) in relations(*kind) {
                let linked = |[black, white]: [Option<u16>; 2]| match (side, color) {
                    (Side::Either, _) => black.or(white),
                    (Side::Own, Color::Black) | (Side::Opponent, Color::White) => black,
                    _ => white,
                };
                list.clear();
                for near in inside.iter().flat_map(|&point| points_at(size, point, touch.offsets()))
                {
                    if let Some(node) = linked(nodes_at[near][other_kind as usize])
                        && (matches!(touch, Touch::Overlapping) || !points.contains(near))
                        && list.last() != Some(&node)
                    {
                        list.push(node);
                    }
                }
                list.sort_unstable();
                list.dedup();
                graph.links[*kind as usize].push(&list);
            }
        }
        Self { parts, ..graph }
    }

    #[inline]
    pub fn nodes(&self, kind: Kind) -> Range<usize> {
        self.nodes[kind as usize].clone()
    }

    /// What is known of a node from the start, as the rows of its features.
    #[inline]
    pub fn features(&self, node: usize) -> &[u16] {
        self.features.get(node)
    }

    /// The nodes that a node is linked to by one of the relations of its kind.
    #[inline]
    pub fn links(&self, kind: Kind, node: usize, relation: usize) -> &[u16] {
        let first = (node - self.nodes(kind).start) * relations(kind).len();
        self.links[kind as usize].get(first + relation)
    }

    /// All that a network would learn from, and the shape of that network, for a fingerprint.
    #[cfg(any(test, feature = "unstable-training"))]
    pub(super) fn numbers(&self) -> Vec<u64> {
        let steps =
            super::architecture::steps().flat_map(|step| [step.bias_row, step.output().end]);
        let lists = self.links.iter().chain([&self.features]).flat_map(|Lists { items, ends }| {
            items.iter().map(|&item| u64::from(item)).chain(ends.iter().map(|&end| u64::from(end)))
        });
        steps.map(|row| row as u64).chain(lists).collect()
    }
}
