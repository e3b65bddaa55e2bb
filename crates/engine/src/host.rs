//! The reader's language, and what the engine needs from the system that it runs on.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use perim_api::host::{Catalog, Medium, Text};
use perim_api::{Arg, Lang, Locale, Message, Refusal, Tone, View, locale, msg, refuse};

use crate::error::CommandError;

/// The engine's own messages. A front end's list starts with these.
pub const LOCALES: [Locale; 2] = [locale!(), locale!("help")];

pub struct System {
    pub now: fn() -> Timestamp,
    pub time_zone: fn() -> TimeZone,
    /// The time since any fixed moment. It never goes back.
    pub uptime: fn() -> Duration,
    /// For a new campaign.
    pub random_seed: fn() -> u64,
    /// Asked during any long wait.
    pub is_interrupted: fn() -> bool,
    /// Shows something at once, ahead of any reply that is waiting to be saved.
    pub notify: Box<dyn Fn(&Text)>,
}

pub struct Host {
    pub system: System,
    pub lang: Cell<Lang>,
    locales: &'static [Locale],
    catalogs: [OnceCell<Catalog>; Lang::ALL.len()],
}

impl Host {
    pub fn new(system: System, lang: Lang, locales: &'static [Locale]) -> Self {
        Self { system, lang: lang.into(), locales, catalogs: Default::default() }
    }

    pub fn catalog(&self) -> &Catalog {
        let lang = self.lang.get();
        self.catalogs[lang as usize].get_or_init(|| Catalog::new(lang, self.locales))
    }

    pub fn translate(&self, message: &Message) -> String {
        self.catalog().text(message)
    }

    pub fn text(&self, medium: Medium, draw: impl FnOnce(&mut View)) -> Text {
        let mut view = View::new(self.catalog(), "", medium);
        draw(&mut view);
        view.finish()
    }

    pub fn warn(&self, message: Message) {
        self.notify(|view| {
            view.put(Tone::Warning, msg!("label-warning")).put(Tone::Plain, " ").say(message);
        });
    }

    pub fn notify(&self, draw: impl FnOnce(&mut View)) {
        (self.system.notify)(&self.text(Medium::Page, draw));
    }

    /// An error's cause, without its next step.
    pub fn cause(&self, error: &CommandError) -> String {
        error.explain(self.catalog()).0
    }

    pub(crate) fn local_time(&self, time: Timestamp) -> String {
        let format = self.translate(&msg!("date-format"));
        time.to_zoned_datetime((self.system.time_zone)()).strftime(&format).to_string()
    }
}

pub fn parse_lang(tag: &str) -> Result<Lang, Refusal> {
    let advice = msg!("one-of", options = Arg::list(Lang::ALL.iter().map(|lang| lang.tag())));
    Lang::from_tag(tag)
        .ok_or_else(|| refuse!("unknown-lang", word = Arg::excerpt(tag), advice).not_understood())
}

pub fn parse_seed(text: &str) -> Result<u64, Refusal> {
    let refusal = || refuse!("bad-seed", value = Arg::excerpt(text), max = u64::MAX);
    text.parse().map_err(|_| refusal().not_understood())
}
