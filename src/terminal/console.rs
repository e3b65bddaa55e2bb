//! Standard input, shared by scripts, menus and questions so that none reads ahead of another.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};

use perim_api::refuse;
use perim_engine::config::EditMode;
use perim_engine::{Engine, Failure, Result};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{
    Behavior, Cmd, CompletionType, ConditionalEventHandler, Config, Editor, Event, EventContext,
    EventHandler, KeyEvent, RepeatCount,
};

use super::assistant::Assistant;
use super::feed::Feed;
use super::modes::{self, Takeover};
use super::{history, signals};

pub enum Typed {
    Line(String),
    /// Ctrl-C.
    Cancelled,
    End,
}

/// Each way of reading is set up only when it is first needed.
#[derive(Default)]
pub struct Console {
    editor: Option<Editor<Assistant, MemHistory>>,
    feed: Option<Feed>,
    /// The rest of a paste of several lines, for whoever asks next.
    pub pasted: VecDeque<String>,
}

pub fn is_terminal() -> bool {
    io::stdin().is_terminal()
}

fn unusable(error: ReadlineError) -> Failure {
    Failure::file(refuse!("terminal-failed", cause = error.to_string()))
}

/// rustyline's own Ctrl-Z counts on stopping at once, which perim holds back.
struct Suspend;

impl ConditionalEventHandler for Suspend {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        signals::suspend_job();
        Some(Cmd::Repaint)
    }
}

impl Console {
    pub fn feed(&mut self) -> &mut Feed {
        self.feed.get_or_insert_with(|| Feed::new(io::stdin(), "stdin"))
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
    pub fn ask_command(
        &mut self,
        prompt: &str,
        engine: &mut Engine,
        has_colour: bool,
    ) -> Result<Typed> {
        let editor = self.editor()?;
        let is_vi = engine.config().edit_mode == EditMode::Vi;
        let mode = if is_vi { rustyline::EditMode::Vi } else { rustyline::EditMode::Emacs };
        rustyline::config::Configurer::set_edit_mode(editor, mode);
        editor.set_helper(Some(Assistant { engine: std::mem::take(engine).into(), has_colour }));
        let typed = self.ask(prompt);
        if let Some(editor) = &mut self.editor {
            editor
                .helper_mut()
                .into_iter()
                .for_each(|it| std::mem::swap(engine, it.engine.get_mut()));
            editor.set_helper(None);
        }
        typed
    }

    /// Waits for a line. Everything must have been saved and printed.
    pub fn ask(&mut self, prompt: &str) -> Result<Typed> {
        if !is_terminal() {
            // A pipe echoes nothing, so the prompt gets a line of its own.
            _ = writeln!(io::stdout(), "{}", prompt.trim_end());
            let mut line = String::new();
            let read = signals::while_waiting(|| self.feed().read_line(&mut line));
            let has_line = read.transpose()?.unwrap_or(false);
            return Ok(if has_line { Typed::Line(line) } else { Typed::End });
        } else if signals::is_interrupted() {
            return Ok(Typed::End);
        } else if let Some(line) = self.pasted.pop_front() {
            return Ok(Typed::Line(line));
        }
        let editor = self.editor()?;
        let (taken, was_deferred) =
            (modes::take(Takeover::Prompt), signals::defer_suspension(true));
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

    fn editor(&mut self) -> Result<&mut Editor<Assistant, MemHistory>> {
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
