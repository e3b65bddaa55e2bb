//! Maps, gauges and legends, for a page and for the full screen alike.

use perim_api::grid::Pos;
use perim_api::{Message, Tone, View, msg};

use crate::expedition::{Explorer, MAX_LIFE, Map, TREASURE};
use crate::journal::{Journal, Outing};
use crate::puzzle::{FLOOR_POTION_LIFE, Puzzle, Tile};
use crate::reply::symbol;
use crate::traps::Trap;

const ROUTE: Tone = Tone::Tile { ink: 231, paper: 24 };

fn tone(tile: Tile) -> Tone {
    match tile {
        Tile::Floor => Tone::Dim,
        Tile::Wall => Tone::Ink(240),
        Tile::Trap(Trap::Spikes) => Tone::Plain,
        Tile::Trap(Trap::Arrows) => Tone::Warning,
        Tile::Trap(Trap::Pit) => Tone::Magic,
        Tile::Trap(Trap::Flames) => Tone::Bad,
        Tile::Key | Tile::Door => Tone::Tile { ink: 16, paper: 220 },
        Tile::Potion => Tone::Tile { ink: 16, paper: 114 },
    }
}

fn cell(pos: Pos, tile: Tile, explorer: Pos) -> (Tone, char) {
    let tone = match pos {
        _ if pos == explorer => Tone::Selected,
        TREASURE => Tone::Good,
        _ => tone(tile),
    };
    (tone, symbol(pos, tile, explorer))
}

pub fn field(map: &Map, explorer: Explorer, view: &mut View) {
    view.board(map, |pos, &trap| cell(pos, trap.into(), explorer.at));
}

/// Once the puzzle is won, it is drawn as it began, with the best route on it.
fn rooms(puzzle: &Puzzle, view: &mut View) {
    let (vault, route) = match puzzle.best_route() {
        Some((_, route)) => (puzzle.at_entrance(), route),
        None => (puzzle.vault(), Vec::new()),
    };
    for (pos, &tile) in vault.map.iter() {
        let (tone, symbol) = cell(pos, tile, vault.at);
        let is_on_route = route.contains(&pos);
        let text = match symbol {
            'x' => "██".into(),
            '_' => if is_on_route { "o " } else { "· " }.into(),
            _ => format!("{symbol} "),
        };
        let is_last = pos.col == vault.map.size().cols;
        let tone = if is_on_route && !tile.is_used_up() { ROUTE } else { tone };
        if is_last {
            view.line(tone, text.trim_end());
        } else {
            view.put(tone, text);
        }
    }
}

pub fn board(outing: &Outing, view: &mut View) {
    match outing {
        Outing::Expedition(expedition) => field(&expedition.map, expedition.explorer, view),
        Outing::Puzzle(puzzle) => rooms(puzzle, view),
    }
}

/// The traps' symbols, each with its meaning.
pub fn traps() -> [(Tone, Message); 4] {
    Trap::ALL.map(|trap| {
        let (symbol, damage) = (trap.facts().symbol, trap.facts().damage);
        (tone(Tile::Trap(trap)), msg!("legend-trap", symbol, trap = trap.label(), damage))
    })
}

pub fn items() -> [Message; 2] {
    [msg!("legend-key"), msg!("legend-potion", life = FLOOR_POTION_LIFE)]
}

fn gauge(life: u32, view: &mut View) {
    let tone = if life > 40 { Tone::Good } else { Tone::Bad };
    view.bar(tone, life.into(), MAX_LIFE.into(), 10).put(Tone::Plain, " ");
}

pub fn supplies(Explorer { life, potions, .. }: Explorer, view: &mut View) {
    gauge(life, view);
    view.say(msg!("vitals", life, max = MAX_LIFE, potions));
}

pub fn vitals(outing: &Outing, view: &mut View) {
    let Outing::Puzzle(puzzle) = outing else { return supplies(outing.explorer(), view) };
    let pack = puzzle.vault().pack;
    gauge(pack.life.into(), view);
    view.say(msg!("puzzle-vitals", life = pack.life, max = MAX_LIFE, keys = pack.keys));
    let (walked, par, torch) = (puzzle.walked(), puzzle.par(), puzzle.torch());
    view.line(if torch < 20 { Tone::Bad } else { Tone::Plain }, msg!("steps", walked, par, torch));
}

pub fn tally(journal: &Journal, outing: &Outing) -> Message {
    match outing {
        Outing::Expedition(_) => msg!("tally", wins = journal.wins, losses = journal.losses),
        Outing::Puzzle(_) => msg!("puzzle-tally", solved = journal.solved, at_par = journal.at_par),
    }
}
