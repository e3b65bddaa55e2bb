//! Laying out valid JSON without reading its values, so that numbers of any size keep their digits.

/// Deeper levels are not indented further, so that the size stays in step with the input.
const MAX_INDENT: usize = 32;
const WIDTH: usize = 100;

/// Each string, number, word and punctuation mark.
fn pieces(mut json: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        json = json.trim_ascii_start();
        let bytes = json.as_bytes();
        let is_mark = |byte: &u8| b"{}[],:".contains(byte);
        let length = match bytes.first()? {
            b'"' => {
                let mut escaped = true;
                let closes = |&byte: &u8| {
                    let was_escaped = escaped;
                    escaped = !was_escaped && byte == b'\\';
                    !was_escaped && byte == b'"'
                };
                bytes.iter().position(closes).map(|end| end + 1)
            }
            mark if is_mark(mark) => Some(1),
            _ => bytes.iter().position(|byte| is_mark(byte) || byte.is_ascii_whitespace()),
        };
        let piece;
        (piece, json) = json.split_at(length.unwrap_or(json.len()));
        Some(piece)
    })
}

/// Those too long to be read exactly as a 64-bit number, in order of their text.
pub fn long_integers(json: &str) -> Vec<&str> {
    let is_long =
        |piece: &&str| piece.len() > 18 && piece.bytes().skip(1).all(|byte| byte.is_ascii_digit());
    let mut integers: Vec<_> = pieces(json).filter(is_long).collect();
    integers.sort_unstable();
    integers
}

pub fn compact(json: &str) -> String {
    pieces(json).collect()
}

/// A key a line. The plain values of a list share lines, as a board's cells would fill pages.
pub fn indented(json: &str) -> String {
    let (mut text, mut line_start) = (String::with_capacity(json.len() * 2), 0);
    let (mut open, mut before) = (Vec::new(), "");
    for piece in pieces(json) {
        let closed = matches!(piece, "}" | "]").then(|| open.pop()).flatten();
        let is_plain_item = matches!(open.last(), Some(&("[", _))) && !matches!(piece, "{" | "[");
        let breaks = match (closed, before) {
            (Some((_, opened_on)), _) => opened_on != line_start,
            (None, "{" | "[" | ",") => {
                !is_plain_item || text.len() - line_start + piece.len() > WIDTH
            }
            _ => false,
        };
        if breaks {
            text.push('\n');
            line_start = text.len();
            text.extend(std::iter::repeat_n("  ", open.len().min(MAX_INDENT)));
        } else if matches!(before, "," | ":") {
            text.push(' ');
        }
        text.push_str(piece);
        if matches!(piece, "{" | "[") {
            open.push((piece, line_start));
        }
        before = piece;
    }
    text + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layout_changes_nothing_but_the_spaces_between_values() {
        let json =
            r#"{"a \" [\\":[1,2e400,"é, "],"b":{},"c":[{"d":123456789012345678901234567890}]}"#;
        let laid_out = r#"{
  "a \" [\\": [1, 2e400, "é, "],
  "b": {},
  "c": [
    {
      "d": 123456789012345678901234567890
    }
  ]
}
"#;
        assert_eq!((&*indented(json), &*compact(laid_out)), (laid_out, json));
    }
}
