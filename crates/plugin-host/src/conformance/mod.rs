//! `plugin test`: the examples, then seeded random play, and the shortest way to any fault.

mod old_states;

use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use perim_api::host::ModuleError;
use perim_api::play::Screen;
use perim_api::{Arg, Dice, Lang, Message, classic, join, msg};
use perim_engine::{CommandError, Host, Result};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use unicode_width::UnicodeWidthStr;

use crate::consent::Approval;
use crate::launcher::Launcher;
use crate::manifest::Manifest;
use crate::player::room;
use crate::protocol::{Connection, ReportedStatus, Response, seed_of};
use crate::schema::{Argument, FILE, Kind, Literal};
pub use old_states::{OldState, sample_states};

/// The columns and rows that every game must fit.
const WINDOW: (usize, usize) = (80, 24);
const GAMES: u64 = 8;
const STEPS: usize = 60;
/// Of the lines offered in one state.
const TRIED_OFFERS: usize = 12;
const MADE_UP_LINES: usize = 100;
/// For the play, and again for the shrinking, so that a slow program is tested less, not for ever.
const TIME: Duration = Duration::from_secs(10);

pub struct ConformanceRun {
    pub examples: usize,
    pub moves: usize,
    pub finding: Option<Finding>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Violation {
    ExampleRefused,
    ChoiceRefused,
    /// An action of `observe` that changes nothing.
    IdleAction,
    /// The `look` command changes the state.
    LookChanges,
    Crash,
    TwoAnswers,
    ScreenTooLarge,
    Migration,
}

pub struct Finding {
    pub violation: Violation,
    pub detail: Message,
    pub seed: u64,
    pub lang: Lang,
    /// From a blank state. The last shows the violation.
    pub commands: Vec<String>,
}

/// A game in progress, with the dice that `perim --seed` would give it.
#[derive(Clone)]
struct Playthrough<'w> {
    connection: &'w Connection,
    seed: u64,
    lang: Lang,
    dice: Dice,
    state: Box<RawValue>,
    played: Vec<String>,
    /// The `choices` of the reply that led here.
    offered: Vec<String>,
}

/// Replies that differ only in the order of their keys are the same.
fn is_same(first: &str, second: &str) -> bool {
    let value = |line| serde_json::from_str::<Value>(line).ok();
    first == second || value(first).is_some() && value(first) == value(second)
}

impl<'w> Playthrough<'w> {
    fn new(connection: &'w Connection, seed: u64, lang: Lang) -> Self {
        let (dice, state) = (Dice::new(seed, connection.manifest.name), RawValue::NULL.to_owned());
        Self { connection, seed, lang, dice, state, played: Vec::new(), offered: Vec::new() }
    }

    fn finding(&self, violation: Violation, line: &str, detail: Message) -> Finding {
        let commands = self.played.iter().cloned().chain([line.to_owned()]).collect();
        Finding { violation, detail, seed: self.seed, lang: self.lang, commands }
    }

    /// The reply to a line, or why it was refused.
    fn ask(&self, line: &str) -> Result<Result<Response, Message>, Finding> {
        self.connection.lang.set(Some(self.lang));
        match self.connection.ask(line, &self.state, seed_of(&mut self.dice.clone())) {
            Ok(Response { error: Some(error), .. }) => {
                Ok(Err(Message::verbatim(error.message.unwrap_or_default())))
            }
            Ok(response) => Ok(Ok(response)),
            Err(ModuleError::Refused(refusal)) => Ok(Err(refusal.cause())),
            Err(ModuleError::Broken(refusal)) => {
                let mut detail = refusal.cause();
                if self.connection.may_have_been_denied() {
                    detail = msg!("conformance-denied", detail);
                }
                Err(self.finding(Violation::Crash, line, detail))
            }
            Err(ModuleError::Worded(text)) => Ok(Err(Message::verbatim(text.message))),
        }
    }

    fn ask_twice(&self, line: &str, afresh: bool) -> Result<Result<Response, Message>, Finding> {
        let first = self.ask(line)?;
        if afresh {
            self.connection.stop();
        }
        let said = |reply: &Result<Response, Message>| match reply {
            Ok(response) => response.line.trim().to_owned(),
            Err(why) => self.connection.host.translate(why),
        };
        let (once, again) = (said(&first), said(&self.ask(line)?));
        if is_same(&once, &again) {
            return Ok(first);
        }
        let shared = once.chars().zip(again.chars()).take_while(|(a, b)| a == b).count();
        let near = |text: &str| {
            Arg::excerpt(&String::from_iter(text.chars().skip(shared.saturating_sub(20))))
        };
        Err(self.finding(
            Violation::TwoAnswers,
            line,
            msg!("conformance-answers", first = near(&once), second = near(&again)),
        ))
    }

