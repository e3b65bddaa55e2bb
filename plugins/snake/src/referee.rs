//! Plays a student's snake: one food that can be reached, a body that follows and grows, and walls
//! that kill.

use std::collections::VecDeque;

use perim_api::classic::referee::{self, Interactor, PrintedMap, Referee, Violation};
use perim_api::grid::{Direction, Pos, Size};
use perim_api::{fold, locale, msg};

pub const REFEREE: Referee = Referee { play, locales: &[referee::LOCALE, locale!("referee")] };
const MODES: [[&str; 2]; 2] = [["facil", "easy"], ["dificil", "hard"]];
const MAX_OPENING: usize = 5;
const MEALS: usize = 3;
const MAX_MOVES: usize = 80;

/// The head may have a symbol of its own.
fn is_snake(cell: char) -> bool {
    !"-AM".contains(cell)
}

fn map(program: &dyn Interactor, size: Size) -> Option<PrintedMap> {
    let suits = |map: &PrintedMap| (1..size.rows as usize * 2).contains(&map.all(is_snake).len());
    let has_food = |map: &PrintedMap| suits(map) && !map.all(|cell| cell == 'A').is_empty();
    PrintedMap::find(program.screen(), size, has_food)
        .or_else(|| PrintedMap::find(program.screen(), size, suits))
}

fn turn(program: &mut dyn Interactor, way: Direction) {
    program.say(&way.key().to_ascii_uppercase().to_string());
}

/// What to type for a mode, if the prompt offers both: the key beside its name, or else the name.
fn mode_key(program: &dyn Interactor, is_hard: bool) -> Option<String> {
    let prompt = program.prompt();
    let folded = fold(&prompt);
    let named = |mode: [&'static str; 2]| {
        mode.into_iter().find_map(|name| Some((folded.rfind(name)?, name)))
    };
    let [easy, hard] = [named(MODES[0])?, named(MODES[1])?];
    let (own, other) = if is_hard { (hard, easy) } else { (easy, hard) };
    let start = folded[..easy.0.min(hard.0)].rfind('\n').map_or(0, |at| at + 1);
    let key = program.offered_keys(&folded[start..]).get(usize::from(own.0 > other.0)).cloned();
    let as_printed = |wanted: String| {
        let words = prompt.split(|c: char| !c.is_alphanumeric());
        words.rev().find(|word| fold(word) == wanted).map_or(wanted.clone(), str::to_owned)
    };
    Some(as_printed(key.unwrap_or(own.1.to_owned())))
}

/// Answers its questions, and gives the first board with how many walls it may have.
fn open(program: &mut dyn Interactor, size: Size) -> Result<(PrintedMap, Vec<usize>), Violation> {
    let side = size.rows as usize;
    let is_hard = program.dice().chance(60);
    let mut walls = vec![0, side];
    let mut has_size = false;
    for _ in 0..MAX_OPENING {
        if let Some(board) = map(program, size) {
            return Ok((board, walls));
        }
        match mode_key(program, is_hard).filter(|_| walls.len() > 1) {
            Some(key) => {
                walls = vec![if is_hard { side } else { 0 }];
                program.say(&key);
            }
            None if has_size && walls.len() > 1 => program.say(if is_hard { "2" } else { "1" }),
            None => {
                has_size = true;
                program.say(&side.to_string());
            }
        }
    }
    Err(program.no_map(size))
}

/// Gives where the food is.
fn check_layout(board: &PrintedMap, walls: &[usize]) -> Result<Pos, Violation> {
    let foods = board.all(|cell| cell == 'A');
    let &[food] = &foods[..] else {
        let at = foods.last().copied().unwrap_or(Pos::TOP_LEFT);
        return Err(board.violation(at, msg!("violation-one-food")));
    };
    if !walls.contains(&board.all(|cell| cell == 'M').len()) {
        let count = walls[walls.len() - 1];
        return Err(board.violation(Pos::TOP_LEFT, msg!("violation-wall-count", count)));
    }
    match board.cells.shortest_way(board.all(is_snake)[0], food, |_, &cell| cell != 'M') {
        Some(_) => Ok(food),
        None => Err(board.violation(food, msg!("violation-no-way-to-food"))),
    }
}

