//! `snake`: eat, grow, and touch nothing else.

mod board;
mod round;
mod screen;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeMap;

use perim_api::grid::{self, Direction, Pos};
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::play::{Game, Observation, Status};
use perim_api::{
    Arg, Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, ensure, locale, msg,
    named, number, refuse, spelling,
};
use serde::{Deserialize, Serialize};

use board::{Mode, SIDES, Setup};
use round::{Obstacle, Round, Slither};

pub struct Snake;

#[derive(Default, Serialize, Deserialize)]
pub struct Arcade {
    round: Option<Round>,
    best: BTreeMap<Setup, u32>,
}

#[derive(clap::Parser, Debug)]
pub enum Command {
    New {
        size: Option<String>,
        #[arg(value_parser = spelling::<Mode>())]
        mode: Option<Mode>,
    },
    Move {
        #[arg(required = true)]
        keys: Vec<String>,
    },
    Show,
    Scores,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Started(Picture),
    Board(Picture),
    Moved {
        #[serde(flatten)]
        picture: Picture,
        #[serde(flatten)]
        walk: Slither,
    },
    Scores {
        scores: Vec<Score>,
    },
}

#[derive(Serialize)]
pub struct Picture {
    rows: Vec<String>,
    snake: Vec<Pos>,
    heading: Direction,
    food: Option<Pos>,
    score: u32,
    best: u32,
    status: Status,
    hit: Option<Obstacle>,
    #[serde(flatten)]
    setup: Setup,
}

#[derive(Serialize)]
pub struct Score {
    #[serde(flatten)]
    setup: Setup,
    score: u32,
}

impl Arcade {
    fn playing(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.status() == Status::Playing)
    }

    fn best(&self, setup: Setup) -> u32 {
        self.best.get(&setup).copied().unwrap_or(0)
    }

    fn picture(&self) -> Result<Picture, Refusal> {
        let round = self.round.as_ref().ok_or(refuse!("no-game"))?;
        Ok(Picture {
            rows: round.board().text_rows(|_, tile| tile.symbol()),
            snake: round.body().collect(),
            heading: round.heading(),
            food: round.food(),
            score: round.score(),
            best: self.best(round.setup()),
            status: round.status(),
            hit: round.hit(),
            setup: round.setup(),
        })
    }

    fn steer(&mut self, words: &[String], dice: &mut Dice) -> Result<Outcome<Reply>, Refusal> {
        grid::refuse_command_words(words)?;
        let direction = |key| Direction::from_key(key).ok_or_else(|| refuse!("bad-key", key));
        let ways: Result<Vec<_>, _> = grid::keys(words).map(direction).collect();
        let ways = ways.map_err(Refusal::not_understood)?;
        let round = self.round.as_mut().ok_or(refuse!("no-game"))?;
        if round.status() != Status::Playing {
            return Err(refuse!("game-over", again = round.setup().command()));
        }
        let walk = round.walk(ways, dice);
        let (setup, score) = (round.setup(), round.score());
        let changed = walk.steps > 0 || round.hit().is_some();
        if changed && score > self.best(setup) {
            self.best.insert(setup, score);
        }
        Ok(Outcome::new(Reply::Moved { picture: self.picture()?, walk }, changed))
    }
}

/// The size may be left out, so the first word may be the mode.
fn setup(first: Option<String>, mode: Option<Mode>) -> Result<Setup, Refusal> {
    let mut setup = Setup { mode: mode.unwrap_or_default(), ..Setup::default() };
    let Some(first) = first else { return Ok(setup) };
    match (named(&first), mode) {
        (Some(mode), None) => setup.mode = mode,
        (None, None) if first.starts_with(char::is_alphabetic) => {
            return Err(refuse!("bad-setup", word = Arg::excerpt(&first)).not_understood());
        }
        _ => setup.size = side(&first)?,
    }
    Ok(setup)
}

fn side(typed: &str) -> Result<u32, Refusal> {
    number::within(number::integer(typed)?, SIDES, msg!("column-size"))
}

impl Plugin for Snake {
    const NAME: &'static str = "snake";
    const LOCALES: &'static [Locale] = &[locale!()];

