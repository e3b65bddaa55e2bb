//! The `data` of every reply: what happened, and how things stand.

use perim_api::play::Status;
use perim_api::{Name, Refusal, refuse};
use serde::Serialize;

use crate::content::items::Item;
use crate::content::monsters::Monster;
use crate::content::titles::{Class, Race, Title};
use crate::rules::Prompt;
use crate::rules::event::Event;
use crate::state::State;

/// Which part the text shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Welcome,
    Story,
    Hero,
    Gear,
    Bag,
}

#[derive(Serialize)]
pub struct Reply {
    #[serde(skip)]
    pub focus: Focus,
    pub events: Vec<Event>,
    name: Name,
    level: u8,
    strength: u32,
    race: Race,
    class: Option<Class>,
    gear: Vec<Item>,
    bag: Vec<Item>,
    capacity: usize,
    status: Status,
    prompt: &'static str,
    monster: Option<Monster>,
    offer: Option<Title>,
    wins: u32,
    losses: u32,
}

impl Reply {
    pub fn new(state: &State, focus: Focus, events: Vec<Event>) -> Result<Self, Refusal> {
        let run = state.run.as_ref().ok_or(refuse!("no-game"))?;
        let (hero, prompt) = (&run.hero, run.prompt());
        let (monster, offer) = match prompt {
            Prompt::Monster(it) | Prompt::Retry(it) => (Some(it.monster), None),
            Prompt::Offer { found, .. } => (None, Some(found)),
            _ => (None, None),
        };
        Ok(Self {
            focus,
            events,
            name: run.name.clone(),
            level: hero.level,
            strength: run.strength(),
            race: hero.race,
            class: hero.class,
            gear: hero.gear.clone(),
            bag: hero.bag.clone(),
            capacity: hero.capacity(),
            status: run.status(),
            prompt: prompt.id(),
            monster,
            offer,
            wins: state.wins,
            losses: state.losses,
        })
    }
}
