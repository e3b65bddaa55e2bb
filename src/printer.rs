//! Replies and errors, as text or JSON.
//!
//! Nothing leaves until [`Printer::flush`], which comes after the campaign is saved. So a reply that
//! was seen is on disk, and a failed save can take back the replies that it would have made true.

use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};
use std::rc::Rc;
use std::sync::atomic::Ordering::SeqCst;

use anstream::{AutoStream, ColorChoice};
use perim_api::host::{Medium, Text};
use perim_api::{Lang, Locale, Message, Tone, View, locale, msg, refuse};
use perim_engine::config::ColourWhen;
use perim_engine::{Body, Failure, Reply, Result, Surroundings, cause};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::style::render;
use crate::terminal::{self, pager, signals};

pub const LOCALES: &[Locale] = &[
    perim_engine::LOCALES[0],
    perim_engine::LOCALES[1],
    perim_engine::LOCALES[2],
    locale!(),
    locale!("check"),
    perim_judge::LOCALES[0],
    perim_judge::LOCALES[1],
    perim_judge::LOCALES[2],
    locale!("mark"),
    perim_mark::LOCALE,
    perim_os::LOCALE,
    perim_toml_file::LOCALE,
];

/// A write of no more than this fits an empty pipe.
const SURE_TO_FIT_BYTES: usize = 4 << 10;

/// Where in a script or other input a command came from.
#[derive(Clone)]
pub struct Origin {
    pub file: Option<Rc<str>>,
    pub line: usize,
}

pub struct Printer {
    surroundings: Rc<Surroundings>,
    pub json: bool,
    colour: ColourWhen,
    stdout_has_colour: bool,
    held: String,
    /// For standard error, each with the place in `held` that it follows.
    complaints: Vec<(usize, String)>,
    /// How much of each needs no save to be true.
    safe: (usize, usize),
    /// The `data` of a command that is about to fail, for its error to carry.
    partial_data: Option<String>,
    stdout: io::Result<()>,
}

#[derive(Serialize)]
struct ErrorObject<'a> {
    code: &'a str,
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

/// Writes to standard error at once.
pub fn notify(text: &Text, colour: ColourWhen) {
    let mut rendered = String::new();
    render(text, has_colour(colour, &io::stderr()), &mut rendered);
    write_error(&rendered);
    signals::SCREEN_IS_STALE.store(true, SeqCst);
}

fn write_error(text: &str) {
    // With standard error gone too, there is no one left to tell.
    _ = AutoStream::always(io::stderr()).write_all(text.as_bytes());
}

impl Printer {
    pub fn new(surroundings: Rc<Surroundings>, json: bool, colour: ColourWhen) -> Self {
        let (held, complaints, safe) = Default::default();
        let stdout_has_colour = !json && has_colour(colour, &io::stdout());
        Self {
            surroundings,
            json,
            colour,
            stdout_has_colour,
            held,
            complaints,
            safe,
            partial_data: None,
            stdout: Ok(()),
        }
    }

    pub fn set_colour(&mut self, colour: ColourWhen) {
        if std::mem::replace(&mut self.colour, colour) != colour {
            self.stdout_has_colour = !self.json && has_colour(colour, &io::stdout());
        }
    }

    pub fn has_colour(&self) -> bool {
        self.stdout_has_colour
    }

    pub fn is_for_a_person(&self) -> bool {
        !self.json && io::stdout().is_terminal()
    }

    pub fn lang(&self) -> Lang {
        self.surroundings.lang.get()
    }

    pub fn translate(&self, message: &Message) -> String {
        self.surroundings.translate(message)
    }

