//! `replay` and `play` on a terminal.

use std::io::Write;

use crate::common::terminal::{DOWN, END, LEFT, PAGE_DOWN, RIGHT, Terminal};
use crate::common::{FINISHED, ONE_EYE, Scratch};
use insta::assert_snapshot;
use rustix::process::{Pid, Signal, kill_process};

const PLAIN: &[(&str, &str)] = &[("NO_COLOR", "1")];
const ESCAPE: &str = "\x1b";

fn long_game() -> String {
    let moves = ('a'..='s').map(|line| format!(";B[{line}b];W[{line}r]"));
    format!("(;{})", moves.collect::<String>())
}

#[test]
fn keys_step_through_moves_comments_and_variations() {
    let record = "(;SZ[5]PB[黒の人]PW[White];B[ba];W[aa]C[Atari.\x1b[2J](;B[ab]C[Taken.])(;B[ee];W[ab]C[Out.]))";
    let mut terminal = Terminal::replay(record, &[]);
    let frames = [
        terminal.press(&RIGHT.repeat(2), "Atari"),
        terminal.press(RIGHT, "Taken"),
        terminal.press(&format!("{DOWN}{RIGHT}"), "Out."),
        terminal.press(LEFT, "Move 3: Black E1"),
    ];
    assert_snapshot!(frames.join("\n\n"));
    assert_eq!(terminal.press("m", "Atari"), frames[0]);
    assert_eq!(terminal.quit(), (true, String::new()));
}

#[test]
fn keys_jump_by_ten_to_a_number_and_to_either_end() {
    let mut terminal = Terminal::replay(&long_game(), &[]);
    terminal.press(PAGE_DOWN, "Move 10:");
    terminal.press("27\r", "Move 27:");
    terminal.press("[", "Move 17:");
    let full = terminal.press(END, "Move 38:");
    assert_eq!(
        full.lines().filter(|line| line.contains("A B C D E F G H J K L M N O P Q R S T")).count(),
        2
    );
    terminal.press("g", "Start");
    assert!(terminal.quit().0);
}

#[test]
fn a_small_window_shows_the_part_with_the_last_move() {
    let mut terminal = Terminal::replay(&long_game(), PLAIN);
    let full = terminal.press(END, "Move 38:");
    assert_snapshot!(terminal.resize(10, 50, "Move 38:"));
    terminal.resize(3, 20, "The window is too");
    assert_eq!(terminal.resize(24, 80, "Move 38:"), full);
    terminal.child.kill().unwrap();
}

#[test]
fn a_finished_game_ends_with_its_count() {
    let mut terminal = Terminal::replay(&FINISHED.replace("KM", "RE[B+1.5]KM"), PLAIN);
    assert_snapshot!(terminal.press(END, "Result"));
    assert!(terminal.quit().0);
}

#[test]
fn an_illegal_move_is_explained_and_reported_on_leaving() {
    let mut terminal = Terminal::replay("(;SZ[3];B[aa];W[aa])", &[]);
    terminal.press(END, "Move 2 is illegal");
    let (succeeded, screen) = terminal.quit();
    assert!(!succeeded && screen.contains("occupied"), "{screen}");
}

#[test]
fn a_signal_restores_the_terminal() {
    let terminal = Terminal::replay(FINISHED, &[]);
    let pid = Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap();
    kill_process(pid, Signal::TERM).unwrap();
    assert!(!terminal.ended().0);
}

#[test]
fn a_typed_point_is_tried_and_taken_back() {
    let mut terminal = Terminal::replay(&long_game(), PLAIN);
    let record = terminal.press("2\r", "Move 2:");
    terminal.press("C3\r", "Move 3: Black C3");
    // These letters are keys too.
    terminal.press("q", "Enter: quit");
    terminal.press("16\r", "Move 4: White Q16");
    terminal.press("h4\r", "Move 5: Black H4");
    terminal.press("c3\r", "White cannot play C3");
    terminal.press(LEFT, "Move 4: White Q16");
    assert_eq!(terminal.press(ESCAPE, "Main line"), record);
    assert!(terminal.press("B18\r", "Move 3: Black B18").contains("Main line"));
    terminal.press("Z9\r", "off the");
    assert!(terminal.quit().0);
}

#[test]
fn keys_reach_every_variation_comment_and_fork() {
    let variations: String = ('a'..='i').map(|column| format!("(;B[{column}e])")).collect();
    let record =
        format!("(;SZ[9];B[aa];W[bb]C[First.];B[cc];W[dd]C[Second.];B[ff];W[gg]{variations})");
    let mut terminal = Terminal::replay(&record, PLAIN);
    terminal.press("\t", "First.");
    terminal.press("\t", "Second.");
    terminal.press("\t", "no further comment");
    terminal.press("\x1b[Z", "First.");
    assert!(terminal.press("}", "Move 6:").contains("v9=J5"));
    terminal.press("v9\r", "Move 7: Black J5");
    terminal.press("{", "Move 6:");
    terminal.press("?", "another variation");
    terminal.press(ESCAPE, "Move 6:");
    assert!(terminal.quit().0);
}

