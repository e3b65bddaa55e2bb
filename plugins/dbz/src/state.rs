//! The saved state: the hero, the duel or tournament under way, and the record.

use std::collections::BTreeMap;

use perim_api::play::Status;
use perim_api::{Attempts, Dice, Invalid, Name, Refusal, decode, ensure, refuse};
use serde::{Deserialize, Serialize};

use crate::content::{Build, Opponent, Race, Technique};
use crate::duel::rules::{Action, Blow, Duel, Hero, MoveError};
use crate::tournament::rules::Tournament;

#[derive(Default, Serialize, Deserialize)]
pub struct State {
    pub hero: Option<Hero>,
    pub duel: Option<Duel>,
    pub records: BTreeMap<Opponent, Record>,
    /// The fight that has just ended, until another game begins.
    pub last_duel: Option<Duel>,
    /// Under way, or just ended. Never beside a duel.
    pub tournament: Option<Tournament>,
    pub tournaments: Record,
    #[serde(default)]
    pub attempts: Attempts,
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

    fn count(&mut self, ending: Status) {
        let count = if ending == Status::Won { &mut self.wins } else { &mut self.losses };
        *count = count.saturating_add(1);
    }
}

/// Which game the commands that both have are meant for.
#[derive(Clone, Copy)]
pub enum Mode {
    Duel,
    Tournament,
    AfterTournament,
}

impl State {
    pub fn mode(&self) -> Mode {
        match self.tournament.as_ref().map(Tournament::status) {
            None => Mode::Duel,
            Some(Status::Playing) => Mode::Tournament,
            Some(_) => Mode::AfterTournament,
        }
    }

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

    /// Whether a win over this opponent was the one that left none unbeaten.
    pub fn saved_earth_from(&self, opponent: Opponent) -> bool {
        self.beaten() == Opponent::ALL.len() && self.record(opponent).wins == 1
    }

    pub fn beaten(&self) -> usize {
        Opponent::ALL.iter().filter(|&&it| self.record(it).wins > 0).count()
    }

    /// A fight under way is lost. Returns whether anything changed.
    pub fn start(&mut self, hero: Hero) -> bool {
        self.resign();
        let had_game = self.last_duel.take().is_some() | self.tournament.take().is_some();
        self.hero.replace(hero) != self.hero || had_game
    }

    pub fn challenge(&mut self, opponent: Opponent, dice: &Dice) -> Result<Duel, Refusal> {
        if self.tournament_under_way().is_ok() {
            return Err(refuse!("in-tournament"));
        }
        let build = self.hero()?.build;
        match self.duel {
            Some(duel) => Err(refuse!("already-fighting", opponent = duel.against.label())),
            None => {
                (self.last_duel, self.tournament) = (None, None);
                self.attempts.begin(dice);
                Ok(*self.duel.insert(Duel::new(build, opponent)))
            }
        }
    }

    pub fn exchange(
        &mut self,
        action: Action,
        dice: &mut Dice,
    ) -> Result<(Duel, Vec<Blow>), Refusal> {
        self.hero()?;
        let mut duel = self.duel.ok_or(refuse!("no-fight"))?;
        if let Some((technique, move_error)) = action.zip(duel.move_error(action)) {
            let (cost, technique) = (technique.facts().cost, technique.label());
            return Err(match move_error {
                MoveError::Ki => refuse!("no-ki", technique, cost, ki = duel.player.ki),
                MoveError::Unmet(rule) => refuse!("condition", technique, condition = rule.label()),
            });
        }
        let blows = duel.exchange(action, dice);
        self.keep(duel);
        Ok((duel, blows))
    }

    fn keep(&mut self, duel: Duel) {
        self.duel = duel.winner().is_none().then_some(duel);
        if duel.winner().is_some() {
            self.last_duel = Some(duel);
        }
        if self.attempts.counts(duel.status()) {
            self.records.entry(duel.against).or_default().count(duel.status());
        }
    }

    /// The tournament under way.
    pub fn tournament_under_way(&self) -> Result<&Tournament, Refusal> {
        match &self.tournament {
            Some(tournament) if tournament.status() == Status::Playing => Ok(tournament),
            Some(_) => Err(refuse!("tournament-over")),
            None => Err(refuse!("no-tournament")),
        }
    }

    /// Makes a move in the tournament under way.
    pub fn in_tournament<T>(
        &mut self,
        action: impl FnOnce(&mut Tournament) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.tournament_under_way()?;
        let tournament = self.tournament.as_mut().ok_or(refuse!("no-tournament"))?;
        let result = action(tournament)?;
        if self.attempts.counts(tournament.status()) {
            self.tournaments.count(tournament.status());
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
        self.attempts.begin(dice);
        (self.last_duel, self.tournament) = (None, Some(Tournament::new(name, race, dice)));
        Ok(())
    }

    /// Loses whatever is under way. Returns it, if it was a duel.
    pub fn resign(&mut self) -> Option<Duel> {
        _ = self.in_tournament(|tournament| {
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
        let rival = self.tournament_under_way().ok().map(|it| it.bout.rival().id);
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
