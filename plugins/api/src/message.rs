//! Text that has not been given a language yet.

use std::borrow::Cow;

/// A Fluent key, or `key.attribute`, with its arguments. Build one with [`msg!`](crate::msg).
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(crate) key: Cow<'static, str>,
    pub(crate) args: Vec<(&'static str, Arg)>,
}

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), args: Vec::new() }
    }

    /// Text that is the same in every language, such as a player's name.
    pub fn verbatim(text: impl Into<Arg>) -> Self {
        Self::new("verbatim").with("text", text)
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.push(name, value.into());
        self
    }

    /// Not generic, so that it is compiled once rather than into every `msg!`.
    fn push(&mut self, name: &'static str, value: Arg) {
        self.args.push((name, value));
    }
}

/// `msg!("key", name = value, ...)`, where a bare `name` stands for `name = name`.
#[macro_export]
macro_rules! msg {
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($key)$(.with(stringify!($name), $crate::__value!($name $(, $value)?)))*
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __value {
    ($name:ident) => {
        $name
    };
    ($name:ident, $value:expr) => {
        $value
    };
}

/// An argument of a [`Message`]: text, a whole number (which selects plurals) or another message.
#[derive(Clone, Debug, PartialEq)]
pub struct Arg(pub(crate) Value);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Text(String),
    Integer(i128),
    Decimal(String),
    Message(Message),
    List(Vec<Arg>),
    /// A usage line, or part of one.
    Synopsis(String),
    /// One of an argument's fixed values.
    Choice(String),
}

impl Arg {
    /// A plain decimal such as `-1234.5`, to be shown with the language's separators.
    pub fn decimal(plain: impl ToString) -> Self {
        Self(Value::Decimal(plain.to_string()))
    }

    /// Several values, to be shown with commas between them.
    pub fn list<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Self {
        Self(Value::List(items.into_iter().map(Into::into).collect()))
    }

    /// What someone typed, cut short so that a huge word does not become a huge message.
    pub fn excerpt(text: &str) -> Self {
        match text.char_indices().nth(60) {
            Some((end, _)) => format!("{}…", &text[..end]).into(),
            None => text.into(),
        }
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self(Value::Message(message))
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self(Value::Text(text))
    }
}

macro_rules! args_from {
    (text: $($text:ty),*; integers: $($integer:ty),*) => {
        $(impl From<$text> for Arg {
            fn from(text: $text) -> Self {
                text.to_string().into()
            }
        })*
        $(impl From<$integer> for Arg {
            fn from(number: $integer) -> Self {
                Self(Value::Integer(number as i128))
            }
        })*
    };
}

args_from! {
    text: &str, &String, char;
    integers: u8, u16, u32, u64, usize, i8, i16, i32, i64, i128
}
