//! `dbz`: build a fighter, and duel Freeza, Cell and Majin Buu.

#[doc(hidden)]
pub mod bot;
mod build;
mod career;
mod content;
mod duel;
mod form;
mod menu;
mod reply;
#[cfg(test)]
mod tests;
mod view;

use perim_api::menu::Menu;
use perim_api::play::Observation;
use perim_api::{
    Dice, Invalid, Locale, Message, Name, Outcome, Plugin, Refusal, View, ensure, locale, msg,
};

use build::{Build, Race};
use career::{Career, Hero};
use content::{Opponent, Technique};
use duel::Action;
use reply::{Reply, Sheet};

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
    const STATE_VERSION: u32 = 2;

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
                let hero = Hero::new(name, build, techniques.as_deref())?;
                let forfeited = career.duel.map(|duel| duel.against);
                let changed = career.start(hero);
                Outcome::new(Reply::Sheet(Sheet { forfeited, ..Sheet::of(career)? }), changed)
            }
            Command::Fight { opponent } => {
                Outcome::changed(Reply::turn(&career.challenge(opponent)?, Vec::new()))
            }
            Command::Attack => exchange(career, None, dice)?,
            Command::Technique { technique } => {
                let technique = career.hero()?.technique(&technique)?;
                exchange(career, Some(technique), dice)?
            }
            Command::Show => Outcome::shown(Reply::Sheet(Sheet::of(career)?)),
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

    fn migrate(version: u32, bytes: &[u8]) -> Result<Career, Invalid> {
        ensure(version == 1, "unknown section version")?;
        Career::from_version_1(bytes)
    }

    fn complete(career: &Career, argument: &str) -> Vec<String> {
        let techniques: &[_] = match (argument, career.hero()) {
            ("technique", Ok(hero)) => &hero.techniques,
            ("techniques", _) => &Technique::TAUGHT,
            ("name", _) => return Race::ALL.map(|race| race.champion().into()).into(),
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

    fn observe(career: &Career) -> Option<Observation> {
        let status = career.duel.or(career.last_duel).map(|duel| duel.status());
        let score = career.last_duel.map_or(0, |duel| duel.player.life);
        Some(Observation::new(status, score.into(), Sheet::of(career).ok(), menu::moves(career)))
    }

    fn is_fair(command: &Command) -> bool {
        !matches!(command, Command::New { .. } | Command::Fight { .. })
    }
}

fn exchange(
    career: &mut Career,
    action: Action,
    dice: &mut Dice,
) -> Result<Outcome<Reply>, Refusal> {
    let (duel, blows) = career.play(action, dice)?;
    Ok(Outcome::changed(Reply::turn(&duel, blows)))
}
