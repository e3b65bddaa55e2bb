//! What a command answered, ready to be shown once it is saved.

use perim_api::host::{Medium, Module, Showable, Text, borrowed, split};
use perim_api::{Lang, View};

use crate::campaign::Replay;
use crate::error::Exit;
use crate::host::Host;

/// How replies are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Json,
    Text(Medium),
}

#[derive(Debug)]
pub enum Body {
    /// The `data` object.
    Json(String),
    Text(Text),
}

impl Body {
    /// In the host's own words.
    pub fn new(
        host: &Host,
        notation: Notation,
        data: impl serde::Serialize,
        draw: impl FnOnce(&mut View),
    ) -> Self {
        match notation {
            Notation::Json => {
                Self::Json(serde_json::to_string(&data).unwrap_or_else(|_| "null".into()))
            }
            Notation::Text(medium) => Self::Text(host.text(medium, draw)),
        }
    }

    /// In a challenge, it suggests no command that would be refused.
    pub fn of(
        reply: &dyn Showable,
        notation: Notation,
        module: &dyn Module,
        lang: Lang,
        is_challenged: bool,
    ) -> Self {
        match notation {
            Notation::Json => {
                let mut json = Vec::with_capacity(128);
                let written =
                    reply.json(&mut json).ok().and_then(|()| String::from_utf8(json).ok());
                Self::Json(written.unwrap_or_else(|| "null".into()))
            }
            Notation::Text(medium) => {
                let is_fair = |line: &str| module.blank().is_fair(&borrowed(&split(line)));
                let mut view = View::new(module.catalog(lang), module.name(), medium);
                if is_challenged {
                    view.allow_only(&is_fair);
                }
                reply.draw(&mut view);
                Self::Text(view.finish())
            }
        }
    }
}

/// What a command goes on to show, where a person is at a terminal.
pub enum NextScreen {
    Game(&'static dyn Module),
    Replay(Box<Replay>),
}

pub struct Reply {
    pub body: Body,
    /// It made a step for `undo`.
    pub changed: bool,
    /// It also ends a menu of its module.
    pub leaves: bool,
    /// The result of a challenge that this command ended.
    pub challenge: Option<Body>,
    pub next_screen: Option<NextScreen>,
    /// A verdict against what was examined fails the run, though the command did its work.
    pub exit: Exit,
}

impl From<Body> for Reply {
    fn from(body: Body) -> Self {
        Self {
            body,
            changed: false,
            leaves: false,
            challenge: None,
            next_screen: None,
            exit: Exit::Done,
        }
    }
}

impl Reply {
    #[must_use]
    pub(crate) fn changed(self, changed: bool) -> Self {
        Self { changed, ..self }
    }
}
