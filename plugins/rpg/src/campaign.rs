//! The saved state, and the journey: camp, five mazes with their battles, and the end.

use perim_api::{Dice, Invalid, Name, Refusal, ensure, refuse};
use perim_maze::{Labyrinth, Step, Walk};
use serde::{Deserialize, Serialize};

use crate::band::Band;
use crate::battle::{Battle, Verdict};
use crate::content::{Foe, PROVISIONS, Phase};
use crate::event::Event;
use crate::hero::Class;
use crate::loot::{self, Luggage};
use crate::skill::Move;

const MOB_PERCENT: u32 = 55;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Campaign {
    pub(crate) luggage: Luggage,
    pub(crate) band: Option<Band>,
    pub(crate) stage: Stage,
    /// Those begun, however they ended.
    pub(crate) battles: u32,
    pub(crate) defeats: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Camp,
    Tour(Tour),
    Won,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tour {
    pub phase: Phase,
    pub maze: Labyrinth,
    pub battle: Option<Battle>,
}

/// A campaign during one command, with the dice and a record of what happens.
pub struct Scene<'a> {
    pub campaign: &'a mut Campaign,
    pub dice: &'a mut Dice,
    pub events: Vec<Event>,
}

impl Campaign {
    pub(crate) fn band(&self) -> Result<&Band, Refusal> {
        self.band.as_ref().ok_or(refuse!("no-team"))
    }

    pub(crate) fn in_camp(&self) -> bool {
        matches!(self.stage, Stage::Camp)
    }

    pub(crate) fn tour(&self) -> Result<&Tour, Refusal> {
        match &self.stage {
            Stage::Tour(tour) => Ok(tour),
            _ => Err(self.off_tour()),
        }
    }

    pub(crate) fn battle(&self) -> Option<&Battle> {
        self.tour().ok()?.battle.as_ref()
    }

    fn off_tour(&self) -> Refusal {
        match (&self.band, &self.stage) {
            (None, _) => refuse!("no-team"),
            (_, Stage::Won) => refuse!("tour-over"),
            _ => refuse!("not-started"),
        }
    }

    fn on_tour(&mut self) -> Result<(&mut Band, &mut Tour), Refusal> {
        let refusal = self.off_tour();
        match (&mut self.band, &mut self.stage) {
            (Some(band), Stage::Tour(tour)) => Ok((band, tour)),
            _ => Err(refusal),
        }
    }

    fn in_battle(&mut self) -> Result<(&mut Band, &mut Battle), Refusal> {
        let (band, tour) = self.on_tour()?;
        Ok((band, tour.battle.as_mut().ok_or(refuse!("no-battle"))?))
    }

    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        self.luggage.validate()?;
        ensure(self.defeats <= self.battles, "more defeats than battles")?;
        let Some(band) = &self.band else {
            return ensure(self.in_camp(), "a journey without a band");
        };
        band.validate()?;
        if let Stage::Tour(Tour { phase, maze, battle }) = &self.stage {
            maze.validate()?;
            let at_boss = battle.as_ref().is_some_and(|battle| battle.foe == phase.boss());
            ensure(maze.at_boss() == at_boss, "the boss is out of place")?;
            if let Some(battle) = battle {
                ensure(battle.foe.phase() == *phase, "an enemy from another phase")?;
                return battle.validate(band);
            }
        }
        let well = band.heroes().iter().all(|hero| hero.is_standing() && !hero.bleeding);
        ensure(well, "a hero is down or bleeding outside a battle")
    }
}

impl<'a> Scene<'a> {
    pub fn new(campaign: &'a mut Campaign, dice: &'a mut Dice) -> Self {
        Self { campaign, dice, events: Vec::new() }
    }

    pub fn form(&mut self, names: [Name; 3]) -> Result<(), Refusal> {
        if self.campaign.band.is_some() {
            return Err(refuse!("team-exists"));
        }
        self.campaign.band = Some(Band::new(names)?);
        self.events.push(Event::Formed);
        Ok(())
    }

