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
use perim_shell::{KeyPress, Play, Shell};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use super::modes::{self, Takeover};
use super::signals;

/// How soon a signal is noticed.
const SIGNAL_POLL: Duration = Duration::from_millis(50);

pub fn play(shell: &mut Shell, mut play: Play) -> Result<()> {
    signals::watch();
    let taken = modes::take(Takeover::FullScreen);
    let was_deferred = signals::defer_suspension(true);
    // ratatui restores the terminal on a panic too.
    let result = ratatui::try_init().map_err(broken).and_then(|terminal| {
        // Dropping it shows the cursor too, but panics if the terminal has been closed.
        let mut terminal = ManuallyDrop::new(terminal);
        modes::never_block_on_keys();
        let result = run(shell, &mut play, &mut terminal);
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
        let mut pressed = None;
        match next_key(play.patience(shell)).map_err(broken)?.map(|it| (it.code, it.modifiers)) {
            Some((KeyCode::Char('c' | 'd'), KeyModifiers::CONTROL)) => break,
            Some((KeyCode::Char('z'), KeyModifiers::CONTROL)) => signals::suspend_job(),
            Some((KeyCode::Char('l'), KeyModifiers::CONTROL)) => {
                signals::SCREEN_IS_STALE.store(true, SeqCst);
            }
            Some((KeyCode::Char(_), KeyModifiers::CONTROL)) | None => {}
            Some((code, _)) => pressed = key_press(code),
        }
        if play.update(shell, pressed)?.is_break() {
            break;
        }
    }
    Ok(())
}

fn key_press(code: KeyCode) -> Option<KeyPress> {
    Some(KeyPress::Key(match code {
        KeyCode::Backspace => return Some(KeyPress::Backspace),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        _ => return None,
    }))
}

/// `None` if the time runs out, or anything else calls for a redraw first.
fn next_key(patience: Duration) -> io::Result<Option<KeyEvent>> {
    let started = Instant::now();
    loop {
        // With no time at all, crossterm would not even look.
        let left = patience.saturating_sub(started.elapsed()).max(Duration::from_millis(1));
        if event::poll(left.min(SIGNAL_POLL))? {
            return Ok(match event::read()? {
                Event::Key(key) if !key.is_release() => Some(key),
                _ => None,
            });
        }
        let is_called = signals::is_interrupted()
            || signals::is_asked_to_suspend()
            || signals::SCREEN_IS_STALE.load(SeqCst);
        if is_called || started.elapsed() >= patience {
            return Ok(None);
        }
    }
}
