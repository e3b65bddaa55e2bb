//! The list of a game's modes.

use perim_api::grid::Direction;
use perim_api::host::Catalog;
use perim_api::play::{Cover, Key, Mode};
use perim_api::{Tone, msg};
use ratatui::text::Line;

use super::painter::Painter;

pub struct ModeList {
    modes: Vec<Mode>,
    covers: Vec<Cover>,
    cursor: usize,
}

impl ModeList {
    pub fn new(modes: Vec<Mode>, covers: Vec<Cover>) -> Self {
        let cursor = modes.iter().position(|mode| mode.is_usual).unwrap_or(0);
        Self { modes, covers, cursor }
    }

    /// Returns the mode that the key picks.
    pub fn press(&mut self, key: Key) -> Option<&Mode> {
        let count = self.modes.len();
        match (key, key.direction()) {
            (Key::Enter | Key::Char('n' | ' '), _) => return self.modes.get(self.cursor),
            (_, Some(Direction::Up)) => self.cursor = (self.cursor + count - 1) % count,
            (_, Some(Direction::Down)) => self.cursor = (self.cursor + 1) % count,
            _ => {}
        }
        key.pick(&self.modes)
    }

    pub fn draw(&self, painter: &mut Painter, catalog: &Catalog) {
        let (mut lines, mut keys) = (Vec::new(), Vec::new());
        for cover in &self.covers {
            let modes = self.modes.iter().enumerate().filter(|(_, it)| it.shelf == cover.shelf);
            for (turn, (index, mode)) in modes.enumerate() {
                if turn == 0 {
                    lines.push(painter.line(Tone::Title, catalog.text(&msg!(cover.key))));
                    keys.push(None);
                }
                let is_chosen = index == self.cursor;
                let (mark, tone) =
                    if is_chosen { ('▶', Tone::Selected) } else { (' ', Tone::Plain) };
                let number = painter.span(Tone::Accent, format!("{mark} {} ", index + 1));
                lines.push(Line::from(vec![number, painter.span(tone, catalog.text(&mode.label))]));
                keys.push(Key::of_number(index + 1));
            }
        }
        let title = painter.say(msg!("modes-title"));
        let places = painter.dialog(&title, lines, msg!("modes-keys"));
        painter.button([Direction::Up, Direction::Down].map(Key::Arrow).into(), msg!("key-choose"));
        painter.clickable.extend(places.into_iter().zip(keys.into_iter().map(Vec::from_iter)));
    }
}
