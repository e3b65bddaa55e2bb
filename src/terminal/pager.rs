//! Showing output that would scroll off the screen.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::signals;

const USUAL: &str = "less -FRX";

pub fn overflows(text: &str) -> bool {
    let Ok((columns @ 1.., rows @ 1..)) = ratatui::crossterm::terminal::size() else {
        return false;
    };
    let width =
        |line: &str| anstream::adapter::strip_str(line).map(UnicodeWidthStr::width).sum::<usize>();
    let taken =
        text.lines().take(rows.into()).map(|line| width(line).div_ceil(columns.into()).max(1));
    // The last row is the prompt's.
    taken.sum::<usize>() >= rows.into()
}

/// Returns whether a pager took the text. `chosen` is the config's.
pub fn show(text: &str, chosen: Option<&str>) -> bool {
    let line = chosen
        .filter(|line| !line.is_empty())
        .map(str::to_owned)
        .or_else(|| std::env::var("PAGER").ok());
    let line = line.as_deref().unwrap_or(USUAL);
    let words = match line.contains(['|', ';', '&', '<', '>', '$', '~']) {
        true => ["sh", "-c", line].map(str::to_owned).into(),
        false => shell_words::split(line).unwrap_or_default(),
    };
    let Some((program, arguments)) = words.split_first().filter(|_| line != "off") else {
        return false;
    };
    let mut command = Command::new(program);
    // As git does, so that a bare `less` shows colours.
    if std::env::var_os("LESS").is_none() {
        command.env("LESS", "FRX");
    }
    let Ok(mut pager) = command.args(arguments).stdin(Stdio::piped()).spawn() else { return false };
    std::thread::scope(|scope| {
        let input = pager.stdin.take();
        scope.spawn(|| input.map(|mut input| input.write_all(text.as_bytes())));
        let mut is_told = false;
        while let Ok(None) = pager.try_wait() {
            // Ctrl-C is the pager's to answer.
            signals::forget_ctrl_c();
            if signals::is_interrupted() && !std::mem::replace(&mut is_told, true) {
                ask_to_end(&mut pager);
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    });
    signals::forget_ctrl_c();
    true
}

/// So that it can put the terminal back.
fn ask_to_end(pager: &mut std::process::Child) {
    #[cfg(unix)]
    let _ = rustix::process::kill_process(
        rustix::process::Pid::from_child(pager),
        rustix::process::Signal::TERM,
    );
    #[cfg(not(unix))]
    let _ = pager.kill();
}
