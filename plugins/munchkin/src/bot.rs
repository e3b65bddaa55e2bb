//! Players for the `balance` example and the tests.

use perim_api::play::Status;
use perim_api::{Dice, Name, Refusal};

use crate::command::Move;
use crate::moves;
use crate::run::Run;

#[derive(Clone, Copy, Debug)]
pub enum Bot {
    /// Makes the first move that the game suggests.
    Sensible,
    /// The same, but never uses an ability or sells.
    Plain,
    /// Makes any legal move.
    Random,
}

#[derive(Default)]
pub struct Tally {
    pub wins: u32,
    pub doors: u32,
}

impl Bot {
    /// Plays one game for each seed below `games`.
    pub fn play(self, games: u32) -> Result<Tally, Refusal> {
        let mut tally = Tally::default();
        for seed in 0..games {
            let mut dice = Dice::new(seed.into(), "balance");
            let mut run = Run::new(Name::fixed("Bot"));
            while let Some(action) = self.choose(&run, &mut dice) {
                tally.doors += u32::from(action == Move::Door);
                run.play(&action, &mut dice)?;
            }
            tally.wins += u32::from(run.status() == Status::Won);
        }
        Ok(tally)
    }

    fn choose(self, run: &Run, dice: &mut Dice) -> Option<Move> {
        let is_plain = |action: &Move| !matches!(action, Move::Ability { .. } | Move::Sell { .. });
        match self {
            Self::Sensible => moves::suggested(run).into_iter().next(),
            Self::Plain => moves::suggested(run).into_iter().find(is_plain),
            Self::Random => dice.pick(&moves::legal(run)).cloned(),
        }
    }
}
