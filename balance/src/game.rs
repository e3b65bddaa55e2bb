//! One seeded game, as a bot has it: `observe`, and command lines.

use perim_api::Dice;
use perim_api::host::{Instance, Module, borrowed, split};
use perim_api::play::{Observation, Status};
use serde::de::DeserializeOwned;

pub struct Game<'m> {
    module: &'m dyn Module,
    instance: Box<dyn Instance>,
    dice: Dice,
    /// For a player's own random choices, so that they never move the game's dice.
    pub player_dice: Dice,
}

impl<'m> Game<'m> {
    /// Blank, with the dice of `perim --seed SEED`.
    pub fn new(module: &'m dyn Module, seed: u64) -> Self {
        let dice = Dice::new(seed, module.name());
        Self { module, instance: module.blank(), dice, player_dice: Dice::new(seed, "player") }
    }

    /// A copy, with the dice of another seed.
    pub fn reseeded(&self, seed: u64) -> Self {
        let bytes = self.instance.encode().unwrap();
        let instance = self.module.open(self.module.state_version(), &bytes).unwrap();
        Self { instance, ..Self::new(self.module, seed) }
    }

    /// A copy to try moves on. It rolls other dice, so it tells nothing of what is to come.
    pub fn imagine(&self, seed: u64) -> Self {
        Self { dice: Dice::new(seed, "imagined"), ..self.reseeded(seed) }
    }

    pub fn observe(&self) -> Observation {
        self.instance.observe().unwrap().unwrap()
    }

    pub fn is_playing(&self) -> bool {
        self.observe().status == Some(Status::Playing)
    }

    /// The `state` of `observe`.
    pub fn state<T: DeserializeOwned>(&self) -> T {
        serde_json::from_value(self.observe().state).unwrap()
    }

    pub fn play(&mut self, line: &str) {
        let result = self.instance.run(&borrowed(&split(line)), &mut self.dice, &mut |_| ());
        assert!(result.is_ok(), "`{line}`: {result:?}");
    }

    /// Plays a line whose reply has the keys of the `state` of `observe`, which saves asking.
    pub fn play_and_see<T: DeserializeOwned>(&mut self, line: &str) -> T {
        let mut json = Vec::new();
        let words = split(line);
        let result = self.instance.run(&borrowed(&words), &mut self.dice, &mut |reply| {
            reply.json(&mut json).unwrap();
        });
        assert!(result.is_ok(), "`{line}`: {result:?}");
        serde_json::from_slice(&json).unwrap()
    }
}
