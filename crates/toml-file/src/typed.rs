//! Turns a parsed file into the caller's type. The `toml` crate can too, but it gives its errors
//! only as English sentences, and takes no number in quotes.

use std::fmt;

use perim_api::{Arg, Message, closest, msg, number};
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};
use serde_spanned::Spanned;
use serde_spanned::de::{SpannedDeserializer, is_spanned};
use toml::de::{DeString, DeTable, DeValue};

const DECIMAL_PLACES: u32 = 18;

/// An error comes with the place of its first byte.
pub fn read<T: DeserializeOwned>(
    table: Spanned<DeTable>,
    text: &str,
) -> Result<T, (usize, Message)> {
    let value = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    let root = Node { value: &value, key: "", text };
    T::deserialize(root)
        .map_err(|error| (error.offset.unwrap_or(0), error.cause.unwrap_or_else(|| root.misfit())))
}

/// What serde does not know is filled in by the innermost value round the fault.
#[derive(Debug, Default)]
struct TypeError {
    offset: Option<usize>,
    cause: Option<Message>,
}

impl TypeError {
    fn of(cause: Message) -> Self {
        Self { offset: None, cause: Some(cause) }
    }
}

impl fmt::Display for TypeError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{self:?}")
    }
}

impl std::error::Error for TypeError {}

impl de::Error for TypeError {
    fn custom<T: fmt::Display>(_in_english: T) -> Self {
        Self::default()
    }

    fn unknown_field(typed: &str, known: &'static [&'static str]) -> Self {
        let key = Arg::excerpt(typed);
        Self::of(match closest(typed, known) {
            Some(&meant) => msg!("toml-misspelt-key", key, meant),
            None => msg!("toml-unknown-key", key, options = Arg::list(known.iter().copied())),
        })
    }

    fn unknown_variant(typed: &str, known: &'static [&'static str]) -> Self {
        let options = Arg::list(known.iter().copied());
        Self::of(msg!("toml-unknown-value", value = Arg::excerpt(typed), options))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::of(msg!("toml-missing-key", key))
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self::of(msg!("toml-twice", key))
    }
}

#[derive(Clone, Copy)]
struct Node<'a> {
    value: &'a Spanned<DeValue<'a>>,
    /// The key that holds it, or holds its list.
    key: &'a str,
    text: &'a str,
}

impl<'a> Node<'a> {
    fn as_written(self) -> &'a str {
        self.text.get(self.value.span()).unwrap_or_default()
    }

    fn about(self, message: &'static str) -> Message {
        msg!(message, key = Arg::excerpt(self.key), value = Arg::excerpt(self.as_written()))
    }

    fn misfit(self) -> Message {
        self.about("toml-misfit")
    }

    fn wants<T>(self, message: &'static str) -> Result<T, TypeError> {
        Err(TypeError::of(self.about(message)))
    }

    fn feed<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, TypeError> {
        seed.deserialize(self).map_err(|error| TypeError {
            offset: error.offset.or(Some(self.value.span().start)),
            cause: error.cause.or_else(|| Some(self.misfit())),
        })
    }
}

