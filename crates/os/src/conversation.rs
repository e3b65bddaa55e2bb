//! Talks to a program on a terminal, a line whenever it waits for one.

use std::time::{Duration, Instant};

use perim_run::{Budget, Ending, MAX_OUTPUT_BYTES, Turn, Typed};

use crate::child::Child;
use crate::terminal::Terminal;

const FIRST_NAP: Duration = Duration::from_micros(40);
const LONGEST_NAP: Duration = Duration::from_millis(10);
/// How long a silence stands for waiting, in a program that has never been seen to read.
const SILENCE: Duration = Duration::from_millis(cfg_select! {
    target_os = "linux" => 40,
    // A read shows there, and a program may start slowly.
    windows => 1_000,
    _ => 150,
});
/// The same, where the signs disagree: one thread reads, and another never rests.
const LONG_SILENCE: Duration = Duration::from_secs(1);

/// A program that is running on a terminal.
pub struct Conversation<'a> {
    pub(crate) child: Child,
    pub(crate) terminal: Terminal,
    budget: Budget<'a>,
    /// How many more bytes it may print on each output.
    room: [usize; 2],
    /// It has been seen to wait in a read, so nothing else is taken for waiting.
    pub(crate) is_plain_reader: bool,
    pub turns: Vec<Turn>,
}

impl<'a> Conversation<'a> {
    pub(crate) fn new(
        child: Child,
        terminal: Terminal,
        budget: Budget<'a>,
        is_plain_reader: bool,
    ) -> Self {
        child.cap_time(budget.time);
        let room = [MAX_OUTPUT_BYTES; 2];
        Self { child, terminal, budget, room, is_plain_reader, turns: Vec::new() }
    }

    /// From now on it may take only this much more time, and print only this much more.
    pub fn limit_rest(&mut self, time: Duration, bytes: usize) {
        self.budget.time = self.budget.time.min(self.child.time_used() + time);
        self.room = self.room.map(|room| room.min(bytes));
    }

    /// Types, and listens. Gives `None` once the program waits for more, and otherwise stops it.
    pub fn say(&mut self, typed: Typed) -> Option<Ending> {
        match &typed {
            Typed::Nothing => {}
            Typed::EndOfInput => self.terminal.end_input(),
            Typed::Line(line) => self.terminal.type_line(line),
        }
        self.child.stopwatch.excuse();
        let ending = self.listen();
        let [out, err] = self.child.streams.printed.take();
        self.turns.push(Turn { typed, out, err });
        ending
    }

    fn listen(&mut self) -> Option<Ending> {
        let mut quiet_since = Instant::now();
        loop {
            self.terminal.feed(&mut self.child.streams);
            if self.child.listen((quiet_since.elapsed() / 4).clamp(FIRST_NAP, LONGEST_NAP)) {
                quiet_since = Instant::now();
            }
            let ending = self.child.ending();
            let waits = ending.is_none() && self.waits(quiet_since.elapsed());
            // Whatever it printed before it exited or began to wait is there to be read by now.
            let has_spoken = self.drain();
            if has_spoken {
                quiet_since = Instant::now();
            }
            if self.child.streams.printed.is_over(self.room) {
                self.child.stop(Ending::Flooded);
                return Some(Ending::Flooded);
            } else if ending.is_some() {
                return ending;
            } else if !(self.budget.is_wanted)() {
                return Some(self.child.stop(Ending::Abandoned));
            } else if waits && (!has_spoken || self.waits(Duration::ZERO) && !self.drain()) {
                let printed = self.child.streams.printed.lengths();
                self.room = [0, 1].map(|at| self.room[at].saturating_sub(printed[at]));
                return None;
            } else if self.child.time_used() >= self.budget.time {
                return Some(self.child.stop(Ending::TimedOut));
            }
        }
    }

    fn waits(&mut self, silence: Duration) -> bool {
        if self.terminal.has_unread_input() {
            return false;
        }
        if self.terminal.has_reader() {
            // Asked twice, since the first reader may have been on its way out.
            let waits = (silence >= LONG_SILENCE || self.child.is_at_rest(true))
                && self.terminal.has_reader();
            self.is_plain_reader |= waits;
            return waits;
        }
        // Some runtimes wait in `poll`, which looks no different from a pause.
        let timeout = if self.is_plain_reader { LONG_SILENCE * 3 } else { SILENCE };
        let is_guess_due = silence >= timeout && self.child.is_at_rest(false);
        if is_guess_due && !self.is_plain_reader {
            self.child.stopwatch.excuse();
        }
        is_guess_due
    }

    /// Reads what has been printed, and says whether there was any.
    fn drain(&mut self) -> bool {
        let before = self.child.streams.printed.lengths();
        self.child.streams.drain(self.room);
        before != self.child.streams.printed.lengths()
    }
}
