//! Plays a case to a program as a person would: a line whenever it waits for one.

use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use perim_run::{Budget, Ending, Turn, Typed};
use perim_sources::source::Language;

use super::error::Result;
use super::machine::Machine;
use super::options::JudgeOptions;
use super::run::Run;
use super::runnable::{Runnable, TerminalRun};
use crate::checking::visible;
use crate::exercise::{QuitLine, TestCase};
use crate::reading::mentions;

/// Between lines, where there is no terminal to tell when a program waits.
const TYPING_PAUSE: Duration = Duration::from_millis(100);
/// What a program that has answered may still take, when it has no way to quit.
const PARTING_TIME: Duration = Duration::from_millis(500);
const PARTING_BYTES: usize = 16 << 10;
const MAX_ENDS_OF_INPUT: usize = 16;
/// After this many, a program gets less time, or marking it would take minutes.
const TOLERATED_TIMEOUTS: usize = 3;
const SHORTEST_LIMIT: Duration = Duration::from_millis(300);

/// A run that timed out is tried again with no other beside it.
static ALONE: RwLock<()> = RwLock::new(());

/// Each line to type, with the line of the case that it comes from.
pub struct Keys {
    pub lines: Vec<(usize, String)>,
    pub quit_line: QuitLine,
}

impl Keys {
    fn last_line(&self) -> usize {
        self.lines.last().map_or(0, |(line, _)| *line)
    }

    /// All but a quit line that is only offered.
    fn due(&self) -> &[(usize, String)] {
        let is_due = |(line, _): &(usize, String)| {
            self.quit_line != QuitLine::Offered || *line < self.last_line()
        };
        &self.lines[..self.lines.partition_point(is_due)]
    }

    /// `None` if there is no decimal number among them.
    fn with_decimal_commas(&self) -> Option<Self> {
        let word = |word: &str| match word.parse::<f64>() {
            Ok(_) => word.replace('.', ","),
            Err(_) => word.to_owned(),
        };
        let line = |text: &str| text.split(' ').map(word).collect::<Vec<_>>().join(" ");
        let lines: Vec<_> = self.lines.iter().map(|(at, text)| (*at, line(text))).collect();
        (lines != self.lines).then_some(Self { lines, quit_line: self.quit_line })
    }
}

pub struct CaseRunner<'a> {
    pub program: &'a dyn Runnable,
    pub machine: &'a dyn Machine,
    options: &'a JudgeOptions,
    /// It was seen to loop for ever at the end of its input.
    spins: AtomicBool,
    /// It was seen to refuse `7.5` and to take `7,5`.
    wants_commas: AtomicBool,
    timeouts: AtomicUsize,
    pub lacked_terminal: AtomicBool,
}

impl<'a> CaseRunner<'a> {
    pub fn new(
        program: &'a dyn Runnable,
        options: &'a JudgeOptions,
        machine: &'a dyn Machine,
    ) -> Self {
        let [spins, wants_commas, lacked_terminal] = Default::default();
        Self { program, machine, options, spins, wants_commas, timeouts: 0.into(), lacked_terminal }
    }

    pub fn time_limit(&self) -> Duration {
        match self.timeouts.load(Relaxed) {
            ..TOLERATED_TIMEOUTS => self.options.timeout,
            _ => self.short_limit(),
        }
    }

    pub fn short_limit(&self) -> Duration {
        (self.options.timeout / 10).max(SHORTEST_LIMIT).min(self.options.timeout)
    }

