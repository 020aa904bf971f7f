use go_core::Color;

use crate::{body, games, open, reads, refusal, warnings};

#[test]
fn bare_rows_are_a_board_with_or_without_spaces() {
    for text in ["X . O\n. X .", "X.O\r\n.x.\r\n", "```\n  X + O\n  . X .\n```"] {
        reads(text, "(;SZ[3:2]AB[aa][bb]AW[ca])", &[]);
    }
    reads("X.O", "(;SZ[3:1]AB[aa]AW[ca])", &[]);
}

#[test]
fn the_stone_in_parentheses_or_the_caption_tells_the_turn() {
    let board = "Move 2
                    A B C D E
                  3 . X(O). . 3
                  2 . . + * ~ 2
                  1 . . . . . 1
                    A B C D E";
    reads(board, "(;SZ[5:3]AB[ba]AW[ca]PL[B])", &[]);
    reads(format!("{board}\nWhite to move"), "(;SZ[5:3]AB[ba]AW[ca]PL[W])", &[]);
}

#[test]
fn marks_labels_and_territory_are_read_with_the_stones() {
    let sgf =
        "(;SZ[4:2]AB[aa][ba][bb]AW[da]CR[ab]SQ[aa][ba]TR[da]MA[bb]LB[ca:B][db:Ab]TB[cb]TW[bb])";
    reads(" 2[X X]B<O>2\n 1{.|x/b Ab 1", sgf, &[]);
}

#[test]
fn people_draw_stones_and_points_in_many_ways() {
    for text in [
        "B - W\n- B -",
        "b_w\n_b_",
        "# . O\n. # .",
        "@ . O\n. @ .",
        "⚫┼⚪\n┼⚫┼",
        "Ｘ．Ｏ\n．Ｘ．",
        "X-.-O\n.-X-.",
        "+-----+\n|X . O|\n|. X .|\n+-----+",
        "2 B . W 2\n1 . B . 1",
        "  A B C\n2 X1. O2\n1 . X3.",
    ] {
        reads(text, "(;SZ[3:2]AB[aa][bb]AW[ca])", &[]);
    }
    reads("- - -\n- X -", "(;SZ[3:2]AB[bb])", &[]);
}

#[test]
fn a_caption_names_the_turn_above_below_or_beside_the_board() {
    for caption in [
        "White to kill",
        "W to live",
        "O to play",
        "White: to play",
        "White plays",
        "white first",
        "White's turn",
        "**White\u{a0}to play**",
        "To move: White",
        "Next player: White",
        "White (O) to move",
        "白先",
        "白番",
        "白先黒死",
        "轮到白棋",
        "백선",
        "Move 3: Black A1",
    ] {
        for text in [
            format!("{caption}\nX .\n. ."),
            format!("X .\n. .\n\n{caption}"),
            format!("X .\n. .   {caption}"),
        ] {
            let record = open(&text);
            let game = record.to_game().unwrap();
            assert_eq!(
                (game.size().area(), game.to_move(), warnings(&record)),
                (4, Color::White, vec![]),
                "{text}"
            );
        }
    }
}

#[test]
fn a_line_that_is_not_understood_is_kept_with_a_warning() {
    let sgf = "(;SZ[3:2]AB[aa]C[## Look\nsee here])";
    reads("## Look\nX . . see here\n. . .", sgf, &["1:1 stray-text", "2:7 stray-text"]);
    assert!(!open("Look\nX .\n. .").warnings()[0].is_loss());
}

#[test]
fn prisoners_and_komi_are_read_as_programs_and_people_give_them() {
    for caption in [
        "Prisoners: Black has taken 5, White 4\nkomi 7.5",
        "WHITE (O) has captured 4 stones\nBLACK (X) has captured 5 stones\nKomi: 7,5",
        "B stones captured: 4\nW stones captured: 5\n7.5 komi",
        "Move: 9 Komi: 7.5 Handicap: 0 Captures B: 5 W: 4",
        "アゲハマ 黒5 白4\nコミ 7目半",
    ] {
        let record = open(format!("X .\n. .\n{caption}"));
        let prisoners =
            Color::ALL.map(|captor| record.to_game().unwrap().prisoners_taken_by(captor));
        assert_eq!(
            (prisoners, record.komi(), warnings(&record)),
            ([5, 4], "7.5".parse().ok(), vec![]),
            "{caption}"
        );
    }
}

