//! The module's state: the run under way, and what earlier ones left behind.

use perim_api::play::Status;
use perim_api::{Attempts, Dice, Invalid, Name, Refusal, ensure, refuse};
use serde::{Deserialize, Serialize};

use crate::content::Level;
use crate::rules::event::Event;
use crate::rules::{Move, Run};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelRecord {
    pub runs: u32,
    pub wins: u32,
    pub best: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub name: Name,
    pub run: Option<Run>,
    /// Indexed by `Level`. A run counts once it has ended.
    pub records: [LevelRecord; 5],
    #[serde(default)]
    pub attempts: Attempts,
}

impl Default for State {
    fn default() -> Self {
        let (run, records, attempts) = Default::default();
        Self { name: Name::fixed("Wild Rock"), run, records, attempts }
    }
}

impl State {
    pub fn playing(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.status() == Status::Playing)
    }

    /// Whether this is the first fight of a first run, which teaches the game.
    pub fn is_learning(&self) -> bool {
        self.records[0].runs == 0 && self.playing().is_some_and(|run| run.feats.fights == 0)
    }

    /// The levels that can be played, lowest first.
    pub fn unlocked(&self) -> &'static [Level] {
        let beaten = self.records.iter().take_while(|record| record.wins > 0).count();
        &Level::ALL[..Level::ALL.len().min(beaten + 1)]
    }

    /// The last run's level, or the next one up after a win.
    pub fn usual_level(&self) -> Level {
        let Some(run) = &self.run else { return Level::default() };
        let next = run.level.next().filter(|_| run.status() == Status::Won);
        next.filter(|level| self.unlocked().contains(level)).unwrap_or(run.level)
    }

    pub fn begin(
        &mut self,
        name: Option<Name>,
        level: Level,
        dice: &mut Dice,
    ) -> Result<Vec<Event>, Refusal> {
        if !self.unlocked().contains(&level) {
            return Err(refuse!("locked", level = level.number(), open = self.unlocked().len()));
        }
        let mut events = Vec::new();
        self.attempts.begin(dice);
        self.run = Some(Run::new(level, dice, &mut events));
        if let Some(name) = name {
            self.name = name;
        }
        Ok(events)
    }

    pub fn make(&mut self, chosen: Move, dice: &mut Dice) -> Result<Vec<Event>, Refusal> {
        let run = self.run.as_mut().ok_or_else(|| refuse!("no-run"))?;
        let mut events = Vec::new();
        run.make(chosen, dice, &mut events)?;
        if self.attempts.counts(run.status()) {
            let record = &mut self.records[run.level as usize];
            record.runs = record.runs.saturating_add(1);
            record.wins = record.wins.saturating_add((run.status() == Status::Won).into());
            if !self.attempts.is_practice() {
                record.best = record.best.max(run.score());
            }
        }
        Ok(events)
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let Some(run) = &self.run else { return Ok(()) };
        ensure(self.unlocked().contains(&run.level), "a run on a locked level")?;
        run.validate()
    }
}
