//! Keeping text from commanding a terminal.

use std::borrow::Cow;

/// Characters that a terminal obeys instead of showing.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes any text safe to print on one line of a terminal.
pub fn escape_controls(text: &str) -> Cow<'_, str> {
    // No early exit, so that the compiler can check many bytes at once.
    let is_plain = text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte));
    if is_plain || !text.contains(is_control) {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        if is_control(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped.into()
}