#[test]
fn keys_go_through_the_games_of_a_folder_past_one_that_is_unreadable() {
    let files = [
        ("in/a.sgf", "(;C[One.])(;C[Two.])"),
        ("in/b.sgf", "(;SZ[99])"),
        ("in/c.sgf", "(;C[Three.])"),
    ];
    let mut terminal = Terminal::run(Scratch::with(&files), "replay in", PLAIN);
    terminal.press("", "One.");
    assert!(terminal.press(">", "Two.").contains("in/a.sgf, game 2"));
    terminal.press(">", "Three.");
    terminal.press(">", "the last game");
    terminal.press("<", "Two.");
    let (succeeded, screen) = terminal.quit();
    assert!(!succeeded && screen.contains("in/b.sgf"), "{screen}");
}

#[test]
fn the_stepper_answers_about_a_stone_and_who_is_ahead() {
    let mut terminal = Terminal::replay(ONE_EYE, PLAIN);
    terminal.press("?b2\r", "dead");
    terminal.press("score\r", "Black: territory");
    assert!(terminal.quit().0);
}

/// Black lives at B1.
const STRAIGHT_THREE: &str = "(;SZ[9]AB[ah:dh][di]AW[ag:eg][eh][ei]PL[B]";

#[test]
fn a_problem_hides_its_answer_and_replies_from_the_record() {
    let lines = "(;B[ai];W[bi]C[Wrong: one eye.])(;B[bi];W[ee];B[ff]C[Correct.]))";
    let mut terminal = Terminal::replay(&format!("{STRAIGHT_THREE}{lines}"), PLAIN);
    let opening = terminal.press(&format!("{RIGHT}{DOWN}{END}x"), "> x_");
    assert!(!opening.contains("B1") && !opening.contains("Move 1"), "{opening}");
    let frames = [
        terminal.press("\x7fA1\r", "one eye"),
        terminal.press("B1\r", "Right so far"),
        terminal.press("F4\r", "Solved"),
        terminal.press("answer\r", "The answer"),
    ];
    assert_snapshot!(format!("{opening}\n\n{}", frames.join("\n\n")));
    assert!(terminal.press(RIGHT, "Move 1:").contains("v2=B1"));
    assert!(terminal.quit().0);
}

#[test]
fn the_reader_replies_where_a_problem_has_no_line() {
    let mut terminal = Terminal::replay(&format!("{STRAIGHT_THREE})"), PLAIN);
    assert!(terminal.press("J9\r", "Wrong: Black's group at A2 dies").contains(" 1 . 2 . X"));
    terminal.press("B1\r", "Solved: Black's group at A2 lives");
    assert!(terminal.quit().0);
}

#[test]
fn the_lesson_can_be_taken_to_its_end() {
    let answers = [
        "K10", "E5", "D4", "E3", "E1", "E1", "D1", "B1", "C6 E4", "B1", "D1 pass", "pass",
        "D1 pass", "E7 pass",
    ];
    let mut terminal = Terminal::run(Scratch::with(&[]), "replay --lesson", PLAIN);
    for (number, answer) in (1..).zip(answers) {
        assert!(!terminal.press("", &format!("Rule {number}:")).contains("to play."));
        assert!(!terminal.press(END, "to play.").contains("j: more"));
        let solved = terminal.press(&(answer.replace(' ', "\r") + "\r"), "Solved");
        assert!(!solved.contains("j: more"), "{solved}");
        terminal.keyboard.write_all(b"\r").unwrap();
    }
    assert!(terminal.quit().0);
}

#[test]
fn play_asks_before_a_pass_with_open_borders_and_keeps_the_board_beside_the_count() {
    let mut terminal = Terminal::run(Scratch::with(&[]), "play --moves D4", PLAIN);
    assert!(terminal.press("", "White>").contains("Type a point"));
    terminal.press("Q16\rpass\r", "Pass all the same?");
    terminal.press("yes\r", "Black passes");
    let screen = terminal.press("pass\rpass\r", "Count>");
    assert!(
        screen.contains("\n19 ") && screen.contains("\n 1 ") && screen.contains("Estimate"),
        "{screen}"
    );
    assert!(terminal.press("resume\r", "the moves back").contains("\n19 "));
    terminal.press("quit\r", "unfinished");
}

#[test]
fn the_lead_stays_on_once_it_is_asked_for() {
    let mut terminal = Terminal::replay(&long_game(), PLAIN);
    assert!(!terminal.press(RIGHT, "Move 1:").contains("Estimate"));
    terminal.press("score\r", "Estimate");
    assert!(terminal.press(RIGHT, "Move 2:").contains("Estimate"));
    assert!(terminal.quit().0);
}
