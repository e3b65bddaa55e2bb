//! The commands, and which rule each one calls.

use perim_api::{Dice, Name, Outcome, Refusal, refuse, spelling};

use crate::content::{Build, Opponent, Race, known_technique, suggested};
use crate::duel::reply::{Sheet, Turn};
use crate::duel::rules::{Action, Hero};
use crate::reply::{History, Reply};
use crate::state::{Mode, State};
use crate::tournament::reply::{Event, Snapshot};
use crate::tournament::rules::bout::Move;
use crate::{duel, tournament};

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

pub fn run(state: &mut State, command: Command, dice: &mut Dice) -> Answer {
    match (command, state.mode()) {
        (Command::New { name, race, attack, spirit, stamina, techniques }, _) => {
            create(state, name, Build::new(race, [attack, spirit, stamina])?, techniques)
        }
        (Command::Create { name, race, attack, spirit, stamina, techniques }, _) => {
            let race = race.unwrap_or(Race::Saiyan);
            let given = [attack, spirit, stamina];
            let sound = suggested(race).0.points();
            let build = Build::new(race, std::array::from_fn(|it| given[it].unwrap_or(sound[it])))?;
            create(state, name.unwrap_or(Name::fixed(race.champion())), build, techniques)
        }
        (Command::Fight { opponent }, _) => {
            let duel = state.challenge(opponent, dice)?;
            Ok(Outcome::changed(Reply::Turn(Turn::new(&duel, Vec::new()))))
        }
        (Command::Tournament { race, name }, _) => {
            state.enter_tournament(name, race, dice)?;
            snapshot(state, Event::Entered)
        }
        (Command::History, _) => Ok(Outcome::shown(Reply::History(History::of(state)))),
        (Command::Leave, _) => Ok(Outcome::shown(Reply::Farewell(History::of(state))).and_leave()),

        (Command::Attack, Mode::Duel) => exchange(state, None, dice),
        (Command::Technique { technique }, Mode::Duel) => {
            exchange(state, Some(known_technique(&technique, &state.hero()?.techniques)?), dice)
        }
        (Command::Show, Mode::Duel) => {
            Ok(Outcome::shown(Reply::Sheet(Sheet::of(state.hero()?, state.duel))))
        }
        (Command::Techniques, Mode::Duel | Mode::AfterTournament) => {
            let techniques = duel::reply::techniques(state.hero.as_ref());
            Ok(Outcome::shown(Reply::Techniques { techniques }))
        }
        (Command::Resign, Mode::Duel | Mode::AfterTournament) => {
            let duel = state.resign().ok_or(refuse!("no-fight"))?;
            Ok(Outcome::changed(Reply::Turn(Turn::new(&duel, Vec::new()))))
        }

        (Command::Attack, _) => bout_move(state, Move::Attack, dice),
        (Command::Guard, _) => bout_move(state, Move::Guard, dice),
        (Command::Charge, _) => bout_move(state, Move::Charge, dice),
        (Command::Technique { technique }, _) => {
            let known = &state.tournament_under_way()?.techniques;
            bout_move(state, Move::Use(known_technique(&technique, known)?), dice)
        }
        (Command::Train { training }, _) => {
            state
                .in_tournament(|it| it.offer_named(&training).map(|offer| it.train(offer, dice)))?;
            snapshot(state, Event::Trained)
        }
        (Command::Show, _) => snapshot(state, Event::Nothing),
        (Command::Techniques, Mode::Tournament) => {
            let techniques = tournament::reply::techniques(state.tournament_under_way()?);
            Ok(Outcome::shown(Reply::TournamentTechniques { techniques }))
        }
        (Command::Resign, Mode::Tournament) => {
            state.resign();
            snapshot(state, Event::Resigned)
        }
    }
}

fn create(state: &mut State, name: Name, build: Build, techniques: Option<String>) -> Answer {
    let hero = Hero::new(name, build, techniques.as_deref())?;
    let forfeited = state.opponent();
    let changed = state.start(hero);
    Ok(Outcome::new(
        Reply::Sheet(Sheet { forfeited, ..Sheet::of(state.hero()?, state.duel) }),
        changed,
    ))
}

fn exchange(state: &mut State, action: Action, dice: &mut Dice) -> Answer {
    let (duel, blows) = state.exchange(action, dice)?;
    Ok(Outcome::changed(Reply::Turn(Turn::new(&duel, blows))))
}

fn bout_move(state: &mut State, chosen: Move, dice: &mut Dice) -> Answer {
    let exchange = state.in_tournament(|it| it.play(chosen, dice))?;
    snapshot(state, Event::Fought(exchange))
}

fn snapshot(state: &State, event: Event) -> Answer {
    let tournament = state.tournament.as_ref().ok_or(refuse!("no-tournament"))?;
    let changed = !matches!(event, Event::Nothing);
    Ok(Outcome::new(Reply::Tournament(Snapshot::of(tournament, event)), changed))
}
