//! Says what is wrong with a line that is not TOML, in the terms of whoever typed it.

use perim_api::{Arg, Message, msg};
use toml::de::Error;

pub fn offset(error: &Error) -> usize {
    error.span().map_or(0, |span| span.start)
}

pub fn explain(error: &Error, line: &str) -> Message {
    let line = line.trim();
    let text = Arg::excerpt(line);
    let (key, value) = line.split_once('=').unwrap_or((line, ""));
    let (key, value) = (Arg::excerpt(key.trim()), value.trim());
    let is_odd = |quote| line.matches(quote).count() % 2 == 1;
    // The parser tells its errors apart only in words.
    if error.message().starts_with("duplicate key") {
        msg!("toml-twice", key)
    } else if error.message().contains("multi-line") || error.message().starts_with("unclosed") {
        msg!("toml-unclosed", text)
    } else if value.starts_with(char::is_alphabetic) {
        msg!("toml-bare-word", key, value = Arg::excerpt(value))
    } else if value.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '.')) {
        msg!("toml-bad-number", value = Arg::excerpt(value))
    } else if is_odd('"') || is_odd('\'') {
        msg!("toml-unclosed", text)
    } else if line.contains('\\') {
        msg!("toml-backslash", text)
    } else {
        msg!("toml-unreadable", text)
    }
}
