//! Styled text, written once and shown in a terminal, a pipe, a menu or a full-screen panel.

mod gauge;
mod table;

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::art::{self, HalfBlock, SPRITE_PIXEL_ROWS, Sprite};
use crate::controls::escape_controls;
use crate::effect::GaugeMotion;
use crate::grid::{Grid, Pos};
use crate::key::Key;
use crate::locale::Catalog;
use crate::{Arg, Message, msg};
pub use table::Cell;

/// What a piece of text means. Colour may be off, so it must never be the only signal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Title,
    Dim,
    Good,
    Bad,
    Warning,
    /// The player, or something to type.
    Accent,
    Magic,
    /// Inverse video, for a cursor.
    Selected,
    /// A block of this red, green and blue, left out where there is no colour.
    Swatch([u8; 3]),
    /// Text in one of the terminal's 256 colours.
    Ink(u8),
    /// Text in one of the 256 colours, on another.
    Tile {
        ink: u8,
        paper: u8,
    },
}

/// Where a view will be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Page,
    /// The menu itself says what can be done next.
    Menu,
    /// The log of full-screen play, beside panels that already show the state.
    Log,
    Panel,
}

/// The finished text of a [`View`].
#[derive(Clone, Debug, Default)]
pub struct Text {
    plain: String,
    styled: Vec<(Range<usize>, Tone)>,
    clickable: Vec<Clickable>,
}

/// A part of a panel, counted from 0, where a click presses some keys.
#[derive(Clone, Debug)]
pub struct Clickable {
    pub lines: Range<usize>,
    pub columns: Range<usize>,
    pub keys: Vec<Key>,
}

impl Text {
    pub fn clickable(&self) -> &[Clickable] {
        &self.clickable
    }

    pub fn plain(&self) -> &str {
        &self.plain
    }

    /// The whole text in order, in runs of one tone. Only plain runs hold line ends.
    pub fn runs(&self) -> impl Iterator<Item = (Tone, &str)> {
        let mut done = 0;
        let end = (self.plain.len()..self.plain.len(), Tone::Plain);
        self.styled
            .iter()
            .cloned()
            .chain([end])
            .flat_map(move |(range, tone)| {
                let before = std::mem::replace(&mut done, range.end)..range.start;
                [(Tone::Plain, &self.plain[before]), (tone, &self.plain[range])]
            })
            .filter(|(_, run)| !run.is_empty())
    }
}

/// A page being written. Its methods take messages, text and numbers alike, and escape control
/// characters, so nothing that a user typed can reach the terminal as a command.
pub struct View<'a> {
    catalog: &'a Catalog,
    module: &'a str,
    medium: Medium,
    text: Text,
    /// Which commands [`Self::next`] may suggest, where not all would do.
    is_allowed: Option<&'a dyn Fn(&str) -> bool>,
    pub(crate) gauges: Option<GaugeMotion<'a>>,
    pub(crate) is_upright: bool,
}

impl<'a> View<'a> {
    /// The columns that a page may count on.
    pub const WIDTH: usize = 80;

    pub fn new(catalog: &'a Catalog, module: &'a str, medium: Medium) -> Self {
        let text = Text { plain: String::with_capacity(Self::WIDTH), ..Text::default() };
        Self { catalog, module, medium, text, is_allowed: None, gauges: None, is_upright: false }
    }

    /// Keeps [`Self::next`] from suggesting any other command.
    pub fn allow_only(&mut self, is_allowed: &'a dyn Fn(&str) -> bool) {
        self.is_allowed = Some(is_allowed);
    }

    pub fn lang(&self) -> crate::Lang {
        self.catalog.lang()
    }

    /// Whether it is a panel of an [upright](crate::play::Screen::is_upright) window.
    pub fn is_upright(&self) -> bool {
        self.is_upright
    }

    pub fn finish(mut self) -> Text {
        if !self.text.plain.is_empty() && !self.text.plain.ends_with('\n') {
            self.end_line();
        }
        self.text
    }

    /// Adds a finished text, such as another module's reply.
    pub fn text(&mut self, text: &Text) -> &mut Self {
        text.runs().fold(self, |view, (tone, run)| view.write(tone, run))
    }

    /// The content in the reader's language, for measuring or padding it.
    pub fn translate(&self, content: impl Into<Arg>) -> String {
        self.catalog.arg_text(&content.into()).into_owned()
    }

    /// Adds to the current line.
    pub fn put(&mut self, tone: Tone, content: impl Into<Arg>) -> &mut Self {
        self.write_arg(tone, content.into())
    }

    // The generic methods only convert, so that their bodies are compiled once.
    fn write_arg(&mut self, tone: Tone, content: Arg) -> &mut Self {
        self.write(tone, &self.catalog.arg_text(&content))
    }

    pub fn end_line(&mut self) -> &mut Self {
        self.text.plain.push('\n');
        self
    }

    /// Adds to the current line and ends it.
    pub fn line(&mut self, tone: Tone, content: impl Into<Arg>) -> &mut Self {
        self.put(tone, content).end_line()
    }

    /// A plain [`Self::line`].
    pub fn say(&mut self, content: impl Into<Arg>) -> &mut Self {
        self.line(Tone::Plain, content)
    }

    /// A line that offers something, after the number that picks it.
    pub fn option(&mut self, number: usize, tone: Tone, label: Message) -> &mut Self {
        self.clickable_lines(Key::of_number(number));
        self.put(Tone::Accent, format!("{number}  ")).line(tone, label)
    }

