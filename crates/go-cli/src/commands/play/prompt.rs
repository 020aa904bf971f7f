//! What a person types.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use go_core::{Move, Size};
use go_notation::gtp;

use crate::output::Failure;

const LONGEST_LINE: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub(super) enum Request {
    Move(Move),
    Undo,
    Resign,
    Help,
    Quit,
    /// Agree to the dead stones.
    Accept,
    /// Play on after two passes.
    Resume,
    EmptyLine,
    EndOfInput,
}

/// Standard input, a word at a time, so that a script may put several moves on a line.
#[derive(Default)]
pub(super) struct Prompt {
    words: VecDeque<String>,
}

impl Prompt {
    /// The inner error is for the person, who can try again.
    pub(super) fn next(&mut self, size: Size) -> Result<Result<Request, String>, Failure> {
        if self.words.is_empty() {
            let mut line: Vec<u8> = Vec::new();
            let read = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line);
            match read
                .map_err(|error| Failure::io(format!("cannot read standard input: {error}")))?
                as u64
            {
                0 => return Ok(Ok(Request::EndOfInput)),
                LONGEST_LINE => {
                    return Err(Failure::faulty(
                        "limit",
                        "a line of standard input is over 64 KiB",
                    ));
                }
                _ => {}
            }
            let text = String::from_utf8_lossy(&line).to_lowercase();
            let words =
                text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}'));
            self.words = words.filter(|word| !word.is_empty()).map(str::to_owned).collect();
        }
        let Some(word) = self.words.pop_front() else { return Ok(Ok(Request::EmptyLine)) };
        Ok(match word.as_str() {
            "undo" => Ok(Request::Undo),
            "resign" => Ok(Request::Resign),
            "help" | "?" => Ok(Request::Help),
            "quit" | "exit" | "q" => Ok(Request::Quit),
            "done" | "ok" | "yes" | "y" | "accept" => Ok(Request::Accept),
            "resume" | "play" | "continue" => Ok(Request::Resume),
            _ => gtp::parse_move(&word, size).map(Request::Move).map_err(|error| error.to_string()),
        })
    }

    /// After a refusal, the rest of the line would be played by the wrong side.
    pub(super) fn forget_line(&mut self) {
        self.words.clear();
    }
}