    fn take(&mut self, line: &str, response: &Response) {
        if let Some(state) = response.change_from(&self.state) {
            self.state = state.to_owned();
            self.dice.next_u64();
            self.played.push(line.to_owned());
            self.offered.clear();
        }
        self.offered.extend(response.choices.iter().flatten().cloned());
    }

    /// Runs the lines in turn, up to one that is refused.
    fn run(&mut self, lines: &[String]) -> Result<Option<Finding>, Finding> {
        for line in lines {
            match self.ask_twice(line, false)? {
                Ok(response) => self.take(line, &response),
                Err(why) => return Ok(Some(self.finding(Violation::ExampleRefused, line, why))),
            }
        }
        Ok(None)
    }

    /// What the program says can be done now, each with whether it must change the game.
    fn offers(&self) -> Result<Vec<(String, bool)>, Finding> {
        let mut offers: Vec<_> = self.offered.iter().map(|line| (line.clone(), false)).collect();
        if let Some(look) = self.connection.manifest.schema.look.as_ref().map(|look| look.get_ref())
            && let Ok(seen) = self.ask_twice(look, false)?
        {
            if seen.change_from(&self.state).is_some() && self.state.get() != "null" {
                return Err(self.finding(Violation::LookChanges, look, Message::verbatim("")));
            }
            self.check_size(look, &seen)?;
            let is_playing = seen.status.is_none_or(|status| status == ReportedStatus::Playing);
            offers.extend(seen.choices.into_iter().flatten().map(|line| (line, false)));
            offers.extend(seen.actions.into_iter().flatten().map(|line| (line, is_playing)));
        }
        offers.sort_by(|a, b| b.cmp(a));
        offers.dedup_by(|a, b| a.0 == b.0);
        Ok(offers)
    }

    fn check_size(&self, look: &str, seen: &Response) -> Result<(), Finding> {
        let lines = seen
            .lines()
            .filter(|_| self.connection.manifest.schema.play.is_some())
            .unwrap_or_default();
        let widths =
            lines.iter().map(|line| line.iter().map(|(_, run)| run.width()).sum::<usize>());
        let (columns, rows) = (widths.max().unwrap_or(0), lines.len());
        let (most_columns, most_rows) =
            room(&Screen::new(self.connection.host.catalog(), WINDOW.0, WINDOW.1));
        if columns <= most_columns && rows <= most_rows {
            return Ok(());
        }
        let detail = msg!("conformance-size", columns, rows, most_columns, most_rows);
        Err(self.finding(Violation::ScreenTooLarge, look, detail))
    }

    fn try_offer(&self, (line, must_change): &(String, bool)) -> Result<Response, Finding> {
        let response = self
            .ask_twice(line, false)?
            .map_err(|why| self.finding(Violation::ChoiceRefused, line, why))?;
        if *must_change && response.change_from(&self.state).is_none() {
            return Err(self.finding(Violation::IdleAction, line, Message::verbatim("")));
        }
        Ok(response)
    }

    fn play_a_move(&mut self, chooser: &mut Dice) -> Result<(), Finding> {
        let mut offers = self.offers()?;
        chooser.shuffle(&mut offers);
        let mut moves = Vec::new();
        for offer in offers.iter().take(TRIED_OFFERS) {
            moves.push((offer.0.clone(), self.try_offer(offer)?));
        }
        moves.retain(|(_, response)| response.change_from(&self.state).is_some());
        // A made-up command may be refused, but must be answered.
        let line = made_up(&self.connection.manifest, chooser);
        let answered =
            self.ask_twice(&line, false)?.ok().filter(|_| moves.is_empty() || chooser.chance(10));
        if let Some((line, response)) = answered.map(|response| (line, response)).or(moves.pop()) {
            self.take(&line, &response);
        }
        Ok(())
    }
}

/// A command with values of the right types, the awkward ones among them.
fn made_up(manifest: &Manifest, dice: &mut Dice) -> String {
    let Some(command) = dice.pick(&manifest.schema.commands) else { return String::new() };
    let mut words = vec![command.name.get_ref().clone()];
    for argument @ Argument { name, kind, .. } in &command.args {
        if argument.is_optional() && dice.chance(50) {
            if argument.is_flag() { continue } else { break }
        }
        let (options, usual): (_, &[_]) = (
            argument.options(),
            match kind {
                Kind::Integer => &["0", "1", "1", "2", "3", "7", "-1", "100"],
                Kind::Decimal => &["0", "1", "0.5", "2.25", "-1.5", "100"],
                Kind::Text => &["a", "Zoë", "Big Joe", "7", "\"x\\"],
                Kind::File => &[FILE],
                Kind::Switch => &[],
            },
        );
        let bounds = argument.min.iter().chain(&argument.max).map(Literal::text);
        let usual: Vec<_> = usual.iter().map(ToString::to_string).chain(bounds).collect();
        for _ in 0..if argument.many { 1 + dice.below(3) } else { 1 } {
            if argument.is_flag() {
                words.push(format!("--{name}"));
            }
            words.extend(dice.pick(&options).or(dice.pick(&usual)).cloned());
        }
    }
    join(words)
}

