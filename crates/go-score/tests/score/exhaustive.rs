//! The group reader's proofs and the scorer's reasons, against a plain search of seeded shapes.

mod plain;
mod reasons;
mod shapes;

use std::collections::HashSet;

use go_core::{Color, Move, Position, Rules};
use go_score::read::{Basis, Reader, Status};
use plain::Plain;
use shapes::{Shape, shapes};

#[test]
fn every_proof_and_key_move_agrees_with_a_search_of_all_positions() {
    let mut statuses = HashSet::new();
    for (index, Shape { board, area, target }) in shapes(1).take(150).enumerate() {
        let rules = Rules::CHINESE.with_suicide(index % 5 == 0);
        let plain = Plain::new(&board, &area, target, rules.allows_suicide());
        let position = Position::from_board(board.clone(), Color::ALL[index % 2]);
        let reading = Reader::new(rules).group(&position, target).unwrap();
        assert!(reading.basis() > Basis::Guess, "{board:?}");
        for (mover, attempt) in
            [(Color::White, reading.attack()), (Color::Black, reading.defence())]
        {
            assert_eq!(attempt.outcome(), plain.outcome(mover, None), "{mover} first in {board:?}");
            let play = attempt.key_move().map_or(Move::Pass, Move::Place);
            assert_eq!(
                attempt.outcome(),
                plain.outcome(mover, Some(play)),
                "{play:?} in {board:?}"
            );
        }
        statuses.insert(reading.status());
    }
    let all = [Status::Alive, Status::Seki, Status::Dead, Status::Ko, Status::Unsettled];
    assert_eq!(statuses, HashSet::from(all));
}
