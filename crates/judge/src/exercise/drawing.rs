//! Draws the cases of an exercise file from its template.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use perim_api::Dice;
use perim_api::classic::{Case, drawn};

use super::aim::Aim;
use super::cases::{Group, Grouped, numbers};
use super::file::ExerciseFile;
use super::template::{Aiming, TemplateFault};
use crate::stop::Result;
use crate::submission::SourceFile;

/// A template may draw a value and then pick another, so an aim is tried this many times.
const ATTEMPTS: usize = 12;

/// What came of the first draw, which is the case itself. Later ones only shrink it.
struct FirstDraw {
    aiming: Option<Aiming>,
    outcome: Option<Result<(), TemplateFault>>,
}

pub fn any(file: &Arc<ExerciseFile>, dice: &mut Dice) -> Result<Box<dyn Case>> {
    Ok(draw(file, None, dice)?.0)
}

/// Up to `count` cases at the bounds and at the solution's constants, no two alike.
pub fn aimed(
    file: &Arc<ExerciseFile>,
    solution: &[SourceFile],
    count: usize,
    dice: &mut Dice,
) -> Result<Vec<Grouped>> {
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
fn at(aim: Aim, file: &Arc<ExerciseFile>, dice: &mut Dice) -> Result<Option<Box<dyn Case>>> {
    let mut hidden = None;
    for _ in 0..ATTEMPTS {
        let aiming = Aiming { aim, dice: Dice::new(dice.next_u64(), "aim"), has_hit: false };
        let (case, has_hit) = draw(file, Some(aiming), dice)?;
        if has_hit && aim.shows_in(numbers(&case.input())) {
            return Ok(Some(case));
        }
        hidden = hidden.or(has_hit.then_some(case));
    }
    Ok(hidden)
}

/// Also tells whether any draw took the aim.
fn draw(
    file: &Arc<ExerciseFile>,
    aiming: Option<Aiming>,
    dice: &mut Dice,
) -> Result<(Box<dyn Case>, bool)> {
    let first = Arc::new(Mutex::new(FirstDraw { aiming, outcome: None }));
    let (template, shared) = (Arc::clone(file), Arc::clone(&first));
    let case = drawn(dice, move |draws| {
        let mut first = shared.lock().ok()?;
        if first.outcome.is_some() {
            drop(first);
            return template.template.draw(draws, &mut None).ok();
        }
        let input = template.template.draw(draws, &mut first.aiming);
        let text = input.as_ref().ok().cloned().unwrap_or_default();
        first.outcome = Some(input.map(drop));
        Some(text)
    });
    let Ok(mut first) = first.lock() else { return Ok((case, false)) };
    match first.outcome.replace(Ok(())) {
        Some(Err(fault)) => Err(file.blame_template(fault).into()),
        _ => Ok((case, first.aiming.as_ref().is_some_and(|aiming| aiming.has_hit))),
    }
}
