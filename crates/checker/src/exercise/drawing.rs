//! Draws the cases of an exercise file from its template.

use std::collections::HashSet;
use std::sync::Arc;

use perim_api::classic::{Case, Draws, samples};
use perim_api::{Dice, Refusal};

use super::aim::Aim;
use super::cases::{self, Group, GroupedCase, numbers};
use super::file::ExerciseFile;
use super::template::Aiming;

/// A template may draw a value and then pick another, so an aim is tried this many times.
const ATTEMPTS: usize = 12;
/// At most one case in this many is aimed at a bound or a constant.
const AIMED_SHARE: usize = 4;

/// The first `count` cases, or fewer once they are no longer wanted. `solution` is its source.
pub fn draw_cases(
    file: &Arc<ExerciseFile>,
    solution: &str,
    count: usize,
    mut dice: Dice,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Vec<GroupedCase>, Refusal> {
    let mut first: Vec<_> = samples(&file.samples).into_iter().map(Group::pair).collect();
    first.extend(aimed(file, solution, count / AIMED_SHARE, &mut dice)?);
    let mut cases = cases::choose(first, count, is_wanted, || draw(file, &mut None, &mut dice))?;
    // The first cases show how the program is spoken to, so they must not all be extremes.
    dice.shuffle(cases.get_mut(file.samples.len()..).unwrap_or_default());
    Ok(cases)
}

/// Up to `count` cases at the bounds and at the solution's constants, no two alike.
fn aimed(
    file: &Arc<ExerciseFile>,
    solution: &str,
    count: usize,
    dice: &mut Dice,
) -> Result<Vec<GroupedCase>, Refusal> {
    let mut seen: HashSet<_> = file.samples.iter().cloned().collect();
    let mut cases = Vec::new();
    for aim in Aim::all(solution) {
        if cases.len() >= count {
            break;
        }
        let Some(case) = at(aim, file, dice)?.filter(|case| seen.insert(case.input())) else {
            continue;
        };
        let group = if aim.is_at_bounds() { Group::Bounds } else { Group::Ordinary };
        let group = group.for_input(&case.input());
        cases.push((case, group));
    }
    Ok(cases)
}

/// A case whose input shows the aim, or else one in which a draw had it, such as a length.
fn at(aim: Aim, file: &Arc<ExerciseFile>, dice: &mut Dice) -> Result<Option<Case>, Refusal> {
    let mut hidden = None;
    for _ in 0..ATTEMPTS {
        let mut aiming =
            Some(Aiming { aim, dice: Dice::new(dice.next_u64(), "aim"), has_hit: false });
        let case = draw(file, &mut aiming, dice)?;
        let has_hit = aiming.is_some_and(|aiming| aiming.has_hit);
        if has_hit && aim.shows_in(numbers(&case.input())) {
            return Ok(Some(case));
        }
        hidden = hidden.or(has_hit.then_some(case));
    }
    Ok(hidden)
}

fn draw(
    file: &Arc<ExerciseFile>,
    aiming: &mut Option<Aiming>,
    dice: &mut Dice,
) -> Result<Case, Refusal> {
    let mut draws = Draws::fresh(dice);
    let input =
        file.template.draw(&mut draws, aiming).map_err(|error| file.blame_template(error))?;
    let file = Arc::clone(file);
    Ok(Case::of_draws(input, draws, move |draws| file.template.draw(draws, &mut None).ok()))
}
