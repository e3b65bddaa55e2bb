//! Protocol 1: what is asked of a plug-in's program, and what it may answer.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::{self, PathBuf};
use std::rc::Rc;

use perim_api::host::{JsonError, ModuleError, WordedRefusal, borrowed, split};
use perim_api::{Arg, Dice, Lang, Message, Tone, msg, refuse};
use perim_engine::{Host, json_text};
use perim_os::shown;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::arguments::Call;
use crate::colour::{self, Line, Span};
use crate::launcher::{Launcher, ProcessError};
use crate::manifest::Manifest;
use crate::notes::Notes;
use crate::process::Process;
use crate::schema::PROTOCOL;

/// What the host asks on its own behalf is a query, and rolls no dice.
pub const QUERY_SEED: u32 = 0;
const SHOWN_ERROR_LINES: usize = 8;

#[derive(Serialize)]
struct Request<'a> {
    protocol: i64,
    command: &'a str,
    args: BTreeMap<&'a str, Box<RawValue>>,
    state: &'a RawValue,
    seed: u32,
    lang: &'a str,
}

#[derive(Clone, Default, Deserialize)]
pub struct Response {
    #[serde(default, deserialize_with = "compacted")]
    pub state: Option<Box<RawValue>>,
    text: Option<String>,
    spans: Option<Vec<Span>>,
    #[serde(default, deserialize_with = "compacted")]
    data: Option<Box<RawValue>>,
    pub choices: Option<Vec<String>>,
    pub actions: Option<Vec<String>>,
    pub status: Option<ReportedStatus>,
    pub score: Option<serde_json::Number>,
    pub error: Option<PluginError>,
    /// The whole reply, as it came.
    #[serde(skip)]
    pub line: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ReportedStatus {
    Idle,
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Deserialize)]
pub struct PluginError {
    code: Option<String>,
    pub message: Option<String>,
    hint: Option<String>,
}

/// A `null` is kept, since it is a state like any other.
fn compacted<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<Box<RawValue>>, D::Error> {
    let raw = <&RawValue>::deserialize(from)?;
    RawValue::from_string(json_text::compact(raw.get())).map(Some).map_err(serde::de::Error::custom)
}

pub fn seed_of(dice: &mut Dice) -> u32 {
    (dice.next_u64() >> 33) as u32
}

/// Why there was no reply, or why it was a refusal.
pub fn cause_of(error: ModuleError) -> Message {
    match error {
        ModuleError::Refused(refusal) | ModuleError::Broken(refusal) => refusal.cause(),
        ModuleError::Worded(text) => Message::verbatim(text.message),
    }
}

impl Response {
    /// What it has for people, if anything.
    pub fn lines(&self) -> Option<Vec<Line<'_>>> {
        match &self.spans {
            Some(spans) => Some(colour::lines(spans.iter().map(Span::run))),
            None => Some(colour::lines([(Tone::Plain, self.text.as_deref()?)])),
        }
    }

    pub fn data(&self) -> Option<&str> {
        self.data.as_deref().map(RawValue::get).filter(|data| *data != "null")
    }

    /// The state after it, if that differs.
    pub fn change_from(&self, state: &RawValue) -> Option<&RawValue> {
        self.state.as_deref().filter(|new| self.error.is_none() && new.get() != state.get())
    }
}

pub struct Connection {
    pub manifest: Manifest,
    pub host: Rc<Host>,
    pub notes: Notes,
    /// Its author is at work, and wants to see what it prints.
    pub shows_errors: bool,
    /// A game has the whole screen, so what it prints goes only to the log.
    pub is_on_screen: Cell<bool>,
    /// In place of the reader's.
    pub lang: Cell<Option<Lang>>,
    folder: PathBuf,
    program: RefCell<Process>,
}

impl Connection {
    pub fn new(manifest: Manifest, launcher: Launcher, host: Rc<Host>) -> Self {
        Self {
            folder: launcher.folder().to_owned(),
            program: Process::new(launcher, manifest.timeout()).into(),
            manifest,
            host,
            notes: Notes::default(),
            shows_errors: false,
            is_on_screen: false.into(),
            lang: None.into(),
        }
    }

    pub fn stop(&self) {
        self.program.borrow_mut().stop();
    }

    pub fn close(&self) {
        self.notes.flush();
        self.program.borrow_mut().close();
    }

    /// Whether the last request may have failed for want of a permission.
    pub fn may_have_been_denied(&self) -> bool {
        self.program.borrow().may_have_been_denied("")
    }

