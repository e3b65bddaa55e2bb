//! `shop`: a travelling merchant who buys cheap, sells dear and runs from the police.

mod defects;
mod goods;
mod ledger;
mod menu;
mod merchant;
mod money;
mod reply;
mod road;
mod screen;
#[doc(hidden)]
pub mod season;
mod stock;
#[cfg(test)]
mod tests;
mod view;

use perim_api::menu::Menu;
use perim_api::play::{Game, Observation, Status};
use perim_api::{
    Dice, Invalid, Locale, Message, Name, Outcome, Plugin, Refusal, View, ensure, locale, msg,
    refuse,
};

use goods::{CATALOG, Kind};
use ledger::Ledger;
use merchant::{Merchant, units};
use money::Money;
use reply::Reply;
use road::Bulletin;
use season::atlas::{Market, Ware};
use season::{Event, Season, ware_named};

pub struct Shop;

#[derive(clap::Parser, Debug)]
pub enum Command {
    Catalog,
    Buy {
        #[arg(value_name = "NAME")]
        goods: Name,
        #[arg(value_name = "QTY")]
        quantity: i64,
        #[arg(long, value_name = "K", value_parser = perim_api::spelling::<Kind>())]
        kind: Option<Kind>,
        #[arg(long, value_name = "P")]
        price: Option<Money>,
    },
    Sell {
        name: Name,
        #[arg(value_name = "QTY")]
        quantity: i64,
    },
    Find {
        #[arg(required = true, trailing_var_arg = true)]
        text: Vec<String>,
    },
    List,
    Balance,
    Sort,
    Retire,
    New,
    Season,
    Market,
    Travel {
        market: Market,
    },
    Wait,
    Upgrade,
}

impl Plugin for Shop {
    const NAME: &'static str = "shop";
    const LOCALES: &'static [Locale] = &[locale!(), locale!("season")];
    const STATE_VERSION: u32 = 2;

    type State = Ledger;
    type Command = Command;
    type Reply = Reply;

    fn run(
        ledger: &mut Ledger,
        command: Command,
        dice: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        let events = match command {
            Command::Season => {
                ledger.season = Some(Season::new(dice));
                vec![Event::Began]
            }
            Command::New => {
                let changed = ledger.merchant.start_again() | ledger.season.take().is_some();
                return Ok(Outcome::new(Reply::balance(&ledger.merchant), changed));
            }
            Command::Market => Vec::new(),
            Command::Travel { market } => ledger.play(|it| it.travel(market, dice))?,
            Command::Wait => ledger.play(|it| it.travel(it.at, dice))?,
            Command::Upgrade => ledger.play(|it| Ok(vec![it.upgrade()?]))?,
            _ if ledger.on_the_road().is_some() => ledger.play(|it| on_the_road(it, command))?,
            _ => return at_the_stall(ledger, command, dice),
        };
        let changed = !events.is_empty();
        Ok(Outcome::new(Reply::Road(Bulletin::of(ledger, events)?), changed))
    }

    fn view(reply: &Reply, ledger: &Ledger, view: &mut View) {
        view::reply(reply, ledger, view);
    }

    fn choices(ledger: &Ledger) -> Vec<String> {
        match ledger.on_the_road() {
            Some(season) => road::moves(season).into_iter().chain(["market".into()]).collect(),
            None => menu::choices(&ledger.merchant),
        }
    }

    fn validate(ledger: &Ledger) -> Result<(), Invalid> {
        ledger.validate()
    }

    fn migrate(version: u32, bytes: &[u8]) -> Result<Ledger, Invalid> {
        ensure(version == 1, "unknown section version")?;
        Ok(Ledger { merchant: Merchant::from_version_1(bytes)?, ..Ledger::default() })
    }

