//! rustyline's hooks: Tab, hints and highlighting.

use std::borrow::Cow;
use std::cell::RefCell;
use std::path::is_separator;

use perim_api::host::{Token, TokenKind, borrowed, escape_controls, tokens};
use perim_api::{Tone, quote};
use perim_engine::{Candidates, Engine, Spot, expand_home};
use rustyline::Context;
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter, HistoryHinter};
use rustyline::validate::Validator;

use crate::style::paint;

/// Longer lines are pasted data, which is not worth reading again at every key.
const MAX_ASSISTED_BYTES: usize = 2_000;

/// rustyline owns its helper, so the engine moves in here while a command is being typed.
pub struct Assistant {
    pub engine: RefCell<Engine>,
    pub has_colour: bool,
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

impl Assistant {
    fn painted<'t>(&self, tone: Tone, text: &'t str) -> Cow<'t, str> {
        let mut painted = String::new();
        paint(tone, text, &mut painted);
        if self.has_colour { painted.into() } else { text.into() }
    }

    fn assists(&self, line: &str) -> bool {
        // Without colour, a hint could not be told from what was typed.
        self.has_colour && line.len() <= MAX_ASSISTED_BYTES
    }
}

impl rustyline::Helper for Assistant {}

impl Validator for Assistant {}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        pos: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let Some(Typing { before, partial, start }) = Typing::at_end_of(&line[..pos]) else {
            return Ok((pos, Vec::new()));
        };
        let Candidates { mut words, takes_file } =
            self.engine.borrow_mut().candidates(&borrowed(&before), &partial);
        if takes_file && words.is_empty() {
            words = files(&partial);
        }
        // rustyline inserts what all candidates begin with, so they are quoted alike or not at all.
        let is_quoted = words.iter().any(|word| quote(word) != **word);
        let pair = |word: String| {
            let ending = if word.ends_with(|c| is_separator(c) || c == '.') && !word.contains(' ')
                || word.ends_with(is_separator)
            {
                ""
            } else {
                " "
            };
            let display = escape_controls(&word).into_owned();
            let written = if is_quoted {
                format!("\"{}\"", display.replace('"', "\"\""))
            } else {
                display.clone()
            };
            Pair { replacement: written + ending, display }
        };
        Ok((start, words.into_iter().map(pair).collect()))
    }
}

fn files(partial: &str) -> Vec<String> {
    if partial == "~" {
        return vec!["~/".to_owned()];
    }
    let (folder, start) = partial.split_at(partial.rfind(is_separator).map_or(0, |at| at + 1));
    let entries = expand_home(if folder.is_empty() { "." } else { folder }).read_dir();
    let found = entries.into_iter().flatten().flatten().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let is_wanted = name.starts_with(start) && !(start.is_empty() && name.starts_with('.'));
        is_wanted.then(|| format!("{folder}{name}{}", if entry.path().is_dir() { "/" } else { "" }))
    });
    let mut found: Vec<_> = found.collect();
    found.sort();
    found
}

pub enum Suggestion {
    /// The right arrow accepts it.
    Text(String),
    /// What the command takes, to read only.
    Usage(String),
}

impl Hint for Suggestion {
    fn display(&self) -> &str {
        let (Self::Text(text) | Self::Usage(text)) = self;
        text
    }

    fn completion(&self) -> Option<&str> {
        matches!(self, Self::Text(_)).then(|| self.display())
    }
}

impl Hinter for Assistant {
    type Hint = Suggestion;

    fn hint(&self, line: &str, pos: usize, context: &Context) -> Option<Suggestion> {
        if line.is_empty() || pos < line.len() || !self.assists(line) {
            return None;
        }
        let remembered = || HistoryHinter::new().hint(line, pos, context).map(Suggestion::Text);
        suggest(&self.engine.borrow(), &Typing::at_end_of(line)?).or_else(remembered)
    }
}

fn suggest(engine: &Engine, typing: &Typing) -> Option<Suggestion> {
    let before = borrowed(&typing.before);
    if !typing.partial.is_empty() {
        let words = engine.command_words(&before);
        let mut endings = words.iter().filter_map(|word| word.strip_prefix(&*typing.partial));
        let only = endings.next().filter(|first| !first.is_empty() && endings.all(|e| e == *first));
        return only.map(|ending| Suggestion::Text(ending.to_owned()));
    }
    let Spot { module, node, arguments } = engine.locate(&before);
    let catalog = module.map_or(engine.surroundings().catalog(), |it| it.catalog(engine.lang()));
    let usage = match (&before[..], arguments) {
        ([], _) | (_, [_, ..]) => return None,
        _ if node.command.has_subcommands() => node.words().join(" | "),
        _ => catalog.synopsis(&node.parameters().join(" ")),
    };
    let mut shortened: String = usage.chars().take(50).collect();
    shortened.extend((shortened.len() < usage.len()).then_some('…'));
    Some(Suggestion::Usage(shortened))
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if self.assists(line) { highlight(&self.engine.borrow(), line).into() } else { line.into() }
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        self.painted(Tone::Good, prompt)
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        self.painted(Tone::Dim, hint)
    }

    fn highlight_char(&self, line: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor && line.len() <= MAX_ASSISTED_BYTES
    }
}

fn highlight(engine: &Engine, text: &str) -> String {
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
    let Spot { node, arguments, .. } = engine.locate(&words);
    match arguments {
        [] => Tone::Accent,
        _ if before.is_empty() && engine.expand_alias(&words).is_some() => Tone::Accent,
        _ if engine.expand_alias(&words).is_some() => Tone::Plain,
        [word] if node.command.has_subcommands() && !is_unfinished && *word != "help" => Tone::Bad,
        _ if node.flags().any(|(flag, _)| flag == word) => Tone::Magic,
        _ => Tone::Plain,
    }
}
