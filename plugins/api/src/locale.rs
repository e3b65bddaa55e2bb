//! Turning messages into text.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::InlineExpression::VariableReference;
use fluent_syntax::ast::{Expression, Pattern, PatternElement};

use crate::controls::escape_controls;
use crate::message::Value;
use crate::{Arg, Lang, Message, msg, number};

/// The Fluent source of each language. [`locale!`](crate::locale!) embeds a crate's own.
#[derive(Clone, Copy, Debug)]
pub struct Locale {
    en: &'static str,
    pt_br: &'static str,
}

impl Locale {
    pub const fn new(en: &'static str, pt_br: &'static str) -> Self {
        Self { en, pt_br }
    }

    /// For a module that is not translated. A Portuguese reader sees its English.
    pub const fn english_only(source: &'static str) -> Self {
        Self::new(source, source)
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
    /// Messages that are plain text, not Fluent, such as those of a manifest.
    literals: BTreeMap<String, String>,
    /// Parsed at the first message, which a reply of bare numbers never asks for.
    bundle: OnceCell<FluentBundle<FluentResource>>,
    faults: RefCell<Vec<String>>,
}

impl Catalog {
    pub fn new(lang: Lang, locales: &'static [Locale]) -> Self {
        let (literals, bundle, faults) = Default::default();
        Self { lang, locales, literals, bundle, faults }
    }

    pub fn of_literals(lang: Lang, literals: BTreeMap<String, String>) -> Self {
        Self { literals, ..Self::new(lang, &[]) }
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
        if let Some(literal) = self.literals.get(&*message.key) {
            return Some(literal.clone());
        }
        let pattern = match message.key.split_once('.') {
            Some((id, name)) => self.bundle().get_message(id)?.get_attribute(name)?.value(),
            None => self.bundle().get_message(&message.key)?.value()?,
        };
        if let Some(text) = self.filled_in(pattern, message) {
            return Some(text);
        }
        let args: FluentArgs =
            message.args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(&args), &mut errors);
        if !errors.is_empty() {
            self.faults.borrow_mut().push(format!("in `{}`: {errors:?}", message.key));
        }
        Some(text.into_owned())
    }

    /// Most messages are only text and arguments, for which Fluent's resolver would take a fifth of
    /// a long script's time.
    fn filled_in(&self, pattern: &Pattern<&str>, message: &Message) -> Option<String> {
        let mut text = String::with_capacity(64);
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text.push_str(value),
                PatternElement::Placeable {
                    expression: Expression::Inline(VariableReference { id }),
                } => match &message.args.iter().rfind(|(name, _)| *name == id.name)?.1 {
                    Arg(Value::Integer(number)) => {
                        text.push_str(itoa::Buffer::new().format(*number))
                    }
                    arg => text.push_str(&self.arg_text(arg)),
                },
                PatternElement::Placeable { .. } => return None,
            }
        }
        Some(text)
    }

    /// One of an argument's fixed values as it is spelt in this language: `value-NAME`, if any.
    pub fn choice(&self, name: &str) -> String {
        self.find(&msg!(format!("value-{name}"))).unwrap_or_else(|| name.to_owned())
    }

    /// A usage line, with its placeholders, such as `QTY`, and its `a|b` values translated.
    pub fn synopsis(&self, usage: &str) -> String {
        let is_separator = |c: char| !c.is_alphanumeric() && !matches!(c, '-' | '_');
        let mut text = String::new();
        let mut after_bar = false;
        for piece in usage.split_inclusive(is_separator) {
            let word = piece.trim_end_matches(is_separator);
            if word.starts_with(char::is_uppercase) {
                text += &self.text(&msg!("placeholder", word));
            } else if after_bar || piece.ends_with('|') {
                text += &self.choice(word);
            } else {
                text += word;
            }
            text += &piece[word.len()..];
            after_bar = piece.ends_with('|');
        }
        text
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
            Value::Synopsis(usage) => self.synopsis(&escape_controls(usage)).into(),
            Value::Choice(name) => self.choice(&escape_controls(name)).into(),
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

#[cfg(test)]
mod tests {
    use super::*;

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
