//! Full-screen play from a manifest: its keys, and the text of its `look` as the screen.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use perim_api::grid::Direction;
use perim_api::host::{Instance, ModuleError, Player, borrowed, split};
use perim_api::play::{Key, Occasion, Place, Screen};
use perim_api::{Arg, Lang, Message, Tone, msg};
use perim_engine::keys;

use crate::colour::{self, Colour};
use crate::module::{PluginState, Shared};
use crate::protocol::{ReportedStatus, Response};

/// What the panel's border takes, in columns and rows.
const BORDER: (usize, usize) = (4, 2);

pub struct PluginPlayer {
    shared: Rc<Shared>,
    is_open: bool,
}

pub fn player(shared: Rc<Shared>) -> Box<dyn Player> {
    Box::new(PluginPlayer { shared, is_open: false })
}

/// The columns and rows that are left for a plug-in's text.
pub fn room(screen: &Screen) -> (usize, usize) {
    let (columns, rows) = screen.room();
    (columns.saturating_sub(BORDER.0), rows.saturating_sub(BORDER.1))
}

fn ending(seen: &Response) -> Option<(Tone, Message)> {
    let (tone, said) = match seen.status? {
        ReportedStatus::Won => (Tone::Good, msg!("plugin-won")),
        ReportedStatus::Lost => (Tone::Bad, msg!("plugin-lost")),
        ReportedStatus::Idle | ReportedStatus::Playing => return None,
    };
    let Some(score) = &seen.score else { return Some((tone, said)) };
    Some((tone, msg!("plugin-scored", ending = said, score = Arg::decimal(score))))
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

impl Drop for PluginPlayer {
    fn drop(&mut self) {
        if self.is_open {
            self.shared.connection.is_on_screen.set(false);
        }
    }
}

impl Player for PluginPlayer {
    fn open(&mut self, instance: &dyn Instance) -> Option<String> {
        self.is_open = true;
        self.shared.connection.is_on_screen.set(true);
        if status(instance)? != ReportedStatus::Idle {
            return None;
        }
        instance.observe().ok()??.actions.into_iter().next()
    }

    /// An arrow and its letter of `wasd` stand in for each other.
    fn press(&mut self, _: &dyn Instance, key: Key) -> Option<String> {
        let keys = || self.shared.connection.manifest.keys(Lang::En);
        let alike = || {
            keys().find(|(bound, ..)| {
                key.direction().is_some() && bound.direction() == key.direction()
            })
        };
        keys().find(|(bound, ..)| *bound == key).or_else(alike).map(|(_, line, _)| line.to_owned())
    }

    fn pace(&self, instance: &dyn Instance) -> Option<Duration> {
        let every = self.shared.connection.manifest.schema.play.as_ref()?.every_ms.as_ref()?;
        let is_running = status(instance).is_none_or(|status| status == ReportedStatus::Playing);
        is_running.then(|| Duration::from_millis(*every.get_ref()))
    }

    fn tick(&mut self, _: &dyn Instance) -> Option<String> {
        Some(self.shared.connection.manifest.schema.play.as_ref()?.tick.as_ref()?.get_ref().clone())
    }

    fn draw(
        &self,
        _: Option<&dyn Instance>,
        instance: &dyn Instance,
        screen: &mut Screen,
    ) -> Result<(), ModuleError> {
        let (manifest, host) = (&self.shared.connection.manifest, &self.shared.connection.host);
        let Some(seen) = state_of(instance).map(PluginState::look).transpose()? else {
            return Ok(());
        };
        let refusal =
            || Some(colour::lines([(Tone::Plain, seen.error.as_ref()?.message.as_deref()?)]));
        let lines = seen.lines().or_else(refusal);
        let colours = manifest.schema.play.iter().flat_map(|play| &play.colors);
        let colours: Vec<_> = colours
            .filter_map(|(name, listed)| Some((Colour::named(name)?.tone, listed.get_ref())))
            .collect();
        let (columns, rows) = room(screen);
        let mut ending = ending(&seen).map(|(tone, said)| (tone, host.translate(&said)));
        // It goes in the title if the text leaves no row for it.
        let title = match ending.take_if(|_| lines.as_ref().is_some_and(|it| it.len() >= rows)) {
            Some((_, said)) => format!("{} · {said}", manifest.name),
            None => manifest.name.to_owned(),
        };
        screen.panel(Place::Main, Message::verbatim(title), |view| {
            if lines.is_none() {
                view.say(manifest.grammar.root().summary());
            }
            for line in lines.iter().flatten().take(rows * 2) {
                let cells = line.iter().flat_map(|&(own, run)| run.chars().map(move |c| (own, c)));
                let coloured = |(own, c): (Tone, char)| {
                    let listed =
                        colours.iter().find(|(_, listed)| own == Tone::Plain && listed.contains(c));
                    (listed.map_or(own, |(tone, _)| *tone), c)
                };
                let cells: Vec<_> = cells.take(columns * 2).map(coloured).collect();
                for run in cells.chunk_by(|a, b| a.0 == b.0) {
                    view.put(run[0].0, String::from_iter(run.iter().map(|(_, c)| c)));
                }
                view.end_line();
            }
            if let Some((tone, said)) = ending {
                view.line(tone, said);
            }
        });
        let mut keys: Vec<_> = manifest.keys(host.lang.get()).collect();
        if screen.occasion == Occasion::Challenge {
            keys.retain(|(_, line, _)| instance.is_fair(&borrowed(&split(line))));
        }
        for alike in keys.chunk_by(|a, b| a.2 == b.2) {
            let names: Vec<_> = alike.iter().map(|(key, ..)| label(*key)).collect();
            screen.key(&names.join(" "), Message::verbatim(alike[0].2));
        }
        Ok(())
    }
}
