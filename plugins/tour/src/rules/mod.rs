//! One run, from the first fight to the last, and the moves that drive it.

pub mod band;
pub mod battle;
pub mod event;
pub mod offer;
pub mod road;

use perim_api::play::Status;
use perim_api::{Dice, Invalid, Refusal, ensure, refuse};
use serde::{Deserialize, Serialize};

use crate::content::{FIRST_FIGHT, Foe, Happening, Hero, Level, Perk, Rank, Stage};
use band::Band;
use battle::{Act, ActError, Battle, LIMIT, raise};
use event::{Event, EventLog};
use offer::{DealError, Offer, Source};
use road::{Road, SiteKind};

/// Each so many minutes left at the venue are a soundcheck, worth a point of hype.
pub const MINUTES_A_HYPE: i32 = 15;
/// What beating a boss adds to each hero's limit of life.
pub const BOSS_VIGOUR: i32 = 3;

/// Options and sites count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Fight(Act),
    Go(usize),
    Pick(usize),
    Skip,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scene {
    Road,
    Battle(Box<Battle>),
    Offer(Offer),
    Won,
    Lost { hero: Hero, to: Foe },
}

impl Scene {
    pub fn key(&self) -> &'static str {
        match self {
            Self::Road => "road",
            Self::Battle(_) => "battle",
            Self::Offer(_) => "offer",
            Self::Won => "won",
            Self::Lost { .. } => "lost",
        }
    }
}

/// What the summary tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feats {
    pub fights: i32,
    pub elites: i32,
    pub bosses: i32,
    /// Fights of any kind won without losing life.
    pub flawless: i32,
    pub rounds: i32,
    /// The most damage that one action did.
    pub loudest: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub level: Level,
    pub stage: Stage,
    /// In a fight, its life is as the fight began.
    pub band: Band,
    pub road: Road,
    pub scene: Scene,
    /// No event comes twice.
    pub seen: Vec<Happening>,
    pub feats: Feats,
}

impl Run {
    pub fn new(level: Level, dice: &mut Dice, log: &mut impl EventLog) -> Self {
        let stage = Stage::default();
        let mut run = Self {
            level,
            stage,
            band: Band::new(level),
            road: Road::generate(stage, level.row().minutes, dice),
            scene: Scene::Road,
            seen: Vec::new(),
            feats: Feats::default(),
        };
        log.record(Event::Began);
        let gangs = stage.row().gangs;
        let gang =
            if level == Level::default() { FIRST_FIGHT } else { gangs[dice.below(gangs.len())] };
        run.start_fight(gang, 0, dice, log);
        run
    }

    pub fn status(&self) -> Status {
        match self.scene {
            Scene::Won => Status::Won,
            Scene::Lost { .. } => Status::Lost,
            _ => Status::Playing,
        }
    }

    pub fn score(&self) -> i64 {
        let Feats { fights, elites, bosses, flawless, .. } = self.feats;
        let mut points = 10 * (fights + flawless) + 30 * elites + 100 * bosses;
        if self.scene == Scene::Won {
            points += 300 + 2 * self.band.health.iter().map(|health| health.hp).sum::<i32>();
        }
        i64::from(points) * (3 + self.level.number() as i64) / 4
    }

    /// Every legal move.
    pub fn moves(&self) -> Vec<Move> {
        match &self.scene {
            Scene::Road => self.road.within_reach().map(Move::Go).collect(),
            Scene::Battle(battle) => {
                battle.board.options().chain([Act::End]).map(Move::Fight).collect()
            }
            Scene::Offer(offer) => {
                let options = offer.options(&self.band).into_iter().enumerate();
                let open = options.filter(|(_, it)| it.check(&self.band, self.road.spare).is_ok());
                open.map(|(option, _)| Move::Pick(option)).chain([Move::Skip]).collect()
            }
            Scene::Won | Scene::Lost { .. } => Vec::new(),
        }
    }

    /// Makes a move, or refuses it and changes nothing.
    pub fn make(
        &mut self,
        chosen: Move,
        dice: &mut Dice,
        log: &mut impl EventLog,
    ) -> Result<(), Refusal> {
        match (chosen, &mut self.scene) {
            (Move::Fight(act), Scene::Battle(battle)) => {
                let before = battle.board;
                if let Err(error) = before.check(act) {
                    return Err(match error {
                        ActError::NoSuchSong => refuse!("no-such-song", count = before.hand.len()),
                        ActError::NoSuchEnemy => refuse!("no-such-enemy"),
                        ActError::NoMana { cost } => refuse!("no-mana", cost, mana = before.mana),
                        ActError::Barred(hero) => refuse!("barred", hero = hero.row().name),
                        ActError::InFront(hero) => refuse!("in-front", hero = hero.row().name),
                    });
                }
                battle.act(act, dice, log);
                let pairs = before.enemies.iter().zip(&battle.board.enemies);
                let damage: i32 =
                    pairs.map(|(was, is)| (was.health.hp - is.health.hp).max(0)).sum();
                self.feats.loudest = self.feats.loudest.max(damage.min(LIMIT));
                self.conclude_fight(|| before.last_to_strike(act), dice, log);
                Ok(())
            }
            (Move::Go(site), Scene::Road) => self.go(site, dice, log),
            (Move::Pick(option), Scene::Offer(offer)) => {
                let options = offer.options(&self.band);
                let count = options.len();
                let deal = *options.get(option).ok_or_else(|| refuse!("no-such-option", count))?;
                match deal.check(&self.band, self.road.spare) {
                    Err(DealError::Price) => return Err(refuse!("cannot-pay")),
                    Err(DealError::Useless) => return Err(refuse!("no-use")),
                    Ok(()) if deal.asks() => {
                        offer.asking = Some(option as u8);
                        log.record(Event::Asked);
                    }
                    Ok(()) => {
                        deal.apply(&mut self.band, &mut self.road.spare);
                        log.record(Event::Took { deal });
                        if offer.source == Source::Merchant {
                            offer.deals.remove(offer.asking.take().map_or(option, usize::from));
                        } else {
                            self.drive_on(dice, log);
                        }
                    }
                }
                Ok(())
            }
            (Move::Skip, Scene::Offer(offer)) => {
                log.record(Event::Skipped);
                if offer.asking.take().is_none() {
                    self.drive_on(dice, log);
                }
                Ok(())
            }
            (_, scene) => Err(refuse!("not-now", scene = scene.key())),
        }
    }

