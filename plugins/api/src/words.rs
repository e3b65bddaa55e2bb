//! The one tokenizer, for running, completing and highlighting, and its inverse.

use std::borrow::Cow;
use std::ops::Range;

#[derive(Debug, PartialEq)]
pub struct Token<'a> {
    pub kind: TokenKind<'a>,
    /// Where it stands in the line, quotes included.
    pub span: Range<usize>,
}

#[derive(Debug, PartialEq)]
pub enum TokenKind<'a> {
    Word(Cow<'a, str>),
    /// A word whose opening quote is never closed.
    Unclosed(Cow<'a, str>),
    Separator,
    Comment,
}

fn ends_word(c: char) -> bool {
    c == ';' || c.is_whitespace()
}

/// The mark that closes a quote. A word processor's marks group words as plain ones do.
pub fn closing_mark(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        '«' => Some('»'),
        _ => None,
    }
}

fn word_length(text: &str) -> usize {
    // Plain ASCII is skipped as bytes, which is much quicker than decoding it.
    let plain = text.bytes().take_while(|&byte| byte.is_ascii_graphic() && byte != b';').count();
    text[plain..].find(ends_word).map_or(text.len(), |end| plain + end)
}

pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let (kind, length) = match (first, closing_mark(first)) {
            (';', _) => (TokenKind::Separator, 1),
            ('#', _) => (TokenKind::Comment, rest.len()),
            (_, Some(mark)) => quoted(rest, mark),
            _ => {
                let length = word_length(rest);
                (TokenKind::Word(rest[..length].into()), length)
            }
        };
        let start = line.len() - rest.len();
        rest = &rest[length..];
        Some(Token { kind, span: start..start + length })
    })
}

/// Inside quotes, a doubled mark is a literal one, and so is a mark before a letter: `'d'Ávila'`.
fn quoted(text: &str, mark: char) -> (TokenKind<'_>, usize) {
    let mut word = String::new();
    let mut chars = text.char_indices().skip(1).peekable();
    while let Some((at, c)) = chars.next() {
        let literal = c != mark
            || chars.next_if(|&(_, next)| next == mark).is_some()
            || chars.peek().is_some_and(|(_, next)| next.is_alphanumeric());
        if !literal {
            let after = at + mark.len_utf8();
            let end = after + word_length(&text[after..]);
            word.push_str(&text[after..end]);
            return (TokenKind::Word(word.into()), end);
        }
        word.push(c);
    }
    (TokenKind::Unclosed(word.into()), text.len())
}

/// The words of a line that holds one command, such as one that [`join`] built.
pub fn split(line: &str) -> Vec<Cow<'_, str>> {
    let word = |token| match token {
        Token { kind: TokenKind::Word(word) | TokenKind::Unclosed(word), .. } => Some(word),
        _ => None,
    };
    tokens(line).filter_map(word).collect()
}

pub fn split_owned(line: &str) -> Vec<String> {
    split(line).into_iter().map(String::from).collect()
}

/// One command of a line.
pub struct Words<'a> {
    pub words: Vec<Cow<'a, str>>,
    /// The last word as it was typed, if its quote is never closed.
    pub unclosed: Option<&'a str>,
    /// Where the rest of the line starts.
    pub end: usize,
}

/// The commands of a line, which `;` separates.
pub fn commands(line: &str) -> impl Iterator<Item = Words<'_>> {
    let mut tokens = tokens(line);
    std::iter::from_fn(move || {
        let mut command = Words { words: Vec::new(), unclosed: None, end: line.len() };
        for Token { kind, span } in tokens.by_ref() {
            match kind {
                TokenKind::Word(word) => command.words.push(word),
                TokenKind::Unclosed(word) => {
                    command.words.push(word);
                    command.unclosed = Some(&line[span]);
                }
                _ if command.words.is_empty() => {}
                TokenKind::Separator | TokenKind::Comment => {
                    command.end = span.end;
                    break;
                }
            }
        }
        (!command.words.is_empty()).then_some(command)
    })
}

/// Writes any text so that a command line reads it back as that one word.
pub fn quote(word: &str) -> Cow<'_, str> {
    let starts_plainly = word.starts_with(|c| c != '#' && closing_mark(c).is_none());
    if !starts_plainly || word_length(word) < word.len() {
        format!("\"{}\"", word.replace('"', "\"\"")).into()
    } else {
        word.into()
    }
}

/// A command line from its words, each quoted if it needs to be.
pub fn join<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> String {
    let mut line = String::with_capacity(32);
    for word in words {
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(&quote(word.as_ref()));
    }
    line
}

/// A command line with one word for each value: `command!["equip", hero, row, col]`.
#[macro_export]
macro_rules! command {
    ($($word:expr),+ $(,)?) => {
        $crate::join([$($word.to_string()),+])
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    #[test]
    fn quotes_group_only_at_the_start_of_a_word() {
        assert_eq!(split(r#"add D'Arcy Zoë "Big Joe""#), ["add", "D'Arcy", "Zoë", "Big Joe"]);
        assert_eq!(split("save\tC:\\saves\\a.bin # note"), ["save", "C:\\saves\\a.bin"]);
        assert_eq!(split("'Ana d'Ávila' a#b \"\""), ["Ana d'Ávila", "a#b", ""]);
        assert_eq!(split(r#""B.F. Sword",thornmail"#), ["B.F. Sword,thornmail"]);
    }

    #[test]
    fn a_word_processors_quotes_group_too() {
        assert_eq!(
            split("“Big Joe” ‘Ana d’Ávila’ «a b» D’Arcy"),
            ["Big Joe", "Ana d’Ávila", "a b", "D’Arcy"]
        );
    }

    #[test]
    fn any_words_survive_a_round_trip() {
        let alphabet =
            ['a', 'é', '"', '\'', ' ', ';', '#', '\\', '\n', '-', '\u{a0}', '“', '”', '‘'];
        let mut dice = Dice::new(1, "words");
        for _ in 0..5_000 {
            let mut word =
                || (0..dice.below(6)).map(|_| *dice.pick(&alphabet).unwrap()).collect::<String>();
            let words = [word(), word(), word()];
            assert_eq!(split(&join(&words)), words);
        }
    }
}
