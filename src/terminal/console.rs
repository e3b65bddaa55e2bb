//! Standard input, shared by scripts, menus and questions so that none reads ahead of another.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::rc::Rc;

use perim_api::{Message, fold, msg, refuse};
use perim_engine::config::EditMode;
use perim_engine::{CommandError, Host, Result};
use perim_shell::{Shell, Typed};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{
    Behavior, Cmd, CompletionType, ConditionalEventHandler, Config, Editor, Event, EventContext,
    EventHandler, KeyEvent, RepeatCount,
};

use super::helper::PromptHelper;
use super::line_reader::LineReader;
use super::modes::{self, TerminalMode};
use super::stdio::is_terminal;
use super::{history, signals};

/// Each way of reading is set up only when it is first needed.
#[derive(Default)]
pub struct Console {
    editor: Option<Editor<PromptHelper, MemHistory>>,
    reader: Option<LineReader>,
    /// The rest of a paste of several lines, for whoever asks next.
    pub pasted: VecDeque<String>,
}

fn unusable(error: ReadlineError) -> CommandError {
    CommandError::file(refuse!("terminal-failed", cause = error.to_string()))
}

/// rustyline's own Ctrl-Z counts on stopping at once, which perim holds back.
struct Suspend;

impl ConditionalEventHandler for Suspend {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        signals::suspend_job();
        Some(Cmd::Repaint)
    }
}

/// In either language, whichever one asked.
pub fn yes_or_no(line: &str) -> Option<bool> {
    match &*fold(line.trim()) {
        "y" | "yes" | "s" | "sim" => Some(true),
        "n" | "no" | "nao" => Some(false),
        _ => None,
    }
}

impl Console {
    pub fn stdin(&mut self) -> &mut LineReader {
        self.reader.get_or_insert_with(|| LineReader::new(io::stdin(), "stdin"))
    }

    /// The line editor has read from the terminal, and may hold what was typed ahead.
    pub fn is_editing(&self) -> bool {
        self.editor.is_some()
    }

    /// Offers a line to ↑ and Ctrl-R. Returns whether it differs from the last.
    pub fn remember(&mut self, line: &str) -> bool {
        self.editor().is_ok_and(|editor| editor.add_history_entry(line).unwrap_or(false))
    }

    /// Oldest first.
    pub fn remembered(&self) -> Option<Vec<String>> {
        let history = self.editor.as_ref()?.history();
        Some(history.into_iter().cloned().collect()).filter(|lines: &Vec<_>| !lines.is_empty())
    }

    /// Waits for a command, with Tab, hints and colours.
    pub fn ask_command(&mut self, shell: &Rc<RefCell<Shell>>) -> Result<Typed> {
        let editor = self.editor()?;
        let mode = match shell.borrow().engine.config().edit_mode {
            EditMode::Emacs => rustyline::EditMode::Emacs,
            EditMode::Vi => rustyline::EditMode::Vi,
        };
        rustyline::config::Configurer::set_edit_mode(editor, mode);
        editor.set_helper(Some(PromptHelper(Rc::clone(shell))));
        let prompt = shell.borrow().prompt();
        let typed = self.ask(&prompt);
        self.editor()?.set_helper(None);
        typed
    }

    /// Gives a warning, and asks whether to go on. Only a yes is a yes.
    pub fn confirm(&mut self, host: &Host, warning: Message) -> Result<bool> {
        host.warn(warning);
        let prompt = host.translate(&msg!("confirm-prompt")) + " ";
        let Typed::Line(line) = self.ask(&prompt)? else { return Ok(false) };
        Ok(yes_or_no(&line) == Some(true))
    }

    /// Waits for a line. Everything must have been saved and printed.
    pub fn ask(&mut self, prompt: &str) -> Result<Typed> {
        if !is_terminal() {
            // A pipe echoes nothing, so the prompt gets a line of its own.
            _ = writeln!(io::stdout(), "{}", prompt.trim_end());
            let mut line = String::new();
            let read = signals::while_waiting(|| self.stdin().read_line(&mut line));
            let has_line = read.transpose()?.unwrap_or(false);
            return Ok(if has_line { Typed::Line(line) } else { Typed::End });
        } else if signals::is_interrupted() {
            return Ok(Typed::End);
        } else if let Some(line) = self.pasted.pop_front() {
            return Ok(Typed::Line(line));
        }
        let editor = self.editor()?;
        let taken = modes::take(TerminalMode::Prompt);
        let was_deferred = signals::defer_suspension(true);
        let read = signals::while_waiting(|| editor.readline(prompt));
        drop(taken);
        signals::defer_suspension(was_deferred);
        match read {
            Some(Ok(text)) => {
                self.pasted.extend(text.lines().map(str::to_owned));
                Ok(Typed::Line(self.pasted.pop_front().unwrap_or_default()))
            }
            Some(Err(ReadlineError::Interrupted)) => Ok(Typed::Cancelled),
            // A key that is not UTF-8 costs the line, not the whole sitting.
            Some(Err(ReadlineError::Io(error))) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Typed::Cancelled)
            }
            Some(Err(ReadlineError::Eof)) | None => Ok(Typed::End),
            Some(Err(error)) => Err(unusable(error)),
        }
    }

    fn editor(&mut self) -> Result<&mut Editor<PromptHelper, MemHistory>> {
        if let Some(ref mut editor) = self.editor {
            return Ok(editor);
        }
        let piped = !io::stdout().is_terminal();
        let config = (Config::builder().max_history_size(history::MAX_LINES).map_err(unusable)?)
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .behavior(if piped { Behavior::PreferTerm } else { Behavior::Stdio })
            .build();
        let history = MemHistory::with_config(&config);
        let mut editor = Editor::with_history(config, history).map_err(unusable)?;
        if cfg!(unix) {
            editor.bind_sequence(KeyEvent::ctrl('Z'), EventHandler::Conditional(Box::new(Suspend)));
        }
        Ok(self.editor.insert(editor))
    }
}
