//! Plays a student's dungeon: steps, the edge, potions, and life that falls by each trap's damage.

use std::collections::BTreeSet;

use perim_api::classic::referee::{self, Interactor, PrintedMap, Referee, Violation};
use perim_api::grid::{Direction, Grid, Pos};
use perim_api::{Message, locale, msg};

use crate::content::{Trap, damage};
use crate::expedition::rules::{ENTRANCE, POTION_LIFE, POTIONS, SIZE};
use crate::rules::{MAX_LIFE, POTION_KEY, TREASURE};

pub const REFEREE: Referee = Referee { play, locales: &[referee::LOCALE, locale!("referee")] };
const ONWARD: [Direction; 2] = [Direction::Up, Direction::Left];

/// What the life may be, since a map may keep its traps hidden.
type Lives = BTreeSet<u32>;

fn map(program: &dyn Interactor) -> Option<PrintedMap> {
    // A frame's top or bottom edge can be as long as a row, but the player is on the map itself.
    let is_edge = |map: &PrintedMap, row| {
        (1..=SIZE.cols).all(|col| "-=+".contains(map.at(Pos::new(row, col))))
    };
    let has_both_edges_out = |map: &PrintedMap| !is_edge(map, 1) && !is_edge(map, SIZE.rows);
    PrintedMap::find(program.screen(), SIZE, has_both_edges_out)
        .or_else(|| PrintedMap::find(program.screen(), SIZE, |_| true))
}

/// The damage that a step on to each cell may do.
fn damages(map: &PrintedMap) -> Grid<Vec<u32>> {
    let trap = |cell| Trap::ALL.into_iter().find(|trap| trap.facts().symbol == cell);
    let count = |symbol| map.all(|cell| cell == symbol).len();
    let counts = Trap::ALL.map(|trap| count(trap.facts().symbol));
    let shows_traps = counts.iter().filter(|&&count| count > 0).count() > 1
        || counts.iter().any(|count| (1..70).contains(count));
    let others = map.cells.cells().iter().copied().filter(|&cell| trap(cell).is_none());
    let floor = others.max_by_key(|&cell| count(cell));
    Grid::from_fn(SIZE, |pos| match trap(map.at(pos)) {
        _ if pos == TREASURE => vec![0],
        trap if shows_traps && (trap.is_some() || Some(map.at(pos)) == floor) => vec![damage(trap)],
        _ => [None].into_iter().chain(Trap::ALL.map(Some)).map(damage).collect(),
    })
}

/// The least damage on a way up and left, from each cell.
fn costs(damages: &Grid<Vec<u32>>) -> Grid<u32> {
    let mut costs = Grid::from_fn(SIZE, |_| 0);
    for (pos, own) in damages.iter() {
        let onward = ONWARD.into_iter().filter_map(|way| costs.get(SIZE.step(pos, way)?)).min();
        costs.replace(pos, own[0] + onward.unwrap_or(&0));
    }
    costs
}

/// Keeps the lives that the screen shows. A number after a slash is the maximum.
fn read_life(
    program: &dyn Interactor,
    mut lives: Lives,
    key: &'static str,
) -> Result<Lives, Violation> {
    let span = map(program).map_or(0..0, |map| map.span());
    let mut numbers = program.numbers();
    numbers.retain(|(_, at)| {
        !span.contains(&at.start) && !program.screen()[..at.start].trim_end().ends_with('/')
    });
    let life = lives.last().copied().unwrap_or(0);
    lives.retain(|&life| numbers.iter().any(|(number, _)| *number == f64::from(life)));
    if !lives.is_empty() {
        return Ok(lives);
    }
    let nearest =
        numbers.into_iter().min_by_key(|(number, _)| (*number as i64).abs_diff(life.into()));
    Err(Violation { message: msg!(key, life), at: nearest.map(|(_, at)| at) })
}

