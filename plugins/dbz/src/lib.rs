//! `dbz`: build a fighter, and duel Freeza, Cell and Majin Buu.

mod arena;
#[doc(hidden)]
pub mod bot;
mod build;
mod career;
mod content;
mod duel;
mod form;
mod menu;
mod reply;
mod screen;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod tournament;
mod view;

use perim_api::menu::{Ask, Menu};
use perim_api::play::{Game, Observation, Status};
use perim_api::{
    Dice, Invalid, Locale, Message, Name, Outcome, Plugin, Refusal, View, ensure, locale, msg,
    refuse, spelling,
};

use arena::{Happening, Scoreboard};
use build::{Build, Race};
use career::{Career, Hero, known_technique};
use content::{Opponent, Technique, suggested};
use duel::Action;
use reply::{Reply, Sheet};
use tournament::Training;
use tournament::bout::Move;

pub struct Dbz;

#[derive(clap::Parser, Debug)]
pub enum Command {
    New {
        name: Name,
        #[arg(value_parser = spelling::<Race>())]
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
    Create {
        name: Option<Name>,
        #[arg(value_parser = spelling::<Race>())]
        race: Option<Race>,
        #[arg(long, value_name = "N")]
        attack: Option<i64>,
        #[arg(long, value_name = "N")]
        spirit: Option<i64>,
        #[arg(long, value_name = "N")]
        stamina: Option<i64>,
        #[arg(long, value_name = "A,B,C")]
        techniques: Option<String>,
    },
    Show,
    Techniques,
    Fight {
        #[arg(value_parser = spelling::<Opponent>())]
        opponent: Opponent,
    },
    Attack,
    Technique {
        #[arg(value_name = "NAME")]
        technique: String,
    },
    History,
    Leave,
    Tournament {
        #[arg(value_parser = spelling::<Race>())]
        race: Option<Race>,
        #[arg(long)]
        name: Option<Name>,
    },
    Guard,
    Charge,
    Train {
        #[arg(value_name = "NAME")]
        training: String,
    },
    Resign,
}

type Answer = Result<Outcome<Reply>, Refusal>;

impl Plugin for Dbz {
    const NAME: &'static str = "dbz";
    const LOCALES: &'static [Locale] = &[locale!(), locale!("tournament")];
    const STATE_VERSION: u32 = 2;

    type State = Career;
    type Command = Command;
    type Reply = Reply;

    fn run(career: &mut Career, command: Command, dice: &mut Dice) -> Answer {
        match command {
            Command::New { name, race, attack, spirit, stamina, techniques } => {
                create(career, name, Build::new(race, [attack, spirit, stamina])?, techniques)
            }
            Command::Create { name, race, attack, spirit, stamina, techniques } => {
                let (race, given) = (race.unwrap_or(Race::Saiyan), [attack, spirit, stamina]);
                let sound = suggested(race).0.points();
                let build =
                    Build::new(race, std::array::from_fn(|it| given[it].unwrap_or(sound[it])))?;
                create(career, name.unwrap_or(Name::fixed(race.champion())), build, techniques)
            }
            Command::Fight { opponent } => {
                Ok(Outcome::changed(Reply::turn(&career.challenge(opponent)?, Vec::new())))
            }
            Command::Attack if career.contending().is_ok() => bout_move(career, Move::Attack, dice),
            Command::Attack => exchange(career, None, dice),
            Command::Technique { technique } => match career.contending() {
                Ok(it) => {
                    bout_move(career, Move::Use(known_technique(&technique, &it.techniques)?), dice)
                }
                Err(over) if career.tournament.is_some() => Err(over),
                Err(_) => exchange(
                    career,
                    Some(known_technique(&technique, &career.hero()?.techniques)?),
                    dice,
                ),
            },
            Command::Guard => bout_move(career, Move::Guard, dice),
            Command::Charge => bout_move(career, Move::Charge, dice),
            Command::Tournament { race, name } => {
                career.enter_tournament(name, race, dice)?;
                scoreboard(career, Happening::Entered)
            }
            Command::Train { training } => {
                career
                    .contend(|it| it.offer_named(&training).map(|offer| it.train(offer, dice)))?;
                scoreboard(career, Happening::Trained)
            }
            Command::Resign if career.contending().is_ok() => {
                career.resign();
                scoreboard(career, Happening::Resigned)
            }
            Command::Resign => {
                let duel = career.resign().ok_or(refuse!("no-fight"))?;
                Ok(Outcome::changed(Reply::turn(&duel, Vec::new())))
            }
            Command::Show if career.tournament.is_some() => scoreboard(career, Happening::Nothing),
            Command::Show => Ok(Outcome::shown(Reply::Sheet(Sheet::of(career)?))),
            Command::Techniques if career.contending().is_ok() => {
                Ok(Outcome::shown(Reply::drills(career)))
            }
            Command::Techniques => Ok(Outcome::shown(Reply::techniques(career))),
            Command::History => Ok(Outcome::shown(Reply::history(career))),
            Command::Leave => Ok(Outcome::shown(Reply::farewell(career)).and_leave()),
        }
    }

