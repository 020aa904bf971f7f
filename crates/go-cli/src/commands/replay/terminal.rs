//! Takes the terminal over, reads keys, and gives it back.

use std::io::{self, Write};

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use go_notation::{Motion, gtp};

use super::screen;
use super::stepper::{Action, Exit, Stepper};
use crate::interrupt::Cleanup;
use crate::output::Style;

/// For a terminal that does not know its size.
const USUAL_SIZE: (u16, u16) = (80, 24);

pub(super) struct Terminal {
    style: Style,
    /// It is taken over when there is first something to show.
    restore: Option<Cleanup>,
}

impl Terminal {
    pub(super) fn new(style: Style) -> Self {
        Self { style, restore: None }
    }

    pub(super) fn run(&mut self, mut stepper: Stepper<'_>) -> io::Result<Exit> {
        if self.restore.is_none() {
            self.restore = Some(Cleanup::new(give_back));
            terminal::enable_raw_mode()?;
            execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, terminal::DisableLineWrap)?;
        }
        // A letter that is a key may also start a point, as in `l12`. It acts at once, and a digit
        // straight after it takes that back. Quitting cannot be taken back, so `q` waits for Enter.
        let mut before_letter = None;
        loop {
            self.draw(&mut stepper, false)?;
            // Any other event, such as a resize, only draws again.
            let Some(key) = read_key()? else { continue };
            let letter = key.code.as_char().filter(|_| key.modifiers != KeyModifiers::CONTROL);
            if let Some(before) =
                before_letter.take().filter(|_| letter.is_some_and(|it| it.is_ascii_digit()))
            {
                stepper = before;
            }
            let Some(mut action) = action(key, &stepper.typed) else { continue };
            let is_column = |letter: &char| {
                gtp::parse_point(&format!("{letter}1"), stepper.game().size()).is_ok()
            };
            match (action, letter.filter(|letter| stepper.typed.is_empty() && is_column(letter))) {
                (Action::Leave(_), Some(letter)) => action = Action::Type(letter),
                (Action::Go(_) | Action::Scroll(_), Some(letter)) => {
                    before_letter.insert(stepper.clone()).typed.push(letter)
                }
                (Action::Enter, _) if !stepper.typed.is_empty() => self.draw(&mut stepper, true)?,
                _ => {}
            }
            if let Some(exit) = stepper.apply(action) {
                return Ok(exit);
            }
        }
    }

    fn draw(&self, stepper: &mut Stepper<'_>, is_busy: bool) -> io::Result<()> {
        let (width, height) =
            terminal::size().ok().filter(|size| size.0 > 0 && size.1 > 0).unwrap_or(USUAL_SIZE);
        let mut lines = screen::lines(stepper, self.style, (width.into(), height.into()));
        if is_busy && let Some(last) = lines.last_mut() {
            *last = "Reading...".to_owned();
        }
        // One write, so that the screen does not flicker.
        let mut frame: Vec<u8> = Vec::new();
        for row in 0..height {
            queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            frame.extend(lines.get(usize::from(row)).map_or("", String::as_str).bytes());
        }
        let mut out = io::stdout();
        out.write_all(&frame).and_then(|()| out.flush())
    }
}

fn give_back() {
    _ = execute!(io::stdout(), terminal::EnableLineWrap, cursor::Show, LeaveAlternateScreen);
    _ = terminal::disable_raw_mode();
}

fn read_key() -> io::Result<Option<KeyEvent>> {
    Ok(event::read()?.as_key_event().filter(|key| !key.is_release()))
}

fn action(key: KeyEvent, typed: &str) -> Option<Action> {
    let is_typing = !typed.is_empty();
    Some(match key.code {
        KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => {
            Action::Leave(Exit::Quit)
        }
        KeyCode::Enter | KeyCode::Char('q' | 'Q') if typed.eq_ignore_ascii_case("q") => {
            Action::Leave(Exit::Quit)
        }
        KeyCode::Char(letter) if is_typing && letter.is_ascii_alphanumeric() => {
            Action::Type(letter)
        }
        KeyCode::Char(' ') if is_typing => return None,
        KeyCode::Char('q' | 'Q') => Action::Leave(Exit::Quit),
        KeyCode::Char('>') => Action::Leave(Exit::NextGame),
        KeyCode::Char('<') => Action::Leave(Exit::PreviousGame),
        KeyCode::Right | KeyCode::Char('l' | 'n' | ' ') => Action::Go(Motion::Forward(1)),
        KeyCode::Left | KeyCode::Char('h') => Action::Go(Motion::Back(1)),
        KeyCode::PageDown | KeyCode::Char(']') => Action::Go(Motion::Forward(10)),
        KeyCode::PageUp | KeyCode::Char('[') => Action::Go(Motion::Back(10)),
        KeyCode::Home | KeyCode::Char('g') => Action::Go(Motion::Start),
        KeyCode::End | KeyCode::Char('G') => Action::Go(Motion::End),
        KeyCode::Tab => Action::Go(Motion::NextComment),
        KeyCode::BackTab => Action::Go(Motion::PreviousComment),
        KeyCode::Char('}') => Action::Go(Motion::NextFork),
        KeyCode::Char('{') => Action::Go(Motion::PreviousFork),
        KeyCode::Down => Action::Go(Motion::NextVariation),
        KeyCode::Up => Action::Go(Motion::PreviousVariation),
        KeyCode::Char('m') => Action::Go(Motion::LeaveVariation),
        KeyCode::Char('j') => Action::Scroll(3),
        KeyCode::Char('k') => Action::Scroll(-3),
        KeyCode::Enter => Action::Enter,
        KeyCode::Esc => Action::Escape,
        KeyCode::Backspace => Action::Erase,
        KeyCode::Char(letter) if letter.is_ascii_graphic() => Action::Type(letter),
        _ => return None,
    })
}