fn play(program: &mut dyn Interactor) -> Result<(), Violation> {
    let side = program.dice().between(6..=10) as u32;
    let size = Size::new(side, side);
    let (mut board, walls) = open(program, size)?;
    let mut food = check_layout(&board, &walls)?;
    let mut body = VecDeque::from(board.all(is_snake));
    let mut behind = None;
    let mut meals = 0;
    let mut is_growing = false;
    for moves in 0..MAX_MOVES {
        let is_open = |at| board.at(at) != 'M' && !body.contains(&at) && Some(at) != behind;
        let is_clear = |at| is_open(at) && at != food;
        let way_to = |goal| board.cells.shortest_way(body[0], goal, |at, _| is_clear(at));
        let way = match moves {
            // Which end is the head, and which way it faces, shows only once it has moved.
            0 => Direction::ALL
                .into_iter()
                .rfind(|&way| body.iter().all(|&from| size.step(from, way).is_some_and(is_clear))),
            _ if meals < MEALS => {
                way_to(food).filter(|_| is_open(food)).and_then(|way| way.first().copied())
            }
            _ => {
                let ways = board.all(|cell| cell == 'M').into_iter().filter_map(way_to);
                ways.min_by_key(Vec::len).and_then(|way| way.first().copied())
            }
        };
        let Some((way, mut head)) = way.and_then(|way| Some((way, size.step(body[0], way)?)))
        else {
            break;
        };
        turn(program, way);
        if board.at(head) == 'M' {
            return lose(program, &board, body[0]);
        }
        let now = map(program, size).filter(|_| !program.has_ended());
        let now = now.ok_or_else(|| program.no_map(size))?;
        let shown = now.all(is_snake);
        if moves == 0 {
            let Some(&new) = shown.iter().find(|at| !body.contains(at)) else {
                // It may have refused to turn straight back.
                behind = Some(head);
                continue;
            };
            head = new;
            body.make_contiguous()
                .sort_by_key(|at| at.row.abs_diff(new.row) + at.col.abs_diff(new.col));
        }
        behind = Some(body[0]);
        body.push_front(head);
        // It may grow as it eats, or with the next move.
        let eats = head == food;
        let has_grown = shown.len() == body.len();
        let was_growing = is_growing;
        is_growing = eats && (was_growing || !has_grown);
        if !(was_growing || eats && has_grown) {
            body.pop_back();
        }
        if shown.len() != body.len() || !body.iter().all(|at| shown.contains(at)) {
            let odd = shown.iter().find(|at| !body.contains(at)).unwrap_or(&shown[0]);
            let message = match shown.contains(&head) {
                true => msg!("violation-snake-body", length = body.len()),
                false => msg!("violation-wrong-step"),
            };
            return Err(now.violation(*odd, message));
        }
        meals += usize::from(eats);
        food = check_layout(&now, &walls)?;
        board = now;
    }
    Ok(())
}

/// After touching a wall, no key may move the snake among the same walls.
fn lose(program: &mut dyn Interactor, before: &PrintedMap, head: Pos) -> Result<(), Violation> {
    let size = before.cells.size();
    if map(program, size).is_none() && program.has_ended() {
        return Ok(());
    }
    let was = map(program, size).unwrap_or(before.clone()).all(is_snake);
    if let Some((way, _)) = size.neighbours(head).find(|&(_, to)| before.at(to) == '-') {
        turn(program, way);
        if let Some(now) = map(program, size)
            && now.all(|cell| cell == 'M').iter().all(|&at| before.at(at) == 'M')
            && now.all(is_snake) != was
        {
            return Err(now.violation(now.all(is_snake)[0], msg!("violation-survived-wall")));
        }
    }
    // What it makes of a key at a "play again?" is its own business.
    program.excuse_ending();
    Ok(())
}
