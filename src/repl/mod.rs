//! The interactive prompt.

mod assistant;
mod completion;

use std::cell::RefCell;
use std::io;
use std::path::Path;

use perim_api::host::Module;
use perim_api::{Tone, msg};
use rustyline::error::ReadlineError;

use crate::console::{Console, Typed};
use crate::failure::{Exit, Result, cause, shown};
use crate::interrupt;
use crate::script::Script;
use crate::shell::{Progress, Shell};
pub use assistant::Assistant;

/// The shell is in a cell because rustyline's helper reads it while a line is being typed.
pub fn run<'r>(shell: &RefCell<Shell<'r>>) -> Result<Exit> {
    let mut console = Console::default();
    console.editor()?.set_helper(Some(Assistant::new(shell)));
    let mut history = {
        let mut shell = shell.borrow_mut();
        shell.attended = true;
        welcome(&mut shell);
        shell.session.folder.repl_history().filter(|_| shell.session.persists)
    };
    if let Some(path) = &history {
        // A first run has no history, and any other fault will show when it is written.
        _ = console.editor()?.load_history(path);
    }
    let mut exit = shell.borrow_mut().settle();
    loop {
        let prompt = match shell.borrow().current {
            Some(module) => format!("perim {}> ", module.name()),
            None => "perim> ".to_owned(),
        };
        let text = match console.ask(&prompt)? {
            Typed::Line(text) if !text.trim().is_empty() => text,
            Typed::Line(_) | Typed::Cancelled => continue,
            Typed::End => return Ok(exit),
        };
        let mut shell = shell.borrow_mut();
        if let Err(error) = remember(&mut console, &text, history.as_deref())
            && let Some(path) = history.take()
        {
            shell.printer.warning(msg!(
                "history-unsaved",
                path = shown(&path),
                cause = cause(&error)
            ));
        }
        let mut script = Script::new(&mut shell, false);
        script.run_texts(&[text], &mut console);
        let has_quit = script.has_quit();
        exit = exit.max(shell.settle());
        interrupt::forget_ctrl_c();
        if has_quit || shell.printer.is_closed() {
            return Ok(exit);
        }
    }
}

/// Appends at once, so that history survives a kill and is shared between open prompts.
fn remember(console: &mut Console, text: &str, file: Option<&Path>) -> io::Result<()> {
    let Ok(editor) = console.editor() else { return Ok(()) };
    text.lines().for_each(|line| _ = editor.add_history_entry(line));
    let Some(file) = file else { return Ok(()) };
    file.parent().map(std::fs::create_dir_all).transpose()?;
    editor.append_history(file).map_err(|error| match error {
        ReadlineError::Io(error) => error,
        other => io::Error::other(other),
    })
}

fn welcome(shell: &mut Shell) {
    let (registry, lang) = (shell.registry, shell.printer.lang);
    let progress = shell.session.saved().map(|saved| Progress::of(saved, registry).lines(lang));
    let game = registry.modules().find(|module| module.player().is_some());
    let calculator = registry.modules().find(|module| module.classic().is_some());
    let example = |module: &dyn Module| {
        let (root, catalog) = (module.grammar().root(), module.catalog(lang));
        Some((
            root.leaves().first()?.examples(catalog).into_iter().next()?,
            catalog.text(&root.summary()),
        ))
    };
    let text = |key| shell.printer.translate(&msg!(key));
    let suggestions = [
        game.map(|game| (format!("play {}", game.name()), text("try-play"))),
        Some(("menu".to_owned(), text("try-menu"))),
        calculator.and_then(example),
        Some(("help".to_owned(), text("try-help"))),
    ];
    let persists = shell.session.persists;
    shell.printer.page(|view| {
        view.line(Tone::Title, msg!("welcome", version = env!("CARGO_PKG_VERSION")));
        if let Some(progress) = progress.as_ref().ok().filter(|lines| !lines.is_empty()) {
            view.end_line().say(msg!("welcome-back"));
            view.glossary(progress.iter().cloned());
        }
        view.end_line().say(msg!("welcome-try")).glossary(suggestions.into_iter().flatten());
        let saving = if persists { "welcome-saved" } else { "welcome-unsaved" };
        view.end_line().line(Tone::Dim, msg!("welcome-keys")).line(Tone::Dim, msg!(saving));
    });
    if let Err(failure) = progress {
        shell.printer.failure("", &failure, None);
    }
}
