//! `challenge`: the same game for everyone who knows its code.

use jiff::Timestamp;
use perim_api::host::{Instance, Showable};
use perim_api::{Arg, Cell, Name, Tone, msg, refuse};
use serde_json::{Value, json};

use super::Engine;
use super::commands::ChallengeCommand;
use crate::campaign::{Challenge, Ending, Record, seed_of};
use crate::error::Result;
use crate::host::System;
use crate::reply::{Body, NextScreen, Notation, Reply};

const MAX_CODE_CHARS: usize = 40;

pub(super) fn check_code(code: &str) -> Result<()> {
    if code.contains(char::is_whitespace) || code.chars().count() > MAX_CODE_CHARS {
        let refusal = refuse!("bad-code", code = Arg::excerpt(code), limit = MAX_CODE_CHARS);
        return Err(refusal.not_understood().into());
    }
    Ok(())
}

fn began(challenge: &Challenge) -> Timestamp {
    challenge.date.parse().unwrap_or_default()
}

pub(super) fn data(number: usize, record: &Record) -> Value {
    let Record { challenge, ending, score } = record;
    json!({
        "number": number,
        "game": challenge.game,
        "code": challenge.code,
        "status": if *ending == Ending::Won { "won" } else { "lost" },
        "gave_up": *ending == Ending::GaveUp,
        "score": score,
        "date": format!("{:.0}", began(challenge)),
    })
}

impl Engine {
    pub(super) fn challenge(&mut self, command: &ChallengeCommand, line: &str) -> Result<Reply> {
        match command {
            ChallengeCommand::Start { game, code } => {
                self.start_challenge(game, code.as_ref(), line)
            }
            ChallengeCommand::Quit => self.quit_challenge(self.notation),
            ChallengeCommand::Records => self.list_records(),
            &ChallengeCommand::Replay { number } => {
                let challenge = self.record(number)?.challenge;
                let moves =
                    challenge.commands.iter().map(|line| format!("{} {line}", challenge.game));
                let commands: Vec<_> = [format!("seed {}", seed_of(&challenge.code))]
                    .into_iter()
                    .chain(moves)
                    .collect();
                Ok(self.reply(json!({ "commands": commands }), |view| {
                    for command in &commands {
                        view.say(command);
                    }
                }))
            }
            &ChallengeCommand::Share { number } => self.share(number),
            ChallengeCommand::Watch { token } => self.watch(&token.concat()),
        }
    }

    pub fn is_challenged(&mut self, module: &str) -> Result<bool> {
        self.session.with(|campaign| Ok(campaign.is_challenged(module)))
    }

    pub fn challenge_under_way(&mut self) -> Result<Option<&Challenge>> {
        self.session.with(|campaign| Ok(campaign.challenge()))
    }

    /// The game of the challenge that has just ended, as it was left.
    pub fn take_ended_game(&mut self) -> Result<Option<Box<dyn Instance>>> {
        self.session.with(|campaign| Ok(campaign.take_ended_game()))
    }

    /// The code of today's challenges.
    pub fn today(&self) -> String {
        let System { now, time_zone, .. } = self.host.system;
        now().to_zoned_datetime(time_zone()).date().to_string()
    }

    /// Oldest first.
    pub fn records(&mut self) -> Result<Vec<Record>> {
        self.session.with(|campaign| campaign.records())
    }

    pub fn quit_challenge(&mut self, notation: Notation) -> Result<Reply> {
        let record = self.session.with(|campaign| {
            let module = campaign.challenge().and_then(|it| self.modules.get(&it.game));
            campaign.quit_challenge(module)
        })?;
        Ok(Reply::from(self.challenge_result(&record, notation)?).changed(true))
    }

    /// Counting from 1.
    pub(super) fn record(&mut self, number: usize) -> Result<Record> {
        let records = self.records()?;
        let unknown = refuse!("no-record", number, count = records.len());
        Ok(records.into_iter().nth(number.wrapping_sub(1)).ok_or(unknown)?)
    }

    /// What follows the last move.
    pub(super) fn challenge_result(&mut self, record: &Record, notation: Notation) -> Result<Body> {
        let records = self.records()?;
        let (Challenge { game, code, .. }, number) = (&record.challenge, records.len());
        let best = Record::best(&records[..number.saturating_sub(1)], game, code);
        Ok(Body::new(&self.host, notation, data(number, record), |view| {
            let (status, score) = (record.ending.label(), Arg::decimal(&record.score));
            view.line(Tone::Title, msg!("challenge-over", game, code, status, score));
            if let Some(best) = best {
                view.say(msg!(
                    "challenge-best",
                    status = best.ending.label(),
                    score = Arg::decimal(&best.score)
                ));
            }
            view.say(msg!("challenge-given-back", game));
            view.say(msg!("challenge-share", command = format!("challenge share {number}")));
            view.next([format!("challenge watch {number}"), "challenge records".to_owned()]);
        }))
    }

    pub fn start_challenge(
        &mut self,
        game: &str,
        code: Option<&Name>,
        line: &str,
    ) -> Result<Reply> {
        let module = self.module(Some(game))?;
        if !module.is_game() {
            return Err(self.not_a_game(module));
        }
        let game = module.name();
        let now = (self.host.system.now)();
        let code = code.map_or_else(|| self.today(), |code| code.to_string());
        check_code(&code)?;
        let challenge = Challenge {
            game: game.into(),
            code: code.clone(),
            date: now.to_string(),
            commands: Vec::new(),
        };
        let (notation, lang) = (self.notation, self.lang());
        let mut opening = None;
        let mut show =
            |reply: &dyn Showable| opening = Some(Body::of(reply, notation, module, lang, true));
        self.session
            .with(|campaign| campaign.start_challenge(module, challenge, line, &mut show))?;
        let next_screen = module.player().map(|_| NextScreen::Game(module));
        // The screen that follows shows the game.
        let opening = opening.filter(|_| !self.is_attended || next_screen.is_none());
        let reply = self.reply(json!({ "game": game, "code": code }), |view| {
            if let Some(Body::Text(opening)) = &opening {
                view.text(opening).end_line();
            }
            view.line(Tone::Title, msg!("challenge-started", game, code = &code));
            view.prose(Tone::Plain, msg!("challenge-rules", game));
            let way_in = if module.player().is_some() { "play" } else { "choices" };
            view.next([format!("{way_in} {game}"), "challenge quit".to_owned()]);
        });
        Ok(Reply { next_screen, ..reply.changed(true) })
    }

    fn list_records(&mut self) -> Result<Reply> {
        let records = self.records()?;
        let listed: Vec<_> =
            (1..).zip(&records).map(|(number, record)| data(number, record)).collect();
        Ok(self.reply(json!({ "records": listed }), |view| {
            if records.is_empty() {
                view.say(msg!("no-records"));
                return;
            }
            let headings = ["number", "game", "code", "status", "score", "date"];
            let row = |(number, record): (usize, &Record)| {
                let Challenge { game, code, .. } = &record.challenge;
                let date = self.host.local_time(began(&record.challenge));
                let score = Cell::right(Arg::decimal(&record.score));
                [
                    Cell::right(number),
                    game.into(),
                    code.into(),
                    record.ending.label().into(),
                    score,
                    date.into(),
                ]
            };
            view.headed_table(
                headings.map(|it| msg!(format!("record-{it}"))),
                (1..).zip(&records).map(row),
            );
        }))
    }
}
