mod fights;
mod pictures;
mod runs;

use perim_api::Dice;
use perim_api::testing::conform;

use crate::Tour;
use crate::content::Level;
use crate::rules::Run;
use crate::state::State;

/// A career just after `new`, and its dice.
fn begun(seed: u64) -> (State, Dice) {
    let (mut state, mut dice) = (State::default(), Dice::new(seed, "tour"));
    state.begin(None, Level::default(), &mut dice).unwrap();
    (state, dice)
}

fn run_of(state: &mut State) -> &mut Run {
    state.run.as_mut().unwrap()
}

#[test]
fn keeps_the_contract() {
    conform::<Tour>();
}
