//! The rules of one step in a puzzle.

use perim_api::grid::{Direction, Grid, Pos};
use perim_api::play::Status;

use crate::content::Tile;
use crate::rules::{Event, Explorer, MAX_LIFE, TREASURE};

pub const FLOOR_POTION_LIFE: u8 = 30;

/// What the explorer has left.
#[derive(Clone, Copy)]
pub struct Supplies {
    pub life: u8,
    pub keys: u8,
}

impl Supplies {
    /// `None` where the tile cannot be entered.
    pub fn after(self, tile: Tile) -> Option<Self> {
        let Self { life, keys } = self;
        Some(match tile {
            Tile::Floor => self,
            Tile::Wall => return None,
            Tile::Trap(trap) => Self { life: life.saturating_sub(trap.facts().damage as u8), keys },
            Tile::Key => Self { life, keys: keys.saturating_add(1) },
            Tile::Door => Self { life, keys: keys.checked_sub(1)? },
            Tile::Potion => Self { life: (life + FLOOR_POTION_LIFE).min(MAX_LIFE as u8), keys },
        })
    }
}

/// A puzzle's map with the explorer in it, without what has been used up.
#[derive(Clone)]
pub struct Position {
    pub map: Grid<Tile>,
    pub at: Pos,
    pub supplies: Supplies,
}

impl Position {
    pub fn entered(map: Grid<Tile>) -> Self {
        Self {
            at: map.size().bottom_right(),
            map,
            supplies: Supplies { life: MAX_LIFE as u8, keys: 0 },
        }
    }

    pub fn explorer(&self) -> Explorer {
        Explorer { at: self.at, life: self.supplies.life.into(), potions: 0 }
    }

    pub fn status(&self) -> Status {
        match (self.supplies.life, self.at) {
            (0, _) => Status::Lost,
            (_, TREASURE) => Status::Won,
            _ => Status::Playing,
        }
    }

    fn ahead(&self, way: Direction) -> Option<(Pos, Tile)> {
        let at = self.map.size().step(self.at, way)?;
        Some((at, *self.map.get(at)?))
    }

    pub fn is_open(&self, way: Direction) -> bool {
        self.ahead(way).is_some_and(|(_, tile)| self.supplies.after(tile).is_some())
    }

    /// The cells that can be walked in one direction, up to a wall or the end of the game.
    pub fn straight_run(mut self, way: Direction) -> Vec<Pos> {
        let mut cells = Vec::new();
        while self.status() == Status::Playing && self.is_open(way) {
            self.walk(way);
            cells.push(self.at);
        }
        cells
    }

    pub fn walk(&mut self, way: Direction) -> Event {
        let Some((at, tile)) = self.ahead(way) else { return Event::OffMap };
        let Some(supplies) = self.supplies.after(tile) else {
            return if tile == Tile::Door { Event::Locked } else { Event::Wall };
        };
        let restored = supplies.life.saturating_sub(self.supplies.life).into();
        (self.at, self.supplies) = (at, supplies);
        if tile.is_used_up() {
            self.map.replace(at, Tile::Floor);
        }
        match tile {
            Tile::Floor | Tile::Wall => Event::Moved { trap: None, damage: 0 },
            Tile::Trap(trap) => Event::Moved { trap: Some(trap), damage: trap.facts().damage },
            Tile::Key => Event::TookKey,
            Tile::Door => Event::Unlocked,
            Tile::Potion => Event::Drank { restored },
        }
    }

    /// Walks until the route is blocked or the game ends. Returns the cells entered.
    pub fn follow(&mut self, route: &[Direction]) -> Vec<Pos> {
        let step = |&way: &Direction| {
            (self.status() == Status::Playing && self.is_open(way)).then(|| {
                self.walk(way);
                self.at
            })
        };
        route.iter().map_while(step).collect()
    }
}