    fn view(reply: &Reply, career: &Career, view: &mut View) {
        view::reply(reply, career, view);
    }

    fn choices(career: &Career) -> Vec<String> {
        let has_sheet = career.hero.is_some() || career.tournament.is_some();
        let others = [("techniques", true), ("history", true), ("show", has_sheet)];
        let others =
            others.into_iter().filter(|(_, applies)| *applies).map(|(line, _)| line.into());
        menu::moves(career).into_iter().chain(others).collect()
    }

    fn validate(career: &Career) -> Result<(), Invalid> {
        career.validate()
    }

    fn migrate(version: u32, bytes: &[u8]) -> Result<Career, Invalid> {
        ensure(version == 1, "unknown section version")?;
        Career::from_version_1(bytes)
    }

    fn complete(career: &Career, argument: &str) -> Vec<String> {
        let names =
            |techniques: &[Technique]| techniques.iter().map(|it| it.name().into()).collect();
        match (argument, career.contending(), career.hero()) {
            ("technique", Ok(tournament), _) => names(&tournament.techniques),
            ("technique", _, Ok(hero)) => names(&hero.techniques),
            ("techniques", ..) => names(&Technique::TAUGHT),
            ("training", Ok(it), _) => {
                it.offers.iter().copied().map(Training::id).map(String::from).collect()
            }
            ("name", ..) => Race::ALL.map(|race| race.champion().into()).into(),
            _ => Vec::new(),
        }
    }

    fn progress(career: &Career) -> Option<Message> {
        if let Some(tournament) = &career.tournament {
            return Some(arena::progress(tournament));
        }
        let hero = career.hero().ok()?;
        let beaten = Opponent::ALL.iter().filter(|&&it| career.record(it).wins > 0).count();
        Some(msg!("progress", name = &hero.name, race = hero.build.race.label(), beaten))
    }

    fn menu(career: &Career) -> Option<Menu> {
        Some(menu::menu(career).closing("leave"))
    }

    fn interview(_: &Career, command: &Command) -> Vec<Ask> {
        let is_bare = matches!(
            command,
            Command::Create {
                name: None,
                attack: None,
                spirit: None,
                stamina: None,
                techniques: None,
                ..
            }
        );
        if is_bare { form::questions().into() } else { Vec::new() }
    }

    fn game() -> Option<Box<dyn Game<Career>>> {
        Some(Box::new(screen::DbzScreen::default()))
    }

    fn observe(career: &Career) -> Option<Observation> {
        let actions = menu::moves(career);
        if let Some(it) = &career.tournament {
            let seen = Scoreboard::of(it, Happening::Nothing);
            return Some(Observation::new(Some(it.status()), it.score().into(), seen, actions));
        }
        let status = career.duel.or(career.last_duel).map(|duel| duel.status());
        let won = career.last_duel.filter(|duel| duel.status() == Status::Won);
        let score = won.map_or(0, |duel| duel.player.life);
        Some(Observation::new(status, score.into(), Sheet::of(career).ok(), actions))
    }

    fn is_fair(command: &Command) -> bool {
        use Command::{Create, Fight, New, Tournament};
        !matches!(command, New { .. } | Create { .. } | Fight { .. } | Tournament { .. })
    }
}

fn create(career: &mut Career, name: Name, build: Build, techniques: Option<String>) -> Answer {
    let hero = Hero::new(name, build, techniques.as_deref())?;
    let forfeited = career.opponent();
    let changed = career.start(hero);
    Ok(Outcome::new(Reply::Sheet(Sheet { forfeited, ..Sheet::of(career)? }), changed))
}

fn exchange(career: &mut Career, action: Action, dice: &mut Dice) -> Answer {
    let (duel, blows) = career.play(action, dice)?;
    Ok(Outcome::changed(Reply::turn(&duel, blows)))
}

fn bout_move(career: &mut Career, chosen: Move, dice: &mut Dice) -> Answer {
    let exchange = career.contend(|it| it.play(chosen, dice))?;
    scoreboard(career, Happening::Fought(exchange))
}

fn scoreboard(career: &Career, happening: Happening) -> Answer {
    let tournament = career.tournament.as_ref().ok_or(refuse!("no-tournament"))?;
    let changed = !matches!(happening, Happening::Nothing);
    Ok(Outcome::new(Reply::Tournament(Scoreboard::of(tournament, happening)), changed))
}