    type State = Arcade;
    type Command = Command;
    type Reply = Reply;

    fn run(
        arcade: &mut Arcade,
        command: Command,
        dice: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        match command {
            Command::New { size, mode } => {
                arcade.round = Some(Round::new(setup(size, mode)?, dice));
                Ok(Outcome::changed(Reply::Started(arcade.picture()?)))
            }
            Command::Move { keys } => arcade.steer(&keys, dice),
            Command::Show => Ok(Outcome::shown(Reply::Board(arcade.picture()?))),
            Command::Scores => {
                let scores = arcade.best.iter().map(|(&setup, &score)| Score { setup, score });
                Ok(Outcome::shown(Reply::Scores { scores: scores.collect() }))
            }
        }
    }

    fn view(reply: &Reply, arcade: &Arcade, view: &mut View) {
        view::reply(reply, arcade, view);
    }

    fn choices(arcade: &Arcade) -> Vec<String> {
        let others: &[_] = match (&arcade.round, arcade.playing()) {
            (None, _) => &["new", "new 8 hard", "scores"],
            (_, None) => &["new", "new 8 hard", "show", "scores"],
            _ => &["show", "scores"],
        };
        let ways = arcade.playing().into_iter().flat_map(Round::turns);
        ways.map(view::step).chain(others.iter().map(ToString::to_string)).collect()
    }

    fn validate(arcade: &Arcade) -> Result<(), Invalid> {
        let possible = |(setup, &score): (&Setup, &u32)| {
            SIDES.contains(&setup.size) && score < setup.size * setup.size
        };
        ensure(arcade.best.iter().all(possible), "an impossible score")?;
        arcade.round.as_ref().map_or(Ok(()), Round::validate)
    }

    fn complete(_: &Arcade, argument: &str) -> Vec<String> {
        let words: &[_] = match argument {
            "keys" => &["w", "a", "s", "d", "up", "left", "down", "right"],
            "size" => &["easy", "hard"],
            _ => &[],
        };
        words.iter().map(ToString::to_string).collect()
    }

    fn progress(arcade: &Arcade) -> Option<Message> {
        let round = arcade.round.as_ref()?;
        let (setup, score) = (round.setup(), round.score());
        Some(msg!("progress", setup = setup.label(), score, best = arcade.best(setup)))
    }

    fn menu(arcade: &Arcade) -> Option<Menu> {
        let modes = [Mode::Easy, Mode::Hard]
            .map(|mode| (msg!(format!("mode-{}.menu", mode.id())), mode.id().to_owned()));
        let size = Ask::text(msg!("help-new.size"))
            .or(Setup::default().size)
            .checked(|typed, _| side(typed).map(drop));
        let new =
            Entry::asking(msg!("help-new"), "new", [size, Ask::pick(msg!("column-mode"), modes)]);
        let scores = Entry::command("scores");
        if arcade.playing().is_none() {
            return Some(Menu::new([new, scores]));
        }
        let steer = Entry::asking(msg!("help-move"), "move", [Ask::words(msg!("help-move.keys"))]);
        Some(Menu::new([steer, new, scores]).opening("show").typing("move", msg!("menu-typing")))
    }

    fn game() -> Option<Box<dyn Game<Arcade>>> {
        Some(Box::<screen::Joystick>::default())
    }

    fn shortcut(words: &[&str]) -> Option<Command> {
        let ["move", key @ ("w" | "a" | "s" | "d")] = words else { return None };
        Some(Command::Move { keys: vec![key.to_string()] })
    }

    fn observe(arcade: &Arcade) -> Option<Observation> {
        let actions = match arcade.playing() {
            Some(round) => round.turns().map(view::step).collect(),
            None => [Mode::Hard, Mode::Easy]
                .map(|mode| Setup { mode, ..Setup::default() }.command())
                .to_vec(),
        };
        let picture = arcade.picture().ok();
        let (status, score) = picture.as_ref().map(|it| (it.status, it.score)).unzip();
        Some(Observation::new(status, score.unwrap_or(0).into(), picture, actions))
    }

    fn is_fair(command: &Command) -> bool {
        !matches!(command, Command::New { .. })
    }
}
