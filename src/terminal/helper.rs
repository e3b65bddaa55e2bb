//! rustyline's hooks: Tab, hints and highlighting.

use std::borrow::Cow;
use std::cell::{Ref, RefCell};
use std::path::is_separator;
use std::rc::Rc;

use perim_api::Tone;
use perim_os::file::expand_home;
use perim_shell::editing::{self, Completion, Suggestion};
use perim_shell::{Shell, paint};
use rustyline::Context;
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{self, Hinter, HistoryHinter};
use rustyline::validate::Validator;

/// Longer lines are pasted data, which is not worth reading again at every key.
const MAX_ASSISTED_BYTES: usize = 2_000;

/// rustyline owns its helper, so the shell is shared with it while a command is being typed.
pub struct PromptHelper(pub Rc<RefCell<Shell>>);

pub struct Hint(Suggestion);

impl PromptHelper {
    fn painted<'t>(&self, tone: Tone, text: &'t str) -> Cow<'t, str> {
        let mut painted = String::new();
        paint(tone, text, &mut painted);
        if self.0.borrow().printer.has_colour() { painted.into() } else { text.into() }
    }

    fn shell_to_assist(&self, line: &str) -> Option<Ref<'_, Shell>> {
        // Without colour, a hint could not be told from what was typed.
        Some(self.0.borrow())
            .filter(|it| it.printer.has_colour() && line.len() <= MAX_ASSISTED_BYTES)
    }
}

impl rustyline::Helper for PromptHelper {}

impl Validator for PromptHelper {}

impl Completer for PromptHelper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        pos: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, found) =
            editing::complete(&mut self.0.borrow_mut().engine, &line[..pos], files);
        let pair = |Completion { display, replacement }| Pair { display, replacement };
        Ok((start, found.into_iter().map(pair).collect()))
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

impl hint::Hint for Hint {
    fn display(&self) -> &str {
        let (Suggestion::Text(text) | Suggestion::Usage(text)) = &self.0;
        text
    }

    fn completion(&self) -> Option<&str> {
        matches!(self.0, Suggestion::Text(_)).then(|| self.display())
    }
}

impl Hinter for PromptHelper {
    type Hint = Hint;

    fn hint(&self, line: &str, pos: usize, context: &Context) -> Option<Hint> {
        let shell = self.shell_to_assist(line).filter(|_| !line.is_empty() && pos == line.len())?;
        let remembered = || HistoryHinter::new().hint(line, pos, context).map(Suggestion::Text);
        editing::suggest(&shell.engine, line).or_else(remembered).map(Hint)
    }
}

impl Highlighter for PromptHelper {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        match self.shell_to_assist(line) {
            Some(shell) => editing::highlight(&shell.engine, line).into(),
            None => line.into(),
        }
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
