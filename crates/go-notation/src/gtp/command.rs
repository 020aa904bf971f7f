use std::fmt;

use go_core::{Color, Move, Rules, Size};

use super::response::without_controls;
use crate::coordinates::{format_color, format_move};
use crate::values::katago_json;

/// A command to an engine. It prints as one line, without the line end.
///
/// No text can make it more than one command: control characters and `#` are dropped, and white
/// space parts arguments.
///
/// ```
/// use go_notation::gtp::Command;
///
/// let sent = Command::new("komi").with_argument(6.5).with_id(7);
/// assert_eq!(sent.to_string(), "7 komi 6.5");
///
/// let received = Command::parse("7\tkomi 6.5 # as usual\r\n").unwrap();
/// assert_eq!((received.name(), &*received.arguments()[0]), ("komi", "6.5"));
/// assert_eq!(received, sent);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Command {
    id: Option<u32>,
    /// The name, then the arguments.
    words: Vec<String>,
}

impl Command {
    /// A command with no id. Any words after the first are its arguments.
    pub fn new(name: &str) -> Self {
        Self { id: None, words: Vec::new() }.with_argument(name)
    }

    /// Reads the first line of a text. `None` if that is blank or a comment, which gets no response.
    pub fn parse(line: &str) -> Option<Self> {
        let mut command = Self::new(line.split(['#', '\n']).next()?);
        let first = command.words.first()?;
        command.id = first.parse().ok().filter(|_| !first.starts_with('+'));
        if command.id.is_some() {
            command.words.remove(0);
        }
        Some(command)
    }

    /// `play`, which puts a move on the engine's board.
    pub(super) fn play(color: Color, play: Move, size: Size) -> Self {
        Self::new("play").with_argument(format_color(color)).with_argument(format_move(play, size))
    }

    /// `kata-set-rules`, with those choices of the rules that KataGo has.
    pub(super) fn kata_set_rules(rules: Rules) -> Self {
        Self::new("kata-set-rules").with_argument(katago_json(rules))
    }

    /// Adds an argument, or one for each word of it.
    #[must_use]
    pub fn with_argument(mut self, argument: impl fmt::Display) -> Self {
        let text = without_controls(&argument.to_string()).replace('#', "");
        self.words.extend(text.split_ascii_whitespace().map(str::to_owned));
        self
    }

    /// Gives it a number, which the response repeats.
    #[must_use]
    pub fn with_id(self, id: u32) -> Self {
        Self { id: Some(id), ..self }
    }

    /// Its number, if it has one.
    pub const fn id(&self) -> Option<u32> {
        self.id
    }

    /// Its name, such as `genmove`. Empty for a line that had only a number.
    pub fn name(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    /// The words after the name.
    pub fn arguments(&self) -> &[String] {
        self.words.get(1..).unwrap_or_default()
    }
}

impl fmt::Display for Command {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.map_or(Ok(()), |id| write!(formatter, "{id} "))?;
        formatter.write_str(&self.words.join(" "))
    }
}
