//! `choices` and `observe`: what can be done now, for people and for bots.

use perim_api::host::Module;
use perim_api::play::{Observation, Status};
use perim_api::{Arg, Attempts, Tone, View, msg, refuse};
use serde::Serialize;
use serde_json::{Number, Value, json};

use super::Engine;
use crate::error::{CommandError, Result};
use crate::json_text;
use crate::reply::Reply;

#[derive(Serialize)]
struct Observed<'a> {
    status: &'a str,
    score: &'a Number,
    state: &'a Value,
    actions: &'a [String],
    /// Only of a game that keeps records.
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<bool>,
}

fn with_module_name(module: &dyn Module, lines: Vec<String>) -> Vec<String> {
    lines.iter().map(|line| [module.name(), line].join(" ")).collect()
}

fn draw_commands(view: &mut View, commands: &[String]) {
    for command in commands {
        view.line(Tone::Accent, command);
    }
}

impl Engine {
    pub(super) fn list_choices(&mut self, name: Option<&str>) -> Result<Reply> {
        let module = self.module(name)?;
        let is_challenged = self.is_challenged(module.name())?;
        let instance = self.instance(module)?;
        // A module's choices may include a hint, or the whole way out.
        let choices = if is_challenged {
            instance.observe().map(|seen| seen.map(|seen| seen.actions).unwrap_or_default())
        } else {
            instance.choices()
        };
        let choices = choices.map_err(|it| CommandError::of_module_error(module, it))?;
        let choices = with_module_name(module, choices);
        Ok(self.reply(json!({ "choices": choices }), |view| draw_commands(view, &choices)))
    }

    pub(super) fn observe(&mut self, name: Option<&str>) -> Result<Reply> {
        let module = self.module(name)?;
        let instance = self.instance(module)?;
        let practice = instance.attempts().map(Attempts::is_practice);
        let seen = instance.observe().map_err(|it| CommandError::of_module_error(module, it))?;
        let Observation { status, score, state, actions, .. } =
            seen.ok_or_else(|| self.not_a_game(module))?;
        let actions = &with_module_name(module, actions);
        let status = match status {
            None => "idle",
            Some(Status::Playing) => "playing",
            Some(Status::Won) => "won",
            Some(Status::Lost) => "lost",
        };
        Ok(self.reply(
            Observed { status, score: &score, state: &state, actions, practice },
            |view| {
                let status = msg!(format!("standing-{status}"));
                view.line(Tone::Title, msg!("observed", status, score = Arg::decimal(&score)));
                for line in json_text::indented(&state.to_string()).lines() {
                    view.line(Tone::Dim, line);
                }
                draw_commands(view, actions);
            },
        ))
    }

    pub(super) fn not_a_game(&self, module: &dyn Module) -> CommandError {
        let options = Arg::list(self.names_of_modules(|module| module.is_game()));
        refuse!("not-a-game", module = module.name(), options).into()
    }
}
