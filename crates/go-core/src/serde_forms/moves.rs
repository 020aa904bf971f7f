//! The stored forms of what a move did, and of why it was refused.

use alloc::format;
use alloc::string::String;

use serde::{Deserialize, Serialize};

use crate::{Color, IllegalMove, MoveEffect, Point, PointSet};

#[derive(Serialize, Deserialize)]
#[serde(rename = "MoveEffect", deny_unknown_fields)]
pub(super) struct EffectForm {
    captured: PointSet,
    self_captured: PointSet,
    ko: Option<Point>,
}

impl EffectForm {
    pub(super) fn of(effect: &MoveEffect) -> Self {
        let (captured, self_captured) = (effect.captured().clone(), effect.self_captured().clone());
        Self { captured, self_captured, ko: effect.ko() }
    }

    pub(super) fn load(self) -> Result<MoveEffect, &'static str> {
        let is_suicide = !self.self_captured.is_empty();
        if is_suicide && !self.captured.is_empty() {
            return Err("a move that captures is no suicide");
        }
        if self.ko.is_some_and(|ko| !self.captured.iter().eq([ko])) {
            return Err("a ko must be the one stone captured");
        }
        let removed = Some(self.captured | self.self_captured).filter(|stones| !stones.is_empty());
        Ok(MoveEffect { removed, is_suicide, ko: self.ko })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "IllegalMove", deny_unknown_fields)]
pub(super) struct RefusalForm {
    code: String,
    color: Option<Color>,
    point: Option<Point>,
    repeats_move: Option<usize>,
}

impl RefusalForm {
    pub(super) fn of(refusal: &IllegalMove) -> Self {
        let repeats_move = match *refusal {
            IllegalMove::Superko { repeats_move, .. } => Some(repeats_move),
            _ => None,
        };
        let (color, point) = refusal.stone().unzip();
        Self { code: refusal.code().into(), color, point, repeats_move }
    }

    pub(super) fn load(self) -> Result<IllegalMove, String> {
        let fitting: &[IllegalMove] = match (self.color, self.point, self.repeats_move) {
            (None, None, None) => &[IllegalMove::GameOver {}, IllegalMove::NegativeLead {}],
            (Some(color), Some(point), None) => &[
                IllegalMove::OffBoard { color, point },
                IllegalMove::Occupied { color, point },
                IllegalMove::Suicide { color, point },
                IllegalMove::Ko { color, point },
            ],
            (Some(color), Some(point), Some(repeats_move)) => {
                &[IllegalMove::Superko { color, point, repeats_move }]
            }
            _ => &[],
        };
        let found = fitting.iter().copied().find(|refusal| refusal.code() == self.code);
        found.ok_or_else(|| format!("no rule has the code {:?} and these fields", self.code))
    }
}
