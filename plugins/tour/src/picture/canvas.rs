//! A sheet of cells to draw on in any order. It takes only the game's own text, one cell a letter.

use perim_api::art::{self, HalfBlock, Sprite};
use perim_api::play::Key;
use perim_api::{Arg, Tone, View};

/// A stretch of one row.
#[derive(Clone, Copy)]
pub struct Strip {
    pub x: usize,
    pub y: usize,
    pub width: usize,
}

impl Strip {
    pub fn new(x: usize, y: usize, width: usize) -> Self {
        Self { x, y, width }
    }

    pub fn down(self, rows: usize) -> Self {
        Self { y: self.y + rows, ..self }
    }

    /// What is left after so many columns.
    pub fn past(self, columns: usize) -> Self {
        Self { x: self.x + columns, width: self.width.saturating_sub(columns), ..self }
    }

    pub fn cut(self, width: usize) -> Self {
        Self { width: width.min(self.width), ..self }
    }

    /// Its middle, at this width.
    pub fn centred(self, width: usize) -> Self {
        self.past(self.width.saturating_sub(width) / 2).cut(width)
    }
}

#[derive(Clone, Copy)]
struct Cell {
    letter: char,
    tone: Tone,
    paper: Option<u8>,
}

pub struct Canvas<'v, 'c> {
    view: &'v mut View<'c>,
    pub width: usize,
    cells: Vec<Cell>,
}

impl<'v, 'c> Canvas<'v, 'c> {
    pub fn new(view: &'v mut View<'c>, width: usize, height: usize) -> Self {
        let blank = Cell { letter: ' ', tone: Tone::Plain, paper: None };
        Self { view, width, cells: vec![blank; width * height] }
    }

    pub fn row(&self, y: usize) -> Strip {
        Strip::new(0, y, self.width)
    }

    pub fn translate(&self, content: impl Into<Arg>) -> String {
        self.view.translate(content)
    }

    fn cells_at(&mut self, at: Strip) -> &mut [Cell] {
        let (row, end) = (at.y * self.width, (at.x + at.width).min(self.width));
        self.cells.get_mut(row + at.x..row + end).unwrap_or_default()
    }

    pub fn paint(&mut self, at: Strip, paper: u8) {
        for cell in self.cells_at(at).iter_mut() {
            cell.paper = Some(paper);
        }
    }

    /// Writes as much as fits, and returns the rest of the strip.
    pub fn letters(&mut self, at: Strip, tone: Tone, text: &str) -> Strip {
        let cells = self.cells_at(at);
        let mut letters = text.chars();
        let mut count = 0;
        for (cell, letter) in cells.iter_mut().zip(&mut letters) {
            (cell.letter, cell.tone) = (letter, tone);
            count += 1;
        }
        if let (Some(_), Some(last)) = (letters.next(), cells.last_mut()) {
            last.letter = '…';
        }
        at.past(count)
    }

    pub fn text(&mut self, at: Strip, tone: Tone, content: impl Into<Arg>) -> Strip {
        self.letters(at, tone, &self.translate(content))
    }

    pub fn centre(&mut self, at: Strip, tone: Tone, content: impl Into<Arg>) {
        let text = self.translate(content);
        self.letters(at.centred(text.chars().count()), tone, &text);
    }

    /// Writes at the end of a strip, and returns what is before that, less a space.
    pub fn right(&mut self, at: Strip, tone: Tone, content: impl Into<Arg>) -> Strip {
        let text = self.translate(content);
        let start = at.width.saturating_sub(text.chars().count());
        self.letters(at.past(start), tone, &text);
        at.cut(start.saturating_sub(1))
    }

    pub fn wrapped(&self, width: usize, content: impl Into<Arg>) -> Vec<String> {
        let text = self.translate(content).replace('\n', " ");
        textwrap::wrap(&text, width.max(1)).into_iter().map(String::from).collect()
    }

    /// Wraps text over at most `rows` rows, and returns how many it took.
    pub fn prose(&mut self, at: Strip, rows: usize, tone: Tone, content: impl Into<Arg>) -> usize {
        let mut lines = self.wrapped(at.width, content);
        if lines.len() > rows && rows > 0 {
            lines[rows - 1] = lines[rows - 1..].join(" ");
        }
        lines.truncate(rows);
        for (row, line) in lines.iter().enumerate() {
            self.letters(at.down(row), tone, line);
        }
        lines.len()
    }

