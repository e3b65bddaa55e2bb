//! The rules of a maze: drawing one, and walking it.

use perim_api::grid::{self, Direction, Grid, Pos, Size};
use perim_api::{Dice, Invalid, ensure};
use serde::{Deserialize, Serialize};

pub const SIZE: Size = Size::new(6, 10);
pub const BOSS: Pos = Pos::TOP_LEFT;
const ENTRANCE: Pos = SIZE.bottom_right();
const BARRIER_PERCENT: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Ground {
    Floor,
    Barrier,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Team,
    Boss,
    Barrier,
    Floor,
}

impl Cell {
    pub fn symbol(self) -> char {
        match self {
            Self::Team => 'E',
            Self::Boss => 'B',
            Self::Barrier => 'x',
            Self::Floor => '_',
        }
    }
}

/// What came of one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Wall,
    Edge,
    Invalid,
    Moved,
    Mob,
    Boss,
}

/// What came of a run of keys.
#[derive(Clone, Debug, Serialize)]
pub struct Walk {
    pub outcome: Step,
    /// The steps taken. With none, nothing changed and no dice were rolled.
    pub steps: u32,
    rows: Vec<String>,
}

/// A map on which the boss can be reached, and where the team stands on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Labyrinth {
    ground: Grid<Ground>,
    team: Pos,
}

impl Labyrinth {
    /// Draws whole maps until one has a way through, which about half do.
    pub fn generate(dice: &mut Dice) -> Self {
        loop {
            let ground = Grid::from_fn(SIZE, |pos| {
                let barrier = pos != BOSS && pos != ENTRANCE && dice.chance(BARRIER_PERCENT);
                if barrier { Ground::Barrier } else { Ground::Floor }
            });
            let maze = Self { ground, team: ENTRANCE };
            if maze.way_from(ENTRANCE).is_some() {
                return maze;
            }
        }
    }

    pub fn at_boss(&self) -> bool {
        self.team == BOSS
    }

    pub fn return_to_entrance(&mut self) {
        self.team = ENTRANCE;
    }

    /// Follows the keys in `words` up to the first that does not simply move the team.
    pub fn walk(&mut self, words: &[String], mob_percent: u32, dice: &mut Dice) -> Walk {
        let mut outcome = Step::Invalid;
        let mut steps = 0u32;
        for key in grid::keys(words) {
            outcome = self.step(key, mob_percent, dice);
            let advanced = matches!(outcome, Step::Moved | Step::Mob | Step::Boss);
            steps = steps.saturating_add(advanced.into());
            if outcome != Step::Moved {
                break;
            }
        }
        Walk { outcome, steps, rows: self.rows() }
    }

    fn step(&mut self, key: char, mob_percent: u32, dice: &mut Dice) -> Step {
        let Some(direction) = Direction::from_key(key) else { return Step::Invalid };
        let Some(next) = SIZE.step(self.team, direction) else { return Step::Edge };
        if !self.is_floor(next) {
            return Step::Wall;
        }
        self.team = next;
        if self.at_boss() {
            Step::Boss
        } else if dice.chance(mob_percent) {
            Step::Mob
        } else {
            Step::Moved
        }
    }

    /// The keys of a shortest way from the team to the boss.
    pub fn way(&self) -> String {
        self.way_from(self.team).into_iter().flatten().map(Direction::key).collect()
    }

    /// The fewest steps from the entrance to the boss.
    pub(crate) fn par(&self) -> usize {
        self.way_from(ENTRANCE).map_or(0, |way| way.len())
    }

    /// The keys that lead to open floor.
    pub fn exits(&self) -> impl Iterator<Item = char> {
        SIZE.neighbours(self.team).filter(|&(_, pos)| self.is_floor(pos)).map(|(way, _)| way.key())
    }

    pub fn rows(&self) -> Vec<String> {
        self.cells().text_rows(|_, cell| cell.symbol())
    }

    pub(crate) fn cells(&self) -> Grid<Cell> {
        Grid::from_fn(SIZE, |pos| match pos {
            _ if pos == self.team => Cell::Team,
            BOSS => Cell::Boss,
            _ if self.is_floor(pos) => Cell::Floor,
            _ => Cell::Barrier,
        })
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        ensure(self.ground.size() == SIZE, "a maze of the wrong size")?;
        let connected = |pos| self.is_floor(pos) && self.way_from(pos).is_some();
        ensure([BOSS, ENTRANCE, self.team].into_iter().all(connected), "no way to the boss")
    }

    fn is_floor(&self, pos: Pos) -> bool {
        self.ground.get(pos) == Some(&Ground::Floor)
    }

    fn way_from(&self, start: Pos) -> Option<Vec<Direction>> {
        self.ground.shortest_way(start, BOSS, |_, &ground| ground == Ground::Floor)
    }
}
