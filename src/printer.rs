//! Replies and errors, as text or JSON.
//!
//! Replies wait in a buffer until the campaign is saved, so that a reader who sees the last one
//! can rely on it, and a failed save can take it back.

use std::cell::OnceCell;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use perim_api::host::{Catalog, Medium, Module, Report, Text};
use perim_api::{Lang, Locale, Message, Tone, View, locale, msg, refuse};
use serde::Serialize;

use crate::Registry;
use crate::failure::{Failure, Result, cause};
use crate::flags::{ColourWhen, Flags};
use crate::style::render;

pub const LOCALES: &[Locale] = &[locale!(), locale!("help"), locale!("check")];

const BUFFER_BYTES: usize = 64 << 10;

/// Where in a script or other input a failure happened.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub file: Option<&'a str>,
    pub line: usize,
}

pub struct Printer<'r> {
    registry: &'r Registry,
    pub lang: Lang,
    pub json: bool,
    colour: ColourWhen,
    stdout_has_colour: bool,
    catalogs: [OnceCell<Catalog>; Lang::ALL.len()],
    pending: String,
    /// Where the last reply starts in `pending`, and its command.
    last: Option<(usize, String)>,
    stdout: io::Result<()>,
}

#[derive(Serialize)]
struct ErrorObject {
    code: &'static str,
    message: String,
    hint: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

fn has_colour(when: ColourWhen, stream: &impl anstream::stream::RawStream) -> bool {
    match when {
        ColourWhen::Auto => AutoStream::choice(stream) != ColorChoice::Never,
        ColourWhen::Always => true,
        ColourWhen::Never => false,
    }
}

impl<'r> Printer<'r> {
    pub fn new(registry: &'r Registry, flags: &Flags) -> Self {
        let from_locale = || Lang::from_tag(&sys_locale::get_locale()?);
        Self {
            registry,
            lang: flags.lang.or_else(from_locale).unwrap_or_default(),
            json: flags.json,
            colour: flags.color,
            stdout_has_colour: !flags.json && has_colour(flags.color, &io::stdout()),
            catalogs: Default::default(),
            pending: String::new(),
            last: None,
            stdout: Ok(()),
        }
    }

    pub fn has_colour(&self) -> bool {
        self.stdout_has_colour
    }

    /// A module's messages, or else the host's.
    pub fn catalog<'a>(&'a self, module: Option<&'a dyn Module>) -> &'a Catalog {
        let own = &self.catalogs[self.lang as usize];
        module.map_or_else(
            || own.get_or_init(|| Catalog::new(self.lang, LOCALES)),
            |module| module.catalog(self.lang),
        )
    }

    pub fn translate(&self, message: &Message) -> String {
        self.catalog(None).text(message)
    }

    pub fn text(
        &self,
        module: Option<&dyn Module>,
        medium: Medium,
        draw: impl FnOnce(&mut View),
    ) -> Text {
        let mut view = View::new(self.catalog(module), module.map_or("", Module::name), medium);
        draw(&mut view);
        view.finish()
    }

    /// A reply as it will be printed by [`Self::push`].
    pub fn format(
        &self,
        command: &str,
        module: Option<&dyn Module>,
        medium: Medium,
        report: &dyn Report,
    ) -> String {
        if self.json {
            return envelope(command, true, |out| report.json(out));
        }
        self.rendered(&self.text(module, medium, |view| report.draw(view)))
    }

    pub fn push(&mut self, command: String, reply: &str) {
        self.write("");
        self.last = Some((self.pending.len(), command));
        self.pending.push_str(reply);
    }

    /// Prints the reply to one of the host's own commands.
    pub fn reply(&mut self, command: &str, data: impl Serialize, draw: impl FnOnce(&mut View)) {
        let reply = if self.json {
            envelope(command, true, |out| serde_json::to_writer(out, &data))
        } else {
            self.rendered(&self.text(None, Medium::Page, draw))
        };
        self.push(command.to_owned(), &reply);
    }

