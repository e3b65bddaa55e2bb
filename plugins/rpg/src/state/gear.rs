//! Giving the bag's items to heroes: equipment, potions and upgrade stones.

use perim_api::grid::Pos;
use perim_api::{Refusal, command, refuse};
use perim_inv::{Details, Group, Item, Stat};

use crate::rules::event::Event;
use crate::rules::hero::{Class, Hero, Piece};
use crate::state::State;
use crate::state::journey::Context;

/// What each point of a stone's power adds to the attributes that it improves.
const POINTS_PER_POWER: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Equip,
    Drink,
    Upgrade(Piece),
}

/// One thing to do with the item in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use {
    pub pos: Pos,
    pub class: Class,
    pub purpose: Purpose,
}

/// What would come of a [`Use`]. Working it out changes nothing, so it also serves as a preview.
pub struct Effect {
    pub hero: Hero,
    /// What takes the item's slot.
    left: Option<Item>,
    event: Event,
}

impl Use {
    pub fn command(self) -> String {
        let (Pos { row, col }, hero) = (self.pos, self.class.word());
        match self.purpose {
            Purpose::Equip => command!["equip", hero, row, col],
            Purpose::Drink => command!["use", row, col, hero],
            Purpose::Upgrade(piece) => command!["upgrade", row, col, hero, piece.word()],
        }
    }

    /// Every use that suits the kind of item, whether or not it is possible now.
    pub fn suiting(pos: Pos, item: &Item) -> impl Iterator<Item = Self> + use<> {
        let purposes: &[Purpose] = match item.kind.group() {
            Group::Weapon | Group::Armour => &[Purpose::Equip],
            Group::Consumable => &[Purpose::Drink],
            Group::Stone => &[Purpose::Upgrade(Piece::Weapon), Purpose::Upgrade(Piece::Armour)],
        };
        let player = Class::playing(item.kind);
        (purposes.iter())
            .flat_map(move |&purpose| Class::ALL.map(|class| Self { pos, class, purpose }))
            .filter(move |usage| player.is_none_or(|class| class == usage.class))
    }

    pub fn effect(self, state: &State) -> Result<Effect, Refusal> {
        let (band, item) = (state.band()?, state.luggage.bag.item(self.pos)?);
        if !Self::suiting(self.pos, item).any(|usage| usage == self) {
            return Err(self.misuse(item));
        }
        let level = band.level();
        if item.level > level {
            return Err(refuse!("level-too-low", item = item.title(), needs = item.level, level));
        }
        let hero = band.able(self.class)?.clone();
        match (self.purpose, Piece::of(item)) {
            (Purpose::Upgrade(piece), _) => upgrade(hero, piece, item, level),
            (_, Some(piece)) => Ok(equip(hero, piece, item, level)),
            (_, None) => drink(hero, item, level),
        }
    }

    fn misuse(self, item: &Item) -> Refusal {
        let refusal = match (self.purpose, Class::playing(item.kind)) {
            (Purpose::Equip, Some(player)) => refuse!("wrong-class", class = player.title()),
            (Purpose::Equip, None) => refuse!("not-equipment"),
            (Purpose::Drink, _) => refuse!("not-a-potion"),
            (Purpose::Upgrade(_), _) => refuse!("not-a-stone"),
        };
        let mut better = Self::suiting(self.pos, item).map(Self::command);
        refusal.with("item", item.title()).with("command", better.next().unwrap_or_default())
    }
}

fn equip(mut hero: Hero, piece: Piece, item: &Item, level: u32) -> Effect {
    let left = hero.wear(piece, Some(item.clone()), level);
    Effect { event: Event::Equipped { hero: hero.class, item: Details(item.clone()) }, hero, left }
}

fn drink(mut hero: Hero, potion: &Item, level: u32) -> Result<Effect, Refusal> {
    let (hp, mp) = hero.recover(potion.stats[Stat::Hp], potion.stats[Stat::Mp], level);
    let cured = potion.stats[Stat::Hp] > 0 && std::mem::take(&mut hero.bleeding);
    if hp == 0 && mp == 0 && !cured {
        return Err(refuse!("no-effect", item = potion.title(), hero = &hero.name));
    }
    let event = Event::Drank { hero: hero.class, item: Details(potion.clone()), hp, mp };
    Ok(Effect { hero, left: None, event })
}

fn upgrade(mut hero: Hero, piece: Piece, stone: &Item, level: u32) -> Result<Effect, Refusal> {
    let mut item = worn(&hero, piece)?.clone();
    let improved: &[Stat] = match piece {
        Piece::Weapon => &[Stat::Str, Stat::Int],
        Piece::Armour => &[Stat::Vit],
    };
    for &stat in improved {
        item.stats.set(stat, item.stats[stat] + POINTS_PER_POWER * stone.stats[Stat::Power]);
    }
    if hero.wear(piece, Some(item.clone()), level).as_ref() == Some(&item) {
        return Err(refuse!("no-effect", item = stone.title(), hero = &hero.name));
    }
    Ok(Effect {
        event: Event::Upgraded { hero: hero.class, item: Details(item) },
        hero,
        left: None,
    })
}

fn worn(hero: &Hero, piece: Piece) -> Result<&Item, Refusal> {
    hero.worn(piece).ok_or_else(|| refuse!("nothing-worn", hero = &hero.name, piece = piece.word()))
}

impl State {
    /// The uses of the bag's items that are possible now.
    pub fn uses(&self) -> impl Iterator<Item = (Use, Effect)> {
        (self.luggage.bag.items().flat_map(|(pos, item)| Use::suiting(pos, item)))
            .filter_map(|usage| Some((usage, usage.effect(self).ok()?)))
    }

    /// Every piece that a hero has on.
    pub fn worn(&self) -> impl Iterator<Item = (&Hero, Piece, &Item)> {
        (self.band.iter().flat_map(|band| band.heroes()))
            .flat_map(|hero| Piece::ALL.map(|piece| Some((hero, piece, hero.worn(piece)?))))
            .flatten()
    }
}

impl Context<'_> {
    /// Only a potion takes a turn. Returns whether anything changed, which swapping a piece for
    /// its twin does not.
    pub fn apply(&mut self, usage: Use) -> Result<bool, Refusal> {
        let Effect { hero, left, event } = usage.effect(self.state)?;
        let changed = self.state.luggage.bag.get(usage.pos) != left.as_ref();
        self.state.luggage.bag.replace(usage.pos, left);
        self.commit(hero, event);
        if usage.purpose == Purpose::Drink {
            self.spend_turn();
        }
        Ok(changed)
    }

    pub fn unequip(&mut self, class: Class, piece: Piece) -> Result<(), Refusal> {
        let band = self.state.band()?;
        let mut hero = band.able(class)?.clone();
        let item = worn(&hero, piece)?.clone();
        let pos = self.state.luggage.bag.first_free()?;
        let left = hero.wear(piece, None, band.level());
        self.state.luggage.bag.replace(pos, left);
        self.commit(hero, Event::Unequipped { hero: class, item: Details(item) });
        Ok(())
    }

    fn commit(&mut self, hero: Hero, event: Event) {
        let class = hero.class;
        let resting = self.state.in_camp();
        if let Some(band) = &mut self.state.band {
            band[class] = hero;
            if resting {
                band.refill();
            }
        }
        self.events.push(event);
        self.state.luggage.stow(&mut self.events);
    }
}
