//! The commands, and which rule each one calls.

use perim_api::{Dice, Name, Outcome, Refusal, refuse};

use crate::money::Money;
use crate::reply::Reply;
use crate::season::content::Market;
use crate::season::reply::Snapshot;
use crate::season::rules::{Event, Season, ware_named};
use crate::stall::content::Kind;
use crate::stall::reply::Reply as StallReply;
use crate::stall::rules::units;
use crate::state::{Mode, State};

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

type Answer = Result<Outcome<Reply>, Refusal>;

pub fn run(state: &mut State, command: Command, dice: &mut Dice) -> Answer {
    let mode = state.mode();
    let merchant = &mut state.merchant;
    let shown = |reply| Ok(Outcome::shown(Reply::Stall(reply)));
    let events = match (command, mode) {
        (Command::New, _) => {
            let is_new = merchant.start_again() || state.careers.is_practice();
            if is_new {
                state.careers.begin(dice);
            }
            let changed = state.season.take().is_some() || is_new;
            return Ok(Outcome::new(Reply::Stall(StallReply::balance(merchant)), changed));
        }
        (Command::Season, _) => {
            state.seasons.begin(dice);
            state.season = Some(Season::new(dice));
            vec![Event::Began]
        }

        (Command::Buy { goods, quantity, kind, price }, Mode::Stall) => {
            let purchase = merchant.buy(goods, quantity, kind, price, dice)?;
            return traded(StallReply::Bought(purchase), state);
        }
        (Command::Sell { name, quantity }, Mode::Stall) => {
            return traded(StallReply::Sold(merchant.sell(&name, quantity, dice)?), state);
        }
        (Command::Sort, Mode::Stall) => {
            let fee = merchant.sort()?;
            return traded(StallReply::sorted(merchant, fee), state);
        }
        (Command::Retire, Mode::Stall) => {
            let record = merchant.retire(state.careers.is_practice())?;
            return traded(StallReply::retired(merchant, record), state);
        }
        (Command::Find { text }, Mode::Stall) => {
            return shown(StallReply::found(merchant, text.join(" ")));
        }
        (Command::Catalog, Mode::Stall) => return shown(StallReply::catalog(merchant)),
        (Command::List, Mode::Stall) => return shown(StallReply::list(merchant)),
        (Command::Balance, Mode::Stall) => return shown(StallReply::balance(merchant)),

        (Command::Buy { goods, quantity, kind: None, price: None }, Mode::Season) => {
            state.play(|it| Ok(vec![it.buy(ware_named(goods.as_str())?, units(quantity)?)?]))?
        }
        (Command::Buy { .. }, Mode::Season) => return Err(refuse!("market-price")),
        (Command::Sell { name, quantity }, Mode::Season) => {
            state.play(|it| Ok(vec![it.sell(ware_named(name.as_str())?, units(quantity)?)?]))?
        }
        (Command::Retire, Mode::Season) => state.play(|it| Ok(it.close()))?,
        (Command::Sort | Command::Find { .. }, Mode::Season) => return Err(refuse!("in-season")),
        (Command::Catalog | Command::List | Command::Balance, Mode::Season)
        | (Command::Market, _) => Vec::new(),
        (Command::Travel { market }, _) => state.play(|it| it.travel(market, dice))?,
        (Command::Wait, _) => state.play(|it| it.travel(it.at, dice))?,
        (Command::Upgrade, _) => state.play(|it| Ok(vec![it.upgrade()?]))?,
    };
    let changed = !events.is_empty();
    let season = state.season.as_ref().ok_or(refuse!("no-season"))?;
    Ok(Outcome::new(Reply::Season(Snapshot::of(season, state.best_season, events)), changed))
}

/// A change at the stall puts away a season that has ended.
fn traded(reply: StallReply, state: &mut State) -> Answer {
    state.season = None;
    Ok(Outcome::changed(Reply::Stall(reply)))
}
