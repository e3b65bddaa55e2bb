//! The commands, and what each asks of the rules.

use perim_api::{Dice, Name, Outcome, Refusal, msg, number, refuse};

use crate::battle::Act;
use crate::career::TourCareer;
use crate::content::{Hero, Level};
use crate::reply::{Snapshot, TourReply};
use crate::run::{Move, Scene};
use crate::{bot, notation};

#[derive(clap::Parser, Debug)]
pub enum TourCommand {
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

impl TourCommand {
    pub fn run(
        self,
        career: &mut TourCareer,
        dice: &mut Dice,
    ) -> Result<Outcome<TourReply>, Refusal> {
        let mut command = None;
        let chosen = match self {
            Self::New { name, level } => {
                let level = match level {
                    Some(level) => {
                        Level::ALL[number::within(level, 1..=5, msg!("arg-level"))? - 1usize]
                    }
                    None => career.usual_level(),
                };
                let events = career.begin(name, level, dice)?;
                return Ok(Outcome::changed(TourReply::turn(career, events, None)));
            }
            Self::Show => return Ok(Outcome::shown(TourReply::turn(career, Vec::new(), None))),
            Self::Setlist => {
                career.run.as_ref().ok_or_else(|| refuse!("no-run"))?;
                return Ok(Outcome::shown(TourReply::Setlist(Box::new(Snapshot::of(career)))));
            }
            Self::Rules => return Ok(Outcome::shown(TourReply::Rules {})),
            Self::Records => return Ok(Outcome::shown(TourReply::records(career))),
            Self::Song { song, enemy } => {
                let first = match career.run.as_ref().map(|run| &run.scene) {
                    Some(Scene::Battle(battle)) => battle.board.standing().next(),
                    _ => None,
                };
                let target = enemy.map(|enemy| index(enemy, 1)).or(first).unwrap_or(0);
                Move::Fight(Act::Play { slot: index(song, 1), target })
            }
            Self::Step { hero } => Move::Fight(Act::Step(Hero::ALL[hero as usize])),
            Self::End => Move::Fight(Act::End),
            Self::Go { site } => Move::Go(index(site, 0)),
            Self::Pick { option } => Move::Pick(index(option, 1)),
            Self::Skip => Move::Skip,
            Self::Auto => {
                let run = career.run.as_ref().ok_or_else(|| refuse!("no-run"))?;
                let chosen = bot::choose(run, None)
                    .ok_or_else(|| refuse!("not-now", scene = run.scene.key()))?;
                command = Some(notation::line(chosen, run));
                chosen
            }
        };
        let events = career.make(chosen, dice)?;
        Ok(Outcome::changed(TourReply::turn(career, events, command)))
    }
}
