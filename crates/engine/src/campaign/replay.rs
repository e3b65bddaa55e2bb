//! A challenge played again from its moves, apart from any campaign.

use perim_api::host::{Instance, Module, borrowed, split};
use perim_api::play::Status;
use perim_api::{Arg, Refusal, refuse};
use serde_json::Number;

use super::records::{Ending, Record, seed_of};
use super::token::Token;
use super::{Decoded, Section, Show, open};
use crate::error::{CommandError, Exit, Result};

pub struct Replay {
    pub module: &'static dyn Module,
    pub code: String,
    pub ending: Ending,
    pub score: Number,
    /// The first `openings` of them begin the game.
    lines: Vec<String>,
    openings: usize,
    outcome_checksum: u32,
    game: Decoded,
    played: usize,
}

fn other_rules(module: &dyn Module) -> Refusal {
    refuse!("other-rules", game = module.name())
}

impl Replay {
    pub(crate) fn of_record(
        module: &'static dyn Module,
        record: &Record,
        is_interrupted: fn() -> bool,
    ) -> Result<Self> {
        let (code, lines) = (record.challenge.code.clone(), record.challenge.commands.clone());
        let replay = Self::check(module, code, lines, is_interrupted)?;
        let is_same = (replay.ending, &replay.score) == (record.ending, &record.score);
        if is_same { Ok(replay) } else { Err(other_rules(module).into()) }
    }

    pub(crate) fn of_token(
        module: &'static dyn Module,
        token: Token,
        is_interrupted: fn() -> bool,
    ) -> Result<Self> {
        let code = token.code.to_string();
        refuse_if_it_reaches_outside(module)?;
        let (_, mut lines) = Decoded::opened(module, seed_of(&code), &mut |_| ())?;
        lines.extend(token.moves);
        let replay = Self::check(module, code, lines, is_interrupted)?;
        let is_same = replay.outcome_checksum == token.outcome_checksum;
        if is_same { Ok(replay) } else { Err(other_rules(module).into()) }
    }

    pub(crate) fn token(&self) -> Result<Token> {
        Ok(Token {
            game: self.module.name().to_owned(),
            code: self.code.parse()?,
            moves: self.lines[self.openings..].to_vec(),
            outcome_checksum: self.outcome_checksum,
        })
    }

    /// Plays every line by the rules of a challenge, and is left at the end.
    fn check(
        module: &'static dyn Module,
        code: String,
        lines: Vec<String>,
        is_interrupted: fn() -> bool,
    ) -> Result<Self> {
        refuse_if_it_reaches_outside(module)?;
        let mut game = Decoded::blank(module, seed_of(&code));
        let (mut openings, mut outcome) = (0, crc32fast::Hasher::new());
        let mut seen = game.observe()?.ok_or_else(|| other_rules(module))?;
        for (played, line) in lines.iter().enumerate() {
            if is_interrupted() {
                return Err(refuse!("replay-stopped").into());
            }
            let words = split(line);
            let words = borrowed(&words);
            let is_allowed = match seen.status {
                Some(Status::Playing) => game.instance.is_safe_move(&words),
                _ if played == openings => {
                    openings += 1;
                    seen.actions.contains(line)
                }
                _ => false,
            };
            match is_allowed.then(|| game.run(&words, &mut |_| ())) {
                Some(Ok(effect)) if effect.changed => {}
                Some(Err(error)) if error.exit == Exit::File => return Err(error),
                _ => {
                    let (game, line) = (module.name(), Arg::excerpt(line));
                    return Err(refuse!(
                        "illegal-move",
                        game,
                        line,
                        number = played + 1 - openings
                    )
                    .into());
                }
            }
            seen = game.observe()?.ok_or_else(|| other_rules(module))?;
            outcome.update(
                format!("{line} {} {};", seen.score, game.dice_position().draws).as_bytes(),
            );
        }
        let ending = match seen.status {
            Some(Status::Playing) => Ending::GaveUp,
            Some(Status::Won) => Ending::Won,
            _ => Ending::Lost,
        };
        outcome.update(&[ending as u8]);
        let (score, played, outcome_checksum) = (seen.score, lines.len(), outcome.finalize());
        Ok(Self { module, code, ending, score, lines, openings, outcome_checksum, game, played })
    }

    pub fn moves(&self) -> usize {
        self.lines.len() - self.openings
    }

    /// How many moves have been made.
    pub fn position(&self) -> usize {
        self.played.saturating_sub(self.openings)
    }

    pub fn game(&self) -> &dyn Instance {
        &*self.game.instance
    }

    pub fn copy_of_game(&self) -> Option<Box<dyn Instance>> {
        let section = Section::of(self.module, self.game(), self.game.dice_position()).ok()?;
        open(self.module, Some(&section)).ok()
    }

    /// Goes to where this many moves have been made, and shows the reply to the last of them.
    pub fn seek(&mut self, position: usize, show: Show) -> Result<(), CommandError> {
        let goal = self.openings + position.min(self.moves());
        if goal <= self.played {
            (self.game, self.played) = (Decoded::blank(self.module, seed_of(&self.code)), 0);
        }
        while self.played < goal {
            let words = split(&self.lines[self.played]);
            self.played += 1;
            let show: Show = if self.played == goal { show } else { &mut |_| () };
            self.game.run(&borrowed(&words), show)?;
        }
        Ok(())
    }
}

fn refuse_if_it_reaches_outside(module: &dyn Module) -> Result<()> {
    if module.reaches_outside() {
        return Err(refuse!("replay-reaches-outside", game = module.name()).into());
    }
    Ok(())
}
