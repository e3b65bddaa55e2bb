//! Exercises in which the program draws its own map. The judge plays them, and checks invariants.

mod board;
mod dungeon;
mod maze;
mod snake;
mod table;

use perim_api::Dice;
use perim_os::{Ending, IsWanted, Typed};

use crate::exercise::{Game, Group};
use crate::report::{CaseOutcome, Cause, Evidence, Report, Verdict};
use crate::rules::Rules;
use crate::stop::{Result, Stop};
use crate::submission::Executable;
use crate::trial::{Milestone, OnMilestone, Run, Runner, evidence};
use crate::workshop::Workshop;
use table::{Foul, Table};

pub fn run(
    game: Game,
    executable: &Executable,
    rules: &Rules,
    workshop: &Workshop,
    tell: OnMilestone,
) -> Result<Report> {
    let runner = Runner::new(executable, rules, workshop);
    let one = |index: usize, is_wanted: IsWanted| {
        let attempt =
            || play(game, &runner, Dice::new(rules.seed, &format!("game {index}")), is_wanted);
        let (run, foul) = runner.retrying(attempt, |(run, _)| run.ending)?;
        tell(Milestone::CaseTried);
        Ok(assess(&run, foul, rules, executable))
    };
    let results = workshop
        .side_by_side(rules.cases, one, |failure| failure.is_some() && !rules.every_case)?;
    let verdict = |failure: &Option<(Verdict, _)>| {
        failure.as_ref().map_or(Verdict::Pass, |(verdict, _)| *verdict)
    };
    let mut report = Report::of(Verdict::Pass);
    report.outcomes = results
        .iter()
        .map(|r| CaseOutcome { group: Group::Ordinary, verdict: verdict(r) })
        .collect();
    report.cases = results.iter().position(Option::is_some).map_or(results.len(), |at| at + 1);
    if let Some((verdict, evidence)) = results.into_iter().flatten().next() {
        (report.verdict, report.evidence) = (verdict, Some(*evidence));
    }
    Ok(report)
}

fn play(
    game: Game,
    runner: &Runner,
    dice: Dice,
    is_wanted: IsWanted,
) -> Result<(Run, Option<Foul>)> {
    let talk = runner.talk(runner.budget(runner.time_limit(), is_wanted))?;
    let talk = talk.ok_or(Stop::Unavailable(perim_api::refuse!("game-needs-terminal")))?;
    let mut table = Table::open(talk, dice);
    let played = match game {
        Game::Maze => maze::play(&mut table),
        Game::Dungeon => dungeon::play(&mut table),
        Game::Snake => snake::play(&mut table),
    };
    let turns = runner.finish(table.talk);
    let typed = turns.iter().filter_map(|turn| match &turn.typed {
        Typed::Line(line) => Some(format!("{line}\n")),
        _ => None,
    });
    let (input, ending) = (typed.collect(), table.ending.unwrap_or(Ending::Dismissed));
    Ok((runner.record(turns, Vec::new(), input, ending), played.err()))
}

fn assess(
    run: &Run,
    foul: Option<Foul>,
    rules: &Rules,
    executable: &Executable,
) -> Option<(Verdict, Box<Evidence>)> {
    let (verdict, cause, mark) = match (run.breakdown(), foul) {
        (Some(verdict), _) => (verdict, evidence::ending(run, rules), None),
        (None, Some(Foul { breach, mark })) => (Verdict::Wrong, Cause::Breach(breach), mark),
        (None, None) => return None,
    };
    let lenient = Rules { strict: false, ..rules.clone() };
    let evidence = evidence::of_run(run, cause, mark.as_ref(), None, &lenient, executable);
    Some((verdict, Box::new(Evidence { is_of_a_game: true, ..evidence })))
}
