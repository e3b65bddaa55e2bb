//! Stepping back and forth through the history.

use perim_api::host::{DicePosition, Instance, Module, borrowed, split};
use perim_api::play::Status;
use perim_api::refuse;

use super::history::{Change, Done, History, Undone};
use super::journal::Checkpoint;
use super::{Campaign, CampaignError, Decoded, Section, open};
use crate::error::CommandError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UndoOrRedo {
    Undo,
    Redo,
}

#[derive(Clone, Copy)]
pub struct Steps<'a> {
    pub direction: UndoOrRedo,
    pub count: usize,
    /// Only this module's steps.
    pub within: Option<&'a str>,
    pub find: &'a dyn Fn(&str) -> Option<&'static dyn Module>,
}

impl Campaign {
    pub fn changes(&mut self, count: usize) -> Vec<Change> {
        self.trimmed_history().changes().take(count).collect()
    }

    pub fn merge_last_step(&mut self) {
        self.history().merge_last_step();
    }

    pub fn modules_in_history(&mut self) -> Vec<String> {
        let History { done, undone, .. } = &*self.trimmed_history();
        let modules = done.iter().map(Done::module).chain(undone.iter().map(Undone::module));
        modules.flatten().map(str::to_owned).collect()
    }

    /// Takes all the steps or none, and returns their commands.
    pub fn step(&mut self, steps: Steps) -> Result<Vec<String>, CampaignError> {
        self.all_or_nothing(|campaign| {
            (0..steps.count).map(|taken| campaign.step_once(steps, taken)).collect()
        })
    }

    /// Undoes a module's last change, unless that began its game.
    pub fn undo_move(&mut self, module: &'static dyn Module) -> Result<String, CampaignError> {
        let status = |campaign: &mut Self| -> Result<_, CampaignError> {
            let seen = campaign.instance(module)?.observe();
            Ok(seen
                .map_err(|it| CommandError::of_module_error(module, it))?
                .map(|seen| seen.status))
        };
        let (within, find) = (Some(module.name()), &|_: &str| Some(module));
        self.all_or_nothing(|campaign| {
            let was_begun = status(campaign)?.is_some_and(|status| status.is_some());
            let steps = Steps { direction: UndoOrRedo::Undo, count: 1, within, find };
            let command = campaign.step_once(steps, 0)?;
            if was_begun && status(campaign)? != Some(Some(Status::Playing)) {
                return Err(refuse!("game-start").into());
            }
            Ok(command)
        })
    }

    /// Replays the journals of modules that were rewound.
    pub(super) fn catch_up(&mut self) -> Result<(), CampaignError> {
        while let Some((name, (module, dice))) = self.rewound.pop_first() {
            let checkpoint = self.last_checkpoint(name)?;
            let instance = replayed(module, checkpoint, checkpoint.len())?;
            let dice = dice.resume(name);
            self.decoded.insert(name, Decoded { module, instance, dice, is_ahead: true });
        }
        Ok(())
    }

    pub(super) fn trimmed_history(&mut self) -> &mut History {
        let history = self.history();
        history.trim();
        history
    }

