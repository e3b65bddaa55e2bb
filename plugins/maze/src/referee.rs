//! Plays a student's maze: the boss can be reached, a step goes where its key says, and a wall
//! stops it.

use perim_api::classic::referee::{self, Interactor, PrintedMap, Referee, Violation};
use perim_api::grid::{Direction, Pos};
use perim_api::{locale, msg};

use crate::rules::{BOSS, SIZE};

pub const REFEREE: Referee = Referee { play, locales: &[referee::LOCALE, locale!("referee")] };
/// How many questions may come before the map.
const MAX_OPENING: usize = 4;

fn is_wall(cell: char) -> bool {
    cell.eq_ignore_ascii_case(&'x')
}

fn map(program: &dyn Interactor) -> Option<PrintedMap> {
    let suits =
        |map: &PrintedMap| map.all(|cell| !"BEXx_".contains(cell)).len() < SIZE.cols as usize;
    PrintedMap::find(program.screen(), SIZE, suits)
}

fn play(program: &mut dyn Interactor) -> Result<(), Violation> {
    for _ in 0..MAX_OPENING {
        if map(program).is_none() {
            program.say("1");
        }
    }
    let first = map(program).ok_or_else(|| program.no_map(SIZE))?;
    let walls = first.all(is_wall);
    let mut team = match first.all(|cell| cell == 'E')[..] {
        [team] if first.at(BOSS) == 'B' && !walls.is_empty() => team,
        _ => return Err(first.violation(BOSS, msg!("violation-maze-layout"))),
    };
    let way = first.cells.shortest_way(team, BOSS, |_, &cell| !is_wall(cell));
    for onward in way.ok_or_else(|| first.violation(BOSS, msg!("violation-no-way-to-boss")))? {
        // On the way, it bumps into whatever is there, and takes a step back now and then.
        let mut steps = Vec::new();
        for way in Direction::ALL {
            match SIZE.step(team, way).filter(|next| !walls.contains(next)) {
                None if program.dice().chance(30) => steps.push(way),
                Some(next) if next != BOSS && program.dice().chance(5) => {
                    steps.extend([way, way.opposite()])
                }
                _ => {}
            }
        }
        for way in steps.into_iter().chain([onward]) {
            team = step(program, team, way, &walls)?;
        }
    }
    Ok(())
}

/// Gives where the team is afterwards.
fn step(
    program: &mut dyn Interactor,
    team: Pos,
    way: Direction,
    walls: &[Pos],
) -> Result<Pos, Violation> {
    let (goal, otherwise) = match SIZE.step(team, way) {
        None => (team, msg!("violation-left-the-map")),
        Some(next) if walls.contains(&next) => (team, msg!("violation-went-through-wall")),
        Some(next) => (next, msg!("violation-wrong-step")),
    };
    program.press(way.key());
    if goal == BOSS {
        return Ok(goal);
    } else if goal != team && map(program).is_none() {
        // A monster may have to be waved away first.
        program.say("");
    }
    let Some(now) = map(program) else {
        return if goal != team || program.has_ended() {
            Err(program.no_map(SIZE))
        } else {
            Ok(goal)
        };
    };
    let teams = now.all(|cell| cell == 'E');
    if teams != [goal] {
        return Err(
            now.violation(teams.into_iter().find(|&at| at != goal).unwrap_or(goal), otherwise)
        );
    }
    match SIZE.positions().find(|at| is_wall(now.at(*at)) != walls.contains(at)) {
        Some(moved) => Err(now.violation(moved, msg!("violation-walls-moved"))),
        None => Ok(goal),
    }
}
