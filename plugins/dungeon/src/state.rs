//! The saved state: the last game, of either kind, and the tallies.

use perim_api::play::Status;
use perim_api::{Attempts, Dice, Invalid, Name, Refusal, decode, refuse};
use serde::{Deserialize, Serialize};

use crate::expedition::rules::Expedition;
use crate::puzzle::ladder::{self, Ladder, RUNGS};
use crate::puzzle::rules::Puzzle;
use crate::rules::{Event, Explorer, Move, Step};

const DEFAULT_NAME: &str = "Harrison Jones";

#[derive(Default, Serialize, Deserialize)]
pub struct State {
    #[serde(rename = "outing")]
    pub game: Option<Mode>,
    /// Of expeditions.
    pub wins: u32,
    pub losses: u32,
    /// Of puzzles, each counted the first time that it is solved.
    pub solved: u32,
    pub at_par: u32,
    /// If the puzzle is a rung of one.
    pub ladder: Option<Ladder>,
    #[serde(default)]
    pub attempts: Attempts,
}

/// A game of either kind. Saved by position: only append.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Expedition(Expedition),
    Puzzle(Puzzle),
}

impl Mode {
    pub fn name(&self) -> &Name {
        match self {
            Self::Expedition(Expedition { name, .. }) | Self::Puzzle(Puzzle { name, .. }) => name,
        }
    }

    pub fn explorer(&self) -> Explorer {
        match self {
            Self::Expedition(expedition) => expedition.explorer,
            Self::Puzzle(puzzle) => puzzle.position().explorer(),
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Expedition(expedition) => expedition.status(),
            Self::Puzzle(puzzle) => puzzle.status(),
        }
    }

    /// Nothing until the treasure is won.
    pub fn score(&self) -> u32 {
        match self {
            _ if self.status() != Status::Won => 0,
            Self::Expedition(expedition) => expedition.explorer.reserves(),
            Self::Puzzle(puzzle) => puzzle.score(),
        }
    }

    /// The keys of the best way from here, and the life that is left at its end.
    pub fn way_out(&self) -> Option<(String, u32)> {
        match self {
            Self::Expedition(expedition) => expedition.way_out(),
            Self::Puzzle(puzzle) => puzzle.way_out(),
        }
    }

    pub fn check_potion(&self) -> Result<(), Refusal> {
        match self.explorer().drink().1 {
            Event::NoPotion if matches!(self, Self::Puzzle(_)) => Err(refuse!("floor-potions")),
            Event::NoPotion => Err(refuse!("no-potion")),
            Event::FullLife => Err(refuse!("full-life")),
            _ => Ok(()),
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        match self {
            Self::Expedition(expedition) => expedition.validate(),
            Self::Puzzle(puzzle) => puzzle.validate(),
        }
    }
}

impl State {
    pub fn from_version_1(bytes: &[u8]) -> Result<Self, Invalid> {
        let (expedition, wins, losses): (Option<_>, _, _) = decode(bytes)?;
        Ok(Self { game: expedition.map(Mode::Expedition), wins, losses, ..Self::default() })
    }

    pub fn under_way(&self) -> Result<&Mode, Refusal> {
        let game = self.game.as_ref().ok_or(refuse!("no-game"))?;
        if game.status() == Status::Playing { Ok(game) } else { Err(refuse!("game-over")) }
    }

    /// The last explorer's, until another is given.
    pub fn name(&self) -> Name {
        self.game.as_ref().map_or(Name::fixed(DEFAULT_NAME), |last| last.name().clone())
    }

    /// What each key did, up to the end of the game, and whether they changed anything.
    pub fn make(&mut self, moves: &[Move]) -> Result<(Vec<Step>, bool), Refusal> {
        self.under_way()?;
        let count = |tally: &mut u32, counts: bool| *tally = tally.saturating_add(counts.into());
        match self.game.as_mut().ok_or(refuse!("no-game"))? {
            Mode::Expedition(expedition) => {
                let before = expedition.explorer;
                let steps = moves.iter().map_while(|&action| expedition.make(action)).collect();
                if self.attempts.counts(expedition.status()) {
                    count(&mut self.wins, expedition.status() == Status::Won);
                    count(&mut self.losses, expedition.status() == Status::Lost);
                }
                Ok((steps, expedition.explorer != before))
            }
            Mode::Puzzle(puzzle) => {
                let (before, was_solved) = (puzzle.walked(), puzzle.was_solved());
                let steps = puzzle.make(moves);
                let is_first = puzzle.was_solved() && !was_solved && !self.attempts.is_practice();
                count(&mut self.solved, is_first);
                count(&mut self.at_par, is_first && puzzle.walked() == puzzle.par());
                Ok((steps, puzzle.walked() != before))
            }
        }
    }

    /// Draws a ladder's next puzzle, if the one at hand is won. Returns that one.
    pub fn climb(&mut self, dice: &mut Dice) -> Option<Puzzle> {
        let (Some(ladder), Some(Mode::Puzzle(puzzle))) = (&mut self.ladder, &mut self.game) else {
            return None;
        };
        let &grade = RUNGS.get(ladder::rung(puzzle)).filter(|_| puzzle.status() == Status::Won)?;
        ladder.banked += puzzle.score();
        Some(std::mem::replace(puzzle, Puzzle::new(puzzle.name.clone(), grade, dice)))
    }

    pub fn score(&self) -> u32 {
        self.ladder.map_or(0, |it| it.banked) + self.game.as_ref().map_or(0, Mode::score)
    }

    pub fn keep_records(&mut self, undone: &Self) {
        (self.wins, self.losses) = (undone.wins, undone.losses);
        (self.solved, self.at_par) = (undone.solved, undone.at_par);
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        match (self.ladder, &self.game) {
            (Some(ladder), Some(Mode::Puzzle(puzzle))) => ladder.validate(puzzle)?,
            (Some(_), _) => return Err(Invalid("a ladder with no puzzle")),
            (None, _) => {}
        }
        self.game.as_ref().map_or(Ok(()), Mode::validate)
    }

    /// Goes back to the entrance of the same map. Returns whether that changed anything. An
    /// expedition is counted at every try, so each is a new game; a puzzle is counted once.
    pub fn retry(&mut self, dice: &Dice) -> Result<bool, Refusal> {
        Ok(match self.game.as_mut().ok_or(refuse!("no-game"))? {
            Mode::Expedition(it) => {
                let changed =
                    std::mem::replace(&mut it.explorer, Explorer::FRESH) != Explorer::FRESH;
                if changed {
                    self.attempts.begin(dice);
                }
                changed
            }
            Mode::Puzzle(puzzle) => puzzle.retry(),
        })
    }
}
