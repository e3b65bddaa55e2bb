//! Full-screen play, at the stall and on the road. In both, a cursor picks the goods to trade.

use perim_api::grid::Direction;
use perim_api::play::{Game, Key, Place, Screen, Status};
use perim_api::{Arg, Cell, Name, Tone, command, msg};

use crate::goods::{CATALOG, in_catalog};
use crate::ledger::Ledger;
use crate::merchant::{FEW_LINES, Merchant};
use crate::road;
use crate::season::atlas::{Market, Ware};
use crate::season::{CART_STEP, PASSAGE, Season};
use crate::stock::MAX_UNITS;

#[derive(Default)]
pub struct ShopScreen {
    tab: Tab,
    cursor: usize,
    /// The last key was a first `r`, which asks for a second.
    is_retiring: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Modes,
    Stall,
    Road,
}

enum Shown<'a> {
    Modes,
    Stall(&'a Merchant),
    Road(&'a Season),
}

impl ShopScreen {
    fn shown<'a>(&self, ledger: &'a Ledger) -> Shown<'a> {
        match (self.tab, &ledger.season) {
            (Tab::Modes, _) | (Tab::Road, None) => Shown::Modes,
            (Tab::Stall, _) if ledger.on_the_road().is_none() => Shown::Stall(&ledger.merchant),
            (_, season) => season.as_ref().map_or(Shown::Modes, Shown::Road),
        }
    }

    fn choose(&mut self, ledger: &Ledger, key: Key) -> Option<String> {
        let is_away = ledger.on_the_road().is_some();
        let (tab, command) = match key {
            Key::Char('1') | Key::Enter | Key::Escape if is_away => (Tab::Road, None),
            Key::Char('1' | 'n') | Key::Enter => (Tab::Road, Some("season")),
            Key::Char('2') if is_away => return None,
            Key::Char('2') => (Tab::Stall, ledger.merchant.is_retired().then_some("new")),
            _ => return None,
        };
        (self.tab, self.cursor) = (tab, 0);
        command.map(String::from)
    }

    /// Moves the cursor over `rows` rows, or trades the one that `row` describes: its name, and
    /// the most that can be bought and sold.
    fn trade(
        &mut self,
        key: Key,
        rows: usize,
        row: impl Fn(usize) -> (String, u64, u64),
    ) -> Option<String> {
        self.cursor %= rows;
        let (name, buy, sell) = row(self.cursor);
        // One unit that cannot be traded is still asked for, so that the refusal says why.
        match (key, key.direction()) {
            (_, Some(Direction::Up)) => self.cursor = (self.cursor + rows - 1) % rows,
            (_, Some(Direction::Down)) => self.cursor = (self.cursor + 1) % rows,
            (_, Some(Direction::Right)) => return Some(command!["buy", name, 1]),
            (_, Some(Direction::Left)) => return Some(command!["sell", name, 1]),
            (Key::Char('b'), _) => return Some(command!["buy", name, buy.max(1)]),
            (Key::Char('v'), _) => return Some(command!["sell", name, sell.max(1)]),
            _ => {}
        }
        None
    }

    fn draw_stall(&self, merchant: &Merchant, screen: &mut Screen) {
        let (names, markup) = (shelf(merchant), merchant.markup());
        let (cursor, room) = (self.cursor % names.len(), CATALOG.len());
        let rows = names.iter().enumerate().skip((cursor + 1).saturating_sub(room)).take(room);
        let rows = rows.filter_map(|(index, name)| {
            let (line, listed) = (merchant.stock().line(name), in_catalog(name));
            let kind = line.map(|it| it.kind).or(listed.map(|it| it.kind))?;
            let price = listed.map(|it| it.price).or(line.map(|it| it.cost))?;
            let sells_for =
                markup.selling_price(line.map_or(price, |it| it.cost), kind.terms().margin);
            let (tone, mark) =
                if index == cursor { (Tone::Selected, '>') } else { (Tone::Plain, ' ') };
            Some([
                Cell::toned(tone, format!("{mark} {:.16}", name.as_str())),
                kind.label().into(),
                Cell::right(price),
                Cell::right(sells_for),
                Cell::right(msg!("percent", value = kind.terms().defects)),
                Cell::right(line.map_or(Arg::from(""), |it| it.quantity.into())),
            ])
        });
        let headings = ["name", "kind", "price", "sells-for", "defects", "quantity"];
        let key = if merchant.is_retired() { "progress-retired" } else { "balance" };
        screen.panel(Place::Main, msg!(key, balance = merchant.balance()), |view| {
            view.headed_table(headings.map(|it| msg!(format!("column-{it}"))), rows);
            if self.is_retiring {
                view.line(Tone::Warning, msg!("really-retire", worth = merchant.stock().worth()));
            }
        });
        if merchant.is_retired() {
            return screen.key("n", msg!("key-new-career"));
        }
        trading_keys(screen);
        screen.key("o", msg!("key-sort", fee = merchant.sort_fee()));
        screen.key("r", msg!("key-retire"));
    }

    fn draw_road(&self, season: &Season, screen: &mut Screen) {
        let ware = Ware::ALL[self.cursor % Ware::ALL.len()];
        screen.panel(Place::Main, road::heading(season), |view| {
            road::prices(season, Some(ware), view);
            match season.status() {
                _ if self.is_retiring => view.line(Tone::Warning, msg!("really-end")),
                Status::Playing => view.line(Tone::Accent, road::quote(season, ware)),
                _ => view.line(Tone::Title, msg!("error-season-over")),
            };
        });
        screen.panel(Place::Main, msg!("price-legend"), |view| road::map_and_rumours(season, view));
        if season.status() != Status::Playing {
            return screen.key("n", msg!("key-new-season"));
        }
        trading_keys(screen);
        screen.key("1-6", msg!("key-travel"));
        screen.key("z", msg!("key-wait"));
        if let Some(price) = season.upgrade_price() {
            screen.key("c", msg!("key-upgrade", step = CART_STEP, price));
        }
        screen.key("r", msg!("key-end"));
    }
}

