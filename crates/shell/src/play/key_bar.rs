//! The keys that work now: a line or two at the bottom, or a page.

use std::ops::RangeInclusive;

use perim_api::grid::Direction;
use perim_api::play::Key;
use perim_api::{Tone, msg};
use perim_engine::keys;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::controls::ButtonGroup;
use super::painter::Painter;

pub struct KeyBar {
    items: Vec<Item>,
    is_drawn: bool,
}

struct Item {
    /// What to press.
    label: String,
    does: String,
    /// What a click on each character of the label presses.
    keys: Vec<Option<Key>>,
    /// Every key that the label stands for.
    all_keys: Vec<Key>,
}

fn key_named(name: &str) -> Option<Key> {
    match name {
        "↑" => Some(Key::Arrow(Direction::Up)),
        "↓" => Some(Key::Arrow(Direction::Down)),
        "←" => Some(Key::Arrow(Direction::Left)),
        "→" => Some(Key::Arrow(Direction::Right)),
        "Esc" => Some(Key::Escape),
        _ => keys::named(name),
    }
}

fn range(word: &str) -> Option<RangeInclusive<char>> {
    let &[first, b'-', last] = word.as_bytes() else { return None };
    Some(first.into()..=last.into())
}

fn all_keys(label: &str) -> Vec<Key> {
    let of_word = |word| match (key_named(word), range(word)) {
        (Some(key), _) => vec![key],
        (_, Some(range)) => range.map(Key::Char).collect(),
        _ if word == "wasd" => word.chars().flat_map(Direction::from_key).map(Key::Arrow).collect(),
        _ => keys_under(word).into_iter().flatten().collect(),
    };
    label.split(' ').flat_map(of_word).collect()
}

/// A label is words such as `Enter`, runs of keys such as `wasd` or `←→`, and ranges such as `1-7`.
fn keys_under(label: &str) -> Vec<Option<Key>> {
    let of_word = |word: &str| {
        let is_range = range(word).is_some();
        let of_letter = |letter: char| key_named(&letter.to_string()).filter(|_| !is_range);
        Vec::from_iter(word.chars().map(|letter| key_named(word).or_else(|| of_letter(letter))))
    };
    Vec::from_iter(label.split(' ').map(of_word)).join(&None)
}

/// What to press for a key that the config has given another meaning, if anything will do.
fn reachable(label: String, remapped: &[(Key, Key)]) -> Option<String> {
    let is_taken =
        |key: &Key| remapped.iter().any(|(pressed, meant)| pressed == key && meant != key);
    let Some(key) = keys::named(&label).filter(is_taken) else { return Some(label) };
    let other = remapped.iter().find(|(_, meant)| *meant == key);
    let other = other.map(|(pressed, _)| keys::name(*pressed));
    other.or((key == Key::Char('q')).then(|| "Ctrl-C".to_owned()))
}

impl KeyBar {
    /// A game's keys, and then the host's, each with the name of its message.
    pub fn new(
        painter: &Painter,
        game: Vec<(String, String)>,
        own: &[(&str, &'static str)],
    ) -> Self {
        let own = own.iter().map(|&(key, does)| (key.to_owned(), painter.say(msg!(does))));
        let item = |(label, does): (String, String)| {
            Some(Item {
                keys: keys_under(&label),
                all_keys: all_keys(&label),
                label: reachable(label, painter.remapped)?,
                does,
            })
        };
        Self {
            items: game.into_iter().chain(own).filter_map(item).collect(),
            is_drawn: !painter.has_buttons,
        }
    }

    pub fn rows(&self, width: u16) -> u16 {
        self.places(width).last().filter(|_| self.is_drawn).map_or(0, |(place, _)| place.y + 1)
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        if !self.is_drawn {
            let group =
                |it: &Item| ButtonGroup { keys: it.all_keys.clone(), does: it.does.clone() };
            return painter.controls.buttons.extend(self.items.iter().map(group));
        }
        for (place, Item { label, does, keys, .. }) in self.places(area.width) {
            let place =
                Rect { x: area.x + place.x, y: area.y + place.y, ..place }.intersection(area);
            let key = painter.span(Tone::Accent, format!(" {label}"));
            painter.render(Line::from(vec![key, format!(" {does} ").into()]), place);
            let first = keys.iter().flatten().next();
            if let Some(&only) = first.filter(|&first| keys.iter().flatten().all(|it| it == first))
            {
                painter.clickable.push((place, vec![only]));
            }
            for (column, key) in place.columns().skip(1).zip(keys) {
                painter.clickable.extend(key.map(|key| (column, vec![key])));
            }
        }
    }

    pub fn draw_page(&self, painter: &mut Painter) {
        let width = self.items.iter().map(|item| item.label.width()).max().unwrap_or(0);
        let line = |Item { label, does, .. }: &Item| {
            let key = painter.span(Tone::Accent, format!("{label:>width$}  "));
            Line::from(vec![key, does.clone().into()])
        };
        let mut lines = Vec::from_iter(self.items.iter().map(line));
        lines.extend([Line::default(), painter.line(Tone::Dim, painter.say(msg!("play-mouse")))]);
        let block = painter.page_block(&painter.say(msg!("play-keys")));
        painter.render(Paragraph::new(lines).block(block), painter.area);
        painter.wait_for_enter();
    }

    fn places(&self, room: u16) -> impl Iterator<Item = (Rect, &Item)> {
        self.items.iter().scan(Rect::new(0, 0, 0, 1), move |last, item| {
            let width = (item.label.width() + item.does.width() + 3).min(room.into()) as u16;
            let fits = last.right() + width <= room;
            let (x, y) = if fits { (last.right(), last.y) } else { (0, last.y + 1) };
            *last = Rect::new(x, y, width, 1);
            Some((*last, item))
        })
    }
}