    pub fn run(&self, case: &TestCase, keys: &Keys, budget: Budget) -> Result<Run> {
        let run = |keys| self.retrying(|| self.attempt(case, keys, budget), |run| run.ending);
        let Some(commas) = keys.with_decimal_commas().filter(|_| !self.options.strict) else {
            return run(keys);
        };
        if self.wants_commas.load(Relaxed) {
            return run(&commas);
        }
        // Java's `Scanner` follows the program's locale, which it may have set itself.
        let first = run(keys)?;
        if !first.turns.iter().any(|turn| turn.err.contains("InputMismatchException")) {
            return Ok(first);
        }
        let second = run(&commas)?;
        let is_taken = second.breakdown().is_none() && second.ending != Ending::Abandoned;
        self.wants_commas.fetch_or(is_taken, Relaxed);
        Ok(if is_taken { second } else { first })
    }

    /// The program's first timeout has to happen twice, the second time alone.
    pub fn retrying<T>(
        &self,
        attempt: impl Fn() -> Result<T>,
        ending: fn(&T) -> Ending,
    ) -> Result<T> {
        let mut result = {
            let _beside_others = ALONE.read();
            attempt()?
        };
        if ending(&result) == Ending::TimedOut {
            let _alone = (self.timeouts.load(Relaxed) == 0).then(|| ALONE.write());
            if self.timeouts.load(Relaxed) == 0 {
                result = attempt()?;
            }
            self.timeouts.fetch_add(usize::from(ending(&result) == Ending::TimedOut), Relaxed);
        }
        Ok(result)
    }

