//! Full-screen play.

use std::time::Duration;

use perim_api::art::Sprite;
use perim_api::grid::{Direction, Pos};
use perim_api::play::{self, Cover, Game, GiveUp, Key, Place, Screen, Shelf, Status};
use perim_api::{Arg, Message, Tone, View, msg};

use crate::puzzle::content::Grade;
use crate::puzzle::ladder::{self, RUNGS};
use crate::puzzle::rules::Puzzle;
use crate::rules::{Explorer, POTION_KEY};
use crate::state::{Mode, State};
use crate::{expedition, picture, puzzle, view};

#[rustfmt::skip]
const TEMPLE: Sprite = [
    "GGGGGGGGGGGGGGGGGGGGGGGG",
    "..........G.....G...NN..",
    ".yyyy.....G..o..G..NNNN.",
    "yYyyyy...NNN.ro.G...sk..",
    "nnnnnn...NyN.n......nnn.",
    "nnyynn...NNN....yyy.nn.s",
    "nnnnnn.g.NNN.g.gy.y.N.N.",
    "GGGGGGGGGGGGGGGGGGGGGGGG",
];

#[rustfmt::skip]
const TRAPS: Sprite = [
    "..NN.................yy.",
    ".NNNN...wgggr.......yYyy",
    "..sk................yyyy",
    ".nnn..........r..o..nnnn",
    "s.nn.........rorror.nyyn",
    ".N.N..g.g.g..ryoyor.nnnn",
    "GGGGGGGGGGGGGGGGGGGGGGGG",
    "GGGGGGGGGGGGGGGGGGGGGGGG",
];

const COUNTING_TIME: Duration = Duration::from_millis(700);

pub struct Controls;

/// A click on a cell in a straight line from the explorer walks there.
fn offer_clicks(game: &Mode, view: &mut View) {
    for way in Direction::ALL {
        let cells = match game {
            Mode::Expedition(it) => {
                let next = |&at: &Pos| it.map.size().step(at, way);
                std::iter::successors(next(&it.explorer.at), next).collect()
            }
            Mode::Puzzle(it) => it.position().straight_run(way),
        };
        for (steps, Pos { row, col }) in (1..).zip(cells) {
            let (line, column) = (row as usize - 1, 2 * (col as usize - 1));
            view.clickable(line..line + 1, column..column + 2, vec![Key::Arrow(way); steps]);
        }
    }
}

fn shelf_of(game: &Mode) -> Shelf {
    if let Mode::Puzzle(_) = game { Shelf::Featured } else { Shelf::Classic }
}

/// It waits for Enter, so that a key too many takes no step in the next puzzle.
fn draw_climb(solved: &Puzzle, points: u32, screen: &mut Screen) {
    let points = Arg::decimal(screen.effect(COUNTING_TIME).between(0, points.into()));
    screen.moment(msg!("climbed", rung = ladder::rung(solved), rungs = RUNGS.len()), |view| {
        view.line(Tone::Good, msg!("climbed.points", points)).end_line();
        puzzle::view::solution(solved, view);
        view.end_line().line(Tone::Accent, msg!("legend-route"));
    });
}

impl Game<State> for Controls {
    fn press(&mut self, state: &State, key: Key) -> Option<String> {
        match (state.game.as_ref()?.status() == Status::Playing, key) {
            (_, Key::Char('r')) => Some("retry".into()),
            (false, _) => None,
            (_, Key::Char(POTION_KEY)) => Some("potion".into()),
            (_, Key::Char('h')) => Some("hint".into()),
            _ => key.direction().map(Direction::command),
        }
    }

