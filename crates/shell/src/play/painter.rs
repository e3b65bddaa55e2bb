//! One frame being drawn: tones as styles, boxes, pictures, and where a click does what.

use std::time::Duration;

use perim_api::art::{self, SPRITE_PIXEL_ROWS, Sprite};
use perim_api::host::{Clickable, Text};
use perim_api::play::Key;
use perim_api::{Message, Tone, msg};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap};

use super::controls::{ButtonGroup, Controls};
use crate::printer::Printer;
use crate::style::style;

const MIN_SIZE: (u16, u16) = (40, 12);
const MAX_WIDTH: u16 = 120;
const BOX_COLUMNS: u16 = 78;
/// What a border and its padding take.
pub const FRAME_COLUMNS: u16 = 4;
pub const FRAME_ROWS: u16 = 2;
/// The time between two frames of an effect.
const FRAME_TIME: Duration = Duration::from_millis(33);
pub const PICTURE_ROWS: u16 = SPRITE_PIXEL_ROWS as u16;
const PICTURE_PAPER: u8 = 233;

pub struct Painter<'a, 'f> {
    frame: &'a mut Frame<'f>,
    pub printer: &'a Printer,
    /// From the config: a key, and the key that it stands for.
    pub remapped: &'a [(Key, Key)],
    pub area: Rect,
    /// The uptime.
    pub now: Duration,
    pub clickable: Vec<(Rect, Vec<Key>)>,
    pub redraw_at: Option<Duration>,
    /// The front end shows the controls, so no line of keys is drawn.
    pub has_buttons: bool,
    pub controls: Controls,
}

/// What a block leaves for its text.
pub fn inside(block: Rect) -> Rect {
    block.inner(Margin::new(FRAME_COLUMNS / 2, FRAME_ROWS / 2))
}

/// The rows that a text takes inside a panel of this outer width.
pub fn rows_of(text: &Paragraph, width: u16) -> u16 {
    text.line_count(width.saturating_sub(FRAME_COLUMNS)).min(1_000) as u16
}

impl<'a, 'f> Painter<'a, 'f> {
    pub fn new(
        frame: &'a mut Frame<'f>,
        printer: &'a Printer,
        remapped: &'a [(Key, Key)],
        now: Duration,
        has_buttons: bool,
    ) -> Self {
        let area = Rect { width: frame.area().width.min(MAX_WIDTH), ..frame.area() };
        let (clickable, redraw_at, controls) = Default::default();
        Self { frame, printer, remapped, area, now, clickable, redraw_at, has_buttons, controls }
    }

    /// Otherwise it has drawn a note that says so.
    pub fn fits(&mut self) -> bool {
        let (columns, rows) = MIN_SIZE;
        let fits = self.area.width >= columns && self.area.height >= rows;
        if !fits {
            let note = Paragraph::new(self.say(msg!("play-too-small", columns, rows)));
            self.render(note.wrap(Wrap { trim: true }), self.area);
        }
        fits
    }

    pub fn redraw_by(&mut self, time: Duration) {
        self.redraw_at = Some(self.redraw_at.map_or(time, |sooner| sooner.min(time)));
    }

    /// An effect is running.
    pub fn keep_moving(&mut self) {
        self.redraw_by(self.now + FRAME_TIME);
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        self.frame.render_widget(widget, area);
    }

    pub fn say(&self, message: Message) -> String {
        self.printer.translate(&message)
    }

