//! The chain reader's proofs on seeded random shapes, against a plain search of every move.

use std::collections::HashMap;

use go_core::{Board, Color, Move, Point, Position, Rules, Size};
use go_score::read::{Attempt, Basis, Outcome, Reader};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

/// The assumptions that the docs state.
const SAFE_LIBERTIES: usize = 5;
const KO_THREATS: u8 = 2;
/// A fight with more positions than this is skipped.
const MOST_POSITIONS: usize = 6000;

/// Random legal moves, and then a chain that is short of liberties.
fn random_fight(random: &mut Pcg64, size: Size, moves: usize) -> Option<(Board, Point)> {
    let mut position = Position::new(size);
    for _ in 0..moves {
        let points = Vec::from_iter(position.legal_points());
        position.play(*points.get(random.random_range(0..points.len().max(1)))?).ok()?;
    }
    let weak = position.board().chains().filter(|chain| chain.liberty_count() < SAFE_LIBERTIES);
    let stones: Vec<Point> = weak.filter_map(|chain| chain.stones().first()).collect();
    let stone = *stones.get(random.random_range(0..stones.len().max(1)))?;
    Some((position.board().clone(), stone))
}

/// Whether the attacker can force a capture when `master` has the ko threats. It lists every
/// position that can arise, and works back from the captures; endless play is no capture.
fn is_captured(start: &Position, stone: Point, master: Color) -> Option<bool> {
    let defender = start.board().get(stone)?;
    // With the ko threats that have been used.
    let mut states = vec![(start.clone(), 0)];
    let mut numbers = HashMap::from([((start.zobrist_hash(), 0), 0)]);
    // For each state, the states that its moves lead to. `None` is the loss of the chain.
    let mut successors: Vec<Vec<Option<usize>>> = Vec::new();
    while let Some((position, used)) = states.get(successors.len()).cloned() {
        let (mover, chain) = (position.to_move(), position.board().chain_at(stone));
        let moves: Vec<Move> = match chain {
            Some(chain) if chain.liberty_count() >= SAFE_LIBERTIES => Vec::new(),
            Some(_) => {
                position.board().empty_points().iter().map(Move::from).chain([Move::Pass]).collect()
            }
            // A lone stone has been taken, and may be taken back at once.
            None => vec![stone.into()],
        };
        let mut next_states = Vec::new();
        for play in moves {
            let (mut next, mut used) = (position.clone(), used);
            if play.point().is_some()
                && play.point() == next.ko()
                && mover == master
                && used < KO_THREATS
            {
                next.play_as(mover.opponent(), Move::Pass).unwrap();
                used += 1;
            }
            let Ok(effect) = next.play(play) else { continue };
            if next.board().get(stone) != Some(defender) && effect.captured().len() != 1 {
                next_states.push(None);
                continue;
            }
            let number = *numbers.entry((next.zobrist_hash(), used)).or_insert(states.len());
            if number == states.len() {
                states.push((next, used));
            }
            next_states.push(Some(number));
        }
        if chain.is_none() && next_states.is_empty() {
            next_states.push(None);
        }
        successors.push(next_states);
        if states.len() > MOST_POSITIONS {
            return None;
        }
    }

    let mut lost = vec![false; states.len()];
    loop {
        let before = lost.clone();
        for (number, next) in successors.iter().enumerate().rev() {
            let is_lost = |next: &Option<usize>| next.is_none_or(|next| lost[next]);
            lost[number] = match states[number].0.to_move() == defender {
                true => !next.is_empty() && next.iter().all(is_lost),
                false => next.iter().any(is_lost),
            };
        }
        if lost == before {
            return Some(lost[0]);
        }
    }
}

fn true_outcome(position: &Position, stone: Point) -> Option<Outcome> {
    let mover = position.to_move();
    let is_attacker = position.board().get(stone)? != mover;
    let wins = |master| Some(is_captured(position, stone, master)? == is_attacker);
    Some(match (wins(mover.opponent())?, wins(mover)?) {
        (true, _) => Outcome::Success,
        (false, true) => Outcome::Ko,
        (false, false) => Outcome::Fail,
    })
}

/// What the reader says for the side to move.
fn attempt(position: &Position, stone: Point, effort: usize) -> Attempt {
    let reader = Reader::new(Rules::CLASSIC.with_suicide(position.allows_suicide()));
    let reading = reader.with_effort(effort).chain(position, stone).unwrap();
    if reading.color() == position.to_move() { reading.defence() } else { reading.attack() }.clone()
}

#[test]
fn proofs_agree_with_an_exhaustive_search() {
    let mut random = Pcg64::seed_from_u64(1);
    let mut checked: HashMap<Outcome, usize> = HashMap::new();
    for _ in 0..250 {
        let (width, height) =
            [(3, 2), (4, 2), (3, 3), (7, 1), (4, 3), (4, 4)][random.random_range(0..6)];
        let moves = width * height - random.random_range(1..5);
        let size = Size::new(width, height).unwrap();
        let Some((board, stone)) = random_fight(&mut random, size, moves) else { continue };
        let allows_suicide = random.random_ratio(1, 4);
        for mover in Color::ALL {
            let position = Position::from_board(board.clone(), mover).with_suicide(allows_suicide);
            let attempt = attempt(&position, stone, 500);
            if attempt.basis() > Basis::Guess
                && let Some(truth) = true_outcome(&position, stone)
            {
                assert_eq!(
                    attempt.outcome(),
                    truth,
                    "{mover} to move, {stone} in\n{board:?}{attempt:?}"
                );
                *checked.entry(truth).or_default() += 1;
            }
        }
    }
    assert!(checked.len() == 3 && checked.values().all(|&count| count >= 5), "{checked:?}");
}

/// Open boards are too large for that search, and it is there that a zone could leave a move out.
#[test]
fn no_move_anywhere_overturns_a_proof() {
    let mut random = Pcg64::seed_from_u64(2);
    let mut checked = 0;
    for _ in 0..40 {
        let moves = random.random_range(14..36);
        let size = Size::square(7).unwrap();
        let Some((board, stone)) = random_fight(&mut random, size, moves) else { continue };
        let allows_suicide = random.random_ratio(1, 4);
        for mover in Color::ALL {
            let position = Position::from_board(board.clone(), mover).with_suicide(allows_suicide);
            let first = attempt(&position, stone, 500);
            let mut line = position.clone();
            assert!(first.line().iter().all(|&(color, play)| line.play_as(color, play).is_ok()));
            for point in position.legal_points().iter().filter(|_| first.basis() > Basis::Guess) {
                let mut next = position.clone();
                next.play(point).unwrap();
                let must_lose =
                    first.outcome() == Outcome::Success && first.key_move() == Some(point);
                if next.board().get(stone).is_some()
                    && (must_lose || first.outcome() == Outcome::Fail)
                {
                    let reply = attempt(&next, stone, 200);
                    let expected = if must_lose { Outcome::Fail } else { Outcome::Success };
                    let agrees = reply.basis() == Basis::Guess || reply.outcome() == expected;
                    assert!(
                        agrees,
                        "{mover} at {point}, {stone} in\n{board:?}{first:?}\n{reply:?}"
                    );
                    checked += usize::from(reply.basis() > Basis::Guess);
                }
            }
        }
    }
    assert!(checked > 200, "{checked}");
}
