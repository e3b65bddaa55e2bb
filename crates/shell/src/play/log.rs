//! The replies under a game.

use std::collections::VecDeque;

use perim_api::host::Text;
use perim_api::msg;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

use super::painter::{FRAME_COLUMNS, FRAME_ROWS, Painter, rows_of};

const LOG_ENTRIES: usize = 100;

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

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn is_paging(&self) -> bool {
        matches!(self.latest, Latest::Paging { .. })
    }

    pub fn turn_page(&mut self) {
        if let Latest::Paging { next, .. } = self.latest {
            self.latest = next.map_or(Latest::Read, |top| Latest::Paging { top, next: None });
        }
    }

    /// Lets a long reply go by as its last lines.
    pub fn skip_pages(&mut self) {
        self.latest = Latest::Read;
    }

    /// Fills the window with the latest reply, if that needs more than `room`. Returns whether it did.
    pub fn draw_page(&mut self, painter: &mut Painter, room: Rect) -> bool {
        let Some(text) = self.entries.back().map(|text| painter.paragraph(text)) else {
            return false;
        };
        let (area, rows) = (painter.area, rows_of(&text, room.width));
        let top = match self.latest {
            Latest::Paging { top, .. } => top,
            Latest::Unmeasured if rows + FRAME_ROWS > room.height => 0,
            _ => {
                self.latest = Latest::Read;
                return false;
            }
        };
        let next = top.saturating_add(area.height - FRAME_ROWS);
        self.latest = Latest::Paging { top, next: (next < rows).then_some(next) };
        painter.render(text.scroll((top, 0)).block(painter.page_block("")), area);
        painter.wait_for_enter();
        true
    }

    /// `badge` says what kind of game this is.
    pub fn draw(&self, painter: &mut Painter, area: Rect, badge: Line<'static>) {
        let mut lines = Vec::new();
        let recent = self.entries.iter().rev().take(area.height.into()).enumerate();
        for (age, text) in recent.rev() {
            let faded = if age > 0 { Style::new().dim() } else { Style::new() };
            lines.extend(painter.lines(text).into_iter().map(|line| line.style(faded)));
        }
        let text = Paragraph::new(lines).wrap(Wrap { trim: false });
        let hidden = (rows_of(&text, area.width) + FRAME_ROWS).saturating_sub(area.height);
        let mut title = painter.say(msg!("play-log"));
        if title.width() + badge.width() + usize::from(FRAME_COLUMNS) > area.width.into() {
            title.clear();
        }
        let block = painter.block(&title).title(badge.right_aligned());
        painter.render(text.scroll((hidden, 0)).block(block), area);
    }
}
