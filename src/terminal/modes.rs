//! The terminal's modes as they were found, to be put back from any thread.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

use rustix::termios::{self, Termios as Settings};

#[derive(Clone, Copy)]
pub enum TerminalMode {
    Prompt,
    FullScreen,
}

impl TerminalMode {
    /// What undoes it, and what does it again.
    fn sequences(self) -> [&'static str; 2] {
        match self {
            Self::Prompt => ["\x1b[?2004l\r\n", "\x1b[?2004h"],
            Self::FullScreen => [
                "\x1b[?1000;1002;1003;1004;1006;1015l\x1b[?1049l\x1b[?25h",
                "\x1b[?1049h\x1b[?1000;1004;1006h",
            ],
        }
    }
}

static FOUND: Mutex<Option<(TerminalMode, Option<Settings>)>> = Mutex::new(None);

/// While it lives, a line editor or a game has the terminal in raw mode.
pub struct ModeGuard;

pub fn take(mode: TerminalMode) -> ModeGuard {
    *FOUND.lock().unwrap_or_else(PoisonError::into_inner) = Some((mode, settings()));
    ModeGuard
}

impl Drop for ModeGuard {
    fn drop(&mut self) {
        FOUND.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

/// Runs `work`, which ends or stops the process, with the terminal as it was found.
pub fn given_back(work: impl FnOnce()) {
    let found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let Some((mode, original)) = &*found else { return work() };
    let ([leave, enter], raw) = (mode.sequences(), settings());
    switch(original.as_ref(), leave);
    work();
    switch(raw.as_ref(), enter);
}

fn switch(settings: Option<&Settings>, sequence: &str) {
    if let Some(settings) = settings {
        apply(settings);
    }
    let mut screen: Box<dyn Write> =
        if io::stdout().is_terminal() { Box::new(io::stdout()) } else { Box::new(io::stderr()) };
    _ = screen.write_all(sequence.as_bytes()).and_then(|()| screen.flush());
}

fn settings() -> Option<Settings> {
    termios::tcgetattr(io::stdin()).ok()
}

fn apply(settings: &Settings) {
    _ = termios::tcsetattr(io::stdin(), termios::OptionalActions::Now, settings);
}

/// crossterm reads on until it has a key that it knows, which after an unknown one would be a
/// wait without end. With this, a read that finds nothing returns at once.
pub fn never_block_on_keys() {
    if let Some(mut settings) = settings() {
        settings.special_codes[termios::SpecialCodeIndex::VMIN] = 0;
        apply(&settings);
    }
}
