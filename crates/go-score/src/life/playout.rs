//! Plays the game out many times, to see who ends up with each point.

use go_core::{Board, Color, Move, Point, PointSet, Position};

use super::policy;
use super::random::Random;

/// How often each of `board.chains()` is lost in `count` playouts.
pub(super) fn losses(board: &Board, settled: &PointSet, count: usize) -> Vec<i32> {
    let stones: Vec<Point> = board.chains().filter_map(|chain| chain.stones().first()).collect();
    let mut losses = vec![0; stones.len()];
    let mut random = Random::new(0);
    let open: Vec<Point> = (board.empty_points() - settled).iter().collect();
    for first in Color::ALL.into_iter().cycle().take(count) {
        let mut position = Position::from_board(board.clone(), first);
        play_out(&mut position, open.clone(), &mut random);
        for (&stone, losses) in stones.iter().zip(&mut losses) {
            *losses += i32::from(owner(position.board(), stone) != board.get(stone));
        }
    }
    losses
}

fn owner(board: &Board, point: Point) -> Option<Color> {
    board.get(point).or_else(|| board.size().neighbors(point).find_map(|next| board.get(next)))
}

fn play_out(position: &mut Position, mut open: Vec<Point>, random: &mut Random) {
    let (mut last, mut passes) = (None, 0);
    // Kos can go on for ever.
    for _ in 0..2 * position.board().size().area() + 40 {
        let reply = last.and_then(|last| policy::reply(position, last, random));
        last = reply.or_else(|| random_move(position, &mut open, random));
        passes = if last.is_some() { 0 } else { passes + 1 };
        if passes == 3 {
            return;
        }
        if let Some(index) = open.iter().position(|&point| Some(point) == last) {
            open.swap_remove(index);
        }
        if let Ok(effect) = position.play(last.map_or(Move::Pass, Move::Place)) {
            open.extend(effect.captured());
        }
    }
}

fn random_move(position: &Position, open: &mut [Point], random: &mut Random) -> Option<Point> {
    for untried in (1..=open.len()).rev() {
        open.swap(random.below(untried), untried - 1);
        let point = open[untried - 1];
        if policy::is_sound(position, point) {
            let vital = Color::ALL
                .into_iter()
                .find_map(|owner| policy::vital_point(position.board(), point, owner, random));
            return vital.filter(|&vital| policy::is_sound(position, vital)).or(Some(point));
        }
    }
    None
}
