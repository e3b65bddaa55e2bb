//! Protocol 1: what is asked of a plug-in's program, and what it may answer.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use perim_api::host::{JsonError, ModuleError, WordedRefusal, borrowed, split};
use perim_api::{Arg, Dice, Message, Tone, msg, refuse};
use perim_engine::{Host, json_text};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::launcher::{Launcher, ProcessError};
use crate::manifest::Manifest;
use crate::process::Process;
use crate::schema::PROTOCOL;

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
    pub text: Option<String>,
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

impl Response {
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
    program: RefCell<Process>,
    /// Its author is at work, and wants to see what it prints.
    shows_errors: bool,
}

impl Connection {
    pub fn new(manifest: Manifest, launcher: Launcher, host: Rc<Host>, shows_errors: bool) -> Self {
        let program = Process::new(launcher, manifest.timeout()).into();
        Self { manifest, host, program, shows_errors }
    }

    pub fn stop(&self) {
        self.program.borrow_mut().stop();
    }

    pub fn close(&self) {
        self.program.borrow_mut().close();
    }

    /// Whether the last request may have failed for want of a permission.
    pub fn may_have_been_denied(&self) -> bool {
        self.program.borrow().may_have_been_denied("")
    }

    pub fn request(
        &self,
        words: &[&str],
        state: &RawValue,
        seed: u32,
    ) -> Result<String, ModuleError> {
        let (command, args) = self.manifest.parse_command(words).map_err(ModuleError::Refused)?;
        let lang = self.host.lang.get().tag();
        let request = Request { protocol: PROTOCOL, command, args, state, seed, lang };
        Ok(serde_json::to_string(&request).unwrap_or_default())
    }

    pub fn ask(&self, line: &str, state: &RawValue, seed: u32) -> Result<Response, ModuleError> {
        self.send(&self.request(&borrowed(&split(line)), state, seed)?)
    }

    pub fn send(&self, request: &str) -> Result<Response, ModuleError> {
        let module = self.manifest.name;
        let mut program = self.program.borrow_mut();
        let response = match program.exchange(request, self.host.system.is_interrupted) {
            Ok(line) => read(line),
            Err(ProcessError::Failed(cause)) => Err(cause),
            Err(ProcessError::Refused(refusal)) => return Err(ModuleError::Broken(refusal)),
        };
        let response = response.map_err(|cause| {
            program.drain_errors();
            let lines: Vec<_> =
                program.errors.lines().filter(|line| !line.trim().is_empty()).collect();
            let last = lines[lines.len().saturating_sub(SHOWN_ERROR_LINES)..].iter();
            let errors = last.rev().fold(None, |below, line| {
                let line: String = line.replace('\t', "    ").chars().take(400).collect();
                Some(below.map_or(msg!("plugin-last-line", line = &line), |below: Message| {
                    msg!("plugin-line", line, below)
                }))
            });
            let errors = errors.map_or(Message::verbatim(""), |lines| msg!("plugin-errors", lines));
            let denied = u8::from(program.may_have_been_denied(""));
            ModuleError::Broken(refuse!("plugin-failed", module, cause, errors, denied))
        })?;
        if self.shows_errors && !program.errors.is_empty() {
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
