use crate::{body, games, reads, refusal};

#[test]
fn numbers_are_moves_and_marks_go_with_the_last() {
    let diagram = "$$Wc9m41 A title
                   $$ +------
                   $$ | 1 2 X
                   $$ | O Y a
                   $$ | , C @
                   $$ [a|link]";
    let sgf = "(;SZ[9]AB[ca][bb]AW[ab][cc]GN[A title];W[aa]MN[41];B[ba]CR[bc]SQ[cc]TR[bb]LB[cb:a])";
    reads(diagram, sgf, &[]);
}

#[test]
fn edges_place_a_part_on_the_board() {
    reads("$$\n$$ . X |\n$$ ----+", "(;AB[ss])", &[]);
    reads("$$ -----\n$$ |X..|\n$$ |..O|\n$$ -----", "(;SZ[3:2]AB[aa]AW[cb])", &[]);
    reads("$$W\n$$ | . . . |\n$$ | . . X |\n$$ ---------", "(;SZ[3]AB[cc]PL[W])", &[]);
    reads("$$ Shape\n$$ . X .", "(;AB[jj]GN[Shape])", &["1:1 incomplete-diagram"]);
}

#[test]
fn a_title_is_not_taken_for_options() {
    reads("[go]$$Black lives\n$$ +--\n$$ |X.[/go]", "(;AB[aa]GN[Black lives])", &[]);
}

#[test]
fn notes_supply_the_moves_that_cannot_be_drawn() {
    let diagram = "$$Bm11 13 at 11\n$$ +-----\n$$ | 1 2 a\n$$ 14 at a\n15 pass, 16 at T1";
    let moves = ";B[aa]MN[11];W[ba];B[aa];W[ca];B[];W[ss]LB[ca:a])";
    reads(diagram, &format!("(;GN[13 at 11]{moves}"), &[]);
}

#[test]
fn a_missing_number_is_reported_and_keeps_the_colours() {
    reads("$$\n$$ +----\n$$ | 1 3", "(;;B[aa];B[ba])", &["3:1 incomplete-diagram"]);
}

#[test]
fn each_diagram_is_a_game() {
    let games = games("$$B\n$$ +--\n$$ |1.\n$$W\n$$ +--\n$$ |X1\n\nSo:\n$$\n$$ +--\n$$ |O.");
    let bodies: Vec<_> = games.iter().flatten().map(body).collect();
    assert_eq!(bodies, ["(;;B[aa])", "(;AB[aa];W[ba])", "(;AW[aa])"]);
}

#[test]
fn a_slip_in_a_diagram_is_refused() {
    insta::assert_snapshot!(
        ["$$ |X.\n$$ |X", "$$ |X.\n$$ |XK", "$$ |11", "$$c2\n$$ |..."].map(refusal).join("\n"),
        @r#"
    2:1 bad-diagram: this row is 1 wide, but the first is 2
    2:1 bad-diagram: the row "|XK" has a symbol that diagrams do not use
    1:1 bad-diagram: move 1 is drawn twice
    1:1 bad-diagram: the diagram is 3x1, too large for its 2x2 board
    "#);
}

#[test]
fn a_short_title_is_no_row() {
    reads("$$ X\n$$ +----\n$$ | . X", "(;AB[ba]GN[X])", &[]);
    reads("$$ a\n$$ . X |\n$$ ----+", "(;AB[ss]GN[a])", &[]);
}

#[test]
fn the_words_next_to_a_diagram_and_its_arrows_are_read() {
    let diagram =
        "$$ White to move\n$$ +----\n$$ | . X\n$$ {AR 1:1 2:1}\nKomi 7\n\nOnce, komi 5 was usual.";
    reads(diagram, "(;AB[ba]GN[White to move]AR[aa:ba]PL[W]KM[7.0])", &[]);
}

#[test]
fn a_note_beside_a_row_is_no_reason_to_drop_the_row() {
    reads("$$\n$$ +----\n$$ | . . .\n$$ | . X .   White to play", "(;AB[bb]PL[W])", &[]);
    reads("$$\n$$ -----+\n$$ . 1 . | 2 at 1", "(;;B[ra];W[ra])", &[]);
}

#[test]
fn a_diagram_may_be_quoted_in_a_reply() {
    for quote in ["> ", ">>", "> > "] {
        let text = ["$$W", "$$ +----", "$$ | 1 X", "$$ 2 at 1"].map(|line| [quote, line].concat());
        reads(text.join("\n"), "(;AB[ba];W[aa];B[aa])", &[]);
    }
}

#[test]
fn a_zero_among_no_moves_is_a_white_stone() {
    reads("$$\n$$ +----\n$$ | . 0 X", "(;AB[ca]AW[ba])", &[]);
}