    pub fn text(&self, medium: Medium, draw: impl FnOnce(&mut View)) -> Text {
        self.surroundings.text(medium, draw)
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
        let body = match self.json {
            true => Body::Json(serde_json::to_string(&data).unwrap_or_else(|_| "null".into())),
            false => Body::Text(self.text(Medium::Page, draw)),
        };
        self.show(command, &body.into());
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
    pub fn explain(&self, failure: &Failure) -> (String, String) {
        failure.explain(self.surroundings.catalog())
    }

    pub fn failure(&mut self, command: &str, failure: &Failure, origin: Option<&Origin>) {
        let (message, hint) = self.explain(failure);
        if self.json {
            let error =
                ErrorObject { code: failure.code(), message, hint, line: origin.map(|it| it.line) };
            self.open_envelope(command, false);
            if let Some(data) = self.partial_data.take() {
                self.held.extend([r#","data":"#, &data]);
            }
            _ = writeln!(
                self.held,
                r#","error":{}}}"#,
                serde_json::to_string(&error).unwrap_or_default()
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
            message.lines().for_each(|line| _ = view.say(line));
            view.put(Tone::Dim, msg!("label-hint")).put(Tone::Plain, " ").say(hint);
        });
        let mut rendered = String::new();
        render(&text, has_colour(self.colour, &io::stderr()), &mut rendered);
        self.complaints.push((self.held.len(), rendered));
    }

    /// All that is held so far stays true whether or not the next save succeeds.
    pub fn mark_safe(&mut self) {
        self.safe = (self.held.len(), self.complaints.len());
    }

    /// Takes back whatever came after the mark, and returns the part that was for standard output.
    pub fn retract(&mut self) -> String {
        self.complaints.truncate(self.safe.1);
        self.held.split_off(self.safe.0)
    }

    /// Puts a failure to save in place of the replies that it cost: in JSON, of each of them.
    pub fn replace_unsaved(&mut self, failure: &Failure) {
        #[derive(Deserialize)]
        struct Envelope {
            command: String,
        }
        let lost = self.retract();
        let replies =
            lost.lines().filter(|_| self.json).filter_map(|line| serde_json::from_str(line).ok());
        let mut commands: Vec<_> = replies.map(|Envelope { command }| command).collect();
        commands.extend(commands.is_empty().then(String::new));
        commands.iter().for_each(|command| self.failure(command, failure, None));
    }

    pub fn held_bytes(&self) -> usize {
        self.held.len() + self.complaints.len() * 256
    }

    /// Through a pager, if it would scroll off a person's screen.
    pub fn flush_paged(&mut self, pager: Option<&str>) {
        let could_overflow = self.held.len() > 100 && self.complaints.is_empty();
        if could_overflow
            && self.is_for_a_person()
            && terminal::is_terminal()
            && !signals::is_interrupted()
            && pager::overflows(&self.held)
            && pager::show(&self.held, pager)
        {
            self.held.clear();
        }
        self.flush();
    }

    pub fn flush(&mut self) {
        if self.held_bytes() > SURE_TO_FIT_BYTES {
            signals::while_writing(|| self.write_held());
        } else {
            self.write_held();
        }
        self.held.clear();
        self.mark_safe();
    }

    pub fn is_closed(&self) -> bool {
        self.stdout.is_err()
    }

    /// A reader that has gone away is no failure, but a full disk is.
    pub fn close(&mut self) -> Result<()> {
        match &self.stdout {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                self.json = false;
                Err(Failure::file(refuse!("output-failed", cause = cause(error))))
            }
            _ => Ok(()),
        }
    }

    fn write_held(&mut self) {
        let mut done = 0;
        for (end, complaint) in self.complaints.drain(..).chain([(self.held.len(), String::new())])
        {
            let text = &self.held[std::mem::replace(&mut done, end)..end];
            if self.stdout.is_ok() && !text.is_empty() {
                let mut stdout = AutoStream::always(io::stdout());
                self.stdout = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
            }
            write_error(&complaint);
        }
    }

    fn open_envelope(&mut self, command: &str, ok: bool) {
        let opening = if ok { r#"{"ok":true,"command":"# } else { r#"{"ok":false,"command":"# };
        self.held.extend([opening, &serde_json::to_string(command).unwrap_or_default()]);
    }
}
