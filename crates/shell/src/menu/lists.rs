//! Showing a numbered list or a question, and reading a pick.

use perim_api::host::Module;
use perim_api::menu::{Blank, Entry};
use perim_api::{Arg, Cell, Tone, View, fold, msg, refuse};
use unicode_width::UnicodeWidthStr;

use crate::printer::Printer;
use crate::questionnaire::Questionnaire;

pub enum Pick<'a> {
    Index(usize),
    Back,
    Other(&'a str),
}

impl<'a> Pick<'a> {
    /// From a list of `count`. No answer at all is a way back.
    pub fn of(typed: Option<&'a str>, count: usize) -> Self {
        let Some(typed) = typed else { return Self::Back };
        match (fold(typed).as_str(), typed.parse::<usize>()) {
            ("0" | "q" | "quit" | "exit" | "back" | "sair" | "voltar", _) => Self::Back,
            (_, Ok(number)) if (1..=count).contains(&number) => Self::Index(number - 1),
            _ => Self::Other(typed),
        }
    }
}

pub fn not_listed(printer: &mut Printer, typed: &str, count: usize) {
    printer.error("", &refuse!("not-listed", typed = Arg::excerpt(typed), count).into(), None);
}

pub fn show_entries(printer: &mut Printer, module: &dyn Module, heading: &str, entries: &[Entry]) {
    let catalog = module.catalog(printer.lang());
    let label = |entry: &Entry| match entry.key {
        Some(key) => format!("{} ({key})", catalog.text(&entry.label)),
        None => catalog.text(&entry.label),
    };
    show_menu(printer, heading, entries.iter().map(label).collect());
}

pub fn show_menu(printer: &mut Printer, heading: &str, labels: Vec<String>) {
    let back = (0, printer.translate(&msg!("menu-back")));
    show_items(printer, heading, (1..).zip(labels).chain([back]).collect());
}

/// The options of the next question, if it has any.
pub fn show_options(printer: &mut Printer, form: &Questionnaire) {
    let labels = form.labels();
    if let Some(heading) = form.prompt().filter(|_| !labels.is_empty()) {
        show_items(printer, &heading, (1..).zip(labels).collect());
    }
}

pub fn prompt_of(printer: &Printer, form: &Questionnaire) -> String {
    let prompt = if form.labels().is_empty() {
        form.prompt().unwrap_or_default()
    } else {
        printer.translate(&msg!(if form.takes_many() { "menu-numbers" } else { "menu-number" }))
    };
    match form.blank() {
        Blank::Means(default) => format!("{prompt} [{default}]: "),
        Blank::Skips => format!("{} ", printer.translate(&msg!("menu-skip", prompt))),
        _ => format!("{prompt}: "),
    }
}

fn show_items(printer: &mut Printer, heading: &str, items: Vec<(usize, String)>) {
    // Two columns keep the last reply on the screen, above a long menu.
    let is_narrow = items.iter().all(|(_, label)| label.width() <= View::WIDTH / 2 - 7);
    let rows = if is_narrow && items.len() > 5 { items.len().div_ceil(2) } else { items.len() };
    let cells = |(number, label): &(usize, String)| {
        [Cell::toned(Tone::Accent, format!("{number:>3}")), label.into()]
    };
    printer.page(|view| {
        view.end_line().line(Tone::Title, heading);
        view.table((0..rows).map(|row| items.iter().skip(row).step_by(rows).flat_map(cells)));
    });
}
