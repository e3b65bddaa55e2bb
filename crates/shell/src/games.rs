//! Every game with how the player stands in it, for the picker and for `games`.

use perim_api::art::Sprite;
use perim_api::host::Module;
use perim_api::play::{Cover, Shelf};
use perim_api::{Arg, Lang, Message, Tone, msg};
use perim_engine::{Engine, Record, Reply, Result};
use serde_json::json;

/// For a game that brings no picture.
#[rustfmt::skip]
const GAMEPAD: Sprite = [
    "..GGGG......GGGG..",
    ".gggggggggggggggg.",
    "ggggkgggggggggrggg",
    "gggkkkggGgGggbgygg",
    "ggggkggggggggglggg",
    "gggggggggggggggggg",
    "ggggg........ggggg",
    ".ggg..........ggg.",
];

pub struct Listed {
    pub module: &'static dyn Module,
    pub shelf: Shelf,
    pub picture: Sprite,
    /// These four are messages of the module.
    pub title: Message,
    pub about: Message,
    pub length: Option<Message>,
    pub standing: Option<Message>,
    /// `None` for a mode in which no challenge is played.
    pub challenge: Option<ChallengeStanding>,
}

pub enum ChallengeStanding {
    /// Today's has not been played to its end.
    Open,
    /// With its code, which may not be today's.
    UnderWay(String),
    /// The best of today's.
    Played(Record),
}

impl ChallengeStanding {
    pub fn describe(&self) -> Message {
        match self {
            Self::Open => msg!("today-open"),
            Self::UnderWay(code) => msg!("today-under-way", code),
            Self::Played(Record { ending, score, .. }) => {
                msg!("today-played", status = ending.label(), score = Arg::decimal(score))
            }
        }
    }
}

pub fn heading(shelf: Shelf) -> Message {
    msg!(match shelf {
        Shelf::Featured => "shelf-featured",
        Shelf::Classic => "shelf-classic",
        Shelf::Added => "shelf-added",
    })
}

pub fn picture(module: &dyn Module) -> Sprite {
    let covers = module.player().map(|player| player.covers(&*module.blank()));
    covers.unwrap_or_default().first().map_or(GAMEPAD, |cover| cover.picture)
}

/// Shelf by shelf. It starts no plug-in's program.
pub fn all(engine: &mut Engine) -> Result<Vec<Listed>> {
    let (records, today) = (engine.records()?, engine.today());
    let under_way = engine.challenge_under_way()?.cloned();
    let mut games = Vec::new();
    for module in engine.modules() {
        let Some(player) = module.player() else { continue };
        let best = Record::best(&records, module.name(), &today);
        let mut challenge = module.is_game().then(|| match (&under_way, best) {
            (Some(it), _) if it.game == module.name() => {
                ChallengeStanding::UnderWay(it.code.clone())
            }
            (_, Some(best)) => ChallengeStanding::Played(best.clone()),
            (_, None) => ChallengeStanding::Open,
        });
        // A state that cannot be read is explained when its game is opened.
        let blank = module.blank();
        let game = engine.instance(module).unwrap_or(&*blank);
        let covers = player.covers(game);
        if covers.is_empty() {
            games.push(Listed {
                module,
                shelf: Shelf::Added,
                picture: GAMEPAD,
                title: Message::verbatim(module.name()),
                about: module.grammar().root().summary(),
                length: None,
                standing: game.progress(),
                challenge: challenge.take(),
            });
        }
        games.extend(covers.into_iter().map(|Cover { shelf, key, picture, standing }| Listed {
            module,
            shelf,
            picture,
            title: msg!(key),
            about: msg!(format!("{key}.about")),
            length: Some(msg!(format!("{key}.length"))),
            standing,
            challenge: challenge.take(),
        }));
    }
    games.sort_by_key(|game| game.shelf);
    Ok(games)
}

impl Listed {
    pub fn text(&self, lang: Lang, message: &Message) -> String {
        self.module.catalog(lang).text(message).replace('\n', " ")
    }
}

/// `games`, where there is no screen for the picker.
pub fn list(engine: &mut Engine) -> Result<Reply> {
    let (games, lang) = (all(engine)?, engine.lang());
    let data = |game: &Listed| {
        let text = |message| game.text(Lang::En, message);
        json!({
            "name": game.module.name(),
            "shelf": game.shelf,
            "title": text(&game.title),
            "summary": text(&game.about),
            "length": game.length.as_ref().map(text),
            "progress": game.standing.as_ref().map(text),
            "challenge": game.challenge.is_some(),
        })
    };
    let data = json!({ "games": Vec::from_iter(games.iter().map(data)), "today": engine.today() });
    Ok(engine.reply(data, |view| {
        for shelf in games.chunk_by(|a, b| a.shelf == b.shelf) {
            view.line(Tone::Title, heading(shelf[0].shelf)).glossary(shelf.iter().map(|game| {
                let parts = [&game.title].into_iter().chain(&game.length).chain(&game.standing);
                let parts = Vec::from_iter(parts.map(|part| game.text(lang, part)));
                (format!("play {}", game.module.name()), parts.join(" · "))
            }));
        }
    }))
}
