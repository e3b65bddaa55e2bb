//! Gives the whole terminal to a game: its keys go in, and its frames come out.

use std::io;
use std::mem::ManuallyDrop;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use perim_api::grid::Direction;
use perim_api::play::Key;
use perim_api::refuse;
use perim_engine::{CommandError, Result};
use perim_os::cause;
use perim_shell::{Input, Play, Shell};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{
    self, DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture, Event,
    KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::crossterm::execute;

use super::modes::{self, TerminalMode};
use super::signals;

const GLANCE: Duration = Duration::from_micros(100);

pub fn play(shell: &mut Shell, mut play: Play) -> Result<()> {
    signals::watch();
    let taken = modes::take(TerminalMode::FullScreen);
    let was_deferred = signals::defer_suspension(true);
    // ratatui restores the terminal on a panic too.
    let result = ratatui::try_init().map_err(broken).and_then(|terminal| {
        // Dropping it shows the cursor too, but panics if the terminal has been closed.
        let mut terminal = ManuallyDrop::new(terminal);
        modes::never_block_on_keys();
        // A terminal with no mouse can still be played.
        _ = execute!(io::stdout(), EnableMouseCapture, EnableFocusChange);
        let result = run(shell, &mut play, &mut terminal);
        _ = execute!(io::stdout(), DisableFocusChange, DisableMouseCapture);
        _ = terminal.show_cursor();
        result
    });
    _ = ratatui::try_restore();
    drop(taken);
    signals::defer_suspension(was_deferred);
    play.close(shell);
    result
}

fn broken(error: io::Error) -> CommandError {
    CommandError::file(refuse!("terminal-failed", cause = cause(&error)))
}

fn run(shell: &mut Shell, play: &mut Play, terminal: &mut DefaultTerminal) -> Result<()> {
    while !signals::is_interrupted() {
        signals::suspend_if_asked();
        if signals::SCREEN_IS_STALE.swap(false, SeqCst) {
            terminal.size().and_then(|size| terminal.resize(size.into())).map_err(broken)?;
        }
        let mut drawn = Ok(());
        terminal.draw(|frame| drawn = play.draw(shell, frame)).map_err(broken)?;
        drawn?;
        let mut input = None;
        match next_event(play.timeout(shell)).map_err(broken)? {
            Some(Event::Key(KeyEvent { code, modifiers, .. })) => match (code, modifiers) {
                (KeyCode::Char('c' | 'd'), KeyModifiers::CONTROL) => break,
                (KeyCode::Char('z'), KeyModifiers::CONTROL) => signals::suspend_job(),
                (KeyCode::Char('l'), KeyModifiers::CONTROL) => {
                    signals::SCREEN_IS_STALE.store(true, SeqCst);
                }
                (KeyCode::Char(_), KeyModifiers::CONTROL) => {}
                (code, _) => input = key_of(code).map(Input::Key),
            },
            Some(Event::Mouse(MouseEvent { column, row, .. })) => {
                input = Some(Input::Click { column, row });
            }
            _ => {}
        }
        if play.update(shell, input)?.is_break() {
            break;
        }
    }
    Ok(())
}

fn key_of(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        _ => return None,
    })
}

fn matters(event: &Event) -> bool {
    match event {
        Event::Key(key) => !key.is_release(),
        Event::Mouse(mouse) => mouse.kind == MouseEventKind::Down(MouseButton::Left),
        // Another window may have changed the game.
        Event::FocusGained | Event::Resize(..) => true,
        _ => false,
    }
}

/// `None` if the time runs out, or a signal calls for a redraw first.
fn next_event(timeout: Option<Duration>) -> io::Result<Option<Event>> {
    let started = Instant::now();
    let left = || timeout.map(|timeout| timeout.saturating_sub(started.elapsed()));
    loop {
        // crossterm may already hold an event. It looks only if its time has not run out first,
        // which on a busy machine can happen once.
        if event::poll(GLANCE)? || event::poll(GLANCE)? {
            match event::read()? {
                event if matters(&event) => return Ok(Some(event)),
                _ if left() == Some(Duration::ZERO) => return Ok(None),
                _ => {}
            }
        } else if !signals::wait_for_input(left())? {
            return Ok(None);
        }
    }
}
