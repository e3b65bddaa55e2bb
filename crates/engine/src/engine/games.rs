//! `choices` and `observe`: what can be done now, for people and for bots.

use perim_api::host::Module;
use perim_api::play::{Observation, Status};
use perim_api::{Arg, Tone, msg, refuse};
use serde::Serialize;
use serde_json::{Number, Value, json};

use super::Engine;
use crate::failure::{Failure, Result};
use crate::json_text;
use crate::reply::Reply;

#[derive(Serialize)]
struct Observed<'a> {
    status: &'a str,
    score: &'a Number,
    state: &'a Value,
    actions: &'a [String],
}

fn whole(module: &dyn Module, mut lines: Vec<String>) -> Vec<String> {
    lines.iter_mut().for_each(|line| *line = [module.name(), line].join(" "));
    lines
}

impl Engine {
    pub(super) fn list_choices(&mut self, name: Option<&str>) -> Result<Reply> {
        let module = self.module(name)?;
        let is_challenged =
            self.session.with(|campaign| Ok(campaign.is_challenged(module.name())))?;
        let instance = self.instance(module)?;
        // A module's choices may include a hint, or the whole way out.
        let choices = match is_challenged {
            true => {
                instance.observe().map(|seen| seen.map(|seen| seen.actions).unwrap_or_default())
            }
            false => instance.choices(),
        };
        let choices = choices.map_err(|it| Failure::of_setback(module, it))?;
        let choices = whole(module, choices);
        Ok(self.reply(json!({ "choices": choices }), |view| {
            choices.iter().for_each(|choice| _ = view.line(Tone::Accent, choice));
        }))
    }

    pub(super) fn observe(&mut self, name: Option<&str>) -> Result<Reply> {
        let module = self.module(name)?;
        let seen =
            self.instance(module)?.observe().map_err(|it| Failure::of_setback(module, it))?;
        let Observation { status, score, state, actions, .. } =
            seen.ok_or_else(|| self.not_a_game(module))?;
        let actions = &whole(module, actions);
        let status = match status {
            None => "idle",
            Some(Status::Playing) => "playing",
            Some(Status::Won) => "won",
            Some(Status::Lost) => "lost",
        };
        Ok(self.reply(Observed { status, score: &score, state: &state, actions }, |view| {
            let status = msg!(format!("standing-{status}"));
            view.line(Tone::Title, msg!("observed", status, score = Arg::decimal(&score)));
            json_text::indented(&state.to_string())
                .lines()
                .for_each(|line| _ = view.line(Tone::Dim, line));
            actions.iter().for_each(|action| _ = view.line(Tone::Accent, action));
        }))
    }

    pub(super) fn not_a_game(&self, module: &dyn Module) -> Failure {
        let games = self.modules().into_iter().filter(|module| module.is_game());
        refuse!("not-a-game", module = module.name(), options = Arg::list(games.map(Module::name)))
            .into()
    }
}
