//! Languages, and turning messages into text.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::message::Value;
use crate::{Arg, Message, number};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lang {
    #[default]
    En,
    PtBr,
}

impl Lang {
    pub const ALL: &[Self] = &[Self::En, Self::PtBr];

    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::PtBr => "pt-BR",
        }
    }

    /// Reads a tag or a locale's name, such as `pt`, `pt_BR.UTF-8` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::En),
            "pt" => Some(Self::PtBr),
            _ => None,
        }
    }
}

/// The Fluent source of each language. [`locale!`](crate::locale) embeds a crate's own.
#[derive(Clone, Copy, Debug)]
pub struct Locale {
    en: &'static str,
    pt_br: &'static str,
}

impl Locale {
    pub const fn new(en: &'static str, pt_br: &'static str) -> Self {
        Self { en, pt_br }
    }

    pub(crate) fn source(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::PtBr => self.pt_br,
        }
    }
}

/// Embeds `locales/en.ftl` and `locales/pt-BR.ftl`; with a prefix, `locales/PREFIX.en.ftl` and so on.
#[macro_export]
macro_rules! locale {
    ($($prefix:literal)?) => {
        $crate::Locale::new(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", $($prefix, ".",)? "en.ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", $($prefix, ".",)? "pt-BR.ftl")),
        )
    };
}

/// Messages that this crate's own types use. Every catalog starts with them.
pub(crate) const SHARED: Locale = crate::locale!();

/// The messages of one module in one language.
pub struct Catalog {
    lang: Lang,
    locales: &'static [Locale],
    /// Parsed at the first message, which a reply of bare numbers never asks for.
    bundle: OnceCell<FluentBundle<FluentResource>>,
    faults: RefCell<Vec<String>>,
}

impl Catalog {
    pub fn new(lang: Lang, locales: &'static [Locale]) -> Self {
        Self { lang, locales, bundle: OnceCell::new(), faults: RefCell::default() }
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| self.parse())
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let plural_rules = match self.lang {
            Lang::En => "en",
            // CLDR's rules for Brazil make zero singular, but people there write "0 itens".
            Lang::PtBr => "pt-PT",
        };
        let mut bundle = FluentBundle::new(vec![plural_rules.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        // Only whole numbers go in as numbers, and Fluent would print them as floats, slowly.
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some((number.value as i32).to_string()),
            _ => None,
        }));
        for locale in [SHARED].iter().chain(self.locales) {
            let source = locale.source(self.lang).to_owned();
            let resource = FluentResource::try_new(source).unwrap_or_else(|(partial, errors)| {
                self.faults.borrow_mut().push(format!("{errors:?}"));
                partial
            });
            bundle.add_resource_overriding(resource);
        }
        bundle
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// The message's text. A missing key shows as `⟦key⟧` and is recorded as a fault.
    pub fn text(&self, message: &Message) -> String {
        self.find(message).unwrap_or_else(|| {
            self.faults.borrow_mut().push(format!("no message `{}`", message.key));
            format!("⟦{}⟧", message.key)
        })
    }

    pub fn find(&self, message: &Message) -> Option<String> {
        let pattern = match message.key.split_once('.') {
            Some((id, name)) => self.bundle().get_message(id)?.get_attribute(name)?.value(),
            None => self.bundle().get_message(&message.key)?.value()?,
        };
        let args: FluentArgs =
            message.args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(&args), &mut errors);
        if !errors.is_empty() {
            self.faults.borrow_mut().push(format!("in `{}`: {errors:?}", message.key));
        }
        Some(text.into_owned())
    }

    /// Syntax errors, missing keys and missing arguments met so far. Tests require none.
    pub fn take_faults(&self) -> Vec<String> {
        // Syntax errors come to light only in parsing.
        self.bundle();
        self.faults.take()
    }

    pub(crate) fn arg_text<'a>(&self, arg: &'a Arg) -> Cow<'a, str> {
        match &arg.0 {
            Value::Text(text) => escape_controls(text),
            Value::Integer(number) => number.to_string().into(),
            Value::Decimal(plain) => number::localized(plain, self.lang).into(),
            Value::Message(message) => self.text(message).into(),
            Value::List(items) => {
                items.iter().map(|item| self.arg_text(item)).collect::<Vec<_>>().join(", ").into()
            }
        }
    }

    fn value<'a>(&self, arg: &'a Arg) -> FluentValue<'a> {
        // Fluent's numbers are floats, so a large one goes in as text to keep its digits.
        if let Value::Integer(number) = arg.0
            && let Ok(small) = i32::try_from(number)
        {
            return small.into();
        }
        FluentValue::String(self.arg_text(arg))
    }
}

/// Characters that a terminal obeys instead of showing.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes any text safe to print on one line of a terminal.
pub fn escape_controls(text: &str) -> Cow<'_, str> {
    // No early exit, so that the compiler can check many bytes at once.
    let is_plain = text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte));
    if is_plain || !text.contains(is_control) {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        if is_control(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::msg;

    const ITEMS: &str = "items = { $n ->\n [one] { $n } item\n *[other] { $n } itens\n}";

    #[test]
    fn numbers_keep_their_digits_and_pick_natural_plurals() {
        let catalog = Catalog::new(Lang::PtBr, const { &[Locale::new("", ITEMS)] });
        let items = |n: i64| catalog.text(&msg!("items", n));
        assert_eq!([items(0), items(1)], ["0 itens", "1 item"]);
        assert_eq!(items(i64::MAX), "9223372036854775807 itens");
    }

    #[test]
    fn a_missing_key_is_a_fault_and_typed_text_stays_text() {
        let catalog = Catalog::new(Lang::En, &[]);
        assert_eq!(catalog.text(&Message::verbatim("a\x1b[2J\n{ $b }")), r"a\u{1b}[2J\n{ $b }");
        assert!(catalog.take_faults().is_empty());
        assert_eq!(catalog.text(&msg!("absent")), "⟦absent⟧");
        assert_eq!(catalog.take_faults().len(), 1);
    }
}
