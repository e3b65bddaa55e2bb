//! rustyline's hooks: Tab, hints and highlighting.

use std::borrow::Cow;
use std::cell::RefCell;

use perim_api::host::{Token, TokenKind, borrowed, escape_controls, tokens};
use perim_api::{Tone, quote};
use rustyline::Context;
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter, HistoryHinter};
use rustyline::validate::Validator;

use super::completion::{Candidates, Spot, Typing, candidates, command_words, locate};
use crate::shell::Shell;
use crate::style::paint;

/// Longer lines are pasted data, which is not worth reading again at every key.
const MAX_ASSISTED_BYTES: usize = 2_000;

/// Hides the shell's own lifetime from the console that holds the editor.
trait Lend {
    fn lend(&self, borrower: &mut dyn FnMut(&mut Shell));
}

impl Lend for RefCell<Shell<'_>> {
    fn lend(&self, borrower: &mut dyn FnMut(&mut Shell)) {
        if let Ok(mut shell) = self.try_borrow_mut() {
            borrower(&mut shell);
        }
    }
}

pub struct Assistant<'a>(&'a dyn Lend);

impl<'a> Assistant<'a> {
    pub fn new(shell: &'a RefCell<Shell>) -> Self {
        Self(shell)
    }

    /// `None` while a command has the shell, as when a menu asks something that is no command.
    fn consult<T>(&self, mut question: impl FnMut(&mut Shell) -> Option<T>) -> Option<T> {
        let mut answer = None;
        self.0.lend(&mut |shell| answer = question(shell));
        answer
    }

    fn painted<'t>(&self, tone: Tone, text: &'t str) -> Cow<'t, str> {
        let painted = self.consult(|shell| {
            let mut painted = String::new();
            paint(tone, text, &mut painted);
            shell.printer.has_colour().then_some(painted)
        });
        painted.map_or(text.into(), Cow::Owned)
    }
}

impl rustyline::Helper for Assistant<'_> {}

impl Validator for Assistant<'_> {}

impl Completer for Assistant<'_> {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        pos: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let Some(typing) = Typing::at_end_of(&line[..pos]) else { return Ok((pos, Vec::new())) };
        let words = match self.consult(|shell| Some(candidates(shell, &typing))) {
            Some(Candidates::WordsOrFiles(words)) if words.is_empty() => files(&typing.partial),
            Some(Candidates::Words(words) | Candidates::WordsOrFiles(words)) => words,
            None => Vec::new(),
        };
        let pair = |word: String| {
            let ending = if word.ends_with(std::path::is_separator) { "" } else { " " };
            let display = escape_controls(&word).into_owned();
            Pair { replacement: format!("{}{ending}", quote(&display)), display }
        };
        Ok((typing.start, words.into_iter().map(pair).collect()))
    }
}

fn files(partial: &str) -> Vec<String> {
    // After a single quote rustyline escapes nothing, which leaves the quoting to us.
    let line = format!("'{partial}");
    let found = FilenameCompleter::new().complete_path(&line, line.len());
    found.into_iter().flat_map(|(_, pairs)| pairs).map(|pair| pair.replacement).collect()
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

impl Hinter for Assistant<'_> {
    type Hint = Suggestion;

    fn hint(&self, line: &str, pos: usize, context: &Context) -> Option<Suggestion> {
        if line.is_empty() || pos < line.len() || line.len() > MAX_ASSISTED_BYTES {
            return None;
        }
        self.consult(|shell| {
            // Without colour, a hint could not be told from what was typed.
            shell.printer.has_colour().then_some(())?;
            let remembered = || HistoryHinter::new().hint(line, pos, context);
            suggest(shell, &Typing::at_end_of(line)?).or_else(|| remembered().map(Suggestion::Text))
        })
    }
}

fn suggest(shell: &Shell, typing: &Typing) -> Option<Suggestion> {
    let before = borrowed(&typing.before);
    if !typing.partial.is_empty() {
        let words = command_words(shell, &before);
        let mut endings = words.iter().filter_map(|word| word.strip_prefix(&*typing.partial));
        let only = endings.next().filter(|first| !first.is_empty() && endings.all(|e| e == *first));
        return only.map(|ending| Suggestion::Text(ending.to_owned()));
    }
    let Spot { topic, arguments, .. } = locate(shell, &before);
    let usage = match (&before[..], arguments) {
        ([], _) | (_, [_, ..]) => return None,
        _ if topic.command.has_subcommands() => topic.words().join(" | "),
        _ => topic.parameters().join(" "),
    };
    let mut shortened: String = usage.chars().take(50).collect();
    shortened.extend((shortened.len() < usage.len()).then_some('…'));
    Some(Suggestion::Usage(shortened))
}

impl Highlighter for Assistant<'_> {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let wanted = |shell: &Shell| shell.printer.has_colour() && line.len() <= MAX_ASSISTED_BYTES;
        let painted = self.consult(|shell| wanted(shell).then(|| highlight(shell, line)));
        painted.map_or(line.into(), Cow::Owned)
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

fn highlight(shell: &Shell, text: &str) -> String {
    let mut painted = String::new();
    for line in text.split_inclusive('\n') {
        let (mut before, mut done) = (Vec::new(), 0);
        for Token { kind, span } in tokens(line) {
            let tone = match kind {
                TokenKind::Word(word) => {
                    let tone = word_tone(shell, &borrowed(&before), &word, span.end == line.len());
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

fn word_tone(shell: &Shell, before: &[&str], word: &str, is_unfinished: bool) -> Tone {
    let words = [before, &[word]].concat();
    let Spot { topic, arguments, .. } = locate(shell, &words);
    match arguments {
        [] => Tone::Accent,
        [word] if topic.command.has_subcommands() && !is_unfinished && *word != "help" => Tone::Bad,
        _ if topic.flags().any(|(flag, _)| flag == word) => Tone::Magic,
        _ => Tone::Plain,
    }
}
