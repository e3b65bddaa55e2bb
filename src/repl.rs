//! The interactive prompt, and the commands that belong to it.

use std::path::PathBuf;

use perim_api::host::Module;
use perim_api::{Cell, Tone, msg};
use perim_engine::{Exit, Result, cause, shown};
use serde_json::json;

use crate::shell::Shell;
use crate::terminal::{Typed, history};

const LISTED_LINES: usize = 20;

pub struct Prompt {
    /// Where the lines are kept, for as long as that works.
    history: Option<PathBuf>,
}

impl Prompt {
    pub fn open(shell: &mut Shell) -> Self {
        let history = history_file(shell);
        if let Some(path) = &history {
            // Any fault will show when a line is written.
            _ = history::trim(path);
            history::read(path).iter().for_each(|line| _ = shell.console.remember(line));
        }
        welcome(shell);
        Self { history }
    }

    /// `None` when the person leaves.
    pub fn read(&mut self, shell: &mut Shell) -> Result<Option<String>> {
        let Shell { engine, printer, console, .. } = shell;
        let prompt =
            engine.current().map_or("perim> ".to_owned(), |it| format!("perim {}> ", it.name()));
        let typed = console.ask_command(&prompt, engine, printer.has_colour())?;
        // Others may have saved, and a plug-in may have been edited, while the line was typed.
        _ = engine.commit();
        let line = match typed {
            Typed::Line(line) => line,
            Typed::Cancelled => String::new(),
            Typed::End => return Ok(None),
        };
        if !line.trim().is_empty()
            && console.remember(&line)
            && let Some(Err(error)) = self.history.as_ref().map(|path| history::append(path, &line))
            && let Some(path) = self.history.take()
        {
            engine.surroundings().warn(msg!(
                "history-unsaved",
                path = shown(&path),
                cause = cause(&error)
            ));
        }
        Ok(Some(line))
    }
}

fn history_file(shell: &Shell) -> Option<PathBuf> {
    shell.engine.data_path(history::FILE).ok().filter(|_| shell.engine.persists())
}

pub fn list_history(shell: &mut Shell, line: &str, count: Option<usize>) -> Exit {
    let written = || history_file(shell).map(|path| history::read(&path));
    let lines = shell.console.remembered().or_else(written).unwrap_or_default();
    let skipped = lines.len().saturating_sub(count.unwrap_or(LISTED_LINES));
    shell.printer.reply(line, json!({ "lines": lines[skipped..] }), |view| {
        let rows = (1usize..).zip(&lines).skip(skipped);
        view.table(rows.map(|(number, line)| [Cell::right(number), line.into()]));
    });
    Exit::Done
}

pub fn clear(shell: &mut Shell, line: &str) -> Exit {
    if shell.printer.is_for_a_person() {
        shell.printer.write("\x1b[H\x1b[2J");
    }
    shell.printer.reply(line, json!({}), |_| ());
    Exit::Done
}

fn welcome(Shell { engine, printer, .. }: &mut Shell) {
    let (progress, modules, lang) = (engine.progress(), engine.modules(), engine.lang());
    let game = modules.iter().find(|module| module.player().is_some());
    let calculator = modules.iter().copied().find(|module| module.classic().is_some());
    let example = |module: &dyn Module| {
        let (root, catalog) = (module.grammar().root(), module.catalog(lang));
        Some((
            root.leaves().first()?.examples(catalog).into_iter().next()?,
            catalog.text(&root.summary()),
        ))
    };
    let text = |key| printer.translate(&msg!(key));
    let suggestions = [
        game.map(|game| (format!("play {}", game.name()), text("try-play"))),
        Some(("menu".to_owned(), text("try-menu"))),
        calculator.and_then(example),
        Some(("help".to_owned(), text("try-help"))),
    ];
    printer.page(|view| {
        view.line(Tone::Title, msg!("welcome", version = env!("CARGO_PKG_VERSION")));
        if let Some(progress) = progress.as_ref().ok().filter(|lines| !lines.is_empty()) {
            view.end_line().say(msg!("welcome-back")).glossary(progress.iter().cloned());
        }
        view.end_line().say(msg!("welcome-try")).glossary(suggestions.into_iter().flatten());
        let saving = if engine.persists() { "welcome-saved" } else { "welcome-unsaved" };
        view.end_line().line(Tone::Dim, msg!("welcome-keys")).line(Tone::Dim, msg!(saving));
    });
    if let Err(failure) = progress {
        printer.failure("", &failure, None);
    }
}