    pub fn span(&self, tone: Tone, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.look(tone))
    }

    pub fn line(&self, tone: Tone, text: impl Into<String>) -> Line<'static> {
        self.span(tone, text).into()
    }

    /// Takes over the clickable parts of a text that was drawn in `area`.
    pub fn place_clicks(&mut self, text: &Text, area: Rect, wraps: bool) {
        let lines =
            if wraps && !text.clickable().is_empty() { self.lines(text) } else { Vec::new() };
        let row_of = |line: usize| match lines.get(..line).filter(|_| wraps) {
            Some(above) => Paragraph::new(above).wrap(Wrap { trim: false }).line_count(area.width),
            None => line,
        };
        let within = |cells: usize, room: u16| cells.min(room.into()) as u16;
        for Clickable { lines, columns, keys } in text.clickable() {
            let [top, bottom] = [lines.start, lines.end].map(|it| within(row_of(it), area.height));
            let [left, right] = [columns.start, columns.end].map(|it| within(it, area.width));
            let (width, height) = (right.saturating_sub(left), bottom.saturating_sub(top));
            let part = Rect::new(area.x + left, area.y + top, width, height);
            self.clickable.push((part, keys.clone()));
        }
    }

    /// A box over all else, which a click outside closes. Returns the area of each line.
    pub fn dialog(&mut self, title: &str, lines: Vec<Line>, keys: Message) -> Vec<Rect> {
        let columns = BOX_COLUMNS.min(self.area.width);
        let wrapped = |line: &Line| {
            rows_of(&Paragraph::new(line.clone()).wrap(Wrap { trim: false }), columns)
        };
        let heights = Vec::from_iter(lines.iter().map(wrapped));
        let text = Paragraph::new(lines).wrap(Wrap { trim: false });
        let rows = rows_of(&text, columns) + FRAME_ROWS;
        let area = self.area.centered(Constraint::Length(columns), Constraint::Length(rows));
        let keys = Line::from(format!(" {} ", self.say(keys))).centered();
        let block = self
            .block(title)
            .border_type(BorderType::Double)
            .border_style(self.look(Tone::Warning))
            .title_bottom(keys);
        self.frame.buffer_mut().set_style(self.area, Style::new().dim().not_bold());
        self.render(Clear, area);
        self.render(text.block(block), area);
        // The bottom edge names Enter, and then Esc.
        let edge = area.rows().next_back().unwrap_or_default();
        let [yes, no] = edge.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
        self.clickable = vec![
            (self.area, vec![Key::Escape]),
            (area, Vec::new()),
            (yes, vec![Key::Enter]),
            (no, vec![Key::Escape]),
        ];
        self.controls.buttons.clear();
        self.button(vec![Key::Enter], msg!("key-confirm"));
        self.button(vec![Key::Escape], msg!("key-cancel"));
        let place = |y: &mut u16, height| {
            let place = Rect { y: *y, height, ..inside(area) }.intersection(inside(area));
            *y = y.saturating_add(height);
            Some(place)
        };
        heights.into_iter().scan(inside(area).y, place).collect()
    }

    pub fn button(&mut self, keys: Vec<Key>, does: Message) {
        self.controls.buttons.push(ButtonGroup { keys, does: self.say(does) });
    }

    /// For a page that has the window to itself.
    pub fn wait_for_enter(&mut self) {
        self.clickable.push((self.area, vec![Key::Enter]));
        self.button(vec![Key::Enter], msg!("key-go-on"));
    }

    /// At twice its size, in the middle of a dark band [`PICTURE_ROWS`] high.
    pub fn picture(&mut self, sprite: &Sprite, area: Rect) {
        let margin = usize::from(area.width).saturating_sub(2 * sprite[0].len()) / 2;
        let cell = |column: usize, row| {
            let cell =
                column.checked_sub(margin).and_then(|column| art::cell(sprite, 2, column, row));
            let (letter, ink, paper) =
                cell.map_or((' ', 0, None), |it| (it.letter, it.ink, it.paper));
            self.span(Tone::Tile { ink, paper: paper.unwrap_or(PICTURE_PAPER) }, letter)
        };
        let line = |row| Line::from_iter((0..area.width.into()).map(|column| cell(column, row)));
        let lines = Vec::from_iter((0..SPRITE_PIXEL_ROWS).map(line));
        self.render(Paragraph::new(lines), area);
    }

    pub fn block(&self, title: &str) -> Block<'static> {
        let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
        Block::bordered()
            .border_type(BorderType::Rounded)
            .padding(Padding::horizontal(1))
            .title(Span::styled(title, self.look(Tone::Title)))
    }

    pub fn page_block(&self, title: &str) -> Block<'static> {
        let go_on = format!(" {} ", self.say(msg!("play-go-on")));
        self.block(title).title_bottom(Line::styled(go_on, self.look(Tone::Accent)).centered())
    }

    pub fn paragraph(&self, text: &Text) -> Paragraph<'static> {
        Paragraph::new(self.lines(text)).wrap(Wrap { trim: false })
    }

    pub fn lines(&self, text: &Text) -> Vec<Line<'static>> {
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
    pub fn look(&self, tone: Tone) -> Style {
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