    fn go(&mut self, to: usize, dice: &mut Dice, log: &mut impl EventLog) -> Result<(), Refusal> {
        let site = self.road.sites.get(to).ok_or_else(|| refuse!("no-such-site"))?.clone();
        let (minutes, spare) = (self.road.tolls()[to], self.road.spare);
        if site.visited && site.kind != SiteKind::Boss {
            return Err(refuse!("visited"));
        } else if minutes > spare {
            return Err(refuse!("no-time", minutes, spare));
        }
        self.road.spare -= minutes;
        self.road.van = site.at;
        self.road.sites[to].visited = true;
        log.record(Event::Travelled { minutes });
        match site.kind {
            SiteKind::Boss => self.start_fight(&site.gang, spare / MINUTES_A_HYPE, dice, log),
            SiteKind::Fight | SiteKind::Elite => self.start_fight(&site.gang, 0, dice, log),
            SiteKind::Chest => self.scene = Scene::Offer(Offer::chest(&self.band, dice)),
            SiteKind::Rest => self.scene = Scene::Offer(Offer::rest()),
            SiteKind::Merchant => self.scene = Scene::Offer(Offer::merchant(&self.band, dice)),
            SiteKind::Event => {
                let unseen = Happening::ALL.iter().filter(|it| !self.seen.contains(it));
                let unseen: Vec<Happening> = unseen.copied().collect();
                let happening = dice.pick(&unseen).inspect(|&&it| self.seen.push(it));
                let happening = happening.copied().unwrap_or_default();
                self.scene = Scene::Offer(Offer::event(happening, &self.band, dice));
            }
        }
        Ok(())
    }

    fn start_fight(&mut self, gang: &[Foe], hype: i32, dice: &mut Dice, log: &mut impl EventLog) {
        let mut battle = Battle::new(self.band.kit(), gang, self.stage.force(self.level), dice);
        raise(&mut battle.board.hype, hype);
        for &enemy in gang {
            log.record(Event::Met { enemy });
        }
        self.scene = Scene::Battle(Box::new(battle));
    }

    fn conclude_fight(
        &mut self,
        culprit: impl FnOnce() -> Foe,
        dice: &mut Dice,
        log: &mut impl EventLog,
    ) {
        let Scene::Battle(battle) = &self.scene else { return };
        if !battle.board.is_over() {
            return;
        }
        let (board, rank) = (battle.board, battle.rank());
        let is_flawless = (0..3).all(|hero| board.band[hero].hp >= self.band.health[hero].hp);
        self.band.health = board.band;
        raise(&mut self.feats.rounds, board.round);
        if let Some(hero) = board.fallen() {
            self.scene = Scene::Lost { hero, to: culprit() };
            return log.record(Event::Lost { hero });
        }
        let (count, cash) = match rank {
            Rank::Mob => (&mut self.feats.fights, 20),
            Rank::Elite => (&mut self.feats.elites, 35),
            Rank::Boss => (&mut self.feats.bosses, 45),
        };
        raise(count, 1);
        raise(&mut self.feats.flawless, is_flawless.into());
        if rank == Rank::Boss && self.stage.next().is_none() {
            self.scene = Scene::Won;
            return log.record(Event::Won);
        }
        raise(&mut self.band.cash, cash);
        log.record(Event::Cleared { cash });
        self.band.heal(board.perks.of(Perk::Aftercare).max(0));
        if rank == Rank::Boss {
            for health in &mut self.band.health {
                raise(&mut health.max_hp, BOSS_VIGOUR);
                health.change(health.missing() * self.level.row().recovery / 100);
            }
        }
        self.scene = Scene::Offer(Offer::spoils(rank, &self.band, dice));
    }

    fn drive_on(&mut self, dice: &mut Dice, log: &mut impl EventLog) {
        let was_boss = matches!(&self.scene, Scene::Offer(it) if it.source == Source::Encore);
        if let Some(stage) = self.stage.next().filter(|_| was_boss) {
            self.stage = stage;
            self.road = Road::generate(stage, self.level.row().minutes, dice);
            log.record(Event::Arrived { stage: stage.number() });
        }
        self.scene = Scene::Road;
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        self.band.validate()?;
        self.road.validate()?;
        let Feats { fights, elites, bosses, flawless, rounds, loudest } = self.feats;
        let feats = [fights, elites, bosses, flawless, rounds, loudest];
        ensure(feats.iter().all(|count| (0..=LIMIT).contains(count)), "a feat out of range")?;
        ensure(self.seen.len() <= Happening::ALL.len(), "too many events")?;
        let is_whole = self.band.health.iter().all(|health| health.hp > 0);
        ensure(is_whole != (self.status() == Status::Lost), "a fallen hero on tour")?;
        match &self.scene {
            Scene::Battle(battle) => battle.validate(),
            Scene::Offer(offer) => offer.validate(),
            _ => Ok(()),
        }
    }
}
