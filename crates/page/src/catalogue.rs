//! The games and the exercises, for the page to lay out.

use anstyle::Ansi256Color;
use perim_api::play::Shelf;
use perim_api::{art, msg};
use perim_checker::testing::BuiltIn;
use perim_engine::{Engine, Result};
use perim_shell::games::{self, ChallengeStanding, Listed};
use serde::Serialize;

use crate::output::css;

#[derive(Serialize)]
pub struct Catalogue {
    games: Vec<Game>,
    /// Each name, with what is checked.
    exercises: Vec<(&'static str, String)>,
    /// The code of today's challenges.
    today: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    name: &'static str,
    shelf: Shelf,
    heading: String,
    title: String,
    about: String,
    length: Option<String>,
    standing: Option<String>,
    /// How today's challenge stands, for a game that has them.
    challenge: Option<String>,
    code_under_way: Option<String>,
    /// Rows of CSS colours.
    pixels: Vec<Vec<Option<String>>>,
}

impl Catalogue {
    pub fn of(engine: &mut Engine) -> Result<Self> {
        let listed = games::all(engine)?;
        let judged = engine.modules().into_iter().filter(|it| BuiltIn::of(*it).is_some());
        let exercises = judged.map(|module| {
            let about = module.catalog(engine.lang()).find(&msg!("judging"));
            (module.name(), about.unwrap_or_default())
        });
        Ok(Self {
            games: listed.iter().map(|game| Game::of(game, engine)).collect(),
            exercises: exercises.collect(),
            today: engine.today(),
        })
    }
}

impl Game {
    fn of(game: &Listed, engine: &Engine) -> Self {
        let text = |message| game.text(engine.lang(), message);
        let pixel = |letter| art::colour(letter).map(|index| css(Ansi256Color(index).into()));
        Self {
            name: game.module.name(),
            shelf: game.shelf,
            heading: engine.host().translate(&games::heading(game.shelf)),
            title: text(&game.title),
            about: text(&game.about),
            length: game.length.as_ref().map(text),
            standing: game.standing.as_ref().map(text),
            challenge: game.challenge.as_ref().map(|it| engine.host().translate(&it.describe())),
            code_under_way: match &game.challenge {
                Some(ChallengeStanding::UnderWay(code)) => Some(code.clone()),
                _ => None,
            },
            pixels: game.picture.iter().map(|row| row.bytes().map(pixel).collect()).collect(),
        }
    }
}
