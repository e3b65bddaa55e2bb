//! The saved state: the hero, the duel or tournament under way, and the record.

use std::collections::{BTreeMap, BTreeSet};

use perim_api::play::Status;
use perim_api::{Arg, Dice, Invalid, Name, Refusal, decode, ensure, fold, msg, refuse, suggestion};
use serde::{Deserialize, Serialize};

use crate::build::{Build, Race};
use crate::content::{Opponent, Technique, suggested};
use crate::duel::{Action, Blow, Duel, Obstacle, Side};
use crate::tournament::Tournament;

#[derive(Default, Serialize, Deserialize)]
pub struct Career {
    pub hero: Option<Hero>,
    pub duel: Option<Duel>,
    pub records: BTreeMap<Opponent, Record>,
    /// The fight that has just ended, until another game begins.
    pub last_duel: Option<Duel>,
    /// Under way, or just ended. Never beside a duel.
    pub tournament: Option<Tournament>,
    pub tournaments: Record,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub name: Name,
    pub build: Build,
    pub techniques: Vec<Technique>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
}

impl Record {
    pub fn is_blank(&self) -> bool {
        (self.wins, self.losses) == (0, 0)
    }

    fn count(&mut self, winner: Side) {
        let count = if winner == Side::Player { &mut self.wins } else { &mut self.losses };
        *count = count.saturating_add(1);
    }
}

impl Hero {
    /// `list` is comma-separated.
    pub fn new(name: Name, build: Build, list: Option<&str>) -> Result<Self, Refusal> {
        let techniques = match list {
            None => suggested(build.race).1.to_vec(),
            Some(list) => (list.split(',').filter(|typed| !typed.trim().is_empty()))
                .map(|typed| find(typed, &Technique::TAUGHT))
                .collect::<Result<_, _>>()?,
        };
        let hero = Self { name, build, techniques };
        hero.check_techniques()?;
        Ok(hero)
    }

    fn check_techniques(&self) -> Result<(), Refusal> {
        let (race, given) = (self.build.race, self.techniques.len());
        let different = self.techniques.iter().collect::<BTreeSet<_>>().len();
        match race.technique_slots() {
            wanted if wanted == given && wanted == different => Ok(()),
            wanted => Err(refuse!("technique-count", race = race.label(), wanted)),
        }
    }
}

pub fn known_technique(typed: &str, known: &[Technique]) -> Result<Technique, Refusal> {
    find(typed, known).map_err(|unknown| match find(typed, &Technique::TAUGHT) {
        Ok(other) => refuse!("not-learnt", technique = other.label(), known = names(known)),
        Err(_) => unknown,
    })
}

fn names(techniques: &[Technique]) -> Arg {
    Arg::list(techniques.iter().map(|technique| technique.name()))
}

fn find(typed: &str, among: &[Technique]) -> Result<Technique, Refusal> {
    let wanted = fold(typed);
    among.iter().copied().find(|technique| technique.name() == wanted).ok_or_else(|| {
        let known = among.iter().map(|technique| technique.name());
        let advice = suggestion(typed, known, msg!("one-of", options = names(among)));
        refuse!("unknown-technique", name = Arg::excerpt(typed), advice)
    })
}

impl Career {
    pub fn from_version_1(bytes: &[u8]) -> Result<Self, Invalid> {
        let (hero, duel, records) = decode(bytes)?;
        Ok(Self { hero, duel, records, ..Self::default() })
    }

    pub fn hero(&self) -> Result<&Hero, Refusal> {
        self.hero.as_ref().ok_or(refuse!("no-hero"))
    }

    pub fn record(&self, opponent: Opponent) -> Record {
        self.records.get(&opponent).copied().unwrap_or_default()
    }

    /// A fight under way is lost. Returns whether anything changed.
    pub fn start(&mut self, hero: Hero) -> bool {
        self.resign();
        let had_game = self.last_duel.take().is_some() | self.tournament.take().is_some();
        self.hero.replace(hero) != self.hero || had_game
    }

    pub fn challenge(&mut self, opponent: Opponent) -> Result<Duel, Refusal> {
        if self.contending().is_ok() {
            return Err(refuse!("in-tournament"));
        }
        let build = self.hero()?.build;
        match self.duel {
            Some(duel) => Err(refuse!("already-fighting", opponent = duel.against.label())),
            None => {
                (self.last_duel, self.tournament) = (None, None);
                Ok(*self.duel.insert(Duel::new(build, opponent)))
            }
        }
    }

