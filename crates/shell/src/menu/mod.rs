//! Numbered menus for every module, as a state machine: a prompt out, a typed line in. A pick and
//! its answers become an ordinary command.

mod lists;

use perim_api::host::{Instance, Medium, Module, borrowed, split, split_owned};
use perim_api::menu::{Action, Ask, Entry, Menu};
use perim_api::{Tone, fold, join, msg, refuse};
use perim_engine::{Exit, Result, in_english};

use crate::questionnaire::Questionnaire;
use crate::shell::{Executed, Shell};
use crate::text::check_encoding;
use lists::{Pick, not_listed};

const PROMPT: &str = "> ";
/// The host's commands that make sense without leaving a menu.
const HOST_WORDS: [&str; 8] =
    ["undo", "redo", "log", "save", "restore", "saves", "lang", "challenge"];

pub enum Typed {
    Line(String),
    /// Ctrl-C.
    Cancelled,
    End,
}

pub struct Dialogue {
    page: Page,
    purpose: Purpose,
    exit: Exit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    AllMenus,
    OneMenu,
    /// The questions of one command that was typed without its values.
    Interview,
}

/// What is waiting for an answer.
enum Page {
    Modules(Vec<&'static dyn Module>),
    Menu(&'static dyn Module, Menu),
    Submenu(&'static dyn Module, String, Vec<Entry>),
    Form(Questionnaire),
    Over,
}

impl Dialogue {
    pub(crate) fn menus(shell: &mut Shell, module: Option<&str>) -> Result<Self> {
        if shell.printer.json {
            return Err(refuse!("not-with-json", command = "menu").not_understood().into());
        }
        let named = module.map(|name| shell.engine.module(Some(name))).transpose()?;
        let (purpose, page) = match named.or(shell.engine.current()) {
            Some(module) => (Purpose::OneMenu, enter(shell, module)?),
            None => (Purpose::AllMenus, list_modules(shell)),
        };
        Ok(Self { page, purpose, exit: Exit::Done })
    }

    pub(crate) fn interview(
        shell: &mut Shell,
        module: &'static dyn Module,
        words: &[&str],
        asks: Vec<Ask>,
    ) -> Self {
        let mut new = Self { page: Page::Over, purpose: Purpose::Interview, exit: Exit::Done };
        let form = Questionnaire::new(module, shell.printer.lang(), words, asks);
        // Only a return to a menu can fail.
        new.page = new.ask_next(shell, form).unwrap_or(Page::Over);
        new
    }

    /// Saves and prints, and gives what to show before the next line. `None` once it has ended.
    pub fn prompt(&mut self, shell: &mut Shell) -> Option<String> {
        let prompt = match &self.page {
            Page::Over => return None,
            Page::Form(form) => lists::prompt_of(&shell.printer, form),
            Page::Modules(_) | Page::Menu(..) | Page::Submenu(..) => PROMPT.to_owned(),
        };
        self.exit = self.exit.max(shell.commit_and_print());
        (self.exit == Exit::Done && !shell.printer.is_closed()).then_some(prompt)
    }

    /// An error ends the dialogue.
    pub fn answer(&mut self, shell: &mut Shell, typed: Typed) -> Result<()> {
        let page = std::mem::replace(&mut self.page, Page::Over);
        self.page = match typed {
            Typed::Line(line) => {
                check_encoding(&line)?;
                self.turn(shell, page, Some(line.trim()))?
            }
            Typed::Cancelled => self.turn(shell, page, None)?,
            Typed::End => {
                if let Page::Menu(module, menu) = page {
                    close(shell, module, &menu);
                }
                Page::Over
            }
        };
        Ok(())
    }

    pub fn exit(&self) -> Exit {
        self.exit
    }

    fn turn(&mut self, shell: &mut Shell, page: Page, typed: Option<&str>) -> Result<Page> {
        match page {
            Page::Form(form) => self.fill_in(shell, form, typed),
            page if typed == Some("") => Ok(page),
            Page::Over => Ok(Page::Over),
            Page::Modules(modules) => match Pick::of(typed, modules.len()) {
                Pick::Index(index) => enter(shell, modules[index]),
                Pick::Back => Ok(Page::Over),
                Pick::Other(name) => match shell.engine.module(Some(name)) {
                    Ok(module) => enter(shell, module),
                    Err(_) => {
                        not_listed(&mut shell.printer, name, modules.len());
                        Ok(list_modules(shell))
                    }
                },
            },
            Page::Menu(module, menu) => match Pick::of(typed, menu.entries.len()) {
                Pick::Index(index) => self.follow(shell, module, &menu.entries[index]),
                Pick::Back if typed == Some("0") && menu.is_loop() => {
                    self.run_typed(shell, module, &menu, "0")
                }
                Pick::Back => {
                    close(shell, module, &menu);
                    Ok(self.leave(shell))
                }
                Pick::Other(text) => self.run_typed(shell, module, &menu, text),
            },
            Page::Submenu(module, heading, entries) => match Pick::of(typed, entries.len()) {
                Pick::Index(index) => self.follow(shell, module, &entries[index]),
                Pick::Back => show_menu(shell, module),
                Pick::Other(text) => {
                    not_listed(&mut shell.printer, text, entries.len());
                    Ok(show_submenu(shell, module, heading, entries))
                }
            },
        }
    }

    fn leave(&self, shell: &mut Shell) -> Page {
        if self.purpose == Purpose::AllMenus { list_modules(shell) } else { Page::Over }
    }

    fn follow(
        &mut self,
        shell: &mut Shell,
        module: &'static dyn Module,
        entry: &Entry,
    ) -> Result<Page> {
        let lang = shell.printer.lang();
        match &entry.action {
            Action::Run { command, asks } => {
                let words = split(command);
                self.ask_next(
                    shell,
                    Questionnaire::new(module, lang, &borrowed(&words), asks.clone()),
                )
            }
            Action::Submenu(entries) => {
                let heading = module.catalog(lang).text(&entry.label);
                Ok(show_submenu(shell, module, heading, entries.clone()))
            }
        }
    }

    fn fill_in(
        &mut self,
        shell: &mut Shell,
        mut form: Questionnaire,
        typed: Option<&str>,
    ) -> Result<Page> {
        match typed.filter(|typed| !form.is_cancelled_by(typed)).map(|typed| form.answer(typed)) {
            Some(Ok(())) => self.ask_next(shell, form),
            Some(Err(error)) => {
                shell.printer.error("", &error, None);
                Ok(Page::Form(form))
            }
            None if self.purpose == Purpose::Interview => Ok(Page::Over),
            None => show_menu(shell, form.module()),
        }
    }

    /// Runs the command, once there is nothing more to ask.
    fn ask_next(&mut self, shell: &mut Shell, form: Questionnaire) -> Result<Page> {
        if form.prompt().is_some() {
            lists::show_options(&mut shell.printer, &form);
            return Ok(Page::Form(form));
        }
        let (module, words) = (form.module(), form.into_words());
        if self.purpose != Purpose::Interview {
            return self.perform(shell, module, &borrowed(&words));
        }
        let whole = [&["perim", module.name()], &borrowed(&words)[..]].concat();
        if let Executed::Done(exit) = shell.execute(&whole, None) {
            self.exit = exit;
        }
        Ok(Page::Over)
    }

    /// Commands work in a menu too, for those who have learnt a few.
    fn run_typed(
        &mut self,
        shell: &mut Shell,
        module: &'static dyn Module,
        menu: &Menu,
        text: &str,
    ) -> Result<Page> {
        let words = split_owned(text);
        let words = borrowed(&words);
        let first = fold(words.first().unwrap_or(&""));
        let host_word = in_english(&first).unwrap_or(&first);
        if let Some(entry) = menu.entries.iter().find(|entry| fold(text).chars().eq(entry.key)) {
            return self.follow(shell, module, entry);
        } else if first == module.name() {
            return self.perform(shell, module, &words[1..]);
        } else if module.grammar().root().child(&first).is_some() {
            return self.perform(shell, module, &words);
        } else if HOST_WORDS.contains(&host_word) {
            shell.execute(&[&["perim", host_word], &words[1..]].concat(), None);
            self.exit = shell.commit_and_print();
            if self.exit != Exit::Done {
                return Ok(Page::Over);
            }
        } else if ["help", "?"].contains(&host_word) {
            shell.execute(&["perim", "help", module.name()], None);
        } else if let Some((command, _)) = &menu.typing
            && (menu.is_loop() || first.parse::<i64>().is_err())
        {
            return self.perform(shell, module, &[borrowed(&split(command)), words].concat());
        } else {
            not_listed(&mut shell.printer, text, menu.entries.len());
        }
        show_menu(shell, module)
    }

    /// Shows the command and runs it.
    fn perform(
        &self,
        shell: &mut Shell,
        module: &'static dyn Module,
        words: &[&str],
    ) -> Result<Page> {
        let command = format!("{} {}", module.name(), join(words));
        shell.printer.page(|view| _ = view.line(Tone::Dim, msg!("menu-ran", command)));
        match shell.commit_move(module, words, Medium::Menu) {
            Ok(reply) => {
                shell.printer.show("", &reply);
                if reply.leaves {
                    return Ok(self.leave(shell));
                }
            }
            // A refusal is shown and the menu goes on. Trouble with a file ends it.
            Err(error) if error.exit == Exit::File => return Err(error),
            Err(error) => shell.printer.error("", &error, None),
        }
        show_menu(shell, module)
    }
}

fn list_modules(shell: &mut Shell) -> Page {
    let glossary = shell.engine.module_glossary();
    let labels = glossary.iter().map(|(name, summary)| format!("{name:<10} {summary}")).collect();
    let heading = shell.printer.translate(&msg!("menu-modules"));
    lists::show_menu(&mut shell.printer, &heading, labels);
    Page::Modules(shell.engine.modules())
}

fn enter(shell: &mut Shell, module: &'static dyn Module) -> Result<Page> {
    let menu = shell.engine.instance(module)?.menu(module.catalog(shell.printer.lang()));
    show_query(shell, module, menu.opening.as_deref());
    show_menu(shell, module)
}

fn close(shell: &mut Shell, module: &'static dyn Module, menu: &Menu) {
    show_query(shell, module, menu.closing.as_deref());
    if let Some(farewell) = &menu.farewell {
        let text = module.catalog(shell.printer.lang()).text(farewell);
        shell.printer.page(|view| _ = view.say(text));
    }
}

fn show_menu(shell: &mut Shell, module: &'static dyn Module) -> Result<Page> {
    let catalog = module.catalog(shell.printer.lang());
    let is_challenged = shell.engine.is_challenged(module.name())?;
    let instance = shell.engine.instance(module)?;
    let mut menu = instance.menu(catalog);
    if is_challenged {
        keep_fair(&mut menu.entries, instance);
    }
    if !menu.is_loop() {
        let note = instance.progress().unwrap_or_else(|| module.grammar().root().summary());
        let heading = format!("{} · {}", module.name(), catalog.text(&note));
        lists::show_entries(&mut shell.printer, module, &heading, &menu.entries);
    }
    if let Some((_, note)) = &menu.typing {
        shell.printer.page(|view| _ = view.line(Tone::Dim, catalog.text(note)));
    }
    Ok(Page::Menu(module, menu))
}

fn keep_fair(entries: &mut Vec<Entry>, game: &dyn Instance) {
    entries.retain_mut(|entry| match &mut entry.action {
        Action::Run { command, .. } => game.is_fair(&borrowed(&split(command))),
        Action::Submenu(entries) => {
            keep_fair(entries, game);
            !entries.is_empty()
        }
    });
}

fn show_submenu(
    shell: &mut Shell,
    module: &'static dyn Module,
    heading: String,
    entries: Vec<Entry>,
) -> Page {
    lists::show_entries(&mut shell.printer, module, &heading, &entries);
    Page::Submenu(module, heading, entries)
}

/// Shows where things stand, if there is anything to show.
fn show_query(shell: &mut Shell, module: &'static dyn Module, line: Option<&str>) {
    if let Some(line) = line
        && let Ok(reply) = shell.commit_move(module, &borrowed(&split(line)), Medium::Menu)
    {
        shell.printer.show("", &reply);
    }
}
