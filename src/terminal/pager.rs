//! Showing output that would scroll off the screen.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use ratatui::crossterm::event::{self, Event, KeyCode, KeyModifiers};
use ratatui::crossterm::terminal;
use unicode_width::UnicodeWidthStr;

use super::modes::{self, TerminalMode};
use super::signals;

const USUAL: &str = "less -FRX";
/// What the shell exits with when there is no such program.
const NOT_FOUND: &[i32] = if cfg!(windows) { &[1, 9009] } else { &[127] };

fn rows_of(line: &str, columns: u16) -> usize {
    let width: usize = anstream::adapter::strip_str(line).map(UnicodeWidthStr::width).sum();
    width.div_ceil(columns.into()).max(1)
}

/// Returns whether it showed the text, which it does if it would scroll off the screen. `chosen`
/// is the config's pager, and `more` is shown under each page where there is none.
pub fn page(text: &str, chosen: Option<&str>, more: &str) -> bool {
    let Ok((columns @ 1.., rows @ 1..)) = terminal::size() else { return false };
    let taken = text.lines().take(rows.into()).map(|line| rows_of(line, columns));
    // The last row is the prompt's.
    if taken.sum::<usize>() < rows.into() {
        return false;
    }
    let chosen = chosen.filter(|line| !line.is_empty()).map(str::to_owned);
    match chosen.or_else(|| std::env::var("PAGER").ok()).as_deref() {
        Some("off" | "") => false,
        Some(line) => run(text, line),
        None => cfg!(unix) && run(text, USUAL) || by_screens(text, (columns, rows), more).is_ok(),
    }
}

/// Windows' own `more` garbles accents.
fn by_screens(text: &str, (columns, rows): (u16, u16), more: &str) -> io::Result<()> {
    let mut screen = anstream::AutoStream::always(io::stdout());
    let mut room = usize::from(rows - 1);
    for line in text.split_inclusive('\n') {
        if room < rows_of(line.trim_end(), columns) {
            let more: String = more.chars().take(usize::from(columns - 1)).collect();
            write!(screen, "{more}").and_then(|()| screen.flush())?;
            let key = next_key();
            write!(screen, "\r{}\r", " ".repeat(more.width()))?;
            room = match key? {
                KeyCode::Char('q') | KeyCode::Esc => break,
                KeyCode::Enter | KeyCode::Down => 1,
                _ => usize::from(rows - 1),
            };
        }
        screen.write_all(line.as_bytes())?;
        room = room.saturating_sub(rows_of(line.trim_end(), columns));
    }
    screen.flush()
}

/// Ctrl-C, and any signal that ends perim, counts as Esc.
fn next_key() -> io::Result<KeyCode> {
    let _taken = modes::take(TerminalMode::Prompt);
    terminal::enable_raw_mode()?;
    let pressed = || loop {
        match event::read()? {
            Event::Key(key) if key.is_release() => {}
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => return Ok(KeyCode::Esc),
            Event::Key(key) => return Ok(key.code),
            _ => {}
        }
    };
    let key = signals::while_waiting(pressed).unwrap_or(Ok(KeyCode::Esc));
    terminal::disable_raw_mode().and(key)
}

#[cfg(unix)]
fn command_of(line: &str) -> Option<Command> {
    let words = match line.contains(['|', ';', '&', '<', '>', '$', '~']) {
        true => ["sh", "-c", line].map(str::to_owned).into(),
        false => shell_words::split(line).ok()?,
    };
    let (program, arguments) = words.split_first()?;
    let mut command = Command::new(program);
    command.args(arguments);
    Some(command)
}

#[cfg(windows)]
fn command_of(line: &str) -> Option<Command> {
    let mut command = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(&mut command, format!("/d /s /c \"{line}\""));
    Some(command)
}

/// Returns whether the pager took the text.
fn run(text: &str, line: &str) -> bool {
    let Some(mut command) = command_of(line) else { return false };
    // As git does, so that a bare `less` shows colours.
    if std::env::var_os("LESS").is_none() {
        command.env("LESS", "FRX");
    }
    let Ok(mut pager) = command.stdin(Stdio::piped()).spawn() else { return false };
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
    let code = pager.wait().ok().and_then(|status| status.code());
    code.is_none_or(|code| !NOT_FOUND.contains(&code))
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
