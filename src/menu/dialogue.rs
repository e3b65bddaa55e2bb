//! Showing a numbered list or a question, and reading what is typed under it.

use perim_api::host::Module;
use perim_api::menu::{Ask, Blank};
use perim_api::{Arg, Cell, Tone, View, fold, msg, refuse};
use perim_engine::{Exit, Failure, Questionnaire, Result};
use unicode_width::UnicodeWidthStr;

use crate::shell::Shell;
use crate::terminal::{Typed, check_encoding};

const PROMPT: &str = "> ";

pub struct Dialogue<'s> {
    pub shell: &'s mut Shell,
    /// Set once the input has ended or a save has failed.
    pub over: Option<Exit>,
}

pub enum Picked {
    Index(usize),
    Back,
    Other(String),
}

impl Dialogue<'_> {
    pub fn pick(&mut self, count: usize) -> Result<Picked> {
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
    pub fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        self.settle();
        if self.over.is_some() {
            return Ok(None);
        }
        match self.shell.console.ask(prompt)? {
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

    pub fn settle(&mut self) {
        let exit = self.shell.settle();
        if exit != Exit::Done || self.shell.printer.is_closed() {
            self.over.get_or_insert(exit);
        }
    }

    pub fn not_listed(&mut self, typed: &str, count: usize) {
        let refusal = refuse!("not-listed", typed = Arg::excerpt(typed), count);
        self.shell.printer.failure("", &Failure::from(refusal), None);
    }

    /// Completes a command with the answers to `asks`, unless the person gives up.
    pub fn complete(
        &mut self,
        module: &'static dyn Module,
        words: &[&str],
        asks: Vec<Ask>,
    ) -> Result<Option<Vec<String>>> {
        let mut form = Questionnaire::new(module, self.shell.printer.lang(), words, asks);
        while let Some(mut prompt) = form.prompt() {
            let labels = form.labels();
            if !labels.is_empty() {
                self.list(&prompt, labels, false);
                prompt = self.shell.printer.translate(&msg!(if form.takes_many() {
                    "menu-numbers"
                } else {
                    "menu-number"
                }));
            }
            let prompt = match form.blank() {
                Blank::Means(default) => format!("{prompt} [{default}]: "),
                Blank::Skips => {
                    format!("{} ", self.shell.printer.translate(&msg!("menu-skip", prompt)))
                }
                _ => format!("{prompt}: "),
            };
            loop {
                let Some(typed) = self.read(&prompt)?.filter(|it| !form.is_cancelled_by(it)) else {
                    return Ok(None);
                };
                match form.answer(&typed) {
                    Ok(()) => break,
                    Err(failure) => self.shell.printer.failure("", &failure, None),
                }
            }
        }
        Ok(Some(form.into_words()))
    }

    pub fn list(&mut self, heading: &str, labels: Vec<String>, can_go_back: bool) {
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
