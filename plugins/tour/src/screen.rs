//! Full-screen play: the keys, and a cursor that previews before it commits.

use std::time::Duration;

use perim_api::grid::Direction;
use perim_api::play::{Cover, Game, GiveUp, Key, Mode, Place, Screen, Shelf};
use perim_api::{Message, Tone, View, msg};

use crate::content::art::COVER;
use crate::content::{Hero, Level};
use crate::picture::{self, Focus, Format, Moment};
use crate::rules::battle::{Act, Board};
use crate::rules::{Move, Run, Scene};
use crate::state::State;
use crate::{choices, labels};

/// What a panel's border takes.
const BORDER: (usize, usize) = (4, 2);
const BLOW_TIME: Duration = Duration::from_millis(600);
const MOMENT_TIME: Duration = Duration::from_millis(1_600);

#[derive(Default)]
pub struct Controls {
    focus: Focus,
}

fn board_of(state: &State) -> Option<&Board> {
    let Scene::Battle(battle) = &state.run.as_ref()?.scene else { return None };
    Some(&battle.board)
}

fn format_of(screen: &Screen) -> Option<Format> {
    let (columns, rows) = screen.room();
    Format::fitting(columns.saturating_sub(BORDER.0), rows.saturating_sub(BORDER.1))
}

/// `draw` returns the rows that it took.
fn draw_panel(screen: &mut Screen, title: Message, draw: impl FnOnce(&mut View, Format) -> usize) {
    let format = format_of(screen);
    screen.panel(Place::Main, title, |view| match format {
        // The log stays where it is from scene to scene.
        Some(format) => {
            for _ in draw(view, format)..format.height {
                view.end_line();
            }
        }
        None => _ = view.line(Tone::Warning, msg!("window-too-small")),
    });
}

fn draw_scene(state: &State, focus: &Focus, screen: &mut Screen) {
    let focus = &Focus { occasion: screen.occasion, ..*focus };
    draw_panel(screen, picture::heading(state), |view, format| {
        picture::draw(view, state, focus, format)
    });
    list_keys(state, screen);
}

fn list_keys(state: &State, screen: &mut Screen) {
    let keys: &[(&str, &str)] = match state.playing().map(|run| &run.scene) {
        Some(Scene::Battle(_)) => &[
            ("1-7", "key-play"),
            ("←→", "key-aim"),
            ("↑↓", "key-preview"),
            ("e", "key-end"),
            ("l v b", "key-step"),
        ],
        Some(Scene::Road) => &[("0-9 ↑↓", "key-look"), ("Enter", "key-drive")],
        Some(_) => &[("1-9 ↑↓", "key-look"), ("Enter", "key-take"), ("x", "key-skip")],
        None => &[],
    };
    let setlist = state.playing().map(|_| ("i", "key-setlist"));
    for (key, does) in keys.iter().copied().chain([("r", "key-rules")]).chain(setlist) {
        screen.key(key, msg!(does));
    }
}

/// A fight's board as its last blow left it, which the run does not keep.
fn last_board(mut board: Board, run: &Run) -> Board {
    if let Scene::Lost { .. } = run.scene {
        board.band = run.band.health;
    } else {
        for enemy in &mut board.enemies {
            enemy.health.hp = 0;
        }
    }
    board
}

impl Game<State> for Controls {
    fn press(&mut self, state: &State, key: Key) -> Option<String> {
        let would_fall = board_of(state).is_some_and(|it| it.after(Act::End).fallen().is_some());
        self.focus.fatal_end.press(key == Key::Char('e') && would_fall);
        if board_of(state).is_none() {
            self.focus.aim = 0;
        }
        let command = match key {
            Key::Char('r') => "rules".into(),
            Key::Char('i') if state.run.is_some() => "setlist".into(),
            Key::Escape => {
                self.focus.cursor = None;
                return None;
            }
            _ => {
                let run = state.playing()?;
                choices::line(self.choose(run, key)?, run)
            }
        };
        self.focus.cursor = None;
        Some(command)
    }

    fn draw(&self, state: &State, screen: &mut Screen) {
        draw_scene(state, &self.focus, screen);
    }

    fn draw_move(&self, before: &State, state: &State, screen: &mut Screen) {
        let runs = before.playing().zip(state.run.as_ref());
        let Some((was, run)) = runs.filter(|_| before.attempts.is_same_game(&state.attempts))
        else {
            return self.draw(state, screen);
        };
        let moment = (run.feats.bosses > was.feats.bosses).then_some(Moment::BossFalls);
        let moment = moment.or((run.stage != was.stage).then_some(Moment::StageOpens));
        if let Some((moment, Format { width, .. })) = moment.zip(format_of(screen)) {
            let progress = screen.effect(MOMENT_TIME);
            return screen.moment(picture::heading(state), |view| {
                picture::draw_moment(view, moment, run, progress, width);
            });
        }
        let Some(&board) = board_of(before) else { return self.draw(state, screen) };
        let focus = Focus { before: Some(board), progress: screen.effect(BLOW_TIME), ..self.focus };
        if board_of(state).is_some() || focus.progress.is_done() {
            return draw_scene(state, &focus, screen);
        }
        draw_panel(screen, picture::heading(before), |view, format| {
            picture::draw_last_blow(view, run, &last_board(board, run), &focus, format)
        });
        list_keys(state, screen);
    }

