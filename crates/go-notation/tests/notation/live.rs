use go_core::{Color, Move, Outcome, Point, PointSet, Score};
use go_notation::LiveRecord;

use crate::{body, node_with, open};

/// Plays on from the node that holds `start`, with a komi of 5.
fn live(sgf: &str, start: &str) -> LiveRecord {
    let record = open(sgf);
    let start = node_with(&record, start).id();
    LiveRecord::new(record, start, Score::from_points(5))
}

#[test]
fn a_move_that_is_taken_back_leaves_no_trace() {
    let mut live = live("(;RE[B+R];B[aa];W[bb])", "B[aa]");
    live.add_move(Color::White, Move::Pass).unwrap();
    assert_eq!(body(&live.to_record()), "(;KM[5.0]GC[Earlier result: B+R];B[aa](;W[])(;W[bb]))");
    assert_eq!(live.replaced_result().as_deref(), Some("B+R"));
    live.undo_move();
    assert_eq!(body(&live.to_record()), "(;RE[B+R];B[aa];W[bb])");
    assert_eq!(live.replaced_result(), None);
}

#[test]
fn a_count_is_kept_until_play_goes_on() {
    let mut live = live("(;KM[0.5];B[aa])", "B[aa]");
    let territory = [PointSet::from_iter(Point::new(1, 1)), PointSet::new()];
    live.finish(go_core::Rules::CLASSIC.outcome(Score::from_halves(1)), Some(territory)).unwrap();
    assert_eq!(body(&live.to_record()), "(;KM[0.5]RE[B+0.5];B[aa]TB[bb])");
    live.add_move(Color::White, Move::Pass).unwrap();
    assert_eq!(body(&live.to_record()), "(;KM[0.5];B[aa];W[])");
}

#[test]
fn a_point_off_the_board_is_refused_and_changes_nothing() {
    let mut live = live("(;SZ[3];B[aa])", "B[aa]");
    let outside = Point::new(3, 0).unwrap();
    assert!(live.add_move(Color::White, outside.into()).is_err());
    let territory = [PointSet::new(), PointSet::from_iter([outside])];
    assert!(live.finish(Outcome::Void, Some(territory)).is_err());
    assert_eq!(body(&live.to_record()), "(;SZ[3];B[aa])");
}
