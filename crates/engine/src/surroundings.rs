//! The reader's language, and the two things that the engine needs from whoever runs it.

use std::cell::{Cell, OnceCell};

use perim_api::host::{Catalog, Medium, Text};
use perim_api::{Arg, Lang, Locale, Message, Refusal, Tone, View, locale, msg, refuse};

/// The engine's own messages. A front end's list starts with these.
pub const LOCALES: [Locale; 3] = [locale!(), locale!("help"), locale!("plugins")];

pub struct Surroundings {
    pub lang: Cell<Lang>,
    locales: &'static [Locale],
    catalogs: [OnceCell<Catalog>; Lang::ALL.len()],
    /// Asked during any long wait.
    pub(crate) is_interrupted: fn() -> bool,
    /// Shows something at once, ahead of any reply that is waiting to be saved.
    notify: Box<dyn Fn(&Text)>,
}

impl Default for Surroundings {
    fn default() -> Self {
        Self::new(Lang::En, &LOCALES, || false, |_| ())
    }
}

impl Surroundings {
    pub fn new(
        lang: Lang,
        locales: &'static [Locale],
        is_interrupted: fn() -> bool,
        notify: impl Fn(&Text) + 'static,
    ) -> Self {
        let (lang, notify) = (lang.into(), Box::new(notify));
        Self { lang, locales, catalogs: Default::default(), is_interrupted, notify }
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

    pub(crate) fn notify(&self, draw: impl FnOnce(&mut View)) {
        (self.notify)(&self.text(Medium::Page, draw));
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
