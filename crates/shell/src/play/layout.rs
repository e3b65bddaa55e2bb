//! Arranges a game's panels, the log and the keys in the window.

use std::collections::VecDeque;

use perim_api::host::Text;
use perim_api::play::{self, Key, Place};
use perim_api::{Tone, msg};
use perim_engine::keys;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

use crate::printer::Printer;
use crate::style::style;

const MIN_SIZE: (u16, u16) = (40, 12);
const MAX_WIDTH: u16 = 120;
const LOG_ENTRIES: usize = 100;
/// What a border and its padding take.
const FRAME_COLUMNS: u16 = 4;
const FRAME_ROWS: u16 = 2;

/// Recent replies. One too long for its panel is first read as pages.
#[derive(Default)]
pub struct Log {
    entries: VecDeque<Text>,
    latest: Latest,
}

#[derive(Clone, Copy, Default)]
enum Latest {
    #[default]
    Read,
    Unmeasured,
    /// `next` is the first row of the following page, if there is one.
    Paging {
        top: u16,
        next: Option<u16>,
    },
}

impl Log {
    pub fn push(&mut self, text: Text) {
        if text.plain().trim().is_empty() {
            return;
        }
        if self.entries.len() == LOG_ENTRIES {
            self.entries.pop_front();
        }
        self.entries.push_back(text);
        self.latest = Latest::Unmeasured;
    }

    pub fn is_paging(&self) -> bool {
        matches!(self.latest, Latest::Paging { .. })
    }

    /// Returns whether there was a page to turn.
    pub fn turn_page(&mut self) -> bool {
        let Latest::Paging { next, .. } = self.latest else { return false };
        self.latest = next.map_or(Latest::Read, |top| Latest::Paging { top, next: None });
        true
    }
}

pub struct Scene<'a> {
    pub printer: &'a Printer,
    pub game: play::Frame,
    pub log: &'a mut Log,
    pub lists_keys: bool,
    /// From the config: a key, and the key that it stands for.
    pub remapped: &'a [(Key, Key)],
}