impl<'de> IntoDeserializer<'de, TypeError> for Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Methods of the deserializer that all do as one other does.
macro_rules! forward {
    ($to:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, TypeError> {
            self.$to(visitor)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Node<'_> {
    type Error = TypeError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, TypeError> {
        match self.value.get_ref() {
            DeValue::String(text) => visitor.visit_str(text),
            DeValue::Integer(_) => self.deserialize_i64(visitor),
            DeValue::Float(_) => self.deserialize_f64(visitor),
            DeValue::Boolean(is_on) => visitor.visit_bool(*is_on),
            DeValue::Datetime(_) => visitor.visit_str(self.as_written()),
            DeValue::Array(items) => visitor.visit_seq(Items { items: items.iter(), parent: self }),
            DeValue::Table(table) => {
                visitor.visit_map(Entries { entries: table.iter(), parent: self, next: self })
            }
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, TypeError> {
        match self.value.get_ref() {
            DeValue::String(text) => visitor.visit_str(text),
            DeValue::Integer(_) | DeValue::Float(_) | DeValue::Datetime(_) => {
                visitor.visit_str(self.as_written())
            }
            _ => self.wants("toml-wants-text"),
        }
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, TypeError> {
        let integer = match self.value.get_ref() {
            DeValue::Integer(it) => i64::from_str_radix(it.as_str(), it.radix()).ok(),
            DeValue::String(text) => number::integer(text).ok(),
            _ => None,
        };
        integer.map_or_else(|| self.wants("toml-wants-integer"), |it| visitor.visit_i64(it))
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, TypeError> {
        let decimal = match self.value.get_ref() {
            DeValue::Integer(_) => return self.deserialize_i64(visitor),
            DeValue::Float(it) => it.as_str().parse().ok(),
            DeValue::String(text) => {
                let units = number::decimal(text, DECIMAL_PLACES).ok();
                units.and_then(|units| number::fixed(units, DECIMAL_PLACES).parse().ok())
            }
            _ => None,
        };
        decimal.map_or_else(|| self.wants("toml-wants-number"), |it| visitor.visit_f64(it))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, TypeError> {
        let switch = match self.value.get_ref() {
            DeValue::String(text) => text.to_ascii_lowercase().parse().ok(),
            other => other.as_bool(),
        };
        switch.map_or_else(|| self.wants("toml-wants-switch"), |it| visitor.visit_bool(it))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, TypeError> {
        match self.value.get_ref() {
            DeValue::Array(_) => self.deserialize_any(visitor),
            DeValue::Table(_) => self.wants("toml-wants-tables"),
            _ => self.wants("toml-wants-list"),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, TypeError> {
        match self.value.get_ref() {
            DeValue::Table(_) => self.deserialize_any(visitor),
            _ => self.wants("toml-wants-table"),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, TypeError> {
        match is_spanned(name) {
            true => visitor.visit_map(SpannedDeserializer::new(self, self.value.span())),
            false => self.deserialize_map(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, TypeError> {
        match self.value.get_ref() {
            DeValue::String(text) => visitor.visit_enum(StrDeserializer::new(text)),
            _ => self.wants("toml-wants-text"),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, TypeError> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, TypeError> {
        visitor.visit_newtype_struct(self)
    }

    forward!(deserialize_str: deserialize_string deserialize_char);
    forward!(deserialize_f64: deserialize_f32);
    forward!(deserialize_i64: deserialize_i8 deserialize_i16 deserialize_i32);
    forward!(deserialize_i64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    serde::forward_to_deserialize_any! {
        bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}

struct Items<'a, I> {
    items: I,
    parent: Node<'a>,
}

impl<'de, 'a, I: Iterator<Item = &'a Spanned<DeValue<'a>>>> de::SeqAccess<'de> for Items<'a, I> {
    type Error = TypeError;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, TypeError> {
        self.items.next().map(|value| Node { value, ..self.parent }.feed(seed)).transpose()
    }
}

struct Entries<'a, I> {
    entries: I,
    parent: Node<'a>,
    /// The value of the key that was given last.
    next: Node<'a>,
}

impl<'de, 'a, I> de::MapAccess<'de> for Entries<'a, I>
where
    I: Iterator<Item = (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>)>,
{
    type Error = TypeError;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, TypeError> {
        let Some((key, value)) = self.entries.next() else { return Ok(None) };
        self.next = Node { value, key: key.get_ref(), ..self.parent };
        let read = seed.deserialize(StrDeserializer::new(key.get_ref()));
        read.map(Some)
            .map_err(|error: TypeError| TypeError { offset: Some(key.span().start), ..error })
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, TypeError> {
        self.next.feed(seed)
    }
}
