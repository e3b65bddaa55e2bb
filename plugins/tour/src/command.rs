//! The commands, and what each asks of the rules.

use perim_api::{Dice, Name, Outcome, Refusal, msg, number, refuse};

use crate::content::{Hero, Level};
use crate::reply::{Reply, Snapshot};
use crate::rules::battle::Act;
use crate::rules::{Move, Scene};
use crate::state::State;
use crate::{bot, choices};

#[derive(clap::Parser, Debug)]
pub enum Command {
    New {
        name: Option<Name>,
        #[arg(long, value_name = "N")]
        level: Option<i64>,
    },
    Show,
    Song {
        #[arg(value_name = "N")]
        song: i64,
        enemy: Option<i64>,
    },
    Step {
        hero: HeroWord,
    },
    End,
    Go {
        site: i64,
    },
    Pick {
        #[arg(value_name = "N")]
        option: i64,
    },
    Skip,
    Auto,
    Setlist,
    Rules,
    Records,
}

/// In the order of `Hero`.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum HeroWord {
    #[value(aliases = ["l", "vocalist", "vocalista"])]
    Lira,
    #[value(aliases = ["v", "guitarist", "guitarrista"])]
    Volt,
    #[value(aliases = ["b", "drummer", "baterista"])]
    Bumbo,
}

/// A typed number as an index. One that cannot be is past the end of every list.
fn index(number: i64, first: i64) -> usize {
    usize::try_from(number.saturating_sub(first)).unwrap_or(usize::MAX)
}

pub fn run(
    state: &mut State,
    command: Command,
    dice: &mut Dice,
) -> Result<Outcome<Reply>, Refusal> {
    let mut line = None;
    let chosen = match command {
        Command::New { name, level } => {
            let level = match level {
                Some(level) => {
                    Level::ALL[number::within(level, 1..=5, msg!("arg-level"))? - 1usize]
                }
                None => state.usual_level(),
            };
            let events = state.begin(name, level, dice)?;
            return Ok(Outcome::changed(Reply::turn(state, events, None)));
        }
        Command::Show => return Ok(Outcome::shown(Reply::turn(state, Vec::new(), None))),
        Command::Setlist => {
            state.run.as_ref().ok_or_else(|| refuse!("no-run"))?;
            return Ok(Outcome::shown(Reply::Setlist(Box::new(Snapshot::of(state)))));
        }
        Command::Rules => return Ok(Outcome::shown(Reply::Rules {})),
        Command::Records => return Ok(Outcome::shown(Reply::records(state))),
        Command::Song { song, enemy } => {
            let first = match state.run.as_ref().map(|run| &run.scene) {
                Some(Scene::Battle(battle)) => battle.board.standing().next(),
                _ => None,
            };
            let target = enemy.map(|enemy| index(enemy, 1)).or(first).unwrap_or(0);
            Move::Fight(Act::Play { slot: index(song, 1), target })
        }
        Command::Step { hero } => Move::Fight(Act::Step(Hero::ALL[hero as usize])),
        Command::End => Move::Fight(Act::End),
        Command::Go { site } => Move::Go(index(site, 0)),
        Command::Pick { option } => Move::Pick(index(option, 1)),
        Command::Skip => Move::Skip,
        Command::Auto => {
            let run = state.run.as_ref().ok_or_else(|| refuse!("no-run"))?;
            let chosen =
                bot::choose(run).ok_or_else(|| refuse!("not-now", scene = run.scene.key()))?;
            line = Some(choices::line(chosen, run));
            chosen
        }
    };
    let events = state.make(chosen, dice)?;
    Ok(Outcome::changed(Reply::turn(state, events, line)))
}
