//! Stepping back and forth through the history.

use perim_api::host::{Instance, Module, borrowed, split};
use perim_api::refuse;

use super::history::{Chapter, Command, Undone};
use super::{Campaign, Fault, Section, open};
use crate::Registry;

impl Campaign {
    /// Returns the command that was undone.
    pub fn undo(&mut self, registry: &Registry) -> Result<String, Fault> {
        self.stepping(|campaign| {
            let step = campaign.history().pop_done();
            let (label, step) = match step.ok_or(Fault::Host(refuse!("nothing-to-undo")))? {
                Undone::Exchange(exchange) => {
                    (exchange.label.clone(), Undone::Exchange(campaign.exchange(exchange)?))
                }
                Undone::Command { module, command } => {
                    campaign.rewind(registry.find(&module).ok_or_else(stale)?, &command)?;
                    (format!("{module} {}", command.line), Undone::Command { module, command })
                }
            };
            campaign.history().push_undone(step);
            Ok(label)
        })
    }

    /// Undoes the last command only if it was this module's, since no other is on screen.
    pub fn undo_within(
        &mut self,
        registry: &Registry,
        module: &dyn Module,
    ) -> Result<String, Fault> {
        if !self.history().ends_with(module.name()) {
            return Err(Fault::Host(refuse!("nothing-to-undo")));
        }
        self.undo(registry)
    }

    /// Returns the command that was done again.
    pub fn redo(&mut self, registry: &Registry) -> Result<String, Fault> {
        self.stepping(|campaign| {
            let step = campaign.history().pop_undone();
            match step.ok_or(Fault::Host(refuse!("nothing-to-redo")))? {
                Undone::Exchange(exchange) => {
                    let before = campaign.exchange(exchange)?;
                    let label = before.label.clone();
                    campaign.history().record_exchange(before);
                    Ok(label)
                }
                Undone::Command { module: name, command } => {
                    let module = registry.find(&name).ok_or_else(stale)?;
                    campaign.live(module)?.dice = command.dice.resume(module.name());
                    let words = split(&command.line);
                    campaign.apply(module, &borrowed(&words), &mut |_| ()).map_err(|_| stale())?;
                    Ok(format!("{name} {}", command.line))
                }
            }
        })
    }

    /// Takes a step, and leaves the campaign as it was if that fails halfway.
    fn stepping(
        &mut self,
        step: impl FnOnce(&mut Self) -> Result<String, Fault>,
    ) -> Result<String, Fault> {
        self.saved()?;
        let result = step(self);
        if result.is_err() {
            self.history = None;
            self.live.clear();
        }
        result
    }

    /// Puts a module back as it was before `last`, by replaying the rest of its chapter.
    fn rewind(&mut self, module: &dyn Module, last: &Command) -> Result<(), Fault> {
        let name = module.name();
        let current = self.instance(module)?.encode().map_err(Fault::unencodable(name))?;
        let Chapter { start, commands, .. } = self.history().chapter(name).ok_or_else(stale)?;
        let mut instance = open(module, start.as_ref()).map_err(|_| stale())?;
        commands.iter().try_for_each(|command| replay(&mut *instance, name, command))?;
        let state = instance.encode().map_err(Fault::unencodable(name))?;
        let earlier = Section { version: module.state_version(), dice: last.dice, state };
        let was_unused = start.is_none() && commands.is_empty();

        // A release with other rules would replay into another game. Going on to the present
        // proves that this one did not.
        replay(&mut *instance, name, last)?;
        if instance.encode() != Ok(current) {
            return Err(stale());
        }
        self.live.remove(name);
        self.put(name, (!was_unused).then_some(earlier));
        self.unsaved = true;
        Ok(())
    }
}

fn replay(instance: &mut dyn Instance, module: &str, command: &Command) -> Result<(), Fault> {
    let mut dice = command.dice.resume(module);
    let result = instance.run(&borrowed(&split(&command.line)), &mut dice, &mut |_| ());
    result.map(drop).map_err(|_| stale())
}

fn stale() -> Fault {
    Fault::Host(refuse!("history-stale"))
}
