//! How dead stones would come off the board, if someone insisted.

use go_core::{Color, Move, Point, Position};

use super::reader::Reader;
use crate::tactics::ladder::counter_captures;

/// Enough for a big eye that is filled and emptied several times.
const MOST_MOVES: usize = 40;
const EFFORT: usize = 3_000;

/// The attacker fills the liberties, the outside ones first. The owner only captures to get out of atari.
pub(super) fn line(
    reader: &Reader<'_>,
    start: &Position,
    stone: Point,
) -> Option<Vec<(Color, Move)>> {
    let (owner, reader) = (start.board().get(stone)?, reader.clone().with_effort(EFFORT));
    let (mut position, mut line, mut vital) = (start.clone(), Vec::new(), None);
    // That lifts a ko, and gives the attacker the turn.
    position.play_as(owner, Move::Pass).ok()?;
    while let Some(chain) = position.board().chain_at(stone) {
        let liberties = chain.liberties() & position.legal_points();
        let safety = |&point: &Point| {
            position.board().prospect(owner.opponent(), point).map(|it| it.liberty_count())
        };
        let point = vital
            .take()
            .or(liberties.iter().max_by_key(safety))
            .filter(|_| line.len() < MOST_MOVES)?;
        position.play(point).ok()?;
        line.push((owner.opponent(), point.into()));

        let in_atari = position.board().chain_at(stone).filter(|chain| chain.liberty_count() == 1);
        let capture = in_atari
            .and_then(|it| (counter_captures(&position, it) & position.legal_points()).first());
        position.play(capture.map_or(Move::Pass, Move::Place)).ok()?;
        if let Some(point) = capture {
            line.push((owner, point.into()));
            vital = reader.read(&position, stone)?.attack().key_move();
        }
    }
    Some(line)
}