    pub fn play(&mut self, action: Action, dice: &mut Dice) -> Result<(Duel, Vec<Blow>), Refusal> {
        if self.tournament.is_some() {
            return Err(refuse!("tournament-over"));
        }
        self.hero()?;
        let mut duel = self.duel.ok_or(refuse!("no-fight"))?;
        if let Some((technique, obstacle)) = action.zip(duel.obstacle(action)) {
            let (cost, technique) = (technique.facts().cost, technique.label());
            return Err(match obstacle {
                Obstacle::Ki => refuse!("no-ki", technique, cost, ki = duel.player.ki),
                Obstacle::Unmet(rule) => refuse!("condition", technique, condition = rule.label()),
            });
        }
        let blows = duel.exchange(action, dice);
        self.keep(duel);
        Ok((duel, blows))
    }

    fn keep(&mut self, duel: Duel) {
        self.duel = duel.winner().is_none().then_some(duel);
        if let Some(winner) = duel.winner() {
            self.records.entry(duel.against).or_default().count(winner);
            self.last_duel = Some(duel);
        }
    }

    /// The tournament under way.
    pub fn contending(&self) -> Result<&Tournament, Refusal> {
        match &self.tournament {
            Some(tournament) if tournament.status() == Status::Playing => Ok(tournament),
            Some(_) => Err(refuse!("tournament-over")),
            None => Err(refuse!("no-tournament")),
        }
    }

    /// Makes a move in the tournament under way.
    pub fn contend<T>(
        &mut self,
        deed: impl FnOnce(&mut Tournament) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.contending()?;
        let tournament = self.tournament.as_mut().ok_or(refuse!("no-tournament"))?;
        let result = deed(tournament)?;
        match tournament.status() {
            Status::Playing => {}
            Status::Won => self.tournaments.count(Side::Player),
            Status::Lost => self.tournaments.count(Side::Opponent),
        }
        Ok(result)
    }

    /// The hero lends a name and a race, where none is given. A tournament under way is lost.
    pub fn enter_tournament(
        &mut self,
        name: Option<Name>,
        race: Option<Race>,
        dice: &mut Dice,
    ) -> Result<(), Refusal> {
        if let Some(duel) = self.duel {
            return Err(refuse!("already-fighting", opponent = duel.against.label()));
        }
        self.resign();
        let hero = self.hero.as_ref();
        let race = race.or(hero.map(|it| it.build.race)).unwrap_or(Race::Saiyan);
        let name = name.or(hero.map(|it| it.name.clone())).unwrap_or(Name::fixed(race.champion()));
        (self.last_duel, self.tournament) = (None, Some(Tournament::new(name, race, dice)));
        Ok(())
    }

    /// Loses whatever is under way. Returns it, if it was a duel.
    pub fn resign(&mut self) -> Option<Duel> {
        _ = self.contend(|tournament| {
            tournament.resign();
            Ok(())
        });
        let mut duel = self.duel?;
        duel.player.life = 0;
        self.keep(duel);
        Some(duel)
    }

    /// The id of whoever the player is up against, in a game under way.
    pub fn opponent(&self) -> Option<&'static str> {
        let rival = self.contending().ok().map(|it| it.bout.rival().id);
        rival.or(self.duel.map(|duel| duel.against.id()))
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        self.tournament.as_ref().map_or(Ok(()), Tournament::validate)?;
        let games = [self.duel.is_some(), self.last_duel.is_some(), self.tournament.is_some()];
        ensure(games.into_iter().filter(|&it| it).count() <= 1, "two games at once")?;
        let Some(hero) = &self.hero else {
            return ensure(self.duel.or(self.last_duel).is_none(), "a fight with no hero");
        };
        ensure(Build::new(hero.build.race, hero.build.points()).is_ok(), "wrong attributes")?;
        let taught = hero.techniques.iter().all(|it| Technique::TAUGHT.contains(it));
        ensure(taught && hero.check_techniques().is_ok(), "wrong techniques")?;
        let is_over = |duel: Duel| duel.winner().is_some();
        let in_order = !self.duel.is_some_and(is_over) && self.last_duel.is_none_or(is_over);
        ensure(in_order, "a fight that is both over and under way")?;
        self.duel.iter().chain(&self.last_duel).try_for_each(|duel| duel.validate(hero.build))
    }
}
