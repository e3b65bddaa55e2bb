//! The journey: camp, five mazes with their battles, and the end.

use perim_api::{Dice, Name, Refusal, refuse};
use perim_maze::{Labyrinth, Step, Walk};

use crate::content::skill::Move;
use crate::content::{Foe, PROVISIONS, Phase};
use crate::rules::band::Band;
use crate::rules::battle::{Battle, Ending};
use crate::rules::event::Event;
use crate::rules::hero::Class;
use crate::rules::loot;
use crate::state::{Journey, Stage, State};

const MOB_PERCENT: u32 = 55;

/// A campaign during one command, with the dice and a record of what happens.
pub struct Context<'a> {
    pub state: &'a mut State,
    pub dice: &'a mut Dice,
    pub events: Vec<Event>,
}

impl<'a> Context<'a> {
    pub fn new(state: &'a mut State, dice: &'a mut Dice) -> Self {
        Self { state, dice, events: Vec::new() }
    }

    pub fn form(&mut self, names: [Name; 3]) -> Result<(), Refusal> {
        if self.state.band.is_some() {
            return Err(refuse!("team-exists"));
        }
        self.state.band = Some(Band::new(names)?);
        self.events.push(Event::Formed);
        Ok(())
    }

    /// Sends the same three back to camp with nothing.
    pub fn begin_again(&mut self) -> Result<(), Refusal> {
        let names = self.state.band()?.heroes().each_ref().map(|hero| hero.name.clone());
        if self.state.in_camp() {
            return Err(refuse!("not-started"));
        }
        *self.state = State::default();
        self.form(names)
    }

    pub fn start(&mut self) -> Result<(), Refusal> {
        self.state.band()?;
        match self.state.stage {
            Stage::Camp => self.events.push(Event::Started),
            Stage::Journey(_) => return Err(refuse!("already-started")),
            Stage::Won => return Err(refuse!("tour-over")),
        }
        for provision in PROVISIONS {
            self.state.luggage.receive(provision.plain(), &mut self.events);
        }
        self.enter(Some(Phase::FIRST));
        Ok(())
    }

    pub fn walk(&mut self, keys: &[String]) -> Result<Walk, Refusal> {
        let (band, journey) = self.state.journey_mut()?;
        if let Some(battle) = &journey.battle {
            return Err(refuse!("in-battle", enemy = battle.foe.title()));
        }
        let walk = journey.maze.walk(keys, MOB_PERCENT, self.dice);
        let foe = match walk.outcome {
            Step::Mob => self.dice.pick(&Vec::from_iter(journey.phase.mobs())).copied(),
            Step::Boss => Some(journey.phase.boss()),
            _ => None,
        };
        if let Some(foe) = foe {
            journey.battle = Some(Battle::begin(foe, band, self.dice));
            self.state.battles = self.state.battles.saturating_add(1);
            self.events.push(Event::Appeared { enemy: foe.into() });
        }
        Ok(walk)
    }

    /// The hero who is up, for a command that needs a battle.
    pub fn up(&mut self) -> Result<Class, Refusal> {
        Ok(self.state.in_battle()?.1.up)
    }

    pub fn play(&mut self, chosen: Move, patient: Option<Class>) -> Result<(), Refusal> {
        let (band, battle) = self.state.in_battle()?;
        let ending = battle.play(band, chosen, patient, self.dice, &mut self.events)?;
        self.conclude(ending);
        Ok(())
    }

    /// Uses up the turn of the hero who is up, if there is a battle.
    pub fn spend_turn(&mut self) {
        if let Ok((band, battle)) = self.state.in_battle() {
            let ending = battle.pass(band, self.dice, &mut self.events);
            self.conclude(ending);
        }
    }

    fn conclude(&mut self, ending: Option<Ending>) {
        let Some(ending) = ending else { return };
        let Ok((band, journey)) = self.state.journey_mut() else { return };
        let Some(Battle { foe, .. }) = journey.battle.take() else { return };
        match ending {
            Ending::Lost => {
                journey.maze.return_to_entrance();
                band.refill();
                let State { defeats, battles, .. } = self.state;
                *defeats = defeats.saturating_add(1).min(*battles);
                self.events.push(Event::Lost { enemy: foe.into() });
            }
            Ending::Won => {
                let xp = loot::experience(foe, self.dice);
                self.events.push(Event::Won { enemy: foe.into(), xp });
                band.recover_after_win();
                if band.gain(xp) {
                    self.events.push(Event::Levelled { level: band.level() });
                }
                self.collect(foe);
            }
        }
    }

    fn collect(&mut self, foe: Foe) {
        for item in loot::drops(foe, self.dice) {
            self.state.luggage.receive(item, &mut self.events);
        }
        if foe.is_boss() {
            self.events.push(Event::Cleared { phase: foe.phase() });
            self.enter(foe.phase().next());
        }
    }

    /// Enters a phase's new maze, or ends the game when there is no phase left.
    fn enter(&mut self, phase: Option<Phase>) {
        if let Some(band) = &mut self.state.band {
            band.refill();
        }
        self.state.stage = phase.map_or(Stage::Won, |phase| {
            Stage::Journey(Journey { phase, maze: Labyrinth::generate(self.dice), battle: None })
        });
        self.events.push(phase.map_or(Event::Ended, |phase| Event::Entered { phase }));
    }
}
