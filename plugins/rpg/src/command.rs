//! The commands, and which rule each one calls.

use perim_api::grid;
use perim_api::number::{integer, within};
use perim_api::{Dice, Name, Outcome, Refusal, msg, named, refuse, spelling};
use perim_inv::Slot;
use perim_maze::Step;

use crate::content::skill::Move;
use crate::reply::{Action, BagStop, Reply, Snapshot};
use crate::rules::band::Band;
use crate::rules::hero::Piece;
use crate::state::State;
use crate::state::gear::{Purpose, Use};
use crate::state::journey::Context;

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

pub fn run(
    state: &mut State,
    command: Command,
    dice: &mut Dice,
) -> Result<Outcome<Reply>, Refusal> {
    let mut context = Context::new(state, dice);
    let mut action = Action::Plain;
    let mut changed = None;
    match command {
        Command::Status => return Ok(Outcome::shown(Reply::Status(Snapshot::of(state)))),
        Command::Team(TeamCommand::Show) => {
            state.band()?;
            return Ok(Outcome::shown(Reply::Team(Snapshot::of(state))));
        }
        Command::Hint => return hint(state).map(Outcome::shown),
        Command::Inv(command) => return run_in_bag(*command, state),
        Command::Team(TeamCommand::Add(names)) => context.form(names.or_defaults()?)?,
        Command::Equip { hero, slot } => {
            changed = Some(give(&mut context, slot, &hero, Purpose::Equip)?);
        }
        Command::Use { slot, hero } => _ = give(&mut context, slot, &hero, Purpose::Drink)?,
        Command::Upgrade { slot, hero, piece } => {
            give(&mut context, slot, &hero, Purpose::Upgrade(piece))?;
        }
        Command::Unequip { hero, piece } => {
            context.unequip(context.state.band()?.find(&hero)?, piece)?;
        }
        Command::Abandon { all } => {
            context.state.luggage.abandon(all, &mut context.events);
            action = Action::Abandon;
        }
        Command::New => context.begin_again()?,
        Command::Start => context.start()?,
        Command::Move { keys } => {
            grid::refuse_command_words(&keys)?;
            let walk = context.walk(&keys)?;
            changed = Some(walk.steps > 0);
            let stopped_at = grid::keys(&keys).nth(walk.steps as usize);
            action = match (walk.outcome, stopped_at) {
                (Step::Invalid, Some('i')) => {
                    Action::OpenBag(BagStop::new(walk.steps, context.state)?)
                }
                _ => Action::Walk(walk),
            };
        }
        Command::Attack => context.play(Move::Attack, None)?,
        Command::Skill { number, hero } => {
            let skill = choose_skill(number, &mut context)?;
            let patient = hero.map(|hero| context.state.band()?.find(&hero)).transpose()?;
            context.play(skill, patient)?;
        }
        Command::Auto => {
            context.auto()?;
            action = Action::Auto;
        }
    }
    let events = context.events;
    let changed = changed.unwrap_or(!events.is_empty());
    Ok(Outcome::new(Reply::Done { action, events, status: Snapshot::of(state) }, changed))
}

fn give(context: &mut Context, slot: Slot, hero: &str, purpose: Purpose) -> Result<bool, Refusal> {
    let class = context.state.band()?.find(hero)?;
    context.apply(Use { pos: slot.locate()?, class, purpose })
}

fn choose_skill(word: SkillWord, context: &mut Context) -> Result<Move, Refusal> {
    match word {
        SkillWord::Number(number) => {
            let number: usize = within(number, 1..=2, msg!("arg-number"))?;
            Ok(context.up()?.role().skills[number - 1])
        }
        SkillWord::Name(skill) => match context.up()? {
            class if class.role().skills.contains(&skill) => Ok(skill),
            class => Err(refuse!("not-their-skill", skill = skill.title(), class = class.title())),
        },
    }
}

fn hint(state: &State) -> Result<Reply, Refusal> {
    match state.battle() {
        Some(battle) => Err(refuse!("in-battle", enemy = battle.foe.title())),
        None => Ok(Reply::Hint { keys: state.journey()?.maze.way() }),
    }
}

/// The bag's own commands, except that items are made only in camp.
fn run_in_bag(command: perim_inv::Command, state: &mut State) -> Result<Outcome<Reply>, Refusal> {
    use perim_inv::Command::{Add, Edit};
    match &command {
        Add { .. } | Edit { .. } if !state.in_camp() => return Err(refuse!("camp-only")),
        Add { traits, .. } if traits.level.is_some_and(|level| level != 1) => {
            return Err(refuse!("starting-level"));
        }
        _ => {}
    }
    let (reply, changed) = command.run(&mut state.luggage.bag)?;
    let mut events = Vec::new();
    state.luggage.stow(&mut events);
    Ok(Outcome::new(Reply::Bag { reply, events }, changed))
}
