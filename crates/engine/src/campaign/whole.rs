//! Changes that replace whole sections: `reset`, `restore`, `import` and `seed`.
//! Each returns whether it changed anything.

use perim_api::host::{DicePosition, Module};

use super::history::{Done, Exchange, Scope};
use super::records::{Challenge, Record, is_own_section};
use super::{Campaign, CampaignError, Saved, Section};

impl Campaign {
    /// Blanks one module. Its dice roll on, so that the next game is a new one.
    pub fn reset(&mut self, module: &dyn Module, label: &str) -> Result<bool, CampaignError> {
        let name = module.name();
        self.refuse_in_challenge(Some(name))?;
        let Some(&Section { dice, .. }) = self.saved()?.sections.get(name) else {
            return Ok(false);
        };
        let blank = Section::of(module, &*module.blank(), dice)?;
        self.replace(label, Scope::Module(name.into()), vec![(name.into(), Some(blank))])
    }

    /// Records of challenges are added to the campaign's, and never taken back.
    pub fn restore(&mut self, other: &Saved, label: &str) -> Result<bool, CampaignError> {
        self.refuse_in_challenge(None)?;
        let challenge = Challenge::of(other)?;
        let records = Record::all(other)?;
        let current = self.saved()?.sections.keys();
        let mut names: Vec<_> = current.chain(other.sections.keys()).cloned().collect();
        names.retain(|name| !is_own_section(name));
        names.sort();
        names.dedup();
        // The step that `undo` knows leads to the game that a challenge had set aside.
        let mut outside_challenge = other.clone();
        Challenge::restore_own_game(&mut outside_challenge)?;
        let sections =
            names.into_iter().map(|name| (name.clone(), outside_challenge.sections.remove(&name)));
        let scope = Scope::Campaign { seed: other.seed, dice: Vec::new() };
        let mut changed = self.replace(label, scope, sections.collect())?;
        changed |= Record::add(records, &mut self.saved)?;
        if let Some(challenge) = challenge {
            let game = other.sections.get(&challenge.game).cloned();
            self.begin(challenge, game, label)?;
            changed = true;
        }
        self.is_unsaved |= changed;
        Ok(changed)
    }

    pub fn reseed(&mut self, seed: u64, label: &str) -> Result<bool, CampaignError> {
        self.refuse_in_challenge(None)?;
        self.saved()?;
        self.replace(label, self.reseeding(seed), Vec::new())
    }

    /// For `--seed`, on a campaign that has just been read: no step for `undo`, and no reason to save.
    pub fn reseed_quietly(&mut self, seed: u64) -> bool {
        let mut scope = self.reseeding(seed);
        let differs = self.differs(&scope);
        self.swap_dice(&mut scope);
        differs
    }

    /// Puts an exchange's sections in place, and leaves the old ones in it.
    pub(super) fn exchange(&mut self, exchange: &mut Exchange) -> Result<(), CampaignError> {
        self.catch_up()?;
        self.encode_all()?;
        for (name, section) in &mut exchange.sections {
            self.decoded.remove(&**name);
            self.history().close_checkpoint(name);
            *section = self.put(name, section.take());
        }
        self.swap_dice(&mut exchange.scope);
        self.is_unsaved = true;
        Ok(())
    }

    fn reseeding(&self, seed: u64) -> Scope {
        let start = DicePosition::start(seed);
        let rolled = self.saved.sections.iter().filter(|(name, section)| {
            section.dice != start && !is_own_section(name) && !self.is_challenged(name)
        });
        Scope::Campaign { seed, dice: rolled.map(|(name, _)| (name.clone(), start)).collect() }
    }

    fn differs(&self, scope: &Scope) -> bool {
        matches!(scope, Scope::Campaign { seed, dice } if *seed != self.saved.seed || !dice.is_empty())
    }

    fn swap_dice(&mut self, scope: &mut Scope) {
        let Scope::Campaign { seed, dice } = scope else { return };
        // Even untouched modules go, since those without a section take their dice from the seed.
        self.decoded.clear();
        std::mem::swap(&mut self.saved.seed, seed);
        for (name, dice) in dice {
            if let Some(section) = self.saved.sections.get_mut(name) {
                std::mem::swap(&mut section.dice, dice);
            }
        }
    }

    pub(super) fn replace(
        &mut self,
        label: &str,
        scope: Scope,
        mut sections: Vec<(String, Option<Section>)>,
    ) -> Result<bool, CampaignError> {
        sections.retain(|(name, new)| self.saved.sections.get(name) != new.as_ref());
        if sections.is_empty() && !self.differs(&scope) {
            return Ok(false);
        }
        let mut exchange = Exchange { label: label.to_owned(), scope, sections };
        self.exchange(&mut exchange)?;
        self.history().undone.clear();
        self.history().record(Done::Exchange(exchange));
        Ok(true)
    }
}
