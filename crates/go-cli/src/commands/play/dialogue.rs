//! What the players are shown, and what they type.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};

use go_core::{Game, Move, Size};
use go_notation::draw::printable;
use go_notation::gtp;

use crate::output::{Console, Failure, Stream, WIDTH};
use crate::view::{self, NARROWEST_PANEL, Question, View};

const LONGEST_LINE: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub(super) enum Request {
    Move(Move),
    Undo,
    Resign,
    Help,
    Quit,
    /// Agree to the dead stones, or to pass.
    Accept,
    /// Play on after two passes.
    Resume,
    EmptyLine,
    EndOfInput,
}

pub(super) struct Dialogue<'run> {
    pub(super) console: &'run Console,
    /// Input is taken a word at a time, so that a script may put several moves on a line.
    words: VecDeque<String>,
    /// These wait to be shown beside the next board.
    remarks: Vec<String>,
}

impl<'run> Dialogue<'run> {
    pub(super) fn new(console: &'run Console) -> Self {
        Self { console, words: VecDeque::new(), remarks: Vec::new() }
    }

    /// Asks until the answer can be understood. Questions about the board are answered here.
    pub(super) fn ask(&mut self, who: &str, game: &Game) -> Result<Request, Failure> {
        loop {
            if self.words.is_empty() {
                if self.is_live() {
                    self.write(&format!("{who}> "));
                }
                let Some(line) = read_line()? else { return Ok(Request::EndOfInput) };
                let line = line.to_lowercase().replace("? ", "?");
                let words =
                    line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}'));
                self.words = words.filter(|word| !word.is_empty()).map(str::to_owned).collect();
            }
            let Some(word) = self.words.pop_front() else { return Ok(Request::EmptyLine) };
            match (request(&word, game.size()), Question::parse(&word, game.size())) {
                (Ok(request), _) => return Ok(request),
                (_, Some(Ok(question))) => {
                    self.write(if self.is_on_terminal() { "Reading..." } else { "" });
                    self.show(&question.answer(game, self.console.style));
                }
                (_, Some(Err(cause))) | (Err(cause), None) => {
                    self.forget_line();
                    self.say(&format!("Not understood: {cause}. Type help for the choices."));
                }
            }
        }
    }

    /// Whether a person types, and no script.
    pub(super) fn is_live(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// After a refusal, the rest of the line would be played by the wrong side.
    pub(super) fn forget_line(&mut self) {
        self.words.clear();
    }

    /// On a terminal the words go beside the board, where they cannot push it off the screen.
    pub(super) fn show(&mut self, view: &View) {
        let text = [std::mem::take(&mut self.remarks), view.text.clone()].concat();
        let drawing = self.console.style.draw(&view.figure, self.stream());
        let board: Vec<String> = drawing.lines().map(str::to_owned).collect();
        let columns = self.is_on_terminal().then(crossterm::terminal::size).and_then(Result::ok);
        let room = columns.and_then(|(columns, _)| {
            usize::from(columns).checked_sub(view::indent_after(&board) + 1)
        });
        let lines = match room.filter(|&room| room >= NARROWEST_PANEL) {
            Some(room) => view::side_by_side(&board, &view::wrapped(&text, room.min(WIDTH))),
            None => [board, view::wrapped(&text, WIDTH)].concat(),
        };
        self.write(&format!("\n{}\n", lines.join("\n")));
    }

    /// Says something that the next board must not push off the screen.
    pub(super) fn remark(&mut self, line: &str) {
        if self.is_on_terminal() {
            self.remarks.extend([printable(line), String::new()]);
        } else {
            self.say(line);
        }
    }

    pub(super) fn is_on_terminal(&self) -> bool {
        self.console.style.out_is_terminal && self.stream() == Stream::Out
    }

    pub(super) fn say(&self, line: &str) {
        self.write(&(textwrap::fill(&printable(line), WIDTH) + "\n"));
    }

    pub(super) fn write(&self, text: &str) {
        self.console.write(self.stream(), text);
    }

    /// With `--json`, standard output is kept for the closing line.
    fn stream(&self) -> Stream {
        if self.console.style.json { Stream::Err } else { Stream::Out }
    }
}

fn request(word: &str, size: Size) -> Result<Request, gtp::ParsePointError> {
    Ok(match word {
        "undo" => Request::Undo,
        "resign" => Request::Resign,
        "help" | "?" => Request::Help,
        "quit" | "exit" | "q" => Request::Quit,
        "done" | "ok" | "yes" | "y" | "accept" => Request::Accept,
        "resume" | "play" | "continue" | "no" | "n" => Request::Resume,
        _ => Request::Move(gtp::parse_move(word, size)?),
    })
}

fn read_line() -> Result<Option<String>, Failure> {
    let mut line: Vec<u8> = Vec::new();
    let read = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line);
    match read.map_err(|error| Failure::io(format!("cannot read standard input: {error}")))? as u64
    {
        0 => Ok(None),
        LONGEST_LINE => Err(Failure::faulty("limit", "a line of standard input is over 64 KiB")),
        _ => Ok(Some(String::from_utf8_lossy(&line).into_owned())),
    }
}
