//! A certificate with its points named, for a checker in any language.

use std::collections::BTreeMap;

use go_core::{PointSet, Size};
use go_notation::gtp;
use go_score::proof::{self, Certificate, Claim};
use serde::Serialize;

use crate::json;

/// A move, and the next node.
type Reply = (String, Option<usize>);

#[derive(Serialize)]
pub(super) struct Proof {
    claim: Claim,
    target: String,
    walls: String,
    moves_first: bool,
    start: Reply,
    nodes: Vec<Node>,
}

#[derive(Serialize)]
struct Node {
    zone: BTreeMap<char, String>,
    ko: String,
    replies: BTreeMap<String, Reply>,
}

impl Proof {
    pub(super) fn new(certificate: &Certificate, size: Size) -> Self {
        let names = |points: &PointSet| json::points(points, size).join(" ");
        let reply = |reply: proof::Reply| (gtp::format_move(reply.play, size), reply.next);
        let node = |proof::Node { zone, ko, replies }: &proof::Node| Node {
            zone: [('.', &zone.empty), ('X', &zone.black), ('O', &zone.white)]
                .map(|(sign, points)| (sign, names(points)))
                .into(),
            ko: ko.map(|point| gtp::format_point(point, size)).unwrap_or_default(),
            replies: replies
                .iter()
                .map(|&(play, answer)| (gtp::format_move(play, size), reply(answer)))
                .collect(),
        };
        Self {
            claim: certificate.claim,
            target: gtp::format_point(certificate.target, size),
            walls: names(&certificate.walls),
            moves_first: certificate.moves_first,
            start: reply(certificate.start),
            nodes: certificate.nodes.iter().map(node).collect(),
        }
    }
}
