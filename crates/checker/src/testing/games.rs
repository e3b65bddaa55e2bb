//! Lets a module's referee play against a program that draws its own map.

use std::ops::Range;

use perim_api::classic::referee::{Interactor, Referee, Violation};
use perim_api::host::Catalog;
use perim_api::{Dice, Lang, refuse};
use perim_run::{Budget, Ending, IsWanted, Typed};

use super::cases::{JudgeEvent, OnEvent};
use super::error::{JudgeError, Result};
use super::input_style::offered_keys;
use super::machine::Machine;
use super::options::JudgeOptions;
use super::runnable::{Runnable, TerminalRun};
use super::runner::CaseRunner;
use crate::checking::{Span, visible};
use crate::exercise::Group;
use crate::reading::Numerals;
use crate::report::{CaseOutcome, Cause, Evidence, Report, Verdict};

struct RunningGame<'a> {
    terminal: Box<dyn TerminalRun + 'a>,
    dice: Dice,
    screen: String,
    input: String,
    ending: Option<Ending>,
}

struct GameFailure {
    verdict: Verdict,
    evidence: Evidence,
}

pub fn run(
    referee: Referee,
    program: &dyn Runnable,
    options: &JudgeOptions,
    machine: &dyn Machine,
    on_event: OnEvent,
) -> Result<Report> {
    let runner = CaseRunner::new(program, options, machine);
    let one = |index: usize, is_wanted: IsWanted| {
        let dice = || Dice::new(options.seed, &format!("game {index}"));
        let attempt = || play(referee, &runner, dice(), is_wanted);
        let (_, failure) = runner.retrying(attempt, |(ending, _)| *ending)?;
        on_event(JudgeEvent::CaseTried);
        Ok(failure)
    };
    let games = machine.each_until(options.cases, one, |it| it.is_some() && !options.every_case)?;
    let outcome = |game: &Option<GameFailure>| CaseOutcome {
        group: Group::Ordinary,
        verdict: game.as_ref().map_or(Verdict::Pass, |failure| failure.verdict),
    };
    let mut report = Report::of(Verdict::Pass);
    report.outcomes = games.iter().map(outcome).collect();
    report.cases = games.iter().position(Option::is_some).map_or(games.len(), |at| at + 1);
    if let Some(first) = games.into_iter().flatten().next() {
        report.verdict = first.verdict;
        report.evidence = Some(first.evidence);
    }
    Ok(report)
}

fn play(
    referee: Referee,
    runner: &CaseRunner,
    dice: Dice,
    is_wanted: IsWanted,
) -> Result<(Ending, Option<GameFailure>)> {
    let terminal =
        runner.start_on_terminal(Budget { time: runner.time_limit(), is_wanted }, &[])?;
    let terminal = terminal.ok_or(JudgeError::Unavailable(refuse!("game-needs-terminal")))?;
    let mut game =
        RunningGame { terminal, dice, screen: String::new(), input: String::new(), ending: None };
    game.send(Typed::Nothing);
    let played = (referee.play)(&mut game);
    let ending = game.ending.unwrap_or(Ending::Dismissed);
    let run = runner.record(game.terminal.finish()?, Vec::new(), game.input, ending);
    let run = run.transcript(runner.program);
    let (cause, at) = match (run.breakdown.clone(), played) {
        (Some(cause), _) => (cause, None),
        (None, Err(Violation { message, at })) => {
            let text = |lang| Catalog::new(lang, referee.locales).text(&message);
            (Cause::Violation { english: text(Lang::En), portuguese: text(Lang::PtBr) }, at)
        }
        (None, Ok(())) => return Ok((ending, None)),
    };
    let at = at.map(|at| Span { turn: run.turns.len() - 1, at });
    let verdict = cause.verdict();
    Ok((ending, Some(GameFailure { verdict, evidence: run.game_evidence(cause, at.as_ref()) })))
}

impl RunningGame<'_> {
    fn send(&mut self, typed: Typed) {
        self.ending = self.terminal.say(typed);
        self.screen =
            self.terminal.turns().last().map(|turn| visible(&turn.out)).unwrap_or_default();
    }
}

impl Interactor for RunningGame<'_> {
    fn say(&mut self, line: &str) {
        self.screen.clear();
        if self.ending.is_none() {
            self.input.extend([line, "\n"]);
            self.send(Typed::Line(line.to_owned()));
        }
    }

    fn screen(&self) -> &str {
        &self.screen
    }

    fn prompt(&self) -> String {
        self.screen.clone() + self.terminal.turns().last().map_or("", |turn| &turn.err)
    }

    fn numbers(&self) -> Vec<(f64, Range<usize>)> {
        let values = Numerals::plain().find(&self.screen).into_iter();
        values.filter_map(|value| Some((value.text.parse().ok()?, value.at))).collect()
    }

    fn offered_keys(&self, menu: &str) -> Vec<String> {
        offered_keys(menu)
    }

    fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    fn excuse_ending(&mut self) {
        self.ending = None;
    }

    fn dice(&mut self) -> &mut Dice {
        &mut self.dice
    }
}