    fn all_or_nothing<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, CampaignError>,
    ) -> Result<T, CampaignError> {
        self.encode_all()?;
        let before =
            (self.saved.clone(), self.history.clone(), self.rewound.clone(), self.is_unsaved);
        work(self).inspect_err(|_| {
            (self.saved, self.history, self.rewound, self.is_unsaved) = before;
            self.decoded.clear();
        })
    }

    fn step_once(&mut self, steps: Steps, taken: usize) -> Result<String, CampaignError> {
        let Steps { direction, within, find, .. } = steps;
        let history = self.trimmed_history();
        let modules: Vec<_> = match direction {
            UndoOrRedo::Undo => history.done.iter().map(Done::module).collect(),
            UndoOrRedo::Redo => history.undone.iter().map(Undone::module).collect(),
        };
        let concerns =
            |module: &Option<&str>| within.is_none() || module.is_none() || *module == within;
        let at = modules.iter().rposition(concerns).ok_or_else(|| match (direction, taken) {
            (UndoOrRedo::Undo, 0) => refuse!("nothing-to-undo"),
            (UndoOrRedo::Redo, 0) => refuse!("nothing-to-redo"),
            _ => refuse!("too-few-steps", count = taken),
        })?;
        let module = modules[at].map(str::to_owned);
        if within.is_some() && module.is_none() {
            return Err(refuse!("step-spans-campaign").into());
        }
        self.refuse_in_challenge(module.as_deref())?;
        self.is_unsaved = true;
        match direction {
            UndoOrRedo::Undo => self.undo(at, find),
            UndoOrRedo::Redo => self.redo(at, find),
        }
    }

    fn undo(
        &mut self,
        at: usize,
        find: &dyn Fn(&str) -> Option<&'static dyn Module>,
    ) -> Result<String, CampaignError> {
        let (label, step) = match self.history().done.remove(at) {
            Some(Done::Exchange(mut exchange)) => {
                self.exchange(&mut exchange)?;
                (exchange.label.clone(), Undone::Exchange(exchange))
            }
            Some(Done::Command(module)) => {
                let (dice, line) = self.undo_command(find(&module).ok_or_else(stale)?)?;
                (format!("{module} {line}"), Undone::Command { module: module.into(), dice, line })
            }
            Some(Done::ChallengeMove { .. }) | None => return Err(stale()),
        };
        self.history().undone.push(step);
        Ok(label)
    }

    fn redo(
        &mut self,
        at: usize,
        find: &dyn Fn(&str) -> Option<&'static dyn Module>,
    ) -> Result<String, CampaignError> {
        match self.history().undone.remove(at) {
            Undone::Exchange(mut exchange) => {
                self.exchange(&mut exchange)?;
                let label = exchange.label.clone();
                self.history().record(Done::Exchange(exchange));
                Ok(label)
            }
            Undone::Command { module: name, dice, line } => {
                let module = find(&name).ok_or_else(stale)?;
                self.decoded(module)?.dice = dice.resume(module.name());
                let words = split(&line);
                self.run_journalled(module, &borrowed(&words), &mut |_| ()).map_err(|_| stale())?;
                Ok(format!("{name} {line}"))
            }
        }
    }

    /// Rewinds a module, and keeps any records that it has.
    fn undo_command(
        &mut self,
        module: &'static dyn Module,
    ) -> Result<(DicePosition, String), CampaignError> {
        if module.blank().attempts().is_none() {
            return self.rewind(module);
        }
        let undone = self.copy_of(module)?;
        let command = self.rewind(module)?;
        let restored = self.decoded(module)?;
        restored.instance.keep_records(&*undone);
        restored.is_ahead = true;
        // No replay leads to this state, so later commands must start from a copy of it.
        self.history().close_checkpoint(module.name());
        Ok(command)
    }

    /// Takes the last command off a module's journal, and returns it with the dice before it.
    fn rewind(
        &mut self,
        module: &'static dyn Module,
    ) -> Result<(DicePosition, String), CampaignError> {
        let name = module.name();
        let earlier =
            if self.last_checkpoint(name)?.is_verified { None } else { Some(self.verify(module)?) };
        let journal = self.history().journals.get_mut(name).ok_or_else(stale)?;
        let checkpoint = journal.checkpoints.back_mut().ok_or_else(stale)?;
        let (dice, line) = checkpoint.pop().ok_or_else(stale)?;
        checkpoint.is_verified = true;
        journal.is_open = checkpoint.len() > 0;
        let emptied = journal.checkpoints.pop_back_if(|checkpoint| checkpoint.len() == 0);
        self.decoded.remove(name);
        self.rewound.remove(name);
        match emptied.map(|checkpoint| checkpoint.start).or(earlier.map(Some)) {
            Some(known) => drop(self.put(name, known.map(|section| Section { dice, ..section }))),
            None => drop(self.rewound.insert(name, (module, dice))),
        }
        Ok((dice, line))
    }

    /// A release with other rules would replay into another game. Going on to the present proves
    /// that this one does not. Returns the state before the last command, which is on the way.
    fn verify(&mut self, module: &dyn Module) -> Result<Section, CampaignError> {
        let name = module.name();
        self.encode(name)?;
        let mut present = self.saved.sections.get(name).cloned().ok_or_else(stale)?;
        let checkpoint = self.last_checkpoint(name)?;
        let (dice, last) = checkpoint.commands().next_back().ok_or_else(stale)?;
        let mut instance = replayed(module, checkpoint, checkpoint.len() - 1)?;
        let earlier = Section::of(module, &*instance, dice)?;
        replay(&mut *instance, name, dice, last)?;
        if instance.attempts().is_some() {
            // An undo may have kept records since, so both states are given the same.
            let (records, mut same) =
                (open(module, Some(&present))?, open(module, Some(&present))?);
            instance.keep_records(&*records);
            same.keep_records(&*records);
            present = Section::of(module, &*same, present.dice)?;
        }
        if Section::of(module, &*instance, present.dice)? == present {
            Ok(earlier)
        } else {
            Err(stale())
        }
    }

    fn last_checkpoint(&mut self, module: &str) -> Result<&Checkpoint, CampaignError> {
        self.history().journals.get(module).and_then(|it| it.checkpoints.back()).ok_or_else(stale)
    }
}

/// The state after a checkpoint's first `count` commands.
fn replayed(
    module: &dyn Module,
    checkpoint: &Checkpoint,
    count: usize,
) -> Result<Box<dyn Instance>, CampaignError> {
    let mut instance = open(module, checkpoint.start.as_ref()).map_err(|_| stale())?;
    for (dice, line) in checkpoint.commands().take(count) {
        replay(&mut *instance, module.name(), dice, line)?;
    }
    Ok(instance)
}

fn replay(
    instance: &mut dyn Instance,
    module: &str,
    dice: DicePosition,
    line: &str,
) -> Result<(), CampaignError> {
    let result = instance.run(&borrowed(&split(line)), &mut dice.resume(module), &mut |_| ());
    result.map(drop).map_err(|_| stale())
}

fn stale() -> CampaignError {
    refuse!("history-stale").into()
}
