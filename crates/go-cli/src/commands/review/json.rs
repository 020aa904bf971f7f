//! A review for programs.

use go_core::{Color, Move, Size};
use go_notation::gtp;
use go_score::read::Basis;
use go_score::review::{Moment, Review};
use serde::Serialize;

use super::figures;
use crate::json::{self, Points};

#[derive(Serialize)]
pub(super) struct Reviewed<'review> {
    leads: Vec<Points>,
    moments: Vec<Told<'review>>,
}

#[derive(Serialize)]
struct Told<'review> {
    #[serde(rename = "move")]
    number: usize,
    #[serde(flatten)]
    played: json::Play,
    kind: String,
    points: Points,
    better: Option<String>,
    stones: Vec<String>,
    basis: Basis,
    line: Vec<String>,
    refutation: Vec<String>,
    repeats: &'review [usize],
    text: String,
}

impl<'review> Reviewed<'review> {
    pub(super) fn new(review: &'review Review, size: Size) -> Self {
        let names = |line: &[(Color, Move)]| {
            line.iter().map(|&(_, play)| gtp::format_move(play, size)).collect()
        };
        let told = |moment: &'review Moment| Told {
            number: moment.number(),
            played: json::Play::new(moment.played(), size),
            kind: moment.kind().to_string(),
            points: Points(moment.cost()),
            better: moment.better().point().map(|point| gtp::format_point(point, size)),
            stones: json::points(moment.stones(), size),
            basis: moment.basis(),
            line: names(moment.line()),
            refutation: names(moment.refutation()),
            repeats: moment.repeats(),
            text: figures::sentences(moment, size).join(" "),
        };
        let leads = review.leads().iter().copied().map(Points).collect();
        Self { leads, moments: review.moments().iter().map(told).collect() }
    }
}
