//! The group reader's answers, its certificates and the scorer's reasons, against a plain search of seeded shapes.

mod open_boards;
mod plain;
mod reasons;
mod shapes;

use std::collections::HashSet;

use go_core::{Color, Move, Position, Rules};
use go_score::read::{Basis, Outcome, Reader, Status};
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

#[test]
fn a_solution_lists_exactly_the_moves_that_kill() {
    let mut lengths = HashSet::new();
    for Shape { board, area, target } in shapes(2).take(120) {
        let plain = Plain::new(&board, &area, target, false);
        let (position, reader) =
            (Position::from_board(board.clone(), Color::White), Reader::new(Rules::CHINESE));
        let reading = reader.group(&position, target).unwrap();
        if reading.status() != Status::Unsettled {
            continue;
        }
        let moves = area.iter().filter(|&point| position.is_legal(point)).map(Move::Place);
        let kills = |&play: &Move| plain.outcome(Color::White, Some(play)) == Outcome::Success;
        let kills: Vec<Move> = moves.filter(kills).collect();
        let solution = reader.solve(&position, &reading);
        let mut listed = solution.moves(Color::White).to_vec();
        listed.sort_by_key(|play| play.point());
        assert_eq!(listed, kills, "{board:?}");
        for variation in solution.variations() {
            assert_eq!(variation.is_right, kills.contains(&variation.play.1), "{board:?}");
        }
        lengths.insert(kills.len());
    }
    assert!(lengths.len() > 1, "{lengths:?}");
}
