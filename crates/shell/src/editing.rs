//! Help with a line that is being typed: Tab, hints and highlighting.

use std::borrow::Cow;
use std::path::is_separator;

use perim_api::host::{Token, TokenKind, borrowed, escape_controls, tokens};
use perim_api::{Tone, quote};
use perim_engine::{Candidates, Engine, Located};

use crate::style::paint;

pub struct Completion {
    pub display: String,
    pub replacement: String,
}

pub enum Suggestion {
    /// The right arrow accepts it.
    Text(String),
    /// What the command takes, to read only.
    Usage(String),
}

/// The last command of a line, as far as it has been typed.
struct Typing<'a> {
    before: Vec<Cow<'a, str>>,
    /// The word under the cursor, which may be empty, and where it starts.
    partial: Cow<'a, str>,
    start: usize,
}

impl<'a> Typing<'a> {
    /// `None` inside a comment.
    fn at_end_of(line: &'a str) -> Option<Self> {
        let mut typing = Self { before: Vec::new(), partial: "".into(), start: line.len() };
        for Token { kind, span } in tokens(line) {
            match kind {
                TokenKind::Comment => return None,
                TokenKind::Separator => typing.before.clear(),
                TokenKind::Word(word) if span.end < line.len() => typing.before.push(word),
                TokenKind::Word(word) | TokenKind::Unclosed(word) => {
                    (typing.partial, typing.start) = (word, span.start);
                }
            }
        }
        Some(typing)
    }
}

/// Where the last word of `line` starts, and what may take its place. `files` gives the paths that
/// begin with a text.
pub fn complete(
    engine: &mut Engine,
    line: &str,
    files: fn(&str) -> Vec<String>,
) -> (usize, Vec<Completion>) {
    let Some(Typing { before, partial, start }) = Typing::at_end_of(line) else {
        return (line.len(), Vec::new());
    };
    let Candidates { mut words, takes_file } = engine.candidates(&borrowed(&before), &partial);
    if takes_file && words.is_empty() {
        words = files(&partial);
    }
    // An editor inserts what all candidates begin with, which must not be a lone quote mark.
    let shared = shared_start(&words).to_owned();
    let only_lists = words.len() > 1 && (shared.is_empty() || quote(&shared) == shared);
    let is_quoted = words.iter().any(|word| quote(word) != **word);
    let completion = |word: String| {
        let goes_on = word.ends_with(is_separator) || word.ends_with('.') && !word.contains(' ');
        let display = escape_controls(&word).into_owned();
        if only_lists {
            return Completion { replacement: escape_controls(&shared).into_owned(), display };
        }
        let written = if is_quoted {
            format!("\"{}\"", display.replace('"', "\"\""))
        } else {
            display.clone()
        };
        Completion { replacement: if goes_on { written } else { written + " " }, display }
    };
    (start, words.into_iter().map(completion).collect())
}

fn shared_start(words: &[String]) -> &str {
    let Some((first, rest)) = words.split_first() else { return "" };
    let differs = |&(at, letter): &(usize, char)| {
        rest.iter().any(|word| !word.get(at..).is_some_and(|end| end.starts_with(letter)))
    };
    first.char_indices().find(differs).map_or(first, |(at, _)| &first[..at])
}

/// For a line with the cursor at its end.
pub fn suggest(engine: &Engine, line: &str) -> Option<Suggestion> {
    let typing = Typing::at_end_of(line)?;
    let before = borrowed(&typing.before);
    if !typing.partial.is_empty() {
        let words = engine.command_words(&before);
        let mut endings = words.iter().filter_map(|word| word.strip_prefix(&*typing.partial));
        let only = endings.next().filter(|first| !first.is_empty() && endings.all(|e| e == *first));
        return only.map(|ending| Suggestion::Text(ending.to_owned()));
    }
    let Located { module, node, arguments } = engine.locate(&before);
    let catalog = module.map_or(engine.host().catalog(), |it| it.catalog(engine.lang()));
    let usage = match (&before[..], arguments) {
        ([], _) | (_, [_, ..]) => return None,
        _ if node.command.has_subcommands() => node.words().join(" | "),
        _ => catalog.synopsis(&node.parameters().join(" ")),
    };
    let mut shortened: String = usage.chars().take(50).collect();
    if shortened.len() < usage.len() {
        shortened.push('…');
    }
    Some(Suggestion::Usage(shortened))
}

pub fn highlight(engine: &Engine, text: &str) -> String {
    let mut painted = String::new();
    for line in text.split_inclusive('\n') {
        let (mut before, mut done) = (Vec::new(), 0);
        for Token { kind, span } in tokens(line) {
            let tone = match kind {
                TokenKind::Word(word) => {
                    let tone = word_tone(engine, &borrowed(&before), &word, span.end == line.len());
                    before.push(word);
                    tone
                }
                TokenKind::Unclosed(_) => Tone::Warning,
                TokenKind::Separator | TokenKind::Comment => {
                    before.clear();
                    Tone::Dim
                }
            };
            painted.push_str(&line[done..span.start]);
            done = span.end;
            paint(tone, &line[span], &mut painted);
        }
        painted.push_str(&line[done..]);
    }
    painted
}

fn word_tone(engine: &Engine, before: &[&str], word: &str, is_unfinished: bool) -> Tone {
    let words = [before, &[word]].concat();
    let Located { node, arguments, .. } = engine.locate(&words);
    match arguments {
        [] => Tone::Accent,
        _ if before.is_empty() && engine.expand_alias(&words).is_some() => Tone::Accent,
        _ if engine.expand_alias(&words).is_some() => Tone::Plain,
        [word] if node.command.has_subcommands() && !is_unfinished && *word != "help" => Tone::Bad,
        _ if node.flags().any(|(flag, _)| flag == word) => Tone::Magic,
        _ => Tone::Plain,
    }
}
