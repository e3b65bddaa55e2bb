//! A seeded game in place of a module's own, played without second chances.

use perim_api::host::{
    DicePosition, Effect, Instance, MAX_OPENING_ACTIONS, Module, borrowed, split,
};
use perim_api::play::{Observation, Status};
use perim_api::{join, refuse};

use super::history::Done;
use super::records::{Challenge, Ending, Record, seed_of};
use super::{Campaign, CampaignError, Decoded, Section, Show};
use crate::error::CommandError;

impl Campaign {
    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    pub fn records(&self) -> Result<Vec<Record>, CampaignError> {
        Ok(Record::all(&self.saved)?)
    }

    pub fn start_challenge(
        &mut self,
        module: &'static dyn Module,
        mut challenge: Challenge,
        label: &str,
        show: Show,
    ) -> Result<(), CampaignError> {
        if let Some(Challenge { game, code, .. }) = &self.challenge {
            return Err(refuse!("challenge-under-way", game, code).into());
        }
        let (game, openings) = Decoded::opened(module, seed_of(&challenge.code), show)?;
        challenge.commands = openings;
        let section = Section::of(module, &*game.instance, game.dice_position())?;
        self.begin(challenge, Some(section), label)
    }

    /// The game of the last challenge that ended here, as it was left.
    pub fn take_ended_game(&mut self) -> Option<Box<dyn Instance>> {
        self.ended_game.take()
    }

    /// `module` is the game's, unless it has been removed.
    pub fn quit_challenge(
        &mut self,
        module: Option<&'static dyn Module>,
    ) -> Result<Record, CampaignError> {
        // A game that cannot even be observed must still give way to the one set aside.
        let seen = module.and_then(|module| self.decoded(module).ok()?.observe().ok()?);
        self.end_challenge(Ending::GaveUp, seen.map_or(0.into(), |seen| seen.score))
    }

    pub fn is_challenged(&self, module: &str) -> bool {
        self.challenge.as_ref().is_some_and(|challenge| challenge.game == module)
    }

    /// Refuses a second chance for one module, or with `None` for the whole campaign.
    pub(super) fn refuse_in_challenge(&self, module: Option<&str>) -> Result<(), CampaignError> {
        match &self.challenge {
            Some(Challenge { game, .. }) if module.is_none_or(|module| module == game) => {
                Err(refuse!("in-challenge", game).into())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn begin(
        &mut self,
        challenge: Challenge,
        game: Option<Section>,
        label: &str,
    ) -> Result<(), CampaignError> {
        self.saved()?;
        self.decoded.remove(&*challenge.game);
        let own = self.put(&challenge.game, game);
        self.put(&challenge.aside(), own);
        self.record_move(&challenge.game, label.to_owned());
        self.challenge = Some(challenge);
        Ok(())
    }

    pub(super) fn run_challenged(
        &mut self,
        module: &'static dyn Module,
        words: &[&str],
        show: Show,
    ) -> Result<(Effect, Option<Record>), CampaignError> {
        let name = module.name();
        if !self.instance(module)?.is_fair(words) {
            self.refuse_in_challenge(Some(name))?;
        }
        let game = self.decoded(module)?;
        let effect = game.run(words, show)?;
        if !effect.changed {
            return Ok((effect, None));
        }
        // The move has been made, so a failure to observe it waits for the next command to show.
        let seen = game.observe().ok().flatten();
        if let Some(challenge) = &mut self.challenge {
            challenge.commands.push(join(words));
        }
        self.record_move(name, join([name].iter().chain(words)));
        let record = match seen {
            Some(Observation { status: Some(Status::Playing), .. }) | None => None,
            Some(Observation { status: Some(Status::Won), score, .. }) => {
                Some(self.end_challenge(Ending::Won, score)?)
            }
            Some(Observation { score, .. }) => Some(self.end_challenge(Ending::Lost, score)?),
        };
        Ok((effect, record))
    }

    fn record_move(&mut self, module: &str, label: String) {
        self.history().record(Done::ChallengeMove { module: module.to_owned(), label });
        self.is_unsaved = true;
    }

    fn end_challenge(
        &mut self,
        ending: Ending,
        score: serde_json::Number,
    ) -> Result<Record, CampaignError> {
        let challenge = self.challenge.clone().ok_or(refuse!("no-challenge"))?;
        let record = Record { challenge, ending, score };
        Record::add(vec![record.clone()], self.saved()?)?;
        Challenge::restore_own_game(&mut self.saved)?;
        self.ended_game = self.decoded.remove(&*record.challenge.game).map(|it| it.instance);
        self.trimmed_history().done.retain(|step| !matches!(step, Done::ChallengeMove { .. }));
        self.challenge = None;
        self.is_unsaved = true;
        Ok(record)
    }
}

impl Decoded {
    pub(super) fn blank(module: &'static dyn Module, seed: u64) -> Self {
        let dice = DicePosition::start(seed).resume(module.name());
        Self { module, instance: module.blank(), dice, is_ahead: false }
    }

    /// Follows the first action of `observe` from a blank state until the game is under way, and
    /// returns those actions too.
    pub(super) fn opened(
        module: &'static dyn Module,
        seed: u64,
        show: Show,
    ) -> Result<(Self, Vec<String>), CommandError> {
        let (mut game, mut lines) = (Self::blank(module, seed), Vec::new());
        for _ in 0..=MAX_OPENING_ACTIONS {
            let Some(seen) = game.observe()? else { break };
            if seen.status == Some(Status::Playing) {
                return Ok((game, lines));
            }
            let Some(line) = seen.actions.into_iter().next() else { break };
            game.run(&borrowed(&split(&line)), show)?;
            lines.push(line);
        }
        Err(refuse!("game-never-starts", module = module.name()).into())
    }

    pub(super) fn dice_position(&self) -> DicePosition {
        DicePosition::of(&self.dice)
    }

    pub(super) fn observe(&self) -> Result<Option<Observation>, CommandError> {
        self.instance.observe().map_err(|error| CommandError::of_module_error(self.module, error))
    }
}