    fn covers(&self, state: &State) -> Vec<Cover> {
        let best = state.records.iter().map(|record| record.best).max().unwrap_or(0);
        let wins = state.records.iter().fold(0, |sum, record| record.wins.saturating_add(sum));
        let standing = match state.playing() {
            Some(run) => {
                Some(msg!("cover.playing", stage = run.stage.number(), level = run.level.number()))
            }
            None => state.run.as_ref().map(|_| msg!("cover.record", wins, best)),
        };
        vec![Cover { shelf: Shelf::Featured, key: "cover", picture: COVER, standing }]
    }

    fn modes(&self, state: &State) -> Vec<Mode> {
        let mode = |&level: &Level| {
            let label =
                msg!("mode", level = labels::level(level), rule = labels::level_rule(level));
            Mode::new(Shelf::Featured, label, choices::beginning(level))
                .usual_if(level == state.usual_level())
        };
        state.unlocked().iter().map(mode).collect()
    }

    fn enter(&mut self, _: Shelf) {
        self.focus = Focus::default();
    }

    fn under_way(&self, state: &State) -> Option<Shelf> {
        state.playing().map(|_| Shelf::Featured)
    }

    fn giving_up(&self, state: &State) -> Option<GiveUp> {
        state.playing().map(|_| GiveUp::by_replacing())
    }
}

/// The next or the previous of some values, going round. With none yet, the first or the last.
fn turn(values: &[usize], from: Option<usize>, way: Direction) -> Option<usize> {
    let is_forward = matches!(way, Direction::Down | Direction::Right);
    let count = values.len();
    let at = match values.iter().position(|&value| Some(value) == from) {
        Some(at) => (at + if is_forward { 1 } else { count - 1 }) % count,
        None if is_forward => 0,
        None => count.checked_sub(1)?,
    };
    values.get(at).copied()
}

impl Controls {
    fn choose(&mut self, run: &Run, key: Key) -> Option<Move> {
        match &run.scene {
            Scene::Battle(battle) => self.fight(&battle.board, key).map(Move::Fight),
            Scene::Road => {
                let sites: Vec<_> = run.road.within_reach().collect();
                self.browse(&sites, key.digit(), key).map(Move::Go)
            }
            Scene::Offer(_) if key == Key::Char('x') => Some(Move::Skip),
            Scene::Offer(offer) => {
                let options = Vec::from_iter(0..offer.options(&run.band).len());
                let named = key.pick(options.clone());
                self.browse(&options, named, key).map(Move::Pick)
            }
            Scene::Won | Scene::Lost { .. } => None,
        }
    }

    /// A number only points, until it is pressed again, so a key too many in a fight takes nothing.
    fn browse(&mut self, values: &[usize], named: Option<usize>, key: Key) -> Option<usize> {
        let cursor = self.focus.cursor;
        if key == Key::Enter || named.is_some() && named == cursor {
            return cursor;
        }
        let turned = key.direction().and_then(|way| turn(values, cursor, way));
        self.focus.cursor = named.or(turned).or(cursor);
        None
    }

    fn fight(&mut self, board: &Board, key: Key) -> Option<Act> {
        let target = self.focus.target(board);
        let way = if key == Key::Tab { Some(Direction::Right) } else { key.direction() };
        match (key, way) {
            (_, Some(way @ (Direction::Left | Direction::Right))) => {
                self.focus.aim = turn(&Vec::from_iter(board.standing()), Some(target), way)?;
                None
            }
            (_, Some(way)) => {
                self.focus.cursor =
                    turn(&Vec::from_iter(0..board.hand.len()), self.focus.cursor, way);
                None
            }
            (Key::Enter, _) => Some(Act::Play { slot: self.focus.cursor?, target }),
            (Key::Char('e'), _) => {
                self.focus.cursor = None;
                (!self.focus.fatal_end.is_pending()).then_some(Act::End)
            }
            (Key::Char('l'), _) => Some(Act::Step(Hero::Vocalist)),
            (Key::Char('v'), _) => Some(Act::Step(Hero::Guitarist)),
            (Key::Char('b'), _) => Some(Act::Step(Hero::Drummer)),
            _ => Some(Act::Play { slot: key.pick(0..)?, target }),
        }
    }
}
