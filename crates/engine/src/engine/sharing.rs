//! `challenge share` and `challenge watch`.

use perim_api::host::Module;
use perim_api::{Arg, Tone, View, command, msg, refuse};
use serde_json::json;

use super::Engine;
use super::challenges::{check_code, data};
use crate::campaign::{Ending, Record, Replay, Token};
use crate::error::Result;
use crate::reply::{NextScreen, Reply};

/// What stands before the token in a link.
const LINK_FRAGMENT: &str = "#watch/";

fn draw_result(replay: &Replay, view: &mut View) {
    let (game, code) = (replay.module.name(), &replay.code);
    let (status, score) = (replay.ending.label(), Arg::decimal(&replay.score));
    view.line(Tone::Title, msg!("challenge-over", game, code, status, score));
    view.say(msg!("share-play", command = command!["challenge", "start", game, code]));
}

impl Engine {
    /// One of the player's own, by its number.
    pub fn replay(&mut self, number: usize) -> Result<Replay> {
        let record = self.record(number)?;
        self.replay_of_record(&record)
    }

    /// To the replay of one of the player's own, where there is a page to show it.
    pub fn link(&mut self, number: usize) -> Result<Option<String>> {
        let record = self.record(number)?;
        Ok(self.link_to(&self.token_of(&record)?.0))
    }

    pub(super) fn share(&mut self, number: Option<usize>) -> Result<Reply> {
        let number = number.unwrap_or(self.records()?.len().max(1));
        let record = self.record(number)?;
        let (token, replay) = self.token_of(&record)?;
        let mut data = data(number, &record);
        data["token"] = token.as_str().into();
        Ok(self.reply(data, |view| {
            draw_result(&replay, view);
            view.say(match self.link_to(&token) {
                Some(link) => msg!("share-link", link),
                None => msg!("share-watch", command = format!("challenge watch {token}")),
            });
        }))
    }

    pub(super) fn watch(&mut self, word: &str) -> Result<Reply> {
        let word = word.rsplit_once(LINK_FRAGMENT).map_or(word, |(_, token)| token);
        let replay = match word.parse() {
            Ok(number) => self.replay(number)?,
            Err(_) => self.replay_of_token(&word.replace(char::is_whitespace, ""))?,
        };
        let data = json!({
            "game": replay.module.name(),
            "code": replay.code,
            "status": if replay.ending == Ending::Won { "won" } else { "lost" },
            "gave_up": replay.ending == Ending::GaveUp,
            "score": replay.score,
            "moves": replay.moves(),
        });
        let reply = self.reply(data, |view| draw_result(&replay, view));
        let next_screen = replay.module.player().map(|_| NextScreen::Replay(replay.into()));
        Ok(Reply { next_screen, ..reply })
    }

    fn token_of(&self, record: &Record) -> Result<(String, Replay)> {
        let token = self.replay_of_record(record)?.token()?.write()?;
        // What a friend's perim would refuse is better refused here.
        let replay = self.replay_of_token(&token)?;
        Ok((token, replay))
    }

    fn link_to(&self, token: &str) -> Option<String> {
        self.page_address.as_ref().map(|address| [address, LINK_FRAGMENT, token].concat())
    }

    fn replay_of_record(&self, record: &Record) -> Result<Replay> {
        let module = self.game_to_replay(&record.challenge.game)?;
        Replay::of_record(module, record, self.host.system.is_interrupted)
    }

    fn replay_of_token(&self, text: &str) -> Result<Replay> {
        let token = Token::read(text)?;
        check_code(token.code.as_str())?;
        Replay::of_token(self.game_to_replay(&token.game)?, token, self.host.system.is_interrupted)
    }

    fn game_to_replay(&self, name: &str) -> Result<&'static dyn Module> {
        let module = self.modules.find(name)?.filter(|module| module.is_game());
        Ok(module.ok_or_else(|| refuse!("game-not-here", game = Arg::excerpt(name)))?)
    }
}
