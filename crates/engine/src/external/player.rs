//! Full-screen play from a manifest: its keys, and the text of its `look` as the screen.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use perim_api::grid::Direction;
use perim_api::host::{Instance, Player, Setback};
use perim_api::play::{Key, Place, Screen};
use perim_api::{Message, Tone};

use super::module::{ExternalState, Shared};
use super::wire::Standing;
use crate::keys;

pub struct ExternalPlayer(Rc<Shared>);

pub fn player(shared: Rc<Shared>) -> Box<dyn Player> {
    Box::new(ExternalPlayer(shared))
}

fn state_of(instance: &dyn Instance) -> Option<&ExternalState> {
    (instance as &dyn Any).downcast_ref()
}

fn standing(instance: &dyn Instance) -> Option<Standing> {
    state_of(instance)?.look().ok()?.status
}

fn label(key: Key) -> String {
    match key {
        Key::Arrow(Direction::Up) => "↑".into(),
        Key::Arrow(Direction::Down) => "↓".into(),
        Key::Arrow(Direction::Left) => "←".into(),
        Key::Arrow(Direction::Right) => "→".into(),
        key => keys::name(key),
    }
}

impl Player for ExternalPlayer {
    fn open(&mut self, instance: &dyn Instance) -> Option<String> {
        (standing(instance)? == Standing::Idle).then_some(())?;
        instance.observe().ok()??.actions.into_iter().next()
    }

    /// An arrow and its letter of `wasd` stand in for each other.
    fn press(&mut self, _: &dyn Instance, key: Key) -> Option<String> {
        let keys = || self.0.wire.manifest.keys();
        let alike = || {
            keys().find(|(bound, _)| {
                key.direction().is_some() && bound.direction() == key.direction()
            })
        };
        keys().find(|(bound, _)| *bound == key).or_else(alike).map(|(_, line)| line.to_owned())
    }

    fn pace(&self, instance: &dyn Instance) -> Option<Duration> {
        let every = self.0.wire.manifest.schema.play.as_ref()?.every_ms.as_ref()?;
        let is_running = standing(instance).is_none_or(|standing| standing == Standing::Playing);
        is_running.then(|| Duration::from_millis(*every.get_ref()))
    }

    fn tick(&mut self, _: &dyn Instance) -> Option<String> {
        Some(self.0.wire.manifest.schema.play.as_ref()?.tick.as_ref()?.get_ref().clone())
    }

    fn draw(&self, instance: &dyn Instance, screen: &mut Screen) -> Result<(), Setback> {
        let manifest = &self.0.wire.manifest;
        let Some(seen) = state_of(instance).map(ExternalState::look).transpose()? else {
            return Ok(());
        };
        let text =
            seen.text.as_ref().or(seen.error.as_ref().and_then(|denial| denial.message.as_ref()));
        let tone = |character| {
            let mut colours = manifest.schema.play.iter().flat_map(|play| &play.colors);
            colours
                .find(|(_, listed)| listed.contains(character))
                .map_or(Tone::Plain, |(&colour, _)| colour.into())
        };
        let (columns, rows) = screen.room();
        screen.panel(Place::Main, Message::verbatim(manifest.name), |view| {
            let Some(text) = text else {
                view.say(manifest.grammar.root().summary());
                return;
            };
            for line in text.lines().take(rows * 2) {
                let characters: Vec<_> = line.chars().take(columns * 2).collect();
                for run in characters.chunk_by(|a, b| tone(*a) == tone(*b)) {
                    view.put(tone(run[0]), String::from_iter(run));
                }
                view.end_line();
            }
        });
        manifest.keys().for_each(|(key, line)| screen.key(&label(key), Message::verbatim(line)));
        Ok(())
    }
}
