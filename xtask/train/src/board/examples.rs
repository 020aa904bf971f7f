//! Boards as graphs, with the answers that the network should give.

use go_core::{Board, Color, Move, Position};
use go_score::training::graph::{Graph, Stage};
use go_score::training::parts::{Kind, Part};

use crate::fights::Fight;
use crate::games::MarkedGame;
use crate::labels::Label;

/// A chain in play weighs as much as its stones, up to this many, lest one large death drown the rest.
const HEAVIEST_CHAIN: usize = 8;
/// Once play has stopped, every chain matters alike, and far more than a point.
const STOPPED_CHAIN: f32 = 8.0;
const STOPPED_POINT: f32 = 0.4;
/// Before the end, a chain's fate also rests on moves that the board does not show.
const UNFINISHED: f32 = 0.3;

pub struct Example {
    pub graph: Graph,
    /// For each node.
    pub targets: Vec<Target>,
    /// What the ownership should add up to for the player on turn, if the game is in play.
    pub lead: Option<f32>,
    /// The chance that a pass is best.
    pub pass: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Target {
    /// The chance that the opponent gets the points, and how much that matters.
    pub lost: f32,
    pub weight: f32,
    /// What the points are worth to the player on turn if their owner keeps them.
    pub worth: f32,
    /// The chance that an empty point is the best move.
    pub best: f32,
}

impl Example {
    pub fn from_label(Label { position, lead, ownership, moves }: &Label) -> Self {
        let (graph, size) = (Graph::new(position, Stage::InPlay), position.board().size());
        let sign = |color| if color == Color::Black { 1.0 } else { -1.0 };
        let chance =
            |play: Move| moves.iter().find(|best| best.0 == play).map_or(0.0, |best| best.1);
        let target = |Part { kind, color, points }: &Part| {
            let first = points.first().filter(|_| matches!(kind, Kind::Point | Kind::Chain))?;
            let leans = points.iter().filter_map(|point| ownership.get(size.index_of(point)?));
            let lean = leans.map(|&lean| f32::from(lean)).sum::<f32>() / points.len() as f32;
            Some(Target {
                lost: 0.5 - sign(*color) * lean / 200.0,
                weight: points.len().min(HEAVIEST_CHAIN) as f32,
                worth: sign(*color) * sign(position.to_move()) * points.len() as f32,
                best: chance(first.into()),
            })
        };
        let targets = graph.parts.iter().map(|part| target(part).unwrap_or_default()).collect();
        Self {
            graph,
            targets,
            lead: Some(sign(position.to_move()) * lead),
            pass: chance(Move::Pass),
        }
    }

    /// The board so many moves before the end, with the fates that the end gave it.
    pub fn from_game(game: &MarkedGame, moves_left: usize, viewer: Color) -> Self {
        let weight = if moves_left == 0 { 1.0 } else { UNFINISHED };
        Self::stopped(game.board(moves_left), viewer, |Part { kind, color, points }| {
            let lost = game.owner(points.first()?).map(|owner| f32::from(owner != *color));
            match kind {
                Kind::Chain => Some((lost.unwrap_or(0.0), weight * STOPPED_CHAIN)),
                Kind::Point => Some((lost.unwrap_or(0.5), weight * STOPPED_POINT)),
                _ => None,
            }
        })
    }

    pub fn from_fight(Fight { board, lost, kept }: &Fight, viewer: Color) -> Self {
        Self::stopped(board.clone(), viewer, |Part { kind, points, .. }| {
            let is_lost = points.is_subset(lost);
            let is_known = *kind == Kind::Chain && (is_lost || points.is_subset(kept));
            is_known.then_some((f32::from(is_lost), STOPPED_CHAIN))
        })
    }

    /// `answer` gives the chance that a part is lost and how much that matters, if it is known.
    fn stopped(board: Board, viewer: Color, answer: impl Fn(&Part) -> Option<(f32, f32)>) -> Self {
        let graph = Graph::new(&Position::from_board(board, viewer), Stage::Stopped);
        let targets = graph.parts.iter().map(|part| answer(part).unwrap_or_default());
        let targets = targets.map(|(lost, weight)| Target { lost, weight, ..Target::default() });
        Self { targets: targets.collect(), graph, lead: None, pass: 0.0 }
    }
}
