//! The sample games, from the file to the result. GNU Go played them, and gave their `RE`.

use go_core::{Color, Game, Rules, Status};
use go_notation::Record;
use go_score::{Count, Marks};
use go_tests::Scenario;

const SMALL: &str = include_str!("../../samples/9x9.sgf");
const LARGE: &str = include_str!("../../samples/19x19.sgf");

#[test]
fn a_whole_game_move_by_move() {
    let record: Record = SMALL.parse().unwrap();
    let mut scenario = Scenario::new(Game::new(record.size(), Rules::CLASSIC));
    record.moves().for_each(|(_, play)| scenario.try_move(play));
    assert_eq!(scenario.game.status(), Status::AwaitingCount);
    assert_eq!(Some(scenario.count().outcome()), record.info().result());
    insta::assert_snapshot!(scenario.transcript);
}

#[test]
fn a_counted_game_can_be_saved_and_counted_again_from_its_marks() {
    let mut record: Record = LARGE.parse().unwrap();
    let game = record.to_game().unwrap();
    let count = Count::new(&game, &Marks::automatic(&game)).unwrap();
    assert_eq!(Some(count.outcome()), record.info().result());

    for color in Color::ALL {
        record.end_mut().set_points(["TB", "TW"][color as usize], count.territory(color)).unwrap();
    }
    let saved: Record = record.to_sgf().parse().unwrap();
    let [black, white] = Color::ALL
        .map(|color| saved.main_line().last().unwrap().points(["TB", "TW"][color as usize]));
    let game = saved.to_game().unwrap();
    let marks = Marks::from_territory(&game, &black, &white).unwrap();
    assert_eq!((marks.dead().len(), Count::new(&game, &marks).unwrap()), (14, count));
}
