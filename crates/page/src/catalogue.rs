//! The games and the exercises, for the page to lay out.

use anstyle::Ansi256Color;
use perim_api::play::Shelf;
use perim_api::{Message, art};
use perim_checker::testing::BuiltIn;
use perim_engine::{Engine, Result};
use perim_shell::games::{self, ChallengeStanding, Listed};
use serde::Serialize;

use crate::output::css;

#[derive(Serialize)]
pub struct Catalogue {
    games: Vec<Game>,
    exercises: Vec<Exercise>,
    /// The code of today's challenges.
    today: String,
}

#[derive(Serialize)]
struct Exercise {
    name: &'static str,
    summary: String,
    checked: String,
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
    /// Without the games, which need a campaign that can be read.
    pub fn of_exercises(engine: &Engine) -> Self {
        let judged = engine.modules().into_iter().filter(|it| BuiltIn::of(*it).is_some());
        let exercises = judged.map(|module| {
            let catalog = module.catalog(engine.lang());
            Exercise {
                name: module.name(),
                summary: catalog.text(&module.grammar().root().summary()),
                checked: catalog.find(&Message::new("judging")).unwrap_or_default(),
            }
        });
        Self { games: Vec::new(), exercises: exercises.collect(), today: engine.today() }
    }

    pub fn add_games(&mut self, engine: &mut Engine) -> Result<()> {
        self.games = games::all(engine)?.iter().map(|game| Game::of(game, engine)).collect();
        Ok(())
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