    fn complete(ledger: &Ledger, argument: &str) -> Vec<String> {
        let stocked = ledger.merchant.stock().lines().map(|line| line.name.to_string());
        match argument {
            "goods" | "name" if ledger.on_the_road().is_some() => {
                Ware::ALL.map(|ware| ware.name().into()).into()
            }
            "name" | "text" => stocked.collect(),
            "goods" => CATALOG.iter().map(|goods| goods.name.to_owned()).chain(stocked).collect(),
            _ => Vec::new(),
        }
    }

    fn progress(ledger: &Ledger) -> Option<Message> {
        let merchant = &ledger.merchant;
        let key = if merchant.is_retired() { "progress-retired" } else { "progress" };
        let (balance, lines) = (merchant.balance(), merchant.stock().len());
        let career = (!merchant.is_fresh()).then(|| msg!(key, balance, lines));
        ledger.on_the_road().map(road::heading).or(career)
    }

    fn menu(ledger: &Ledger) -> Option<Menu> {
        Some(ledger.on_the_road().map_or_else(|| menu::menu(&ledger.merchant), road::menu))
    }

    fn game() -> Option<Box<dyn Game<Ledger>>> {
        Some(Box::new(screen::ShopScreen::default()))
    }

    fn observe(ledger: &Ledger) -> Option<Observation> {
        let merchant = &ledger.merchant;
        let status = ledger.season.as_ref().map(Season::status).or(merchant.status());
        let actions = match (&ledger.season, status) {
            (Some(season), Some(Status::Playing)) => road::moves(season),
            (None, Some(Status::Playing)) => menu::moves(merchant),
            (_, Some(_)) => vec!["season".into(), "new".into()],
            (_, None) => ["season".into()].into_iter().chain(menu::affordable(merchant)).collect(),
        };
        Some(match &ledger.season {
            Some(it) => Observation::new(
                status,
                it.balance.into(),
                Bulletin::of(ledger, Vec::new()).ok(),
                actions,
            ),
            None => Observation::new(
                status,
                merchant.balance().whole(),
                reply::Stall::of(merchant),
                actions,
            ),
        })
    }

    fn is_fair(command: &Command) -> bool {
        match command {
            Command::Buy { kind, price, .. } => kind.is_none() && price.is_none(),
            Command::New | Command::Season => false,
            _ => true,
        }
    }
}

/// One of the exercise's commands, during a season. A query makes no events.
fn on_the_road(season: &mut Season, command: Command) -> Result<Vec<Event>, Refusal> {
    Ok(match command {
        Command::Buy { goods, quantity, kind: None, price: None } => {
            vec![season.buy(ware_named(goods.as_str())?, units(quantity)?)?]
        }
        Command::Buy { .. } => return Err(refuse!("market-price")),
        Command::Sell { name, quantity } => {
            vec![season.sell(ware_named(name.as_str())?, units(quantity)?)?]
        }
        Command::Retire => season.close(),
        Command::Sort | Command::Find { .. } => return Err(refuse!("in-season")),
        _ => Vec::new(),
    })
}

fn at_the_stall(
    ledger: &mut Ledger,
    command: Command,
    dice: &mut Dice,
) -> Result<Outcome<Reply>, Refusal> {
    let merchant = &mut ledger.merchant;
    let reply = match command {
        Command::Buy { goods, quantity, kind, price } => {
            Reply::Bought(merchant.buy(goods, quantity, kind, price, dice)?)
        }
        Command::Sell { name, quantity } => Reply::Sold(merchant.sell(&name, quantity, dice)?),
        Command::Sort => merchant.sort().map(|fee| Reply::sorted(merchant, fee))?,
        Command::Retire => merchant.retire().map(|record| Reply::retired(merchant, record))?,
        Command::Catalog => return Ok(Outcome::shown(Reply::catalog(merchant))),
        Command::Find { text } => {
            return Ok(Outcome::shown(Reply::found(merchant, text.join(" "))));
        }
        Command::List => return Ok(Outcome::shown(Reply::list(merchant))),
        _ => return Ok(Outcome::shown(Reply::balance(merchant))),
    };
    ledger.season = None;
    Ok(Outcome::changed(reply))
}
