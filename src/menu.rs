//! Numbered menus for every module. A pick and its answers become an ordinary command.

use perim_api::host::{Medium, Module, borrowed, split};
use perim_api::menu::{Action, Ask, Blank, Entry, Form, Lead, Menu};
use perim_api::{Arg, Cell, Message, Tone, View, fold, join, msg, quote, refuse};
use unicode_width::UnicodeWidthStr;

use crate::console::{Console, Typed, check_encoding};
use crate::failure::{Exit, Failure, Result};
use crate::shell::{Flow, Shell};

const PROMPT: &str = "> ";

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

struct Dialogue<'d, 'r, 'c> {
    shell: &'d mut Shell<'r>,
    console: &'d mut Console<'c>,
    /// Set once the input has ended or a save has failed.
    over: Option<Exit>,
}

enum Picked {
    Index(usize),
    Back,
    Other(String),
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
            let heading = format!("{}: {}", module.name(), catalog.text(&note));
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

    fn complete(
        &mut self,
        module: &dyn Module,
        mut line: String,
        asks: &[Ask],
    ) -> Result<Option<String>> {
        for ask in asks {
            let Some(answer) = self.answer(module, ask)? else { return Ok(None) };
            line = match ask.lead {
                _ if answer.is_empty() => line,
                Lead::Flag(flag) => format!("{line} {flag} {answer}"),
                Lead::Glue(glue) => {
                    let mut words: Vec<_> = split(&line).into_iter().map(String::from).collect();
                    let last = words.pop().unwrap_or_default();
                    words.push(format!("{last}{glue}{}", split(&answer).join(" ")));
                    join(words)
                }
                _ => format!("{line} {answer}"),
            };
        }
        Ok(Some(line))
    }

    /// The answer as part of a command line: empty if skipped, and `None` if given up.
    fn answer(&mut self, module: &dyn Module, ask: &Ask) -> Result<Option<String>> {
        let mut prompt = self.text(module, &ask.prompt);
        let (options, separator) = match &ask.form {
            Form::Pick(options) => (&options[..], None),
            Form::PickMany { options, separator } => (&options[..], Some(*separator)),
            _ => (&[][..], None),
        };
        let labels: Vec<_> = options.iter().map(|(label, _)| self.text(module, label)).collect();
        if !options.is_empty() {
            self.list(&prompt, labels.clone(), false);
            let key = if separator.is_some() { "menu-numbers" } else { "menu-number" };
            prompt = self.shell.printer.translate(&msg!(key));
        }
        let prompt = match &ask.blank {
            Blank::Means(default) => {
                let listed = options.iter().position(|(_, value)| value == default);
                format!("{prompt} [{}]: ", listed.map_or(default, |index| &labels[index]))
            }
            Blank::Skips => {
                format!("{} ", self.shell.printer.translate(&msg!("menu-skip", prompt)))
            }
            _ => format!("{prompt}: "),
        };
        while let Some(typed) = self.read(&prompt)? {
            let typed = match (&ask.blank, typed.as_str()) {
                (Blank::Means(default), "") if !options.is_empty() => {
                    return Ok(Some(default.clone()));
                }
                (Blank::Means(default), "") => default,
                (Blank::Skips, "") => return Ok(Some(String::new())),
                (_, "") => break,
                (_, "0") if !options.is_empty() => break,
                (_, typed) => typed,
            };
            let option = |word: &str| {
                let numbered = word.parse::<usize>().ok().and_then(|n| n.checked_sub(1));
                let named = || labels.iter().position(|label| fold(label) == fold(word));
                Some(options.get(numbered.or_else(named)?)?.1.clone())
            };
            let answer = match (&ask.form, separator) {
                (Form::Text, _) => Some(quote(typed).into_owned()),
                (Form::Words, _) => Some(join(split(typed))),
                (_, None) => option(typed),
                (_, Some(separator)) => (typed.split([' ', ',']).filter(|word| !word.is_empty()))
                    .map(option)
                    .collect::<Option<Vec<_>>>()
                    .map(|picked| picked.join(&separator.to_string())),
            };
            if answer.is_some() {
                return Ok(answer);
            }
            self.not_listed(typed, options.len());
        }
        Ok(None)
    }

    fn pick(&mut self, count: usize) -> Result<Picked> {
        loop {
            let Some(typed) = self.read(PROMPT)? else { return Ok(Picked::Back) };
            return Ok(match (fold(&typed).as_str(), typed.parse::<usize>()) {
                ("", _) => continue,
                ("0" | "q" | "quit" | "exit" | "back" | "sair" | "voltar", _) => Picked::Back,
                (_, Ok(number)) if (1..=count).contains(&number) => Picked::Index(number - 1),
                _ => Picked::Other(typed),
            });
        }
    }

    /// `None` on Ctrl-C, or when the dialogue is over.
    fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        let exit = self.shell.settle();
        if exit != Exit::Done || self.shell.printer.is_closed() {
            self.over.get_or_insert(exit);
        }
        if self.over.is_some() {
            return Ok(None);
        }
        match self.console.ask(prompt)? {
            Typed::Line(line) => {
                check_encoding(&line)?;
                Ok(Some(line.trim().to_owned()))
            }
            Typed::Cancelled => Ok(None),
            Typed::End => {
                self.over = Some(Exit::Done);
                Ok(None)
            }
        }
    }

    fn not_listed(&mut self, typed: &str, count: usize) {
        let refusal = refuse!("not-listed", typed = Arg::excerpt(typed), count);
        self.shell.printer.failure("", &Failure::from(refusal), None);
    }

    fn text(&self, module: &dyn Module, message: &Message) -> String {
        module.catalog(self.shell.printer.lang).text(message)
    }

    fn labels(&self, module: &dyn Module, entries: &[Entry]) -> Vec<String> {
        let label = |entry: &Entry| match (self.text(module, &entry.label), entry.key) {
            (label, Some(key)) => format!("{label} ({key})"),
            (label, None) => label,
        };
        entries.iter().map(label).collect()
    }

    fn list(&mut self, heading: &str, labels: Vec<String>, can_go_back: bool) {
        let back = can_go_back.then(|| (0, self.shell.printer.translate(&msg!("menu-back"))));
        let items: Vec<(usize, String)> = (1..).zip(labels).chain(back).collect();
        // Two columns keep the last reply on the screen, above a long menu.
        let is_narrow = items.iter().all(|(_, label)| label.width() <= View::WIDTH / 2 - 7);
        let rows = if is_narrow && items.len() > 5 { items.len().div_ceil(2) } else { items.len() };
        let cells = |(number, label): &(usize, String)| {
            [Cell::toned(Tone::Accent, format!("{number:>3}")), label.into()]
        };
        self.shell.printer.page(|view| {
            view.end_line().line(Tone::Title, heading);
            view.table((0..rows).map(|row| items.iter().skip(row).step_by(rows).flat_map(cells)));
        });
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<i64>().is_ok()
}
