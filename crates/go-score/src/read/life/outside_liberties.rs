//! Liberties between a chain and a safe wall. They can be filled in any order, and the chain's owner
//! gains nothing on them, so the search tries one and not every permutation.
//!
//! ```text
//! O a X s O b X     Black's inner stones are the target, and the outer walls are safe. White may
//! O a X s O b X     as well fill the first a as the second. The same goes for Black and b, since
//! O O X X O X X     the white stones are a rival, whose capture ends the fight.
//! ```

use super::fight::{Fight, Front, State};
use super::terms::Side;
use crate::shape::bitboard::{Bitboard, Window};

/// Of the empty `points`, those that the side to move need not try.
pub(super) fn needless_moves<const N: usize>(
    fight: &Fight<N>,
    state: &State<N>,
    front: &Front<N>,
    points: Bitboard<N>,
) -> Bitboard<N> {
    let (window, mover) = (&fight.window, state.to_move);
    let points = points - state.barred[0] - state.barred[1];
    let all_but_one =
        |points: Bitboard<N>| points - points.first().map_or(Bitboard::EMPTY, Bitboard::of);
    let of_target = between(window, points, front.target_chain, front.safe_attackers);
    let mut needless = if mover == Side::Attacker { all_but_one(of_target) } else { of_target };
    if fight.rivals.meets(state.attackers()) {
        let friends = window.flood(fight.friends, state.defenders());
        for rival in window.parts(fight.rivals, state.attackers() - front.safe_attackers) {
            let of_rival = between(window, points, rival, friends);
            needless |= if mover == Side::Defender { all_but_one(of_rival) } else { of_rival };
        }
    }
    needless
}

/// The `points` that touch both the `chain` and the `wall`, and lead to nothing else.
fn between<const N: usize>(
    window: &Window<N>,
    points: Bitboard<N>,
    chain: Bitboard<N>,
    wall: Bitboard<N>,
) -> Bitboard<N> {
    let touching = points & window.beside(chain) & window.beside(wall);
    let leading_on = window.beside(window.all - touching - chain - wall);
    touching - window.flood(leading_on, touching)
}
