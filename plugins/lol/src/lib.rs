//! `lol`: the damage that Kha'Zix deals to Rengar, or Rengar to Kha'Zix, with items on both sides.

mod classic;
mod content;
mod fight;
mod lookup;
mod menu;
mod reply;
#[cfg(test)]
mod tests;
mod view;

use perim_api::classic::Classic;
use perim_api::menu::Menu;
use perim_api::{Arg, Dice, Locale, Outcome, Plugin, Refusal, View, locale, msg, number, refuse};

use content::{CHAMPIONS, ITEMS};
use fight::{Armour, Fight, Fighter};
use reply::Reply;

const MAX_ARMOUR: i128 = 1_000_000_000;

pub struct Lol;

#[derive(clap::Parser)]
pub enum Command {
    Calc(Calc),
    Items,
    Champions,
    Multiplier {
        #[arg(value_parser = read_armour)]
        armour: Armour,
    },
}

#[derive(clap::Args)]
pub struct Calc {
    attacker: String,
    #[arg(long, value_name = "ITEMS")]
    with: Vec<String>,
    #[arg(long, value_name = "ITEMS")]
    against: Vec<String>,
    #[arg(long, required = true)]
    attacks: Vec<String>,
    #[arg(long)]
    worksheet: bool,
    #[arg(long, value_name = "N")]
    occult_stacks: Option<i64>,
    #[arg(long, value_name = "N")]
    seeker_stacks: Option<i64>,
}

impl Calc {
    fn fight(&self) -> Result<Fight, Refusal> {
        let [attacker, defender] = lookup::sides(&self.attacker)?;
        let equip = |champion, lists| {
            let carried = lookup::items(lists, champion, |item| {
                let given =
                    if item.is_offensive() { self.occult_stacks } else { self.seeker_stacks };
                given.unwrap_or(0)
            });
            carried.map(|carried| Fighter::new(champion, &carried))
        };
        let sides = [equip(attacker, &self.with)?, equip(defender, &self.against)?];
        let attacks = lookup::attacks(&self.attacks, attacker)?;
        let mut shown = fight::fight(sides, &attacks, self.worksheet);
        shown.worksheet_total =
            (!self.worksheet).then(|| fight::fight(sides, &attacks, true).total);
        Ok(shown)
    }
}

impl Plugin for Lol {
    const NAME: &'static str = "lol";
    const LOCALES: &'static [Locale] = &[locale!()];

    type State = ();
    type Command = Command;
    type Reply = Reply;

    fn run((): &mut (), command: Command, _: &mut Dice) -> Result<Outcome<Reply>, Refusal> {
        Ok(Outcome::shown(match command {
            Command::Calc(calc) => Reply::Fight(Box::new(calc.fight()?)),
            Command::Items => Reply::items(),
            Command::Champions => Reply::champions(),
            Command::Multiplier { armour } => {
                Reply::Multiplier { armour: armour.points(), value: armour.multiplier() }
            }
        }))
    }

    fn view(reply: &Reply, (): &(), view: &mut View) {
        view::reply(reply, view);
    }

    fn choices((): &()) -> Vec<String> {
        let lines = [
            "calc khazix --with bf-sword,sword-of-the-occult:10 --attacks leap,void-spike",
            "calc rengar --with blade-of-the-ruined-king --against ninja-tabi --attacks basic",
            "items",
            "champions",
            "multiplier -25",
        ];
        lines.map(String::from).into()
    }

    fn complete((): &(), argument: &str) -> Vec<String> {
        let mut ids: Vec<_> = match argument {
            "attacker" => CHAMPIONS.iter().map(|champion| champion.id).collect(),
            "with" | "against" => ITEMS.iter().map(|item| item.id).collect(),
            "attacks" => CHAMPIONS.iter().flat_map(|it| &it.attacks).map(|it| it.id).collect(),
            _ => Vec::new(),
        };
        ids.sort_unstable();
        ids.dedup();
        ids.into_iter().map(String::from).collect()
    }

    fn classic() -> Option<&'static dyn Classic> {
        Some(&classic::Exercise)
    }

    fn menu((): &()) -> Option<Menu> {
        Some(menu::menu())
    }
}

fn read_armour(text: &str) -> Result<Armour, Refusal> {
    let units = number::decimal(text, Armour::PLACES)?;
    if units.abs() > MAX_ARMOUR * 10i128.pow(Armour::PLACES) {
        let what = msg!("armour");
        let value = Arg::excerpt(text);
        return Err(refuse!("out-of-range", what, value, min = -MAX_ARMOUR, max = MAX_ARMOUR));
    }
    Ok(Armour(units as i64))
}