    /// Prints something that is no command's reply, such as a menu.
    pub fn page(&mut self, draw: impl FnOnce(&mut View)) {
        self.write(&self.rendered(&self.text(None, Medium::Page, draw)));
    }

    pub fn write(&mut self, text: &str) {
        if self.pending.len() >= BUFFER_BYTES {
            self.flush();
        }
        self.last = None;
        self.pending.push_str(text);
    }

    /// Takes back the last reply, if it is still unprinted, and returns its command.
    pub fn retract(&mut self) -> Option<String> {
        let (start, command) = self.last.take()?;
        self.pending.truncate(start);
        Some(command)
    }

    /// The cause and the next step.
    pub fn explain(&self, failure: &Failure) -> (String, String) {
        let catalog = self.catalog(failure.module.and_then(|name| self.registry.find(name)));
        (catalog.text(&failure.refusal.cause()), catalog.text(&failure.refusal.hint()))
    }

    pub fn failure(&mut self, command: &str, failure: &Failure, place: Option<Place>) {
        let (message, hint) = self.explain(failure);
        if self.json {
            let line = place.map(|place| place.line);
            let error = ErrorObject { code: failure.refusal.code(), message, hint, line };
            return self.write(&envelope(command, false, |out| serde_json::to_writer(out, &error)));
        }
        let label = match place {
            None => msg!("label-error"),
            Some(Place { file: None, line }) => msg!("label-error-line", line),
            Some(Place { file: Some(file), line }) => msg!("label-error-file", file, line),
        };
        self.complain(|view| {
            view.put(Tone::Bad, label).put(Tone::Plain, " ").say(message);
            view.put(Tone::Dim, msg!("label-hint")).put(Tone::Plain, " ").say(hint);
        });
    }

    pub fn warning(&mut self, message: Message) {
        self.complain(|view| {
            view.put(Tone::Warning, msg!("label-warning")).put(Tone::Plain, " ").say(message);
        });
    }

    fn complain(&mut self, draw: impl FnOnce(&mut View)) {
        self.flush();
        let (mut text, colour) = (String::new(), has_colour(self.colour, &io::stderr()));
        render(&self.text(None, Medium::Page, draw), colour, &mut text);
        // With standard error gone too, there is no one left to tell.
        _ = AutoStream::always(io::stderr()).write_all(text.as_bytes());
    }

    pub fn flush(&mut self) {
        if self.stdout.is_ok() && !self.pending.is_empty() {
            let mut stdout = AutoStream::always(io::stdout());
            self.stdout = stdout.write_all(self.pending.as_bytes()).and_then(|()| stdout.flush());
        }
        self.pending.clear();
        self.last = None;
    }

    pub fn is_closed(&self) -> bool {
        self.stdout.is_err()
    }

    /// Prints what is left. A reader that has gone away is no failure, but a full disk is.
    pub fn close(&mut self) -> Result<()> {
        self.flush();
        match &self.stdout {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                self.json = false;
                Err(Failure::file(refuse!("output-failed", cause = cause(error))))
            }
            _ => Ok(()),
        }
    }

    fn rendered(&self, text: &Text) -> String {
        let mut rendered = String::with_capacity(text.plain().len());
        render(text, self.stdout_has_colour, &mut rendered);
        rendered
    }
}

fn envelope(
    command: &str,
    ok: bool,
    body: impl FnOnce(&mut Vec<u8>) -> serde_json::Result<()>,
) -> String {
    let mut out = Vec::with_capacity(128);
    out.extend(if ok { &br#"{"ok":true,"command":"#[..] } else { br#"{"ok":false,"command":"# });
    _ = serde_json::to_writer(&mut out, command);
    out.extend(if ok { &br#","data":"#[..] } else { br#","error":"# });
    let start = out.len();
    if body(&mut out).is_err() {
        out.truncate(start);
        out.extend(b"null");
    }
    out.extend(b"}\n");
    String::from_utf8(out).unwrap_or_default()
}
