//! Full-screen play from a manifest: its keys, and the text of its `look` as the screen.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use perim_api::grid::Direction;
use perim_api::host::{Instance, ModuleError, Player};
use perim_api::play::{Key, Place, Screen};
use perim_api::{Message, Tone};
use perim_engine::keys;

use crate::module::{PluginState, Shared};
use crate::protocol::ReportedStatus;

pub struct PluginPlayer(Rc<Shared>);

pub fn player(shared: Rc<Shared>) -> Box<dyn Player> {
    Box::new(PluginPlayer(shared))
}

fn state_of(instance: &dyn Instance) -> Option<&PluginState> {
    (instance as &dyn Any).downcast_ref()
}

fn status(instance: &dyn Instance) -> Option<ReportedStatus> {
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

impl Player for PluginPlayer {
    fn open(&mut self, instance: &dyn Instance) -> Option<String> {
        if status(instance)? != ReportedStatus::Idle {
            return None;
        }
        instance.observe().ok()??.actions.into_iter().next()
    }

    /// An arrow and its letter of `wasd` stand in for each other.
    fn press(&mut self, _: &dyn Instance, key: Key) -> Option<String> {
        let keys = || self.0.connection.manifest.keys();
        let alike = || {
            keys().find(|(bound, _)| {
                key.direction().is_some() && bound.direction() == key.direction()
            })
        };
        keys().find(|(bound, _)| *bound == key).or_else(alike).map(|(_, line)| line.to_owned())
    }

    fn pace(&self, instance: &dyn Instance) -> Option<Duration> {
        let every = self.0.connection.manifest.schema.play.as_ref()?.every_ms.as_ref()?;
        let is_running = status(instance).is_none_or(|status| status == ReportedStatus::Playing);
        is_running.then(|| Duration::from_millis(*every.get_ref()))
    }

    fn tick(&mut self, _: &dyn Instance) -> Option<String> {
        Some(self.0.connection.manifest.schema.play.as_ref()?.tick.as_ref()?.get_ref().clone())
    }

    fn draw(&self, instance: &dyn Instance, screen: &mut Screen) -> Result<(), ModuleError> {
        let manifest = &self.0.connection.manifest;
        let Some(seen) = state_of(instance).map(PluginState::look).transpose()? else {
            return Ok(());
        };
        let text =
            seen.text.as_ref().or(seen.error.as_ref().and_then(|error| error.message.as_ref()));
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
        for (key, line) in manifest.keys() {
            screen.key(&label(key), Message::verbatim(line));
        }
        Ok(())
    }
}
