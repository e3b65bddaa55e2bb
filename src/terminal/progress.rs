//! A progress bar on standard error, if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;

use anstream::AutoStream;
use perim_api::host::escape_controls;

const BAR_COLUMNS: usize = 20;
/// Short enough for the line not to wrap, after which it could not be drawn over.
const NAME_CHARS: usize = 16;

pub struct Progress {
    name: String,
    total: usize,
    /// Locked while drawing, so that workers' counts appear in order.
    done: Mutex<usize>,
}

impl Progress {
    pub fn new(name: &str, total: usize) -> Self {
        let name = escape_controls(name).chars().take(NAME_CHARS).collect();
        Self { name, total: total.max(1), done: Mutex::new(0) }
    }

    pub fn advance(&self) {
        let Ok(mut done) = self.done.lock() else { return };
        *done = self.total.min(*done + 1);
        let filled = BAR_COLUMNS * *done / self.total;
        let bar = "▆".repeat(filled) + &"▁".repeat(BAR_COLUMNS - filled);
        self.say(&format!("{bar} {done}/{}", self.total));
    }

    pub fn say(&self, text: &str) {
        redraw(format!("{} {text}", self.name).trim_start());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        redraw("");
    }
}

fn redraw(line: &str) {
    if io::stderr().is_terminal() {
        _ = AutoStream::always(io::stderr()).write_all(format!("\r{line}\x1b[K").as_bytes());
    }
}
