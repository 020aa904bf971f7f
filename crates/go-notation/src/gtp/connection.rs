use std::io::{BufRead, ErrorKind, Write};

use super::command::Command;
use super::response::{Response, ResponseError};

/// The way to an [`Engine`](super::Engine) and back.
///
/// A pair of the engine's output and input is one: the pipes of a process, or the halves of a
/// socket. It waits for as long as the engine takes. For a time limit, implement this trait.
pub trait Connection {
    /// Sends a command, and waits for its response.
    ///
    /// # Errors
    /// If none comes.
    fn exchange(&mut self, command: &Command) -> Result<Response, ResponseError>;
}

impl<Output: BufRead, Input: Write> Connection for (Output, Input) {
    fn exchange(&mut self, command: &Command) -> Result<Response, ResponseError> {
        let (output, input) = self;
        match input.write_all(format!("{command}\n").as_bytes()).and_then(|()| input.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
            // If the engine has gone, what it said before that is still worth reading.
            _ => Response::read_from(output),
        }
    }
}
