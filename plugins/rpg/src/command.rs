//! The commands, and which rule each one calls.

use perim_api::grid;
use perim_api::number::{integer, within};
use perim_api::{Dice, Name, Outcome, Refusal, msg, named, refuse, spelling};
use perim_inv::Slot;
use perim_maze::Step;

use crate::band::Band;
use crate::campaign::Campaign;
use crate::gear::{Purpose, Use};
use crate::hero::Piece;
use crate::journey::Scene;
use crate::reply::{BagStop, Deed, Reply, Situation};
use crate::skill::Move;

#[derive(clap::Parser, Debug)]
pub enum Command {
    #[command(subcommand)]
    Team(TeamCommand),
    #[command(subcommand)]
    Inv(Box<perim_inv::Command>),
    Equip {
        hero: String,
        #[command(flatten)]
        slot: Slot,
    },
    Unequip {
        hero: String,
        #[arg(value_parser = spelling::<Piece>())]
        piece: Piece,
    },
    Use {
        #[command(flatten)]
        slot: Slot,
        hero: String,
    },
    Upgrade {
        #[command(flatten)]
        slot: Slot,
        hero: String,
        #[arg(value_parser = spelling::<Piece>())]
        piece: Piece,
    },
    Abandon {
        #[arg(long)]
        all: bool,
    },
    Start,
    Move {
        #[arg(required = true)]
        keys: Vec<String>,
    },
    Hint,
    Attack,
    Skill {
        #[arg(value_name = "1|2", value_parser = skill_word)]
        number: SkillWord,
        hero: Option<String>,
    },
    Auto,
    Status,
    New,
}

/// A skill as it is typed.
#[derive(Clone, Copy, Debug)]
pub enum SkillWord {
    Number(i64),
    Name(Move),
}

fn skill_word(typed: &str) -> Result<SkillWord, Refusal> {
    named(typed).map_or_else(|| integer(typed).map(SkillWord::Number), |it| Ok(SkillWord::Name(it)))
}

#[derive(clap::Subcommand, Debug)]
pub enum TeamCommand {
    Add(Names),
    Show,
}

#[derive(clap::Args, Debug)]
pub struct Names {
    vocalist: Option<Name>,
    guitarist: Option<Name>,
    drummer: Option<Name>,
}

impl Names {
    pub fn given(&self) -> impl Iterator<Item = &Name> {
        [&self.vocalist, &self.guitarist, &self.drummer].into_iter().flatten()
    }

    fn or_defaults(&self) -> Result<[Name; 3], Refusal> {
        match Vec::from_iter(self.given().cloned()).try_into() {
            Ok(names) => Ok(names),
            Err(given) if given.is_empty() => Ok(Band::default_names()),
            Err(_) => Err(refuse!("three-names").not_understood()),
        }
    }
}

impl Command {
    pub fn run(self, campaign: &mut Campaign, dice: &mut Dice) -> Result<Outcome<Reply>, Refusal> {
        let mut scene = Scene::new(campaign, dice);
        let (mut deed, mut changed) = (Deed::Plain, None);
        match self {
            Self::Status => return Ok(Outcome::shown(Reply::Status(Situation::of(campaign)))),
            Self::Team(TeamCommand::Show) => {
                campaign.band()?;
                return Ok(Outcome::shown(Reply::Team(Situation::of(campaign))));
            }
            Self::Hint => return hint(campaign).map(Outcome::shown),
            Self::Inv(command) => return rummage(*command, campaign),
            Self::Team(TeamCommand::Add(names)) => scene.form(names.or_defaults()?)?,
            Self::Equip { hero, slot } => {
                changed = Some(give(&mut scene, slot, &hero, Purpose::Equip)?);
            }
            Self::Use { slot, hero } => _ = give(&mut scene, slot, &hero, Purpose::Drink)?,
            Self::Upgrade { slot, hero, piece } => {
                give(&mut scene, slot, &hero, Purpose::Upgrade(piece))?;
            }
            Self::Unequip { hero, piece } => {
                scene.unequip(scene.campaign.band()?.find(&hero)?, piece)?;
            }
            Self::Abandon { all } => {
                scene.campaign.luggage.abandon(all, &mut scene.events);
                deed = Deed::Abandon;
            }
            Self::New => scene.begin_again()?,
            Self::Start => scene.start()?,
            Self::Move { keys } => {
                grid::refuse_command_words(&keys)?;
                let walk = scene.walk(&keys)?;
                changed = Some(walk.steps > 0);
                let stopped_at = grid::keys(&keys).nth(walk.steps as usize);
                deed = match (walk.outcome, stopped_at) {
                    (Step::Invalid, Some('i')) => {
                        Deed::OpenBag(BagStop::new(walk.steps, scene.campaign)?)
                    }
                    _ => Deed::Walk(walk),
                };
            }
            Self::Attack => scene.play(Move::Attack, None)?,
            Self::Skill { number, hero } => {
                let skill = choose_skill(number, &mut scene)?;
                let patient = hero.map(|hero| scene.campaign.band()?.find(&hero)).transpose()?;
                scene.play(skill, patient)?;
            }
            Self::Auto => {
                scene.auto()?;
                deed = Deed::Auto;
            }
        }
        let events = scene.events;
        let changed = changed.unwrap_or(!events.is_empty());
        Ok(Outcome::new(Reply::Done { deed, events, status: Situation::of(campaign) }, changed))
    }
}

fn give(scene: &mut Scene, slot: Slot, hero: &str, purpose: Purpose) -> Result<bool, Refusal> {
    let class = scene.campaign.band()?.find(hero)?;
    scene.apply(Use { pos: slot.locate()?, class, purpose })
}

fn choose_skill(word: SkillWord, scene: &mut Scene) -> Result<Move, Refusal> {
    match word {
        SkillWord::Number(number) => {
            let number: usize = within(number, 1..=2, msg!("arg-number"))?;
            Ok(scene.up()?.role().skills[number - 1])
        }
        SkillWord::Name(skill) => match scene.up()? {
            class if class.role().skills.contains(&skill) => Ok(skill),
            class => Err(refuse!("not-their-skill", skill = skill.title(), class = class.title())),
        },
    }
}

fn hint(campaign: &Campaign) -> Result<Reply, Refusal> {
    match campaign.battle() {
        Some(battle) => Err(refuse!("in-battle", enemy = battle.foe.title())),
        None => Ok(Reply::Hint { keys: campaign.tour()?.maze.way() }),
    }
}

/// The bag's own commands, except that items are made only in camp.
fn rummage(
    command: perim_inv::Command,
    campaign: &mut Campaign,
) -> Result<Outcome<Reply>, Refusal> {
    use perim_inv::Command::{Add, Edit};
    match &command {
        Add { .. } | Edit { .. } if !campaign.in_camp() => return Err(refuse!("camp-only")),
        Add { traits, .. } if traits.level.is_some_and(|level| level != 1) => {
            return Err(refuse!("starting-level"));
        }
        _ => {}
    }
    let ((reply, changed), mut events) = (command.run(&mut campaign.luggage.bag)?, Vec::new());
    campaign.luggage.stow(&mut events);
    Ok(Outcome::new(Reply::Bag { reply, events }, changed))
}
