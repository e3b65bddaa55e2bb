//! The rules of one expedition.

use perim_api::grid::{Direction, Grid, Pos, Size};
use perim_api::play::Status;
use perim_api::{Dice, Invalid, Name, ensure};
use serde::{Deserialize, Serialize};

use crate::content::{self, Trap};
use crate::rules::{Event, Explorer, MAX_LIFE, Move, POTION_KEY, Step, TREASURE};

pub const SIZE: Size = Size::new(10, 10);
pub const ENTRANCE: Pos = SIZE.bottom_right();
pub const POTIONS: u32 = 3;
pub const POTION_LIFE: u32 = 20;

pub type Map = Grid<Option<Trap>>;

#[derive(Serialize, Deserialize)]
pub struct Expedition {
    pub name: Name,
    pub map: Map,
    pub explorer: Explorer,
}

impl Explorer {
    pub const FRESH: Self = Self { at: ENTRANCE, life: MAX_LIFE, potions: POTIONS };

    pub fn walk(self, way: Direction, map: &Map) -> (Self, Event) {
        let Some(at) = SIZE.step(self.at, way) else { return (self, Event::OffMap) };
        let trap = map.get(at).copied().flatten();
        let damage = content::damage(trap);
        (Self { at, life: self.life.saturating_sub(damage), ..self }, Event::Moved { trap, damage })
    }

    /// Life, with what the potions would add.
    pub fn reserves(self) -> u32 {
        self.life + POTION_LIFE * self.potions
    }

    pub fn drink(self) -> (Self, Event) {
        match (self.potions.checked_sub(1), POTION_LIFE.min(MAX_LIFE - self.life)) {
            (None, _) => (self, Event::NoPotion),
            (_, 0) => (self, Event::FullLife),
            (Some(potions), restored) => {
                (Self { life: self.life + restored, potions, ..self }, Event::Drank { restored })
            }
        }
    }
}

impl Expedition {
    /// Draws maps until one can be survived.
    pub fn new(name: Name, dice: &mut Dice) -> Self {
        loop {
            let safe = |pos| pos == ENTRANCE || pos == TREASURE;
            let map = Grid::from_fn(SIZE, |pos| Trap::draw(dice).filter(|_| !safe(pos)));
            let expedition = Self { name: name.clone(), map, explorer: Explorer::FRESH };
            if expedition.way_out().is_some() {
                return expedition;
            }
        }
    }

    pub fn status(&self) -> Status {
        match self.explorer {
            Explorer { life: 0, .. } => Status::Lost,
            Explorer { at: TREASURE, .. } => Status::Won,
            _ => Status::Playing,
        }
    }

    /// A step in each of `ways` that stays on the map, and a potion if it would do something.
    pub fn moves(&self, ways: &[Direction]) -> Vec<String> {
        let open = ways.iter().filter(|&&way| SIZE.step(self.explorer.at, way).is_some());
        let mut moves: Vec<_> = open.map(|way| way.command()).collect();
        if let (_, Event::Drank { .. }) = self.explorer.drink() {
            moves.push("potion".into());
        }
        moves
    }

    /// `None` once the expedition is over.
    pub fn make(&mut self, action: Move) -> Option<Step> {
        if self.status() != Status::Playing {
            return None;
        }
        let (explorer, event) = match action {
            Move::Walk(way) => self.explorer.walk(way, &self.map),
            Move::Drink => self.explorer.drink(),
        };
        self.explorer = explorer;
        Some(Step { key: action.key(), event, explorer })
    }

    /// The keys of the way of least damage, and the life that is left at its end.
    ///
    /// A potion is drunk only before a step that would kill. Life is then at most 60, so none is
    /// wasted, and if this way cannot be survived, no way can.
    pub fn way_out(&self) -> Option<(String, u32)> {
        let mut keys = String::new();
        let mut explorer = self.explorer;
        let damage = |_, &cell: &_| content::damage(cell).into();
        for way in self.map.cheapest_way(explorer.at, TREASURE, damage)? {
            while explorer.walk(way, &self.map).0.life == 0 {
                let (healed, Event::Drank { .. }) = explorer.drink() else { return None };
                explorer = healed;
                keys.push(POTION_KEY);
            }
            explorer = explorer.walk(way, &self.map).0;
            keys.push(way.key());
        }
        Some((keys, explorer.life))
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let Explorer { at, life, potions } = self.explorer;
        ensure(self.map.size() == SIZE && SIZE.contains(at), "a wrong map or place")?;
        let clear = [ENTRANCE, TREASURE].iter().all(|&pos| self.map.get(pos) == Some(&None));
        ensure(clear, "a trap on the entrance or the treasure")?;
        ensure(life <= MAX_LIFE && potions <= POTIONS, "too much life or too many potions")
    }
}