/// Whether these commands, the last included, show the same violation.
fn again(connection: &Connection, found: &Finding, before: &[String]) -> Option<Finding> {
    let (mut game, last) =
        (Playthrough::new(connection, found.seed, found.lang), found.commands.last()?);
    let result = game.run(before).and_then(|refused| match found.violation {
        _ if refused.is_some() => Ok(()),
        Violation::Crash | Violation::TwoAnswers => {
            game.ask_twice(last, found.violation == Violation::TwoAnswers).map(drop)
        }
        _ => game
            .offers()?
            .iter()
            .take(10 * TRIED_OFFERS)
            .try_for_each(|it| game.try_offer(it).map(drop)),
    });
    result
        .err()
        .filter(|new| new.violation == found.violation && new.commands.len() < found.commands.len())
}

/// Drops commands for as long as the violation stays, then looks for a still shorter way by others.
fn shrink(connection: &Connection, mut found: Finding) -> Finding {
    let started = Instant::now();
    let has_time =
        |_: &Vec<String>| started.elapsed() < TIME && !(connection.host.system.is_interrupted)();
    let mut dice = Dice::new(found.seed, "shrink");
    let made_up = (0..MADE_UP_LINES).map(|_| made_up(&connection.manifest, &mut dice));
    let lines = BTreeSet::from_iter(found.commands.iter().cloned().chain(made_up));
    let singles = || lines.iter().map(|line| vec![line.clone()]);
    while let [before @ .., _] = &found.commands[..]
        && found.violation != Violation::ExampleRefused
    {
        let pairs = singles()
            .flat_map(|first| singles().map(move |second| [first.clone(), second].concat()));
        let candidates =
            [Vec::new()].into_iter().chain(singles()).chain(classic::shorter(before)).chain(pairs);
        let mut candidates =
            candidates.filter(|lines| lines.len() < before.len()).take_while(has_time);
        match candidates.find_map(|before| again(connection, &found, &before)) {
            Some(shorter) => found = shorter,
            None => break,
        }
    }
    found
}

fn play(connection: &Connection, moves: &mut usize) -> Result<(), Finding> {
    // An example may need a state that only the others, or play, can reach.
    let mut waiting = Vec::new();
    for &lang in Lang::ALL {
        let mut game = Playthrough::new(connection, 0, lang);
        for example in connection.manifest.examples(lang) {
            waiting.extend(game.run(&example)?.map(|refusal| (example, refusal)));
        }
    }
    let started = Instant::now();
    for (seed, &lang) in (0..GAMES).zip(Lang::ALL.iter().cycle()) {
        let (mut game, mut chooser) =
            (Playthrough::new(connection, seed, lang), Dice::new(seed, "trial"));
        for _ in (0..STEPS).take_while(|_| started.elapsed() < TIME) {
            for (example, refusal) in std::mem::take(&mut waiting) {
                waiting.extend(game.clone().run(&example)?.map(|_| (example, refusal)));
            }
            game.play_a_move(&mut chooser)?;
            *moves += 1;
        }
        // What it has kept in memory shows only beside a program that has just started.
        let look = connection.manifest.schema.look.iter().map(|look| look.get_ref());
        for line in game.played.last().into_iter().chain(look).filter(|_| seed < 2) {
            drop(game.ask_twice(line, true)?);
        }
    }
    waiting.into_iter().next().map_or(Ok(()), |(_, refusal)| Err(refusal))
}

pub fn check(
    manifest: Manifest,
    folder: &Path,
    approval: Approval,
    old: &[OldState],
    host: &Rc<Host>,
) -> Result<ConformanceRun> {
    // One cache serves every start, so that a compiled plug-in is built once.
    let cache = tempfile::Builder::new().prefix("perim-").tempdir().ok();
    let launcher =
        Launcher::new(&manifest, folder, approval, cache.as_ref().map(|it| it.path().into()));
    let connection = Connection::new(manifest, launcher, Rc::clone(host));
    let (name, examples, mut moves) =
        (connection.manifest.name, connection.manifest.examples(Lang::En).len(), 0);
    let finding = play(&connection, &mut moves).err().map(|found| shrink(&connection, found));
    let finding = finding.or_else(|| old_states::check(&connection, old).err());
    if (host.system.is_interrupted)() {
        let (cause, errors) = (msg!("plugin-interrupted"), "");
        return Err(CommandError::file(perim_api::refuse!(
            "plugin-failed",
            module = name,
            cause,
            errors,
            denied = 0u8
        )));
    }
    Ok(ConformanceRun { examples, moves, finding })
}
