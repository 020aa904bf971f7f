use crate::{body, games, reads, refusal};

#[test]
fn bare_rows_are_a_board_with_or_without_spaces() {
    for text in ["X . O\n. X .", "X.O\r\n.x.\r\n", "Look:\n  X + O\n  . X .\nNice?"] {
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
fn marks_labels_and_territory_hide_no_stone() {
    reads(" 2[X X]a<O>2\n 1{.|x/b Ab 1", "(;SZ[4:2]AB[aa][ba][bb]AW[da])", &[]);
}

#[test]
fn gnu_go_prisoners_are_left_out_with_a_warning() {
    let board = "=\n   A B\n 2 X . 2     WHITE (O) has captured 0 stones\n\
                 1 . O 1     BLACK (X) has captured 3 stones\n   A B";
    reads(board, "(;SZ[2]AB[aa]AW[bb])", &["4:23 unsupported"]);
}

#[test]
fn each_board_of_a_printed_replay_is_a_game() {
    let games = games("Move 1\n2(X). 2\n1 . . 1\n\nMove 2\n2 X . 2\n1 .(O)1\n");
    let bodies: Vec<_> = games.iter().flatten().map(body).collect();
    assert_eq!(bodies, ["(;SZ[2]AB[aa]PL[W])", "(;SZ[2]AB[aa]AW[bb]PL[B])"]);
}

#[test]
fn part_of_a_board_is_not_taken_for_a_small_one() {
    let texts =
        ["X . .\n. .", "X . .\n. . .\n. Q .", "9 X . 9\n8 . . 8", "  S T\n2 X . 2\n1 . . 1"];
    insta::assert_snapshot!(texts.map(refusal).join("\n"), @r#"
    2:1 bad-diagram: this row is 2 wide, but the first is 3
    3:1 bad-diagram: the row ". Q ." holds something other than X, O and empty points; numbered moves cannot be read
    1:1 bad-diagram: the rows are not numbered down to 1: part of the board is missing
    1:3 bad-diagram: the columns are not A to B: part of the board is missing
    "#);
}

#[test]
fn a_numbered_figure_is_refused_whole() {
    for figure in
        ["4 X . 4\n3 7 8 3\n2 . . 2\n1 . . 1", "3 7 8 3\n2 . . 2\n1 . . 1", "A B C\n1 7 8 9"]
    {
        assert_eq!(games(figure).len(), 1);
        assert!(refusal(figure).ends_with("numbered moves cannot be read"), "{figure}");
    }
}
