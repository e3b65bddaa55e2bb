//! `undo`, `redo`, `log`, `reset` and `seed`.

use perim_api::host::Module;
use perim_api::{Arg, Cell, Tone, msg};
use serde_json::json;

use super::Engine;
use super::commands::Stepping;
use crate::campaign::{Steps, UndoOrRedo};
use crate::failure::Result;
use crate::reply::Reply;

const LOG_LINES: usize = 20;

impl Engine {
    /// Takes back a game's last move and saves, but never the move that began the game.
    pub fn undo_move(&mut self, module: &'static dyn Module) -> Result<String> {
        let work = super::Work::of(module);
        self.committing(|engine| engine.change(work, |campaign| campaign.undo_move(module)))
    }

    pub(super) fn undo(&mut self, stepping: Stepping) -> Result<Reply> {
        self.step(UndoOrRedo::Undo, stepping, "undone")
    }

    pub(super) fn redo(&mut self, stepping: Stepping) -> Result<Reply> {
        self.step(UndoOrRedo::Redo, stepping, "redone")
    }

    fn step(
        &mut self,
        direction: UndoOrRedo,
        Stepping { steps, module }: Stepping,
        key: &'static str,
    ) -> Result<Reply> {
        // A plug-in that was removed still has its steps.
        let within = module.map(|name| {
            self.module(Some(&name.0)).map(|it| it.name().to_owned()).or_else(|unknown| {
                let changes = self.session.with(|campaign| Ok(campaign.modules_in_history()))?;
                changes.into_iter().find(|known| known.eq_ignore_ascii_case(&name.0)).ok_or(unknown)
            })
        });
        let (within, modules) = (within.transpose()?, &self.modules);
        let find = &|name: &str| modules.compiled(name);
        let steps = Steps { direction, count: steps.unwrap_or(1), within: within.as_deref(), find };
        let commands = self.session.transact(|campaign| campaign.step(steps))?;
        let reply = self.reply(json!({ key: commands.last(), "commands": commands }), |view| {
            commands
                .iter()
                .for_each(|command| _ = view.say(msg!(key, command = Arg::excerpt(command))));
        });
        Ok(reply.changed(direction == UndoOrRedo::Redo))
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
        let changed = self.session.transact(|campaign| campaign.reset(module, line))?;
        let (module, key) = (module.name(), if changed { "reset-done" } else { "reset-already" });
        Ok(self
            .reply(json!({ "module": module }), |view| _ = view.say(msg!(key, module)))
            .changed(changed))
    }

    pub(super) fn reseed(&mut self, seed: u64, line: &str) -> Result<Reply> {
        let changed = self.session.transact(|campaign| campaign.reseed(seed, line))?;
        let data = json!({ "seed": seed, "seed_exact": seed.to_string() });
        Ok(self.reply(data, |view| _ = view.say(msg!("reseeded", seed))).changed(changed))
    }
}
