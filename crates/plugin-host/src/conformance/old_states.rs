//! Whether a plug-in can take over from an earlier release of itself.

use std::time::Instant;

use perim_api::{Dice, Lang};
use serde_json::value::RawValue;

use super::{Finding, Playthrough, TIME, Violation};
use crate::migration::migrate;
use crate::protocol::Connection;

const SAMPLED_MOVES: usize = 30;

pub struct OldState {
    pub version: u32,
    pub state: Box<RawValue>,
    /// The earlier release's commands that led to it. None, for the player's own.
    pub played: Vec<String>,
}

/// Those that an earlier release reaches by its examples and at random, up to any fault of its own.
pub fn sample_states(earlier: &Connection) -> Vec<OldState> {
    let (mut game, mut chooser) = (Playthrough::new(earlier, 0, Lang::En), Dice::new(0, "trial"));
    let (examples, started) = (earlier.manifest.examples(Lang::En), Instant::now());
    let mut states: Vec<OldState> = Vec::new();
    for step in 0..examples.len() + SAMPLED_MOVES {
        let played = match examples.get(step) {
            Some(example) => game.run(example).map(drop),
            None => game.play_a_move(&mut chooser),
        };
        if game.played.len() > states.last().map_or(0, |last| last.played.len()) {
            let version = earlier.manifest.state_version();
            states.push(OldState {
                version,
                state: game.state.clone(),
                played: game.played.clone(),
            });
        }
        if played.is_err() || started.elapsed() > TIME {
            break;
        }
    }
    states
}

/// Each must migrate, and then be playable.
pub fn check(connection: &Connection, states: &[OldState]) -> Result<(), Finding> {
    let mut chooser = Dice::new(0, "migration");
    for OldState { version, state, played } in states {
        let mut game = Playthrough::new(connection, 0, Lang::En);
        let failed = |detail| {
            let (violation, commands) = (Violation::Migration, played.clone());
            Finding { violation, detail, seed: 0, lang: Lang::En, commands }
        };
        game.state = migrate(connection, *version, state).map_err(|why| failed(why.cause()))?;
        if let Err(Finding { violation: Violation::Crash, detail, .. }) =
            game.play_a_move(&mut chooser)
        {
            return Err(failed(detail));
        }
    }
    Ok(())
}