/// The catalogue, and then some of the player's own goods.
fn shelf(merchant: &Merchant) -> Vec<Name> {
    let own = merchant.stock().lines().map(|line| &line.name).filter(|it| in_catalog(it).is_none());
    CATALOG
        .iter()
        .map(|goods| Name::fixed(goods.name))
        .chain(own.take(FEW_LINES).cloned())
        .collect()
}

fn trading_keys(screen: &mut Screen) {
    screen.key("↑↓", msg!("key-pick"));
    screen.key("→ b", msg!("key-buy"));
    screen.key("← v", msg!("key-sell"));
}

impl Game<Ledger> for ShopScreen {
    fn open(&mut self, ledger: &Ledger) -> Option<String> {
        self.tab = match ledger.on_the_road() {
            Some(_) => Tab::Road,
            None if ledger.season.is_none()
                && ledger.merchant.status() == Some(Status::Playing) =>
            {
                Tab::Stall
            }
            None => Tab::Modes,
        };
        None
    }

    fn press(&mut self, ledger: &Ledger, key: Key) -> Option<String> {
        let was_retiring = std::mem::take(&mut self.is_retiring);
        let is_new = matches!(key, Key::Char('n') | Key::Enter);
        match (self.shown(ledger), key) {
            (Shown::Modes, _) => self.choose(ledger, key),
            (_, Key::Char('m')) => {
                self.tab = Tab::Modes;
                None
            }
            (Shown::Stall(merchant), _) if merchant.is_retired() => is_new.then(|| "new".into()),
            (Shown::Road(season), _) if season.status() != Status::Playing => {
                self.tab = Tab::Road;
                is_new.then(|| "season".into())
            }
            (_, Key::Char('r')) => {
                self.is_retiring = !was_retiring;
                was_retiring.then(|| "retire".into())
            }
            (Shown::Stall(_), Key::Char('o')) => Some("sort".into()),
            (Shown::Stall(merchant), _) => {
                let names = shelf(merchant);
                self.trade(key, names.len(), |row| {
                    let (name, line) = (&names[row], merchant.stock().line(&names[row]));
                    let price = in_catalog(name).map(|it| it.price).or(line.map(|it| it.cost));
                    let held = line.map_or(0, |it| it.quantity);
                    let most = price.map_or(0, |price| merchant.balance().buys(price));
                    (name.to_string(), most.min(MAX_UNITS - held), held)
                })
            }
            (Shown::Road(_), Key::Char('c')) => Some("upgrade".into()),
            (Shown::Road(_), Key::Char('z')) => Some("wait".into()),
            (Shown::Road(_), Key::Char(digit @ '1'..='6')) => {
                Some(Market::ALL[digit as usize - '1' as usize].command())
            }
            (Shown::Road(season), _) => self.trade(key, Ware::ALL.len(), |row| {
                let ware = Ware::ALL[row];
                (
                    ware.name().into(),
                    season.most_to_buy(ware).into(),
                    season.load(ware).units.into(),
                )
            }),
        }
    }

    fn draw(&self, ledger: &Ledger, screen: &mut Screen) {
        match self.shown(ledger) {
            Shown::Stall(merchant) => self.draw_stall(merchant, screen),
            Shown::Road(season) => self.draw_road(season, screen),
            Shown::Modes => return modes(ledger, screen),
        }
        screen.key("m", msg!("key-modes"));
    }
}

fn modes(ledger: &Ledger, screen: &mut Screen) {
    let is_away = ledger.on_the_road().is_some();
    let stall = msg!(if is_away { "mode-stall.waiting" } else { "mode-stall" });
    screen.panel(Place::Main, msg!("help"), |view| {
        view.end_line()
            .put(Tone::Accent, "1  ")
            .say(msg!("mode-season", goal = Arg::decimal(PASSAGE)));
        view.line(Tone::Dim, msg!("mode-season.rules"));
        view.end_line().put(Tone::Accent, "2  ").say(stall).end_line();
        if let Some(best) = ledger.best_season {
            view.line(Tone::Dim, msg!("best-season", best = Arg::decimal(best)));
        }
    });
    screen.key("1 Enter", msg!(if is_away { "key-resume" } else { "key-new-season" }));
    if is_away {
        screen.key("n", msg!("key-new-season"));
    } else {
        screen.key("2", msg!("key-stall"));
    }
}