    /// Starts the program on a terminal, if there is one.
    pub fn start_on_terminal<'b>(
        &'b self,
        budget: Budget<'b>,
        planned: &[&str],
    ) -> Result<Option<Box<dyn TerminalRun + 'b>>> {
        let terminal = self.program.start_on_terminal(budget, planned)?;
        self.lacked_terminal.fetch_or(terminal.is_none(), Relaxed);
        Ok(terminal)
    }

    /// A run with these turns, not yet pardoned for anything.
    pub fn record(
        &self,
        turns: Vec<Turn>,
        steps: Vec<usize>,
        input: String,
        ending: Ending,
    ) -> Run {
        let is_native = matches!(self.program.language(), Some(Language::C | Language::Cpp));
        let is_silent = turns.last().is_none_or(|turn| turn.err.trim().is_empty());
        let may_stray = !self.options.strict && (is_native || is_silent);
        // A runtime may rest between its last words and its exit, which ends a turn.
        let ran_out = || turns.iter().any(|turn| ran_out(&turn.err));
        let is_short_of_memory = ending.is_failure() && ran_out();
        let ending = if is_short_of_memory {
            Ending::Exceeded(self.program.limits().of_memory())
        } else {
            ending
        };
        Run {
            turns,
            steps,
            input,
            ending,
            waited_after_quit: false,
            time_limit: self.options.timeout,
            may_stray,
        }
    }

    fn attempt(&self, case: &TestCase, keys: &Keys, budget: Budget) -> Result<Run> {
        let input: String = keys.lines.iter().flat_map(|(_, line)| [line, "\n"]).collect();
        let wants_terminal = !self.options.strict || self.options.typed;
        let planned = Vec::from_iter(keys.due().iter().map(|(_, line)| line.as_str()));
        if wants_terminal && let Some(terminal) = self.start_on_terminal(budget, &planned)? {
            return self.converse(terminal, case, keys, input);
        }
        let pause = if self.options.typed { TYPING_PAUSE } else { Duration::ZERO };
        let piped = self.program.run(&input, pause, budget)?;
        let turn = Turn { typed: Typed::Nothing, out: piped.out, err: piped.err };
        let mut run = self.record(vec![turn], Vec::new(), input, piped.ending);
        // Through a pipe there is no telling when it failed, so having answered has to be enough.
        if keys.quit_line != QuitLine::Required
            && !self.options.strict
            && run.breakdown().is_some()
            && !matches!(run.ending, Ending::Exceeded(_))
            && has_answered(case, &run.turns)
        {
            if run.ending == Ending::Flooded {
                let out = &mut run.turns[0].out;
                out.truncate(
                    out[..out.floor_char_boundary(PARTING_BYTES)].rfind('\n').unwrap_or(0),
                );
            }
            run.ending = Ending::Dismissed;
        }
        Ok(run)
    }

    fn converse(
        &self,
        mut terminal: Box<dyn TerminalRun + '_>,
        case: &TestCase,
        keys: &Keys,
        input: String,
    ) -> Result<Run> {
        let (last_line, due) = (keys.last_line(), keys.due().len());
        let mut ending = terminal.say(Typed::Nothing);
        let mut steps = Vec::new();
        let mut say = |terminal: &mut dyn TerminalRun,
                       ending: &mut Option<Ending>,
                       line: usize,
                       typed: Typed| {
            if ending.is_none() {
                steps.push(line);
                *ending = terminal.say(typed);
            }
        };
        for (line, text) in &keys.lines[..due] {
            say(&mut *terminal, &mut ending, *line, Typed::Line(text.clone()));
        }
        // What follows is for a program that has had its whole case and still waits.
        let still_waits = ending.is_none();
        let said_so_far = terminal.turns().len();
        let asked =
            case.questions.last().map_or(0, |question| question.lines.end.saturating_sub(1));
        let asked = keys.lines.iter().rposition(|(line, _)| *line <= asked).map_or(0, |at| at + 1);
        let since_asked = terminal.turns().get(asked..).unwrap_or_default();
        let has_spoken = still_waits && since_asked.iter().any(|turn| !turn.out.trim().is_empty());
        let is_excused = has_spoken && keys.quit_line != QuitLine::Required && !self.options.strict;
        if is_excused && self.spins.load(Relaxed) {
            ending = Some(Ending::Dismissed);
        } else if is_excused && has_answered(case, since_asked) {
            terminal.limit_rest(PARTING_TIME, PARTING_BYTES);
        }
        for (line, text) in &keys.lines[due..] {
            say(&mut *terminal, &mut ending, *line, Typed::Line(text.clone()));
        }
        let has_parting_words =
            terminal.turns().last().is_some_and(|t| !t.out.is_empty() || !t.err.is_empty());
        if keys.quit_line == QuitLine::Required && has_spoken && has_parting_words {
            // It may be asking for Enter before it closes.
            say(&mut *terminal, &mut ending, last_line, Typed::Line(String::new()));
        }
        let needs_the_end = ending.is_none();
        for _ in 0..MAX_ENDS_OF_INPUT {
            say(&mut *terminal, &mut ending, last_line, Typed::EndOfInput);
        }

        let turns = terminal.finish()?;
        let mut run = self.record(turns, steps, input, ending.unwrap_or(Ending::TimedOut));
        let breakdown = run.breakdown();
        run.waited_after_quit = keys.quit_line == QuitLine::Required
            && has_spoken
            && (needs_the_end || breakdown.is_some());
        if is_excused && breakdown.is_some() {
            self.spins
                .fetch_or(!matches!(run.ending, Ending::Exited(_) | Ending::Crashed), Relaxed);
            run.turns.truncate(said_so_far);
            run.ending = Ending::Dismissed;
        }
        // Failing at the end of the input is no stray code, however quietly it is done.
        run.may_stray &= !run.waited_after_quit || self.program.language().is_some();
        Ok(run)
    }
}

fn has_answered(case: &TestCase, turns: &[Turn]) -> bool {
    let text: String =
        turns.iter().map(|turn| &turn.out[..turn.out.floor_char_boundary(256 << 10)]).collect();
    let text = visible(&text);
    case.questions
        .last()
        .is_some_and(|last| last.expected.iter().all(|expected| mentions(expected, &text)))
}

/// Whether a runtime's last words say that it was refused memory.
fn ran_out(errors: &str) -> bool {
    let signs = ["java.lang.OutOfMemoryError", "MemoryError", "std::bad_alloc"];
    errors
        .lines()
        .any(|line| signs.iter().any(|sign| line.contains(sign) && !line.starts_with("    ")))
}
