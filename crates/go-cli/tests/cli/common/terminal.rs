//! Runs the binary on a pseudo-terminal of 80 by 24, read back through a terminal emulator.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{BINARY, Scratch};

pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const END: &str = "\x1b[F";
pub(crate) const PAGE_DOWN: &str = "\x1b[6~";

pub(crate) struct Terminal {
    master: Box<dyn MasterPty + Send>,
    pub(crate) keyboard: Box<dyn Write + Send>,
    pub(crate) child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// The line discipline before the program ran.
    modes: String,
    is_stepper: bool,
    _scratch: Scratch,
}

impl Terminal {
    pub(crate) fn replay(record: &str, environment: &[(&str, &str)]) -> Self {
        let mut terminal =
            Self::run(Scratch::with(&[("a.sgf", record)]), "replay a.sgf", environment);
        terminal.press("", "q: quit");
        terminal
    }

    pub(crate) fn run(scratch: Scratch, call: &str, environment: &[(&str, &str)]) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let modes = format!("{:?}", pty.master.get_termios().unwrap().local_flags);
        let mut command = CommandBuilder::new(BINARY);
        command.args(call.split(' '));
        command.cwd(scratch.path("."));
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
        Self {
            master: pty.master,
            keyboard,
            child,
            output,
            emulator,
            modes,
            is_stepper: call.starts_with("replay"),
            _scratch: scratch,
        }
    }

    /// Types, and returns the first whole frame that has the expected text.
    #[track_caller]
    pub(crate) fn press(&mut self, keys: &str, expected: &str) -> String {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        loop {
            let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(30)) else {
                panic!("no {expected:?} in\n{}", self.emulator.screen().contents())
            };
            self.emulator.process(&bytes);
            let screen = self.emulator.screen();
            let is_whole = !self.is_stepper || screen.cursor_position().0 + 1 == screen.size().0;
            let rows: Vec<String> = screen.rows(0, screen.size().1).collect();
            if is_whole && screen.contents().contains(expected) {
                // The stepper's last two rows list the keys.
                return rows[..rows.len() - 2 * usize::from(self.is_stepper)]
                    .join("\n")
                    .trim_end()
                    .to_owned();
            }
        }
    }

    pub(crate) fn resize(&mut self, rows: u16, cols: u16, expected: &str) -> String {
        self.emulator = vt100::Parser::new(rows, cols, 0);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self.press("", expected)
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the status and screen.
    pub(crate) fn ended(mut self) -> (bool, String) {
        let status = self.child.wait().unwrap();
        self.output.iter().for_each(|bytes| self.emulator.process(&bytes));
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap().local_flags), self.modes);
        (status.success(), screen.contents())
    }

    pub(crate) fn quit(mut self) -> (bool, String) {
        self.keyboard.write_all(b"q\r").unwrap();
        self.ended()
    }
}
