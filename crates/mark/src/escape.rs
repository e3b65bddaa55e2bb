//! Keeping people's text from being taken for markup or a formula.

use perim_api::host::escape_controls;

/// For Moodle's comments, which it shows as HTML.
pub fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Text that a spreadsheet will not take for a formula, and a terminal will not obey.
pub fn inert(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(escape_controls).collect();
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    guard.to_owned() + &lines.join("\n")
}
