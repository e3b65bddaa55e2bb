//! `challenge`: the same game for everyone who knows its code.

use jiff::Timestamp;
use perim_api::host::Showable;
use perim_api::{Arg, Cell, Message, Name, Tone, command, fold, msg, refuse};
use serde_json::{Value, json};

use super::Engine;
use super::commands::ChallengeCommand;
use crate::campaign::{Challenge, Ending, Record};
use crate::error::Result;
use crate::reply::{Body, Notation, Reply};

const MAX_CODE_CHARS: usize = 40;

fn ending(record: &Record) -> Message {
    msg!(match record.ending {
        Ending::Won => "standing-won",
        Ending::Lost => "standing-lost",
        Ending::GaveUp => "standing-gave-up",
    })
}

fn began(challenge: &Challenge) -> Timestamp {
    challenge.date.parse().unwrap_or_default()
}

fn data(number: usize, record: &Record) -> Value {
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
            ChallengeCommand::Quit => {
                let record = self.session.with(|campaign| {
                    let module = campaign.challenge().and_then(|it| self.modules.get(&it.game));
                    campaign.quit_challenge(module)
                })?;
                Ok(Reply::from(self.challenge_result(&record, self.notation)?).changed(true))
            }
            ChallengeCommand::Records => self.list_records(),
            &ChallengeCommand::Replay { number } => {
                let records = self.records()?;
                let unknown = refuse!("no-record", number, count = records.len());
                let challenge = &records.get(number - 1).ok_or(unknown)?.challenge;
                let moves =
                    challenge.commands.iter().map(|line| format!("{} {line}", challenge.game));
                let commands: Vec<_> =
                    [format!("seed {}", challenge.seed())].into_iter().chain(moves).collect();
                Ok(self.reply(json!({ "commands": commands }), |view| {
                    for command in &commands {
                        view.say(command);
                    }
                }))
            }
        }
    }

    /// What follows the last move.
    pub(super) fn challenge_result(&mut self, record: &Record, notation: Notation) -> Result<Body> {
        let records = self.records()?;
        let (Challenge { game, code, .. }, number) = (&record.challenge, records.len());
        let is_same = |other: &&Record| {
            other.challenge.game == *game && fold(&other.challenge.code) == fold(code)
        };
        let earlier = records[..number.saturating_sub(1)].iter().filter(is_same);
        // Where steps cost points, leaving at once would outscore any win.
        let rank = |it: &Record| (it.ending == Ending::Won, it.score.as_f64().unwrap_or_default());
        let finished = earlier.filter(|other| other.ending != Ending::GaveUp);
        let best = finished.reduce(|best, next| if rank(next) > rank(best) { next } else { best });
        Ok(Body::new(&self.host, notation, data(number, record), |view| {
            let (status, score) = (ending(record), Arg::decimal(&record.score));
            view.line(Tone::Title, msg!("challenge-over", game, code, status, score));
            if let Some(best) = best {
                view.say(msg!(
                    "challenge-best",
                    status = ending(best),
                    score = Arg::decimal(&best.score)
                ));
            }
            view.say(msg!("challenge-given-back", game));
            view.say(msg!("challenge-share", command = command!["challenge", "start", game, code]));
            view.next([format!("challenge replay {number}"), "challenge records".to_owned()]);
        }))
    }

    fn start_challenge(&mut self, game: &str, code: Option<&Name>, line: &str) -> Result<Reply> {
        let module = self.module(Some(game))?;
        if !module.is_game() {
            return Err(self.not_a_game(module));
        }
        let game = module.name();
        let now = (self.host.system.now)();
        let today = || now.to_zoned_datetime((self.host.system.time_zone)()).date().to_string();
        let code = code.map_or_else(today, |code| code.to_string());
        if code.contains(char::is_whitespace) || code.chars().count() > MAX_CODE_CHARS {
            return Err(refuse!("bad-code", code = Arg::excerpt(&code), limit = MAX_CODE_CHARS)
                .not_understood()
                .into());
        }
        let challenge = Challenge {
            game: game.into(),
            code: code.clone(),
            date: now.to_string(),
            commands: Vec::new(),
        };
        let notation = self.notation;
        let catalog = module.catalog(self.lang());
        let mut opening = None;
        let mut show =
            |reply: &dyn Showable| opening = Some(Body::of(reply, notation, catalog, game));
        self.session
            .with(|campaign| campaign.start_challenge(module, challenge, line, &mut show))?;
        let reply = self.reply(json!({ "game": game, "code": code }), |view| {
            if let Some(Body::Text(opening)) = &opening {
                view.text(opening).end_line();
            }
            view.line(Tone::Title, msg!("challenge-started", game, code = &code));
            view.prose(Tone::Plain, msg!("challenge-rules", game));
            let way_in = if module.player().is_some() { "play" } else { "choices" };
            view.next([format!("{way_in} {game}"), "challenge quit".to_owned()]);
        });
        Ok(reply.changed(true))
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
                    ending(record).into(),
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

    fn records(&mut self) -> Result<Vec<Record>> {
        self.session.with(|campaign| campaign.records())
    }
}