    pub fn request(&self, call: &Call, state: &RawValue, seed: u32) -> String {
        let lang = self.lang.get().unwrap_or(self.host.lang.get()).tag();
        let (command, args) = (call.command.name.get_ref(), call.json());
        let request = Request { protocol: PROTOCOL, command, args, state, seed, lang };
        serde_json::to_string(&request).unwrap_or_default()
    }

    /// For a line that the plug-in itself gave, which opens no file to it: any that it names is
    /// looked for in its own folder.
    pub fn ask(&self, line: &str, state: &RawValue, seed: u32) -> Result<Response, ModuleError> {
        let call = self.manifest.parse_command(&borrowed(&split(line)));
        let mut call = call.map_err(ModuleError::Refused)?;
        for word in call.files() {
            let file = self.folder.join(&word);
            *word = shown(&path::absolute(&file).unwrap_or(file));
        }
        self.send(&self.request(&call, state, seed), &[])
    }

    /// The program may read `files` for this one request.
    pub fn send(&self, request: &str, files: &[PathBuf]) -> Result<Response, ModuleError> {
        let module = self.manifest.name;
        let mut program = self.program.borrow_mut();
        let response = match program.exchange(request, files, self.host.system.is_interrupted) {
            Ok(line) => read(line),
            Err(ProcessError::Failed(cause)) => Err(cause),
            Err(ProcessError::Refused(refusal)) => return Err(ModuleError::Broken(refusal)),
        };
        let response = response.map_err(|cause| {
            program.drain_errors();
            self.notes.log(&program.errors);
            self.notes
                .log(&self.host.translate(&msg!("plugin-log-failure", cause = cause.clone())));
            let (errors, denied) =
                (excerpt(&program.errors), u8::from(program.may_have_been_denied("")));
            ModuleError::Broken(refuse!("plugin-failed", module, cause, errors, denied))
        })?;
        self.notes.log(&program.errors);
        if self.shows_errors && !self.is_on_screen.get() && !program.errors.is_empty() {
            self.host.notify(|view| {
                for line in program.errors.lines() {
                    view.line(Tone::Dim, format!("{module}: {line}"));
                }
            });
        }
        Ok(response)
    }

    pub fn refusal(&self, error: &PluginError) -> ModuleError {
        let module = self.manifest.name;
        let PluginError { code, message, hint } = error.clone();
        let code = code.unwrap_or_else(|| "refused".into());
        let say = |message| self.host.translate(&message);
        let message = message.unwrap_or_else(|| say(msg!("plugin-refused", module, code = &code)));
        let hint = hint.unwrap_or_else(|| {
            if self.program.borrow().may_have_been_denied(&message) {
                return say(msg!("plugin-needs-hint"));
            }
            say(msg!("see-help", command = format!("help {module}")))
        });
        ModuleError::Worded(Box::new(WordedRefusal { code, message, hint }))
    }
}

/// The last lines of its standard error. Node and Java put an error's cause before its frames, so
/// they start no later than that.
fn excerpt(errors: &str) -> Message {
    let lines: Vec<_> = errors.lines().filter(|line| !line.trim().is_empty()).collect();
    let is_indented = |line: &str| line.starts_with(char::is_whitespace);
    let frame = lines.iter().rposition(|it| is_indented(it) && it.trim_start().starts_with("at "));
    let above = &lines[..frame.unwrap_or(0)];
    let is_named =
        |line: &&str| !is_indented(line) && (line.contains("Error") || line.contains("Exception"));
    let cause = above.iter().rposition(is_named).or(above.iter().rposition(|it| !is_indented(it)));
    let start = lines.len().saturating_sub(SHOWN_ERROR_LINES).min(cause.unwrap_or(usize::MAX));
    let shown = lines[start..].iter().take(SHOWN_ERROR_LINES).rev().fold(None, |below, line| {
        let line: String = line.replace('\t', "    ").chars().take(400).collect();
        Some(below.map_or(msg!("plugin-last-line", line = &line), |below: Message| {
            msg!("plugin-line", line, below)
        }))
    });
    shown.map_or(Message::verbatim(""), |lines| msg!("plugin-errors", lines))
}

fn read(line: String) -> Result<Response, Message> {
    let json = line.trim_start_matches('\u{feff}');
    let not_json = || msg!("plugin-not-json", line = Arg::excerpt(json.trim()));
    if !json.starts_with('{') {
        return Err(not_json());
    }
    let response: Response =
        serde_json::from_str(json).or_else(|error| match JsonError::read(json) {
            Err(JsonError { path, why, .. }) if error.is_data() => Err(msg!(
                "plugin-bad-key",
                key = Arg::excerpt(&path),
                why = why.chars().take(200).collect::<String>()
            )),
            result => result.map_err(|_| not_json()),
        })?;
    Ok(Response { line, ..response })
}
