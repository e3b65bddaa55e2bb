//! `shop`: a travelling merchant who buys cheap, sells dear and runs from the police.

mod defects;
mod goods;
mod menu;
mod merchant;
mod money;
mod reply;
mod stock;
#[cfg(test)]
mod tests;
mod view;

use perim_api::menu::Menu;
use perim_api::play::Observation;
use perim_api::{
    Dice, Invalid, Locale, Message, Name, Outcome, Plugin, Refusal, View, ensure, locale, msg,
};

use goods::{CATALOG, Kind};
use merchant::Merchant;
use money::Money;
use reply::Reply;

pub struct Shop;

#[derive(clap::Parser, Debug)]
pub enum Command {
    Catalog,
    Buy {
        #[arg(value_name = "NAME")]
        goods: Name,
        #[arg(value_name = "QTY")]
        quantity: i64,
        #[arg(long, value_name = "K")]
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
}

impl Plugin for Shop {
    const NAME: &'static str = "shop";
    const LOCALES: &'static [Locale] = &[locale!()];
    const STATE_VERSION: u32 = 2;

    type State = Merchant;
    type Command = Command;
    type Reply = Reply;

    fn run(
        merchant: &mut Merchant,
        command: Command,
        dice: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        Ok(match command {
            Command::Buy { goods, quantity, kind, price } => {
                Outcome::changed(Reply::Bought(merchant.buy(goods, quantity, kind, price, dice)?))
            }
            Command::Sell { name, quantity } => {
                Outcome::changed(Reply::Sold(merchant.sell(&name, quantity, dice)?))
            }
            Command::Sort => {
                let fee = merchant.sort()?;
                Outcome::changed(Reply::sorted(merchant, fee))
            }
            Command::Retire => {
                let record = merchant.retire()?;
                Outcome::changed(Reply::retired(merchant, record))
            }
            Command::New => {
                let changed = merchant.start_again();
                Outcome::new(Reply::balance(merchant), changed)
            }
            Command::Catalog => Outcome::shown(Reply::catalog(merchant)),
            Command::Find { text } => Outcome::shown(Reply::found(merchant, text.join(" "))),
            Command::List => Outcome::shown(Reply::list(merchant)),
            Command::Balance => Outcome::shown(Reply::balance(merchant)),
        })
    }

    fn view(reply: &Reply, merchant: &Merchant, view: &mut View) {
        view::reply(reply, merchant, view);
    }

    fn choices(merchant: &Merchant) -> Vec<String> {
        menu::choices(merchant)
    }

    fn validate(merchant: &Merchant) -> Result<(), Invalid> {
        merchant.validate()
    }

    fn migrate(version: u32, bytes: &[u8]) -> Result<Merchant, Invalid> {
        ensure(version == 1, "unknown section version")?;
        Merchant::from_version_1(bytes)
    }

    fn complete(merchant: &Merchant, argument: &str) -> Vec<String> {
        let stocked = merchant.stock().lines().map(|line| line.name.to_string());
        match argument {
            "name" | "text" => stocked.collect(),
            "goods" => CATALOG.iter().map(|goods| goods.name.to_owned()).chain(stocked).collect(),
            _ => Vec::new(),
        }
    }

    fn progress(merchant: &Merchant) -> Option<Message> {
        let key = if merchant.is_retired() { "progress-retired" } else { "progress" };
        let (balance, lines) = (merchant.balance(), merchant.stock().len());
        (!merchant.is_fresh()).then(|| msg!(key, balance, lines))
    }

    fn menu(merchant: &Merchant) -> Option<Menu> {
        Some(menu::menu(merchant))
    }

    fn observe(merchant: &Merchant) -> Option<Observation> {
        let (score, seen) = (merchant.balance().whole(), reply::Stall::of(merchant));
        Some(Observation::new(merchant.status(), score, seen, menu::moves(merchant)))
    }

    fn is_fair(command: &Command) -> bool {
        match command {
            Command::Buy { kind, price, .. } => kind.is_none() && price.is_none(),
            Command::New => false,
            _ => true,
        }
    }
}
