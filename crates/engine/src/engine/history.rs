//! `undo`, `redo`, `log`, `reset` and `seed`.

use perim_api::host::Module;
use perim_api::{Arg, Attempts, Cell, Tone, msg};
use serde_json::json;

use super::Engine;
use super::commands::UndoArgs;
use crate::campaign::{Steps, UndoOrRedo};
use crate::error::Result;
use crate::reply::Reply;

const LOG_LINES: usize = 20;

impl Engine {
    /// Takes back a game's last move, but never the move that began the game.
    pub fn undo_move(&mut self, module: &'static dyn Module) -> Result<String> {
        self.session.with(|campaign| campaign.undo_move(module))
    }

    /// Whether its game has had a move undone, and so sets no record.
    pub fn is_practice(&mut self, module: &'static dyn Module) -> bool {
        self.instance(module).is_ok_and(|it| it.attempts().is_some_and(Attempts::is_practice))
    }

    pub(super) fn undo(&mut self, args: &UndoArgs) -> Result<Reply> {
        self.step(UndoOrRedo::Undo, args, "undone")
    }

    pub(super) fn redo(&mut self, args: &UndoArgs) -> Result<Reply> {
        self.step(UndoOrRedo::Redo, args, "redone")
    }

    fn step(
        &mut self,
        direction: UndoOrRedo,
        UndoArgs { steps, module }: &UndoArgs,
        key: &'static str,
    ) -> Result<Reply> {
        let within = module.as_deref().map(|name| self.name_in_history(name)).transpose()?;
        let find = &|name: &str| self.modules.get(name);
        let steps = Steps { direction, count: steps.unwrap_or(1), within: within.as_deref(), find };
        let commands = self.session.with(|campaign| campaign.step(steps))?;
        let games =
            commands.iter().filter_map(|command| self.modules.get(command.split(' ').next()?));
        let mut games = Vec::from_iter(games.filter(|it| it.blank().attempts().is_some()));
        games.dedup_by_key(|game| game.name());
        games.retain(|&game| direction == UndoOrRedo::Undo && self.is_practice(game));
        let reply = self.reply(json!({ key: commands.last(), "commands": commands }), |view| {
            for command in &commands {
                view.say(msg!(key, command = Arg::excerpt(command)));
            }
            for game in &games {
                view.line(Tone::Warning, msg!("now-practice", game = game.name()));
            }
        });
        Ok(reply.changed(direction == UndoOrRedo::Redo))
    }

    /// A module that was removed still has its steps.
    fn name_in_history(&mut self, name: &str) -> Result<String> {
        self.module(Some(name)).map(|module| module.name().to_owned()).or_else(|unknown| {
            let names = self.session.with(|campaign| Ok(campaign.modules_in_history()))?;
            names.into_iter().find(|known| known.eq_ignore_ascii_case(name)).ok_or(unknown)
        })
    }

    pub(super) fn log(&mut self, count: Option<usize>) -> Result<Reply> {
        let is_json = self.notation == crate::reply::Notation::Json;
        let mut changes =
            self.session.with(|campaign| Ok(campaign.changes(count.unwrap_or(usize::MAX))))?;
        let total = changes.len();
        changes.truncate(if is_json || count.is_some() { total } else { LOG_LINES });
        Ok(self.reply(json!({ "changes": changes }), |view| {
            view.table(
                changes.iter().map(|it| [Cell::right(it.step), Arg::excerpt(&it.command).into()]),
            );
            match total {
                0 => view.say(msg!("log-empty")),
                total if total > changes.len() => view.line(Tone::Dim, msg!("log-more", total)),
                _ => view.line(Tone::Dim, msg!("log-undo")),
            };
        }))
    }

    pub(super) fn reset(&mut self, name: &str, line: &str) -> Result<Reply> {
        let module = self.module(Some(name))?;
        let changed = self.session.with(|campaign| campaign.reset(module, line))?;
        let module = module.name();
        let done = msg!(if changed { "reset-done" } else { "reset-already" }, module);
        Ok(self.say(json!({ "module": module }), done).changed(changed))
    }

    pub(super) fn reseed(&mut self, seed: u64, line: &str) -> Result<Reply> {
        let changed = self.session.with(|campaign| campaign.reseed(seed, line))?;
        let data = json!({ "seed": seed, "seed_exact": seed.to_string() });
        Ok(self.say(data, msg!("reseeded", seed)).changed(changed))
    }
}
