//! Full-screen play: the keys, and a cursor that previews before it commits.

use perim_api::grid::Direction;
use perim_api::play::{Confirmation, Game, Key, Place, Screen};
use perim_api::{Tone, msg};

use crate::choices;
use crate::content::Hero;
use crate::picture::{self, Focus, Format};
use crate::rules::battle::{Act, Board};
use crate::rules::{Move, Run, Scene};
use crate::state::State;

/// What a panel's border takes.
const BORDER: (usize, usize) = (4, 2);

#[derive(Default)]
pub struct Controls {
    focus: Focus,
    giving_up: Confirmation,
}

impl Game<State> for Controls {
    fn press(&mut self, state: &State, key: Key) -> Option<String> {
        let would_fall = matches!(state.playing().map(|run| &run.scene),
            Some(Scene::Battle(it)) if it.board.after(Act::End).fallen().is_some());
        self.focus.fatal_end.press(key == Key::Char('e') && would_fall);
        let gives_up = self.giving_up.press(key == Key::Char('n') && state.playing().is_some());
        self.focus.before = None;
        if !state.playing().is_some_and(|run| matches!(run.scene, Scene::Battle(_))) {
            self.focus.aim = 0;
        }
        let command = match (key, state.playing()) {
            (Key::Char('r'), _) => "rules".into(),
            (Key::Char('i'), _) if state.run.is_some() => "setlist".into(),
            (Key::Escape, _) => {
                self.focus.cursor = None;
                return None;
            }
            (_, None) => self.between_runs(state, key)?,
            (Key::Char('n'), _) if gives_up => "new".into(),
            (Key::Char('n'), _) => return None,
            (_, Some(run)) => choices::line(self.choose(run, key)?, run),
        };
        self.focus.cursor = None;
        Some(command)
    }

    fn draw(&self, state: &State, screen: &mut Screen) {
        let (columns, rows) = screen.room();
        let format =
            Format::fitting(columns.saturating_sub(BORDER.0), rows.saturating_sub(BORDER.1));
        let scene = state.playing().map(|run| &run.scene);
        // After an undo, or in another fight, the remembered board is not this one's past.
        let is_past = |before: &Board| matches!(scene, Some(Scene::Battle(it)) if precedes(before, &it.board));
        let focus = Focus { before: self.focus.before.filter(is_past), ..self.focus };
        let title =
            if self.giving_up.is_pending() { msg!("giving-up") } else { picture::heading(state) };
        screen.panel(Place::Main, title, |view| match format {
            Some(format) => {
                // The log stays where it is from scene to scene.
                let rows = picture::draw(view, state, &focus, format);
                for _ in rows..format.height {
                    view.end_line();
                }
            }
            None => _ = view.line(Tone::Warning, msg!("window-too-small")),
        });
        let keys: &[(&str, &str)] = match scene {
            Some(Scene::Battle(_)) => &[
                ("1-7", "key-play"),
                ("←→", "key-aim"),
                ("↑↓", "key-preview"),
                ("e", "key-end"),
                ("l v b", "key-step"),
            ],
            Some(Scene::Road) => &[("0-9 ↑↓", "key-look"), ("Enter", "key-drive")],
            Some(_) => &[("1-9 ↑↓", "key-look"), ("Enter", "key-take"), ("x", "key-skip")],
            None if state.unlocked().len() > 1 => &[("Enter", "key-begin"), ("←→", "key-level")],
            None => &[("Enter", "key-begin")],
        };
        let in_run =
            [("i", "key-setlist"), ("n", "key-new")].into_iter().filter(|_| scene.is_some());
        for (key, does) in keys.iter().copied().chain([("r", "key-rules")]).chain(in_run) {
            screen.key(key, msg!(does));
        }
    }
}

fn precedes(before: &Board, now: &Board) -> bool {
    (before.round, before.songs_played) < (now.round, now.songs_played)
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
    fn between_runs(&mut self, state: &State, key: Key) -> Option<String> {
        let level = self.focus.level(state);
        if let Some(way) = key.direction() {
            let levels = Vec::from_iter(0..state.unlocked().len());
            self.focus.cursor = turn(&levels, Some(level as usize), way);
        }
        matches!(key, Key::Enter | Key::Char('n')).then(|| choices::beginning(level))
    }

    fn choose(&mut self, run: &Run, key: Key) -> Option<Move> {
        match &run.scene {
            Scene::Battle(battle) => {
                let act = self.fight(&battle.board, key)?;
                self.focus.before = Some(battle.board);
                Some(Move::Fight(act))
            }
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