    fn draw(&self, state: &State, screen: &mut Screen) {
        let Some(game) = &state.game else { return };
        let is_puzzle = matches!(game, Mode::Puzzle(_));
        let title = match game {
            Mode::Expedition(_) => msg!("panel-map"),
            Mode::Puzzle(it) => msg!("panel-puzzle", grade = it.grade.label()),
        };
        screen.panel(Place::Main, title, |view| {
            offer_clicks(game, view);
            match game {
                Mode::Expedition(it) => expedition::view::board(&it.map, it.explorer, view),
                Mode::Puzzle(it) => puzzle::view::board(it, view),
            }
        });
        screen.panel(Place::Side, Message::verbatim(game.name()), |view| {
            match game {
                Mode::Expedition(it) => expedition::view::vitals(it.explorer, view),
                Mode::Puzzle(it) => puzzle::view::vitals(it, view),
            }
            view.end_line().say(msg!("legend-goal"));
            for (tone, trap) in picture::traps() {
                view.line(tone, trap);
            }
            if is_puzzle {
                let [key, potion] = puzzle::view::items();
                view.say(key).say(potion);
            }
            if is_puzzle && game.status() == Status::Won {
                view.line(Tone::Accent, msg!("legend-route"));
            } else {
                view.end_line();
            }
            view.line(Tone::Dim, view::tally(state, game));
        });
        if game.status() == Status::Playing {
            screen.key("wasd", msg!("key-walk"));
            if !is_puzzle {
                screen.key("p", msg!("key-potion"));
            }
            screen.aid_key("h", msg!("key-hint"));
        }
        screen.aid_key("r", msg!("key-retry"));
    }

    fn draw_move(&self, before: &State, state: &State, screen: &mut Screen) {
        self.draw(state, screen);
        let gained = state.score().saturating_sub(before.score());
        match (state.game.as_ref().map(Mode::status), &before.game) {
            (Some(Status::Won), _) => screen.banner(Tone::Good, msg!("banner-won")),
            (Some(Status::Lost), _) => screen.banner(Tone::Bad, msg!("banner-lost")),
            (_, Some(Mode::Puzzle(solved))) if gained > 0 => draw_climb(solved, gained, screen),
            _ => {}
        }
    }

    fn covers(&self, state: &State) -> Vec<Cover> {
        let State { wins, losses, solved, at_par, .. } = *state;
        let is_begun = |shelf| state.game.as_ref().is_some_and(|game| shelf_of(game) == shelf);
        let puzzles =
            (solved > 0 || is_begun(Shelf::Featured)).then(|| msg!("puzzle-tally", solved, at_par));
        let expeditions = ((wins, losses) != (0, 0) || is_begun(Shelf::Classic))
            .then(|| msg!("tally", wins, losses));
        vec![
            Cover {
                shelf: Shelf::Featured,
                key: "cover-puzzles",
                picture: TEMPLE,
                standing: puzzles,
            },
            Cover {
                shelf: Shelf::Classic,
                key: "cover-expedition",
                picture: TRAPS,
                standing: expeditions,
            },
        ]
    }

    fn modes(&self, state: &State) -> Vec<play::Mode> {
        let puzzle = |grade: Grade| {
            let was_last = matches!(&state.game, Some(Mode::Puzzle(it)) if it.grade == grade);
            play::Mode::new(Shelf::Featured, grade.describe(), grade.command())
                .usual_if(was_last && state.ladder.is_none())
        };
        let ladder = play::Mode::new(Shelf::Featured, msg!("mode-ladder"), "ladder");
        let expedition = play::Mode::new(Shelf::Classic, msg!("mode-expedition"), "new");
        let was_expedition = matches!(state.game, Some(Mode::Expedition(_)));
        let others = [ladder.usual_if(state.ladder.is_some()), expedition.usual_if(was_expedition)];
        Grade::ALL.map(puzzle).into_iter().chain(others).collect()
    }

    fn under_way(&self, state: &State) -> Option<Shelf> {
        state.under_way().ok().map(shelf_of)
    }

    fn giving_up(&self, state: &State) -> Option<GiveUp> {
        let has_moved = match state.under_way().ok()? {
            Mode::Expedition(it) => it.explorer != Explorer::FRESH,
            Mode::Puzzle(it) => it.walked() > 0 || state.score() > 0,
        };
        has_moved.then(GiveUp::by_replacing)
    }
}