impl Scene<'_> {
    /// Returns whether the game itself is on show.
    pub fn draw(&mut self, frame: &mut Frame) -> bool {
        let area = Rect { width: frame.area().width.min(MAX_WIDTH), ..frame.area() };
        let (columns, rows) = MIN_SIZE;
        if area.width < columns || area.height < rows {
            let note = self.printer.translate(&msg!("play-too-small", columns, rows));
            frame.render_widget(Paragraph::new(note).wrap(Wrap { trim: true }), area);
            return false;
        }
        if self.lists_keys {
            self.draw_keys(frame, area);
            return false;
        }
        let key_lines = self.key_lines(area.width);
        let main_width = self.main_width(area.width);
        let [main, side] = [(Place::Main, main_width), (Place::Side, area.width - main_width)]
            .map(|(place, width)| self.stack(place, width));
        let height = |stack: &[(Paragraph, u16)]| stack.iter().map(|(_, rows)| rows).sum::<u16>();
        let [top, log, keys] = area.layout(&Layout::vertical([
            Constraint::Max(height(&main).max(height(&side))),
            Constraint::Min(FRAME_ROWS + 1),
            Constraint::Length(key_lines.len() as u16),
        ]));

        let latest = self.log.entries.back().map(|text| self.paragraph(text));
        let latest_rows = latest.as_ref().map_or(0, |text| rows_of(text, area.width));
        match (self.log.latest, latest) {
            (Latest::Paging { top, .. }, Some(text)) => return self.page(frame, area, text, top),
            (Latest::Unmeasured, Some(text)) if latest_rows + FRAME_ROWS > log.height => {
                return self.page(frame, area, text, 0);
            }
            _ => self.log.latest = Latest::Read,
        }

        let is_cut = height(&main) > top.height || self.needed_width() > area.width.into();
        let columns = Layout::horizontal([Constraint::Length(main_width), Constraint::Fill(1)]);
        for (stack, column) in [main, side].into_iter().zip(top.layout::<2>(&columns)) {
            let mut heights: Vec<_> = stack.iter().map(|(_, n)| Constraint::Length(*n)).collect();
            // The last panel stretches, so that both columns end on the same row.
            if let Some(last) = heights.last_mut() {
                *last = Constraint::Fill(1);
            }
            for ((panel, _), place) in
                stack.into_iter().zip(column.layout_vec(&Layout::vertical(heights)))
            {
                frame.render_widget(panel, place);
            }
        }
        if let Some(border) = top.rows().next_back().filter(|_| is_cut) {
            let note = format!(" {} ", self.printer.translate(&msg!("play-cut")));
            let note = Span::styled(note, self.look(Tone::Warning));
            frame.render_widget(Line::from(note).centered(), border);
        }
        self.draw_log(frame, log);
        frame.render_widget(Paragraph::new(key_lines), keys);
        true
    }

    fn main_width(&self, available: u16) -> u16 {
        if self.game.panels.iter().all(|(place, ..)| *place == Place::Main) {
            return available;
        }
        self.needed_width().min(available.into()) as u16
    }

    /// Of the main panels.
    fn needed_width(&self) -> usize {
        let main = self.game.panels.iter().filter(|(place, ..)| *place == Place::Main);
        let lines = main.flat_map(|(_, title, text)| text.plain().lines().chain([title.as_str()]));
        lines.map(|line| line.width() + usize::from(FRAME_COLUMNS)).max().unwrap_or(0)
    }

    /// The panels of one column, each with the rows that it needs.
    fn stack(&self, place: Place, width: u16) -> Vec<(Paragraph<'static>, u16)> {
        let panels = self.game.panels.iter().filter(|panel| panel.0 == place);
        panels
            .map(|(_, title, text)| {
                // A board is cut off in a narrow window, because a wrapped one would mislead.
                let content = match place {
                    Place::Main => Paragraph::new(self.lines(text)),
                    _ => self.paragraph(text),
                };
                let rows = rows_of(&content, width) + FRAME_ROWS;
                (content.block(self.block(title)), rows)
            })
            .collect()
    }

    fn draw_log(&self, frame: &mut Frame, area: Rect) {
        let mut lines = Vec::new();
        let recent = self.log.entries.iter().rev().take(area.height.into()).enumerate();
        for (age, text) in recent.rev() {
            let faded = if age > 0 { Style::new().dim() } else { Style::new() };
            lines.extend(self.lines(text).into_iter().map(|line| line.style(faded)));
        }
        let text = Paragraph::new(lines).wrap(Wrap { trim: false });
        let hidden = (rows_of(&text, area.width) + FRAME_ROWS).saturating_sub(area.height);
        let block = self.block(&self.printer.translate(&msg!("play-log")));
        frame.render_widget(text.scroll((hidden, 0)).block(block), area);
    }

    fn page(&mut self, frame: &mut Frame, area: Rect, text: Paragraph, top: u16) -> bool {
        let next = top.saturating_add(area.height - FRAME_ROWS);
        let next = (next < rows_of(&text, area.width)).then_some(next);
        self.log.latest = Latest::Paging { top, next };
        frame.render_widget(text.scroll((top, 0)).block(self.page_block("")), area);
        false
    }

    fn draw_keys(&self, frame: &mut Frame, area: Rect) {
        let keys = self.keys();
        let width = keys.iter().map(|(key, _)| key.width()).max().unwrap_or(0);
        let line = |(key, does): (String, String)| {
            let key = format!("{key:>width$}  ");
            Line::from(vec![Span::styled(key, self.look(Tone::Accent)), does.into()])
        };
        let block = self.page_block(&self.printer.translate(&msg!("play-keys")));
        frame.render_widget(
            Paragraph::new(Vec::from_iter(keys.into_iter().map(line))).block(block),
            area,
        );
    }

    fn keys(&self) -> Vec<(String, String)> {
        let own = [("u", "key-undo"), ("?", "key-keys"), ("q", "key-leave")];
        let own = own.map(|(key, does)| (key.to_owned(), self.printer.translate(&msg!(does))));
        let listed = self.game.keys.iter().cloned().chain(own);
        listed.filter_map(|(key, does)| Some((self.reachable(key)?, does))).collect()
    }

    /// What to press for a key that the config has given another meaning, if anything will do.
    fn reachable(&self, label: String) -> Option<String> {
        let is_taken =
            |key: &Key| self.remapped.iter().any(|(pressed, meant)| pressed == key && meant != key);
        let Some(key) = keys::named(&label).filter(is_taken) else { return Some(label) };
        let other = self
            .remapped
            .iter()
            .find(|(_, meant)| *meant == key)
            .map(|(pressed, _)| keys::name(*pressed));
        other.or((key == Key::Char('q')).then(|| "Ctrl-C".to_owned()))
    }

    fn key_lines(&self, width: u16) -> Vec<Line<'static>> {
        let mut lines: Vec<Line> = Vec::new();
        for (key, does) in self.keys() {
            let key = Span::styled(format!(" {key}"), self.look(Tone::Accent));
            let item = Line::from(vec![key, format!(" {does} ").into()]);
            match lines.last_mut().filter(|line| line.width() + item.width() <= width.into()) {
                Some(line) => line.extend(item),
                None => lines.push(item),
            }
        }
        lines
    }

    fn block(&self, title: &str) -> Block<'static> {
        let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
        Block::bordered()
            .border_type(BorderType::Rounded)
            .padding(Padding::horizontal(1))
            .title(Span::styled(title, self.look(Tone::Title)))
    }

    fn page_block(&self, title: &str) -> Block<'static> {
        let go_on = format!(" {} ", self.printer.translate(&msg!("play-go-on")));
        self.block(title).title_bottom(Line::styled(go_on, self.look(Tone::Accent)).centered())
    }

    fn paragraph(&self, text: &Text) -> Paragraph<'static> {
        Paragraph::new(self.lines(text)).wrap(Wrap { trim: false })
    }

    fn lines(&self, text: &Text) -> Vec<Line<'static>> {
        let (mut lines, mut line) = (Vec::new(), Line::default());
        for (tone, run) in text.runs() {
            for piece in run.split_inclusive('\n') {
                line.push_span(Span::styled(
                    piece.trim_end_matches('\n').to_owned(),
                    self.look(tone),
                ));
                if piece.ends_with('\n') {
                    lines.push(std::mem::take(&mut line));
                }
            }
        }
        lines
    }

    /// Without colour, bold and inverse video remain, so a cursor can still be seen.
    fn look(&self, tone: Tone) -> Style {
        use anstyle::{Color as Ansi, Effects};
        let style = style(tone);
        let effects = [
            (Effects::BOLD, Modifier::BOLD),
            (Effects::DIMMED, Modifier::DIM),
            (Effects::INVERT, Modifier::REVERSED),
        ];
        let modifiers =
            effects.into_iter().filter(|(effect, _)| style.get_effects().contains(*effect));
        let look = modifiers.fold(Style::new(), |look, (_, modifier)| look.add_modifier(modifier));
        let colour = |colour: Option<Ansi>| match colour.filter(|_| self.printer.has_colour())? {
            Ansi::Ansi(named) => Some(Color::Indexed(named as u8)),
            Ansi::Ansi256(index) => Some(Color::Indexed(index.0)),
            Ansi::Rgb(rgb) => Some(Color::Rgb(rgb.r(), rgb.g(), rgb.b())),
        };
        Style { fg: colour(style.get_fg_color()), bg: colour(style.get_bg_color()), ..look }
    }
}

/// The rows that a text takes inside a panel of this outer width.
fn rows_of(text: &Paragraph, width: u16) -> u16 {
    text.line_count(width.saturating_sub(FRAME_COLUMNS)).min(1_000) as u16
}
