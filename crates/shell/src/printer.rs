//! Replies and errors, as text or JSON.
//!
//! Nothing leaves until [`Printer::flush`], which comes after the campaign is saved. So a reply that
//! was seen is on disk, and a failed save can take back the replies that it would have made true.

use std::fmt::Write as _;
use std::rc::Rc;

use perim_api::host::{Medium, Text};
use perim_api::{Lang, Message, Tone, View, msg};
use perim_engine::config::ColourWhen;
use perim_engine::{Body, CommandError, Host, Notation, Reply, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::style::render;
use crate::terminal::{Stream, Terminal};

/// Where in a script or other input a command came from.
#[derive(Clone)]
pub struct Origin {
    pub file: Option<Rc<str>>,
    pub line: usize,
}

pub struct Printer {
    host: Rc<Host>,
    terminal: Rc<dyn Terminal>,
    pub json: bool,
    colour: ColourWhen,
    stdout_has_colour: bool,
    held: String,
    /// For standard error, each with the place in `held` that it follows.
    errors: Vec<(usize, String)>,
    /// How much of each needs no save to be true.
    safe: (usize, usize),
    /// The `data` of a command that is about to fail, for its error to carry.
    partial_data: Option<String>,
}

#[derive(Serialize)]
struct ErrorObject<'a> {
    code: &'a str,
    message: String,
    hint: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

fn has_colour(terminal: &dyn Terminal, stream: Stream, when: ColourWhen) -> bool {
    match when {
        ColourWhen::Auto => terminal.has_colour(stream),
        ColourWhen::Always => true,
        ColourWhen::Never => false,
    }
}

impl Printer {
    pub(crate) fn new(
        host: Rc<Host>,
        terminal: Rc<dyn Terminal>,
        json: bool,
        colour: ColourWhen,
    ) -> Self {
        Self {
            stdout_has_colour: !json && has_colour(&*terminal, Stream::Output, colour),
            host,
            terminal,
            json,
            colour,
            held: String::new(),
            errors: Vec::new(),
            safe: (0, 0),
            partial_data: None,
        }
    }

    /// Writes to standard error at once.
    pub fn notify(terminal: &dyn Terminal, text: &Text, colour: ColourWhen) {
        let mut rendered = String::new();
        render(text, has_colour(terminal, Stream::Errors, colour), &mut rendered);
        terminal.write(&[(Stream::Errors, &rendered)]);
    }

    pub(crate) fn set_colour(&mut self, colour: ColourWhen) {
        if std::mem::replace(&mut self.colour, colour) != colour {
            self.stdout_has_colour =
                !self.json && has_colour(&*self.terminal, Stream::Output, colour);
        }
    }

    pub fn has_colour(&self) -> bool {
        self.stdout_has_colour
    }

    pub fn is_for_a_person(&self) -> bool {
        !self.json && self.terminal.has_screen()
    }

    pub fn lang(&self) -> Lang {
        self.host.lang.get()
    }

    pub fn translate(&self, message: &Message) -> String {
        self.host.translate(message)
    }

    pub fn text(&self, medium: Medium, draw: impl FnOnce(&mut View)) -> Text {
        self.host.text(medium, draw)
    }

    pub fn show(&mut self, command: &str, reply: &Reply) {
        match (&reply.body, &reply.challenge) {
            (Body::Json(data), challenge) => {
                self.open_envelope(command, true);
                self.held.extend([
                    r#","data":"#,
                    data,
                    r#","changed":"#,
                    if reply.changed { "true" } else { "false" },
                ]);
                if let Some(Body::Json(challenge)) = challenge {
                    self.held.extend([r#","challenge":"#, challenge]);
                }
                self.held.push_str("}\n");
            }
            (Body::Text(text), challenge) => {
                render(text, self.stdout_has_colour, &mut self.held);
                if let Some(Body::Text(text)) = challenge {
                    self.held.push('\n');
                    render(text, self.stdout_has_colour, &mut self.held);
                }
            }
        }
    }

    /// The reply to one of the front end's own commands.
    pub fn reply(&mut self, command: &str, data: impl Serialize, draw: impl FnOnce(&mut View)) {
        let notation = if self.json { Notation::Json } else { Notation::Text(Medium::Page) };
        self.show(command, &Body::new(&self.host, notation, data, draw).into());
    }

    /// The same for work that may have been left part done. A command has one JSON object, so
    /// there the data goes out with the error.
    pub fn reply_with_outcome(
        &mut self,
        command: &str,
        data: impl Serialize,
        draw: impl FnOnce(&mut View),
        outcome: Result<()>,
    ) -> Result<()> {
        if self.json && outcome.is_err() {
            self.partial_data = serde_json::to_string(&data).ok();
        } else {
            self.reply(command, data, draw);
        }
        outcome
    }

    /// A reply that is meant for another program, as it stands.
    pub fn document(&mut self, command: &str, text: &str) {
        if self.json {
            self.reply(command, json!({ "text": text }), |_| ())
        } else {
            self.write(text)
        }
    }

    /// Something that is no command's reply, such as a menu.
    pub fn page(&mut self, draw: impl FnOnce(&mut View)) {
        render(&self.text(Medium::Page, draw), self.stdout_has_colour, &mut self.held);
    }

    pub fn write(&mut self, text: &str) {
        self.held.push_str(text);
    }

    /// The cause and the next step.
    pub fn explain(&self, error: &CommandError) -> (String, String) {
        error.explain(self.host.catalog())
    }

    pub fn error(&mut self, command: &str, error: &CommandError, origin: Option<&Origin>) {
        let (message, hint) = self.explain(error);
        if self.json {
            let object =
                ErrorObject { code: error.code(), message, hint, line: origin.map(|it| it.line) };
            self.open_envelope(command, false);
            if let Some(data) = self.partial_data.take() {
                self.held.extend([r#","data":"#, &data]);
            }
            _ = writeln!(
                self.held,
                r#","error":{}}}"#,
                serde_json::to_string(&object).unwrap_or_default()
            );
            return;
        }
        let label = match origin {
            None => msg!("label-error"),
            Some(&Origin { file: None, line }) => msg!("label-error-line", line),
            Some(&Origin { file: Some(ref file), line }) => {
                msg!("label-error-file", file = &**file, line)
            }
        };
        let text = self.text(Medium::Page, |view| {
            view.put(Tone::Bad, label).put(Tone::Plain, " ");
            for line in message.lines() {
                view.say(line);
            }
            view.put(Tone::Dim, msg!("label-hint")).put(Tone::Plain, " ").say(hint);
        });
        let mut rendered = String::new();
        render(&text, has_colour(&*self.terminal, Stream::Errors, self.colour), &mut rendered);
        self.errors.push((self.held.len(), rendered));
    }

    /// All that is held so far stays true whether or not the next save succeeds.
    pub(crate) fn mark_safe(&mut self) {
        self.safe = (self.held.len(), self.errors.len());
    }

    /// Takes back whatever came after the mark, and returns the part that was for standard output.
    pub(crate) fn retract(&mut self) -> String {
        self.errors.truncate(self.safe.1);
        self.held.split_off(self.safe.0)
    }

    /// Puts a failure to save in place of the replies that it cost: in JSON, of each of them.
    pub(crate) fn replace_unsaved(&mut self, error: &CommandError) {
        #[derive(Deserialize)]
        struct Envelope {
            command: String,
        }
        let lost = self.retract();
        let replies =
            lost.lines().filter(|_| self.json).filter_map(|line| serde_json::from_str(line).ok());
        let mut commands: Vec<_> = replies.map(|Envelope { command }| command).collect();
        if commands.is_empty() {
            commands.push(String::new());
        }
        for command in &commands {
            self.error(command, error, None);
        }
    }

    pub fn held_bytes(&self) -> usize {
        self.held.len() + self.errors.len() * 256
    }

    /// Through a pager, if it would scroll off a person's screen.
    pub(crate) fn flush_paged(&mut self, pager: Option<&str>) {
        let could_overflow = self.held.len() > 100 && self.errors.is_empty();
        if could_overflow
            && self.is_for_a_person()
            && self.terminal.page(&self.held, pager, &self.translate(&msg!("pager-more")))
        {
            self.held.clear();
        }
        self.flush();
    }

    pub fn flush(&mut self) {
        let mut pieces = Vec::new();
        let mut done = 0;
        for (end, error) in &self.errors {
            pieces.extend([(Stream::Output, &self.held[done..*end]), (Stream::Errors, &**error)]);
            done = *end;
        }
        pieces.push((Stream::Output, &self.held[done..]));
        self.terminal.write(&pieces);
        self.held.clear();
        self.errors.clear();
        self.mark_safe();
    }

    pub fn is_closed(&self) -> bool {
        self.terminal.is_closed()
    }

    fn open_envelope(&mut self, command: &str, ok: bool) {
        let opening = if ok { r#"{"ok":true,"command":"# } else { r#"{"ok":false,"command":"# };
        self.held.extend([opening, &serde_json::to_string(command).unwrap_or_default()]);
    }
}
