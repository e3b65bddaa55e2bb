//! Numbered menus for every module. A pick and its answers become an ordinary command.

mod dialogue;
mod questions;

use perim_api::host::{Medium, Module, borrowed, split};
use perim_api::menu::{Action, Ask, Entry, Menu};
use perim_api::{Tone, fold, join, msg, refuse};

use crate::console::Console;
use crate::failure::{Exit, Result};
use crate::shell::{Flow, Shell};
use dialogue::{Dialogue, Picked};

/// The host's commands that make sense without leaving a menu.
const HOST_WORDS: [&str; 6] = ["undo", "redo", "save", "restore", "saves", "lang"];

pub fn run(shell: &mut Shell, console: &mut Console, module: Option<&str>) -> Result<Flow> {
    if shell.printer.json {
        return Err(refuse!("not-with-json", command = "menu").not_understood().into());
    }
    let chosen = module.map(|name| shell.module(Some(name))).transpose()?.or(shell.current);
    let mut dialogue = Dialogue { shell, console, over: None };
    match chosen {
        Some(module) => dialogue.module_menu(module)?,
        None => dialogue.main_menu()?,
    }
    Ok(dialogue.over.filter(|&exit| exit != Exit::Done).map_or(Flow::Go, Flow::Failed))
}

/// Completes `command` with the answers to `asks`, unless the person gives up.
pub fn interview(
    shell: &mut Shell,
    console: &mut Console,
    module: &dyn Module,
    command: String,
    asks: &[Ask],
) -> Result<Option<String>> {
    Dialogue { shell, console, over: None }.complete(module, command, asks)
}

impl Dialogue<'_, '_, '_> {
    fn main_menu(&mut self) -> Result<()> {
        let modules: Vec<_> = self.shell.registry.modules().collect();
        while self.over.is_none() {
            let labels = self.shell.module_glossary().into_iter();
            let labels = labels.map(|(name, summary)| format!("{name:<10} {summary}")).collect();
            self.list(&self.shell.printer.translate(&msg!("menu-modules")), labels, true);
            match self.pick(modules.len())? {
                Picked::Index(index) => self.module_menu(modules[index])?,
                Picked::Back => break,
                Picked::Other(text) => match self.shell.registry.find(&text) {
                    Some(module) => self.module_menu(module)?,
                    None => self.not_listed(&text, modules.len()),
                },
            }
        }
        Ok(())
    }

    fn module_menu(&mut self, module: &dyn Module) -> Result<()> {
        let mut is_entering = true;
        while self.over.is_none() {
            let catalog = module.catalog(self.shell.printer.lang);
            let instance = self.shell.session.instance(module)?;
            let (menu, progress) = (instance.menu(catalog), instance.progress());
            if let Some(opening) = menu.opening.as_ref().filter(|_| is_entering) {
                self.shell.run(module, &borrowed(&split(opening)), Medium::Menu).ok();
            }
            is_entering = false;
            let note = progress.unwrap_or_else(|| module.grammar().root().summary());
            let heading = format!("{} · {}", module.name(), catalog.text(&note));
            self.list(&heading, self.labels(module, &menu.entries), true);
            if let Some((_, note)) = &menu.typing {
                self.shell.printer.page(|view| _ = view.line(Tone::Dim, catalog.text(note)));
            }
            let line = match self.pick(menu.entries.len())? {
                Picked::Index(index) => self.follow(module, &menu.entries[index])?,
                Picked::Back => break,
                Picked::Other(text) => self.typed_command(module, &menu, text)?,
            };
            if line.map(|line| self.perform(module, &line)).transpose()? == Some(true) {
                break;
            }
        }
        Ok(())
    }

    /// The command that an entry leads to, unless the person backs out.
    fn follow(&mut self, module: &dyn Module, entry: &Entry) -> Result<Option<String>> {
        match &entry.action {
            Action::Run { command, asks } => self.complete(module, command.clone(), asks),
            Action::Submenu(entries) => loop {
                let heading = self.text(module, &entry.label);
                self.list(&heading, self.labels(module, entries), true);
                match self.pick(entries.len())? {
                    Picked::Index(index) => return self.follow(module, &entries[index]),
                    Picked::Back => return Ok(None),
                    Picked::Other(text) => self.not_listed(&text, entries.len()),
                }
            },
            _ => Ok(None),
        }
    }

    /// Commands work in a menu too, for those who have learnt a few.
    fn typed_command(
        &mut self,
        module: &dyn Module,
        menu: &Menu,
        text: String,
    ) -> Result<Option<String>> {
        let words = split(&text);
        let words = borrowed(&words);
        let first = fold(words.first().unwrap_or(&""));
        if let Some(entry) = menu.entries.iter().find(|entry| fold(&text).chars().eq(entry.key)) {
            return self.follow(module, entry);
        } else if first == module.name() {
            return Ok(Some(join(&words[1..])));
        } else if module.grammar().root().child(&first).is_some() {
            return Ok(Some(text));
        } else if HOST_WORDS.contains(&first.as_str()) {
            let result = self.shell.execute(&words, self.console);
            self.tolerate(result)?;
        } else if first == "help" || first == "?" {
            self.shell.execute(&["help", module.name()], self.console)?;
        } else if let Some((command, _)) = menu.typing.as_ref().filter(|_| !is_number(&first)) {
            return Ok(Some(format!("{command} {text}")));
        } else {
            self.not_listed(&text, menu.entries.len());
        }
        Ok(None)
    }

    /// Shows the command and runs it. Returns whether it leaves the module.
    fn perform(&mut self, module: &dyn Module, line: &str) -> Result<bool> {
        let words = split(line);
        let command = format!("{} {}", module.name(), join(&words));
        self.shell.printer.page(|view| _ = view.line(Tone::Dim, msg!("menu-ran", command)));
        let result = self.shell.run(module, &borrowed(&words), Medium::Menu);
        Ok(self.tolerate(result)?.is_some_and(|effect| effect.leaves))
    }

    /// A refusal is shown and the menu goes on. Trouble with a file ends it.
    fn tolerate<T>(&mut self, result: Result<T>) -> Result<Option<T>> {
        match result {
            Err(failure) if failure.exit != Exit::File => {
                self.shell.printer.failure("", &failure, None);
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    fn labels(&self, module: &dyn Module, entries: &[Entry]) -> Vec<String> {
        let label = |entry: &Entry| match (self.text(module, &entry.label), entry.key) {
            (label, Some(key)) => format!("{label} ({key})"),
            (label, None) => label,
        };
        entries.iter().map(label).collect()
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<i64>().is_ok()
}
