//! Rewrites the slips that have only one meaning. Only a line that TOML rejects is touched, so a
//! valid file always means what the standard says.

use std::collections::HashSet;

use toml::de::{DeTable, DeValue};

use crate::syntax;

/// One slip can hide the next from the parser.
const ROUNDS: usize = 4;
const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

pub fn mended(mut text: String) -> String {
    for _ in 0..ROUNDS {
        let errors = DeTable::parse_recoverable(&text).1;
        if errors.is_empty() {
            break;
        }
        let ends: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
        let line_of = |error| ends.partition_point(|&end| end < syntax::offset(error));
        let rejected: HashSet<_> = errors.iter().map(line_of).collect();
        let mend = |(index, line): (usize, &str)| match rejected.contains(&index) {
            true => mend_line(line).unwrap_or_else(|| line.to_owned()),
            false => line.to_owned(),
        };
        text = text.split('\n').enumerate().map(mend).collect::<Vec<_>>().join("\n");
    }
    text
}

/// `None` if a string is left open, since the line may then be a part of a longer one.
fn mend_line(line: &str) -> Option<String> {
    let mut mended = String::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        rest = match first {
            '#' => break,
            _ if rest.starts_with("'''") || rest.starts_with("\"\"\"") => break,
            _ if DOUBLE_QUOTES.contains(&first) || SINGLE_QUOTES.contains(&first) => {
                mend_string(first, after, &mut mended)?
            }
            // What a page or a word processor puts where it shows a space, or nothing.
            _ if first.is_whitespace() && !first.is_ascii()
                || matches!(first, '\u{200b}' | '\u{feff}') =>
            {
                mended.push(' ');
                after
            }
            _ => {
                mended.push(first);
                after
            }
        };
    }
    if let Some((key, value)) = mended.split_once('=')
        && has_decimal_comma(value.trim())
    {
        mended = format!("{key}={}", value.replace(',', "."));
    }
    Some(mended + rest)
}

/// Writes the string that `opening` starts, and gives what follows it.
fn mend_string<'a>(opening: char, rest: &'a str, mended: &mut String) -> Option<&'a str> {
    let is_double = DOUBLE_QUOTES.contains(&opening);
    let family: &[char] = if is_double { &DOUBLE_QUOTES } else { &SINGLE_QUOTES };
    // A string that is right stays as it is, with any curly quotes in it.
    if opening.is_ascii()
        && let Some(end) = closing_quote(opening, rest)
        && DeValue::parse(&format!("{opening}{}", &rest[..=end])).is_ok()
    {
        mended.push(opening);
        mended.push_str(&rest[..=end]);
        return Some(&rest[end + 1..]);
    }
    // An apostrophe is followed by a letter.
    let closes =
        |&(at, quote): &(usize, &str)| !rest[at + quote.len()..].starts_with(char::is_alphanumeric);
    let (end, quote) = rest.match_indices(family).find(closes)?;
    let content = &rest[..end];
    let as_written = format!("\"{content}\"");
    match is_double && DeValue::parse(&as_written).is_ok() {
        true => mended.push_str(&as_written),
        false => {
            mended.push_str(&format!("\"{}\"", content.replace('\\', "\\\\").replace('"', "\\\"")))
        }
    }
    Some(&rest[end + quote.len()..])
}

fn closing_quote(opening: char, rest: &str) -> Option<usize> {
    let mut is_escaped = false;
    rest.find(|c| {
        let closes = c == opening && !is_escaped;
        is_escaped = !is_escaped && c == '\\' && opening == '"';
        closes
    })
}

/// As in `2,5`. In `1,000` the comma could group thousands, so that is left to be refused.
fn has_decimal_comma(value: &str) -> bool {
    value.contains(',') && perim_api::number::decimal(value, 18).is_ok() && !value.ends_with(',')
}
