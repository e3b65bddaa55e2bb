//! Plays a case to a program as a person would: a line whenever it waits for one.

use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use perim_checker::exercise::{TestCase, WayOut};
use perim_checker::mentions;
use perim_os::{Budget, Conversation, Ending, Terminal, Turn, Typed};

use super::run::Run;
use crate::context::JudgeContext;
use crate::error::{JudgeError, Result};
use crate::options::JudgeOptions;
use crate::submission::{Executable, Language};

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
    pub way_out: WayOut,
}

impl Keys {
    /// `None` if there is no decimal number among them.
    fn with_decimal_commas(&self) -> Option<Self> {
        let word = |word: &str| match word.parse::<f64>() {
            Ok(_) => word.replace('.', ","),
            Err(_) => word.to_owned(),
        };
        let line = |text: &str| text.split(' ').map(word).collect::<Vec<_>>().join(" ");
        let lines: Vec<_> = self.lines.iter().map(|(at, text)| (*at, line(text))).collect();
        (lines != self.lines).then_some(Self { lines, way_out: self.way_out })
    }
}

pub struct Runner<'a> {
    pub executable: &'a Executable,
    pub context: &'a JudgeContext,
    options: &'a JudgeOptions,
    is_plain_reader: AtomicBool,
    /// It was seen to loop for ever at the end of its input.
    spins: AtomicBool,
    /// It was seen to refuse `7.5` and to take `7,5`.
    wants_commas: AtomicBool,
    timeouts: AtomicUsize,
    pub lacked_terminal: AtomicBool,
}

impl<'a> Runner<'a> {
    pub fn new(
        executable: &'a Executable,
        options: &'a JudgeOptions,
        context: &'a JudgeContext,
    ) -> Self {
        let [is_plain_reader, spins, wants_commas, lacked_terminal] = Default::default();
        Self {
            executable,
            context,
            options,
            is_plain_reader,
            spins,
            wants_commas,
            timeouts: 0.into(),
            lacked_terminal,
        }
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
        if ending(&result) == Ending::DiskFull { Err(JudgeError::disk_full()) } else { Ok(result) }
    }

