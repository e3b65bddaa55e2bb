//! The measurements behind the manual's figures. `examples/tour-balance.rs` prints them.

mod audition;
mod rule;

use perim_api::Dice;
use perim_api::play::Status;

use crate::bot;
use crate::content::Level;
pub use crate::content::Style;
use crate::run::{Move, Run};
pub use audition::{Audition, auditions};
pub use rule::FixedRule;

/// Who makes the moves.
#[derive(Clone, Copy)]
pub enum Contender<'a> {
    Bot,
    /// The bot, set on one build from the start.
    Devotee(Style),
    Rule(&'a FixedRule),
    Random,
}

/// Totals over some runs.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub runs: u32,
    pub wins: u32,
    /// Runs lost on each stage.
    pub losses: [u32; 5],
    /// Wins by the build that the band ended with, in the order of `Style`.
    pub wins_by_style: [u32; 6],
    /// Over the runs that were won.
    pub fights: u32,
    pub rounds: u32,
    pub moves: u32,
    pub score: i64,
}

impl Tally {
    pub fn percent(&self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(self.runs.max(1))
    }
}

/// Plays the run that `perim --seed SEED tour new` begins. `watch` sees it before each move.
fn play(who: Contender, level: Level, seed: u64, mut watch: impl FnMut(&Run)) -> Run {
    let (mut dice, mut whim) = (Dice::new(seed, "tour"), Dice::new(seed, "whim"));
    let mut run = Run::new(level, &mut dice, &mut ());
    while run.status() == Status::Playing {
        watch(&run);
        let chosen: Option<Move> = match who {
            Contender::Bot => bot::choose(&run, None),
            Contender::Devotee(style) => bot::choose(&run, Some(style)),
            Contender::Rule(rule) => rule.choose(&run),
            Contender::Random => whim.pick(&run.moves()).copied(),
        };
        let is_made = chosen.is_some_and(|chosen| run.make(chosen, &mut dice, &mut ()).is_ok());
        assert!(is_made, "seed {seed}: {chosen:?} is not a legal move");
    }
    run
}

/// `level` counts from 1.
pub fn measure(who: Contender, level: usize, seeds: std::ops::Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let mut moves = 0;
        let run = play(who, Level::ALL[level - 1], seed, |_| moves += 1);
        tally.runs += 1;
        tally.score += run.score();
        if run.status() == Status::Won {
            tally.wins += 1;
            tally.wins_by_style[run.band.style() as usize] += 1;
            tally.fights += (run.feats.fights + run.feats.elites + run.feats.bosses) as u32;
            tally.rounds += run.feats.rounds as u32;
            tally.moves += moves;
        } else {
            tally.losses[run.stage as usize] += 1;
        }
    }
    tally
}