#[test]
fn a_printed_position_reads_back_whole() {
    let text = "Black: Ko 3d, White: White to play\n  A B C D\n3 . X O . 3\n2 X(O)* O 2\n1 . X O . 1\n  A B C D
Move 8: White B2, capturing C2. Black to move.\nPrisoners: Black has taken 0, White 1\nRules: aga, komi 7.5 (assumed)
Arrows: A1 to A3,\nD1 to D3\n\"long\" at A1\nComment:\n> White to play (;B[aa])\n>\n> X . X\n> . . .\nVariations: 9:2 Black A1,\n9:3 Black A3";
    let record = open(text);
    assert_eq!(warnings(&record), [""; 0]);
    let sgf = "(;SZ[4:3]AB[ba][ab][bc]AW[ca][bb][db][cc]PB[Ko]BR[3d]PW[White to play]RU[AGA]\
        C[White to play (;B[aa\\])\n\nX . X\n. . .]AR[ac:aa][dc:da]LB[ac:long]PL[B]XKOPOINT[cb]XWPRISONERS[1])";
    assert_eq!(body(&record), sgf);
    assert!(record.to_game().unwrap().position().ko().is_some());
}

#[test]
fn a_stone_with_no_liberties_gets_a_warning() {
    reads("O X\nX .", "(;SZ[2]AB[ba][ab]AW[aa])", &["1:1 no-liberties"]);
    reads("$$ +--\n$$ |OX\n$$ |X.", "(;AB[ba][ab]AW[aa])", &["1:1 no-liberties"]);
}

#[test]
fn each_board_of_a_printed_replay_is_a_game() {
    let games = games("Move 1\n2(X). 2\n1 . . 1\n\nMove 2\n2 X . 2\n1 .(O)1\n");
    let bodies: Vec<_> = games.iter().flatten().map(body).collect();
    assert_eq!(bodies, ["(;SZ[2]AB[aa]PL[W])", "(;SZ[2]AB[aa]AW[bb]PL[B])"]);
}

#[test]
fn each_problem_of_a_sheet_has_its_own_heading_or_caption() {
    for sheet in [
        "White to play\n\nX .\n. .\n\nBlack to play\n\nO .\n. .",
        "White to play\nX .\n. .\nBlack to play\nO .\n. .",
        "X .\n. .\n\nWhite to play\n\nO .\n. .\n\nBlack to play",
    ] {
        let bodies: Vec<_> = games(sheet).iter().flatten().map(body).collect();
        assert_eq!(bodies, ["(;SZ[2]AB[aa]PL[W])", "(;SZ[2]AW[aa]PL[B])"], "{sheet}");
    }
}

#[test]
fn part_of_a_board_is_not_taken_for_a_small_one() {
    let texts =
        ["X . .\n. .", "X . .\n. . .\n. Q .", "9 X . 9\n8 . . 8", "  S T\n2 X . 2\n1 . . 1"];
    insta::assert_snapshot!(texts.map(refusal).join("\n"), @r#"
    2:1 bad-diagram: this row is 2 wide, but the first is 3
    3:1 bad-diagram: the row ". Q ." holds something other than X, O, numbered moves and empty points
    1:1 bad-diagram: the rows are not numbered down to 1: part of the board is missing
    1:3 bad-diagram: the columns are not A to B: part of the board is missing
    "#);
}

#[test]
fn a_last_row_that_cannot_be_read_is_not_left_out() {
    for row in ["\x1b[32m. . O . White to play\x1b[0m", ". . O . ? ? is this the vital point"] {
        assert!(
            refusal(format!("X . . .\n. . . .\n{row}")).starts_with("3:1 bad-diagram"),
            "{row}"
        );
    }
}

#[test]
fn a_figure_that_numbers_every_move_is_a_game() {
    reads("3 | . 2 . | 3\n2 | . 1 . | 2\n1 | 3 . . | 1", "(;SZ[3];B[bb];W[ba];B[ac])", &[]);
    reads("X . X\n. 1 2", "(;SZ[3:2]AB[aa][ca];W[bb];B[cb])", &[]);
    reads(". . .\n. 1 2\nWhite to play", "(;SZ[3:2];W[bb];B[cb])", &[]);
}

#[test]
fn a_figure_that_lacks_a_move_is_refused_whole() {
    for figure in [
        "4 X . 4\n3 7 8 3\n2 . . 2\n1 . . 1",
        "3 7 8 3\n2 . . 2\n1 . . 1",
        "A B C\n1 7 8 9",
        ". 1 .\n. 2 .\n3 at 1",
        ". 1 .\n. 1 .",
    ] {
        assert_eq!(games(figure).len(), 1);
        assert!(refusal(figure).contains("bad-diagram"), "{figure}");
    }
}

#[test]
fn a_closing_parenthesis_alone_marks_the_last_move() {
    reads("2 | . X). |\n1 | O . . |", "(;SZ[3:2]AB[ba]AW[ab]PL[W])", &[]);
}

#[test]
fn a_zero_is_a_white_stone_but_for_a_rows_number() {
    for text in ["0 X .\n. 0 .", "0X.\n.0.", "2 0 X .\n1 . 0 ."] {
        reads(text, "(;SZ[3:2]AB[ba]AW[aa][bb])", &[]);
    }
    assert!(refusal("2 X . .\n1 . O .\n0 . . X").starts_with("1:1 bad-diagram"));
}