    /// Makes a click press some keys. Lines count from the one being written.
    pub fn clickable(&mut self, lines: Range<usize>, columns: Range<usize>, keys: Vec<Key>) {
        if self.medium == Medium::Panel {
            let above = self.text.plain.matches('\n').count();
            let lines = above + lines.start..above + lines.end;
            self.text.clickable.push(Clickable { lines, columns, keys });
        }
    }

    /// The same for whole lines, from the one being written, with a key for each.
    pub fn clickable_lines(&mut self, keys: impl IntoIterator<Item = Key>) {
        for (line, key) in keys.into_iter().enumerate() {
            self.clickable(line..line + 1, 0..usize::MAX, vec![key]);
        }
    }

    /// Paragraphs, wrapped to fit. A blank line separates them; other line ends are spaces.
    pub fn prose(&mut self, tone: Tone, content: impl Into<Arg>) -> &mut Self {
        self.write_prose(tone, content.into())
    }

    fn write_prose(&mut self, tone: Tone, content: Arg) -> &mut Self {
        // The full-screen player wraps to the window by itself.
        let on_screen = matches!(self.medium, Medium::Log | Medium::Panel);
        let width = if on_screen { usize::MAX } else { Self::WIDTH - 2 };
        for (index, paragraph) in self.translate(content).split("\n\n").enumerate() {
            if index > 0 {
                self.end_line();
            }
            self.write(tone, &textwrap::fill(&paragraph.replace('\n', " "), width)).end_line();
        }
        self
    }

    /// Draws a map, a sheet or the like, except in the log of full-screen play.
    pub fn figure(&mut self, draw: impl FnOnce(&mut Self)) -> &mut Self {
        if self.medium != Medium::Log {
            draw(self);
        }
        self
    }

    /// Draws advice on what to type, except where a menu or the keys give that.
    pub fn aside(&mut self, draw: impl FnOnce(&mut Self)) -> &mut Self {
        if self.medium == Medium::Page {
            draw(self);
        }
        self
    }

    /// Suggests commands to type next, except where a menu or the keys do that.
    pub fn next<T: AsRef<str>>(&mut self, commands: impl IntoIterator<Item = T>) -> &mut Self {
        self.write_next(&mut commands.into_iter().map(|command| command.as_ref().to_owned()))
    }

    fn write_next(&mut self, commands: &mut dyn Iterator<Item = String>) -> &mut Self {
        let is_allowed = self.is_allowed;
        let mut commands = commands.filter(|line| is_allowed.is_none_or(|it| it(line))).peekable();
        if self.medium != Medium::Page || commands.peek().is_none() {
            return self;
        }
        let label = self.translate(msg!("next"));
        let mut column = label.width();
        self.write(Tone::Dim, &label);
        for (index, command) in commands.enumerate() {
            let command = format!("{} {command}", self.module);
            let command = command.trim();
            if index == 0 {
                self.write(Tone::Plain, " ");
            } else if column + command.width() + 3 >= Self::WIDTH {
                column = label.width();
                self.end_line().write(Tone::Plain, &" ".repeat(column + 1));
            } else {
                self.write(Tone::Dim, " | ");
            }
            column += command.width() + 3;
            self.put(Tone::Accent, command);
        }
        self.end_line()
    }

    /// Draws a sprite at twice its size, from a column on, and cut off at another.
    pub fn sprite(&mut self, sprite: &Sprite, columns: Range<usize>) -> &mut Self {
        for row in 0..SPRITE_PIXEL_ROWS {
            self.write(Tone::Plain, &" ".repeat(columns.start));
            for column in 0..columns.len().min(2 * sprite[0].len()) {
                match art::cell(sprite, 2, column, row) {
                    Some(HalfBlock { letter, ink, paper: Some(paper) }) => {
                        self.put(Tone::Tile { ink, paper }, letter)
                    }
                    Some(HalfBlock { letter, ink, .. }) => self.put(Tone::Ink(ink), letter),
                    None => self.write(Tone::Plain, " "),
                };
            }
            self.end_line();
        }
        self
    }

    /// Draws a board of one character a cell, with a space between cells so that it looks square.
    pub fn board<T>(
        &mut self,
        grid: &Grid<T>,
        symbol: impl Fn(Pos, &T) -> (Tone, char),
    ) -> &mut Self {
        for (pos, cell) in grid.iter() {
            let (tone, symbol) = symbol(pos, cell);
            let after = if pos.col == grid.size().cols { "\n" } else { " " };
            self.put(tone, symbol).write(Tone::Plain, after);
        }
        self
    }

    fn write(&mut self, tone: Tone, text: &str) -> &mut Self {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            let start = self.text.plain.len();
            self.text.plain.push_str(&escape_controls(line));
            if tone != Tone::Plain {
                self.text.styled.push((start..self.text.plain.len(), tone));
            }
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lang;

    fn page(draw: impl FnOnce(&mut View)) -> String {
        let catalog = Catalog::new(Lang::En, &[]);
        let mut view = View::new(&catalog, "heap", Medium::Page);
        draw(&mut view);
        view.finish().runs().map(|(_, run)| run).collect()
    }

    #[test]
    fn tables_align_by_what_the_terminal_shows() {
        let rows = [["日本".into(), Cell::right(5)], ["é".into(), Cell::right(100)]];
        assert_eq!(page(|view| _ = view.table(rows)), "日本    5\né     100\n");
    }

    #[test]
    fn a_gauge_is_empty_only_at_zero_and_full_only_at_the_top() {
        let gauge = |value| page(|view| _ = view.bar(Tone::Good, value, 1000, 4));
        assert_eq!([0, 1, 999, 1000].map(gauge), ["▁▁▁▁\n", "▆▁▁▁\n", "▆▆▆▁\n", "▆▆▆▆\n"]);
    }
}
