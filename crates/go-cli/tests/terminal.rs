//! `replay` on a pseudo-terminal, read back through a terminal emulator.
#![cfg(unix)]

mod common;

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use common::{BINARY, FINISHED, Scratch};
use insta::assert_snapshot;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const DOWN: &str = "\x1b[B";
const END: &str = "\x1b[F";
const PAGE_DOWN: &str = "\x1b[6~";

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// The line discipline before the program ran.
    modes: String,
    _scratch: Scratch,
}

impl Terminal {
    fn replay(record: &str, environment: &[(&str, &str)]) -> Self {
        let scratch = Scratch::with(&[("a.sgf", record)]);
        let pty = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let modes = format!("{:?}", pty.master.get_termios().unwrap().local_flags);
        let mut command = CommandBuilder::new(BINARY);
        command.args(["replay".as_ref(), scratch.path("a.sgf").as_os_str()]);
        command.env_clear();
        [("TERM", "xterm-256color")]
            .iter()
            .chain(environment)
            .for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();

        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..length].to_vec());
            }
        });
        let (keyboard, emulator) =
            (pty.master.take_writer().unwrap(), vt100::Parser::new(24, 80, 0));
        let mut terminal = Self {
            master: pty.master,
            keyboard,
            child,
            output,
            emulator,
            modes,
            _scratch: scratch,
        };
        terminal.press("", "Start");
        terminal
    }

    /// Types, and returns the first whole frame that has the expected text.
    #[track_caller]
    fn press(&mut self, keys: &str, expected: &str) -> String {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        loop {
            let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(20)) else {
                panic!("no {expected:?} in\n{}", self.emulator.screen().contents())
            };
            self.emulator.process(&bytes);
            let screen = self.emulator.screen();
            let is_whole = screen.cursor_position().0 + 1 == screen.size().0;
            let rows: Vec<String> = screen.rows(0, screen.size().1).collect();
            if is_whole && screen.contents().contains(expected) {
                // The last two rows list the keys.
                return rows[..rows.len() - 2].join("\n").trim_end().to_owned();
            }
        }
    }

    fn resize(&mut self, rows: u16, cols: u16, expected: &str) -> String {
        self.emulator = vt100::Parser::new(rows, cols, 0);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self.press("", expected)
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the status and screen.
    fn ended(mut self) -> (bool, String) {
        let status = self.child.wait().unwrap();
        self.output.iter().for_each(|bytes| self.emulator.process(&bytes));
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap().local_flags), self.modes);
        (status.success(), screen.contents())
    }

    fn quit(mut self) -> (bool, String) {
        self.keyboard.write_all(b"q").unwrap();
        self.ended()
    }
}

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
    let mut terminal = Terminal::replay(&long_game(), &[("NO_COLOR", "1")]);
    let full = terminal.press(END, "Move 38:");
    assert_snapshot!(terminal.resize(10, 50, "Move 38:"));
    terminal.resize(3, 20, "The window is too");
    assert_eq!(terminal.resize(24, 80, "Move 38:"), full);
    terminal.child.kill().unwrap();
}

#[test]
fn a_finished_game_ends_with_its_count() {
    let mut terminal = Terminal::replay(FINISHED, &[("NO_COLOR", "1")]);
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
