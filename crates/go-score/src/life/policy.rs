//! How a playout chooses its moves: it answers ataris, takes vital points and leaves seki alone.

use go_core::{Board, Color, Point, Position};

use super::random::Random;
use super::shape::Shape;

/// A move that the opponent's move at `last` calls for.
pub(super) fn reply(position: &Position, last: Point, random: &mut Random) -> Option<Point> {
    let (board, color) = (position.board(), position.to_move());
    let capture = board.chain_at(last)?.atari_point();
    if let Some(capture) = capture.filter(|&point| position.is_legal(point) && random.percent(90)) {
        return Some(capture);
    }
    for stone in board.size().neighbors(last) {
        if board.get(stone) == Some(color)
            && let Some(rescue) = rescue(position, stone)
            && random.percent(90)
        {
            return Some(rescue);
        }
    }
    vital_point(board, last, color, random).filter(|&point| is_sound(position, point))
}

/// A capture or an extension that gets the chain at `stone` out of atari.
fn rescue(position: &Position, stone: Point) -> Option<Point> {
    let (board, color) = (position.board(), position.to_move());
    let chain = board.chain_at(stone)?;
    let liberty = chain.atari_point()?;
    let attackers = board.size().surroundings(&chain.stones()) & board.stones(color.opponent());
    let captures = attackers.iter().filter_map(|attacker| board.chain_at(attacker)?.atari_point());
    captures
        .chain((!is_self_atari(board, liberty, color)).then_some(liberty))
        .find(|&point| position.is_legal(point))
}

/// The most central empty point of the small eye of `owner` that `inside` lies in.
pub(super) fn vital_point(
    board: &Board,
    inside: Point,
    owner: Color,
    random: &mut Random,
) -> Option<Point> {
    let eye = Shape::flood(board.size(), inside, |point| board.get(point) != Some(owner))?;
    let empty = eye.iter().copied().filter(|&point| board.get(point).is_none());
    empty
        .filter(|&point| eye.degree(point) > 1)
        .max_by_key(|&point| eye.degree(point) * 16 + random.below(16))
}

/// Whether the move is legal, fills no eye, and gives stones away only to kill.
pub(super) fn is_sound(position: &Position, point: Point) -> bool {
    let (board, color) = (position.board(), position.to_move());
    !board.is_eye(point, color)
        && position.is_legal(point)
        && (!is_self_atari(board, point, color) || is_killing_sacrifice(board, point, color))
}

/// Whether a stone on `point` would capture nothing and leave its chain under two liberties.
fn is_self_atari(board: &Board, point: Point, color: Color) -> bool {
    let neighbors = board.size().neighbors(point);
    let mut empty = neighbors.clone().filter(|&next| board.get(next).is_none());
    let mut liberty = empty.next();
    if empty.next().is_some() {
        return false;
    }
    for chain in neighbors.filter_map(|next| board.chain_at(next)) {
        if chain.color() != color {
            if chain.atari_point().is_some() {
                return false;
            }
            continue;
        }
        for other in chain.liberties().iter().filter(|&other| other != point) {
            if *liberty.get_or_insert(other) != other {
                return false;
            }
        }
    }
    true
}

/// Whether a self-atari is a throw-in, or fills the opponent's eye with a dead shape.
fn is_killing_sacrifice(board: &Board, point: Point, color: Color) -> bool {
    let size = board.size();
    let is_own = |point| board.get(point) == Some(color);
    Shape::flood(size, point, is_own).is_some_and(|stones| {
        let mut corners = stones.iter().flat_map(|&stone| size.diagonals(stone));
        let cuts = corners.any(|corner| is_own(corner) && !stones.contains(&corner));
        stones.len() == 1 || (stones.is_dead() && !cuts)
    })
}