fn stands_at(
    program: &dyn Interactor,
    symbol: char,
    goal: Pos,
    otherwise: Message,
) -> Result<(), Violation> {
    match map(program) {
        Some(now) if now.at(goal) != symbol => {
            let shown = now.all(|cell| cell == symbol).first().copied();
            Err(now.violation(shown.unwrap_or(goal), otherwise))
        }
        _ if program.has_ended() => Err(program.no_map(SIZE)),
        _ => Ok(()),
    }
}

/// Whether it has ended, or does so at the Enter that some programs ask for.
fn ends(program: &mut dyn Interactor) -> bool {
    program.say("");
    program.has_ended()
}

/// Gives the lives after the potion of this number, which may be one too many.
fn drink(program: &mut dyn Interactor, lives: Lives, number: u32) -> Result<Lives, Violation> {
    program.press(POTION_KEY);
    let read = |lives| read_life(program, lives, "violation-potion-life");
    match read(lives.iter().map(|life| MAX_LIFE.min(life + POTION_LIFE)).collect()) {
        healed if number <= POTIONS => healed,
        Ok(_) if read(lives.clone()).is_err() => Err(msg!("violation-fourth-potion").into()),
        _ => Ok(lives),
    }
}

fn play(program: &mut dyn Interactor) -> Result<(), Violation> {
    program.say("Harrison");
    for line in ["", "1"] {
        if map(program).is_none() {
            program.say(line);
        }
    }
    let first = map(program).ok_or_else(|| program.no_map(SIZE))?;
    let symbol = first.at(ENTRANCE);
    if first.all(|cell| cell == symbol) != [ENTRANCE] {
        return Err(first.violation(ENTRANCE, msg!("violation-dungeon-layout")));
    }
    let damages = damages(&first);
    let costs = costs(&damages);
    let is_careful = program.dice().chance(50);
    let mut at = ENTRANCE;
    let mut lives = Lives::from([MAX_LIFE]);
    let mut drunk = 0;
    loop {
        for way in Direction::ALL {
            if SIZE.step(at, way).is_none() && program.dice().chance(15) {
                program.press(way.key());
                stands_at(program, symbol, at, msg!("violation-left-the-map"))?;
            }
        }
        if program.dice().chance(4) {
            program.press('x');
            stands_at(program, symbol, at, msg!("violation-wrong-step"))?;
        }
        let life = lives.last().copied().unwrap_or(0);
        let may_drink = life < MAX_LIFE && drunk <= POTIONS;
        if may_drink && (life <= 60 || !is_careful && program.dice().chance(50)) {
            drunk += 1;
            lives = drink(program, lives, drunk)?;
            continue;
        }
        let mut onward: Vec<_> =
            ONWARD.into_iter().filter_map(|way| Some((way, SIZE.step(at, way)?))).collect();
        program.dice().shuffle(&mut onward);
        if is_careful {
            onward.sort_by_key(|&(_, next)| costs.get(next));
        }
        let (way, next) = onward[0];
        program.press(way.key());
        let hurts = damages.get(next).into_iter().flatten();
        let mut after: Lives = hurts
            .flat_map(|&hurt| lives.iter().map(move |life| life.saturating_sub(hurt)))
            .collect();
        let may_be_dead = after.remove(&0);
        if next == TREASURE || after.is_empty() {
            let goes_on = match next == TREASURE {
                true => msg!("violation-goes-on-after-win"),
                false => msg!("violation-goes-on-after-death"),
            };
            return if ends(program) { Ok(()) } else { Err(goes_on.into()) };
        }
        let read = read_life(program, after, "violation-trap-life");
        if may_be_dead && (program.has_ended() || read.is_err() && ends(program)) {
            return Ok(());
        }
        map(program).ok_or_else(|| program.no_map(SIZE))?;
        stands_at(program, symbol, next, msg!("violation-wrong-step"))?;
        lives = read?;
        at = next;
    }
}
