//! Numbered menus for every module. A pick and its answers become an ordinary command.

mod dialogue;

use perim_api::host::{Medium, Module, borrowed, split};
use perim_api::menu::{Action, Ask, Entry, Menu};
use perim_api::{Tone, fold, join, msg, refuse};
use perim_engine::{Exit, Result};

use crate::shell::Shell;
use dialogue::{Dialogue, Picked};

/// The host's commands that make sense without leaving a menu.
const HOST_WORDS: [&str; 8] =
    ["undo", "redo", "log", "save", "restore", "saves", "lang", "challenge"];

type Words = Vec<String>;

pub fn run(shell: &mut Shell, module: Option<&str>) -> Result<Exit> {
    if shell.printer.json {
        return Err(refuse!("not-with-json", command = "menu").not_understood().into());
    }
    let chosen =
        module.map(|name| shell.engine.module(Some(name))).transpose()?.or(shell.engine.current());
    let mut dialogue = Dialogue { shell, over: None };
    match chosen {
        Some(module) => dialogue.module_menu(module)?,
        None => dialogue.main_menu()?,
    }
    Ok(dialogue.over.unwrap_or(Exit::Done))
}

/// The whole command, with the module's name and the answers to `asks`, unless the person gives up.
pub fn interview(
    shell: &mut Shell,
    module: &'static dyn Module,
    words: &[&str],
    asks: Vec<Ask>,
) -> Result<Option<Words>> {
    let words = Dialogue { shell, over: None }.complete(module, words, asks)?;
    Ok(words.map(|words| [vec!["perim".to_owned(), module.name().to_owned()], words].concat()))
}

fn words_of(line: &str) -> Words {
    split(line).into_iter().map(String::from).collect()
}

impl Dialogue<'_> {
    fn main_menu(&mut self) -> Result<()> {
        while self.over.is_none() {
            let (modules, labels) =
                (self.shell.engine.modules(), self.shell.engine.module_glossary());
            let labels =
                labels.iter().map(|(name, summary)| format!("{name:<10} {summary}")).collect();
            self.list(&self.shell.printer.translate(&msg!("menu-modules")), labels, true);
            match self.pick(modules.len())? {
                Picked::Index(index) => self.module_menu(modules[index])?,
                Picked::Back => break,
                Picked::Other(text) => match self.shell.engine.module(Some(&text)) {
                    Ok(module) => self.module_menu(module)?,
                    Err(_) => self.not_listed(&text, modules.len()),
                },
            }
        }
        Ok(())
    }

    fn module_menu(&mut self, module: &'static dyn Module) -> Result<()> {
        let mut is_entering = true;
        while self.over.is_none() {
            let catalog = module.catalog(self.shell.printer.lang());
            let instance = self.shell.engine.instance(module)?;
            let (menu, progress) = (instance.menu(catalog), instance.progress());
            if std::mem::take(&mut is_entering) {
                self.query(module, menu.opening.as_deref());
            }
            let note = progress.unwrap_or_else(|| module.grammar().root().summary());
            let heading = format!("{} · {}", module.name(), catalog.text(&note));
            self.list(&heading, self.labels(module, &menu.entries), true);
            if let Some((_, note)) = &menu.typing {
                self.shell.printer.page(|view| _ = view.line(Tone::Dim, catalog.text(note)));
            }
            let words = match self.pick(menu.entries.len())? {
                Picked::Index(index) => self.follow(module, &menu.entries[index])?,
                Picked::Back => {
                    self.query(module, menu.closing.as_deref());
                    break;
                }
                Picked::Other(text) => self.typed_command(module, &menu, text)?,
            };
            if words.map(|words| self.perform(module, &borrowed(&words))).transpose()? == Some(true)
            {
                break;
            }
        }
        Ok(())
    }

    /// The command that an entry leads to, unless the person backs out.
    fn follow(&mut self, module: &'static dyn Module, entry: &Entry) -> Result<Option<Words>> {
        match &entry.action {
            Action::Run { command, asks } => {
                self.complete(module, &borrowed(&split(command)), asks.clone())
            }
            Action::Submenu(entries) => loop {
                let heading = module.catalog(self.shell.printer.lang()).text(&entry.label);
                self.list(&heading, self.labels(module, entries), true);
                match self.pick(entries.len())? {
                    Picked::Index(index) => return self.follow(module, &entries[index]),
                    Picked::Back => return Ok(None),
                    Picked::Other(text) => self.not_listed(&text, entries.len()),
                }
            },
        }
    }

    /// Commands work in a menu too, for those who have learnt a few.
    fn typed_command(
        &mut self,
        module: &'static dyn Module,
        menu: &Menu,
        text: String,
    ) -> Result<Option<Words>> {
        let words = words_of(&text);
        let first = fold(words.first().map_or("", |word| word));
        if let Some(entry) = menu.entries.iter().find(|entry| fold(&text).chars().eq(entry.key)) {
            return self.follow(module, entry);
        } else if first == module.name() {
            return Ok(Some(words[1..].into()));
        } else if module.grammar().root().child(&first).is_some() {
            return Ok(Some(words));
        } else if HOST_WORDS.contains(&first.as_str()) {
            self.shell.execute(&[&["perim"], &borrowed(&words)[..]].concat(), None);
            self.settle();
        } else if ["help", "ajuda", "?"].contains(&first.as_str()) {
            self.shell.execute(&["perim", "help", module.name()], None);
        } else if let Some((command, _)) =
            menu.typing.as_ref().filter(|_| first.parse::<i64>().is_err())
        {
            return Ok(Some([words_of(command), words].concat()));
        } else {
            self.not_listed(&text, menu.entries.len());
        }
        Ok(None)
    }

    /// Shows where things stand, if there is anything to show.
    fn query(&mut self, module: &'static dyn Module, line: Option<&str>) {
        let run =
            |line| self.shell.engine.run_and_commit(module, &borrowed(&split(line)), Medium::Menu);
        if let Some(Ok(reply)) = line.map(run) {
            self.shell.printer.show("", &reply);
        }
    }

    /// Shows the command and runs it. Returns whether it leaves the module.
    fn perform(&mut self, module: &'static dyn Module, words: &[&str]) -> Result<bool> {
        let command = format!("{} {}", module.name(), join(words));
        self.shell.printer.page(|view| _ = view.line(Tone::Dim, msg!("menu-ran", command)));
        match self.shell.engine.run_and_commit(module, words, Medium::Menu) {
            Ok(reply) => {
                self.shell.printer.show("", &reply);
                Ok(reply.leaves)
            }
            // A refusal is shown and the menu goes on. Trouble with a file ends it.
            Err(failure) if failure.exit == Exit::File => Err(failure),
            Err(failure) => {
                self.shell.printer.failure("", &failure, None);
                Ok(false)
            }
        }
    }

    fn labels(&self, module: &dyn Module, entries: &[Entry]) -> Vec<String> {
        let label = |entry: &Entry| match (
            module.catalog(self.shell.printer.lang()).text(&entry.label),
            entry.key,
        ) {
            (label, Some(key)) => format!("{label} ({key})"),
            (label, None) => label,
        };
        entries.iter().map(label).collect()
    }
}
