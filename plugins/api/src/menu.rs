//! Numbered menus, as data. The host asks the questions and runs the resulting command line.

use std::rc::Rc;

use crate::{Message, Name, Refusal};

#[derive(Clone, Default)]
pub struct Menu {
    pub entries: Vec<Entry>,
    pub opening: Option<String>,
    pub closing: Option<String>,
    pub typing: Option<(String, Message)>,
    pub farewell: Option<Message>,
}

impl Menu {
    /// The host numbers the entries from 1, and adds 0 to go back.
    pub fn new(entries: impl IntoIterator<Item = Entry>) -> Self {
        Self { entries: entries.into_iter().collect(), ..Self::default() }
    }

    /// A query to run on entering the menu, so that the player sees where things stand.
    #[must_use]
    pub fn opening(self, command: impl Into<String>) -> Self {
        Self { opening: Some(command.into()), ..self }
    }

    /// A query to run when the player backs out.
    #[must_use]
    pub fn closing(self, command: impl Into<String>) -> Self {
        Self { closing: Some(command.into()), ..self }
    }

    /// What to say when the player backs out.
    #[must_use]
    pub fn farewell(self, message: Message) -> Self {
        Self { farewell: Some(message), ..self }
    }

    /// Takes anything typed that is not an entry's number as the arguments of `command`,
    /// so that `wwd` can mean `move wwd`. `note` tells the player so. In a
    /// [loop](Self::is_loop), that is any number too.
    #[must_use]
    pub fn typing(self, command: impl Into<String>, note: Message) -> Self {
        Self { typing: Some((command.into(), note)), ..self }
    }

    /// It has nothing to pick, and only takes one value after another.
    pub fn is_loop(&self) -> bool {
        self.entries.is_empty() && self.typing.is_some()
    }
}

#[derive(Clone)]
pub struct Entry {
    pub label: Message,
    pub action: Action,
    pub key: Option<char>,
}

#[derive(Clone)]
pub enum Action {
    Run { command: String, asks: Vec<Ask> },
    Submenu(Vec<Entry>),
}

impl Entry {
    pub fn new(label: Message, command: impl Into<String>) -> Self {
        Self::asking(label, command, [])
    }

    /// Runs a command without arguments, under its summary from help.
    pub fn command(command: &str) -> Self {
        Self::new(Message::new(format!("help-{}", command.replace(' ', "-"))), command)
    }

    /// Runs `command` with the answers appended, in order.
    pub fn asking(
        label: Message,
        command: impl Into<String>,
        asks: impl IntoIterator<Item = Ask>,
    ) -> Self {
        let action = Action::Run { command: command.into(), asks: asks.into_iter().collect() };
        Self { label, action, key: None }
    }

    /// A further list, also for a question whose options depend on an earlier answer.
    pub fn submenu(label: Message, entries: impl IntoIterator<Item = Entry>) -> Self {
        Self { label, action: Action::Submenu(entries.into_iter().collect()), key: None }
    }

    /// A lower-case letter that picks the entry too, in a module's top menu. It follows the label.
    #[must_use]
    pub fn key(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }
}

/// One question. A blank answer cancels the entry, unless it is optional or has a default.
#[derive(Clone)]
pub struct Ask {
    /// Shown with a colon after it.
    pub prompt: Message,
    pub form: Form,
    pub lead: Lead,
    pub blank: Blank,
    pub check: Option<Check>,
    pub adapt: Option<Adapt>,
}

/// Takes an answer and the form's earlier ones, unquoted. A skipped one is empty.
pub type Check = Rc<dyn Fn(&str, &[String]) -> Result<(), Refusal>>;

/// Takes a question and the form's earlier answers, unquoted. A skipped one is empty.
pub type Adapt = fn(Ask, &[String]) -> Option<Ask>;

#[derive(Clone, Debug)]
pub enum Form {
    Text,
    Words,
    Pick(Vec<(Message, String)>),
    PickMany { options: Vec<(Message, String)>, separator: char },
}

/// What comes between the command so far and the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lead {
    Space,
    Flag(String),
    Glue(char),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blank {
    Cancels,
    Skips,
    Means(String),
}

impl Ask {
    fn new(prompt: Message, form: Form) -> Self {
        Self { prompt, form, lead: Lead::Space, blank: Blank::Cancels, check: None, adapt: None }
    }

    /// The whole answer is one word, spaces and all.
    pub fn text(prompt: Message) -> Self {
        Self::new(prompt, Form::Text)
    }

    /// The answer must be a [`Name`].
    pub fn name(prompt: Message) -> Self {
        Self::text(prompt).checked(|answer, _| answer.parse::<Name>().map(drop))
    }

    /// The answer is split into words, as a command line is.
    pub fn words(prompt: Message) -> Self {
        Self::new(prompt, Form::Words)
    }

    /// One of a numbered list. An option is its label and the part of a command line it stands for.
    pub fn pick(prompt: Message, options: impl IntoIterator<Item = (Message, String)>) -> Self {
        Self::new(prompt, Form::Pick(options.into_iter().collect()))
    }

    /// Any number of a numbered list, joined by `separator`.
    pub fn pick_many(
        prompt: Message,
        options: impl IntoIterator<Item = (Message, String)>,
        separator: char,
    ) -> Self {
        Self::new(prompt, Form::PickMany { options: options.into_iter().collect(), separator })
    }

    /// The answer is the value of a flag such as `--at`.
    #[must_use]
    pub fn flag(self, flag: &str) -> Self {
        Self { lead: Lead::Flag(flag.to_owned()), ..self }
    }

    /// The answer continues the previous word after `glue`, as in a comma-separated list.
    #[must_use]
    pub fn glued(self, glue: char) -> Self {
        Self { lead: Lead::Glue(glue), ..self }
    }

    /// An answer that `check` refuses is asked for again, and the others are kept.
    #[must_use]
    pub fn checked(self, check: impl Fn(&str, &[String]) -> Result<(), Refusal> + 'static) -> Self {
        Self { check: Some(Rc::new(check)), ..self }
    }

    /// Fits the question to the earlier answers just before it is put, or skips it with `None`.
    #[must_use]
    pub fn adapted(self, adapt: Adapt) -> Self {
        Self { adapt: Some(adapt), ..self }
    }

    /// A blank answer adds nothing.
    #[must_use]
    pub fn optional(self) -> Self {
        Self { blank: Blank::Skips, ..self }
    }

    /// A blank answer is taken as this one.
    #[must_use]
    pub fn or(self, default: impl ToString) -> Self {
        Self { blank: Blank::Means(default.to_string()), ..self }
    }
}
