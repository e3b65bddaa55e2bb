//! A puzzle as text.

use perim_api::grid::Pos;
use perim_api::play::Status;
use perim_api::{Arg, Message, Tone, View, msg};

use super::rules::{FLOOR_POTION_LIFE, Position, Puzzle};
use crate::picture::{cell, gauge, legend, narration};
use crate::rules::{Event, MAX_LIFE, Step};

const ROUTE: Tone = Tone::Tile { ink: 231, paper: 24 };

/// Once the puzzle is won, it is drawn as it began, with the best route on it.
pub fn board(puzzle: &Puzzle, view: &mut View) {
    if puzzle.status() == Status::Won {
        solution(puzzle, view);
    } else {
        draw_board(&puzzle.position(), &[], view);
    }
}

pub fn solution(puzzle: &Puzzle, view: &mut View) {
    draw_board(&puzzle.at_entrance(), &puzzle.best_cells(), view);
}

fn draw_board(position: &Position, route: &[Pos], view: &mut View) {
    for (pos, &tile) in position.map.iter() {
        let (tone, symbol) = cell(pos, tile, position.at);
        let is_on_route = route.contains(&pos);
        let text = match symbol {
            'x' => "██".into(),
            '_' => if is_on_route { "o " } else { "· " }.into(),
            _ => format!("{symbol} "),
        };
        let is_last = pos.col == position.map.size().cols;
        let tone = if is_on_route && !tile.is_used_up() { ROUTE } else { tone };
        if is_last {
            view.line(tone, text.trim_end());
        } else {
            view.put(tone, text);
        }
    }
}

pub fn items() -> [Message; 2] {
    [msg!("legend-key"), msg!("legend-potion", life = FLOOR_POTION_LIFE)]
}

pub fn vitals(puzzle: &Puzzle, view: &mut View) {
    let supplies = puzzle.position().supplies;
    gauge(supplies.life.into(), view);
    view.say(msg!("puzzle-vitals", life = supplies.life, max = MAX_LIFE, keys = supplies.keys));
    let (walked, par, torch) = (puzzle.walked(), puzzle.par(), puzzle.torch());
    view.line(if torch < 20 { Tone::Bad } else { Tone::Plain }, msg!("steps", walked, par, torch));
}

pub fn overview(puzzle: &Puzzle, view: &mut View) {
    board(puzzle, view);
    legend(view);
    view.line(Tone::Dim, Arg::list(items()));
    vitals(puzzle, view);
}

pub fn steps(steps: &[Step], puzzle: &Puzzle, view: &mut View) {
    view.figure(|view| board(puzzle, view));
    for step in steps {
        if step.event == Event::NoPotion {
            view.line(Tone::Warning, msg!("error-floor-potions"));
        } else if let Some((tone, news)) = narration(step) {
            view.line(tone, news);
        }
    }
    view.figure(|view| vitals(puzzle, view));
}

/// It never says that no way is left: finding that out is the puzzle.
pub fn standing(puzzle: &Puzzle, view: &mut View) {
    let (name, walked, par) = (&puzzle.name, puzzle.walked(), puzzle.par());
    if let Some(keys) = puzzle.best_route() {
        let over = walked.saturating_sub(par);
        view.prose(Tone::Good, msg!("puzzle-won", name, walked, par, over));
        view.figure(|view| _ = view.prose(Tone::Plain, msg!("best-route", keys = in_runs(&keys))));
    } else if puzzle.status() == Status::Lost {
        let key = if puzzle.position().supplies.life == 0 { "puzzle-lost" } else { "torch-out" };
        view.prose(Tone::Bad, msg!(key, name));
    } else {
        view.next(puzzle.moves().into_iter().chain((walked > 0).then(|| "retry".into())));
        return;
    }
    view.next(["retry".into(), puzzle.grade.command()]);
}

/// `wwaw` as `ww a w`, which is easier to follow.
pub fn in_runs(keys: &str) -> String {
    let keys: Vec<_> = keys.chars().collect();
    keys.chunk_by(char::eq).map(String::from_iter).collect::<Vec<_>>().join(" ")
}