    /// Wraps text to the whole width, from row `y` down, and returns how many rows it took.
    pub fn centred_prose(&mut self, y: usize, tone: Tone, content: impl Into<Arg>) -> usize {
        let lines = self.wrapped(self.width, content);
        for (row, line) in lines.iter().enumerate() {
            self.centre(self.row(y + row), tone, line);
        }
        lines.len()
    }

    /// Dim text at the foot of some rows, if all of it fits.
    pub fn footnote(&mut self, at: Strip, rows: usize, content: impl Into<Arg>) {
        let lines = self.wrapped(at.width, content);
        let Some(top) = rows.checked_sub(lines.len()) else { return };
        for (row, line) in lines.iter().enumerate() {
            self.letters(at.down(top + row), Tone::Dim, line);
        }
    }

    /// A box. A heavy one shows a cursor even without colour.
    pub fn frame(&mut self, at: Strip, rows: usize, tone: Tone, is_heavy: bool) {
        let [top_left, top_right, low_left, low_right, across, down] = if is_heavy {
            ["┏", "┓", "┗", "┛", "━", "┃"]
        } else {
            ["╭", "╮", "╰", "╯", "─", "│"]
        };
        let edge = across.repeat(at.width - 2);
        self.letters(at, tone, &[top_left, &edge, top_right].concat());
        self.letters(at.down(rows - 1), tone, &[low_left, &edge, low_right].concat());
        for row in 1..rows - 1 {
            self.letters(at.down(row), tone, down);
            self.letters(at.down(row).past(at.width - 1), tone, down);
        }
    }

    /// Centres a sprite under a strip. A pixel is half a cell.
    pub fn sprite(&mut self, at: Strip, sprite: Sprite, zoom: usize) {
        self.altered_sprite(at, sprite, zoom, |_, block| Some(block));
    }

    /// The same, with each cell passed through `alter`, which is told its column and row.
    pub fn altered_sprite(
        &mut self,
        at: Strip,
        sprite: Sprite,
        zoom: usize,
        alter: impl Fn((usize, usize), HalfBlock) -> Option<HalfBlock>,
    ) {
        let at = at.centred(sprite[0].len() * zoom);
        for row in 0..4 * zoom {
            for (column, cell) in self.cells_at(at.down(row)).iter_mut().enumerate() {
                let block = art::cell(&sprite, zoom, column, row);
                if let Some(HalfBlock { letter, ink, paper }) =
                    block.and_then(|it| alter((column, row), it))
                {
                    *cell = Cell { letter, tone: Tone::Ink(ink), paper: paper.or(cell.paper) };
                }
            }
        }
    }

    pub fn clickable(&mut self, at: Strip, rows: usize, keys: Vec<Key>) {
        self.view.clickable(at.y..at.y + rows, at.x..at.x + at.width, keys);
    }

    /// What has been drawn, without its colours.
    pub fn into_letters(self) -> String {
        self.cells.iter().map(|cell| cell.letter).collect()
    }

    /// Hands the picture to the view, in runs of one tone, and returns how many rows it has.
    pub fn finish(self) -> usize {
        let look = |cell: &Cell| match (cell.tone, cell.paper) {
            (Tone::Ink(ink), Some(paper)) => Tone::Tile { ink, paper },
            (_, Some(paper)) => Tone::Tile { ink: 253, paper },
            (tone, None) => tone,
        };
        let is_drawn = |cell: &Cell| cell.letter != ' ' || cell.paper.is_some();
        let rows = self.cells.iter().rposition(is_drawn).map_or(0, |last| last / self.width + 1);
        for row in self.cells.chunks(self.width).take(rows) {
            let end = row.iter().rposition(is_drawn);
            let row = &row[..end.map_or(0, |last| last + 1)];
            for run in row.chunk_by(|a, b| a.tone == b.tone && a.paper == b.paper) {
                self.view
                    .put(look(&run[0]), run.iter().map(|cell| cell.letter).collect::<String>());
            }
            self.view.end_line();
        }
        rows
    }
}
