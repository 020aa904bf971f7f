//! Each format of a figure, and each explanation of an illegal move.

use go_core::{Board, Color, Game, Move, Point, Rules, Size};
use go_notation::draw::{self, Figure, Mark};
use go_notation::{Record, gtp};
use insta::assert_snapshot;

fn point(game: &Game, name: &str) -> Point {
    gtp::parse_point(name, game.size()).unwrap()
}

fn played(side: usize, rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(Size::square(side).unwrap(), rules);
    for name in moves.split_whitespace() {
        game.play(gtp::parse_move(name, game.size()).unwrap()).unwrap();
    }
    game
}

/// Black has just taken a ko at C4.
const KO: &str = "B5 C5 A4 B4 B3 C3 E1 D4 C4";

/// The ko is fought, filled, and followed by a pass.
fn ko_fight() -> Game {
    played(5, Rules::CLASSIC, &format!("{KO} E5 D1 B4 C1 C4 pass"))
}

fn with_every_mark() -> Figure {
    let game = played(5, Rules::CLASSIC, "A5 B5 C5 D5 A1 B1");
    let mut figure = Figure::new(game.board());
    let marks = [
        ("A5 A4", Mark::Circle),
        ("B5 C5 C4", Mark::Square),
        ("D5", Mark::Triangle),
        ("E4", Mark::Cross),
        ("A3", Mark::Label("a".into())),
        ("B3", Mark::Label("long label".into())),
        ("D3", Mark::Ko),
        ("E3", Mark::Captured),
        ("A1 B1", Mark::Dead),
        ("B1 C1", Mark::Territory(Color::Black)),
        ("A1 A2", Mark::Territory(Color::White)),
    ];
    for (names, mark) in marks {
        figure.mark(names.split(' ').map(|name| point(&game, name)), mark);
    }
    figure.set_title("A title").add_note("A note");
    figure
}

fn refusal(game: &Game, play: impl Into<Move>) -> String {
    let fault = game.preview(play).unwrap_err();
    Figure::of_refusal(game, fault).add_note(&draw::explain(game, fault)).to_text()
}

#[test]
fn a_game_shows_its_last_move_its_captures_and_the_ko() {
    let ko = Figure::of_game(&played(5, Rules::CLASSIC, KO));
    let capture = Figure::of_game(&played(3, Rules::CLASSIC, "A3 A2 B3 B2 C1 C3"));
    assert_snapshot!(ko.to_text() + &capture.to_text());
}

#[test]
fn star_points_follow_the_size() {
    let stars = |(width, height)| {
        let text = Figure::new(&Board::new(Size::new(width, height).unwrap())).to_text();
        text.matches('+').count()
    };
    let sizes = [(1, 1), (5, 5), (7, 7), (9, 9), (13, 13), (19, 19), (20, 20), (19, 9), (52, 2)];
    assert_eq!(sizes.map(stars), [0, 1, 4, 5, 5, 9, 4, 7, 0]);
}

#[test]
fn every_mark_in_text() {
    assert_snapshot!(with_every_mark().to_text());
}

#[test]
fn every_mark_in_color() {
    assert_snapshot!(with_every_mark().to_ansi().replace("\x1b[0m", "|").replace('\x1b', ""));
}

#[test]
fn every_mark_in_sensei_markup() {
    assert_snapshot!(with_every_mark().to_sensei());
}

#[test]
fn every_mark_in_svg() {
    assert_snapshot!(with_every_mark().to_svg());
}

#[test]
fn a_shade_grows_with_its_strength() {
    let board = Board::new(Size::new(3, 2).unwrap());
    let mut figure = Figure::new(&board);
    for point in board.size().points() {
        figure.mark([point], Mark::Shade(Color::ALL[point.row()], [3, 25, 200][point.column()]));
    }
    assert!(figure.to_text().contains(" 2 . : b 2\n 1 . ' w 1\n"));
    assert_eq!(figure.to_ansi().matches(['·', '▪']).collect::<String>(), "·▪·▪");
    let squares = |side| figure.to_svg().matches(&format!("height=\"{side}\" rx=\"2\"")).count();
    assert_eq!([2, 10, 20].map(squares), [0, 2, 2]);
}

