//! Why a command did not run.

use crate::{Arg, Message};

/// A refused command. Build one with [`refuse!`](crate::refuse).
///
/// `code` is the JSON `error.code`. The Fluent message `error-CODE` gives the cause, and its
/// `.hint` attribute the next step. A clap value parser may return one as its error.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    code: &'static str,
    args: Vec<(&'static str, Arg)>,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Forbidden,
    NotUnderstood,
    /// Not understood, though more words may mend it.
    Incomplete,
}

impl Refusal {
    /// A rule forbids the command: exit code 1.
    pub fn new(code: &'static str) -> Self {
        Self { code, args: Vec::new(), kind: Kind::Forbidden }
    }

    /// The command was not understood instead: exit code 2.
    #[must_use]
    pub fn not_understood(self) -> Self {
        Self { kind: Kind::NotUnderstood, ..self }
    }

    pub(crate) fn incomplete(self) -> Self {
        Self { kind: Kind::Incomplete, ..self }
    }

    pub(crate) fn is_incomplete(&self) -> bool {
        self.kind == Kind::Incomplete
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    pub fn was_understood(&self) -> bool {
        self.kind == Kind::Forbidden
    }

    pub fn cause(&self) -> Message {
        Message { key: format!("error-{}", self.code).into(), args: self.args.clone() }
    }

    pub fn hint(&self) -> Message {
        Message { key: format!("error-{}.hint", self.code).into(), args: self.args.clone() }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code)
    }
}

impl std::error::Error for Refusal {}

/// `refuse!("code", name = value, ...)`, with arguments as in [`msg!`](crate::msg).
#[macro_export]
macro_rules! refuse {
    ($code:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Refusal::new($code)$(.with(stringify!($name), $crate::__value!($name $(, $value)?)))*
    };
}