    /// Starts the program on a terminal, if there is one.
    pub fn talk<'b>(&self, budget: Budget<'b>) -> Result<Option<Conversation<'b>>> {
        let Ok(terminal) = Terminal::open() else {
            self.lacked_terminal.store(true, Relaxed);
            return Ok(None);
        };
        let mut talk = self.executable.converse(terminal, budget, self.context)?;
        talk.is_plain_reader = self.is_plain_reader.load(Relaxed);
        Ok(Some(talk))
    }

    /// Stops the program, and gives what was said.
    pub fn finish(&self, mut talk: Conversation) -> Vec<Turn> {
        self.is_plain_reader.fetch_or(talk.is_plain_reader, Relaxed);
        std::mem::take(&mut talk.turns)
    }

    /// A run with these turns, not yet pardoned for anything.
    pub fn record(
        &self,
        turns: Vec<Turn>,
        steps: Vec<usize>,
        input: String,
        ending: Ending,
    ) -> Run {
        let is_native = matches!(self.executable.language, Some(Language::C | Language::Cpp));
        let is_silent = turns.last().is_none_or(|turn| turn.err.trim().is_empty());
        let may_stray = !self.options.strict && (is_native || is_silent);
        // A runtime may rest between its last words and its exit, which ends a turn.
        let ran_out = || turns.iter().any(|turn| ran_out(&turn.err));
        let ending = match ending {
            Ending::Exited(status) if !status.success() && ran_out() => {
                Ending::Exceeded(self.context.limits.of_memory())
            }
            _ => ending,
        };
        Run {
            turns,
            steps,
            input,
            ending,
            outstayed: false,
            time_limit: self.options.timeout,
            may_stray,
        }
    }

    fn attempt(&self, case: &TestCase, keys: &Keys, budget: Budget) -> Result<Run> {
        let input: String = keys.lines.iter().flat_map(|(_, line)| [line, "\n"]).collect();
        let wants_terminal = !self.options.strict || self.options.typed;
        if let Some(talk) = wants_terminal.then(|| self.talk(budget)).transpose()?.flatten() {
            return Ok(self.converse(talk, case, keys, input));
        }
        let pause = if self.options.typed { TYPING_PAUSE } else { Duration::ZERO };
        let piped = self.executable.run(&input, pause, budget, self.context)?;
        let turn = Turn { typed: Typed::Nothing, out: piped.out, err: piped.err };
        let mut run = self.record(vec![turn], Vec::new(), input, piped.ending);
        // Through a pipe there is no telling when it failed, so having answered has to be enough.
        if keys.way_out != WayOut::Required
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

    fn converse(&self, mut talk: Conversation, case: &TestCase, keys: &Keys, input: String) -> Run {
        let last_line = keys.lines.last().map_or(0, |(line, _)| *line);
        let is_due =
            |(line, _): &&(usize, String)| keys.way_out != WayOut::Offered || *line < last_line;
        let due = keys.lines.iter().take_while(is_due).count();
        let mut ending = talk.say(Typed::Nothing);
        let mut steps = Vec::new();
        let mut say =
            |talk: &mut Conversation, ending: &mut Option<Ending>, line: usize, typed: Typed| {
                if ending.is_none() {
                    steps.push(line);
                    *ending = talk.say(typed);
                }
            };
        for (line, text) in &keys.lines[..due] {
            say(&mut talk, &mut ending, *line, Typed::Line(text.clone()));
        }
        // What follows is for a program that has had its whole case and still waits.
        let still_waits = ending.is_none();
        let said_so_far = talk.turns.len();
        let asked =
            case.questions.last().map_or(0, |question| question.lines.end.saturating_sub(1));
        let asked = keys.lines.iter().rposition(|(line, _)| *line <= asked).map_or(0, |at| at + 1);
        let since_asked = talk.turns.get(asked..).unwrap_or_default();
        let has_spoken = still_waits && since_asked.iter().any(|turn| !turn.out.trim().is_empty());
        let is_excused = has_spoken && keys.way_out != WayOut::Required && !self.options.strict;
        if is_excused && self.spins.load(Relaxed) {
            ending = Some(Ending::Dismissed);
        } else if is_excused && has_answered(case, since_asked) {
            talk.hurry(PARTING_TIME, PARTING_BYTES);
        }
        for (line, text) in &keys.lines[due..] {
            say(&mut talk, &mut ending, *line, Typed::Line(text.clone()));
        }
        let has_parting_words =
            talk.turns.last().is_some_and(|t| !t.out.is_empty() || !t.err.is_empty());
        if keys.way_out == WayOut::Required && has_spoken && has_parting_words {
            // It may be asking for Enter before it closes.
            say(&mut talk, &mut ending, last_line, Typed::Line(String::new()));
        }
        let needs_the_end = ending.is_none();
        for _ in 0..MAX_ENDS_OF_INPUT {
            say(&mut talk, &mut ending, last_line, Typed::EndOfInput);
        }

        let turns = self.finish(talk);
        let mut run = self.record(turns, steps, input, ending.unwrap_or(Ending::TimedOut));
        let breakdown = run.breakdown();
        run.outstayed = keys.way_out == WayOut::Required
            && has_spoken
            && (needs_the_end || breakdown.is_some());
        if is_excused && breakdown.is_some() {
            self.spins.fetch_or(!matches!(run.ending, Ending::Exited(_)), Relaxed);
            run.turns.truncate(said_so_far);
            run.ending = Ending::Dismissed;
        }
        // Failing at the end of the input is no stray code, however quietly it is done.
        run.may_stray &= !run.outstayed || self.executable.language.is_some();
        run
    }
}

fn has_answered(case: &TestCase, turns: &[Turn]) -> bool {
    let text: String =
        turns.iter().map(|turn| &turn.out[..turn.out.floor_char_boundary(256 << 10)]).collect();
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
