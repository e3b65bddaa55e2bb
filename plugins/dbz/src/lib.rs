//! `dbz`: build a fighter, and duel Freeza, Cell and Majin Buu.

#[doc(hidden)]
pub mod bot;
mod build;
mod career;
mod content;
mod duel;
mod menu;
mod reply;
#[cfg(test)]
mod tests;
mod view;

use perim_api::menu::Menu;
use perim_api::{
    Dice, Invalid, Locale, Message, Name, Outcome, Plugin, Refusal, View, locale, msg,
};

use build::{Build, Race};
use career::{Career, Hero};
use content::{Opponent, Technique};
use reply::Reply;

pub struct Dbz;

#[derive(clap::Parser, Debug)]
pub enum Command {
    New {
        name: Name,
        race: Race,
        #[arg(long, value_name = "N")]
        attack: i64,
        #[arg(long, value_name = "N")]
        spirit: i64,
        #[arg(long, value_name = "N")]
        stamina: i64,
        #[arg(long, value_name = "A,B,C")]
        techniques: Option<String>,
    },
    Show,
    Techniques,
    Fight {
        opponent: Opponent,
    },
    Attack,
    Technique {
        #[arg(value_name = "NAME")]
        technique: String,
    },
    History,
    Leave,
}

impl Plugin for Dbz {
    const NAME: &'static str = "dbz";
    const LOCALES: &'static [Locale] = &[locale!()];

    type State = Career;
    type Command = Command;
    type Reply = Reply;

    fn run(
        career: &mut Career,
        command: Command,
        dice: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        Ok(match command {
            Command::New { name, race, attack, spirit, stamina, techniques } => {
                let build = Build::new(race, [attack, spirit, stamina])?;
                let changed = career.start(Hero::new(name, build, techniques.as_deref())?);
                Outcome::new(Reply::sheet(career)?, changed)
            }
            Command::Fight { opponent } => {
                Outcome::changed(Reply::turn(&career.challenge(opponent)?, Vec::new()))
            }
            Command::Attack => Outcome::changed(career.play(None, dice)?),
            Command::Technique { technique } => {
                let technique = career.hero()?.technique(&technique)?;
                Outcome::changed(career.play(Some(technique), dice)?)
            }
            Command::Show => Outcome::shown(Reply::sheet(career)?),
            Command::Techniques => Outcome::shown(Reply::techniques(career)),
            Command::History => Outcome::shown(Reply::history(career)),
            Command::Leave => Outcome::shown(Reply::farewell(career)).and_leave(),
        })
    }

    fn view(reply: &Reply, career: &Career, view: &mut View) {
        view::reply(reply, career, view);
    }

    fn choices(career: &Career) -> Vec<String> {
        let queries = ["techniques", "history"].into_iter().chain(career.hero().map(|_| "show"));
        menu::moves(career).into_iter().chain(queries.map(String::from)).collect()
    }

    fn validate(career: &Career) -> Result<(), Invalid> {
        career.validate()
    }

    fn complete(career: &Career, argument: &str) -> Vec<String> {
        let techniques: &[_] = match (argument, career.hero()) {
            ("technique", Ok(hero)) => &hero.techniques,
            ("techniques", _) => &Technique::TAUGHT,
            _ => &[],
        };
        techniques.iter().map(|technique| technique.name().into()).collect()
    }

    fn progress(career: &Career) -> Option<Message> {
        let hero = career.hero().ok()?;
        let beaten = Opponent::ALL.iter().filter(|&&it| career.record(it).wins > 0).count();
        Some(msg!("progress", name = &hero.name, race = hero.build.race.label(), beaten))
    }

    fn menu(career: &Career) -> Option<Menu> {
        Some(menu::menu(career))
    }
}
