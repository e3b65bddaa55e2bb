mod fights;
mod pictures;
mod runs;

use perim_api::Dice;
use perim_api::testing::conform;

use crate::Tour;
use crate::career::TourCareer;
use crate::content::Level;
use crate::run::Run;

/// A career just after `new`, and its dice.
fn begun(seed: u64) -> (TourCareer, Dice) {
    let (mut career, mut dice) = (TourCareer::default(), Dice::new(seed, "tour"));
    career.begin(None, Level::default(), &mut dice).unwrap();
    (career, dice)
}

fn run_of(career: &mut TourCareer) -> &mut Run {
    career.run.as_mut().unwrap()
}

#[test]
fn keeps_the_contract() {
    conform::<Tour>();
}
