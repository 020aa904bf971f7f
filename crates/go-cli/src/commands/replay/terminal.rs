//! Takes the terminal over, reads keys, and gives it back.

use std::io::{self, Write};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

use super::screen;
use super::stepper::{Action, Stepper};
use crate::interrupt::Cleanup;
use crate::output::Style;

/// For a terminal that does not know its size.
const USUAL_SIZE: (u16, u16) = (80, 24);

pub(super) fn run(mut stepper: Stepper<'_>, style: Style) -> io::Result<()> {
    let _restore = Cleanup::new(|| {
        _ = execute!(io::stdout(), terminal::EnableLineWrap, cursor::Show, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    });
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, terminal::DisableLineWrap)?;
    loop {
        draw(&mut stepper, style)?;
        // Any other event, such as a resize, only draws again.
        if let Event::Key(key) = event::read()?
            && !key.is_release()
        {
            if quits(key) {
                return Ok(());
            }
            action(key).into_iter().for_each(|action| stepper.apply(action));
        }
    }
}

fn draw(stepper: &mut Stepper<'_>, style: Style) -> io::Result<()> {
    let (width, height) =
        terminal::size().ok().filter(|size| size.0 > 0 && size.1 > 0).unwrap_or(USUAL_SIZE);
    let lines = screen::lines(stepper, style, (width.into(), height.into()));
    // One write, so that the screen does not flicker.
    let mut frame: Vec<u8> = Vec::new();
    for row in 0..height {
        queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
        frame.extend(lines.get(usize::from(row)).map_or("", |line| line.trim_end()).bytes());
    }
    let mut out = io::stdout();
    out.write_all(&frame).and_then(|()| out.flush())
}

fn quits(key: KeyEvent) -> bool {
    match key.code {
        KeyCode::Char('c' | 'd') => key.modifiers.contains(KeyModifiers::CONTROL),
        code => matches!(code, KeyCode::Char('q' | 'Q') | KeyCode::Esc),
    }
}

fn action(key: KeyEvent) -> Option<Action> {
    Some(match key.code {
        KeyCode::Right | KeyCode::Char('l' | 'n' | ' ') => Action::Forward(1),
        KeyCode::Left | KeyCode::Char('h' | 'p') => Action::Back(1),
        KeyCode::PageDown | KeyCode::Char(']') => Action::Forward(10),
        KeyCode::PageUp | KeyCode::Char('[') => Action::Back(10),
        KeyCode::Home | KeyCode::Char('g') => Action::Start,
        KeyCode::End | KeyCode::Char('G') => Action::End,
        KeyCode::Down => Action::NextVariation,
        KeyCode::Up => Action::PreviousVariation,
        KeyCode::Char('m') => Action::LeaveVariation,
        KeyCode::Char('j') => Action::Scroll(3),
        KeyCode::Char('k') => Action::Scroll(-3),
        KeyCode::Enter => Action::Enter,
        KeyCode::Backspace => Action::EraseDigit,
        KeyCode::Char(other) => Action::Digit(other.to_digit(10)? as usize),
        _ => return None,
    })
}