#[test]
fn a_numbered_figure_notes_moves_on_used_points() {
    assert_snapshot!([1, 9].map(|first| Figure::numbered(&ko_fight(), first).to_text()).join("\n"));
}

#[test]
fn sensei_markup_takes_ten_moves_to_a_diagram() {
    assert_snapshot!(Figure::numbered(&ko_fight(), 2).to_sensei());
}

#[test]
fn moves_out_of_turn_and_setup_between_moves_are_shown() {
    let record: Record = "(;SZ[3];B[aa];B[ba];AW[cc];W[ab])".parse().unwrap();
    assert_snapshot!(Figure::numbered(&record.to_game().unwrap(), 1).to_text());
}

#[test]
fn a_cropped_corner_keeps_its_edges_and_coordinates() {
    let game = played(19, Rules::CLASSIC, "D4 R16 P17 S18");
    let mut figure = Figure::numbered(&game, 2);
    let fitted = figure.crop_to_fit().to_text() + &figure.to_sensei();
    let chosen = figure.crop(point(&game, "T19"), point(&game, "Q15")).to_text();
    assert_snapshot!(fitted + &chosen);
}

#[test]
fn drawn_boards_read_back() {
    let mut wide = Game::new(Size::new(30, 4).unwrap(), Rules::CLASSIC);
    wide.play(point(&wide, "AD2")).unwrap();
    for game in [played(5, Rules::CLASSIC, KO), played(19, Rules::CLASSIC, "A19 T1"), wide] {
        let mut figure = Figure::of_game(&game);
        figure.set_title("A title").add_note("A note");
        for drawing in [figure.to_text(), figure.to_sensei()] {
            let record: Record = drawing.parse().unwrap();
            assert_eq!(record.to_game().unwrap().board(), game.board(), "{drawing}");
        }
    }
}

#[test]
fn text_stays_text_in_every_format() {
    let hostile = "\x1b]0;x\x07\u{9b}2J</text><script>&[/go]\n$$ X";
    let mut figure = Figure::new(&Board::default());
    figure
        .set_title(hostile)
        .add_note(hostile)
        .mark([Point::new(0, 0).unwrap()], Mark::Label("<&>".into()));
    figure.mark([Point::new(1, 0).unwrap()], Mark::Label(hostile.into()));

    for drawing in [figure.to_text(), figure.to_sensei(), figure.to_svg()] {
        assert!(drawing.chars().all(|character| character == '\n' || !character.is_control()));
    }
    assert!(figure.to_ansi().split('\x1b').skip(1).all(|rest| rest.starts_with('[')));
    assert!(!figure.to_sensei().contains("[/go]") && !figure.to_sensei().contains("$$ X"));
    let svg = figure.to_svg();
    assert!(!svg.contains("<script") && svg.contains(">&lt;&amp;&gt;</text>"));
}

#[test]
fn explains_an_occupied_point() {
    let game = played(3, Rules::CLASSIC, "B2 A1");
    assert_snapshot!(refusal(&game, point(&game, "A1")));
}

#[test]
fn explains_suicide() {
    let stone = played(3, Rules::CLASSIC, "B3 C1 A2");
    let chain = played(3, Rules::CLASSIC, "A2 A3 B2 C1 C3");
    assert_snapshot!(refusal(&stone, point(&stone, "A3")) + &refusal(&chain, point(&chain, "B3")));
}

#[test]
fn explains_ko() {
    let game = played(5, Rules::CLASSIC, KO);
    assert_snapshot!(refusal(&game, point(&game, "B4")));
}

#[test]
fn explains_superko() {
    let game = played(5, Rules::CHINESE, "B5 A4 C4 B4 D5 E1 A5 C5");
    assert_snapshot!(refusal(&game, point(&game, "B5")));
}

#[test]
fn explains_a_point_off_the_board_and_a_game_that_is_over() {
    let mut game = played(2, Rules::CLASSIC, "pass");
    let off_board = refusal(&game, Point::new(2, 0).unwrap());
    game.play(Move::Pass).unwrap();
    let passed = refusal(&game, Move::Pass);
    game.resign(Color::Black).unwrap();
    assert_snapshot!(off_board + &passed + &refusal(&game, Move::Pass));
}
