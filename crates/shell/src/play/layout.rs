//! Arranges a game's panels, the log and the keys in the window.

use perim_api::art::Sprite;
use perim_api::host::Text;
use perim_api::play::{Place, Progress};
use perim_api::{Tone, msg};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Clear, Padding, Paragraph};
use unicode_width::UnicodeWidthStr;

use super::key_bar::KeyBar;
use super::log::Log;
use super::painter::{FRAME_COLUMNS, FRAME_ROWS, PICTURE_ROWS, Painter, inside, rows_of};

pub struct Scene<'a> {
    pub panels: &'a [(Place, String, Text)],
    /// For a game that has nothing to show yet.
    pub cover: Option<&'a Sprite>,
    pub banner: Option<(Tone, String, Progress)>,
    pub log: &'a mut Log,
    pub badge: Line<'static>,
    pub keys: KeyBar,
    pub is_upright: bool,
}

/// A panel, with the rows that it needs.
struct Measured<'a> {
    paragraph: Paragraph<'static>,
    text: &'a Text,
    wraps: bool,
    indent: u16,
    rows: u16,
}

fn content(painter: &Painter, text: &Text, wraps: bool) -> Paragraph<'static> {
    if wraps { painter.paragraph(text) } else { Paragraph::new(painter.lines(text)) }
}

fn height(stack: &[Measured]) -> u16 {
    stack.iter().fold(0, |sum, panel| sum.saturating_add(panel.rows))
}

impl<'a> Scene<'a> {
    /// Returns whether the game itself is on show, and not a page of the log.
    pub fn draw(self, painter: &mut Painter) -> bool {
        let area = painter.area;
        let main_width = self.main_width(area.width);
        let mut main = self.stack(painter, Place::Main, main_width);
        let board_rows = height(&main);
        let side = if self.is_upright {
            main.extend(self.stack(painter, Place::Side, main_width));
            Vec::new()
        } else {
            self.stack(painter, Place::Side, area.width - main_width)
        };
        let cover = self.cover.filter(|_| self.panels.is_empty());
        let [top, log, keys] = area.layout(&Layout::vertical([
            Constraint::Max(cover.map_or(height(&main).max(height(&side)), |_| PICTURE_ROWS)),
            Constraint::Min(FRAME_ROWS + 1),
            Constraint::Length(self.keys.rows(area.width)),
        ]));
        if self.log.draw_page(painter, log) {
            return false;
        }

        if let Some(cover) = cover {
            painter.picture(cover, top);
        }
        painter.controls.board = (board_rows > 0).then(|| (self.needed_width(), board_rows));
        let is_cut = board_rows > top.height || self.needed_width() > area.width.into();
        let columns = Layout::horizontal([Constraint::Length(main_width), Constraint::Fill(1)]);
        for (stack, column) in [main, side].into_iter().zip(top.layout::<2>(&columns)) {
            let mut heights: Vec<_> = stack.iter().map(|it| Constraint::Length(it.rows)).collect();
            // The last panel stretches, so that both columns end on the same row.
            if let Some(last) = heights.last_mut() {
                *last = Constraint::Fill(1);
            }
            let places = column.layout_vec(&Layout::vertical(heights));
            for (Measured { paragraph, text, wraps, indent, .. }, place) in
                stack.into_iter().zip(places)
            {
                painter.render(paragraph, place);
                painter.place_clicks(text, inside(place).inner(Margin::new(indent, 0)), wraps);
            }
        }
        if let Some(border) = top.rows().next_back().filter(|_| is_cut) {
            let note = format!(" {} ", painter.say(msg!("play-cut")));
            painter.render(painter.line(Tone::Warning, note).centered(), border);
        }
        if let Some((tone, words, progress)) = self.banner {
            draw_banner(painter, top, tone, &words, progress);
        }
        if cover.is_none() || !self.log.is_empty() {
            self.log.draw(painter, log, self.badge);
        }
        self.keys.draw(painter, keys);
        true
    }

    fn main_width(&self, available: u16) -> u16 {
        if self.is_upright || self.panels.iter().all(|(place, ..)| *place == Place::Main) {
            return available;
        }
        self.needed_width().min(available.into()) as u16
    }

    /// Of the main panels.
    fn needed_width(&self) -> usize {
        let main = self.panels.iter().filter(|(place, ..)| *place == Place::Main);
        // A title that is cut short misleads nobody.
        let lines = main.flat_map(|(_, title, text)| {
            text.plain().lines().chain(Some(title.as_str()).filter(|_| !self.is_upright))
        });
        lines.map(|line| line.width() + usize::from(FRAME_COLUMNS)).max().unwrap_or(0)
    }

    fn stack(&self, painter: &Painter, place: Place, width: u16) -> Vec<Measured<'a>> {
        // A board is cut off in a narrow window, because a wrapped one would mislead.
        let wraps = place == Place::Side;
        let spare = usize::from(width).saturating_sub(self.needed_width()) as u16;
        let indent = if self.is_upright && !wraps { spare / 2 } else { 0 };
        let measure = |(_, title, text): &'a (Place, String, Text)| {
            let content = content(painter, text, wraps);
            let rows = rows_of(&content, width) + FRAME_ROWS;
            let block = painter.block(title).padding(Padding::horizontal(1 + indent));
            Measured { paragraph: content.block(block), text, wraps, indent, rows }
        };
        self.panels.iter().filter(|panel| panel.0 == place).map(measure).collect()
    }
}

/// A ribbon that opens from the middle, and closes again.
fn draw_banner(painter: &mut Painter, over: Rect, tone: Tone, words: &str, progress: Progress) {
    let full = usize::from(over.width);
    let width = progress.part(0, 20).share_of(full) - progress.part(88, 100).share_of(full);
    let area = over.centered(Constraint::Length(width as u16), Constraint::Length(3));
    let spaced = Vec::from_iter(words.to_uppercase().chars().map(String::from)).join(" ");
    let words = if spaced.width() <= full { spaced } else { words.to_owned() };
    let block = Block::new().borders(Borders::TOP | Borders::BOTTOM);
    let ribbon = Paragraph::new(words).centered().block(block).style(painter.look(tone));
    painter.render(Clear, area);
    painter.render(ribbon.bold(), area);
}

pub fn draw_moment(painter: &mut Painter, title: &str, text: &Text, wraps: bool) {
    let page = content(painter, text, wraps).block(painter.page_block(title));
    painter.render(page, painter.area);
    painter.wait_for_enter();
}
