use go_core::{Color, Move, Point};
use go_notation::draw::Figure;
use go_notation::{Replay, ReplayOptions, describe};

use crate::open;

fn last_step(sgf: &str) -> String {
    let record = open(sgf);
    let mut replay = Replay::new(&record, &ReplayOptions::new());
    replay.go_to_end().unwrap();
    describe::step(&replay)
}

#[test]
fn a_step_says_what_it_took_off_the_board() {
    assert_eq!(last_step("(;)"), "Start");
    assert_eq!(last_step("(;;B[])"), "Move 1: Black passes");
    assert_eq!(last_step("(;;B[];C[Why?])"), "After move 1");
    assert_eq!(last_step("(;SZ[8:1]AW[aa:ga];B[ha])"), "Move 1: Black H1, capturing 7 stones");
    let suicide = "(;SZ[4:1]RU[NZ]AB[aa]AW[ca];B[ba])";
    assert_eq!(last_step(suicide), "Move 1: Black B1, giving up A1 B1");
}

#[test]
fn a_records_own_words_are_safe_to_print() {
    let record = open("(;GN[ a\x1bb ]PW[c\x1bd]C[e\x1bf\ng])");
    assert_eq!(describe::title(record.root()).as_deref(), Some("a\u{fffd}b"));
    assert_eq!(describe::players(record.root()).as_deref(), Some("White: c\u{fffd}d"));
    assert_eq!(describe::comment(record.root()), ["e\u{fffd}f", "g"]);
}

#[test]
fn a_line_is_drawn_as_the_game_that_plays_it() {
    let game = open("(;SZ[3]AB[ba];W[aa];B[ab];W[])").to_game().unwrap();
    let line = Figure::of_line(game.start().board(), game.moves());
    assert_eq!(line.to_text(), Figure::numbered(&game, 1).to_text());

    let outside = (Color::Black, Move::Place(Point::new(5, 0).unwrap()));
    assert!(Figure::of_line(game.board(), [outside]).to_text().contains("1 at F3"));
}