    pub fn start(&mut self) -> Result<(), Refusal> {
        self.campaign.band()?;
        match self.campaign.stage {
            Stage::Camp => self.events.push(Event::Started),
            Stage::Tour(_) => return Err(refuse!("already-started")),
            Stage::Won => return Err(refuse!("tour-over")),
        }
        for provision in PROVISIONS {
            self.campaign.luggage.receive(provision.plain(), &mut self.events);
        }
        self.enter(Some(Phase::FIRST));
        Ok(())
    }

    pub fn walk(&mut self, keys: &[String]) -> Result<Walk, Refusal> {
        let (band, tour) = self.campaign.on_tour()?;
        if let Some(battle) = &tour.battle {
            return Err(refuse!("in-battle", enemy = battle.foe.title()));
        }
        let walk = tour.maze.walk(keys, MOB_PERCENT, self.dice);
        let foe = match walk.outcome {
            Step::Mob => self.dice.pick(&Vec::from_iter(tour.phase.mobs())).copied(),
            Step::Boss => Some(tour.phase.boss()),
            _ => None,
        };
        if let Some(foe) = foe {
            tour.battle = Some(Battle::begin(foe, band, self.dice));
            self.campaign.battles = self.campaign.battles.saturating_add(1);
            self.events.push(Event::Appeared { enemy: foe.into() });
        }
        Ok(walk)
    }

    /// The hero who is up, for a command that needs a battle.
    pub fn up(&mut self) -> Result<Class, Refusal> {
        Ok(self.campaign.in_battle()?.1.up)
    }

    pub fn play(&mut self, chosen: Move, patient: Option<Class>) -> Result<(), Refusal> {
        let (band, battle) = self.campaign.in_battle()?;
        let verdict = battle.play(band, chosen, patient, self.dice, &mut self.events)?;
        self.conclude(verdict);
        Ok(())
    }

    /// Uses up the turn of the hero who is up, if there is a battle.
    pub fn spend_turn(&mut self) {
        if let Ok((band, battle)) = self.campaign.in_battle() {
            let verdict = battle.pass(band, self.dice, &mut self.events);
            self.conclude(verdict);
        }
    }

    fn conclude(&mut self, verdict: Option<Verdict>) {
        let Some(verdict) = verdict else { return };
        let Ok((band, tour)) = self.campaign.on_tour() else { return };
        let Some(Battle { foe, .. }) = tour.battle.take() else { return };
        match verdict {
            Verdict::Lost => {
                tour.maze.return_to_entrance();
                band.refill();
                let Campaign { defeats, battles, .. } = self.campaign;
                *defeats = defeats.saturating_add(1).min(*battles);
                self.events.push(Event::Lost { enemy: foe.into() });
            }
            Verdict::Won => {
                let xp = loot::experience(foe, self.dice);
                self.events.push(Event::Won { enemy: foe.into(), xp });
                band.take_breather();
                if band.gain(xp) {
                    self.events.push(Event::Levelled { level: band.level() });
                }
                self.collect(foe);
            }
        }
    }

    fn collect(&mut self, foe: Foe) {
        for item in loot::drops(foe, self.dice) {
            self.campaign.luggage.receive(item, &mut self.events);
        }
        if foe.is_boss() {
            self.events.push(Event::Cleared { phase: foe.phase() });
            self.enter(foe.phase().next());
        }
    }

    /// Enters a phase's new maze, or ends the game when there is no phase left.
    fn enter(&mut self, phase: Option<Phase>) {
        self.campaign.band.iter_mut().for_each(Band::refill);
        self.campaign.stage = phase.map_or(Stage::Won, |phase| {
            Stage::Tour(Tour { phase, maze: Labyrinth::generate(self.dice), battle: None })
        });
        self.events.push(phase.map_or(Event::Ended, |phase| Event::Entered { phase }));
    }
}
